//! A round as a table enters it. Nothing here has been checked against a game yet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::with_round_fields;
use crate::{Card, Irregularity, Rank, Recalled, Style, Suit, Trump};

/// 0, 1, … in playing order.
pub type Seat = u8;

/// Who shares a score: a seat, or with partners the seat mod 2.
pub type Side = u8;

macro_rules! round {
    ($($(#[$about:meta])* $name:ident: $entered:ty => $scored:ty, $source:ident, $field:expr;)+) => {
        /// What a table knows of a round. What is given twice must agree. Lists of numbers are by side.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields, expecting = "a round")]
        #[schema(example = json!({"declarer": 1, "trump": "H", "card_points": [60, 92], "last_trick": 1}))]
        pub struct Round {
            /// The round this phone believes it is writing.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub number: Option<u32>,
            /// The dealer's seat. Default: whose turn it is, and 0 outside a match.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub dealer: Option<u8>,
            $(
                $(#[$about])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $name: Option<$entered>,
            )+
        }
    };
}
with_round_fields!(round);

impl Round {
    pub fn bids(&self) -> &[Bid] {
        self.bids.as_deref().unwrap_or_default()
    }

    pub fn melds(&self) -> &[Meld] {
        self.melds.as_deref().unwrap_or_default()
    }

    pub fn tricks(&self) -> &[Option<Trick>] {
        self.tricks.as_deref().unwrap_or_default()
    }

    /// A seat for each king and queen of trumps that was announced.
    pub(crate) fn belas(&self) -> impl Iterator<Item = Seat> {
        self.bela.iter().chain(self.more_bela.iter().flatten()).copied()
    }

    /// This round, with the contract of `other` where it is silent itself.
    pub(crate) fn or_contract_of(self, other: &Self) -> Self {
        Self {
            declarer: self.declarer.or(other.declarer),
            trump: self.trump.or(other.trump),
            tricks_bid: self.tricks_bid.or(other.tricks_bid),
            points_bid: self.points_bid.or(other.points_bid),
            doubled: self.doubled.or(other.doubled),
            row: self.row.or(other.row),
            predictions: self.predictions.or_else(|| other.predictions.clone()),
            ..self
        }
    }
}

/// One call of the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a bid")]
#[schema(example = json!({"seat": 1, "call": "name", "trump": "D"}))]
pub struct Bid {
    /// Who calls.
    pub seat: u8,
    pub call: Call,
    /// With `name`, and with `points` that are no prediction: the contract.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    /// With `tricks`: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<u8>,
    /// With `points`: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i32>,
    /// Coiffeur, with `name`: the row, from 1. Default: the row of that contract.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u8>,
}

impl Bid {
    /// A call that names neither a contract nor a number.
    pub fn new(seat: Seat, call: Call) -> Self {
        Self { seat, call, trump: None, tricks: None, points: None, row: None }
    }
}

/// What a player says in the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = AuctionCall)]
pub enum Call {
    Pass,
    Take,
    Name,
    Tricks,
    Shove,
    Schmeiss,
    Accept,
    Refuse,
    Points,
    Double,
    Redouble,
}

impl Call {
    pub fn as_str(self) -> &'static str {
        [
            "pass", "take", "name", "tricks", "shove", "schmeiss", "accept", "refuse", "points",
            "double", "redouble",
        ][self as usize]
    }
}

/// One trick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a trick")]
#[schema(example = json!({"leader": 1, "cards": ["SA", "S7"]}))]
pub struct Trick {
    /// The seat that led. Default: whoever had to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<u8>,
    /// The cards as played. As evidence, a card may be `null` and the list may stop early.
    pub cards: Vec<Option<Card>>,
}

/// A run or four of a rank: its `cards`, or its `kind` with `length` or `rank`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a meld")]
#[schema(example = json!({"seat": 2, "cards": ["SQ", "SK", "SA"]}))]
pub struct Meld {
    /// Who announced it.
    pub seat: u8,
    /// Its cards, in any order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Card>>,
    /// Needed without `cards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<MeldKind>,
    /// Of a run: how many cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u8>,
    /// Of a run: its highest card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top: Option<Rank>,
    /// Of a run: its suit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<Suit>,
    /// Of a four: its rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
}

/// Cards in sequence in one suit, or four of a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MeldKind {
    Run,
    Four,
}

/// An offence that ended the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a forfeit")]
#[schema(example = json!({"seat": 1, "reason": "did not follow suit"}))]
pub struct Forfeit {
    /// The offender.
    pub seat: u8,
    /// What happened, in the table's own words.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub reason: String,
}
