//! One trick: its winner has the best card, and everybody meets their duties.

use super::board::{Board, Seats, ones};
use super::{ByTrick, Clash, Effort, Search};
use crate::cards::CardSet;
use crate::game::BySeat;
use crate::{Card, Suit};

/// What a seat has when it plays to a trick.
#[derive(Clone, Copy, Default)]
struct Hand {
    /// The cards that can lie nowhere but in this trick or a later one, from this seat.
    certain: CardSet,
    /// The cards that it may play in later tricks.
    later: CardSet,
}

/// One way for a trick to go.
#[derive(Clone, Copy)]
struct Way {
    at: usize,
    leader: usize,
    suit: Suit,
    winner: usize,
}

/// By seat: the cards that it may play, and those that it then certainly does not keep.
#[derive(Clone, Copy)]
struct Plays {
    cards: BySeat<CardSet>,
    denied: BySeat<CardSet>,
}

pub(super) fn narrow_all(search: &Search, board: &mut Board, effort: &Effort) -> Result<(), Clash> {
    let (facts, seats) = (search.facts, search.facts.seats);
    let hands = hands(search, board);
    let piles: u64 = board.piles.iter().map(|cards| cards.bits()).sum();
    for (at, hands) in hands.iter().enumerate().take(facts.horizon(board)) {
        let cards: u64 = (0..seats)
            .map(|seat| {
                board.cards[at * seats + seat].bits() + (CardSet::ALL - hands[seat].certain).bits()
            })
            .sum();
        let size = piles + cards + u64::from(board.leaders[at] + board.leaders[at + 1]);
        if std::mem::replace(&mut board.narrowed_at[at], size) != size {
            narrow(search, board, at, hands, effort).ok_or(Clash::Trick(at))?;
        }
    }
    Ok(())
}

fn hands(search: &Search, board: &Board) -> ByTrick<BySeat<Hand>> {
    let (facts, seats, tricks) = (search.facts, search.facts.seats, search.facts.deal.tricks);
    let (mut hands, mut all) = (ByTrick::<BySeat<Hand>>::default(), BySeat::<CardSet>::default());
    for at in (0..tricks).rev() {
        for seat in 0..seats {
            hands[at][seat].later = all[seat];
            all[seat] |= board.cards[at * seats + seat];
        }
    }
    let unplayed: CardSet = board.cards[tricks * seats..facts.places].iter().copied().collect();
    for seat in 0..seats {
        let others = (0..seats).filter(|other| *other != seat).map(|other| all[other]).collect();
        let mut certain = all[seat] - others - unplayed;
        for (at, hands) in hands.iter_mut().enumerate().take(tricks) {
            hands[seat].certain = certain;
            certain -= board.cards[at * seats + seat];
        }
    }
    hands
}

/// Keeps what some way allows.
fn narrow(
    search: &Search,
    board: &mut Board,
    at: usize,
    hands: &BySeat<Hand>,
    effort: &Effort,
) -> Option<()> {
    let (seats, tricks) = (search.facts.seats, search.facts.deal.tricks);
    let mut any = Plays { cards: BySeat::default(), denied: [CardSet::ALL; _] };
    let (mut leaders, mut winners): (Seats, Seats) = (0, 0);
    for leader in ones(board.leaders[at]) {
        let leads = board.cards[at * seats + leader];
        for suit in Suit::ALL.into_iter().filter(|suit| leads.meets(CardSet::suit(*suit))) {
            for winner in ones(board.leaders[at + 1]) {
                effort.spend(1);
                let way = Way { at, leader, suit, winner };
                let Some(plays) = way.plays(search, board, hands) else { continue };
                (leaders, winners) = (leaders | 1 << leader, winners | 1 << winner);
                for seat in 0..seats {
                    any.cards[seat] |= plays.cards[seat];
                    any.denied[seat] &= plays.denied[seat];
                }
            }
        }
    }
    (board.leaders[at], board.leaders[at + 1]) = (leaders, winners);
    for seat in 0..seats {
        board.cards[at * seats + seat] = any.cards[seat];
        (at + 1..tricks).for_each(|later| board.cards[later * seats + seat] -= any.denied[seat]);
    }
    (leaders != 0).then_some(())
}

