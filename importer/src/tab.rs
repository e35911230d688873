//! One worksheet with its reading: the user's, the club's from last time, or a proposal.

use std::collections::HashMap;

use chrono::NaiveDate;
use rules::text;
use sheets::{Cell, Locale, Notation, Row, Sheet, ValueError, Workbook, column_name};

use crate::columns::Columns;
use crate::games::described;
use crate::names::split_team;
use crate::propose::{Header, MOST_COLUMNS, Proposal, has_points, propose};
use crate::remarks::{Place, Remark, Topic, quoted};
use crate::session::Session;
use crate::{Error, Field, Kept, Layout, Partners, Reading, SheetReading};

pub struct Tab<'a> {
    pub source: &'a Sheet,
    is_one_of_several: bool,
    /// Whole, as it is read.
    pub reading: SheetReading,
    /// The user has said how to read it.
    is_settled: bool,
    pub header: Header<'a>,
    pub layout: Layout,
    pub columns: Columns,
    pub partners: Option<Partners>,
    pub notation: Notation,
    /// Most of its sides are not two names. Then even "Nell und Ass" is a team's name.
    pub has_team_names: bool,
    /// Of rows with none: given, or else a cell of the title or the tab's name.
    pub date: Option<Cell>,
    /// What must be confirmed, and what is only said.
    doubts: Vec<Remark>,
    notes: Vec<Remark>,
}

pub fn all<'a>(workbook: &'a Workbook, session: &Session) -> Result<Vec<Tab<'a>>, Error> {
    let sheets = &workbook.sheets;
    let found = |sheet: &'a Sheet| Header::of(&Vec::from_iter(&sheet.rows), None);
    let keys: Vec<_> = sheets.iter().map(|sheet| found(sheet).key()).collect();
    let (mut own, mut alike) = (HashMap::new(), HashMap::new());
    for (index, given) in session.context.reading.sheets.iter().enumerate() {
        let at = sheets.iter().position(|it| given.sheet.is_none() || it.name == given.sheet);
        let pointer = format!("/sheets/{index}/sheet");
        let at = at.ok_or_else(|| Error::Reading(pointer, text!("import-no-such-sheet")))?;
        own.insert(at, given.clone());
        if given.columns.is_some() && given.layout != Some(Layout::None) {
            alike.entry(&keys[at]).or_insert_with(|| given.portable(&found(&sheets[at])));
        }
    }
    let mut tabs = Vec::new();
    for (at, source) in sheets.iter().enumerate() {
        session.go_on()?;
        let mut given = own.remove(&at).unwrap_or_default();
        if let Some(other) = alike.get(&keys[at]).filter(|_| given.is_open() && !source.hidden) {
            given = given.shaped_like(other);
        }
        let kept = session.context.memory.sheet(&keys[at]).filter(|_| !source.hidden);
        tabs.push(Tab::of(workbook, source, given, kept, session)?);
    }
    // Beside its results a workbook has standings, addresses and accounts.
    let has_results = tabs.iter().any(|tab| !tab.source.hidden && !tab.is_unlikely());
    for tab in tabs.iter_mut().filter(|tab| !tab.is_settled) {
        if tab.source.hidden || (has_results && tab.is_unlikely()) {
            tab.leave_out();
        }
    }
    Ok(tabs)
}

