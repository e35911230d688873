## Cards

card-french = the { $rank } of { $suit }
card-swiss = the { $rank } of { $suit }
suit-french-C = clubs
suit-french-S = spades
suit-french-H = hearts
suit-french-D = diamonds
suit-swiss-C = acorns
suit-swiss-S = shields
suit-swiss-H = roses
suit-swiss-D = bells
rank-french-7 = seven
rank-french-8 = eight
rank-french-9 = nine
rank-french-10 = ten
rank-french-J = jack
rank-french-Q = queen
rank-french-K = king
rank-french-A = ace
rank-swiss-6 = six
rank-swiss-7 = seven
rank-swiss-8 = eight
rank-swiss-9 = nine
rank-swiss-10 = Banner
rank-swiss-J = Unter
rank-swiss-Q = Ober
rank-swiss-K = king
rank-swiss-A = ace
contract-obenabe = Obenabe
contract-undenufe = Undenufe
contract-no_trumps = No trumps
contract-all_trumps = All trumps
contract-slalom = Slalom
contract-slalom_obenabe = Slalom from the top
contract-slalom_undenufe = Slalom from the bottom
contract-guschti = Guschti
contract-guschti_obenabe = Guschti from the top
contract-guschti_undenufe = Guschti from the bottom
contract-guschti_4_obenabe = Guschti, four from the top
contract-guschti_4_undenufe = Guschti, four from the bottom
contract-misere = Misère
contract-joker = Joker
order-trump = Trumps
order-plain = Other suits
order-obenabe = Obenabe
order-undenufe = Undenufe
order-no_trumps = No trumps
order-all_trumps = All trumps

## Melds

meld-run = Run of { $length }
meld-four-french =
    Four { $rank ->
        [J] jacks
        [Q] queens
        [K] kings
        [A] aces
       *[other] { $rank }s
    }
meld-four-swiss =
    Four { $rank ->
        [J] Unter
        [Q] Ober
        [K] kings
        [A] aces
       *[other] { $rank }s
    }

## Each table's own words

word-bela =
    { $game ->
        [jass] Stöck
        [schieber] Stöck
        [klaverjas] Stuk
        [belote] Belote
        [sidi-barrani] Stöck
        [coinche] Belote
       *[other] Bela
    }
word-melds =
    { $game ->
        [jass] Weis
        [schieber] Weis
        [sidi-barrani] Weis
       *[other] Melds
    }
word-all_tricks =
    { $game ->
        [klaberjass] Durchmarsch
        [klaverjas] All tricks (pit)
        [belote] Capot
        [coinche] Capot
        [bela] Štiglja
       *[other] All tricks
    }
word-failed =
    { $game ->
        [klaverjas] The declarers are nat
        [belote] The takers failed
       *[other] The declarer failed
    }

## Calls

call-pass = Pass
call-take = Take
call-name = Name
call-tricks = Bid
call-shove = Shove
call-schmeiss = Schmeiss
call-accept = Accept
call-refuse = Refuse
call-points = Bid points
call-double = Double
call-redouble = Redouble
## Bids

bid-too-late = { $Seat_name } called after the auction had ended.
bid-out-of-turn = { $Seat_name } called, but it was { $due_name }'s turn.
bid-not-now = { $Seat_name } cannot call { $call } at this point.
bid-tricks = { $Seat_name } bid { $tricks }, but a bid had to be from { $least } to { $most } tricks.
bid-contract = { $Seat_name } cannot choose { $contract } with this call.
bid-points = { $Seat_name } called { $points } points, which cannot be called in this game.
bid-not-higher = { $Seat_name } bid { $points }, but had to bid more than { $highest }.
bid-no-row = { $Seat_name } chose { $contract }, but has no such open row.

## Cards. A sentence begins with $who.

who-seat = { $Seat_name }
who-unknown = A player
finding-must_follow_suit = { $who } played { $card } in trick { $trick }, but had to follow suit. { $proof }
finding-must_trump = { $who } played { $card } in trick { $trick }, but had to trump. { $proof }
finding-must_overtrump = { $who } played { $card } in trick { $trick }, but had to play a higher trump. { $proof }
finding-must_not_undertrump = { $who } undertrumped with { $card } in trick { $trick }, but had another card to play. { $proof }
finding-must_beat = { $who } played { $card } in trick { $trick }, but had to play a higher card. { $proof }
proof-tricks = The same hand played { $card } in trick { $trick }.
proof-hands = That hand held { $card }.
proof-announced = That player had announced { $card }.
proof-elimination = That hand held { $card }, the only card left for the gap in trick { $trick }.
proof-any-filling = This holds whatever the unknown cards were.
finding-wrong-leader = { $Seat_name } led trick { $trick }, but it was { $due_name }'s lead.
finding-wrong-opening = { $who } led { $card }, but the first card must be { $opening }.
finding-late-opening = In trick { $trick }, { $opening } fell after another card, but it must be the very first.
finding-duplicate = The deck has { $card } once, but the evidence has it twice.
finding-not-held = { $who } played { $card } in trick { $trick }, but did not hold it then.
finding-no-legal-play = No legal play fits this evidence, however its gaps are filled. It does not show who is at fault.

## Melds and Bela

finding-no-meld = The cards that { $seat_name } announced are neither a run nor four of a rank.
finding-meld-not-in-game = { $claim }: as { $seat_name } announced it, this is no meld in this game.
finding-claim-lacks = { $claim }: { $seat_name } announced it, but did not hold { $card }.
finding-claim-not-held = { $claim }: { $seat_name } announced it, but cannot have held it.
finding-claims-of-one-hand = { $claim }: { $seat_name } cannot have this as well as the rest of what they announced.
finding-claims-of-two-hands = { $claim }: { $seat_name } cannot have this if the other announcements are true. One of them is false.
finding-bela-apart = { $Seat_name } did not hold king and queen of trumps together: one was played before the other was drawn.
finding-no-stuk = King and queen of trumps did not fall in one trick of { $seat_name }'s side.

## The score

finding-wrong-score = { $claimed } was written, but the score is { $score }.
slip-sides_swapped = { $finding } The sides were swapped.
slip-failure_not_applied = { $finding } It was written as if the declarer had made it.
slip-last_trick_forgotten = { $finding } The last trick was forgotten.
slip-last_trick_misplaced = { $finding } The last trick was written for the wrong side.
slip-bela_forgotten = { $finding } { $bela } was forgotten.
slip-melds_forgotten = { $finding } The melds were forgotten.
slip-all_tricks_forgotten = { $finding } The bonus for all tricks was forgotten.
slip-multiplier_forgotten = { $finding } The multiplier was forgotten.

## What a search proves

