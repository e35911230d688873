//! Down a worksheet: what each row is, and what it takes over from the rows above.

mod cells;
mod sides;

use std::collections::BTreeMap;

use chrono::Datelike;
use rules::text;
use rules::text::Text;
use sheets::{Cell, Row, ValueError};

use crate::field::SIDES;
use crate::names::{is_bye, key, split_team};
use crate::propose::{Content, Kind, MOST_COLUMNS, content, heading, is_score, is_sum, number};
use crate::remarks::quoted;
use crate::tab::Tab;
use crate::{Field, Layout, Reason};
use cells::is_blank;
pub use cells::{Cells, every};
pub use sides::Sides;

/// In bytes. No date or name is longer, and each row below would read it again.
const LONGEST_TAKEN_OVER: usize = 400;

#[derive(Clone, PartialEq)]
pub enum Line {
    Result,
    Heading,
    /// It gives this date to the rows below that have none.
    Caption(Cell),
    /// On a pad: the next match's sides.
    Names,
    Sum,
    LeftOut(Reason),
    /// Only the user can tell.
    Doubt(Text),
}

/// What is written once and holds for the rows below: an evening's date, a pad's names.
#[derive(Default)]
pub struct Above {
    cells: BTreeMap<Field, Cell>,
    /// A pad's sides are only "Wir" and "Sie", or have no heading at all.
    are_unnamed: bool,
}

impl Above {
    pub fn of(tab: &Tab) -> Self {
        let mut above = Self::default();
        tab.date.iter().for_each(|date| above.set(Field::Date, date));
        if tab.is_pad() {
            above.name_sides(tab, |column| tab.header.owner(column));
        }
        above
    }

    fn get(&self, field: Field) -> &Cell {
        self.cells.get(&field).unwrap_or(&Cell::Empty)
    }

    fn set(&mut self, field: Field, cell: &Cell) {
        let is_short = cell.as_text().is_none_or(|text| text.len() <= LONGEST_TAKEN_OVER);
        self.cells.insert(field, if is_short { cell.clone() } else { quoted(cell).into() });
    }

    /// Over a pad's columns stand its sides; where nothing does, they go by their letters.
    fn name_sides<'a>(&mut self, tab: &Tab, name: impl Fn(u32) -> Option<&'a str>) {
        let column = |side| Some((side, tab.columns.get(tab.columns.score_of(side)?)?));
        for (side, column) in SIDES.filter_map(column) {
            let letter = || tab.place(None, Some(column)).column.into();
            self.are_unnamed = name(column).is_none();
            self.set(Field::Team(side), &name(column).map_or_else(letter, Cell::from));
        }
    }

    /// A row that is left out may still be the one that bears the evening's date.
    pub fn pass(&mut self, tab: &Tab, row: &Row, line: &Line) {
        match line {
            Line::Caption(day) => return self.set(Field::Date, day),
            Line::Names => return self.name_sides(tab, |column| row.get(column).as_text()),
            Line::Heading | Line::Sum => return,
            _ if *line != Line::Result && (tab.is_title(row) || row.cells().count() < 2) => return,
            _ => {}
        }
        let filled = || row.cells().filter_map(|(at, cell)| Some((tab.columns.at(at)?, cell)));
        if tab.has_deals() && filled().any(|(field, _)| field.is_part_of_name()) {
            self.cells.retain(|field, _| !field.is_part_of_name());
        }
        for (field, cell) in filled() {
            let holds_below = match field {
                Field::Date => *line == Line::Result || quoted(cell).contains(char::is_numeric),
                Field::Table | Field::Side => true,
                Field::Round => tab.layout != Layout::Deals && !tab.columns.are_rounds(),
                _ => tab.has_deals() && field.is_part_of_name(),
            };
            if holds_below {
                self.set(field, cell);
            }
        }
    }
}

