//! The sentence for what is wrong with a field.

use std::any::TypeId;
use std::num::NonZeroU32;

use chrono::{DateTime, NaiveDate};
use db::{Day, Time};
use rules::json::{Mistake, What};
use rules::{Card, Rank, Suit, Trump, text};
use serde_json::Value;

use crate::Error;
use crate::words::CATALOG;

/// An error repeats no more of the request than a person can read.
const LONGEST_QUOTE: usize = 200;

pub(super) fn refusal(mistake: Mistake, quotes_the_value: bool) -> Error {
    let (path, what) = mistake.into_parts();
    let path: Vec<_> = path.iter().map(|name| clipped(name)).collect();
    let field = path.join(".");
    let must_be = |expected, found: Option<String>| match found {
        None => text!("field-must-be", field = field.clone(), expected = expected),
        Some(found) => {
            text!(
                "field-is-not",
                field = field.clone(),
                expected = expected,
                found = clipped(&found)
            )
        }
    };
    let text = match what {
        What::Missing => text!("field-missing", field = field),
        What::Twice => text!("field-twice", field = field),
        What::Unknown { known: [] } => text!("field-unknown", field = field, known = "–"),
        What::Unknown { known } => text!("field-unknown", field = field, known = known.join(", ")),
        What::NoneOf { known, found } => {
            must_be(text!("expected-one-of", known = known.join(", ")), found)
        }
        What::Wrong { expected, types, found } => {
            let given = found.as_ref().and_then(Value::as_str).unwrap_or_default();
            let expected = message_for(&types, given).map(Into::into).or(expected);
            let found = found.filter(|_| quotes_the_value).map(|value| value.to_string());
            match expected.filter(|message| CATALOG.has(message)) {
                Some(message) => must_be(text!(message.into_owned()), found),
                None => text!("field-invalid", field = field),
            }
        }
    };
    let escaped =
        path.iter().map(|part| format!("/{}", part.replace('~', "~0").replace('/', "~1")));
    Error::invalid(escaped.collect::<String>(), text)
}

/// For the types of other crates. One of this crate gives its message's id as a custom error.
fn message_for(types: &[TypeId], given: &str) -> Option<&'static str> {
    fn is<T: 'static>(types: &[TypeId]) -> bool {
        types.contains(&TypeId::of::<T>()) || types.contains(&TypeId::of::<Option<T>>())
    }
    let known = [
        (is::<Card>(types), "expected-card"),
        (is::<Suit>(types), "expected-suit"),
        (is::<Rank>(types), "expected-rank"),
        (is::<Trump>(types), "expected-contract"),
        (is::<uuid::Uuid>(types), "expected-id"),
        (is::<NonZeroU32>(types), "expected-count-from-one"),
        (is::<Day>(types), instead_of_day(given)),
        (is::<Time>(types), instead_of_time(given)),
    ];
    known.into_iter().find_map(|(is, message)| is.then_some(message))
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
