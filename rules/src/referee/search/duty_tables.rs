//! The order of the cards and the duties under one contract, as tables that the search looks up.

use super::board::Seats;
use crate::cards::CardSet;
use crate::deal::Deal;
use crate::parts::Duty;
use crate::{Card, Suit};

/// How much of the duties a search holds the players to. Where no reading is left although only
/// one seat is bound, that seat has broken one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    pub seats: Seats,
    /// The cards whose play is judged.
    pub cards: CardSet,
    /// The cards that count against it, if they were in the same hand.
    pub proofs: CardSet,
}

impl Bound {
    pub const ALL: Self = Self { seats: Seats::MAX, cards: CardSet::ALL, proofs: CardSet::ALL };
    pub const NOBODY: Self = Self { seats: 0, ..Self::ALL };
}

/// What each kind of card denies holding. One that follows suit and is best so far denies nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Denials {
    pub low_follow: CardSet,
    pub discard: CardSet,
    pub low_trump: CardSet,
    pub high_trump: CardSet,
}

pub(crate) struct DutyTables {
    /// Where the highest card wins and where the lowest does: by card, those that take it.
    above: [[CardSet; Card::COUNT]; 2],
    /// By the suit led, the best card so far, and whether that is the partner's.
    denials: Vec<[[Denials; 2]; Card::COUNT]>,
    /// By the suit led, whatever the best card is: for any player, and for the second.
    least: [[Denials; 2]; Suit::ALL.len()],
}

impl DutyTables {
    pub fn of(deal: &Deal) -> Self {
        Self::with(deal, &Duty::ALL)
    }

    pub fn with(deal: &Deal, duties: &[Duty]) -> Self {
        let (deck, trumps) = (deal.ranking.deck.cards(), deal.ranking.trumps);
        let mut tables = Self {
            above: [[CardSet::EMPTY; _]; 2],
            denials: vec![[[Denials::default(); 2]; Card::COUNT]; Suit::ALL.len()],
            least: Default::default(),
        };
        for low_wins in [false, true] {
            let first = (0..deal.tricks).find(|at| deal.ranking.trump.low_wins(*at) == low_wins);
            let Some(ranking) = first.map(|at| deal.ranking.in_trick(at)) else { continue };
            for best in deck.iter() {
                let rivals = deck & (CardSet::suit(best.suit()) | trumps);
                tables.above[usize::from(low_wins)][best.index()] =
                    rivals.iter().filter(|card| ranking.beats(*card, best)).collect();
            }
        }
        for suit in Suit::ALL {
            let led = CardSet::suit(suit) & deck;
            let mut least = [CardSet::ALL; 2];
            for (best, partners) in
                (led | trumps).iter().flat_map(|best| [(best, false), (best, true)])
            {
                let denials = denials(deal, duties, led, best, partners && deal.has_partners());
                tables.denials[suit as usize][best.index()][usize::from(partners)] = denials;
                least[0] &= denials.discard;
                if led.has(best) && !partners {
                    least[1] &= denials.discard;
                }
                tables.least[suit as usize] = least.map(|discard| Denials {
                    discard,
                    high_trump: denials.high_trump,
                    ..Denials::default()
                });
            }
        }
        tables
    }

    pub(super) fn above(&self, low_wins: bool) -> &[CardSet; Card::COUNT] {
        &self.above[usize::from(low_wins)]
    }

    pub(super) fn after(&self, suit: Suit, best: Card, two_places_before: bool) -> Denials {
        self.denials[suit as usize][best.index()][usize::from(two_places_before)]
    }

    pub(super) fn at_least(&self, suit: Suit, place: usize) -> Denials {
        self.least[suit as usize][usize::from(place == 1)]
    }
}

/// Asks the duties about one card of each kind. A card does not beat itself, so it can stand for
/// the lower ones of its suit.
fn denials(deal: &Deal, duties: &[Duty], led: CardSet, best: Card, partner_wins: bool) -> Denials {
    let trumps = deal.ranking.trumps - led;
    let lead = led.first().filter(|_| !led.has(best)).unwrap_or(best);
    let trick = [lead, best, lead];
    // The best card lies two places before the next.
    let before = &trick[..if lead == best { 2 } else { 3 }];
    let denied = |before: &[Card], card: Option<Card>| {
        let Some(card) = card else { return CardSet::EMPTY };
        let denied = deal.contract.duties.denied(&deal.ranking, partner_wins, before, card);
        duties.iter().map(|duty| denied.by(*duty)).collect()
    };
    Denials {
        low_follow: denied(before, Some(lead)),
        discard: denied(before, (deal.ranking.deck.cards() - led - trumps).first()),
        low_trump: denied(before, Some(best).filter(|best| trumps.has(*best))),
        high_trump: denied(&[lead], trumps.first()),
    }
}
