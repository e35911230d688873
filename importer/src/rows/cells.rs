//! Reads the cells of one row. A cell that cannot be read leaves a problem, and the rest go on.

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveTime, TimeDelta};
use rules::ledger::{Status, limits};
use rules::text;
use rules::text::Text;
use serde::de::DeserializeOwned;
use sheets::{Cell, Moment, Row, ValueError};
use uuid::Uuid;

use super::Above;
use crate::field::SIDES;
use crate::games::{self, Named};
use crate::names::is_not_applicable;
use crate::remarks::{Ambiguity, Place, quoted};
use crate::session::Session;
use crate::tab::Tab;
use crate::words::{self, folded};
use crate::{Field, WrittenRound};

/// Of a cell that holds a round or house rules: what Excel allows.
const LONGEST_JSON: usize = 32_767;
/// Today's sheet may come from another time zone, or from a clock that is ahead.
const CLOCK_SLACK: TimeDelta = TimeDelta::hours(36);

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub session: &'a Session<'a>,
    pub tab: &'a Tab<'a>,
    pub row: &'a Row,
    pub above: &'a Above,
}

/// A dash, N/A, or the `-:-` of a match that is still to come.
pub fn is_blank(cell: &Cell) -> bool {
    let is_dash = |text: &str| text.chars().all(|letter| "-–—−:/. xX".contains(letter));
    cell.is_empty() || cell.as_text().is_some_and(|text| is_dash(text) || is_not_applicable(text))
}

