//! The steps of a round in progress, as they are sent and as they are kept.

use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Bid, Call, Card, Game, Meld, MeldKind, Rank, Refusal, Round, Seat, Suit, Trick, Trump, text,
};

/// One call of the auction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a bid")]
#[schema(example = json!({"number": 1, "step": 1, "upcard": "H9", "seat": 1, "call": "take"}))]
pub struct BidStep {
    /// Who calls.
    pub seat: u8,
    pub call: Call,
    /// With `name`, and with `points` that are no prediction: the contract.
    pub trump: Option<Trump>,
    /// With `tricks`: how many.
    pub tricks: Option<u8>,
    /// With `points`: how many.
    pub points: Option<i32>,
    /// Coiffeur, with `name`: the row, from 1. Default: the row of that contract.
    pub row: Option<u8>,
    /// The round this phone believes it is writing.
    pub number: Option<u32>,
    /// The step this phone believes it is writing, counted from 1 in each round.
    pub step: Option<u32>,
    /// Default: whose turn it is. The first step settles it.
    pub dealer: Option<u8>,
    /// The card turned up. Once in a round is enough.
    pub upcard: Option<Card>,
}

/// A meld as it is announced: its `cards`, or its `kind` with `length` or `rank`, or `bela`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a meld")]
#[schema(example = json!({"number": 1, "step": 6, "seat": 2, "cards": ["SQ", "SK", "SA"]}))]
pub struct MeldStep {
    /// Who announces it.
    pub seat: u8,
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub cards: Option<Vec<Card>>,
    pub kind: Option<MeldKind>,
    /// Of a run: how many cards.
    pub length: Option<u8>,
    /// Of a run: its highest card.
    pub top: Option<Rank>,
    /// Of a run: its suit.
    pub suit: Option<Suit>,
    /// Of a four: its rank.
    pub rank: Option<Rank>,
    /// King and queen of trumps, in place of a meld.
    pub bela: Option<bool>,
    /// The round this phone believes it is writing.
    pub number: Option<u32>,
    /// The step this phone believes it is writing, counted from 1 in each round.
    pub step: Option<u32>,
    /// Default: whose turn it is. The first step settles it.
    pub dealer: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub declarer: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub trump: Option<Trump>,
    /// Where no bids settle it. Once in a round is enough.
    pub tricks_bid: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub points_bid: Option<i32>,
    /// Where no bids settle it. Once in a round is enough.
    pub doubled: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub row: Option<u8>,
}

/// A card as it falls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a play")]
#[schema(example = json!({"number": 1, "step": 2, "seat": 1, "card": "SA"}))]
pub struct PlayStep {
    /// Who plays it. Default: whose turn it is.
    pub seat: Option<u8>,
    pub card: Card,
    /// The player announces king and queen of trumps with this card.
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub bela: bool,
    /// The round this phone believes it is writing.
    pub number: Option<u32>,
    /// The step this phone believes it is writing, counted from 1 in each round.
    pub step: Option<u32>,
    /// Default: whose turn it is. The first step settles it.
    pub dealer: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub declarer: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub trump: Option<Trump>,
    /// Where no bids settle it. Once in a round is enough.
    pub tricks_bid: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub points_bid: Option<i32>,
    /// Where no bids settle it. Once in a round is enough.
    pub doubled: Option<u8>,
    /// Where no bids settle it. Once in a round is enough.
    pub row: Option<u8>,
}

/// A step of any kind, as it was sent.
#[derive(Clone, Debug, PartialEq)]
pub struct StepRequest {
    pub(super) step: Option<u32>,
    pub(super) action: Action,
    /// Its `number` and `dealer`, and whatever else it says of the round.
    pub(super) round: Round,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Bid(Bid),
    Meld(Meld),
    /// With whatever was said of a meld beside it, which must be nothing.
    Bela(Meld),
    Play {
        seat: Option<Seat>,
        card: Card,
        bela: bool,
    },
}

impl From<BidStep> for StepRequest {
    fn from(sent: BidStep) -> Self {
        let BidStep { seat, call, trump, tricks, points, row, number, step, dealer, upcard } = sent;
        let round = Round { number, dealer, upcard, ..Round::default() };
        Self { step, action: Action::Bid(Bid { seat, call, trump, tricks, points, row }), round }
    }
}

