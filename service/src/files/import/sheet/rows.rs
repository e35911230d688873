//! Down a worksheet: which rows hold results, and what they take over from the rows above.

use std::collections::BTreeMap;

use chrono::Datelike;
use rules::text;
use sheets::{Cell, Row, ValueError};

use super::Gathering;
use super::cells::{Cells, is_blank};
use super::entries::Tables;
use super::evenings::Lists;
use super::page::Page;
use crate::Result;
use crate::files::import::contents::Contents;
use crate::files::import::names::key;
use crate::files::import::reading::headings::{self, Kind};
use crate::files::import::reading::{Content, Field, Layout, MOST_COLUMNS, MOST_SIDES, content};
use crate::files::import::remarks::quoted;

/// In bytes. No date or name is longer, and each row below would read it again.
const LONGEST_TAKEN_OVER: usize = 400;

/// What is written once and holds for the rows below: an evening's date, a pad's names.
#[derive(Default)]
pub struct Above {
    cells: BTreeMap<Field, Cell>,
    /// A pad's sides are only "Wir" and "Sie", or have no heading at all.
    pub are_unnamed: bool,
}

impl Above {
    pub fn get(&self, field: Field) -> &Cell {
        self.cells.get(&field).unwrap_or(&Cell::Empty)
    }

    fn set(&mut self, field: Field, cell: &Cell) {
        let is_short = cell.as_text().is_none_or(|text| text.len() <= LONGEST_TAKEN_OVER);
        self.cells.insert(field, if is_short { cell.clone() } else { Cell::Empty });
    }

    /// Over a pad's columns stand its sides; where nothing does, they go by their letters.
    fn name_sides<'a>(&mut self, page: &Page, name: impl Fn(u32) -> Option<&'a str>) {
        for side in 1..=MOST_SIDES {
            let column = page.columns.score_of(side).and_then(|field| page.columns.get(field));
            if let Some(column) = column {
                let letter = || page.place(None, Some(column)).column.unwrap_or_default();
                let named = name(column).map(Cell::from);
                self.are_unnamed = named.is_none();
                self.set(Field::Team(side), &named.unwrap_or_else(|| letter().into()));
            }
        }
    }

    fn take_from(&mut self, page: &Page, row: &Row) {
        let is_deal = page.layout == Layout::Deals && !page.columns.are_rounds();
        let is_name = |field: Field| {
            field.is_name() || matches!(field, Field::FirstName(_) | Field::PartnerFirstName(_))
        };
        let filled = || row.cells().filter_map(|(at, cell)| Some((page.columns.at(at)?, cell)));
        if is_deal && filled().any(|(field, _)| is_name(field)) {
            self.cells.retain(|field, _| !is_name(*field));
        }
        for (field, cell) in filled() {
            let holds_below = match field {
                Field::Date | Field::Table => true,
                Field::Round => !is_deal && !page.columns.are_rounds(),
                _ => is_deal && is_name(field),
            };
            if holds_below {
                self.set(field, cell);
            }
        }
    }
}

enum Line {
    Result,
    /// The headings again, a caption or a comment.
    Aside,
    /// Headings under which the columns mean something else.
    OtherHeadings,
    Sum,
    /// On a pad: the next match's sides.
    Names,
    Unplayed,
}

