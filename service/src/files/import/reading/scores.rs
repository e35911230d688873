//! Which of several columns of numbers is a side's score.

use rules::text;
use sheets::Row;

use super::field::MOST_SIDES;
use super::sample::{Content, Sample, number};
use super::{Columns, Field, Proposal};

pub fn sort_out(proposal: &mut Proposal, sample: &Sample) {
    let Proposal { columns, doubts, .. } = proposal;
    let change_all = |columns: &mut Columns, from: fn(u8) -> Field, to: fn(u8) -> Field| {
        (1..=MOST_SIDES).for_each(|side| columns.change(from(side), to(side)));
    };
    if [Field::Id, Field::Round, Field::Total(1)].into_iter().all(|field| columns.has(field)) {
        return change_all(columns, Field::Total, Field::Running);
    }
    let kinds: [fn(u8) -> Field; 2] = [Field::Points, Field::Total];
    for (kind, other) in kinds.into_iter().zip(kinds.into_iter().rev()) {
        let Some(column) = columns.get(kind(1)).filter(|_| !columns.has(kind(2))) else { continue };
        if columns.has(other(2)) {
            columns.change(kind(1), Field::Ignore);
        } else if sample.holds(column, |content| !content.is_number()) && columns.named_sides() > 1
        {
            columns.change(kind(1), Field::Score);
        }
    }
    let Some(points) = columns.get(Field::Points(1)) else { return };
    let extra = columns.get(Field::Extra(1));
    let Some(total) = columns.get(Field::Total(1)) else {
        doubts.extend(extra.map(|column| (Some(column), text!("import-ask-extra"))));
        doubts
            .extend(hidden_total(columns, sample).map(|at| (Some(at), text!("import-ask-total"))));
        return;
    };
    // For each side and row: its points with their extras, and its total.
    let series = |side| {
        let pair = |row: &&Row| {
            Some((with_extras(columns, row, side)?, value(columns, row, Field::Total(side))?))
        };
        sample.rows.iter().filter_map(pair).collect::<Vec<_>>()
    };
    let sides: Vec<_> = (1..=MOST_SIDES).map(series).collect();
    let pairs = || sides.iter().flatten();
    let runs_on = |series: &Vec<(i64, i64)>| {
        series.windows(2).all(|two| [two[1].0, two[0].1 + two[1].0].contains(&two[1].1))
    };
    // A slip in one row is that row's note.
    if 2 * pairs().filter(|(parts, total)| parts != total).count() < pairs().count()
        && !(sides.iter().all(runs_on) && pairs().any(|(parts, total)| parts != total))
    {
        return;
    }
    if sides.iter().all(runs_on) && sides[0].first().is_none_or(|(parts, total)| parts == total) {
        return change_all(columns, Field::Total, |_| Field::Ignore);
    }
    let is_larger = pairs().all(|(parts, total)| parts <= total);
    let points_alone = |row: &&Row| number(row.get(points)) == number(row.get(total));
    if !is_larger && !sample.rows.iter().all(points_alone) {
        change_all(columns, Field::Total, |_| Field::Ignore);
    }
    doubts.push((Some(total), text!("import-ask-total")));
}

pub fn value(columns: &Columns, row: &Row, field: Field) -> Option<i64> {
    number(row.get(columns.get(field)?))
}

fn with_extras(columns: &Columns, row: &Row, side: u8) -> Option<i64> {
    let extras =
        columns.all(Field::Extra(side)).iter().filter_map(|column| number(row.get(*column)));
    Some(value(columns, row, Field::Points(side))? + extras.sum::<i64>())
}

/// A column of unknown heading that is never below one side's points, where the other side has
/// such a column too: the totals, by a name that we do not know.
fn hidden_total(columns: &Columns, sample: &Sample) -> Option<u32> {
    let unknown = sample
        .contents
        .iter()
        .filter(|(at, it)| **it == Content::Points && columns.at(**at).is_none());
    let unknown: Vec<_> = unknown.map(|(column, _)| *column).collect();
    let covers = |column: u32, side| {
        let pair = |row: &&Row| {
            Some((value(columns, row, Field::Points(side))?, number(row.get(column))?))
        };
        sample.rows.iter().filter_map(pair).all(|(points, total)| points <= total)
    };
    let first = unknown.iter().copied().find(|column| covers(*column, 1))?;
    unknown.iter().any(|column| *column != first && covers(*column, 2)).then_some(first)
}