who-side = A player of side { $side_name }
a-card = a card
finding-renege = { $who } played { $card } against the rules.
duty-must_follow_suit = The suit had to be followed.
duty-must_trump = A trump had to be played.
duty-must_overtrump = A higher trump had to be played.
duty-must_not_undertrump = Undertrumping was not allowed.
duty-must_beat = A higher card had to be played.
proof-any-order = This holds in every order of play that fits the evidence.
finding-fits-no-deal = This evidence fits no deal, legal or not: some of it must be wrong. It shows nothing against any player.
finding-piles-fit-no-deal = No order of play gives these piles. Was one entered from the wrong end, were cards moved within a trick, or did the wrong side take a trick? This shows nothing against any player.
needed-gave-up = So much is unknown that the referee stopped searching. That counts against nobody.
needed-piles-fit = A legal order of play fits these piles, so they prove nothing against anybody.
needed-pile-end = Check the piles before anyone is blamed: entered from the other end, they fit a legal deal.
needed-dealer = Say who dealt: the score depends on it.

## Questions to the table

question-talon = Was { $card } played before the talon ran out?
question-order = Was { $other } played before or after { $card }?
question-dealer = Who dealt?
question-who = Who played { $card }?
answer-yes = Yes
answer-no = No
answer-before = Before
answer-after = After
answer-seat = { $Seat_name }
question-played-so = Was it played so?
play-lead = { $Seat_name } led { $card }.
play-follow = { $Seat_name } played { $card } to it.
play-after-the-talon = The talon had run out by then.
play-later = In a later trick, { $seat_name } played { $card }.
play-still-held = { $Seat_name } still held { $card }.
play-trick-number = It was trick { $trick } of { $last }.
play-as-piled = Every trick fell as it lies in the piles.
question-style = Which style does this table play?
question-pile-end = One pile begins with { $card }. In which order does it run?
question-pile-side = One pile begins with { $card }. Who took it?
answer-side = Side { $side_name }
answer-pile-end =
    { $turn ->
       *[0] First trick first, each from its lead
        [1] Last trick first, each from its lead
        [2] First trick first, each from its last card
        [3] Last trick first, each from its last card
    }

## Whose meld is higher

contest-best = { $meld }: { $seat_name } has the best meld.
contest-points = It is worth { $points }, and the other { $beaten }.
contest-four = At equal points, four of a rank beat a run.
contest-length = At equal points, more cards win.
contest-higher = At equal points, the higher cards win.
contest-lower = At equal points, the lower cards win in this contract.
contest-trumps = Of two equal melds, the one in trumps wins.
contest-seat = Of two equal melds, that of the player who plays earlier wins.
contest-all-count = Every meld counts at this table, so none needs to be higher.

## Irregularities

finding-misdeal = { $who } was not dealt { $hand } cards.
finding-out_of_turn = { $who } played { $card } out of turn.
finding-exposed_card = { $who } let { $card } be seen.
finding-missing_card = The deck lacks { $card }.
remedy-take_back = The card goes back into the hand, and play goes on.
remedy-redeal = The deal is void, and the same dealer deals again.
remedy-forfeit = That player's side forfeits the round.
finding-false_claim = { $who } claimed the rest of the tricks, and would not have taken them all.
finding-looked_at_tricks = { $who } looked at tricks that had been turned.
finding-table_talk = { $who } gave something away by word or sign.
remedy-warning = That player is warned, and play goes on.
remedy-lose_the_rest = The remaining tricks go to the next opponent, and the round is counted so.

## Memories that say nothing, or contradict themselves

memory-trick-or-card = A memory is either a trick or a single card, and names at least one card.
memory-between = Give the first and then the last trick that it can have been, from 1 to { $most }.
memory-no-such-item = There is no such memory. They count from 0.
memory-no-trick-left = No trick is left for this memory: what is said about before and after cannot all be true.
memory-bids-show-dealer = The bids show who dealt. Give the dealer, or leave the bids out.
memory-without-discards = Leave the discards out of a pile that is in order.
## Games

game-klaberjass = Klaberjass
game-klaberjass-summary = Two players draw from a talon. The declarer needs more card points, or loses all 162.
game-jass = Jass
game-jass-summary = Two pairs bid for tricks, with Swiss cards and Weis.
game-klaberjass-classic = Classic Klaberjass
game-klaberjass-classic-summary = Also Clobyosh or Bela: two, three or four players, with runs and no drawing.
game-schieber = Schieber
game-schieber-summary = The Swiss standard: name the contract or shove it to your partner.
game-klaverjas = Klaverjas
game-klaverjas-summary = The Dutch game, Rotterdam or Amsterdam style, with roem in the tricks.
game-belote = Belote
game-belote-summary = The French game for two pairs, with melds, litige and capot.
game-differenzler = Differenzler
game-differenzler-summary = Three or four, each alone, predict their own points. The nearest wins.
game-handjass = Handjass
game-handjass-summary = Four, each alone, write what they take of the 157. The highest total wins.
game-coiffeur = Coiffeur
game-coiffeur-summary = Two pairs play each row of the board once, each row with its factor.
game-coinche = Coinche
game-coinche-summary = Also Contrée: Belote in which the pairs bid points, and may double.
game-bela = Bela
game-bela-summary = The Croatian game for two, three or four, in which every card must be beaten if it can be.
game-sidi-barrani = Sidi Barrani
game-sidi-barrani-summary = Schieber's contracts, with an auction for points that the opponents may double.
game-free = Free slate
game-free-summary = Any numbers for two to four sides: Molotow, Guggitaler or your family's own game.
group-klaberjass = Klaberjass and Klaverjas
group-swiss = Swiss Jass
group-belote = Belote and Bela
group-other = Any other game

preset-klaberjass_500 = To 500
preset-klaberjass_1000 = To 1000
preset-jass_1000 = To 1000
preset-jass_usual_values = With the usual Swiss values
preset-classic_500 = To 500
preset-classic_schmeiss = With schmeiss and carried ties
preset-schieber_1000 = Schieber to 1000
preset-schieber_2500 = Schieber to 2500
preset-schieber_tournament = Schieber tournament
preset-klaverjas_rotterdam = Klaverjas Rotterdam
preset-klaverjas_amsterdam = Klaverjas Amsterdam
preset-belote_1000 = To 1000
preset-belote_without_melds = Without melds
preset-schieber_2500_french = Schieber to 2500, French suits
preset-klaverjas_unie = Klaverjas Unie
preset-differenzler_12 = 12 rounds
preset-differenzler_4 = 4 rounds
preset-differenzler_open = Open predictions, with a bonus
preset-handjass_12 = 12 rounds
preset-handjass_cut = 4 rounds, the cut card is trumps
preset-coiffeur_8 = Eight rows
preset-coiffeur_french = Eight rows, French suits
preset-coiffeur_10 = Ten rows, with Slalom and Guschti
preset-coinche_2000 = Contrée to 2000
preset-ffb_2016 = FFB 2016
preset-coinche = Coinchée, with melds
preset-bela_prolaz = Prolaz: every round is played out
preset-bela_dosta = Dosta: a defender may go out
preset-sidi_2000 = To 2000
preset-sidi_from_90 = From 90 in fives, with a redouble
preset-sidi_weis = With Weis, and a match of 157
preset-free_1000 = To 1000
preset-free_lowest = 12 rounds, the lowest wins

