//! A row for each deal: which match a deal belongs to, and which rows are only sums.

use rules::ledger::limits;
use rules::text;

use super::{Draft, Drafts};
use crate::files::import::names::key;
use crate::files::import::reading::Field;
use crate::files::import::remarks::{Remarks, Topic, dashed, quoted};
use crate::files::import::sheet::Cells;

pub struct Deal {
    number: Option<String>,
    /// By the sides of its match.
    points: Vec<i32>,
    /// Who is named first in its row.
    teller: String,
}

impl Draft {
    fn deal(&self, row: &Self, number: Option<String>) -> Deal {
        let points = self.sides_in(row).into_iter().map(|side| row.standing.totals[side]).collect();
        Deal { number, points, teller: key(&row.names[0]) }
    }
}

impl Drafts {
    /// A match goes on until a deal's number comes again.
    pub(super) fn add_deal(&mut self, cells: &mut Cells, row: Draft) {
        let (key, number) = (Self::key(cells, &row, &[Field::Table]), cells.get(Field::Round));
        let number = Some(quoted(number)).filter(|_| !number.is_empty());
        let runs_on = cells.page.columns.has(Field::Running(1));
        let Some(index) = self.open.get(&key).and_then(|open| open.last().copied()) else {
            return self.begin(key, row, number);
        };
        let open = &self.all[index];
        let (deal, totals) = (open.deal(&row, number), &open.standing.totals);
        if let Some(same) =
            open.deals.iter().find(|it| it.number.is_some() && it.number == deal.number)
        {
            let is_mirrored = same.points == deal.points && same.teller != deal.teller;
            return if !is_mirrored {
                self.begin(key, row, deal.number)
            };
        }
        if deal.number.is_none() && runs_on && sum(totals) > sum(&deal.points) {
            return self.begin(key, row, None);
        }
        if deal.number.is_none() && !runs_on {
            let is_of_several = open.deals.len() > 1;
            let is_own_sum = match deal.points == *totals {
                true => is_of_several || cells.page.columns.has(Field::Round),
                false => is_of_several && is_slip(&deal.points, totals),
            };
            if is_own_sum || self.carried().is_some_and(|carried| carried == deal.points) {
                return self.check_sum(cells);
            }
        }
        if open.deals.len() >= limits::ROUNDS {
            let text = text!("ledger-limit-rounds", limit = limits::ROUNDS);
            return cells.wrong(None, text).unwrap_or(());
        }
        if deal.number.is_none() && open.deals.iter().all(|it| it.number.is_some()) {
            let remark = cells.place(Some(Field::Round)).says(text!("import-deal-unnumbered"));
            cells.notes.add(remark.asking(Topic::Totals));
        }
        let open = &mut self.all[index];
        open.standing.totals =
            if runs_on { deal.points.clone() } else { added(&open.standing.totals, &deal.points) };
        open.deals.push(deal);
        self.latest = Some(index);
    }

    fn begin(&mut self, key: super::Key, mut row: Draft, number: Option<String>) {
        row.deals.push(row.deal(&row, number));
        self.latest = Some(self.all.len());
        self.open.insert(key, vec![self.all.len()]);
        self.all.push(row);
    }

    /// The totals, if the deals since the last sum carry on the match that it seemed to end.
    fn carried(&self) -> Option<Vec<i32>> {
        let [.., before, since] = &self.all[..] else { return None };
        let follows = self.summed == Some(self.all.len() - 2)
            && (&before.names, before.played_at) == (&since.names, since.played_at);
        follows.then(|| added(&before.standing.totals, &since.standing.totals))
    }

    /// A pad's own sum must be ours. Where deals have no numbers, it ends the match, unless the
    /// next sum carries it forward.
    pub fn check_sum(&mut self, cells: &mut Cells) {
        let (problems, notes) = (&mut Remarks::default(), &mut Remarks::default());
        let written = Cells { problems, notes, ..*cells }.points();
        if let Some((written, latest)) = written.zip(self.latest) {
            let is_written = |totals: &[i32]| totals.iter().all(|total| written.contains(total));
            let own = &self.all[latest].standing.totals;
            if let Some(totals) = self.carried().filter(|totals| is_written(totals)) {
                self.carry(totals);
            } else if !is_written(own) {
                let text =
                    text!("import-sum-differs", written = dashed(&written), sum = dashed(own));
                cells.notes.add(cells.place(None).says(text).asking(Topic::Totals));
            }
        }
        if !cells.page.columns.has(Field::Round) {
            let summed = self.latest.or(self.summed);
            self.close_all();
            self.summed = summed;
        }
    }

    fn carry(&mut self, totals: Vec<i32>) {
        if let Some((since, index)) = self.all.pop().zip(self.summed) {
            self.all[index].standing.totals = totals;
            self.all[index].deals.extend(since.deals);
            self.latest = Some(index);
        }
    }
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