impl Tab<'_> {
    /// Its rows are deals as a club writes them, and not the rounds of our own export.
    pub fn has_deals(&self) -> bool {
        self.layout == Layout::Deals && !self.columns.are_rounds()
    }

    /// Its sides stand over their points, and in no column of their own.
    pub fn is_pad(&self) -> bool {
        self.layout == Layout::Deals && self.columns.named_sides() == 0
    }

    /// It stands above the results: in the title, or among the headings.
    pub fn is_title(&self, row: &Row) -> bool {
        self.header
            .rows
            .last()
            .or(self.header.title.last())
            .is_some_and(|it| row.number <= it.number)
    }

    /// The user's word comes first. Without it, names and numbers are never passed over.
    pub fn line(&self, row: &Row, above: &Above) -> Line {
        let (said, number) = (&self.reading, &row.number);
        match () {
            _ if self.layout == Layout::None => Line::LeftOut(Reason::Sheet),
            _ if said.leave_out.contains(number) => Line::LeftOut(Reason::Asked),
            _ if said.sums.contains(number) => Line::Sum,
            _ if said.keep.contains(number) => Line::Result,
            _ if self.header.rows.iter().any(|it| it.number == *number) => Line::Heading,
            _ => match self.likely_line(row, above) {
                Line::Heading
                | Line::LeftOut(Reason::Text | Reason::NoNames | Reason::Unplayed)
                    if self.has_names_and_numbers(row) =>
                {
                    Line::Doubt(text!("import-ask-row"))
                }
                line => line,
            },
        }
    }

    fn has_names_and_numbers(&self, row: &Row) -> bool {
        let is_name = |cell: &Cell| {
            content(cell).is_some_and(Content::is_words)
                && cell.as_text().and_then(heading).is_none()
        };
        let counts = |at| {
            matches!(
                self.columns.at(at),
                Some(Field::Table | Field::Round | Field::Id | Field::Side)
            ) || self.header.heading(at).is_some_and(|it| it.kind == Kind::Derived)
        };
        // A row that was written with another separator is one cell.
        let alone = row
            .cells()
            .next()
            .filter(|_| row.cells().count() == 1)
            .and_then(|(_, it)| it.as_text());
        let pieces = alone.into_iter().flat_map(|text| text.split([';', ',', '\t', '|']).take(50));
        let pieces: Vec<_> = pieces.map(|piece| Cell::from(piece.trim())).collect();
        let cells =
            row.cells().take(MOST_COLUMNS).filter(|(at, _)| self.is_title(row) || !counts(*at));
        let all = || cells.clone().map(|(_, cell)| cell).chain(&pieces);
        // Among the results, even a number that could be a year is points.
        let is_points = |cell| !self.is_title(row) && content(cell) == Some(Content::Points);
        all().any(is_name) && (all().any(is_score) || cells.clone().any(|(_, it)| is_points(it)))
    }

    fn likely_line(&self, row: &Row, above: &Above) -> Line {
        let filled = |wanted: fn(Field) -> bool| {
            let cells = row.cells().take(MOST_COLUMNS).filter(|(_, cell)| !is_blank(cell));
            cells.filter(move |(at, _)| self.columns.at(*at).is_some_and(wanted)).map(|(_, it)| it)
        };
        let (points, names) = (|| filled(Field::is_points), || filled(Field::is_name));
        let (has_points, has_names) = (points().next().is_some(), names().next().is_some());
        let has_numbers =
            points().any(|it| self.notation.integer(it) != Err(ValueError::NotANumber));
        let date = filled(|field| field == Field::Date).next();
        let is_dated = date.is_some_and(|it| self.notation.moment(it) != Err(ValueError::NotADate));
        let mut labels = row.cells().filter_map(|(_, cell)| cell.as_text());
        let label = labels.find(|text| text.contains(char::is_alphabetic));
        let heads = date
            .and_then(|it| heading(it.as_text()?))
            .is_some_and(|it| it.kind == Kind::Plain(Field::Date));

        if self.is_title(row)
            || !has_numbers && (self.repeats_header(row) || heads && self.means_the_same(row))
        {
            return Line::Heading;
        } else if !has_numbers && heads && !self.is_pad() {
            return Line::Doubt(text!("import-other-headings"));
        } else if label.is_some_and(is_sum) && (!is_dated || self.has_deals()) {
            let has_others = names().any(|it| it.as_text().is_some_and(|it| !is_sum(it)));
            return if has_others && !self.has_deals() {
                Line::Doubt(text!("import-ask-sum"))
            } else {
                Line::Sum
            };
        } else if row.cells().nth(1).is_none() && !(has_numbers && self.has_deals()) {
            let caption = self.caption_date(row, above.get(Field::Date));
            return caption.map_or(Line::LeftOut(Reason::Text), Line::Caption);
        }
        let is_word = |it: &Cell| content(it).is_some_and(Content::is_words) && !it.is_error();
        if self.is_pad() && has_points && points().all(is_word) {
            let are_sides = points().all(|it| it.as_text().and_then(heading).is_none());
            let is_whole = points().count() == self.columns.scored_sides();
            return if are_sides && is_whole { Line::Names } else { Line::Heading };
        }
        let is_zero = |it: &Cell| {
            number(it) == Some(0)
                || it.as_text().is_some_and(|it| it.chars().all(|it| "0:-– ".contains(it)))
        };
        let is_exported =
            filled(|field| field == Field::Id).any(|it| quoted(it).parse::<uuid::Uuid>().is_ok());
        let has_outcome = matches!(self.layout, Layout::Matches | Layout::Entries)
            && (self.winner_first()
                || filled(|it| matches!(it, Field::Winner | Field::Won)).next().is_some());
        let is_whole_match = matches!(self.layout, Layout::Matches | Layout::PlayerColumns);
        let takes_names = self.has_deals()
            && self.columns.first_of(1).is_some_and(|it| !above.get(it).is_empty());
        let names_a_bye = || names().any(|it| split_team(&quoted(it)).iter().any(|it| is_bye(it)));
        match (has_points, has_names) {
            _ if is_exported => Line::Result,
            (_, true) if names_a_bye() => Line::LeftOut(Reason::Bye),
            (_, true) if has_outcome => Line::Result,
            (false, true) => Line::LeftOut(Reason::Unplayed),
            (false, false) => Line::LeftOut(Reason::Text),
            _ if is_whole_match && points().all(is_zero) && !self.columns.has(Field::Status) => {
                Line::LeftOut(Reason::Zero)
            }
            (true, false) if !is_dated && self.columns.named_sides() > 0 && !takes_names => {
                Line::LeftOut(Reason::NoNames)
            }
            (true, _) => Line::Result,
        }
    }

    /// A day without its year is the one nearest to the date `above`.
    pub fn caption_date(&self, row: &Row, above: &Cell) -> Option<Cell> {
        let (column, caption) = row.cells().next().filter(|_| row.cells().nth(1).is_none())?;
        let near = || {
            let (text, above) = (quoted(caption), self.notation.moment(above).ok()?.date);
            let in_year = |year| self.notation.day_within(&format!("{text} {year}").into()).ok();
            let days = (above.year() - 1..=above.year() + 1).filter_map(in_year);
            days.min_by_key(|day| (*day - above).abs()).map(Cell::from)
        };
        match caption {
            Cell::Integer(_) | Cell::Decimal(_) if self.columns.at(column) != Some(Field::Date) => {
                None
            }
            Cell::Text(text) if text.starts_with('#') => None,
            _ => self.day_in(caption).or_else(near),
        }
    }

    /// On a pad, the same names again begin another match.
    fn repeats_header(&self, row: &Row) -> bool {
        let is_like = |header: &&Row| row.cells().all(|(column, cell)| header.get(column) == cell);
        let is_owner = |(at, cell): (u32, &Cell)| {
            cell.as_text().is_some_and(|it| self.header.owner(at) == Some(it))
        };
        self.header.rows.iter().any(is_like) && !(self.is_pad() && row.cells().any(is_owner))
    }

    /// Whether these headings say of each column that is read what the first ones said.
    fn means_the_same(&self, row: &Row) -> bool {
        let meaning =
            |cell: &Cell| cell.as_text().and_then(heading).ok_or_else(|| key(&quoted(cell)));
        let is_read = |at| self.columns.at(at).is_some_and(|field| field != Field::Ignore);
        row.cells().take(MOST_COLUMNS).filter(|(at, _)| is_read(*at)).all(|(at, cell)| {
            self.header
                .over
                .get(&at)
                .is_none_or(|over| over.iter().any(|it| meaning(it) == meaning(cell)))
        })
    }
}