## The fields of a round

field-dealer = Dealer
field-upcard = Upcard
field-bids = Bids
field-declarer = Declarer
field-trump = Trump
field-tricks_bid = Tricks bid
field-card_points = Card points
field-trick_points = Points with the last trick
field-points = Points
field-piles = Piles
field-tricks = Tricks
field-last_trick = Last trick
field-tricks_won = Tricks won
field-roem = Roem
field-set_aside = Cards set aside
field-set_aside_points = Points set aside
field-hands = Hands
field-talon = Talon
field-went_out = Went out first
field-forfeit = Forfeit
field-points_bid = Points bid
field-doubled = Doubled
field-predictions = Predictions
field-row = Row
field-more_bela = Further Belotes
field-unshown_melds = Melds that were not shown
field-berg = Claimed the Berg first
field-kept_points = Points before the offence

## House rules

option-target = Target
help-target = The points that win the match.
option-rounds = Rounds
help-rounds = Play so many rounds, with no target. Passed and struck rounds do not count.
option-winner = The winner has
help-winner = Where the lowest wins, the match ends as soon as anyone reaches the target.
choice-winner-highest = The highest total
choice-winner-lowest = The lowest total
option-partners = Partners
help-partners = Whether four players share two scores, with partners opposite.
option-declarer_counts = The declarer needs more
help-declarer_counts = What is compared to decide whether the declarer made it.
choice-declarer_counts-cards = Card points
choice-declarer_counts-cards_and_last_trick = Card points and last trick
choice-declarer_counts-everything = Everything
option-odd_card = The card laid aside
help-odd_card = What becomes of the card that the dealer lays aside for the upcard.
choice-odd_card-under_talon = Goes under the talon
choice-odd_card-stays_out = Stays out
option-set_aside_goes_to = Cards that stay out count for
help-set_aside_goes_to = Who gets the points of the two cards that are not played.
choice-set_aside_goes_to-nobody = Nobody
choice-set_aside_goes_to-last_trick = The last trick
choice-set_aside_goes_to-dealer = The dealer
help-bela = Points for king and queen of trumps in one hand; 0 to play without.
option-all_tricks_bonus = Bonus for all tricks
help-all_tricks_bonus = Extra points for taking every trick.
option-defenders_all_tricks = Defenders get that bonus too
help-defenders_all_tricks = Whether the side that did not declare gets the bonus for all tricks.
option-forfeit_bonus = Bonus for a forfeit
help-forfeit_bonus = What the other side gets on top of a whole deal when a round ends on an offence.
option-trump_jack = Trump Unter
help-trump_jack = The points of the highest trump; 20 is usual elsewhere.
help-melds = Whose melds score.
choice-melds-all = Everybody's
choice-melds-best_side = Only the side with the best
choice-melds-none = No melds
option-four_jacks = Four jacks (Unter)
help-four_jacks = Points for all four of them.
option-four_of_a_rank = Four of a rank
help-four_of_a_rank = Roem for four of a rank other than jacks.
option-low_fours = Low fours count
help-low_fours = Whether four sevens, eights or nines are roem.
option-melds_share_cards = A card may serve twice
help-melds_share_cards = Whether a card may be in a run and in a four.
option-trickless_melds = Melds without a trick
help-trickless_melds = What becomes of the melds of a side that takes no trick.
choice-trickless_melds-kept = Are kept
choice-trickless_melds-lost = Are lost
choice-trickless_melds-change_sides = Change sides
option-missed_bid_per_trick = Cost of each trick short
help-missed_bid_per_trick = Taken from the declarers for each trick that they bid and did not win.
option-missed_bid_flat = Cost of a missed bid
help-missed_bid_flat = Taken once from declarers who miss their bid.
option-schmeiss = Schmeiss
help-schmeiss = A player may offer a new deal, and must declare if it is refused.
option-tie = A level round
help-tie = What happens when the declarer has exactly as much as the best opponent.
choice-tie-defender_scores = Only the defenders score
choice-tie-carried = The declarer's points go to the next winner
choice-tie-fails = The declarer fails
choice-tie-both_write = Each side writes its own
option-multipliers = Multipliers
help-multipliers = By contract; they apply to everything in the round.
option-going_out = Going out
help-going_out =
    { $game ->
        [bela] Whether a defender may claim the target in mid-deal.
       *[other] What counts first when both sides could reach the target in one round.
    }
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Tricks
choice-going_out-round_end = Only after a whole round (prolaz)
choice-going_out-claim = A defender may claim it (dosta)
option-style = Style
help-style = Whether a player who cannot follow must trump a partner's trick, and undertrump.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = When all pass
help-all_pass = What follows when nobody wants to declare.
choice-all_pass-redeal = The next player deals
choice-all_pass-first_seat_names = The first player must name a suit
choice-all_pass-dealer_names = The dealer must name a suit
option-must_undertrump = Undertrumping is a duty
help-must_undertrump = Whether a player who cannot beat an opponent's trump must still play one.
option-extra_contracts = More contracts
help-extra_contracts = What may be played besides the usual contracts.
option-guschti_split = Guschti turns after
help-guschti_split = How many tricks are played the first way.
choice-guschti_split-5 = Five tricks
choice-guschti_split-4_or_5 = Four or five, as the declarer says
option-shoved_extra_leader = Lead after a shove
help-shoved_extra_leader = Who leads when the partner names Slalom or Guschti.
choice-shoved_extra_leader-declarer = The declarer
choice-shoved_extra_leader-first_seat = The seat after the dealer
option-undenufe_eleven = The 11 in Undenufe
help-undenufe_eleven = Which card is worth 11 when the lowest wins.
choice-undenufe_eleven-six = The six
choice-undenufe_eleven-ace = The ace
option-small_weis = Small Weis
help-small_weis = No run is worth more than 100, and four sixes, sevens or eights are nothing.
option-four_beats_run = A four beats a run
help-four_beats_run = Whether four of a rank beat a longer run of the same worth.
option-out_by_claim = The first claim goes out
help-out_by_claim = After the first trick, the first side to claim the target wins, not the first to reach it.
option-offenders_keep_tricks = Offenders keep earlier tricks
help-offenders_keep_tricks = After a renege, the opponents take only that trick and all later ones.
option-strokes = Strokes
help-strokes = Keep a second tally: for the win, the Berg, all tricks and Schneider.
option-stroke_values = Strokes for
help-stroke_values = Older rules give 1 for Kontermatch and Schneider.
choice-stroke_values-win = Win
choice-stroke_values-berg = Berg
choice-stroke_values-match = All tricks
choice-stroke_values-counter_match = Kontermatch
choice-stroke_values-schneider = Schneider
option-berg = Berg at
help-berg = The total that earns the Berg. Left empty, half the target.
option-berg_by = The Berg goes to
help-berg_by = Who gets it when both sides reach it in one round.
choice-berg_by-first = The first to reach it
choice-berg_by-round_total = The higher total after the round
option-schneider = Schneider below
help-schneider = The total that a loser must reach. Left empty, half the target.
option-schmeiss_refused = A refused schmeiss is played by
help-schmeiss_refused = Who declares when a schmeiss on the upcard is refused.
choice-schmeiss_refused-caller = Whoever called it
choice-schmeiss_refused-refuser = Whoever refused it
option-failed_points = A failed declarer's points
help-failed_points = With three players: who adds them to their own.
choice-failed_points-best_opponent = Go to the best opponent
choice-failed_points-each_opponent = Go to both opponents
choice-failed_points-vanish = Go to nobody
option-dealer_bids_first = The dealer bids first
help-dealer_bids_first = The seat after the dealer still leads.
option-roem_must_be_claimed = Roem must be claimed
help-roem_must_be_claimed = Whether roem that nobody claims is lost.
option-level_melds = Level melds
help-level_melds = What decides between best melds of the same worth and height.
choice-level_melds-cancel = Cancel out
choice-level_melds-earlier_seat = Go to the first to announce
choice-level_melds-trumps_first = Go to trumps, then to the first
option-unshown_melds_change_sides = Melds must be shown
help-unshown_melds_change_sides = Whether a meld that cannot be shown goes to the opponents.
option-winning_needs_a_trick = Winning needs a trick
help-winning_needs_a_trick = A side without a trick cannot go out on Belote alone.
option-rounding = Rounding
help-rounding = Applied to each side's score once the contract is judged.
choice-rounding-none = None
choice-rounding-tens = To tens; 5 goes up
option-predictions = Predictions
help-predictions = Whether the players know each other's predictions during the play.
choice-predictions-hidden = Hidden until the count
choice-predictions-open = Open, in turn
option-exact_bonus = Bonus for a hit
help-exact_bonus = Taken off for an exact prediction; for 0, only with a trick.
option-undertrump = Undertrumping
help-undertrump = When a lower trump may be played to a trick that is already trumped.
choice-undertrump-when_void = Only without the suit led
choice-undertrump-always = Always
option-trump_by = Trumps
help-trump_by = Who or what decides the contract.
choice-trump_by-first_seat = The first seat names it
choice-trump_by-cut = The cut card
option-level = Level at the end
help-level = What follows when the best totals are level after the last round.
choice-level-draw = A draw
choice-level-play_on = Play on
option-rows = Rows
help-rows = Each row's contract and factor. A joker takes any suit, Obenabe or Undenufe.
option-tens = Write in tens
help-tens = The count is divided by 10 and rounded before the factor.
option-match_premium = Premium for all tricks
help-match_premium = Added after the factor.
option-counter_match_penalty = Cost of a Kontermatch
help-counter_match_penalty = Taken off the count of declarers who take no trick, before the factor.
option-defenders_write = The defenders write too
help-defenders_write = Their count is credited at the same factor, and their row stays open.
option-double_out_of_turn = Double out of turn
help-double_out_of_turn = Whether a player may double or redouble without waiting for their turn.
option-redouble = Redouble
help-redouble =
    { $game ->
        [coinche] The factor of a redouble.
       *[other] Whether the declarers may redouble, for four times the bid.
    }