impl<'a> Tab<'a> {
    fn of(
        workbook: &Workbook,
        source: &'a Sheet,
        mut reading: SheetReading,
        kept: Option<Kept>,
        session: &Session,
    ) -> Result<Self, Error> {
        let (is_settled, said) = (!reading.is_open(), session.context.reading);
        let as_last_time = kept.as_ref().filter(|_| !is_settled && reading.header_rows.is_none());
        if let Some(kept) = as_last_time {
            reading = reading.shaped_like(&kept.reading);
        }
        let remembered = as_last_time.map(|kept| kept.was_taken_back);
        let Kept { game, locale, partners, .. } = kept.unwrap_or_default();
        let last_game = game.as_deref().and_then(described);
        last_game.map(|game| session.last_game.get_or_init(|| game));
        let rows = source.rows.iter().filter(|row| !reading.leave_out.contains(&row.number));
        let header = Header::of(&Vec::from_iter(rows), reading.header_rows.as_deref());
        let Proposal { layout, columns, winner_first, is_guess, doubts, unread } =
            propose(&header, &reading, session.game.or(last_game))?;
        let cells = |wanted: fn(Field) -> bool| {
            let (all, columns) = (header.body.iter().flat_map(|row| row.cells()), &columns);
            all.filter(move |(at, _)| columns.at(*at).is_some_and(wanted)).map(|(_, cell)| cell)
        };
        let locale = said.locale.clone().or(locale).and_then(|tag| Locale::from_tag(&tag));
        let dates = cells(|field| field == Field::Date).chain(header.over.values().flatten());
        let teams = cells(|field| matches!(field, Field::Team(_))).take(400);
        let (pairs, named): (Vec<_>, Vec<_>) =
            teams.partition(|it| split_team(&quoted(it)).len() == 2);
        let are_four = is_guess && columns.has(Field::Player(4));
        let mut tab = Self {
            source,
            is_one_of_several: workbook.sheets.len() > 1,
            is_settled,
            layout,
            partners: said.partners.or(partners).or(are_four.then_some(Partners::Adjacent)),
            notation: Notation::new(locale, dates, cells(Field::is_points))
                .counting_from_1904(workbook.from_1904),
            has_team_names: named.len() > pairs.len(),
            date: reading.date.map(Cell::from),
            reading: SheetReading {
                sheet: source.name.clone(),
                layout: Some(layout),
                header_rows: Some(header.rows.iter().map(|row| row.number).collect()),
                columns: Some(columns.iter().map(|(at, it)| (column_name(at), it)).collect()),
                winner_first: reading.winner_first.or(Some(winner_first)),
                ..reading
            },
            header,
            columns,
            doubts: Vec::new(),
            notes: Vec::new(),
        };
        tab.date = tab.date.take().or_else(|| tab.titled_date());
        let again = (remembered == Some(true)).then(|| (None, text!("import-ask-taken-back")));
        for (column, text) in doubts.into_iter().chain(again) {
            tab.doubts.push(tab.heading(column).says(text).asking(Topic::Reading));
        }
        for (column, could_score) in unread {
            let place = tab.heading(Some(column));
            tab.notes.push(match could_score {
                true => place.says(text!("import-numbers-left-out")).asking(Topic::Column),
                false => place.says(text!("import-column-left-out")),
            });
        }
        let is_wide = source.rows.iter().any(|row| row.cells().nth(MOST_COLUMNS).is_some());
        let said = [
            (remembered == Some(false)).then(|| text!("import-as-last-time")),
            is_wide.then(|| text!("import-many-columns", most = MOST_COLUMNS)),
        ];
        let whole = tab.place(None, None);
        tab.notes.extend(said.into_iter().flatten().map(|text| whole.clone().says(text)));
        Ok(tab)
    }

    pub fn winner_first(&self) -> bool {
        self.reading.winner_first == Some(true)
    }

    /// It lacks players or results, or looks like standings.
    fn is_unlikely(&self) -> bool {
        !self.columns.missing(self.layout, self.winner_first()).is_empty()
            || (self.layout == Layout::Evenings && !self.doubts.is_empty())
    }

    /// Leaves the worksheet out, and asks if it may hold results. For a hidden one, the question
    /// does not stop the import.
    fn leave_out(&mut self) {
        (self.layout, self.reading.layout) = (Layout::None, Some(Layout::None));
        let is_whole = self.columns.missing(Layout::Matches, self.winner_first()).is_empty();
        let may_list_winners = self.columns.has(Field::Date) && self.columns.named_sides() > 1;
        let asked = (is_whole || may_list_winners || self.source.rows.iter().any(has_points))
            .then(|| self.place(None, None).says(text!("import-ask-sheet")).asking(Topic::Sheet));
        (self.doubts, self.notes) = (Vec::new(), Vec::new());
        if self.source.hidden { &mut self.notes } else { &mut self.doubts }.extend(asked);
    }

