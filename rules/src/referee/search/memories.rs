//! Cards that are known to have fallen together, in a trick that may not be known.

use super::board::{Board, MOST_TRICKS, Places, ones};
use super::{Clash, Facts};
use crate::Card;
use crate::cards::CardSet;
use crate::game::BySeat;

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    /// Seat by seat, from the place at which it starts.
    cards: BySeat<Option<Card>>,
    /// Whether it starts with the lead.
    leads: bool,
    /// Also those whose seats are not known.
    pub all: CardSet,
}

impl Memory {
    pub fn of(known: &[Option<Card>], leads: bool) -> Self {
        let cards = std::array::from_fn(|place| known.get(place).copied().flatten());
        Self { cards, leads, all: known.iter().flatten().collect() }
    }

    pub fn after_the_lead(&self, place: usize) -> Option<Card> {
        self.cards[place].filter(|_| self.leads)
    }

    pub fn piled(trick: &[Card], mixed: bool) -> Self {
        let in_order = if mixed { 0 } else { trick.len() };
        let cards = std::array::from_fn(|place| trick[..in_order].get(place).copied());
        Self { cards, leads: true, all: trick.iter().collect() }
    }
}

pub(super) fn narrow(facts: &Facts, board: &mut Board) -> Result<(), Clash> {
    let seats = facts.seats;
    for &(earlier, later) in &facts.order {
        let first = board.starts[earlier].trailing_zeros() as usize / seats;
        board.starts[later] &= facts.of_tricks(first + 1..MOST_TRICKS);
    }
    for &(earlier, later) in facts.order.iter().rev() {
        let last = board.starts[later].checked_ilog2().unwrap_or(0) as usize / seats;
        board.starts[earlier] &= facts.of_tricks(0..last);
    }
    for (at, memory) in facts.memories.iter().enumerate() {
        place(facts, board, at, memory).ok_or(Clash::Memory(at))?;
    }
    Ok(())
}

fn place(facts: &Facts, board: &mut Board, at: usize, memory: &Memory) -> Option<()> {
    let seats = facts.seats;
    let loose = memory.all - memory.cards.iter().flatten().collect();
    let mut places = BySeat::<Places>::default();
    let (mut starts, mut tricks): (Places, Places) = (0, 0);
    for start in ones(board.starts[at]) {
        let (trick, seat) = (start / seats, start % seats);
        let place = |after: usize| trick * seats + (seat + after) % seats;
        let fits = |after: usize| match memory.cards[after] {
            Some(card) => board.cards[place(after)].has(card),
            None => loose.is_empty() || board.cards[place(after)].meets(loose),
        };
        if (!memory.leads || board.leaders[trick] >> seat & 1 == 1) && (0..seats).all(fits) {
            starts |= 1 << start;
            tricks |= facts.of_tricks(trick..trick + 1);
            (0..seats).for_each(|after| places[after] |= 1 << place(after));
        }
    }
    board.starts[at] = starts;
    let trick = starts.checked_ilog2()? as usize / seats;
    if memory.leads && tricks == facts.of_tricks(trick..trick + 1) {
        board.leaders[trick] &= (starts >> (trick * seats)) as u8;
    }
    for (card, places) in memory.cards.iter().zip(places) {
        card.iter().for_each(|card| board.confine(CardSet::of(*card), places));
    }
    if !loose.is_empty() {
        board.confine(loose, tricks);
    }
    Some(())
}
