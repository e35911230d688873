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

## The fields of a round

field-dealer = Dealer
field-upcard = Upcard
field-bids = Bids
field-declarer = Declarer
field-trump = Trump
field-tricks_bid = Tricks bid
field-card_points = Card points
field-trick_points = Points with the last trick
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

## House rules

option-target = Target
help-target = The points that win the match.
option-rounds = Rounds
help-rounds = Play so many rounds, with no target. Passed and struck rounds do not count.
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
option-multipliers = Multipliers
help-multipliers = By contract; they apply to everything in the round.
option-going_out = Order of going out
help-going_out = What counts first when both sides could reach the target in one round.
choice-going_out-bela = Stöck
choice-going_out-melds = Weis
choice-going_out-tricks = Tricks
option-style = Style
help-style = Whether a player who cannot follow must trump a partner's trick, and undertrump.
choice-style-rotterdam = Rotterdam
choice-style-amsterdam = Amsterdam
option-all_pass = When all pass
help-all_pass = What follows four passes.
choice-all_pass-redeal = The next player deals
choice-all_pass-first_seat_names = The first player must name a suit
option-must_undertrump = Undertrumping is a duty
help-must_undertrump = Whether a player who cannot beat an opponent's trump must still play one.

## Refusals

unknown-game = There is no such game. The games are { $known }.
wrong-seats =
    This game is for { $others ->
        [0] { $least }
       *[other] { $least } to { $most }
    } players, not { $seats }.
option-unknown = { $game } has no option "{ $name }". Its options are { $known }.
option-not-number = { $name } must be a whole number from { $min } to { $max }.
option-not-switch = { $name } must be true or false.
option-not-choice = { $name } must be one of { $choices }.
option-not-order = { $name } must list each of { $choices } once.
option-not-multipliers = { $name } must give C, S, H, D, obenabe or undenufe a whole number from { $min } to { $max }.