impl Gathering<'_> {
    pub(super) fn rows(&mut self, page: &Page) -> Result<()> {
        let (mut above, mut tables, mut lists) =
            (Above::default(), Tables::default(), Lists::default());
        page.date.iter().for_each(|date| above.set(Field::Date, date));
        if page.is_pad() {
            above.name_sides(page, |column| page.header.owner(column));
        }
        self.drafts.begin_sheet();
        for row in page.header.body {
            self.context.go_on()?;
            let line = page.line(row, &above);
            match line {
                Line::Result | Line::Unplayed => above.take_from(page, row),
                Line::Names => above.name_sides(page, |column| row.get(column).as_text()),
                Line::Aside => {
                    page.caption_date(row, &above).inspect(|day| above.set(Field::Date, day));
                }
                Line::Sum | Line::OtherHeadings => {}
            }
            let Contents { problems, notes, .. } = &mut *self.contents;
            let cells =
                &mut Cells { context: self.context, page, row, above: &above, problems, notes };
            let is_deal = page.layout == Layout::Deals && !page.columns.are_rounds();
            match line {
                Line::Sum if is_deal => self.drafts.check_sum(cells),
                Line::Names => self.drafts.close_all(),
                Line::Aside | Line::Sum => cells.leave_out("import-row-left-out"),
                Line::OtherHeadings => {
                    cells.problems.add(cells.place(None).says(text!("import-other-headings")))
                }
                Line::Unplayed => cells.leave_out("import-row-unplayed"),
                Line::Result if !cells.fit_the_header() => {}
                Line::Result => drop(match page.layout {
                    Layout::Evenings => lists.add(cells, &mut self.games),
                    Layout::PlayerColumns => {
                        tables.add_columns(cells, &mut self.games, &mut self.drafts)
                    }
                    Layout::Entries if page.columns.named_sides() < 2 => {
                        tables.add(cells, &mut self.games)
                    }
                    _ => self.drafts.add_row(cells, &mut self.games),
                }),
            }
            self.drafts.check_size(tables.len() + lists.len())?;
        }
        let Contents { problems, notes, .. } = &mut *self.contents;
        let above = &Above::default();
        for table in tables.into_all() {
            let body = page.header.body;
            let row = &body[body.partition_point(|row| row.number < table.first_row)];
            let cells = &mut Cells { context: self.context, page, row, above, problems, notes };
            table.finish(cells, &mut self.games, &mut self.drafts);
        }
        lists.finish(page, self.context, &mut self.games, self.contents)
    }
}

impl Cells<'_> {
    pub fn leave_out(&mut self, message: &'static str) {
        let first = self.row.cells().next().map_or(&Cell::Empty, |(_, cell)| cell);
        let text = match self.page.caption_date(self.row, self.above) {
            Some(_) => text!("import-row-dates", value = quoted(first)),
            None => text!(message, value = quoted(first)),
        };
        self.notes.add(self.place(None).says(text));
    }
}