option-must_outscore = More than the defenders
help-must_outscore = Whether the declarers need more than the defenders as well as their bid.
option-scoring = What is written
help-scoring = The points that were made, the points that were bid, or both.
choice-scoring-made_and_bid = Points made and bid
choice-scoring-made = Points made
choice-scoring-bid = Points bid
option-base = Base
help-base = What the winners of a lost or doubled contract write for the cards.
option-doubles = Doubling applies to
help-doubles = What a double or redouble multiplies.
choice-doubles-bid = The bid
choice-doubles-base_and_bid = The base and the bid
option-capot_flat = Flat score for a capot bid
help-capot_flat = Written in place of base and bid; 0 to play without.
option-bela_is_safe = Belote is safe
help-bela_is_safe = Whether it stays with its holders when they lose the contract.
option-may_pass = Three may pass
help-may_pass = With three players: whether the first seat may pass. The dealer then must name a suit.
option-min_bid = Lowest bid
help-min_bid = The points that the auction starts at.
option-step = Step between bids
help-step = From the lowest bid up to 150.
option-next_dealer = The next dealer
help-next_dealer = Who deals after a round that was played.
choice-next_dealer-next_seat = The next seat
choice-next_dealer-declarer = The declarer
option-same_dealer_after_passes = The same dealer after all pass
help-same_dealer_after_passes = Otherwise the deal moves on, as after any round.

## Refusals

unknown-game = There is no such game. The games are { $known }.
wrong-seats =
    This game is for { $others ->
        [0] { $least }
       *[other] { $least } to { $most }
    } players, not { $seats }.
option-unknown = { $game } has no option "{ $name }". Its options are { $known }.
option-not-number = Give a whole number from { $min } to { $max }.
option-not-switch = { $name } must be true or false.
option-not-choice = { $name } must be one of { $choices }.
option-not-order = { $name } must list each of { $choices } once.
option-not-several = { $name } must be a list of any of { $choices }.
option-not-numbers = Give each of the choices a whole number from { $min } to { $max }.
option-not-rows = Give 1 to { $most } rows, each with one of the game's contracts and a factor from { $min } to { $max }.

field-piles_in_order = Piles in the order taken
field-mixed_within_tricks = Cards within a trick may be out of order
field-pile_ends_checked = Piles whose order is confirmed
field-pile_sides_checked = Piles whose side is confirmed
field-told_by = Told by
field-out_of_order = Not played as piled
field-style = Style
field-recalled = Memories
field-irregularities = Irregularities
field-dealer_unknown = Dealer unknown
option-stray_card = A card out of turn, or shown
help-stray_card = What the referee offers when a card is played out of turn or exposed.
choice-stray_card-take_back = It is taken back
choice-stray_card-redeal = A new deal
choice-stray_card-forfeit = The round is forfeited
option-misconduct = Table talk, or a look at turned tricks
help-misconduct = What the referee offers when a player signals, or looks back at tricks.
choice-misconduct-warning = A warning
choice-misconduct-redeal = A new deal
choice-misconduct-forfeit = The round is forfeited
## Rounds