impl<'a> Cells<'a> {
    /// The row's own cell, or what it takes over from above.
    pub fn get(&self, field: Field) -> &'a Cell {
        match self.column(field).map(|column| self.row.get(column)) {
            None | Some(Cell::Empty) => self.above.get(field),
            Some(own) => own,
        }
    }

    pub fn column(&self, field: Field) -> Option<u32> {
        self.tab.columns.get(field)
    }

    pub fn place(&self, column: Option<u32>) -> Place {
        self.tab.place(Some(self.row), column)
    }

    pub fn wrong<T>(&self, column: Option<u32>, text: Text) -> Option<T> {
        self.session.problem(self.place(column).says(text));
        None
    }

    /// A problem whose message repeats the cell.
    pub fn unreadable<T>(&self, field: Field, message: &'static str) -> Option<T> {
        self.unreadable_at(self.column(field), self.get(field), message)
    }

    fn unreadable_at<T>(
        &self,
        column: Option<u32>,
        cell: &Cell,
        message: &'static str,
    ) -> Option<T> {
        let text = self.fault(column, cell).unwrap_or_else(|| match cell {
            Cell::Empty => text!("import-cell-empty"),
            cell => text!(message, value = quoted(cell)),
        });
        self.wrong(column, text)
    }

    /// What the spreadsheet itself could not work out.
    pub fn fault(&self, column: Option<u32>, cell: &Cell) -> Option<Text> {
        if column.is_some_and(|column| self.row.is_uncalculated(column)) {
            return Some(text!("import-uncalculated"));
        }
        cell.is_error().then(|| text!("import-cell-error", value = quoted(cell)))
    }

    fn value<T>(&self, column: Option<u32>, cell: &Cell, read: Result<T, ValueError>) -> Option<T> {
        let (message, ambiguity) = match read {
            Ok(value) => return Some(value),
            Err(ValueError::NotADate) => ("import-not-a-date", None),
            Err(ValueError::NotATime) => ("import-not-a-time", None),
            Err(ValueError::NotANumber) => ("import-not-a-number", None),
            Err(ValueError::NotWhole) => ("import-not-whole", None),
            Err(ValueError::AmbiguousDate) => ("import-ambiguous-date", Some(Ambiguity::Date)),
            Err(ValueError::AmbiguousNumber) => {
                ("import-ambiguous-number", Some(Ambiguity::Number))
            }
        };
        let Some(ambiguity) = ambiguity else { return self.unreadable_at(column, cell, message) };
        let text = text!(message, value = quoted(cell));
        self.session.problem(self.place(column).says(text).settled_by(ambiguity));
        None
    }

    /// `part` is the column's cell, or a piece of it.
    pub fn number_in(&self, column: Option<u32>, part: &Cell) -> Option<i32> {
        let number = i32::try_from(self.value(column, part, self.tab.notation.integer(part))?).ok();
        let number = number.filter(|number| (-limits::TOTAL..=limits::TOTAL).contains(number));
        number.or_else(|| self.wrong(column, text!("ledger-totals-range", limit = limits::TOTAL)))
    }

    pub fn number(&self, field: Field) -> Option<i32> {
        self.number_in(self.column(field), self.get(field))
    }

    /// The filled columns of this kind, with their points.
    pub fn numbers(&self, wanted: impl Fn(Field) -> bool) -> Option<Vec<(u32, i32)>> {
        let filled = self.row.cells().filter(|(_, cell)| !is_blank(cell));
        let filled = filled.filter(|(at, _)| self.tab.columns.at(*at).is_some_and(&wanted));
        every(filled.map(|(at, cell)| Some((at, self.number_in(Some(at), cell)?))))
    }

    /// In a CSV file, an unquoted `1,000` would otherwise be read as 1 and 0.
    pub fn fit_the_header(&self) -> Option<()> {
        let Tab { header, columns, notation, source, reading, .. } = self.tab;
        let is_checked = source.name.is_none() && !reading.keep.contains(&self.row.number);
        let last = header.over.keys().next_back().filter(|_| is_checked);
        let stray = self.row.cells().find(|(column, cell)| {
            let is_read = columns.at(*column).is_some_and(|field| field != Field::Ignore);
            last.is_some_and(|last| column > last) && !is_read && notation.integer(cell).is_ok()
        });
        stray.map_or(Some(()), |(at, cell)| {
            self.unreadable_at(Some(at), cell, "import-row-too-long")
        })
    }

    /// It has a `time` only where the row gives one.
    pub fn moment(&self) -> Option<Moment> {
        let (notation, cell) = (self.tab.notation, self.get(Field::Date));
        // The cell may be a caption with an ambiguous date. Report that, and not "no date".
        let read =
            notation.moment(cell).map_err(|error| notation.day_within(cell).err().unwrap_or(error));
        let Moment { date, time, offset } = self.value(self.column(Field::Date), cell, read)?;
        let offset = match self.get(Field::TimeZone) {
            Cell::Empty => offset,
            zone => Some(
                utc_offset(zone)
                    .or_else(|| self.unreadable(Field::TimeZone, "import-not-a-zone"))?,
            ),
        };
        let time = match self.get(Field::Time) {
            // A spreadsheet shows midnight as a day alone. Elsewhere midnight stands for no time.
            Cell::Empty if offset.is_some() => Some(time.unwrap_or_default()),
            Cell::Empty => time.filter(|time| *time != NaiveTime::MIN),
            clock => {
                let stamped =
                    |error| notation.moment(clock).ok().and_then(|it| it.time).ok_or(error);
                Some(self.value(
                    self.column(Field::Time),
                    clock,
                    notation.time(clock).or_else(stamped),
                )?)
            }
        };
        Some(Moment { date: self.past(date, self.column(Field::Date), cell)?, time, offset })
    }

    /// Of an evening: its column's day, or else the row's.
    pub fn day(&self, column: u32) -> Option<NaiveDate> {
        let Some(read) = self.tab.day_of(column) else { return Some(self.moment()?.date) };
        let day =
            self.value(Some(column), self.tab.header.lowest(column).unwrap_or(&Cell::Empty), read)?;
        self.past(day, Some(column), &day.into())
    }

    /// A day ahead is most likely a mistyped year. An export can hold tables that were drawn early.
    fn past(&self, day: NaiveDate, column: Option<u32>, cell: &Cell) -> Option<NaiveDate> {
        if !(1900..=2999).contains(&day.year()) {
            self.unreadable_at(column, cell, "import-not-a-date")
        } else if self.lies_ahead(day) && self.id().is_none() {
            self.unreadable_at(column, cell, "import-date-ahead")
        } else {
            Some(day)
        }
    }

    pub fn lies_ahead(&self, day: NaiveDate) -> bool {
        day > (self.session.context.now + CLOCK_SLACK).date()
    }

    /// By the row, or by the reading.
    pub fn game(&self) -> Option<Named> {
        let (cell, session) = (self.get(Field::Game), self.session);
        // A number is "game 3" of the evening.
        if cell.is_empty() || self.tab.notation.integer(cell).is_ok() {
            // Reuse last time's game if four play it alone: nothing in the row says that they are
            // not pairs.
            let were_four = games::has_four_sides(session.last_game.get().copied());
            return Some(session.game.or_else(|| were_four.then(|| session.assume_game(4))?));
        }
        games::called(&quoted(cell)).map(Some).or_else(|| {
            let known = games::ALL.iter().map(|game| game.id).collect::<Vec<_>>().join(", ");
            self.wrong(self.column(Field::Game), text!("unknown-game", known = known))
        })
    }

    /// Of an exported match, whose names are the club's own whatever they look like.
    pub fn id(&self) -> Option<Uuid> {
        self.get(Field::Id).as_text()?.parse().ok()
    }

    pub fn is_unconfirmed(&self) -> bool {
        let status = self.get(Field::Status);
        !status.is_empty() && words::UNCONFIRMED.is(&folded(&quoted(status)))
    }

    pub fn status(&self) -> Option<Status> {
        let word = folded(&quoted(self.get(Field::Status)));
        let known = words::STATUSES.iter().find(|(_, known)| known.is(&word)).map(|(it, _)| *it);
        let status =
            known.or((word.is_empty() || self.is_unconfirmed()).then_some(Status::Finished));
        status.or_else(|| self.unreadable(Field::Status, "import-not-a-status"))
    }

    /// Of our own table of rounds.
    pub fn round(&self) -> Option<Option<WrittenRound>> {
        if self.tab.columns.are_rounds() && self.id().is_none() {
            return self.unreadable(Field::Id, "import-not-an-id");
        } else if !self.tab.columns.are_rounds() || self.get(Field::Round).is_empty() {
            return Some(None);
        }
        let (number, entered) = (self.number(Field::Round), self.json(Field::Entered));
        let filled = SIDES.map(Field::Points).take_while(|field| !self.get(*field).is_empty());
        let points = every(filled.map(|field| self.number(field)));
        Some(Some(WrittenRound { number: number?, entered: entered?, points: points? }))
    }

    pub fn json<T: DeserializeOwned>(&self, field: Field) -> Option<Option<T>> {
        let json = self.get(field).to_string();
        let parsed = (json.len() <= LONGEST_JSON).then(|| serde_json::from_str(&json).ok());
        let parsed = parsed.flatten().map(Some).or(json.is_empty().then_some(None));
        parsed.or_else(|| self.unreadable(field, "import-not-ours"))
    }
}

/// Reads them all before it gives up, so that each leaves its problem.
pub fn every<T>(each: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    each.collect::<Vec<_>>().into_iter().collect()
}

fn utc_offset(cell: &Cell) -> Option<FixedOffset> {
    match cell.as_text()?.to_uppercase().trim_start_matches("UTC") {
        "" => FixedOffset::east_opt(0),
        offset => offset.parse().ok(),
    }
}
