//! A row for each deal: which match a deal belongs to, and which rows are only sums.

use std::collections::HashMap;

use rules::ledger::limits;
use rules::text;

use super::matches::{Match, Matches, Meeting};
use crate::Field;
use crate::names::key;
use crate::remarks::{Topic, dashed, quoted};
use crate::rows::{Cells, Line};

/// The sum of so few deals is no larger than one deal with a multiplier.
const FEW: usize = 3;

struct Deal {
    number: Option<String>,
    /// By the sides of its match.
    points: Vec<i32>,
    /// Who is named first in its row.
    teller: String,
}

/// Matches go by their index in [`Matches::all`].
#[derive(Default)]
pub struct Deals {
    /// Those that may go on, with their deals so far.
    open: HashMap<Meeting, (usize, Vec<Deal>)>,
    /// The one that got the last deal.
    latest: Option<usize>,
    /// The one that a sum has ended, unless a later sum shows that it went on.
    summed: Option<usize>,
    /// Those that a row ended because it looked like the sum of a few deals, with that row.
    cut_short: Vec<(usize, u32)>,
}

impl Deals {
    /// A match goes on until a deal's number comes again. Gives what the row is.
    pub fn add(&mut self, cells: Cells, row: Match, matches: &mut Matches) -> Option<Line> {
        let (columns, carried) = (&cells.tab.columns, self.carried(&matches.all));
        let number = Some(quoted(cells.get(Field::Round))).filter(|number| !number.is_empty());
        let (meeting, teller) = (row.meeting(quoted(cells.get(Field::Table))), key(&row.names[0]));
        if let Some((index, deals)) = self.open.get_mut(&meeting) {
            let (open, runs_on) = (&mut matches.all[*index], columns.has(Field::Running(1)));
            let points: Vec<_> =
                open.sides_in(&row).iter().map(|at| row.standing.totals[*at]).collect();
            let totals = &open.standing.totals;
            let is_next_match =
                match deals.iter().find(|it| number.is_some() && it.number == number) {
                    Some(same) if same.points == points && same.teller != teller => {
                        open.rows.extend(row.rows);
                        return Some(Line::Result);
                    }
                    Some(_) => true,
                    None => number.is_none() && runs_on && sum(totals) > sum(&points),
                };
            let is_unsaid = number.is_none() && !cells.tab.reading.keep.contains(&cells.row.number);
            let is_numbered = deals.iter().all(|it| it.number.is_some());
            let has_several = deals.iter().filter(|it| sum(&it.points) != 0).count() > 1;
            let is_equal = points == *totals && (has_several || is_numbered)
                || carried.as_ref() == Some(&points);
            if is_unsaid && !runs_on && (is_equal || has_several && is_slip(&points, totals)) {
                // Two deals that one side swept add up to what one doubled deal gives.
                let is_named =
                    columns.holding(Field::is_name).iter().any(|at| !cells.row.get(*at).is_empty());
                if is_named || points.contains(&0) {
                    return Some(Line::Doubt(text!("import-ask-sum")));
                } else if deals.len() <= FEW && !columns.has(Field::Round) {
                    self.cut_short.push((*index, cells.row.number));
                }
                return Some(Line::Sum);
            } else if !is_next_match && deals.len() >= limits::ROUNDS {
                return cells.wrong(None, text!("ledger-limit-rounds", limit = limits::ROUNDS));
            } else if !is_next_match {
                if is_unsaid && is_numbered {
                    let remark = cells
                        .place(cells.column(Field::Round))
                        .says(text!("import-deal-unnumbered"));
                    cells.session.note(remark.asking(Topic::Row));
                }
                open.standing.totals =
                    if runs_on { points.clone() } else { added(totals, &points) };
                open.rows.extend(row.rows);
                deals.push(Deal { number, points, teller });
                self.latest = Some(*index);
                return Some(Line::Result);
            }
        }
        let first = Deal { number, points: row.standing.totals.clone(), teller };
        self.latest = Some(matches.all.len());
        self.open.insert(meeting, (matches.all.len(), vec![first]));
        matches.all.push(row);
        Some(Line::Result)
    }

    /// The totals, if the deals since the last sum carry on the match that it seemed to end.
    fn carried(&self, all: &[Match]) -> Option<Vec<i32>> {
        let [.., before, since] = all else { return None };
        let follows = self.summed == Some(all.len() - 2) && is_same_table(before, since);
        follows.then(|| added(&before.standing.totals, &since.standing.totals))
    }

    /// Ends every match. Gives the rows that were taken for sums and may be deals, because the
    /// same players went on below them.
    pub fn finish(&mut self, all: &[Match]) -> Vec<u32> {
        let went_on = |at: usize| all.get(at + 1).is_some_and(|it| is_same_table(&all[at], it));
        let rows = std::mem::take(self).cut_short.into_iter();
        rows.filter(|(at, _)| went_on(*at)).map(|(_, row)| row).collect()
    }

    /// A pad's own sum must be ours. Where deals have no numbers, it ends the match, unless the
    /// next sum carries it forward.
    pub fn check_sum(&mut self, cells: Cells, Matches { all, .. }: &mut Matches) {
        let written = cells.tab.columns.scores(cells.row);
        if let Some(latest) = self.latest.filter(|_| !written.is_empty()) {
            let is_written = |totals: &[i32]| {
                totals.iter().all(|it| *it == 0 || written.contains(&i64::from(*it)))
            };
            if let Some(totals) = self.carried(all).filter(|totals| is_written(totals))
                && let (Some(since), Some(before)) = (all.pop(), all.last_mut())
            {
                before.standing.totals = totals;
                before.rows.extend(since.rows);
                (self.open, self.latest) = (HashMap::new(), self.summed);
                while self.cut_short.pop_if(|(at, _)| Some(*at) >= self.summed).is_some() {}
            } else if !is_written(&all[latest].standing.totals) {
                let (written, sum) = (dashed(&written), dashed(&all[latest].standing.totals));
                let text = text!("import-sum-differs", written = written, sum = sum);
                cells.session.note(cells.place(None).says(text).asking(Topic::Totals));
            }
        }
        if !cells.tab.columns.has(Field::Round) {
            (self.open, self.summed) = (HashMap::new(), self.latest.take().or(self.summed));
        }
    }
}

fn is_same_table(one: &Match, other: &Match) -> bool {
    (&one.names, one.moment.date) == (&other.names, other.moment.date)
}

fn sum(points: &[i32]) -> i64 {
    points.iter().copied().map(i64::from).sum()
}

fn added(one: &[i32], other: &[i32]) -> Vec<i32> {
    one.iter().zip(other).map(|(one, other)| one.saturating_add(*other)).collect()
}

/// A sum that its writer got a little wrong, or wrong by a carried hundred. A doubled deal can lie
/// as near to the two before it, but holds as many points as they do.
fn is_slip(written: &[i32], totals: &[i32]) -> bool {
    let off: Vec<_> = written.iter().zip(totals).map(|(one, other)| one.abs_diff(*other)).collect();
    let in_all: i64 = off.iter().copied().map(i64::from).sum();
    let is_a_hundred = in_all == 100 && off.contains(&100) && !totals.contains(&0);
    sum(written) != sum(totals) && (10 * in_all <= sum(totals) || is_a_hundred)
}
