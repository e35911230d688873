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
