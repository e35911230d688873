//! A round as a table enters it. Nothing here has been checked against a game yet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Card, Rank, Suit, Trump};

/// 0, 1, … in playing order.
pub type Seat = u8;

/// Who shares a score: a seat, or with partners the seat mod 2.
pub type Side = u8;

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
    /// The card turned up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upcard: Option<Card>,
    /// The auction, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bids: Option<Vec<Bid>>,
    /// The declarer's seat, where `bids` do not settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declarer: Option<u8>,
    /// The contract, where `bids` do not settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    /// The tricks that the declarer promised, where `bids` do not settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks_bid: Option<u8>,
    /// Without the last trick; needs `last_trick`. One side may be `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_points: Option<Vec<Option<i32>>>,
    /// With the last trick. One side may be `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick_points: Option<Vec<Option<i32>>>,
    /// The cards each side took, in any order. One side may be `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piles: Option<Vec<Option<Vec<Card>>>>,
    /// The tricks in order. As evidence, a trick may be `null` and the list may stop early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<Vec<Option<Trick>>>,
    /// A seat of the side that took the last trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_trick: Option<u8>,
    /// A seat of the side that took every trick. Zero points alone never mean zero tricks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_tricks: Option<u8>,
    /// How many tricks each side took. One side may be `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks_won: Option<Vec<Option<u8>>>,
    /// The seat that announced king and queen of trumps (Bela, Stöck, Belote, stuk).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bela: Option<u8>,
    /// Every meld that was announced, the beaten ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub melds: Option<Vec<Meld>>,
    /// Klaverjas without `tricks`: each side's roem, stuk included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roem: Option<Vec<i32>>,
    /// The two cards that stayed out of play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<Vec<Card>>,
    /// The worth of the cards that stayed out of play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside_points: Option<i32>,
    /// Evidence: the cards by seat as play began. A hand or a card may be `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<Vec<Option<Vec<Option<Card>>>>>,
    /// Evidence: the cards still to be drawn as play began, from the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub talon: Option<Vec<Option<Card>>>,
    /// Schieber: a seat of the side that claimed the target first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub went_out: Option<u8>,
    /// The round ended on an offence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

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
}

/// One call of the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a bid")]
#[schema(example = json!({"seat": 1, "call": "name", "trump": "D"}))]
pub struct Bid {
    /// Who calls.
    pub seat: u8,
    pub call: Call,
    /// With `name`: the contract.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    /// With `tricks`: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tricks: Option<u8>,
}

impl Bid {
    /// A call that names neither a contract nor a number.
    pub fn new(seat: Seat, call: Call) -> Self {
        Self { seat, call, trump: None, tricks: None }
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
}

impl Call {
    pub fn as_str(self) -> &'static str {
        ["pass", "take", "name", "tricks", "shove", "schmeiss", "accept", "refuse"][self as usize]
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
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
}
