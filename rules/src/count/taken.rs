//! What the known tricks give each side.

use crate::cards::CardSet;
use crate::deal::{Deal, Replay};
use crate::game::BySide;

#[derive(Debug, Default)]
pub(super) struct Taken {
    pub cards: BySide<CardSet>,
    pub tricks: BySide<u8>,
    pub last: Option<usize>,
    /// Whether this is the whole deal.
    pub all: bool,
    /// Whether this is all that was played before the list of tricks stops.
    pub all_listed: bool,
}

impl Taken {
    pub fn of(deal: &Deal, replay: &Replay) -> Self {
        let settled = replay
            .tricks
            .iter()
            .take_while(|trick| trick.winner.is_some() && trick.whole.is_some())
            .count();
        let side = |trick: &crate::deal::Replayed| trick.winner.map(|seat| deal.side_of(seat));
        let last = replay.tricks.last().and_then(side);
        let all_listed = match deal.round.tricks().get(settled..).unwrap_or_default() {
            [] => true,
            [Some(begun)] => begun.cards.len() < deal.seats(),
            _ => false,
        };
        let mut taken = Self { last, all: settled == deal.tricks, all_listed, ..Self::default() };
        for trick in &replay.tricks {
            if let Some(side) = side(trick) {
                taken.cards[side] |= trick.whole.unwrap_or(trick.known());
                taken.tricks[side] += 1;
            }
        }
        let discarder = (0..deal.sides()).find(|side| deal.discards(*side) > 0);
        if let Some(side) = discarder.filter(|_| taken.all) {
            taken.cards[side] |= deal.cards() - taken.cards.into_iter().collect();
        }
        taken
    }
}
