//! The sessions still to come, improved by local search: take a seat at a table with a repeat,
//! and make the best exchange that it has.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::meetings::{Meetings, Relation, relations};
use super::{Index, Method};
use crate::Format;

/// What a repeat costs for each earlier meeting: anywhere in the plan, and on top of that in the
/// session being drawn, which is the only one that is sure to be played as planned.
#[derive(Clone, Copy)]
struct Price {
    planned: i64,
    now: i64,
}

/// A repeated partner or, with two to a table, a rematch.
const GRAVE: Price = Price { planned: 1 << 24, now: 1 << 34 };
const SLIGHT: Price = Price { planned: 4, now: 1 };
const FREE: Price = Price { planned: 0, now: 0 };
/// Two at one table who each keep their own: worse than any repeat.
const TWO_KEPT: i64 = 1 << 40;
/// One step in so many may make the plan worse, to get it out of a dead end.
const UPHILL_ODDS: u32 = 12;

/// Two seats change places, or the two sides that hold them.
#[derive(Clone, Copy)]
struct Exchange {
    seats: (usize, usize),
    with_partners: bool,
}

impl Exchange {
    /// Making it twice undoes it.
    fn make(self, seats: &mut [Index]) {
        let (a, b) = self.seats;
        seats.swap(a, b);
        if self.with_partners {
            seats.swap(a ^ 2, b ^ 2);
        }
    }
}

pub(super) struct Plan<'a> {
    format: Format,
    table_size: usize,
    opponents: Price,
    earlier: &'a Meetings,
    /// By index, whether the entrant keeps a table.
    kept: &'a [bool],
    /// The earlier sessions and the planned ones, less the one being weighed.
    met: Meetings,
    sessions: Vec<Vec<Index>>,
    /// When seating by standing, the seats that the standing alone would give.
    deserved: Option<Vec<Index>>,
}

impl<'a> Plan<'a> {
    pub fn new(
        format: Format,
        method: Method,
        earlier: &'a Meetings,
        kept: &'a [bool],
        sessions: Vec<Vec<Index>>,
    ) -> Self {
        let table_size = format.entrants_per_table();
        let opponents = match (table_size, method) {
            (2, _) => GRAVE,
            (_, Method::Lot { .. }) => SLIGHT,
            _ => FREE,
        };
        let deserved = (method == Method::Standing).then(|| sessions[0].clone());
        let met = earlier.clone();
        Self { format, table_size, opponents, earlier, kept, met, sessions, deserved }
    }

    /// The lowest cost reached within `steps`, and the first session of that plan.
    pub fn improve(mut self, steps: usize, rng: &mut impl Rng) -> (i64, Vec<Index>) {
        let tables = self.sessions[0].len() / self.table_size;
        let mut cost = 0;
        for session in 0..self.sessions.len() {
            let seats = &self.sessions[session];
            cost += (0..tables).map(|table| self.cost(session, seats, table)).sum::<i64>();
            self.met.add_session(seats, self.format, 1);
        }
        let mut best = (cost, self.sessions[0].clone());
        for _ in 0..steps {
            if cost == 0 {
                break;
            }
            let session = rng.random_range(0..self.sessions.len());
            let mut seats = std::mem::take(&mut self.sessions[session]);
            self.met.add_session(&seats, self.format, -1);
            cost += self.step(session, &mut seats, rng);
            self.met.add_session(&seats, self.format, 1);
            self.sessions[session] = seats;
            if cost < best.0 {
                best = (cost, self.sessions[0].clone());
            }
        }
        best
    }

    /// Makes at most one exchange in a session, and returns the change in cost.
    fn step(&self, session: usize, seats: &mut [Index], rng: &mut impl Rng) -> i64 {
        let size = self.table_size;
        let costs: Vec<_> = (0..seats.len() / size).map(|t| self.cost(session, seats, t)).collect();
        let costly: Vec<_> = (0..costs.len()).filter(|&table| costs[table] > 0).collect();
        let Some(&table) = costly.choose(rng) else { return 0 };
        let seat = table * size + rng.random_range(0..size);
        let with_partners = self.format == Format::DrawnPartners && rng.random_ratio(1, 4);

        // Starting anywhere lets the lot decide between equally good exchanges.
        let start = rng.random_range(0..seats.len());
        let mut best: Option<(i64, Exchange)> = None;
        for other in (start..seats.len()).chain(0..start) {
            let other_table = other / size;
            let changes_nothing =
                self.format != Format::DrawnPartners || with_partners || other % 2 == seat % 2;
            if other_table == table && changes_nothing {
                continue;
            }
            let exchange = Exchange { seats: (seat, other), with_partners };
            exchange.make(seats);
            let mut change = self.cost(session, seats, table) - costs[table];
            if other_table != table {
                change += self.cost(session, seats, other_table) - costs[other_table];
            }
            exchange.make(seats);
            if best.is_none_or(|(least, _)| change < least) {
                best = Some((change, exchange));
            }
        }
        match best {
            Some((change, exchange)) if change <= 0 || rng.random_ratio(1, UPHILL_ODDS) => {
                exchange.make(seats);
                change
            }
            _ => 0,
        }
    }

    fn cost(&self, session: usize, seats: &[Index], table: usize) -> i64 {
        let places = table * self.table_size..(table + 1) * self.table_size;
        let seated = &seats[places.clone()];
        let mut cost = 0;
        for &(a, b, relation) in relations(self.format) {
            let price = if relation == Relation::Partners { GRAVE } else { self.opponents };
            cost += price.planned * self.met.count(seated[a], seated[b], relation);
            if self.kept[seated[a]] && self.kept[seated[b]] {
                cost += TWO_KEPT;
            }
            if session == 0 {
                cost += price.now * self.earlier.count(seated[a], seated[b], relation);
            }
        }
        if let Some(deserved) = &self.deserved {
            let moved = seated.iter().zip(&deserved[places]).map(|(a, b)| a.abs_diff(*b) as i64);
            cost += moved.map(|places| places * places).sum::<i64>();
        }
        cost
    }
}
