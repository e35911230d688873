//! The draw of one session.
//!
//! A session drawn on its own can leave the later ones no way out: five players have a schedule
//! of five sessions without a repeated partner, but not after every three. So the draw plans all
//! the sessions that are left and hands out the first.

mod meetings;
mod plan;
mod rotation;
mod sit_outs;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Entrant, Format, Seating};
use meetings::Meetings;
use plan::Plan;
use sit_outs::SitOuts;

/// Exchanges weighed in one draw at most. Work is counted and not timed, so a seed gives the same
/// draw on every machine.
const MAX_EFFORT: usize = 3_000_000;
/// Sessions planned at most.
const MAX_HORIZON: usize = 24;

/// How the entrants find their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By lot. `sessions_left` includes this one.
    Lot { sessions_left: usize },
    /// In the order of [`Draw::present`], best first: first and fourth play second and third.
    /// Entrants move only to avoid a repeated partner or, with two to a table, a rematch.
    Standing,
    /// As by standing, and nobody moves to avoid anything.
    Ranking,
    /// At tables of two: one stays, and the other moves up a table.
    Rotation,
}

/// All that decides a draw: equal values give equal seatings.
#[derive(Clone, Copy, Debug)]
pub struct Draw<'a> {
    pub format: Format,
    /// Who takes part in this session, each once. Memory grows with the square of their number.
    pub present: &'a [Entrant],
    /// The sessions so far, oldest first, with those who have left since.
    pub earlier: &'a [Seating],
    /// Those who each keep a table of their own, and so should not share one.
    pub kept: &'a [Entrant],
    pub method: Method,
    pub seed: u64,
}

/// An entrant's position in [`Draw::present`].
type Index = usize;

impl Draw<'_> {
    /// Fills as many tables as the field allows.
    pub fn seat(&self) -> Seating {
        if self.method == Method::Rotation {
            return rotation::rotate(self.present, self.earlier.last(), self.kept);
        }
        let size = self.format.entrants_per_table();
        let mut seats = if self.present.len() < size { Vec::new() } else { self.search(size) };
        let tables = seats.chunks(size).map(|table| table.iter().map(|&i| self.present[i]));
        let tables = tables.map(Iterator::collect).collect();
        seats.sort_unstable();
        let unseated = (0..self.present.len()).filter(|i| seats.binary_search(i).is_err());
        let mut sitting_out: Vec<_> = unseated.map(|i| self.present[i]).collect();
        sitting_out.sort_unstable();
        Seating { tables, sitting_out }
    }

    /// The seats of this session, table after table.
    fn search(&self, size: usize) -> Vec<Index> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.earlier.len() as u64);
        let index: BTreeMap<_, _> = self.present.iter().copied().zip(0..).collect();
        let field = self.present.len();
        let met = Meetings::in_sessions(self.format, self.earlier, &index, field);
        let kept: Vec<_> = self.present.iter().map(|one| self.kept.contains(one)).collect();
        let sit_outs = SitOuts::in_sessions(self.earlier, &index, field);
        let horizon = match self.method {
            Method::Lot { sessions_left } => sessions_left.clamp(1, MAX_HORIZON),
            _ => 1,
        };

        // By lot, each attempt casts new lots among those whose turn it is to sit out.
        let steps = 12 * field * horizon;
        let attempts = (MAX_EFFORT / (steps * field)).clamp(1, 40);
        let steps = steps.min(MAX_EFFORT / field);
        let mut best = (i64::MAX, Vec::new());
        for _ in 0..attempts {
            let mut sit_outs = sit_outs.clone();
            let sessions = (0..horizon).map(|_| {
                let mut seats = sit_outs.next_to_play(field % size, self.method, &mut rng);
                match self.method {
                    Method::Lot { .. } => seats.shuffle(&mut rng),
                    _ if self.format == Format::DrawnPartners => {
                        seats.chunks_mut(4).for_each(|t| t.swap(2, 3))
                    }
                    _ => {}
                }
                seats
            });
            let mut sessions: Vec<_> = sessions.collect();
            if self.method == Method::Ranking {
                return sessions.swap_remove(0);
            }
            let plan = Plan::new(self.format, self.method, &met, &kept, sessions);
            let found = plan.improve(steps, &mut rng);
            if found.0 < best.0 {
                best = found;
            }
            if best.0 == 0 {
                break;
            }
        }
        best.1
    }
}
