//! Refuses memories that say nothing, or that contradict themselves. Those are slips of the pen,
//! and must not count as proof that somebody broke a rule.

use super::shape::{at_most, present, refuse};
use crate::cards::CardSet;
use crate::{Card, Game, Recalled, Refusal, Round, Seat, text};

pub(crate) const MOST_RECALLED: usize = 36;
const MOST_IRREGULARITIES: usize = 8;

type Checked = Result<(), Refusal>;

pub(super) fn check(game: &Game, round: &Round) -> Checked {
    at_most(round.recalled().len(), MOST_RECALLED, || "/recalled".into())?;
    at_most(round.irregularities().len(), MOST_IRREGULARITIES, || "/irregularities".into())?;
    for (at, item) in round.recalled().iter().enumerate() {
        recalled(game, round, at, item)?;
    }
    for (at, mishap) in round.irregularities().iter().enumerate() {
        seat(game, mishap.seat, format!("/irregularities/{at}/seat"))?;
        card(game, mishap.card, format!("/irregularities/{at}/card"))?;
    }
    if round.dealer_unknown == Some(true) && round.dealer.is_none() && !round.bids().is_empty() {
        return refuse("/dealer_unknown".into(), text!("memory-bids-show-dealer"));
    }
    piles(game, round)
}

fn recalled(game: &Game, round: &Round, at: usize, item: &Recalled) -> Checked {
    let pointer = |field: &str| format!("/recalled/{at}{field}");
    let of_a_trick = item.cards.is_some() || item.leader.is_some();
    let of_a_card = item.card.is_some() || item.seat.is_some();
    if of_a_trick == of_a_card || item.places().iter().all(Option::is_none) {
        return refuse(pointer(""), text!("memory-trick-or-card"));
    }
    at_most(item.places().len(), game.seats.into(), || pointer("/cards"))?;
    seat(game, item.first_seat(), pointer(if of_a_trick { "/leader" } else { "/seat" }))?;
    let mut met = CardSet::EMPTY;
    for (place, known) in item.places().iter().enumerate() {
        let field = if of_a_trick { format!("/cards/{place}") } else { "/card".into() };
        card(game, *known, pointer(&field))?;
        if let Some(twice) = known.filter(|known| !met.insert(*known)) {
            let name = game.parts.deck.card_name(twice);
            return refuse(pointer(&field), text!("finding-duplicate", card = name));
        }
    }
    let most = game.tricks();
    if item
        .between
        .is_some_and(|[first, last]| first == 0 || first > last || usize::from(last) > most)
    {
        return refuse(pointer("/between"), text!("memory-between", most = most));
    }
    for (field, other) in [("/after", item.after), ("/before", item.before)] {
        if other.map(usize::from).is_some_and(|other| other >= round.recalled().len()) {
            return refuse(pointer(field), text!("memory-no-such-item"));
        }
    }
    Ok(())
}

/// Every item needs a trick within its range, after those that it follows.
pub(super) fn check_the_order(round: &Round, tricks: usize) -> Checked {
    let range = |item: &Recalled| item.between.map_or([1, tricks], |both| both.map(usize::from));
    let mut ranges: Vec<_> = round.recalled().iter().map(range).collect();
    for _ in 0..tricks {
        for (earlier, later) in round.recalled_order() {
            ranges[later][0] = ranges[later][0].max(ranges[earlier][0] + 1);
        }
    }
    match ranges.iter().position(|[first, last]| *first > tricks.min(*last)) {
        Some(at) => refuse(format!("/recalled/{at}"), text!("memory-no-trick-left")),
        None => Ok(()),
    }
}

/// Discards may lie at either end of a pile, and the wrong guess would cut every trick apart.
fn piles(game: &Game, round: &Round) -> Checked {
    let seats = usize::from(game.seats);
    for (field, sides) in [
        ("/pile_ends_checked", &round.pile_ends_checked),
        ("/pile_sides_checked", &round.pile_sides_checked),
    ] {
        let Some(sides) = sides else { continue };
        at_most(sides.len(), seats, || field.into())?;
        sides.iter().try_for_each(|side| seat(game, Some(*side), field.into()))?;
    }
    for (at, marked) in round.out_of_order().iter().enumerate() {
        at_most(at + 1, Card::COUNT, || "/out_of_order".into())?;
        card(game, Some(*marked), format!("/out_of_order/{at}"))?;
    }
    let discards = game.parts.discards;
    let has_discards = |pile: &[Card]| discards > 0 && pile.len() % seats == discards;
    match present(&round.piles).find(|(_, pile)| round.has_ordered_piles() && has_discards(pile)) {
        Some((side, _)) => refuse(format!("/piles/{side}"), text!("memory-without-discards")),
        None => Ok(()),
    }
}

fn seat(game: &Game, seat: Option<Seat>, pointer: String) -> Checked {
    match seat.filter(|seat| *seat >= game.seats) {
        Some(seat) => refuse(pointer, text!("ledger-no-seat", seat = seat, last = game.seats - 1)),
        None => Ok(()),
    }
}

fn card(game: &Game, card: Option<Card>, pointer: String) -> Checked {
    match card.filter(|card| !game.parts.deck.cards().has(*card)) {
        Some(card) => refuse(pointer, text!("round-not-in-deck", card = card.as_str())),
        None => Ok(()),
    }
}
