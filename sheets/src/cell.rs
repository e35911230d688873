//! A typed cell, and the guard that keeps text from running as a formula.

use std::borrow::Cow;
use std::fmt;

use chrono::{NaiveDate, NaiveDateTime};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Integer(i64),
    /// Shown with two decimals.
    Decimal(f64),
    Date(NaiveDate),
    /// A time on the wall clock: spreadsheets know no time zones.
    DateTime(NaiveDateTime),
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// What a spreadsheet shows in place of a value: `#N/A`, `#WERT!`, `Err:502`, `#####`. A CSV
    /// file has these as text, in the language of whoever saved it.
    pub fn is_error(&self) -> bool {
        let Some(text) = self.as_text() else { return false };
        let Some(word) = text.strip_prefix('#') else {
            return text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
        };
        let is_shouted = word.ends_with(['!', '?']) && !word.contains(char::is_lowercase);
        let is_too_narrow = word.len() > 1 && word.bytes().all(|byte| byte == b'#');
        is_shouted || is_too_narrow || ["N/A", "NV", "N/B", "I/T", "N/D"].contains(&word)
    }
}

/// Dates come out year first, the one order that every Excel reads alike.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => out.write_str(text),
            Self::Integer(number) => write!(out, "{number}"),
            Self::Decimal(number) => write!(out, "{number}"),
            Self::Date(date) => write!(out, "{date}"),
            Self::DateTime(time) => write!(out, "{}", time.format("%Y-%m-%d %H:%M:%S")),
        }
    }
}

macro_rules! cell_from {
    ($($variant:ident: $($source:ty),+;)*) => {$($(
        impl From<$source> for Cell {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)*};
}

cell_from! {
    Text: String, &str;
    Integer: u8, u16, u32, i32, i64;
    Decimal: f64;
    Date: NaiveDate;
    DateTime: NaiveDateTime;
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Looks past apostrophes, so that text which already has one gains another and reads back whole.
pub(crate) fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' '])
        .starts_with(['=', '+', '-', '@', '\t', '\r', '\n', '＝', '＋', '－', '＠'])
}

pub(crate) fn make_inert(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// Undoes [`make_inert`].
pub(crate) fn original_text(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| looks_like_formula(text)).unwrap_or(field)
}