ledger-round-conflict = Round { $number } is already written down, and differently.
ledger-round-gap = The next round is { $next }, so round { $number } cannot be written yet.
ledger-finished = The match is over. Correct or strike a round to open it again.
ledger-abandoned = The match was abandoned.
ledger-no-round = The match has no round { $number }.
ledger-counts-from-one = Rounds and steps count from 1.
ledger-other-number = This is round { $number }, not round { $given }.
ledger-other-dealer = { $Dealer_name } dealt, although it was { $due_name }'s turn.
ledger-dealer-in-doubt = { $Dealer_name } is written down as the dealer, but after a change to an earlier round it was { $due_name }'s turn. Correct the round to say who dealt.
ledger-no-seat = There is no seat { $seat }: the seats are 0 to { $last }.
ledger-no-side = There is no side { $side }: the sides are 0 to { $last }.
ledger-line-carried = { $points } points held over from a level round

## Going out

ledger-went-out-needed = Both sides pass the target in this round. Say who went out first.
ledger-berg-needed = Both sides reach the Berg in this round. Say who claimed it first.
ledger-row-clash = This round does not count: side { $side_name } already played row { $row } in round { $number }. Correct or strike one of the two.
ledger-went-out = Side { $side_name } reached the target first.
ledger-went-out-unknown = Both sides pass the target in this round, and the record does not say who was first, so the totals decide.
ledger-false-claim = Side { $side_name } claimed the target without having it, and loses the match.
ledger-went-out-undone = After a correction, side { $side_name } no longer reaches the target here. The round keeps its points and the match goes on.

## Final totals

ledger-totals-sides = The match has { $sides } sides, so it needs { $sides } totals, not { $given }.
ledger-totals-range = A total lies between -{ $limit } and { $limit }.
ledger-all-tricks-range = Give each side's deals with all tricks: at most { $most } together.
ledger-has-rounds = The match has rounds, and its totals follow from them. Correct or strike the rounds.
ledger-totals-only = The match is kept as final totals. Correct the totals.

## Steps

ledger-step-conflict = Step { $step } is already written down, and differently.
ledger-step-gap = The next step is { $next }, so step { $step } cannot be written yet.
ledger-step-too-late = Round { $number } is already closed, without this step.
ledger-no-step = The round in progress has no step { $step }.
ledger-contradicts-steps = The steps already written for this round say otherwise.
ledger-bid-too-late = The bidding is over: cards have been played.
ledger-meld-not-now = No meld can be announced now.
ledger-bela-alone = King and queen of trumps are a step of their own, without a meld.
ledger-play-too-early = The contract is not settled yet. Finish the bidding, or name the declarer and the trump with the card.
ledger-play-too-late = There is no card left to play in this round. Close the round.
ledger-play-out-of-turn = It is { $due_name }'s turn, not { $seat_name }'s.
ledger-who-opens = Say which seat plays the opening card.

## Disputes

ledger-no-dispute = The match has no dispute { $id }.
ledger-dispute-ruled = Dispute { $id } has been ruled on. Open another.
ledger-round-locked = That would change what round { $number } is worth, which is disputed or ruled. Dispute this round instead.
ledger-round-struck = Round { $number } is struck, and this ruling would make it count again. Uphold the strike or give a penalty.
ledger-contradicts = The evidence and the record differ on this point.
ledger-contradicts-because = The evidence does not fit the record. { $cause }
ledger-dealer-needed = Say who dealt: a change to an earlier round has put that in doubt.
ledger-ruling-needs =
    { $field ->
        [round] Give the round as it should stand.
        [seat] Say which player is at fault.
       *[points] Say how many points the penalty is.
    }
ledger-ruling-takes-no = This decision takes no { $field }.
ledger-penalty-range = A penalty is 1 to { $limit } points. A negative one gives back what penalties took from this side in this round, which is { $taken }.
ledger-reason-empty = Give a reason.
ledger-reason-long = A reason has at most { $limit } characters.
ledger-reason-control = A reason cannot hold control characters.

## Limits

ledger-limit-rounds = A match holds at most { $limit } rounds.
ledger-limit-versions = A round has at most { $limit } versions. Strike it and enter it anew.
ledger-limit-steps = A round holds at most { $limit } steps.
ledger-limit-disputes = A match holds at most { $limit } disputes.
ledger-limit-evidence = One person can give at most { $limit } pieces of evidence in a dispute.
ledger-limit-events = A match's ledger holds at most { $limit } events.
ledger-other-score = The file gives this round { $claimed }, but the rules give { $scored }.
ledger-impossible-event = This cannot have happened at this point of the match.
ledger-limit-accounts = At most { $limit } people can give evidence in one dispute.
ledger-accounts-differ = The accounts differ. Whoever rules must decide which to believe.
ledger-not-ruled = Dispute { $id } has no ruling to review yet.
ledger-ruled-since = This round has been ruled on again, in dispute { $id }. Review that ruling.
ledger-no-result = The match has no result to confirm.
ledger-not-written = Round { $number } is not written down yet. Give the penalty once it is.
ledger-sheet-ruling = A paper sheet has no rounds. Its totals can stand, or be corrected.
seat-number = seat { $number }
seat-opening = Seat { $number }
side-names = “{ $names }”
rule-both = { $first } { $second }

## The deal

rule-deal = The deck has { $cards } cards, each once, and play begins with { $hand } in every hand. A player may play only a card that they hold.
rule-talon = After each trick the winner draws from the talon, then the other. While it lasts any card may be played; the duties hold for the last { $hand } tricks.
rule-discards = The declarer takes the two spare cards and lays two aside, which count for that seat.
rule-bidding-upcard = From the seat after the dealer, each may take the upcard's suit or pass. If all pass, each may name another suit. If all pass again, the round has no score.
rule-bidding-schmeiss = A player may instead call schmeiss. The next accepts a new deal, or refuses and makes the caller declarer.
rule-bidding-once = From the seat after the dealer, each may choose the trump or pass.
rule-bidding-redeal = If all pass at the start, the round has no score.
rule-bidding-forced = If all pass, the first must name a suit.
rule-bidding-tricks = From the seat after the dealer, each bids more tricks or passes, and may bid again later. Three passes after a bid end the auction, and so does a bid of nine. The highest bidder names the trump.
rule-bidding-shove = The seat after the dealer names the contract or shoves to the partner, who must.
rule-bidding-shove-on = From the seat after the dealer, each names an open row of their side or shoves to the next seat. If all shove, the first must name one. A side with no open row is skipped.
rule-bidding-silent = The bottom card or a draw gives the trump. Each predicts their own count, unseen by the others.
rule-bidding-predictions = The bottom card or a draw gives the trump. From the seat after the dealer, each predicts their own count aloud.
rule-bidding-upcard-forced = From the seat after the dealer, each may take the upcard's suit or pass. If all pass, each may name another suit, and the dealer must.
rule-bidding-schmeiss-refuser = A player may instead call schmeiss, and the next accepts a new deal or refuses. On the upcard whoever refuses is declarer; later, the caller is.
rule-bidding-once-dealer = From the dealer, each may choose the trump or pass.
rule-bidding-dealer-must = If the others pass, the dealer must name a suit.
rule-bidding-first = The seat after the dealer must name the trump.
rule-bidding-points = From the seat after the dealer, each bids a contract with more points than the last, or passes and may bid again later. Three passes after a bid end the auction.
rule-bidding-ladder = The bids are { $bids }; the last is for every trick.
rule-double-in-turn = An opponent may double in turn, and nobody may bid after that.
rule-double-out-of-turn = An opponent may double at any time in the auction, and nobody may bid after that.
rule-double-late = An opponent may double at any time until the second card falls. A double or the highest bid ends the auction.
rule-redouble = The declarers may then redouble, for a factor of { $times }.
rule-odd-card =
    When the upcard is taken, the dealer picks it up and lays a card aside. { $odd_card ->
        [stays_out] It stays out, as does the talon's last card, so there are 15 tricks.
       *[under_talon] It goes under the talon, so there are 16 tricks.
    } Cards that stay out count for { $goes_to ->
        [last_trick] the winner of the last trick.
        [dealer] the dealer.
       *[nobody] nobody.
    }
