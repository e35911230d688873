//! What the server should do, in the plainest terms and with none of its code.

use std::collections::HashMap;

use crate::support::{Value, json};

pub const TARGET: i32 = 2000;

/// A round is told by its declarer's card points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Record { number: Option<usize>, points: i32 },
    Correct { number: usize, points: i32 },
    Strike { number: usize },
}

/// Something that a player did on a phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub id: usize,
    pub table: usize,
    pub deed: Deed,
    /// The version on the phone's screen.
    pub seen: usize,
    pub keyed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Done { status: u16, version: usize },
    Refused { code: String },
}

fn refused(code: &str) -> Answer {
    Answer::Refused { code: code.into() }
}

#[derive(Clone)]
struct Row {
    /// The last one counts.
    points: Vec<i32>,
    struck: bool,
}

#[derive(Clone, Default)]
pub struct Sheet {
    base: usize,
    rows: Vec<Row>,
    /// It has refused a round because the match was over.
    pub was_full: bool,
    /// The intent behind each event after the first.
    pub written: Vec<usize>,
    kept: HashMap<usize, Answer>,
}

impl Sheet {
    pub fn version(&self) -> usize {
        self.base + 1 + self.written.len()
    }

    pub fn rounds(&self) -> usize {
        self.rows.len()
    }

    /// Every version moves with the base.
    pub fn stand_on(&mut self, base: usize) {
        for answer in self.kept.values_mut() {
            if let Answer::Done { version, .. } = answer {
                *version += base - self.base;
            }
        }
        self.base = base;
    }

    /// The totals, and the winner if there is one.
    fn standing(&self) -> ([i32; 2], Option<usize>) {
        let mut totals = [0, 0];
        for row in self.rows.iter().filter(|row| !row.struck) {
            let declarer = row.points.last().unwrap() + 10;
            let made = if declarer > 81 { declarer } else { 0 };
            totals = [totals[0] + made, totals[1] + 162 - made];
            if totals[0].max(totals[1]) >= TARGET && totals[0] != totals[1] {
                return (totals, Some(usize::from(totals[1] > totals[0])));
            }
        }
        (totals, None)
    }

    pub fn summary(&self) -> Value {
        let (totals, winner) = self.standing();
        let rows = self.rows.iter().map(|row| json!([row.points.last(), row.struck]));
        json!([self.version(), totals, winner, Value::from_iter(rows)])
    }

    /// `own` are the versions that earlier items of the same queue led to.
    fn take(&mut self, intent: &Intent, own: &[usize]) -> Answer {
        if let Some(answer) = self.kept.get(&intent.id) {
            return answer.clone();
        }
        let stale = (intent.seen + 1..=self.version()).any(|version| !own.contains(&version));
        let (next, finished) = (self.rows.len() + 1, self.standing().1.is_some());
        let (status, changed) = match intent.deed {
            Deed::Record { number: Some(number), points } if number < next => {
                if !self.rows[number - 1].points.contains(&points) {
                    return refused("round_conflict");
                }
                (200, false)
            }
            Deed::Record { .. } if finished => {
                self.was_full = true;
                return refused("match_finished");
            }
            Deed::Record { number, .. } if number > Some(next) => return refused("round_gap"),
            Deed::Record { points, .. } => {
                self.rows.push(Row { points: vec![points], struck: false });
                (201, true)
            }
            _ if stale => return refused("precondition_failed"),
            Deed::Correct { number, .. } | Deed::Strike { number } if number >= next => {
                return refused("not_found");
            }
            Deed::Correct { number, points } => {
                let row = &mut self.rows[number - 1];
                let changed = row.struck || row.points.last() != Some(&points);
                row.points.push(points);
                row.struck = false;
                (200, changed)
            }
            Deed::Strike { number } => {
                (200, !std::mem::replace(&mut self.rows[number - 1].struck, true))
            }
        };
        self.written.extend(changed.then_some(intent.id));
        let answer = Answer::Done { status, version: self.version() };
        self.kept.extend(intent.keyed.then(|| (intent.id, answer.clone())));
        answer
    }
}

impl Answer {
    /// The version that this intent itself led to.
    pub fn own_version(&self, intent: &Intent) -> Option<usize> {
        match (self, intent.deed) {
            (Self::Done { status: 200, .. }, Deed::Record { .. }) => None,
            (Self::Done { version, .. }, _) => Some(*version),
            (Self::Refused { .. }, _) => None,
        }
    }
}

/// The answers to a queue; a single request is a queue of one.
pub fn take(sheets: &mut [Sheet], queue: &[Intent]) -> Vec<Answer> {
    let mut own = vec![Vec::new(); sheets.len()];
    let mut failed = vec![false; sheets.len()];
    let answer = |intent: &Intent| {
        let table = intent.table;
        if failed[table] {
            return refused("held_back");
        }
        let answer = sheets[table].take(intent, &own[table]);
        own[table].extend(answer.own_version(intent));
        failed[table] = matches!(answer, Answer::Refused { .. });
        answer
    };
    queue.iter().map(answer).collect()
}
