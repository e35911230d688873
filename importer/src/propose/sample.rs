//! What the first rows under the headings hold.

use std::collections::BTreeMap;

use chrono::Datelike;
use sheets::{Cell, Notation, Row, ValueError};

use super::MOST_COLUMNS;
use super::headings::is_sum;
use crate::games::{Named, scores_differences};
use crate::names::{is_not_applicable, is_pair, split_score};
use crate::words::truth;

const ROWS: usize = 200;
/// Smaller numbers count tables, deals or wins.
const LEAST_SCORE: i64 = 25;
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
    /// Yes or no.
    Truth,
}

impl Content {
    pub fn is_number(self) -> bool {
        (Self::Fraction..=Self::Points).contains(&self)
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
    pub game: Named,
    pub are_differences: bool,
}

impl<'a> Sample<'a> {
    pub fn of(body: &[&'a Row], game: Named) -> Self {
        let is_aside = |row: &Row| {
            let first = row.cells().next().and_then(|(_, cell)| cell.as_text());
            row.cells().nth(1).is_none() || first.is_some_and(is_sum)
        };
        let rows: Vec<_> = body.iter().copied().take(ROWS).filter(|row| !is_aside(row)).collect();
        let mut counts = BTreeMap::<u32, BTreeMap<Content, usize>>::new();
        for (column, cell) in rows.iter().flat_map(|row| row.cells().take(MOST_COLUMNS)) {
            if let Some(content) = content(cell) {
                // A 0 is as likely among points as among counts.
                let weight = usize::from(number(cell) != Some(0));
                *counts.entry(column).or_default().entry(content).or_default() += weight;
            }
        }
        let contents = counts.into_iter().take(MOST_COLUMNS).map(|(at, it)| (at, usual(&it)));
        let (mut contents, are_differences) =
            (BTreeMap::from_iter(contents), scores_differences(game));
        // Small differences are points too, unless they count up as tables and deals do.
        for (at, content) in
            contents.iter_mut().filter(|(_, it)| are_differences && **it == Content::Count)
        {
            let numbers: Vec<_> = rows.iter().filter_map(|row| number(row.get(*at))).collect();
            let mut steps = [0].iter().chain(&numbers).zip(&numbers);
            if steps.any(|(before, next)| *next == 0 || ![1, *before, before + 1].contains(next)) {
                *content = Content::Points;
            }
        }
        Self { rows, contents, game, are_differences }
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
        _ if 3 * count(Content::Points) >= numbers.max(1) => Content::Points,
        _ => Content::Count,
    }
}

/// A whole number, however the sheet marks its thousands.
pub fn number(cell: &Cell) -> Option<i64> {
    let bare = Cell::from("1");
    Notation::new(None, [], [&bare]).integer(cell).ok().map(|it| it.clamp(-1 << 40, 1 << 40))
}

/// Years can be headings.
pub fn is_score(cell: &Cell) -> bool {
    match content(cell) {
        Some(Content::Points) => number(cell).is_some_and(|it| !(1990..2100).contains(&it)),
        other => other == Some(Content::Score),
    }
}

pub fn has_points(row: &Row) -> bool {
    row.cells().take(MOST_COLUMNS).any(|(_, cell)| is_score(cell))
}

pub fn most(fitting: usize, all: usize) -> bool {
    2 * fitting > all
}

/// A dash and N/A stand for nothing.
pub fn content(cell: &Cell) -> Option<Content> {
    let notation = Notation::new(None, [], []);
    let is_date = || notation.moment(cell) != Err(ValueError::NotADate);
    Some(match (number(cell), cell.as_text()) {
        (Some(LARGEST_SCORE..), _) if is_date() => Content::Date,
        (Some(number), _) if number.abs() >= LEAST_SCORE => Content::Points,
        (Some(_), _) => Content::Count,
        (_, Some(text)) if !text.contains(char::is_alphanumeric) || is_not_applicable(text) => {
            return None;
        }
        (_, Some(text)) if text.len() > 200 => Content::Text,
        (_, Some(text)) if text.len() > 1 && truth(text).is_some() => Content::Truth,
        (_, Some(text)) if !text.contains(|letter: char| letter.is_ascii_digit()) => words(text),
        // A spreadsheet puts a time of day on the first day that it counts.
        _ if matches!(cell, Cell::DateTime(time) if time.year() < 1905) => Content::Time,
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
    if is_pair(text) { Content::Pair } else { Content::Text }
}
