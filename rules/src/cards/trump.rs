//! The contracts, as data: what the cards are worth, and which way they rank in each trick.

use serde::Serialize;
use utoipa::ToSchema;

use super::Suit;
use crate::named::named;

/// The contract: a trump suit, or a way to play without one. Slalom and Guschti are named after
/// their first trick. Guschti turns after five tricks, and `guschti_4` after four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trump {
    #[serde(rename = "C")]
    Clubs,
    #[serde(rename = "S")]
    Spades,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "D")]
    Diamonds,
    Obenabe,
    Undenufe,
    NoTrumps,
    AllTrumps,
    SlalomObenabe,
    SlalomUndenufe,
    GuschtiObenabe,
    GuschtiUndenufe,
    #[serde(rename = "guschti_4_obenabe")]
    Guschti4Obenabe,
    #[serde(rename = "guschti_4_undenufe")]
    Guschti4Undenufe,
}

named!(
    /// Contracts that share a multiplier, a row and a house rule.
    Family {
        Clubs = "C",
        Spades = "S",
        Hearts = "H",
        Diamonds = "D",
        Obenabe = "obenabe",
        Undenufe = "undenufe",
        Slalom = "slalom",
        Guschti = "guschti",
        NoTrumps = "no_trumps",
        AllTrumps = "all_trumps",
    }
);

named!(
    /// A table of card values. It holds for the whole round.
    Values {
        WithTrumps = "trump",
        Obenabe = "obenabe",
        Undenufe = "undenufe",
        NoTrumps = "no_trumps",
        AllTrumps = "all_trumps",
    }
);

struct Mode {
    id: &'static str,
    family: Family,
    values: Values,
    /// A bit for each trick, from the right, in which the lowest card wins.
    low_wins: u16,
}

/// In the order of [`Trump::EVERY`].
const MODES: [Mode; 14] = {
    const fn mode(id: &'static str, family: Family, values: Values, low_wins: u16) -> Mode {
        Mode { id, family, values, low_wins }
    }
    [
        mode("C", Family::Clubs, Values::WithTrumps, 0),
        mode("S", Family::Spades, Values::WithTrumps, 0),
        mode("H", Family::Hearts, Values::WithTrumps, 0),
        mode("D", Family::Diamonds, Values::WithTrumps, 0),
        mode("obenabe", Family::Obenabe, Values::Obenabe, 0),
        mode("undenufe", Family::Undenufe, Values::Undenufe, u16::MAX),
        mode("no_trumps", Family::NoTrumps, Values::NoTrumps, 0),
        mode("all_trumps", Family::AllTrumps, Values::AllTrumps, 0),
        mode("slalom_obenabe", Family::Slalom, Values::Obenabe, 0b0_1010_1010),
        mode("slalom_undenufe", Family::Slalom, Values::Undenufe, 0b1_0101_0101),
        mode("guschti_obenabe", Family::Guschti, Values::Obenabe, 0b1_1110_0000),
        mode("guschti_undenufe", Family::Guschti, Values::Undenufe, 0b0_0001_1111),
        mode("guschti_4_obenabe", Family::Guschti, Values::Obenabe, 0b1_1111_0000),
        mode("guschti_4_undenufe", Family::Guschti, Values::Undenufe, 0b0_0000_1111),
    ]
};

impl Trump {
    /// The six contracts of Schieber. [`Self::EVERY`] has those of all games.
    pub const ALL: [Self; 6] =
        [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds, Self::Obenabe, Self::Undenufe];

    pub const EVERY: &[Self] = &[
        Self::Clubs,
        Self::Spades,
        Self::Hearts,
        Self::Diamonds,
        Self::Obenabe,
        Self::Undenufe,
        Self::NoTrumps,
        Self::AllTrumps,
        Self::SlalomObenabe,
        Self::SlalomUndenufe,
        Self::GuschtiObenabe,
        Self::GuschtiUndenufe,
        Self::Guschti4Obenabe,
        Self::Guschti4Undenufe,
    ];

    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self as usize).copied()
    }

    pub fn as_str(self) -> &'static str {
        MODES[self as usize].id
    }

    pub(crate) fn family(self) -> Family {
        MODES[self as usize].family
    }

    pub(crate) fn values(self) -> Values {
        MODES[self as usize].values
    }

    /// Tricks count from 0.
    pub(crate) fn low_wins(self, trick: usize) -> bool {
        MODES[self as usize].low_wins >> trick & 1 == 1
    }

    /// Whether the order of the cards changes during the round.
    pub(crate) fn turns(self) -> bool {
        !matches!(MODES[self as usize].low_wins, 0 | u16::MAX)
    }

    /// How many pairs of king and queen are trumps.
    pub(crate) fn belas(self) -> usize {
        match self.values() {
            Values::WithTrumps => 1,
            Values::AllTrumps => Suit::ALL.len(),
            _ => 0,
        }
    }
}

impl From<Suit> for Trump {
    fn from(suit: Suit) -> Self {
        Self::ALL[suit as usize]
    }
}
