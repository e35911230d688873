//! Reads the cells of one row. A cell that cannot be read leaves a problem, and the rest go on.

use chrono::{Datelike, FixedOffset, NaiveDateTime, NaiveTime, TimeDelta, TimeZone};
use chrono_tz::{GapInfo, Tz};
use db::players::name_key;
use db::{MatchId, Time};
use rules::ledger::Status;
use rules::text;
use rules::text::Text;
use serde::de::DeserializeOwned;
use sheets::{Cell, Notation, Row, ValueError, column_name};
use unicode_normalization::UnicodeNormalization;

use super::columns::{self, Columns, Field};
use super::play::WrittenRound;
use super::report::{Ambiguity, Place, Remark, Remarks, quoted};
use crate::Result;
use crate::files::words::{self, folded};

/// Of a match with no time: far from both ends of its day.
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("noon is a time");
/// Today's sheet may come from another time zone, or from a clock that is ahead.
const CLOCK_SLACK: TimeDelta = TimeDelta::hours(36);
/// Of a cell that holds a round or house rules: what Excel allows.
const LONGEST_JSON: usize = 32_767;

pub struct Sheet<'a> {
    /// Only where the workbook has several.
    pub name: Option<&'a str>,
    pub header: &'a Row,
    /// CSV, where a stray separator shifts the cells.
    pub is_text: bool,
    pub columns: Columns,
    pub notation: Notation,
}

impl Sheet<'_> {
    pub fn place(&self, row: &Row, column: Option<u32>) -> Place {
        let heading = |column| match self.header.get(column) {
            Cell::Empty => column_name(column),
            heading => quoted(heading),
        };
        let sheet = self.name.map(|name| quoted(&name.into()));
        Place { sheet, row: Some(row.number), column: column.map(heading), pointer: None }
    }
}

pub struct Cells<'a> {
    pub sheet: &'a Sheet<'a>,
    pub row: &'a Row,
    pub problems: &'a mut Remarks,
}