impl Page<'_> {
    /// Its sides stand over their points, and in no column of their own.
    pub fn is_pad(&self) -> bool {
        self.layout == Layout::Deals && self.columns.named_sides() == 0
    }

    fn caption_date(&self, row: &Row, above: &Above) -> Option<Cell> {
        let (column, caption) = row.cells().next().filter(|_| row.cells().nth(1).is_none())?;
        let is_number = matches!(caption, Cell::Integer(_) | Cell::Decimal(_));
        let is_remark = caption.as_text().is_some_and(|text| text.starts_with('#'));
        (self.day_in(caption).or_else(|| self.day_near(caption.as_text()?, above.get(Field::Date))))
            .filter(|_| !is_remark && (!is_number || self.columns.at(column) == Some(Field::Date)))
    }

    /// A day without its year is the one nearest to the date above.
    fn day_near(&self, caption: &str, above: &Cell) -> Option<Cell> {
        let caption = Some(caption).filter(|text| text.len() <= LONGEST_TAKEN_OVER)?;
        let above = self.notation.moment(above).ok()?.date;
        let in_year = |year| self.notation.day_within(&format!("{caption} {year}").into()).ok();
        let days = (above.year() - 1..=above.year() + 1).filter_map(in_year);
        days.min_by_key(|day| (*day - above).abs()).map(Cell::from)
    }

    fn line(&self, row: &Row, above: &Above) -> Line {
        let filled = |wanted: fn(Field) -> bool| {
            let cells = row.cells().take(MOST_COLUMNS);
            cells
                .filter(move |(at, _)| self.columns.at(*at).is_some_and(wanted))
                .map(|(_, cell)| cell)
        };
        let points = || filled(Field::is_points).filter(|cell| !is_blank(cell));
        let has_points = points().next().is_some();
        let has_numbers =
            points().any(|cell| self.notation.integer(cell) != Err(ValueError::NotANumber));
        let has_names = filled(Field::is_name).next().is_some();
        let date = filled(|field| field == Field::Date).next();
        let is_dated =
            date.is_some_and(|date| self.notation.moment(date) != Err(ValueError::NotADate));
        let label = row
            .cells()
            .find_map(|(_, cell)| cell.as_text().filter(|text| text.contains(char::is_alphabetic)));
        let is_alone = row.cells().nth(1).is_none();
        let is_deal = self.layout == Layout::Deals && !self.columns.are_rounds();

        let is_date_heading = |heading: headings::Heading| heading.kind == Kind::Plain(Field::Date);
        let heads =
            date.and_then(Cell::as_text).and_then(headings::heading).is_some_and(is_date_heading);
        if !has_numbers && (self.repeats_header(row) || heads && self.means_the_same(row)) {
            return Line::Aside;
        }
        if !has_numbers && heads && !self.is_pad() {
            return Line::OtherHeadings;
        }
        if label.is_some_and(headings::is_sum) && (!is_dated || is_deal) {
            return Line::Sum;
        }
        if is_alone && !(has_numbers && is_deal) {
            return Line::Aside;
        }
        if self.is_pad()
            && has_points
            && points().all(|it| content(it).is_some_and(Content::is_words) && !it.is_error())
        {
            let are_sides = points().all(|it| !it.as_text().is_some_and(headings::names_nobody));
            let is_whole = points().count() == usize::from(self.columns.scored_sides());
            return if are_sides && is_whole { Line::Names } else { Line::Aside };
        }
        let names_in_rows = self.columns.named_sides() > 0;
        let takes_names =
            is_deal && !above.get(self.columns.first_of(1).unwrap_or(Field::Team(1))).is_empty();
        match (has_points, has_names) {
            (true, false) if !is_dated && names_in_rows && !takes_names => Line::Aside,
            (true, _) => Line::Result,
            (false, _)
                if filled(|field| matches!(field, Field::Winner | Field::Id))
                    .any(|it| !is_blank(it))
                    && has_names =>
            {
                Line::Result
            }
            (false, true) => Line::Unplayed,
            (false, false) => Line::Aside,
        }
    }

    fn repeats_header(&self, row: &Row) -> bool {
        let is_like = |header: &&Row| row.cells().all(|(column, cell)| header.get(column) == cell);
        let names = usize::from(self.is_pad() && self.header.rows.len() > 1);
        self.header.rows.iter().skip(names).any(is_like) && !self.names_again(row)
    }

    /// Whether these headings say of each column that is read what the first ones said.
    fn means_the_same(&self, row: &Row) -> bool {
        let meaning = |cell: &Cell| cell.as_text().and_then(headings::heading);
        let is_read = |column| self.columns.at(column).is_some_and(|field| field != Field::Ignore);
        row.cells().take(MOST_COLUMNS).filter(|(column, _)| is_read(*column)).all(
            |(column, cell)| {
                let is_like = |first: &Cell| match meaning(first) {
                    None => key(&quoted(first)) == key(&quoted(cell)),
                    known => known == meaning(cell),
                };
                self.header.over.get(&column).is_none_or(|over| over.iter().any(is_like))
            },
        )
    }

    /// The same sides begin another match.
    fn names_again(&self, row: &Row) -> bool {
        let is_owner = |(column, cell): (u32, &Cell)| {
            cell.as_text().is_some() && self.header.owner(column) == cell.as_text()
        };
        self.is_pad() && row.cells().any(is_owner)
    }
}
