//! What the first rows under the headings hold.

use std::collections::BTreeMap;

use sheets::{Cell, Notation, Row, ValueError};

use super::MOST_COLUMNS;
use super::headings::is_sum;
use crate::files::import::names::{split_score, split_team};

const ROWS: usize = 200;
/// Smaller numbers count tables, deals or wins.
pub const LEAST_SCORE: i64 = 25;
/// Larger numbers are days that have lost their format.
const LARGEST_SCORE: i64 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Text,
    Pair,
    Time,
    Date,
    /// "512:430"
    Score,
    Fraction,
    Count,
    Points,
}

impl Content {
    pub fn is_number(self) -> bool {
        self >= Self::Fraction
    }

    pub fn is_words(self) -> bool {
        self <= Self::Pair
    }
}

pub struct Sample<'a> {
    /// Without captions and sums.
    pub rows: Vec<&'a Row>,
    /// What most of a column's cells are.
    pub contents: BTreeMap<u32, Content>,
    /// Each plays alone and writes how far off they were, so scores are small.
    pub are_differences: bool,
}

impl<'a> Sample<'a> {
    pub fn of(body: &'a [Row]) -> Self {
        let is_aside = |row: &Row| {
            let first = row.cells().next().and_then(|(_, cell)| cell.as_text());
            row.cells().nth(1).is_none() || first.is_some_and(is_sum)
        };
        let rows: Vec<_> = body.iter().take(ROWS).filter(|row| !is_aside(row)).collect();
        let mut counts = BTreeMap::<u32, BTreeMap<Content, usize>>::new();
        for (column, cell) in rows.iter().flat_map(|row| row.cells().take(MOST_COLUMNS)) {
            if let Some(content) = content(cell) {
                *counts.entry(column).or_default().entry(content).or_default() += 1;
            }
        }
        let contents =
            counts.into_iter().take(MOST_COLUMNS).map(|(at, counts)| (at, usual(&counts)));
        Self { rows, contents: contents.collect(), are_differences: false }
    }

    /// Then small numbers are points too, unless they count up as tables and deals do.
    pub fn of_differences(body: &'a [Row]) -> Self {
        let Self { rows, mut contents, .. } = Self::of(body);
        for (column, content) in contents.iter_mut().filter(|(_, it)| **it == Content::Count) {
            let numbers: Vec<_> = rows.iter().filter_map(|row| number(row.get(*column))).collect();
            let mut steps = [0].iter().chain(&numbers).zip(&numbers);
            if steps.any(|(before, next)| ![1, *before, before + 1].contains(next))
                || numbers.contains(&0)
            {
                *content = Content::Points;
            }
        }
        Self { rows, contents, are_differences: true }
    }

    pub fn holds(&self, column: u32, wanted: impl Fn(Content) -> bool) -> bool {
        self.contents.get(&column).copied().is_some_and(wanted)
    }
}

fn usual(counts: &BTreeMap<Content, usize>) -> Content {
    let count = |content| counts.get(&content).copied().unwrap_or(0);
    let numbers = count(Content::Points) + count(Content::Count) + count(Content::Fraction);
    let others = counts.iter().filter(|(content, _)| !content.is_number());
    match others.max_by_key(|(_, count)| **count) {
        Some((content, count)) if *count > numbers => *content,
        _ if 4 * count(Content::Fraction) > numbers => Content::Fraction,
        _ if 3 * count(Content::Points) >= numbers => Content::Points,
        _ => Content::Count,
    }
}

/// A whole number, however the sheet marks its thousands.
pub fn number(cell: &Cell) -> Option<i64> {
    let bare = Cell::from("1");
    Notation::new(None, [], [&bare]).integer(cell).ok().map(|it| it.clamp(-1 << 40, 1 << 40))
}

/// A dash stands for nothing.
pub fn content(cell: &Cell) -> Option<Content> {
    let notation = Notation::new(None, [], []);
    let is_date = || notation.moment(cell) != Err(ValueError::NotADate);
    Some(match (number(cell), cell.as_text()) {
        (Some(LARGEST_SCORE..), _) if is_date() => Content::Date,
        (Some(number), _) if number.abs() >= LEAST_SCORE => Content::Points,
        (Some(_), _) => Content::Count,
        (_, Some(text)) if !text.contains(char::is_alphanumeric) => return None,
        (_, Some(text)) if text.len() > 200 => Content::Text,
        (_, Some(text)) if !text.contains(|letter: char| letter.is_ascii_digit()) => words(text),
        _ if is_date() => Content::Date,
        _ if notation.integer(cell) == Err(ValueError::NotWhole) => Content::Fraction,
        _ if notation.time(cell).is_ok() => Content::Time,
        (_, Some(text))
            if split_score(text).is_some_and(|it| it.iter().all(|it| number(it).is_some())) =>
        {
            Content::Score
        }
        (_, text) => words(text?),
    })
}

fn words(text: &str) -> Content {
    if split_team(&text.replace(',', "")).len() == 2 { Content::Pair } else { Content::Text }
}
