//! Dates and numbers as people type them.

mod date;
mod number;

use chrono::{FixedOffset, NaiveDate, NaiveTime, SubsecRound, TimeDelta};

use crate::{Cell, Locale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    #[error("not a date")]
    NotADate,
    #[error("not a time of day")]
    NotATime,
    #[error("the order of day and month is ambiguous")]
    AmbiguousDate,
    #[error("not a number")]
    NotANumber,
    #[error("not a whole number")]
    NotWhole,
    #[error("the mark may stand before thousands or before decimals")]
    AmbiguousNumber,
}

/// As much of a point in time as a cell gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub date: NaiveDate,
    pub time: Option<NaiveTime>,
    pub offset: Option<FixedOffset>,
}

/// How one table writes its values. What neither the locale nor the table settles is never guessed.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    day_first: Option<bool>,
    decimal_mark: Option<char>,
    /// Some number has no decimals, so `1.000` beside it has none either.
    omits_decimals: bool,
    from_1904: bool,
}

impl Notation {
    /// `dates` and `numbers` are the cells to be read: one `25/12/2026` explains a `03/04/2026`.
    pub fn new<'a>(
        locale: Option<Locale>,
        dates: impl IntoIterator<Item = &'a Cell>,
        numbers: impl IntoIterator<Item = &'a Cell>,
    ) -> Self {
        let mut orders = dates.into_iter().filter_map(Cell::as_text).filter_map(date::proven_order);
        let proven = || orders.next().filter(|first| orders.all(|order| order == *first));
        let mut numbers = numbers.into_iter().filter_map(Cell::as_text);
        Self {
            day_first: locale.and_then(Locale::day_first).or_else(proven),
            decimal_mark: locale.map(Locale::decimal_mark),
            omits_decimals: numbers.any(number::lacks_decimals),
            from_1904: false,
        }
    }

    /// With [`Workbook::from_1904`](crate::Workbook::from_1904), for dates that are bare numbers.
    pub fn counting_from_1904(self, from_1904: bool) -> Self {
        Self { from_1904, ..self }
    }

    pub fn integer(&self, cell: &Cell) -> Result<i64, ValueError> {
        match cell {
            Cell::Integer(number) => Ok(*number),
            Cell::Decimal(number) => number::whole(*number),
            Cell::Text(text) => number::parse(text, self),
            _ => Err(ValueError::NotANumber),
        }
    }

    pub fn moment(&self, cell: &Cell) -> Result<Moment, ValueError> {
        match cell {
            Cell::Date(date) => Ok(Moment { date: *date, time: None, offset: None }),
            Cell::DateTime(time) => {
                let time = time.checked_add_signed(TimeDelta::milliseconds(500));
                let time = time.ok_or(ValueError::NotADate)?.trunc_subsecs(0);
                Ok(Moment { date: time.date(), time: Some(time.time()), offset: None })
            }
            other => {
                let text = other.to_string();
                let serial = date::from_serial(&text, self.from_1904);
                serial.map_or_else(|| date::parse(&text, self.day_first), Ok)
            }
        }
    }

    /// The day that a title or a heading names, as in "Preisjassen vom 15.11.2025".
    pub fn day_within(&self, cell: &Cell) -> Result<NaiveDate, ValueError> {
        match cell {
            Cell::Text(text) => date::within(text, self.day_first),
            other => self.moment(other).map(|moment| moment.date),
        }
    }

    /// A time of day that has a cell to itself.
    pub fn time(&self, cell: &Cell) -> Result<NaiveTime, ValueError> {
        match cell {
            Cell::Text(text) => date::time_of_day(text).ok_or(ValueError::NotATime),
            Cell::Date(_) | Cell::DateTime(_) => Ok(self.moment(cell)?.time.unwrap_or_default()),
            _ => Err(ValueError::NotATime),
        }
    }
}
