//! Reads a meld that is given by its cards, by a description, or both.

use super::Deal;
use super::claims::Claim;
use crate::cards::CardSet;
use crate::parts::Shape;
use crate::text::Text;
use crate::{Meld, MeldKind, Refusal, text};

/// The inner error says why this is no meld; the outer, that it is not described.
pub(super) fn read(
    deal: &Deal,
    list: &str,
    at: usize,
    meld: &Meld,
) -> Result<Result<Claim, Text>, Refusal> {
    let deck = deal.ranking.deck;
    let (shape, choices) = match &meld.cards {
        Some(listed) => {
            let cards: CardSet = listed.iter().collect();
            let Some(shape) = Shape::of(cards).filter(|_| cards.len() == listed.len()) else {
                return Ok(Err(text!("finding-no-meld", seat = meld.seat)));
            };
            if !fits(meld, shape, cards) {
                return Err(Refusal::invalid(format!("/{list}/{at}"), text!("round-meld-differs")));
            }
            (shape, vec![cards])
        }
        None => {
            let shape = described(list, at, meld)?;
            let choices: Vec<_> = match shape {
                Shape::Run(length) => {
                    deck.cards().iter().filter_map(|top| CardSet::run(top, length)).collect()
                }
                Shape::Four(rank) => vec![CardSet::rank(rank)],
            };
            let possible =
                |cards: &CardSet| cards.within(deck.cards()) && fits(meld, shape, *cards);
            (shape, choices.into_iter().filter(possible).collect())
        }
    };
    if choices.is_empty() || deal.game.parts.melds.and_then(|melds| melds.points(shape)).is_none() {
        return Ok(Err(text!(
            "finding-meld-not-in-game",
            seat = meld.seat,
            claim = shape.name(deck)
        )));
    }
    Ok(Ok(Claim { seat: meld.seat, meld: Some((at, shape)), choices }))
}

fn described(list: &str, at: usize, meld: &Meld) -> Result<Shape, Refusal> {
    let of_a_run = meld.length.is_some() || meld.top.is_some() || meld.suit.is_some();
    match (meld.kind, meld.length, meld.rank) {
        (Some(MeldKind::Run), Some(length), None) => Ok(Shape::Run(length)),
        (Some(MeldKind::Four), _, Some(rank)) if !of_a_run => Ok(Shape::Four(rank)),
        _ => Err(Refusal::invalid(format!("/{list}/{at}"), text!("round-meld-undescribed"))),
    }
}

fn fits(meld: &Meld, shape: Shape, cards: CardSet) -> bool {
    let (kind, length, top, rank) = match shape {
        Shape::Run(length) => (MeldKind::Run, Some(length), cards.last(), None),
        Shape::Four(rank) => (MeldKind::Four, None, None, Some(rank)),
    };
    fn agrees<T: PartialEq>(given: Option<T>, found: Option<T>) -> bool {
        given.is_none() || given == found
    }
    agrees(meld.kind, Some(kind))
        && agrees(meld.length, length)
        && agrees(meld.top, top.map(|card| card.rank()))
        && agrees(meld.suit, top.map(|card| card.suit()))
        && agrees(meld.rank, rank)
}
