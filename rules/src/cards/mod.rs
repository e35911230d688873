//! Cards, sets of cards, and what they are worth under a contract.

mod deck;
mod parse;
mod set;
mod sums;
mod trump;

use std::fmt;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

pub(crate) use deck::{Deck, Eleven, Pattern, Ranking};
pub use parse::UnknownWord;
pub(crate) use set::CardSet;
pub(crate) use sums::Sums;
pub use trump::Trump;
pub(crate) use trump::{Family, Values};

/// Clubs (Eicheln), spades (Schilten), hearts (Rosen) or diamonds (Schellen).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
pub enum Suit {
    #[serde(rename = "C")]
    Clubs,
    #[serde(rename = "S")]
    Spades,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "D")]
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];

    pub fn as_str(self) -> &'static str {
        ["C", "S", "H", "D"][self as usize]
    }
}

/// A rank, in the order of runs. Banner is `10`, Unter `J` and Ober `Q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
pub enum Rank {
    #[serde(rename = "6")]
    Six,
    #[serde(rename = "7")]
    Seven,
    #[serde(rename = "8")]
    Eight,
    #[serde(rename = "9")]
    Nine,
    #[serde(rename = "10")]
    Ten,
    #[serde(rename = "J")]
    Jack,
    #[serde(rename = "Q")]
    Queen,
    #[serde(rename = "K")]
    King,
    #[serde(rename = "A")]
    Ace,
}

impl Rank {
    pub const ALL: [Self; 9] = {
        use Rank::*;
        [Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub fn as_str(self) -> &'static str {
        ["6", "7", "8", "9", "10", "J", "Q", "K", "A"][self as usize]
    }
}

/// One of the 36 cards, held as its place in a set of cards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub(crate) const COUNT: usize = 36;

    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self(suit as u8 * 9 + rank as u8)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 9]
    }

    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() % 9]
    }

    pub fn as_str(self) -> &'static str {
        #[rustfmt::skip]
        const CODES: [&str; Card::COUNT] = [
            "C6", "C7", "C8", "C9", "C10", "CJ", "CQ", "CK", "CA",
            "S6", "S7", "S8", "S9", "S10", "SJ", "SQ", "SK", "SA",
            "H6", "H7", "H8", "H9", "H10", "HJ", "HQ", "HK", "HA",
            "D6", "D7", "D8", "D9", "D10", "DJ", "DQ", "DK", "DA",
        ];
        CODES[self.index()]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl utoipa::PartialSchema for Card {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some(
                "Suit `C S H D`, then rank `6 7 8 9 10 J Q K A`. Requests may also use any letter \
                 case, `T` for ten, suit signs (`♥J`) and words in English, German, Norwegian, \
                 Dutch or French (`Herz Bube`, `Schellen 6`, `valet de cœur`).",
            ))
            .examples(["HJ"])
            .into()
    }
}

impl ToSchema for Card {}
