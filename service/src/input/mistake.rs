//! What is wrong with a field, as data, and the sentence for it.

use std::fmt;
use std::num::NonZeroU32;

use chrono::{DateTime, NaiveDate};
use db::{Day, Time};
use rules::text::Text;
use rules::{Card, Rank, Suit, Trump, text};
use serde_json::value::RawValue;

use crate::Error;
use crate::words::CATALOG;

/// An error repeats no more of the request than a person can read.
const LONGEST_QUOTE: usize = 200;

#[derive(Debug)]
pub struct Mistake {
    /// From the field outwards.
    path: Vec<String>,
    what: What,
}

#[derive(Debug)]
enum What {
    Missing,
    Twice,
    Unknown { known: &'static [&'static str] },
    Value { expected: Option<Text>, found: Option<String> },
}

impl Mistake {
    pub fn vague() -> Self {
        Self { path: Vec::new(), what: What::Value { expected: None, found: None } }
    }

    pub fn expecting(expected: Text) -> Self {
        Self { path: Vec::new(), what: What::Value { expected: Some(expected), found: None } }
    }

    pub fn not_one_of(known: &[&str]) -> Self {
        Self::expecting(text!("expected-one-of", known = known.join(", ")))
    }

    pub fn under(mut self, name: &str) -> Self {
        self.path.push(clipped(name));
        self
    }

    /// Adds what is known where a `T` was to be read from `json`, unless the mistake lies deeper.
    pub fn in_value<T>(mut self, json: &RawValue, quotes_it: bool) -> Self {
        if let (true, What::Value { expected, found }) = (self.path.is_empty(), &mut self.what) {
            if let Some(message) = message_for::<T>(json) {
                *expected = Some(text!(message));
            }
            if quotes_it && !json.get().starts_with(['{', '[', 'n']) {
                found.get_or_insert_with(|| clipped(json.get()));
            }
        }
        self
    }
}

/// For the types of other crates. One of this crate gives its message's id as a custom error.
fn message_for<T>(json: &RawValue) -> Option<&'static str> {
    fn is<T, Known>() -> bool {
        [typeid::of::<Known>(), typeid::of::<Option<Known>>()].contains(&typeid::of::<T>())
    }
    let text = || serde_json::from_str::<&str>(json.get()).unwrap_or_default();
    let known = [
        (is::<T, Card>(), "expected-card"),
        (is::<T, Suit>(), "expected-suit"),
        (is::<T, Rank>(), "expected-rank"),
        (is::<T, Trump>(), "expected-contract"),
        (is::<T, uuid::Uuid>(), "expected-id"),
        (is::<T, NonZeroU32>(), "expected-count-from-one"),
    ];
    (known.into_iter().find_map(|(is, message)| is.then_some(message)))
        .or_else(|| is::<T, Day>().then(|| instead_of_day(text())))
        .or_else(|| is::<T, Time>().then(|| instead_of_time(text())))
}

/// The message for a text that [`Day`] has refused.
pub fn instead_of_day(refused: &str) -> &'static str {
    refused.parse::<NaiveDate>().map_or("expected-date", |_| "expected-year")
}

/// The message for a text that [`Time`] has refused.
pub fn instead_of_time(refused: &str) -> &'static str {
    DateTime::parse_from_rfc3339(refused).map_or("expected-time", |_| "expected-year")
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl serde::de::Error for Mistake {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let id = message.to_string();
        if CATALOG.has(&id) { Self::expecting(text!(id)) } else { Self::vague() }
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        let expected = Some(text!("expected-one-of", known = known.join(", ")));
        Self { path: Vec::new(), what: What::Value { expected, found: Some(clipped(found)) } }
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self { path: vec![clipped(field)], what: What::Unknown { known } }
    }

    fn missing_field(field: &'static str) -> Self {
        Self { path: vec![field.into()], what: What::Missing }
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self { path: vec![field.into()], what: What::Twice }
    }
}

impl From<Mistake> for Error {
    fn from(Mistake { mut path, what }: Mistake) -> Self {
        path.reverse();
        let field = path.join(".");
        let text = match what {
            What::Missing => text!("field-missing", field = field),
            What::Twice => text!("field-twice", field = field),
            What::Unknown { known: [] } => text!("field-unknown", field = field, known = "–"),
            What::Unknown { known } => {
                text!("field-unknown", field = field, known = known.join(", "))
            }
            What::Value { expected: None, .. } => text!("field-invalid", field = field),
            What::Value { expected: Some(expected), found: None } => {
                text!("field-must-be", field = field, expected = expected)
            }
            What::Value { expected: Some(expected), found: Some(found) } => {
                text!("field-is-not", field = field, expected = expected, found = found)
            }
        };
        let escaped =
            path.iter().map(|part| format!("/{}", part.replace('~', "~0").replace('/', "~1")));
        Self::invalid(escaped.collect::<String>(), text)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for Mistake {}
