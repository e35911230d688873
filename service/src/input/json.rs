//! JSON, with errors that name the field.

use std::fmt::Display;

use rules::text;
use rules::text::Text;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use crate::{Error, Kind, Result};

/// Reads an object. Nothing at all reads as an empty one.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    if json.is_empty() {
        return serde_json::from_str("{}").map_err(|_| broken_json(text!("body-empty")));
    }
    // Tracking the path costs time, so a second reading finds the field only when one is wrong.
    match json.starts_with(b"{").then(|| serde_json::from_slice(json)) {
        Some(Ok(value)) => Ok(value),
        _ => Err(explain::<T>(json)),
    }
}

fn broken_json(text: Text) -> Error {
    Error::new(Kind::Malformed, "broken_json", text)
}

fn explain<T: DeserializeOwned>(json: &[u8]) -> Error {
    if let Err(error) = serde_json::from_slice::<serde_json::Value>(json) {
        return broken_json(text!("body-broken", line = error.line(), column = error.column()));
    }
    let reader = &mut serde_json::Deserializer::from_slice(json);
    match serde_path_to_error::deserialize::<_, T>(reader) {
        Err(error) if json.starts_with(b"{") => wrong_field(&error),
        _ => Error::invalid("", text!("body-not-an-object")),
    }
}

/// Turns serde's complaint into a pointer and a sentence.
pub fn wrong_field(error: &serde_path_to_error::Error<impl Display>) -> Error {
    let mut path: Vec<String> = (error.path().iter())
        .filter_map(|segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } => Some(clipped(key)),
            Segment::Enum { .. } | Segment::Unknown => None,
        })
        .collect();
    let message = error.inner().to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let named = |prefix| Some(cause.strip_prefix(prefix)?.split_once('`')?.0.to_owned());

    let text = if let Some(field) = named("missing field `") {
        path.push(field);
        text!("field-missing", field = path.join("."))
    } else if let Some(field) = named("duplicate field `") {
        path.push(field);
        text!("field-twice", field = path.join("."))
    } else if let Some(field) = named("unknown field `").map(|field| clipped(&field)) {
        if path.last() != Some(&field) {
            path.push(field);
        }
        let known = choices(cause.rsplit_once(", expected ").map_or("–", |(_, known)| known));
        text!("field-unknown", field = path.join("."), known = known)
    } else {
        wrong_value(path.join("."), cause)
    };
    let escaped =
        path.iter().map(|part| format!("/{}", part.replace('~', "~0").replace('/', "~1")));
    Error::invalid(escaped.collect::<String>(), text)
}

/// How serde and the types that it reads begin to say what they expected, and our message for it.
const EXPECTED: [(&str, &str); 32] = [
    ("a card", "expected-card"),
    ("a suit", "expected-suit"),
    ("a rank", "expected-rank"),
    ("a contract", "expected-contract"),
    ("u8", "expected-small-number"),
    ("u16", "expected-count"),
    ("u32", "expected-count"),
    ("u64", "expected-count"),
    ("usize", "expected-count"),
    ("i16", "expected-whole-number"),
    ("i32", "expected-whole-number"),
    ("i64", "expected-whole-number"),
    ("a nonzero", "expected-count-from-one"),
    ("invalid digit", "expected-count"),
    ("cannot parse integer", "expected-count"),
    ("number too", "expected-count"),
    ("a boolean", "expected-boolean"),
    ("provided string was not `true`", "expected-boolean"),
    ("a string", "expected-text"),
    ("a sequence", "expected-list"),
    ("a map", "expected-object"),
    ("struct ", "expected-object"),
    ("a round", "expected-object"),
    ("a bid", "expected-object"),
    ("a trick", "expected-object"),
    ("a meld", "expected-object"),
    ("a forfeit", "expected-object"),
    ("a play", "expected-object"),
    ("a date", "expected-date"),
    ("a time", "expected-time"),
    ("a year", "expected-year"),
    ("a cursor", "expected-cursor"),
];

/// serde complains in English and by the names of Rust's types, so none of its words are passed on.
fn wrong_value(field: String, cause: &str) -> Text {
    let (found, wanted) = (cause.rsplit_once(", expected "))
        .or_else(|| cause.rfind("\" is not ").map(|end| (&cause[..=end], &cause[end + 9..])))
        .unwrap_or(("", cause.trim_start_matches("expected ")));
    let expected = match EXPECTED.iter().find(|(start, _)| wanted.starts_with(start)) {
        Some((_, id)) => text!(*id),
        None if wanted.starts_with("one of ") || wanted.starts_with('`') => {
            text!("expected-one-of", known = choices(wanted))
        }
        None if wanted.contains("UUID") => text!("expected-id"),
        None => return text!("field-invalid", field = field),
    };
    // serde sets the value that it found in quotes of either kind.
    match found.find(['"', '`']).map(|start| clipped(found[start..].trim_matches('`'))) {
        Some(found) => text!("field-is-not", field = field, expected = expected, found = found),
        None => text!("field-must-be", field = field, expected = expected),
    }
}

fn choices(listed: &str) -> String {
    listed.trim_start_matches("one of ").replace(" or ", ", ").replace('`', "")
}

/// An error repeats no more of the request than a person can read.
fn clipped(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
