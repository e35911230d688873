//! Rows that each side plays once, and which of them are filled.

use super::Contracts;
use crate::cards::{Deck, Family};
use crate::named::{Named, named};
use crate::text::Text;
use crate::{Side, Trump, text};

named!(RowKind {
    Clubs = "C",
    Spades = "S",
    Hearts = "H",
    Diamonds = "D",
    Obenabe = "obenabe",
    Undenufe = "undenufe",
    Slalom = "slalom",
    Guschti = "guschti",
    /// Played obenabe, for as few points as possible.
    Misere = "misere",
    Joker = "joker",
});

impl RowKind {
    pub fn contracts(self) -> Contracts {
        match self {
            Self::Joker => Contracts::SWISS,
            Self::Misere => Contracts::NONE.and([Trump::Obenabe]),
            // The others stand in the order of the families.
            own => Contracts::NONE.with(&[Family::VALUES[own.place()]]),
        }
    }

    /// Whether naming this contract, and no row, means such a row.
    pub fn is_for(self, trump: Trump) -> bool {
        !matches!(self, Self::Joker | Self::Misere) && self.contracts().has(trump)
    }

    pub fn title(self, deck: Deck) -> Text {
        let suit = Trump::ALL.get(self.place()).and_then(|trump| trump.suit());
        suit.map_or_else(|| text!(format!("contract-{}", self.name())), |suit| deck.suit_name(suit))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub kind: RowKind,
    pub factor: i32,
}

/// What the rounds so far have filled: by side, a bit for each row. Rows count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board([u32; 2]);

impl Board {
    pub fn is_filled(self, side: Side, row: u8) -> bool {
        self.0.get(usize::from(side)).is_some_and(|rows| rows & bit(row) != 0)
    }

    pub fn fill(&mut self, side: Side, row: u8) {
        if let Some(rows) = self.0.get_mut(usize::from(side)) {
            *rows |= bit(row);
        }
    }

    pub fn filled_by(self, side: Side) -> usize {
        self.0.get(usize::from(side)).map_or(0, |rows| rows.count_ones() as usize)
    }
}

fn bit(row: u8) -> u32 {
    1_u32.checked_shl(row.into()).unwrap_or(0)
}