rule-leading-seat = The seat after the dealer leads first.
rule-leading-card = Whoever holds { $card } leads it first.
rule-leading-declarer = The declarer leads first.
rule-leading-turning = The seat after the dealer leads first, but in Slalom and Guschti the declarer does.
rule-tricks = The highest trump takes a trick, or else the highest card of the suit led. The winner leads next.
rule-slalom = Slalom changes between Obenabe and Undenufe with every trick.
rule-guschti = Guschti plays five tricks one way, and four the other.
rule-guschti-four = The declarer may also have it turn after four.
rule-first-trick-values = The first trick's way sets all card values.

## Duties

rule-follow = A player who can follow suit must.
rule-follow-or-trump = A player who can follow suit must follow or trump.
rule-jack-may-stay = When trumps are led, a lone trump Unter may be held back.
rule-trump-always = A player who cannot follow suit must trump if able.
rule-trump-unless-partner = A player who cannot follow suit must trump if able, unless the partner is winning.
rule-trump-to-win = While an opponent is winning, a player who cannot follow suit must take the trick with a trump if able.
rule-overtrump-lead = When trumps are led, a player must beat the best trump in the trick if able.
rule-overtrump-void = Whoever has to trump must beat the best trump in the trick if able.
rule-undertrump-last = Once a plain lead is trumped, a lower trump may be played only with nothing else in hand.
rule-undertrump-only-trumps = Once a plain lead is trumped, a lower trump may be played only from a hand of nothing but trumps.
rule-undertrump-void = Once a plain lead is trumped, only a player without the suit led may play a lower trump.
rule-all-trumps = In all trumps, a player must beat the best card of the suit led if able, and no other suit can take the trick.
rule-beat = Whoever follows a plain suit must beat the best card if able, a partner's too, unless the trick is trumped.

## Points

rule-card-points = Each side counts the cards in its tricks. The deck holds { $total }, and its highest trump { $jack }.
rule-total-varies = Some cards are not dealt, so the total in play varies and every side must count.
rule-last-trick = The last trick is worth { $points } more.
rule-all-tricks-none = Taking every trick brings no bonus.
rule-all-tricks-either = A side that takes every trick gets { $points } more. A trick without points is still a trick.
rule-all-tricks-declarer = A declaring side that takes every trick gets { $points } more. A trick without points is still a trick.
rule-match-premium = Every trick brings a premium of { $points }, which is not multiplied.
rule-counter-match = When the defenders make a Kontermatch, { $points } come off the declarers' count.
rule-bela = { $bela }: king and queen of trumps, held together and announced, are worth { $points }.
rule-bela-each-suit = In all trumps each suit has one.
rule-bela-trick = Like melds, they need a trick.
rule-melds = A meld lies in one hand. Runs are of one suit, in the order 6 7 8 9 10 J Q K A.
rule-melds-share = A card may serve in a run and in a four, but not in two runs.
rule-melds-once = A card serves in one meld only.
rule-melds-all = Every meld scores for its side.
rule-melds-length = Only the side with the best meld scores, all of its own. Compare points, number of cards, top card (the lowest in Undenufe), trumps, then the earlier seat from the leader.
rule-melds-top-card = Only the side with the best run scores, all of its own. Compare points, top card, then trumps; if still level, nobody scores.
rule-melds-four-over-run = Only the side with the best meld scores, all of its own. Compare points, a four before a run, height, then trumps; if still level, nobody scores.
rule-melds-trumps-then-seat = Only the side with the best meld scores, all of its own. Compare points, a four before a run, height, trumps, then the earlier seat from the leader.
rule-melds-seat = Only the side with the best meld scores, all of its own. Compare points, a four before a run, height, then the earlier seat from the leader.
rule-melds-four-first = At equal points, four of a rank beat any run.
rule-melds-unshown = A meld that cannot be shown goes to the opponents.
rule-whole-suit = All eight cards of a suit in one hand (belot) win the match at once.
rule-trickless =
    { $what ->
        [lost] A side that takes no trick loses its melds.
        [change_sides] The melds of a side without a trick go to the side that took them all.
       *[kept] A side that takes no trick keeps its melds.
    }
rule-roem = Roem lies within one trick and goes to its winner: a run of three { $three }, of four { $run }, king and queen of trumps (stuk) { $stuk } more, four of a rank { $four }, four jacks { $jacks }.
rule-roem-high-fours = Four sevens, eights or nines do not count.
rule-roem-claimed = Roem counts only if it is claimed.
rule-multiplier = The contract's multiplier applies to everything in the round.
rule-misere = Misère is played Obenabe, and each side is credited with what the other took.
rule-rounding = Once the contract is judged, each score is rounded to tens; 5 goes up.
rule-tens = A count is divided by 10 and rounded before the factor; a half goes up.
rule-counts = Counts add up to what was in play, agree with the tricks and piles, and can be made with the cards of the deck.
rule-score = What is written down must be the score that the rules give.
rule-points = The table scores each round itself. Each side writes any whole number, below zero too.

## The contract

rule-contract-none = No declarer fails: each side writes what it made.
rule-contract-tricks = Declarers with fewer tricks than they bid keep what they took, and lose { $each } for each trick short and { $flat } once.
rule-contract-points =
    The declarer needs more than each opponent, counting { $counted ->
        [cards] card points alone.
        [cards_and_last_trick] card points and the last trick.
       *[everything] everything.
    }
