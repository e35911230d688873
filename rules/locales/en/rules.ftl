rule-both = { $first } { $second }

## The deal

rule-deal = The deck has { $cards } cards, each once, and play begins with { $hand } in every hand. A player may play only a card that they hold.
rule-talon = After each trick the winner draws from the talon, then the other. While it lasts any card may be played; the duties hold for the last { $hand } tricks.
rule-bidding-upcard = From the seat after the dealer, each may take the upcard's suit or pass. If all pass, each may name another suit. If all pass again, the round has no score.
rule-bidding-schmeiss = A player may instead call schmeiss. The next accepts a new deal, or refuses and makes the caller declarer.
rule-bidding-once = From the seat after the dealer, each may choose the trump or pass.
rule-bidding-redeal = If all pass at the start, the round has no score.
rule-bidding-forced = If all pass, the first must name a suit.
rule-bidding-tricks = From the seat after the dealer, each bids more tricks or passes, and may bid again later. Three passes after a bid end the auction, and so does a bid of nine. The highest bidder names the trump.
rule-bidding-shove = The seat after the dealer names the contract or shoves to the partner, who must.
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
rule-tricks = The highest trump takes a trick, or else the highest card of the suit led. The winner leads next.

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

## Points

rule-card-points = Each side counts the cards in its tricks. The deck holds { $total }, and its highest trump { $jack }.
rule-total-varies = Some cards are not dealt, so the total in play varies and every side must count.
rule-last-trick = The last trick is worth { $points } more.
rule-all-tricks-none = Taking every trick brings no bonus.
rule-all-tricks-either = A side that takes every trick gets { $points } more. A trick without points is still a trick.
rule-all-tricks-declarer = A declaring side that takes every trick gets { $points } more. A trick without points is still a trick.
rule-bela = { $bela }: king and queen of trumps, held together and announced, are worth { $points }.
rule-melds = A meld lies in one hand. Runs are of one suit, in the order 6 7 8 9 10 J Q K A.
rule-melds-share = A card may serve in a run and in a four, but not in two runs.
rule-melds-once = A card serves in one meld only.
rule-melds-all = Every meld scores for its side.
rule-melds-length = Only the side with the best meld scores, all of its own. Compare points, number of cards, top card (the lowest in Undenufe), trumps, then the earlier seat from the leader.
rule-melds-top-card = Only the side with the best run scores, all of its own. Compare points, top card, then trumps; if still level, nobody scores.
rule-melds-four-over-run = Only the side with the best meld scores, all of its own. Compare points, a four before a run, height, then trumps; if still level, nobody scores.
rule-trickless =
    { $what ->
        [lost] A side that takes no trick loses its melds.
        [change_sides] The melds of a side without a trick go to the side that took them all.
       *[kept] A side that takes no trick keeps its melds.
    }
rule-roem = Roem lies within one trick and goes to its winner: a run of three { $three }, of four { $run }, king and queen of trumps (stuk) { $stuk } more, four of a rank { $four }, four jacks { $jacks }.
rule-roem-high-fours = Four sevens, eights or nines do not count.
rule-multiplier = The contract's multiplier applies to everything in the round.
rule-counts = Counts add up to what was in play, agree with the tricks and piles, and can be made with the cards of the deck.
rule-score = What is written down must be the score that the rules give.

## The contract

rule-contract-none = No declarer fails: each side writes what it made.
rule-contract-tricks = Declarers with fewer tricks than they bid keep what they took, and lose { $each } for each trick short and { $flat } once.
rule-contract-points =
    The declarer needs more than each opponent, counting { $counted ->
        [cards] card points alone.
        [cards_and_last_trick] card points and the last trick.
       *[everything] everything.
    }
rule-failure-deal = A declarer who fails gets 0, and the other side all { $points }.
rule-failure-melds = The other side also gets what both announced.
rule-failure-total = A declarer who fails gets 0, and the best opponent both totals. Level opponents split them.
rule-tie =
    { $tie ->
        [defender_scores] In a level round the declarer gets 0, and the others write their own.
        [carried] In a level round the others write their own, and the declarer's points go to the next round's winner.
       *[fails] A level round is a failure.
    }
rule-bela-safe = { $bela } always stays with its holder.

## The match

rule-carried = Points held over from a level round go to the winner of the next round that has one.
rule-forfeit = When a round ends on an offence, the offender's side gets 0 and each other side { $points }. No melds count; a side that did not offend keeps king and queen of trumps.
rule-finish-target = The match ends at { $target }. If several sides reach it in one round the higher total wins, and on a level total play goes on.
rule-finish-rounds = The match ends after { $rounds } rounds, passed and struck ones aside. It may be a draw.
rule-going-out = The first side to reach the target wins, even in mid-deal, counting in this order: { $first }, { $second }, { $third }. A claim that falls short loses the match.
rule-penalty = A referee may take points off a side's total, giving the reason.
rule-record = Evidence in a dispute must agree with what was written down for the round.
