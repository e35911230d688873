//! What a table can tell a referee without knowing the tricks by their numbers.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Card, Round, Seat};

/// Something that somebody remembers: a trick, as `cards`, or a single `card`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "a recalled trick or card")]
#[schema(example = json!({"seat": 1, "card": "S10", "after": 0}))]
pub struct Recalled {
    /// With `cards`: the seat that led.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<u8>,
    /// A trick, from its lead on. A card may be `null` and the list may stop early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<Option<Card>>>,
    /// With `card`: the seat that played it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    /// One card, at any place in its trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// The first and the last trick that it can have been, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u32>>, min_items = 2, max_items = 2)]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub between: Option<[u8; 2]>,
    /// The index of an item that lay in an earlier trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<u8>,
    /// The index of an item that lay in a later trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<u8>,
}

impl Recalled {
    /// Its cards, seat by seat from [`Self::first_seat`] on.
    pub(crate) fn places(&self) -> &[Option<Card>] {
        self.cards.as_deref().unwrap_or(std::slice::from_ref(&self.card))
    }

    pub(crate) fn first_seat(&self) -> Option<Seat> {
        self.leader.or(self.seat)
    }

    pub(crate) fn place_of(&self, card: Card) -> Option<usize> {
        self.places().iter().position(|known| *known == Some(card))
    }
}

/// A mishap that the table saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = "an irregularity")]
#[schema(example = json!({"kind": "out_of_turn", "seat": 2, "card": "SA"}))]
pub struct Irregularity {
    pub kind: IrregularityKind,
    /// Who did it, or whose hand is wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<u8>,
    /// The card that was played, shown or lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// Default: `at_once`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noticed: Option<Noticed>,
}

/// A `misdeal` leaves a hand with the wrong number of cards. A `false_claim` is a "the rest is mine"
/// that was not true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum IrregularityKind {
    Misdeal,
    OutOfTurn,
    ExposedCard,
    MissingCard,
    FalseClaim,
    LookedAtTricks,
    TableTalk,
}

impl IrregularityKind {
    pub fn as_str(self) -> &'static str {
        [
            "misdeal",
            "out_of_turn",
            "exposed_card",
            "missing_card",
            "false_claim",
            "looked_at_tricks",
            "table_talk",
        ][self as usize]
    }
}

/// While the cards were dealt, before the trick was turned over, or after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Noticed {
    WhileDealing,
    AtOnce,
    Later,
}

impl Round {
    pub fn recalled(&self) -> &[Recalled] {
        self.recalled.as_deref().unwrap_or_default()
    }

    pub fn irregularities(&self) -> &[Irregularity] {
        self.irregularities.as_deref().unwrap_or_default()
    }

    pub(crate) fn out_of_order(&self) -> &[Card] {
        self.out_of_order.as_deref().unwrap_or_default()
    }

    pub(crate) fn has_ordered_piles(&self) -> bool {
        self.piles_in_order == Some(true) && self.piles.is_some()
    }

    /// Pairs of recalled items, of which the first lay in an earlier trick.
    pub(crate) fn recalled_order(&self) -> impl Iterator<Item = (usize, usize)> {
        self.recalled().iter().enumerate().flat_map(|(at, item)| {
            let after = item.after.map(|earlier| (usize::from(earlier), at));
            after.into_iter().chain(item.before.map(|later| (at, usize::from(later))))
        })
    }

    /// Where the evidence shows a card being played, as a JSON pointer.
    pub(crate) fn pointer_to(&self, card: Card) -> Option<String> {
        let numbered = self.tricks().iter().enumerate().find_map(|(at, trick)| {
            let place = trick.as_ref()?.cards.iter().position(|known| *known == Some(card))?;
            Some(format!("/tricks/{at}/cards/{place}"))
        });
        let recalled = || {
            self.recalled().iter().enumerate().find_map(|(at, item)| {
                let place = item.place_of(card)?;
                Some(match item.card {
                    Some(_) => format!("/recalled/{at}/card"),
                    None => format!("/recalled/{at}/cards/{place}"),
                })
            })
        };
        let piled = || {
            self.piles.iter().flatten().enumerate().find_map(|(side, pile)| {
                let place = pile.as_ref()?.iter().position(|known| *known == card)?;
                Some(format!("/piles/{side}/{place}"))
            })
        };
        numbered.or_else(recalled).or_else(piled)
    }

    /// Piles in order and memories name seats by way of the dealer, so there none is assumed.
    pub(crate) fn dealer_is_open(&self) -> bool {
        let matters = self.has_ordered_piles() || !self.recalled().is_empty();
        self.dealer.is_none() && self.bids().is_empty() && self.dealer_unknown.unwrap_or(matters)
    }
}
