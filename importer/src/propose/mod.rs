//! A reading for a sheet. What the headings leave open is guessed from the cells, and then asked.

mod by_cells;
mod by_headings;
mod header;
mod headings;
mod layout;
mod sample;

use std::collections::BTreeSet;

use rules::text;
use rules::text::Text;

use crate::columns::Columns;
use crate::field::SIDES;
use crate::games::Named;
use crate::{Error, Field, Layout, SheetReading};
pub use header::{Header, MOST_COLUMNS};
pub use headings::{Kind, heading, is_sum};
use sample::Sample;
pub use sample::{Content, content, has_points, is_score, number};

pub struct Proposal {
    pub layout: Layout,
    pub columns: Columns,
    pub winner_first: bool,
    /// The headings did not tell, and the cells had to.
    pub is_guess: bool,
    /// What the user must confirm, each with the column that it is about.
    pub doubts: Vec<(Option<u32>, Text)>,
    /// Columns that are left out unasked, and whether each could hold scores.
    pub unread: Vec<(u32, bool)>,
}

/// Fills in what the `given` reading leaves open.
pub fn propose(header: &Header, given: &SheetReading, game: Named) -> Result<Proposal, Error> {
    let sample = Sample::of(&header.body, game);
    let mut columns = by_headings::by_headings(header, &sample);
    let first = columns.first_of(1).and_then(|field| header.heading(columns.get(field)?));
    let winner_first =
        first.is_some_and(|it| it.by_outcome || it.kind == Kind::Plain(Field::Winner));
    let (mut doubts, mut is_guess) = (Vec::new(), false);
    let are_given = given.columns.is_some();
    if are_given {
        columns = given.numbered_columns()?;
    } else {
        is_guess = by_cells::by_cells(&mut columns, header, &sample, winner_first)
            || (given.header_rows.is_none() && header.rows.iter().copied().any(has_points));
        doubts.extend(is_guess.then(|| (None, text!("import-ask-columns"))));
        doubts.extend(choose_scores(&mut columns, &sample));
    }
    let (layout, doubt) = layout::choose(&mut columns, &sample, given.layout, are_given);
    doubts.extend(doubt.map(|text| (None, text)));
    let mut unread = Vec::new();
    let present = header.over.keys().chain(sample.contents.keys()).copied();
    for column in present.chain(columns.holding(|_| true)).collect::<BTreeSet<_>>() {
        let could_score = sample.holds(column, |it| matches!(it, Content::Points | Content::Score));
        let is_worth_saying = match columns.at(column) {
            Some(field) if field.fits(layout) => continue,
            Some(field) => are_given || !matches!(field, Field::Total(_)),
            None => !are_given && (could_score || header.over.contains_key(&column)),
        };
        columns.set(column, Field::Ignore);
        unread.extend(is_worth_saying.then_some((column, could_score)));
    }
    // Two or more unread columns of numbers may be the totals, under headings that we do not know.
    let scores: Vec<_> = unread.iter().filter(|(_, could_score)| *could_score).collect();
    if let [(column, _), _, ..] = scores[..]
        && (doubts.is_empty() && !are_given && columns.scored_sides() > 1)
    {
        doubts.push((Some(*column), text!("import-ask-total")));
    }
    if layout == Layout::None {
        (doubts, unread) = Default::default();
    }
    Ok(Proposal { layout, columns, winner_first, is_guess, doubts, unread })
}

/// Which of several columns of numbers is a side's score. Gives what remains to be asked.
fn choose_scores(columns: &mut Columns, sample: &Sample) -> Option<(Option<u32>, Text)> {
    if [Field::Id, Field::Round, Field::Total(1)].into_iter().all(|field| columns.has(field)) {
        SIDES.for_each(|side| columns.change(Field::Total(side), Field::Running(side)));
        return None;
    }
    let kinds: [fn(u8) -> Field; 2] = [Field::Points, Field::Total];
    for (kind, other) in kinds.into_iter().zip(kinds.into_iter().rev()) {
        let Some(column) = columns.get(kind(1)).filter(|_| !columns.has(kind(2))) else { continue };
        if columns.has(other(2)) {
            columns.change(kind(1), Field::Ignore);
        } else if sample.holds(column, |it| !it.is_number()) && columns.named_sides() > 1 {
            columns.change(kind(1), Field::Score);
        }
    }
    columns.get(Field::Points(1))?;
    let Some(total) = columns.get(Field::Total(1)) else {
        return columns.get(Field::Extra(1)).map(|extra| (Some(extra), text!("import-ask-extra")));
    };
    // For each side and row: its points with their extras, and its total.
    let series = |side| -> Vec<_> {
        let (parts, total) = (Field::Points(side), Field::Total(side));
        sample
            .rows
            .iter()
            .filter_map(|it| columns.value(it, parts).zip(columns.value(it, total)))
            .collect()
    };
    let sides: Vec<_> = SIDES.map(series).collect();
    let differing = sides.iter().flatten().filter(|(parts, total)| parts != total).count();
    let runs_on = |series: &Vec<(i64, i64)>| {
        series.first().is_none_or(|(parts, total)| parts == total)
            && series.windows(2).all(|two| [two[1].0, two[0].1 + two[1].0].contains(&two[1].1))
    };
    if differing > 0 && sides.iter().all(runs_on) {
        SIDES.for_each(|side| columns.change(Field::Total(side), Field::Ignore));
        return None;
    }
    // A slip in one row is that row's note.
    (2 * differing > sides.iter().flatten().count().max(1) - 1)
        .then(|| (Some(total), text!("import-ask-total")))
}