rule-contract-against-all = The declarer needs more than both opponents together, counting everything. Their melds contest as one side, and each writes their own.
rule-contract-distance = Each writes how far their count is from their prediction.
rule-exact-bonus = An exact prediction takes { $points } off; a prediction of 0 only with a trick.
rule-contract-row = Each side plays each of its rows once. The declarers write their count times the row's factor.
rule-defenders-write = The defenders write theirs at the same factor, and their row stays open.
rule-bid-everything = The bid is made if the count and all that was announced reach it, before any rounding.
rule-bid-count = The bid is made if the cards and the last trick reach it.
rule-bid-outscore = The declarers also need more than the defenders.
rule-bid-added = Both sides write what they made. The bid, times any doubling, goes to the declarers if it is made, and otherwise to the opponents.
rule-pot = Made and not doubled, each side writes its own and the declarers add the bid. Otherwise the winners write { $base }, the bonus if the declarers took every trick, the bid and all that was announced, and the losers 0.
rule-pot-made = Made and not doubled, each side writes its own. Otherwise the winners write { $base }, the bonus if the declarers took every trick and all that was announced, and the losers 0.
rule-pot-bid = The winners write the bid, and nothing else is written.
rule-pot-doubles =
    Doubling multiplies { $doubles ->
        [base_and_bid] the base and the bid.
       *[bid] the bid.
    }
rule-pot-flat = A bid for every trick is worth { $points } in place of base and bid.
rule-failure-deal = A declarer who fails gets 0, and the other side all { $points }.
rule-failure-melds = The other side also gets what both announced.
rule-failure-total = A declarer who fails gets 0, and the best opponent both totals. Level opponents split them.
rule-failure-each = A declarer who fails gets 0, and each opponent adds the declarer's total.
rule-failure-vanish = A declarer who fails gets 0, and the opponents write only their own.
rule-tie =
    { $tie ->
        [defender_scores] In a level round the declarer gets 0, and the others write their own.
        [carried] In a level round the others write their own, and the declarer's points go to the next round's winner.
        [both_write] In a level round each side writes its own.
       *[fails] A level round is a failure.
    }
rule-bela-safe = { $bela } always stays with its holder.

## The match

rule-carried = Points held over from a level round go to the winner of the next round that has one.
rule-forfeit = When a round ends on an offence, the offender's side gets 0 and each other side { $points }. No melds count; a side that did not offend keeps king and queen of trumps.
rule-forfeit-lowest = When a round ends on an offence, the offender writes { $points } and the others 0.
rule-forfeit-bid = The other side also gets the bid, times any doubling.
rule-forfeit-row = The declarers' row is filled either way, and defenders get the points only where they write.
rule-forfeit-kept = After a renege, the offenders keep the tricks that they took before it.
rule-finish-target = The match ends at { $target }. If several sides reach it in one round the higher total wins, and on a level total play goes on.
rule-finish-limit = The match ends when any side reaches { $target }. While the best totals are level, play goes on.
rule-finish-rounds = The match ends after { $rounds } rounds, passed and struck ones aside. It may be a draw.
rule-finish-play-on = The match ends after { $rounds } rounds, struck ones aside. While the best totals are level, play goes on.
rule-finish-board = The match ends when both sides have filled all their rows. The higher total wins, and level is a draw.
rule-finish-lowest = The lowest total wins.
rule-finish-trick = A side wins only with a round in which it took a trick.
rule-declarer-deals = The declarer deals the next round.
rule-same-dealer = If all pass, the same player deals again.
rule-going-out = The first side to reach the target wins, even in mid-deal, counting in this order: { $first }, { $second }, { $third }. A claim that falls short loses the match.
rule-going-out-by-claim = After the first trick, it is the first side to claim the target.
rule-going-out-defender = A defender who has just won a trick may claim the target, and wins at once. A claim that falls short loses the match.
rule-strokes = Strokes are kept beside the points: { $win } for the win, { $all } for all tricks, and { $counter } if the defenders take them all.
rule-berg =
    The Berg, worth { $strokes }, goes to the first side at { $mark }{ $by ->
        [round_total] { " " }after a round, or the higher of both
       *[first] , in the order of going out
    }. A false claim gives it away.
rule-schneider = A loser below { $mark }, Stöck included, is Schneider: { $strokes } more for the winners.
rule-penalty = A referee may take points off a side's total, giving the reason.
rule-penalty-lowest = A referee may add points to a player's total, giving the reason.
rule-record = Evidence in a dispute must agree with what was written down for the round.
rule-irregularities = A misdeal, a missing card or a card shown while dealing voids the deal, but whoever plays on with the wrong number of cards forfeits. After a card out of turn or an exposed card: { $remedy } Once its trick is turned, a card cannot be taken back, and the cards are dealt again instead.
rule-misconduct = Whoever claims the rest wrongly loses the remaining tricks, or the round once the cards are mixed. After table talk or a look at turned tricks: { $remedy }
## Score lines

line-card-points = Card points
line-trick-points = Card points and last trick
line-last-trick = Last trick
line-set-aside = Cards set aside
line-roem = Roem
line-meld-changes-sides = { $meld }, from the side without a trick
line-handed-over = { $line }, from the failed declarer
line-missed-bid = Bid { $bid }, won { $won }
line-multiplier = Extra for × { $multiplier }
line-forfeit = Forfeited by { $seat_name }
line-forfeit-bonus = Bonus for the forfeit
line-kept = Tricks before the offence
line-bid =
    Bid { $points }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times }
    }
line-base =
    { $times ->
        [1] The whole deal
       *[other] The whole deal, { $points } × { $times }
    }
line-flat =
    { $all_tricks } bid{ $times ->
        [1] { "" }
       *[other] , { $points } × { $times }
    }
line-won-over = { $line }, from the losing side
line-distance = Predicted { $predicted }, counted { $counted }
line-exact = Exactly { $points }, as predicted
line-misere = { $line }, taken by the other side in misère
line-counter-match = Kontermatch
line-match-premium = Premium for all tricks
line-tens = { $points } in tens is { $tens }
line-rounding = { $points } rounded to { $rounded }
line-whole-suit = Belot: all eight cards of a suit
line-meld-unshown = { $meld }, which { $seat_name } could not show

## Notes

note-would-fail =
    The declarer would have failed at a table that compares: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-would-make =
    The declarer would have made it at a table that compares: { $setting ->
        [cards] { choice-declarer_counts-cards }
        [cards_and_last_trick] { choice-declarer_counts-cards_and_last_trick }
       *[everything] { choice-declarer_counts-everything }
    }.
