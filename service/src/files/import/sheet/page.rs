//! One worksheet with its reading: the user's, the club's from last time, or a proposal.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use db::Day;
use rules::text;
use rules::text::Text;
use sheets::{
    Cell, Locale, Notation, Row, Sheet, ValueError, Workbook, column_name, column_number,
};

use super::games::{described, has_four_sides};
use crate::files::import::Context;
use crate::files::import::memory::{self, Kept};
use crate::files::import::names::split_team;
use crate::files::import::reading::{
    Columns, Field, Header, Layout, MOST_COLUMNS, Partners, Proposal, SheetReading, propose,
};
use crate::files::import::remarks::{Place, quoted};
use crate::files::import::report::{ShownRow, ShownSheet};
use crate::{Error, Result};

pub struct Page<'a> {
    source: &'a Sheet,
    is_one_of_several: bool,
    /// The same for sheets with the same headings.
    key: String,
    has_own_header: bool,
    pub header: Header<'a>,
    pub layout: Layout,
    pub columns: Columns,
    pub winner_first: bool,
    pub partners: Option<Partners>,
    pub notation: Notation,
    /// Of the first cells that hold a whole side: how many name two players, and how many do not.
    teams: (usize, usize),
    /// The game that such a sheet was imported as last time.
    pub last_game: Option<String>,
    /// Of rows with none: given, or else a cell of the title or the tab's name.
    pub date: Option<Cell>,
    given_date: Option<Day>,
    dates: BTreeMap<String, Day>,
    /// The user has said how to read it.
    pub is_settled: bool,
    is_guess: bool,
    pub doubts: Vec<(Option<u32>, Text)>,
    pub unknown: Vec<(u32, bool)>,
    pub remarks: Vec<Text>,
}

impl<'a> Page<'a> {
    pub fn all(workbook: &'a Workbook, context: &Context) -> Result<Vec<Self>> {
        let keys: Vec<_> =
            workbook.sheets.iter().map(|sheet| memory::sheet_key(&sheet.rows)).collect();
        let (mut own, mut alike) = (HashMap::new(), HashMap::new());
        for (index, given) in context.reading.sheets.iter().enumerate() {
            let is_meant = |sheet: &Sheet| given.sheet.is_none() || sheet.name == given.sheet;
            let unknown = || {
                Error::invalid(
                    format!("/reading/sheets/{index}/sheet"),
                    text!("import-no-such-sheet"),
                )
            };
            let at = workbook.sheets.iter().position(is_meant).ok_or_else(unknown)?;
            own.insert(at, given);
            if given.columns.is_some() && given.layout != Some(Layout::None) {
                alike.entry(&keys[at]).or_insert((at, given));
            }
        }
        let page = |(at, source): (usize, &'a Sheet)| {
            context.go_on()?;
            let key = &keys[at];
            let borrowed = alike
                .get(key)
                .map(|(from, given)| memory::portable(given, &workbook.sheets[*from].rows));
            let given =
                own.get(&at).map(|given| (*given).clone()).or(borrowed.filter(|_| !source.hidden));
            Self::of(workbook, source, key.clone(), given, context)
        };
        workbook.sheets.iter().enumerate().map(page).collect()
    }

    fn of(
        workbook: &Workbook,
        source: &'a Sheet,
        key: String,
        given: Option<SheetReading>,
        context: &Context,
    ) -> Result<Self> {
        let (kept, mut remarks) =
            (context.memory.sheet(&key).filter(|_| !source.hidden), Vec::new());
        let mut reading = given.unwrap_or_default();
        let is_settled = reading.layout.is_some() || reading.columns.is_some();
        if let Some(kept) = kept.as_ref().filter(|_| !is_settled && reading.header_rows.is_none()) {
            reading =
                SheetReading { date: reading.date, dates: reading.dates, ..kept.reading.clone() };
            remarks.push(text!("import-as-last-time"));
        }
        let header = Header::of(&source.rows, reading.header_rows.as_deref());
        let columns = reading.columns.as_ref().map(numbered).transpose()?;
        let game = context.game.or(kept.as_ref().and_then(|kept| kept.game.as_deref()));
        let Proposal { mut layout, columns, winner_first, is_guess, doubts, unknown } =
            propose(&header, reading.layout, columns, has_four_sides(game.and_then(described)));
        if source.hidden && !is_settled {
            layout = Layout::None;
        }
        if header
            .body
            .iter()
            .chain(header.rows.iter().copied())
            .any(|row| row.cells().nth(MOST_COLUMNS).is_some())
        {
            remarks.push(text!("import-many-columns", most = MOST_COLUMNS));
        }
        let last_locale = kept.as_ref().and_then(|kept| Locale::from_tag(kept.locale.as_deref()?));
        let notation = notation(&header, &columns, context.locale.or(last_locale));
        let mut page = Self {
            teams: teams(&header, &columns),
            source,
            is_one_of_several: workbook.sheets.len() > 1,
            key,
            has_own_header: reading.header_rows.is_some(),
            header,
            layout,
            columns,
            winner_first: reading.winner_first.unwrap_or(winner_first),
            partners: context.reading.partners.or(kept.as_ref().and_then(|kept| kept.partners)),
            notation: notation.counting_from_1904(workbook.from_1904),
            last_game: kept.and_then(|kept| kept.game),
            date: reading.date.map(|day| day.0.into()),
            given_date: reading.date,
            dates: reading.dates,
            is_settled,
            is_guess,
            doubts,
            unknown,
            remarks,
        };
        page.date = page.date.take().or_else(|| page.titled_date());
        Ok(page)
    }