impl Way {
    fn plays(self, search: &Search, board: &Board, hands: &BySeat<Hand>) -> Option<Plays> {
        let Self { at, leader, suit, winner } = self;
        let (deal, seats) = (&search.facts.deal, search.facts.seats);
        let (led, above) =
            (CardSet::suit(suit), search.duties.above(deal.ranking.trump.low_wins(at)));
        let in_the_running = led | deal.ranking.trumps;
        let pile = board.piles[search.facts.side_of[winner]];
        let mut plays = Plays { cards: BySeat::default(), denied: BySeat::default() };
        (0..seats).for_each(|seat| plays.cards[seat] = board.cards[at * seats + seat] & pile);
        plays.cards[leader] &= led;
        plays.cards[winner] &= in_the_running;
        let best = last_of(plays.cards[winner], |card| above[card.index()])?;
        let losers = (0..seats).filter(|seat| *seat != winner);
        losers
            .clone()
            .for_each(|seat| plays.cards[seat] -= above[best.index()] | CardSet::of(best));
        if at >= deal.free_tricks() && search.bound.seats != 0 {
            self.meet_the_duties(search, hands, best, &mut plays);
        }
        for seat in losers {
            if plays.cards[seat].within(in_the_running) {
                let under = |card: Card| (CardSet::ALL - above[card.index()]).without(card);
                plays.cards[winner] &= above[last_of(plays.cards[seat], under)?.index()];
            }
        }
        (!plays.cards[winner].is_empty()).then_some(plays)
    }

    /// After the winner, the best card that the winner may have stands for the true one: the
    /// higher it is, the less the others owe.
    fn meet_the_duties(self, search: &Search, hands: &BySeat<Hand>, best: Card, plays: &mut Plays) {
        let (Search { facts, duties, bound }, suit) = (search, self.suit);
        let (deal, led) = (&facts.deal, CardSet::suit(suit));
        let (above, trumps) =
            (duties.above(deal.ranking.trump.low_wins(self.at)), deal.ranking.trumps - led);
        let mut seat = self.leader;
        let mut best_so_far: Option<(Card, usize)> = None;
        let mut won = false;
        for place in 1..facts.seats {
            let last = plays.cards[seat].only();
            best_so_far = match (best_so_far, last) {
                _ if won => best_so_far,
                _ if seat == self.winner => Some((best, place - 1)),
                (None, Some(lead)) if place == 1 => Some((lead, 0)),
                (Some((card, _)), Some(last)) if above[card.index()].has(last) => {
                    Some((last, place - 1))
                }
                (known, Some(_)) => known,
                (_, None) => None,
            };
            won |= seat == self.winner;
            seat = if seat + 1 == facts.seats { 0 } else { seat + 1 };
            if bound.seats >> seat & 1 == 0 {
                continue;
            }
            let (denials, higher) = match best_so_far {
                Some((card, by)) => {
                    (duties.after(suit, card, by + 2 == place), above[card.index()])
                }
                None => (duties.at_least(suit, place), CardSet::ALL),
            };
            let (hand, judged) = (hands[seat], plays.cards[seat] & bound.cards);
            let mut kept = (plays.cards[seat] - judged) | (judged & led & higher);
            let mut always = if kept.is_empty() { CardSet::ALL } else { CardSet::EMPTY };
            for (kind, denied) in [
                (led - higher, denials.low_follow),
                (CardSet::ALL - led - trumps, denials.discard),
                (trumps - higher, denials.low_trump),
                (trumps & higher, denials.high_trump),
            ] {
                let denied = denied & bound.proofs;
                let too_few_left = || {
                    denied.meets(hand.later)
                        && (hand.later - denied).len() < deal.tricks - self.at - 1
                };
                if judged.meets(kind) && !denied.meets(hand.certain) && !too_few_left() {
                    kept |= judged & kind;
                    always &= denied;
                }
            }
            (plays.cards[seat], plays.denied[seat]) = (kept, always);
        }
    }
}

/// The card of a set that has none of the set beyond it.
fn last_of(mut cards: CardSet, beyond: impl Fn(Card) -> CardSet) -> Option<Card> {
    let mut last = None;
    while let Some(card) = cards.first() {
        (last, cards) = (Some(card), cards & beyond(card));
    }
    last
}