impl<'a> Cells<'a> {
    pub fn get(&self, field: Field) -> &'a Cell {
        self.sheet.columns.get(field).map_or(&Cell::Empty, |column| self.row.get(column))
    }

    pub fn place(&self, field: Field) -> Place {
        self.sheet.place(self.row, self.sheet.columns.get(field))
    }

    pub fn wrong<T>(&mut self, field: Field, text: Text) -> Option<T> {
        self.problems.add(self.place(field).says(text));
        None
    }

    /// A problem whose message repeats the cell.
    pub fn unreadable<T>(&mut self, field: Field, message: &'static str) -> Option<T> {
        match self.get(field) {
            Cell::Empty => self.wrong(field, text!("import-cell-empty")),
            cell => self.wrong(field, text!(message, value = quoted(cell))),
        }
    }

    pub fn ambiguous<T>(&mut self, field: Field, ambiguity: Ambiguity) -> Option<T> {
        let value = quoted(self.get(field));
        let text = match ambiguity {
            Ambiguity::Date => text!("import-ambiguous-date", value = value),
            Ambiguity::Number => text!("import-ambiguous-number", value = value),
            Ambiguity::Partners => text!("import-ambiguous-partners"),
        };
        self.problems.ask_once(ambiguity, self.place(field).says(text));
        None
    }

    /// A caption, a sum, a comment or the header again: a row that tells of no match.
    pub fn is_aside(&self) -> bool {
        let date = self.get(Field::Date);
        let is_dated = !matches!(self.sheet.notation.moment(date), Err(ValueError::NotADate));
        let first = self.row.cells().next().and_then(|(_, cell)| cell.as_text());
        let is_sum = || matches!(first.and_then(columns::field), Some(Field::Total(_)));
        let is_header = || date.as_text().and_then(columns::field) == Some(Field::Date);
        match (is_dated, self.has_names()) {
            (true, has_names) => !has_names && !self.has_points(),
            (false, false) => true,
            (false, true) => is_header() || is_sum() || self.row.cells().count() == 1,
        }
    }

    /// An unquoted `1,000` would otherwise be read as 1 and 0.
    pub fn fit_the_header(&mut self) -> bool {
        let width = self.sheet.header.cells().last().map_or(0, |(column, _)| column);
        let is_stray = |(column, cell): &(u32, &Cell)| {
            self.sheet.is_text && *column > width && self.sheet.notation.integer(cell).is_ok()
        };
        let Some((column, cell)) = self.row.cells().find(is_stray) else { return true };
        let text = text!("import-row-too-long", value = quoted(cell));
        self.problems.add(self.sheet.place(self.row, Some(column)).says(text));
        false
    }

    fn value<T>(&mut self, field: Field, read: Result<T, ValueError>) -> Option<T> {
        let message = match read {
            Ok(value) => return Some(value),
            Err(ValueError::NotADate) => "import-not-a-date",
            Err(ValueError::NotATime) => "import-not-a-time",
            Err(ValueError::AmbiguousDate) => return self.ambiguous(field, Ambiguity::Date),
            Err(ValueError::NotANumber) => "import-not-a-number",
            Err(ValueError::NotWhole) => "import-not-whole",
            Err(ValueError::AmbiguousNumber) => return self.ambiguous(field, Ambiguity::Number),
        };
        self.unreadable(field, message)
    }

    pub fn number(&mut self, field: Field) -> Option<i32> {
        self.number_in(field, self.get(field))
    }

    /// `part` is the field's cell, or a piece of it.
    pub fn number_in(&mut self, field: Field, part: &Cell) -> Option<i32> {
        let (number, limit) = (self.sheet.notation.integer(part), rules::ledger::limits::TOTAL);
        let number = i32::try_from(self.value(field, number)?).ok();
        let number = number.filter(|number| (-limit..=limit).contains(number));
        number.or_else(|| self.wrong(field, text!("ledger-totals-range", limit = limit)))
    }

    /// With whether the row gave only the day.
    pub fn played_at(&mut self, zone: Tz) -> Option<(Time, bool)> {
        let notation = self.sheet.notation;
        let moment = self.value(Field::Date, notation.moment(self.get(Field::Date)))?;
        if !(1900..=2999).contains(&moment.date.year()) {
            return self.unreadable(Field::Date, "import-not-a-date");
        }
        let offset = match self.get(Field::TimeZone) {
            Cell::Empty => moment.offset,
            cell => Some(
                offset(cell).or_else(|| self.unreadable(Field::TimeZone, "import-not-a-zone"))?,
            ),
        };
        let time = match self.get(Field::Time) {
            // A spreadsheet shows midnight as a day alone. Elsewhere midnight stands for no time.
            Cell::Empty if offset.is_some() => Some(moment.time.unwrap_or_default()),
            Cell::Empty => moment.time.filter(|time| *time != NaiveTime::MIN),
            cell => Some(self.value(Field::Time, notation.time(cell))?),
        };
        let local = moment.date.and_time(time.unwrap_or(NOON));
        let instant = match offset {
            Some(offset) => {
                offset.from_local_datetime(&local).single().map(|at| at.to_utc().into())
            }
            None => in_zone(local, zone),
        };
        Some((
            instant.or_else(|| self.unreadable(Field::Date, "import-not-a-date"))?,
            time.is_none(),
        ))
    }

    /// Most likely a mistyped year.
    pub fn lies_ahead(&self, played_at: Time) -> Option<Remark> {
        (played_at > Time::now() + CLOCK_SLACK).then(|| {
            let value = quoted(self.get(Field::Date));
            self.place(Field::Date).says(text!("import-date-ahead", value = value))
        })
    }

    pub fn id(&mut self) -> Option<Option<MatchId>> {
        match self.get(Field::Id).to_string().parse() {
            Ok(id) => Some(Some(id)),
            Err(_) if self.sheet.columns.are_rounds() => {
                self.unreadable(Field::Id, "import-not-an-id")
            }
            // Empty, or a secretary's own running number.
            Err(_) => Some(None),
        }
    }

    pub fn status(&mut self) -> Option<Status> {
        let Some(word) = self.text(Field::Status) else { return Some(Status::Finished) };
        let word = folded(&word);
        let known = words::STATUSES.iter().find(|(_, known)| known.is(&word));
        known
            .map(|(status, _)| *status)
            .or_else(|| self.unreadable(Field::Status, "import-not-a-status"))
    }

    /// A side by its name, by one of its players, or by its number.
    pub fn winner(&mut self, names: &[String], sides: usize) -> Option<Option<u8>> {
        let Some(given) = self.text(Field::Winner) else { return Some(None) };
        let key = name_key(&given.nfc().collect::<String>());
        let side_of = |key: &str| {
            names.iter().position(|name| name_key(name) == key).map(|seat| seat % sides)
        };
        let by_side =
            (0..sides).find(|side| name_key(&words::side_name(names, *side, sides)) == key);
        let by_players = || {
            let mut each = split_team(&key).into_iter().map(side_of);
            each.next()?.filter(|first| each.all(|side| side == Some(*first)))
        };
        let by_number = || match columns::field(&format!("team {given}"))? {
            Field::Team(number) => usize::from(number).checked_sub(1).filter(|side| *side < sides),
            _ => None,
        };
        match by_side.or_else(|| side_of(&key)).or_else(by_players).or_else(by_number) {
            Some(side) => Some(Some(side as u8)),
            None if DRAWN.contains(&&*folded(&given)) => Some(None),
            None => self.unreadable(Field::Winner, "import-not-a-winner"),
        }
    }

    pub fn round(&mut self) -> Option<Option<WrittenRound>> {
        if !self.sheet.columns.are_rounds() || self.get(Field::Round).is_empty() {
            return Some(None);
        }
        let (number, entered) = (self.number(Field::Round), self.json(Field::Entered));
        let filled = (1..=3).map(Field::Points).take_while(|field| !self.get(*field).is_empty());
        let points: Option<_> =
            filled.collect::<Vec<_>>().into_iter().map(|field| self.number(field)).collect();
        Some(Some(WrittenRound { number: number?, entered: entered?, points: points? }))
    }

    pub fn json<T: DeserializeOwned>(&mut self, field: Field) -> Option<Option<T>> {
        let Some(json) = self.text(field) else { return Some(None) };
        let parsed = (json.len() <= LONGEST_JSON).then(|| serde_json::from_str(&json).ok());
        parsed.flatten().map(Some).or_else(|| self.unreadable(field, "import-not-ours"))
    }

    pub fn text(&self, field: Field) -> Option<String> {
        Some(self.get(field)).filter(|cell| !cell.is_empty()).map(Cell::to_string)
    }
}

/// Folded, so that a dash is the empty word.
const DRAWN: [&str; 9] =
    ["", "draw", "tie", "unentschieden", "remis", "gelijk", "gelijkspel", "nul", "uavgjort"];

/// "Müller & Meier", "Müller/Meier", "Müller und Meier".
pub fn split_team(team: &str) -> Vec<&str> {
    let marks = ["&", "/", "+", ";", "\n", " and ", " und ", " en ", " et ", " og ", " - ", ","];
    let mark = marks.into_iter().find(|mark| team.contains(mark)).unwrap_or("&");
    team.split(mark).map(str::trim).take(3).collect()
}

fn offset(cell: &Cell) -> Option<FixedOffset> {
    match cell.as_text()?.to_uppercase().trim_start_matches("UTC") {
        "" => FixedOffset::east_opt(0),
        offset => offset.parse().ok(),
    }
}

/// A time that the clocks skipped is the moment at which they jumped.
fn in_zone(local: NaiveDateTime, zone: Tz) -> Option<Time> {
    let moment = zone.from_local_datetime(&local).earliest();
    Some(moment.or_else(|| GapInfo::new(&local, &zone)?.end)?.to_utc().into())
}