    /// The tab's comes first: a title is often copied from the evening before. A title that names
    /// two days, as when one is that of the export, names none.
    fn titled_date(&self) -> Option<Cell> {
        let days_in = |row: &Row| -> Vec<Cell> {
            let cells = row.cells().take(MOST_COLUMNS).filter(|(at, cell)| {
                let is_heading = self.columns.at(*at) == Some(Field::EveningPoints)
                    && self.header.lowest(*at) == Some(cell);
                !is_heading && !matches!(cell, Cell::Integer(_) | Cell::Decimal(_))
            });
            cells.filter_map(|(_, cell)| self.day_in(cell)).collect()
        };
        let mut titled: Vec<_> =
            self.header.title.iter().rev().take(50).flat_map(days_in).collect();
        titled.dedup();
        let tab = self.source.name.as_deref().and_then(|name| self.day_in(&name.into()));
        tab.or_else(|| match titled.len() {
            0 => self.header.rows.iter().copied().flat_map(days_in).next(),
            1 => titled.pop(),
            _ => None,
        })
    }

    /// The day that a caption names; or the caption, where it is for a locale to tell which.
    pub fn day_in(&self, caption: &Cell) -> Option<Cell> {
        match self.notation.day_within(caption) {
            Ok(day) => Some(day.into()),
            Err(ValueError::AmbiguousDate) => Some(quoted(caption).into()),
            Err(_) => None,
        }
    }

    /// Of a column of evenings or sessions, by the reading or by a heading.
    pub fn day_of(&self, column: u32) -> Option<Result<NaiveDate, ValueError>> {
        let headings = self.header.over.get(&column).into_iter().flatten().rev();
        let mut days = headings.map(|cell| self.notation.day_within(cell));
        let given = self.dates.get(&column_name(column)).map(|day| Ok(day.0));
        given.or_else(|| days.find(|day| *day != Err(ValueError::NotADate)))
    }

    pub fn undated_evenings(&self) -> Vec<u32> {
        let evenings = self.columns.all(Field::EveningPoints).iter().copied();
        let is_played = |column: &u32| {
            self.header.body.iter().take(2000).any(|row| !row.get(*column).is_empty())
        };
        let undated =
            evenings.filter(|at| self.layout == Layout::Evenings && self.day_of(*at).is_none());
        undated.filter(is_played).collect()
    }

    pub fn has_dates(&self) -> bool {
        let listed = self
            .columns
            .holding(|field| matches!(field, Field::SessionPoints | Field::EveningPoints));
        let is_dated = |at: &u32| {
            self.columns.at(*at) == Some(Field::EveningPoints) || self.day_of(*at).is_some()
        };
        let is_caption = |row: &Row| {
            row.cells().count() == 1
                && row.cells().all(|(_, it)| it.as_text().is_some() || matches!(it, Cell::Date(_)))
        };
        let begins_with_one = || {
            self.header
                .body
                .first()
                .filter(|row| is_caption(row))
                .is_some_and(|row| row.cells().any(|(_, it)| self.day_in(it).is_some()))
        };
        self.columns.has(Field::Date)
            || self.date.is_some()
            || begins_with_one()
            || (self.layout == Layout::Evenings
                && !listed.is_empty()
                && listed.iter().all(is_dated))
    }

