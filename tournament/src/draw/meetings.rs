//! How often any two entrants have shared a table.

use std::collections::BTreeMap;

use super::Index;
use crate::{Entrant, Format, Seating};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Partners,
    Opponents,
}

/// Every two seats of a table, and what they are to each other.
pub(super) fn relations(format: Format) -> &'static [(usize, usize, Relation)] {
    use Relation::{Opponents, Partners};
    match format {
        Format::FixedPairs | Format::Singles => &[(0, 1, Opponents)],
        Format::DrawnPartners => &[
            (0, 2, Partners),
            (1, 3, Partners),
            (0, 1, Opponents),
            (1, 2, Opponents),
            (2, 3, Opponents),
            (3, 0, Opponents),
        ],
        Format::FourSingles => &[
            (0, 1, Opponents),
            (0, 2, Opponents),
            (0, 3, Opponents),
            (1, 2, Opponents),
            (1, 3, Opponents),
            (2, 3, Opponents),
        ],
    }
}

#[derive(Clone)]
pub(super) struct Meetings {
    field: usize,
    counts: Vec<[i16; 2]>,
}

impl Meetings {
    pub fn in_sessions(
        format: Format,
        sessions: &[Seating],
        index: &BTreeMap<Entrant, Index>,
        field: usize,
    ) -> Self {
        let mut met = Self { field, counts: vec![[0; 2]; field * field] };
        let tables = sessions.iter().flat_map(|session| &session.tables);
        for table in tables.filter(|table| table.len() == format.entrants_per_table()) {
            for &(a, b, relation) in relations(format) {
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
    pub fn add_session(&mut self, seats: &[Index], format: Format, times: i16) {
        for table in seats.chunks(format.entrants_per_table()) {
            for &(a, b, relation) in relations(format) {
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
