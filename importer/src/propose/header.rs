//! Which rows are a sheet's headings, and what stands over each column.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sheets::{Cell, Row};

use super::headings::{Heading, Kind, heading};
use super::sample::{Content, Sample, content, has_points, number};
use crate::words::folded;

/// Of one sheet. Those beyond are left out, with a note.
pub const MOST_COLUMNS: usize = 500;
/// Rows that are not empty.
const WITHIN: usize = 50;
const MOST_ROWS: usize = 3;
/// No name is longer, and no message repeats more.
const LONGEST: usize = 400;

pub struct Header<'a> {
    pub title: Vec<&'a Row>,
    pub rows: Vec<&'a Row>,
    pub body: Vec<&'a Row>,
    /// From the top down. An upper heading reaches over the empty cells to its right.
    pub over: BTreeMap<u32, Vec<Cell>>,
}

impl<'a> Header<'a> {
    /// Without `numbers`, the rows that look most like headings, if any do.
    pub fn of(all: &[&'a Row], numbers: Option<&[u32]>) -> Self {
        let index = |number| all.binary_search_by_key(number, |row| row.number).ok();
        let Some(numbers) = numbers else {
            return main_row(all)
                .map_or_else(|| Self::at(all, &[]), |main| Self::around(all, main));
        };
        let indexes: BTreeSet<_> = numbers.iter().take(MOST_ROWS).filter_map(index).collect();
        Self::at(all, &Vec::from_iter(indexes))
    }

    fn at(all: &[&'a Row], indexes: &[usize]) -> Self {
        let is_caption = |row: &Row| width(row) == 1 && !has_points(row);
        let captions = || all.iter().take(WITHIN).position(|row| !is_caption(row)).unwrap_or(0);
        let first = indexes.first().copied().unwrap_or_else(captions);
        let rows: Vec<_> = indexes.iter().map(|index| all[*index]).collect();
        let columns = rows.iter().flat_map(|row| row.cells().take(MOST_COLUMNS));
        let mut over: BTreeMap<_, Vec<Cell>> =
            columns.map(|(column, _)| (column, vec![])).collect();
        for (level, row) in (1..).zip(&rows) {
            let mut reaching = Cell::Empty;
            for (column, cells) in &mut over {
                if !row.get(*column).is_empty() || level == rows.len() {
                    reaching = shortened(row.get(*column));
                }
                // A cell that is merged down stands in both rows.
                if !reaching.is_empty() && cells.last() != Some(&reaching) {
                    cells.push(reaching.clone());
                }
            }
        }
        let body = all[indexes.last().map_or(first, |last| last + 1)..].to_vec();
        Self { title: all[..first].to_vec(), rows, body, over }
    }

    /// With the row below or above, where that belongs to the headings.
    fn around(all: &[&'a Row], main: usize) -> Self {
        let alone = Self::at(all, &[main]);
        if let Some(lower) = all.get(main + 1) {
            let both = Self::at(all, &[main, main + 1]);
            let completes = |(column, cell): (u32, &Cell)| {
                let is_word = cell.as_text().and_then(heading).is_some();
                is_word
                    || (all[main].cells().count() < both.over.len()
                        && both.joined(column).is_some())
            };
            let has_data =
                |(_, cell): (u32, &Cell)| number(cell).is_some_and(|it| !(1..=4).contains(&it));
            if width(lower) > 1 && lower.cells().all(completes) && !lower.cells().any(has_data) {
                return both;
            }
        }
        let Some(upper) = main.checked_sub(1).map(|index| &all[index]) else { return alone };
        let (both, sample) = (Self::at(all, &[main - 1, main]), Sample::of(&alone.body, None));
        let first = both.over.keys().next().copied();
        let inner: Vec<_> =
            upper.cells().map(|(at, _)| at).filter(|at| Some(*at) != first).collect();
        let says_more = |column: &u32| both.joined(*column).is_some();
        let is_over_points = |column: &u32| sample.holds(*column, Content::is_number);
        let belongs =
            !inner.is_empty() && (inner.iter().any(says_more) || inner.iter().all(is_over_points));
        if belongs { both } else { alone }
    }

    /// What two rows say together: "Team 1" over "Player 2".
    fn joined(&self, column: u32) -> Option<Heading> {
        let cells = self.over.get(&column).filter(|cells| cells.len() > 1)?;
        heading(&cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn heading(&self, column: u32) -> Option<Heading> {
        let lowest = self.lowest(column).and_then(Cell::as_text).and_then(heading);
        let is_plain =
            |it: &Heading| matches!(it.kind, Kind::Plain(_) | Kind::Derived | Kind::Average);
        lowest.filter(is_plain).or_else(|| self.joined(column)).or(lowest)
    }

    pub fn lowest(&self, column: u32) -> Option<&Cell> {
        self.over.get(&column)?.last()
    }

    /// The player or pair whom the column belongs to.
    pub fn owner(&self, column: u32) -> Option<&str> {
        let texts = self.over.get(&column)?.iter().rev().filter_map(Cell::as_text);
        texts.into_iter().find(|text| heading(text).is_none())
    }

    /// The same for sheets with the same headings; without any, with the same kinds of column.
    /// Clubs have stored their readings under it.
    pub fn key(&self) -> String {
        let last =
            |cells: &[Cell]| cells.last().map(|it| folded(&it.to_string())).unwrap_or_default();
        let headings = self.over.iter().map(|(column, cells)| format!("{column}:{}", last(cells)));
        let kind =
            |it| if it == Content::Truth { 0 } else { Content::min(it, Content::Fraction) as u8 };
        let first = self.body.iter().take(usize::from(self.rows.is_empty()));
        let kinds = first.flat_map(|row| row.cells().take(MOST_COLUMNS));
        let kinds = kinds.map(|(column, cell)| format!("{column}={:?}", content(cell).map(kind)));
        headings.chain(kinds).collect::<Vec<_>>().join("\n")
    }
}

fn shortened(cell: &Cell) -> Cell {
    cell.as_text()
        .map_or_else(|| cell.clone(), |text| text.chars().take(LONGEST).collect::<String>().into())
}

fn width(row: &Row) -> usize {
    row.cells().take(MOST_COLUMNS).count()
}

fn main_row(all: &[&Row]) -> Option<usize> {
    let first = &all[..all.len().min(WITHIN)];
    let known = |row: &&Row| {
        let texts = row.cells().take(MOST_COLUMNS).filter_map(|(_, cell)| cell.as_text());
        texts
            .filter_map(heading)
            .filter(|heading| heading.kind != Kind::Bare || !has_points(row))
            .count()
    };
    let ranks = first.iter().map(|row| (known(row), width(row))).enumerate();
    let (best, (most_known, _)) = ranks.min_by_key(|(_, rank)| Reverse(*rank))?;
    if most_known > 2 || (most_known == 2 && !has_points(first[best])) {
        return Some(best);
    }
    // Words or days over numbers, in the last wide row before the points begin.
    let widest = first.iter().map(|row| width(row)).max()?;
    let before = first.iter().position(|row| has_points(row)).unwrap_or(first.len());
    let sample = Sample::of(&all[before.min(all.len() - 1)..], None);
    let heads = |(column, cell): (u32, &Cell)| {
        sample.holds(column, |below| below.is_number() || below == Content::Score)
            && content(cell).is_some_and(|content| content <= Content::Date)
    };
    let is_header =
        |row: &&Row| 2 * width(row) > widest && (known(row) > 0 || row.cells().any(heads));
    first[..before].iter().rposition(is_header)
}
