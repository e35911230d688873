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
