//! What each side took: its pile, its points and its number of tricks.

use super::board::{Board, REST};
use super::{Clash, Facts};
use crate::cards::{CardSet, Ranking};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub card_points: Option<i32>,
    pub trick_points: Option<i32>,
    pub tricks: Option<usize>,
}

impl Totals {
    /// Without the last trick, once it is known whether the side took that.
    pub fn points(&self, facts: &Facts, board: &Board, side: usize) -> Option<i32> {
        let without_the_last = |points: i32| {
            let (last, own) = (board.leaders[facts.deal.tricks], facts.seats_of(side));
            match (last & own, last & !own) {
                (0, _) => Some(points),
                (_, 0) => Some(points - facts.deal.game.parts.last_trick),
                _ => None,
            }
        };
        self.card_points.or_else(|| without_the_last(self.trick_points?))
    }
}

impl Board {
    /// The cards that can lie in no other pile.
    pub(super) fn surely_in(&self, pile: usize) -> CardSet {
        let others = self.piles.iter().enumerate().filter(|(other, _)| *other != pile);
        self.piles[pile] - others.map(|(_, cards)| *cards).collect()
    }
}

pub(super) fn narrow(facts: &Facts, board: &mut Board) -> Result<(), Clash> {
    let Some(totals) = &facts.totals else { return Ok(()) };
    let (deal, seats) = (&facts.deal, facts.seats);
    let played = deal.tricks * seats;
    let mut reach = [CardSet::EMPTY; REST + 1];
    for (trick, winners) in board.cards[..played].chunks(seats).zip(&board.leaders[1..]) {
        let cards: CardSet = trick.iter().copied().collect();
        for side in (0..deal.sides()).filter(|side| winners & facts.seats_of(*side) != 0) {
            reach[side] |= cards;
        }
    }
    for cards in &mut board.cards[played..facts.places] {
        *cards &= board.piles[REST];
        reach[REST] |= *cards;
    }
    board.piles.iter_mut().zip(reach).for_each(|(pile, reach)| *pile &= reach);
    for pile in (0..deal.sides()).chain([REST]) {
        let sizes = match pile {
            REST => [facts.places - played; 2],
            side => tricks_won(facts, board, side, totals[side].tricks)?.map(|won| won * seats),
        };
        if let Some(points) = totals[pile].points(facts, board, pile) {
            make_up(&deal.ranking, board, pile, points, sizes).ok_or(Clash::Elsewhere)?;
        }
    }
    Ok(())
}

/// The least and the most.
fn tricks_won(
    facts: &Facts,
    board: &mut Board,
    side: usize,
    told: Option<usize>,
) -> Result<[usize; 2], Clash> {
    let (own, sure, open) = (facts.seats_of(side), board.surely_in(side), board.piles[side]);
    let winners = &mut board.leaders[1..=facts.deal.tricks];
    let won = winners.iter().filter(|seats| **seats & !own == 0).count();
    let may_win = winners.iter().filter(|seats| **seats & own != 0).count();
    let least = won.max(sure.len().div_ceil(facts.seats)).max(told.unwrap_or(0));
    let most = may_win.min(open.len() / facts.seats).min(told.unwrap_or(usize::MAX));
    if least > most {
        return Err(Clash::Elsewhere);
    }
    for seats in winners.iter_mut().filter(|seats| **seats & own != 0 && **seats & !own != 0) {
        if least == may_win {
            *seats &= own;
        } else if most == won {
            *seats &= !own;
        }
    }
    Ok([least, most])
}

/// Keeps the cards with which a pile of a size between these can be worth so many points.
fn make_up(
    ranking: &Ranking,
    board: &mut Board,
    pile: usize,
    points: i32,
    sizes: [usize; 2],
) -> Option<()> {
    let sure = board.surely_in(pile);
    let (open, wanted) = (board.piles[pile] - sure, points - ranking.worth(sure));
    let mut values = [0; crate::Card::COUNT];
    values.iter_mut().zip(open.iter()).for_each(|(value, card)| *value = ranking.points(card));
    let values = &mut values[..open.len()];
    values.sort_unstable();
    let cpileest: i32 = values.iter().take(sizes[0].saturating_sub(sure.len())).sum();
    let dearest: i32 = values.iter().rev().take(sizes[1].checked_sub(sure.len())?).sum();
    if !(cpileest..=dearest).contains(&wanted) {
        return None;
    }
    let total: i32 = values.iter().sum();
    for (at, &value) in values.iter().enumerate() {
        if value == 0 || at > 0 && values[at - 1] == value {
            continue;
        }
        // A bit for each sum of the others. What is left over is a sum too, so half of them do.
        let others = values[..at].iter().chain(&values[at + 1..]).filter(|value| **value > 0);
        let sums = others.fold(1_u128, |sums, value| sums | sums << value);
        let make = |sum: i32| {
            let smaller = sum.min(total - value - sum);
            smaller >= 0 && sums >> smaller & 1 == 1
        };
        let alike = || open.iter().filter(|card| ranking.points(*card) == value).collect();
        match (make(wanted - value), make(wanted)) {
            (true, true) => {}
            (true, false) => board.give_to_pile(pile, alike()),
            (false, true) => board.piles[pile] -= alike(),
            (false, false) => return None,
        }
    }
    Some(())
}
