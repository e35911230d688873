//! Who sits where in one session.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// An entrant's start number. In [`Format::FixedPairs`] an entrant is a pair.
pub type Entrant = u32;

/// Who enters: players whose partners are drawn, fixed pairs, or singles, two or four to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    DrawnPartners,
    FixedPairs,
    Singles,
    FourSingles,
}

impl Format {
    pub fn entrants_per_table(self) -> usize {
        if matches!(self, Self::DrawnPartners | Self::FourSingles) { 4 } else { 2 }
    }

    /// How many scores a table keeps. An entrant's side is their position mod this.
    pub fn sides(self) -> usize {
        if self == Self::FourSingles { 4 } else { 2 }
    }

    pub fn players_per_entrant(self) -> usize {
        if self == Self::FixedPairs { 2 } else { 1 }
    }
}

/// One session's tables. A table lists its entrants in playing order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub tables: Vec<Vec<Entrant>>,
    pub sitting_out: Vec<Entrant>,
}

/// Why a seating made by hand cannot be played. Tables and seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misseated {
    WrongSize { table: usize },
    NotPresent { table: usize, seat: usize, entrant: Entrant },
    Twice { table: usize, seat: usize, entrant: Entrant },
}

impl Seating {
    /// Seats the tables as given; whoever else is present sits out.
    pub fn by_hand(
        format: Format,
        present: &[Entrant],
        tables: Vec<Vec<Entrant>>,
    ) -> Result<Self, Misseated> {
        let mut waiting: BTreeSet<_> = present.iter().copied().collect();
        for (table, entrants) in tables.iter().enumerate() {
            if entrants.len() != format.entrants_per_table() {
                return Err(Misseated::WrongSize { table });
            }
            if let Some(seat) = entrants.iter().position(|entrant| !waiting.remove(entrant)) {
                let entrant = entrants[seat];
                return Err(if present.contains(&entrant) {
                    Misseated::Twice { table, seat, entrant }
                } else {
                    Misseated::NotPresent { table, seat, entrant }
                });
            }
        }
        Ok(Self { tables, sitting_out: waiting.into_iter().collect() })
    }

    /// Renumbers the tables so that each of the `kept` is at their own, which counts from 1. Where
    /// two of them meet, or want the same table, the earlier has their way.
    pub fn keep_tables(&mut self, kept: &[(Entrant, usize)]) {
        let mut settled = BTreeSet::new();
        for &(entrant, number) in kept {
            let Some(at) = self.tables.iter().position(|table| table.contains(&entrant)) else {
                continue;
            };
            let own = number.clamp(1, self.tables.len()) - 1;
            if !settled.contains(&at) && settled.insert(own) {
                self.tables.swap(at, own);
            }
        }
    }

    /// Everyone in the session, at a table or not.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        self.tables.iter().flatten().chain(&self.sitting_out).copied()
    }
}

/// Several pools' tables, one pool after the other.
impl FromIterator<Self> for Seating {
    fn from_iter<Pools: IntoIterator<Item = Self>>(pools: Pools) -> Self {
        pools.into_iter().fold(Self::default(), |mut all, mut pool| {
            all.tables.append(&mut pool.tables);
            all.sitting_out.append(&mut pool.sitting_out);
            all
        })
    }
}
