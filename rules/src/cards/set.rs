use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Card, Rank, Suit};

/// A set of cards, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Card::COUNT) - 1);

    pub const fn of(card: Card) -> Self {
        Self(1 << card.0)
    }

    pub const fn suit(suit: Suit) -> Self {
        Self(0x1ff << (suit as u8 * 9))
    }

    pub const fn rank(rank: Rank) -> Self {
        Self((1 | 1 << 9 | 1 << 18 | 1 << 27) << rank as u8)
    }

    /// The run that ends on `top`, if the suit is long enough below it.
    pub fn run(top: Card, length: u8) -> Option<Self> {
        let fits = length <= top.rank() as u8 + 1;
        fits.then(|| Self(((1 << length) - 1) << (top.0 + 1 - length)))
    }

    pub fn has(self, card: Card) -> bool {
        self.meets(Self::of(card))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    pub fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|place| Card(place as u8))
    }

    /// The card of a set of one.
    pub fn only(self) -> Option<Card> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    /// Adds the card, and tells whether it is new.
    pub fn insert(&mut self, card: Card) -> bool {
        let new = !self.has(card);
        *self |= Self::of(card);
        new
    }

    pub fn without(self, card: Card) -> Self {
        self - Self::of(card)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.first()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    pub fn to_vec(self) -> Vec<Card> {
        self.iter().collect()
    }
}

macro_rules! set_operator {
    ($name:ident $method:ident, $assigning:ident $assign:ident, $bits:expr) => {
        impl $name for CardSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assigning for CardSet {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(Sub sub, SubAssign sub_assign, |kept: u64, removed: u64| kept & !removed);

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().map(Self::of).collect()
    }
}

impl<'a> FromIterator<&'a Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().copied().collect()
    }
}

/// The union.
impl FromIterator<Self> for CardSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}