impl From<MeldStep> for StepRequest {
    fn from(sent: MeldStep) -> Self {
        let MeldStep { seat, cards, kind, length, top, suit, rank, bela, step, .. } = sent;
        let MeldStep {
            number, dealer, declarer, trump, tricks_bid, points_bid, doubled, row, ..
        } = sent;
        let round = Round {
            number,
            dealer,
            declarer,
            trump,
            tricks_bid,
            points_bid,
            doubled,
            row,
            ..Round::default()
        };
        let meld = Meld { seat, cards, kind, length, top, suit, rank };
        let action = if bela == Some(true) { Action::Bela(meld) } else { Action::Meld(meld) };
        Self { step, action, round }
    }
}

impl From<PlayStep> for StepRequest {
    fn from(sent: PlayStep) -> Self {
        let PlayStep { seat, card, bela, number, step, dealer, .. } = sent;
        let PlayStep { declarer, trump, tricks_bid, points_bid, doubled, row, .. } = sent;
        let round = Round {
            number,
            dealer,
            declarer,
            trump,
            tricks_bid,
            points_bid,
            doubled,
            row,
            ..Round::default()
        };
        Self { step, action: Action::Play { seat, card, bela }, round }
    }
}

/// A step that was accepted. It has exactly one of `bid`, `meld`, `bela` and `play`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Step {
    /// Counts from 1 in each round.
    #[schema(example = 2)]
    pub step: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bid: Option<Bid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meld: Option<Meld>,
    /// The seat that announced king and queen of trumps, where no card is recorded with that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bela: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
    /// What came with the step: the upcard, or a contract that no bids settle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Box<Round>>,
}

/// A card that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Play {
    pub seat: u8,
    pub card: Card,
    /// King and queen of trumps were announced with it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub bela: bool,
}

/// The steps as one round, whose last trick may be short.
pub(super) fn round_of(game: &Game, dealer: Seat, steps: &[Arc<Step>]) -> Round {
    fn some<T>(list: Vec<T>) -> Option<Vec<T>> {
        (!list.is_empty()).then_some(list)
    }
    let plays: Vec<Play> = steps.iter().filter_map(|step| step.play).collect();
    let tricks = plays.chunks(usize::from(game.seats())).map(|trick| {
        let cards = trick.iter().map(|play| Some(play.card)).collect();
        Some(Trick { leader: trick.first().map(|play| play.seat), cards })
    });
    let given = || steps.iter().filter_map(|step| step.given.as_deref());
    let contract = given().fold(Round::default(), Round::or_contract_of);
    let bids: Vec<Bid> = steps.iter().filter_map(|step| step.bid).collect();
    let trump = contract.trump.or_else(|| bids.iter().rev().find_map(|bid| bid.trump));
    // King and queen may each be played with the announcement.
    let mut belas: Vec<&Play> = Vec::new();
    for play in plays.iter().filter(|play| play.bela) {
        if belas.iter().all(|earlier| earlier.card.suit() != play.card.suit()) {
            belas.push(play);
        }
    }
    let mut belas: Vec<Seat> = belas.iter().map(|play| play.seat).collect();
    for seat in steps.iter().filter_map(|step| step.bela) {
        belas.extend(Some(seat).filter(|seat| !belas.contains(seat)));
    }
    let mut belas = belas.into_iter().take(trump.map_or(1, Trump::belas).max(1));
    Round {
        dealer: Some(dealer),
        upcard: given().find_map(|round| round.upcard),
        bids: some(bids),
        melds: some(steps.iter().filter_map(|step| step.meld.clone()).collect()),
        tricks: some(tricks.collect()),
        bela: belas.next(),
        more_bela: some(belas.collect()),
        ..contract
    }
}

/// Refuses a field that says something else than the steps before it.
pub(super) fn contradiction(field: &str) -> Refusal {
    let fault = text!("ledger-contradicts-steps", field = field);
    Refusal::new("contradicts_steps", format!("/{field}"), fault)
}
