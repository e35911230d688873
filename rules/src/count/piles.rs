//! The cards that lie before each side after the play.

use super::{Miscount, wrong_count};
use crate::cards::CardSet;
use crate::deal::{Deal, Replay, duplicate, present};
use crate::game::BySide;
use crate::{Finding, text};

pub(super) type Piles = BySide<Option<CardSet>>;

/// A pile that is left out is the rest of the cards, where every card counts. A declarer's may
/// come with or without the discards.
pub(super) fn read(deal: &Deal, replay: &Replay, finished: bool) -> Result<Piles, Miscount> {
    let (mut piles, mut met) = (Piles::default(), deal.set_aside);
    let mut discards_piled = 0;
    for (side, pile) in present(&deal.round.piles) {
        if let Some(at) = pile.iter().position(|card| !met.insert(*card)) {
            return Err(duplicate(deal, pile[at], format!("/piles/{side}/{at}")).into());
        }
        if ![0, deal.discards(side)].contains(&(pile.len() % deal.seats())) {
            let text =
                text!("count-pile-size", side = side, cards = pile.len(), seats = deal.seats());
            return Err(wrong_count(&format!("piles/{side}"), text));
        }
        discards_piled += pile.len() % deal.seats();
        piles[side] = Some(pile.iter().collect());
    }
    let (piled, in_play) =
        ((met - deal.set_aside).len() - discards_piled, deal.tricks * deal.seats());
    let lacks_discards =
        |side: &usize| piles[*side].is_some() && deal.discards(*side) > discards_piled;
    let short = (0..deal.sides()).find(lacks_discards).filter(|_| finished);
    let mut left_out = piles[..deal.sides()].iter_mut().filter(|pile| pile.is_none());
    match (left_out.next(), left_out.next()) {
        (pile, _) if piled > in_play || pile.is_none() && finished && piled < in_play => {
            let text = text!("count-piles", cards = piled, wanted = in_play);
            return Err(wrong_count(
                "piles",
                super::limits::hint_at_odd_card(deal, text, piled < in_play),
            ));
        }
        (Some(pile), None) if finished && deal.all_cards_count() && short.is_none() => {
            *pile = Some(deal.cards() - met)
        }
        _ => {}
    }
    for (side, pile) in piles.iter().enumerate().filter_map(|(side, pile)| Some((side, (*pile)?))) {
        for (trick, number) in replay.tricks.iter().zip(1_u8..) {
            let cards = trick.known();
            let won = trick.winner.map_or(cards.meets(pile), |seat| deal.side_of(seat) == side);
            if let Some(card) = if won { cards - pile } else { cards & pile }.first() {
                let name = deal.ranking.deck.card_name(card);
                let finding = wrong_count(
                    &format!("piles/{side}"),
                    text!("count-wrong-pile", card = name, trick = number),
                );
                return Err(Finding { card: Some(card), trick: Some(number), ..*finding }.into());
            }
        }
    }
    if let Some(side) = short {
        piles[side] =
            piles[side].filter(|_| piled == in_play).map(|pile| pile | (deal.cards() - met));
    }
    Ok(piles)
}
