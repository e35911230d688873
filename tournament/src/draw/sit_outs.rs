//! Whose turn it is to sit out.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Index, Method};
use crate::{Entrant, Seating};

/// The least of these sits out next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    sat_out: usize,
    /// Whoever came late has waited enough.
    missed: usize,
    just_sat_out: bool,
}

#[derive(Clone)]
pub(super) struct SitOuts(Vec<Turn>);

impl SitOuts {
    pub fn in_sessions(
        sessions: &[Seating],
        index: &BTreeMap<Entrant, Index>,
        field: usize,
    ) -> Self {
        let mut turns = vec![Turn { missed: sessions.len(), ..Turn::default() }; field];
        for session in sessions {
            for (entrant, &i) in session.entrants().filter_map(|e| Some((e, index.get(&e)?))) {
                let turn = &mut turns[i];
                turn.missed = turn.missed.saturating_sub(1);
                turn.just_sat_out = session.sitting_out.contains(&entrant);
                turn.sat_out += usize::from(turn.just_sat_out);
            }
        }
        Self(turns)
    }

    /// Lets `spare` entrants sit out one more session, and returns the others in order.
    /// Among those whose turn it is, the lot decides, or by standing the last rank.
    pub fn next_to_play(&mut self, spare: usize, method: Method, rng: &mut impl Rng) -> Vec<Index> {
        let mut queue: Vec<Index> = (0..self.0.len()).collect();
        match method {
            Method::Lot { .. } => queue.shuffle(rng),
            _ => queue.reverse(),
        }
        queue.sort_by_key(|&i| self.0[i]);
        for (place, &i) in queue.iter().enumerate() {
            self.0[i].just_sat_out = place < spare;
            self.0[i].sat_out += usize::from(place < spare);
        }
        let mut playing = queue.split_off(spare);
        playing.sort_unstable();
        playing
    }
}