    /// How surely it is what a workbook was kept for.
    pub fn promise(&self) -> u8 {
        let is_whole = self.columns.missing(self.layout, false).is_empty();
        match self.layout {
            Layout::None => 0,
            _ if !is_whole => 1,
            _ if self.is_guess || !self.has_dates() => 2,
            Layout::Evenings if !self.doubts.is_empty() => 3,
            Layout::Evenings => 4,
            _ => 5,
        }
    }

    /// Then even "Nell und Ass" is a team's name, and not two players.
    pub fn has_team_names(&self) -> bool {
        self.teams.1 > self.teams.0
    }

    /// CSV, where a stray separator shifts the cells.
    pub fn is_text(&self) -> bool {
        self.source.name.is_none()
    }

    /// What an evening is called: its sheet's title, unless that serves many.
    pub fn title(&self) -> Option<&str> {
        self.header.title.first()?.cells().next()?.1.as_text()
    }

    pub fn place(&self, row: Option<&Row>, column: Option<u32>) -> Place {
        let heading =
            |column| self.header.lowest(column).map_or_else(|| column_name(column), quoted);
        let name = self.source.name.as_deref().filter(|_| self.is_one_of_several);
        Place {
            sheet: name.map(|name| quoted(&name.chars().take(100).collect::<String>().into())),
            row: row.map(|row| row.number),
            column: column.map(heading),
            letter: column.map(column_name),
            pointer: None,
        }
    }

    /// Its whole reading, and what of that serves for next time.
    pub fn kept(&self) -> (SheetReading, Option<(String, Kept)>) {
        let columns = self.columns.iter().map(|(column, field)| (column_name(column), field));
        let reading = SheetReading {
            sheet: self.source.name.clone(),
            layout: Some(self.layout),
            header_rows: Some(self.header.rows.iter().map(|row| row.number).collect()),
            columns: Some(columns.collect()),
            winner_first: Some(self.winner_first),
            date: self.given_date,
            dates: self.dates.clone(),
        };
        let is_news = (self.is_settled || self.has_own_header) && self.layout != Layout::None;
        let kept =
            || Kept { reading: memory::portable(&reading, &self.source.rows), ..Kept::default() };
        let kept = is_news.then(|| (self.key.clone(), kept()));
        (reading, kept)
    }

    /// Its first rows as they stand.
    pub fn shown(&self, rows: usize) -> Option<ShownSheet> {
        let cell = |(column, cell): (u32, &Cell)| (column_name(column), quoted(cell));
        let row = |row: &Row| ShownRow {
            row: row.number,
            cells: row.cells().take(MOST_COLUMNS).map(cell).collect(),
        };
        let count = rows + self.header.title.len() + self.header.rows.len();
        (rows > 0).then(|| ShownSheet {
            sheet: self.source.name.clone(),
            rows: self.source.rows.iter().take(count.min(rows + 53)).map(row).collect(),
            all_rows: self.source.rows.len(),
        })
    }
}

fn numbered(by_letter: &BTreeMap<String, Field>) -> Result<Columns> {
    let mut columns = Columns::default();
    for (letter, field) in by_letter {
        let column = column_number(letter).filter(|_| by_letter.len() <= 3 * MOST_COLUMNS);
        let wrong = || {
            Error::invalid(
                "/reading/sheets",
                text!("import-no-such-column", value = quoted(&letter.as_str().into())),
            )
        };
        columns.set(column.ok_or_else(wrong)?, *field);
    }
    Ok(columns)
}

/// One `25/12/2026` among a sheet's dates explains the others.
fn notation(header: &Header, columns: &Columns, locale: Option<Locale>) -> Notation {
    let cells = |wanted: fn(Field) -> bool| {
        let all = header.body.iter().flat_map(|row| row.cells());
        all.filter(move |(column, _)| columns.at(*column).is_some_and(wanted)).map(|(_, cell)| cell)
    };
    let headings = header.over.values().flatten();
    Notation::new(
        locale,
        cells(|field| field == Field::Date).chain(headings),
        cells(Field::is_points),
    )
}

fn teams(header: &Header, columns: &Columns) -> (usize, usize) {
    let cells = header.body.iter().take(200).flat_map(|row| row.cells().take(MOST_COLUMNS));
    let sides = cells.filter(|(column, _)| matches!(columns.at(*column), Some(Field::Team(_))));
    let are_pairs: Vec<_> = sides.map(|(_, cell)| split_team(&quoted(cell)).len() == 2).collect();
    let pairs = are_pairs.iter().filter(|is_pair| **is_pair).count();
    (pairs, are_pairs.len() - pairs)
}