    /// Says what its reading lacks, doubts or leaves out. True if its rows can be read.
    pub fn announce(&self, session: &Session) -> bool {
        let (columns, mut lacks) = (&self.columns, Vec::new());
        if self.layout == Layout::None && self.doubts.len() + self.notes.len() == 0 {
            session.note(self.place(None, None).says(text!("import-sheet-left-out")));
        } else if self.layout != Layout::None {
            let is_again =
                |(at, it): &(u32, Field)| !it.may_repeat() && columns.get(*it) != Some(*at);
            let twice = |(at, _)| self.heading(Some(at)).says(text!("import-column-twice"));
            lacks.extend(columns.iter().filter(is_again).map(twice));
            let missing = columns.missing(self.layout, self.winner_first());
            let ask_day = |column, text| self.heading(column).says(text).asking(Topic::Date);
            if missing.is_empty() && !self.has_dates() {
                lacks.push(ask_day(None, text!("import-no-date-column")));
            }
            lacks.extend(missing.into_iter().map(|text| self.heading(None).says(text)));
            let is_played = |at: &u32| self.header.body.iter().any(|row| !row.get(*at).is_empty());
            let evenings = columns.all(Field::EveningPoints).iter().copied();
            let undated = evenings.filter(|at| self.day_of(*at).is_none()).filter(is_played);
            lacks.extend(undated.map(|at| ask_day(Some(at), text!("import-ask-day"))));
        }
        let is_ready = lacks.is_empty();
        if is_ready { self.doubts.clone() } else { lacks }
            .into_iter()
            .for_each(|it| session.problem(it));
        self.notes.iter().for_each(|note| session.note(note.clone()));
        is_ready
    }

    /// The tab's comes first: a title is often copied from the evening before. A title that names
    /// two days, as when one is that of the export, names none.
    fn titled_date(&self) -> Option<Cell> {
        let days_in = |row: &&Row| -> Vec<Cell> {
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
            0 => self.header.rows.iter().flat_map(days_in).next(),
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
        let given = self.reading.dates.get(&column_name(column)).copied().map(Ok);
        given.or_else(|| days.find(|day| *day != Err(ValueError::NotADate)))
    }

    fn has_dates(&self) -> bool {
        let first = self.header.body.first();
        let sessions = self.columns.all(Field::SessionPoints);
        self.columns.has(Field::Date)
            || self.date.is_some()
            || first.is_some_and(|row| self.caption_date(row, &Cell::Empty).is_some())
            || (self.columns.are_listed() && sessions.iter().all(|at| self.day_of(*at).is_some()))
    }

    pub fn place(&self, row: Option<&Row>, column: Option<u32>) -> Place {
        let heading = |at| self.header.lowest(at).map_or_else(|| column_name(at), quoted);
        let name = self.source.name.as_deref().filter(|_| self.is_one_of_several);
        Place {
            sheet: name.map(|name| name.chars().take(100).collect()),
            row: row.map(|row| row.number),
            column: column.map(heading),
            letter: column.map(column_name),
            pointer: None,
        }
    }

    fn heading(&self, column: Option<u32>) -> Place {
        self.place(self.header.rows.last().copied(), column)
    }

    /// The part of the user's reading that the club remembers, with its key.
    pub fn lesson(&self, said: &Reading) -> Option<(String, Kept)> {
        let found = Header::of(&Vec::from_iter(&self.source.rows), None);
        let reading = self.reading.portable(&found);
        let is_news = self.is_settled || reading.header_rows.is_some();
        let (game, locale, partners) = (said.game.clone(), said.locale.clone(), said.partners);
        let kept = Kept { reading, game, locale, partners, was_taken_back: false };
        (is_news && self.layout != Layout::None).then(|| (found.key(), kept))
    }
}
