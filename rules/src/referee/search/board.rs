//! What is still possible in a deal.

use super::ByTrick;
use crate::Card;
use crate::cards::CardSet;
use crate::deal::MOST_RECALLED;
use crate::game::MOST_SIDES;

pub(super) const MOST_TRICKS: usize = 16;
/// Those that are recalled, the opening card, the numbered tricks and the piled ones.
pub(super) const MOST_MEMORIES: usize = MOST_RECALLED + 1 + 2 * MOST_TRICKS;
/// The place among the piles of the cards that fall in no trick.
pub(super) const REST: usize = MOST_SIDES;

/// A bit for each seat.
pub(crate) type Seats = u8;

/// A bit for each place. A seat's card in a trick has the place `trick * seats + seat`, and the
/// cards that are never played have those after the last trick.
pub(crate) type Places = u64;

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// By place.
    pub cards: [CardSet; Card::COUNT],
    /// By trick. The winner of a trick is the leader of the next, and of the last one too.
    pub leaders: [Seats; MOST_TRICKS + 1],
    /// What each side may have taken, and then the [`REST`].
    pub(super) piles: [CardSet; REST + 1],
    /// By memory: the places at which it may begin.
    pub(super) starts: [Places; MOST_MEMORIES],
    /// By place: one way to give each a card of its own.
    pub dealt: [Option<Card>; Card::COUNT],
    /// By trick: a measure of all that it was last narrowed on.
    pub(super) narrowed_at: ByTrick<u64>,
}

impl Board {
    /// Possibilities are only ever removed, so this falls with every change.
    pub(super) fn size(&self) -> u64 {
        let cards: u64 = self.cards.iter().chain(&self.piles).map(|cards| cards.bits()).sum();
        let leaders: u64 = self.leaders.iter().copied().map(u64::from).sum();
        cards + leaders + self.starts.iter().sum::<u64>()
    }

    pub fn places_of(&self, card: Card) -> Places {
        self.cards.iter().rev().fold(0, |places, cards| places << 1 | u64::from(cards.has(card)))
    }

    /// These cards lie nowhere else.
    pub fn confine(&mut self, cards: CardSet, places: Places) {
        for place in ones(!places & below(Card::COUNT)) {
            self.cards[place] -= cards;
        }
    }

    pub(super) fn give_to_pile(&mut self, pile: usize, cards: CardSet) {
        let own = self.piles[pile];
        self.piles = self.piles.map(|other| other - cards);
        self.piles[pile] = own;
    }

    /// Of a trick that is settled.
    pub fn leader(&self, at: usize) -> u8 {
        self.leaders[at].trailing_zeros() as u8
    }
}

/// The numbers of the bits that are set.
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub(super) const fn below(bit: usize) -> u64 {
    (1 << bit) - 1
}
