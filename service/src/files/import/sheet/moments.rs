//! When a row was played.

use chrono::{Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone};
use chrono_tz::{GapInfo, Tz};
use db::Time;
use rules::text;
use sheets::{Cell, Moment, ValueError};

use super::cells::Cells;
use crate::clubs::zone;
use crate::files::import::reading::Field;
use crate::files::import::remarks::{Remark, quoted};

/// Of a match with no time: far from both ends of its day.
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("noon is a time");
/// Today's sheet may come from another time zone, or from a clock that is ahead.
const CLOCK_SLACK: TimeDelta = TimeDelta::hours(36);

impl Cells<'_> {
    fn moment(&mut self) -> Option<Moment> {
        let (column, cell) = (self.page.columns.get(Field::Date), self.get(Field::Date));
        let is_own = column.is_some_and(|column| !self.row.get(column).is_empty());
        let mut read = self.page.notation.moment(cell);
        if !is_own && !cell.is_empty() && read == Err(ValueError::NotADate) {
            // A caption whose date is ambiguous; or a wrong date above, which is that row's problem.
            let day = self.page.notation.day_within(cell);
            read = Err(day.err().filter(|error| *error == ValueError::AmbiguousDate)?);
        }
        let moment = Some(self.value(column, cell, read)?).filter(|it| is_plausible(it.date));
        moment.or_else(|| self.unreadable(Field::Date, "import-not-a-date"))
    }

    /// With whether the row gave only the day.
    pub fn played_at(&mut self) -> Option<(Time, bool)> {
        let moment = self.moment()?;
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
            cell => Some(self.value(
                self.page.columns.get(Field::Time),
                cell,
                self.page.notation.time(cell),
            )?),
        };
        let local = moment.date.and_time(time.unwrap_or(NOON));
        let instant = match offset {
            Some(offset) => {
                offset.from_local_datetime(&local).single().map(|at| at.to_utc().into())
            }
            None => in_zone(local, zone(&self.context.club)),
        };
        Some((
            instant.or_else(|| self.unreadable(Field::Date, "import-not-a-date"))?,
            time.is_none(),
        ))
    }

    /// Of an evening: its column's day, or else the row's.
    pub fn day(&mut self, column: u32) -> Option<NaiveDate> {
        let heading = self.page.header.lowest(column).unwrap_or(&Cell::Empty);
        let day = match self.page.day_of(column) {
            Some(read) => self.value(Some(column), heading, read)?,
            None => self.moment()?.date,
        };
        if is_plausible(day) && !lies_ahead(day.and_time(NOON).and_utc().into()) {
            return Some(day);
        }
        let text = text!("import-date-ahead", value = day.to_string());
        self.problems.add(self.page.place(Some(self.row), Some(column)).says(text));
        None
    }

    /// Most likely a mistyped year.
    pub fn lies_ahead(&self, played_at: Time) -> Option<Remark> {
        lies_ahead(played_at).then(|| {
            let value = quoted(self.get(Field::Date));
            self.place(Some(Field::Date)).says(text!("import-date-ahead", value = value))
        })
    }
}

fn is_plausible(day: NaiveDate) -> bool {
    (1900..=2999).contains(&day.year())
}

fn lies_ahead(played_at: Time) -> bool {
    played_at > Time::now() + CLOCK_SLACK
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
