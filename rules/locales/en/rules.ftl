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
