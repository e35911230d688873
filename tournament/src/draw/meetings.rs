//! How often any two entrants have shared a table.

use std::collections::BTreeMap;

use super::Index;
use crate::{Entrant, Seating};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Partners,
    Opponents,
}

/// Every two seats of a table, and what they are to each other.
pub(super) fn relations(table_size: usize) -> &'static [(usize, usize, Relation)] {
    use Relation::{Opponents, Partners};
    match table_size {
        2 => &[(0, 1, Opponents)],
        4 => &[
            (0, 2, Partners),
            (1, 3, Partners),
            (0, 1, Opponents),
            (1, 2, Opponents),
            (2, 3, Opponents),
            (3, 0, Opponents),
        ],
        _ => &[],
    }
}

#[derive(Clone)]
pub(super) struct Meetings {
    field: usize,
    counts: Vec<[i16; 2]>,
}

impl Meetings {
    pub fn in_sessions(
        sessions: &[Seating],
        index: &BTreeMap<Entrant, Index>,
        field: usize,
    ) -> Self {
        let mut met = Self { field, counts: vec![[0; 2]; field * field] };
        for table in sessions.iter().flat_map(|session| &session.tables) {
            for &(a, b, relation) in relations(table.len()) {
                if let (Some(&a), Some(&b)) = (index.get(&table[a]), index.get(&table[b])) {
                    met.add(a, b, relation, 1);
                }
            }
        }
        met
    }

    pub fn count(&self, a: Index, b: Index, relation: Relation) -> i64 {
        self.counts[a * self.field + b][relation as usize].into()
    }

    /// Counts a session's seats in (`times` 1) or out again (-1).
    pub fn add_session(&mut self, seats: &[Index], table_size: usize, times: i16) {
        for table in seats.chunks(table_size) {
            for &(a, b, relation) in relations(table_size) {
                self.add(table[a], table[b], relation, times);
            }
        }
    }

    fn add(&mut self, a: Index, b: Index, relation: Relation, times: i16) {
        for cell in [a * self.field + b, b * self.field + a] {
            let count = &mut self.counts[cell][relation as usize];
            *count = count.saturating_add(times);
        }
    }
}