note-tie-carried = A level round: the declarer's { $points } go to the winner of the next.
note-tie-lost = A level round: the declarer's { $points } are not written.
note-melds-beaten = Side { $side_name } has the best meld, so only its melds score.
note-melds-level = The best melds are level, so none score.
note-meld-lost = { $Seat_name } took no trick, so this does not score: { $meld }.
note-melds-opponents = The declarer's opponents have the best meld, so only their melds score.
note-tie-both = A level round: each side writes its own.
note-failed-vanish = The declarer failed, and nobody writes those { $points }.
note-whole-suit = Side { $side_name } holds all eight cards of a suit, and wins the match.

## Counts

count-sum = { $counts } is { $sum }, but the cards hold { $total }.
count-sum-with-last-trick = { $counts } is { $sum }, but the cards and the last trick hold { $total }.
count-hint-last-trick-in = { $count } Leave the last trick out of the card points: it is added for you.
count-hint-odd-card = { $count } If two cards stayed out, give the points set aside. See also the house rule “{ option-odd_card }”.
count-range = A count lies between 0 and { $most }, so { $told } cannot be one.
count-too-much = The counts come to { $over } more than the cards hold.
count-below-last-trick = Side { $side_name } took the last trick, so it has at least { $bonus }, not { $told }.
count-above-cards = Side { $side_name } did not take the last trick, so it has at most { $most }, not { $told }.
count-differs = Side { $side_name } is given { $told } points, but has { $known }.
count-tricks-differ = Side { $side_name } is given { $told } tricks, but took { $known }.
count-set-aside-differs = The cards set aside are given as { $told } points, but are worth { $known }.
count-no-two-cards = Two cards stayed out, and no two are worth { $points }.
count-no-such-cards = No cards are worth { $points } together, so this is a miscount.
count-no-such-rest = { $told } is { $points } without the last trick. No cards are worth that together, so this is a miscount.
count-tricks = The sides have { $sum } tricks together, but the round has { $tricks }.
count-tricks-cannot-hold =
    { $tricks ->
        [0] A side without a trick cannot have { $points } card points.
        [1] No trick holds { $points } card points.
       *[other] No { $tricks } tricks hold { $points } card points.
    }
count-too-few-tricks = Side { $side_name } is given { $told } tricks, but took at least { $least }.
count-below-tricks = Side { $side_name } is given { $told } card points, but its known tricks hold { $known }.
count-no-such-deal = No { $tricks } tricks give card points of { $counts }.
count-not-all-tricks = Side { $side_name } cannot have taken every trick: another side has points, a trick or the last trick.
count-last-trick = The tricks show that side { $side_name } took the last one.
count-pile-size = The pile of side { $side_name } has { $cards } cards, but every trick has { $seats }.
count-piles = The piles have { $cards } cards, but { $wanted } were played.
count-wrong-pile = The piles do not have { $card } with the winner of trick { $trick }.
count-roem-differs = Side { $side_name } is given { $told } roem, but the cards show { $known }.
count-roem-impossible = The tricks of side { $side_name } cannot hold { $told } roem.

## Rounds that are refused

round-no-such-field = This game, with these options, has no { $field }.
round-by-side = { $field } needs { $wanted } entries, one for each side, but has { $given }.
round-by-seat = { $field } needs { $wanted } entries, one for each seat, but has { $given }.
round-set-aside-cards = Exactly { $wanted } cards stay out, but { $field } has { $given }.
round-too-many = This list has { $given } entries, and can have at most { $most }.
round-not-in-deck = This game's deck has no { $card }.
round-no-such-contract = { $contract } is not played in this game.
round-tricks-bid = A bid is for 1 to { $most } tricks.
round-points-bid = A bid is one of { $bids }.
round-doubled =
    { $most ->
        [1] A bid can be doubled once, and not redoubled.
       *[other] A bid can be doubled and redoubled, and no more.
    }
round-prediction = A prediction lies between 0 and { $most }.
round-no-such-row = The board has rows 1 to { $most }.
round-row-differs = Row { $row } cannot be played with { $contract }.
round-row-filled = Side { $side_name } has already played row { $row }. Choose a row that is open.
round-more-bela = Only all trumps has more than one Belote, and the first must be given as well.
round-declarer-claims = Only a defender may claim the target in mid-deal.
round-kept-without-forfeit = Points before an offence belong to a round that was forfeited.
round-call-needs = The call { $call } needs { $field }.
round-call-has-no = The call { $call } has no { $field }.
round-against-bids = The bids say otherwise.
round-passed = Nobody declared, so nothing was played or counted.
round-nothing-set-aside = Trump was named after the upcard was turned down, so no card was laid aside.
round-bela-without-trumps = A contract without trumps has no king and queen of trumps.
round-meld-differs = The cards of this meld do not match its description.
round-meld-undescribed = A meld needs its cards, or kind "run" with a length, or kind "four" with a rank.

## What is still needed

needed-trump = Say what was trump.
needed-declarer = Say who declared.
needed-tricks_bid = Say how many tricks were bid.
needed-points_bid = Say how many points were bid.
needed-predictions = Give every player's prediction.
needed-row = Say which open row of the board was played.
needed-tricks_won = Say how many tricks a side took: the score depends on it.
needed-last_trick = Say who took the last trick.
needed-card_points = The count is missing: give the card points.
needed-trick_points = A count is missing: give the points with the last trick. Only one side’s may be left out.
needed-points = Give the points of each side.
needed-set_aside_points = Two cards stayed out: give both counts, or the points set aside.
needed-piles = Give every side's pile, or all the tricks.
needed-tricks = Give all the tricks.
needed-leader = Say who led the first trick.
needed-all_tricks = Say whether a side took every trick, or none: the score depends on it.
needed-roem = The missing tricks may hold roem. Give each side's roem.
needed-melds = The melds cannot be compared yet. Give their top cards, and their suits if those are level.
needed-hands = The hands as play began would show who held the announced cards.
needed-talon = The hands and the talon would show whether king and queen of trumps were held together.
needed-these-tricks =
    { $count ->
        [one] All the cards of trick { $tricks } would settle the play.
       *[other] All the cards of tricks { $tricks } would settle the play.
    }
needed-more-tricks = { $count } tricks are missing or have gaps. They would show more.

sheet-too-few = { $totals } is { $sum }, but the cards of all rounds hold { $cards }: { $difference } too few.
sheet-too-many = { $totals } is { $sum }, but the cards of all rounds hold { $cards }: { $difference } too many.
sheet-odd = { $totals } is { $sum }, but the cards of all rounds hold { $cards }, and anything more comes in steps of { $step }: { $difference } too many, or { $lacking } too few.
sheet-out-of-range = { $total } cannot be: over these rounds a total lies between { $least } and { $most }.
sheet-below-zero = No total falls below zero in this game. Give a penalty apart from the sheet.
sheet-winner = The highest total wins this match, and side { $side_name } is not ahead.
sheet-winner-lowest = The lowest total wins this match, and side { $side_name } is not ahead.
