//! JSON and queries, with errors that name the field. serde's own errors are English sentences, so
//! what it refuses is read a second time, by a reader that notes what went wrong and where.

use rules::text;
use rules::text::Text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::blank::may_hold_empty_list;
use super::mistake::Mistake;
use super::second_reading::Reader;
use crate::{Error, Kind, Result};

/// Reads a request's body, which is an object. Nothing at all reads as an empty one.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    if json.is_empty() {
        return serde_json::from_str("{}").map_err(|_| broken(text!("body-empty")));
    }
    if let Some(Ok(value)) = json.starts_with(b"{").then(|| serde_json::from_slice(json)) {
        // Only the second reading leaves out blank fields.
        let again = may_hold_empty_list(json).then(|| second_reading(json, false));
        return Ok(again.and_then(Result::ok).unwrap_or(value));
    }
    match serde_json::from_slice(json) {
        Ok(Value::Object(_)) => second_reading(json, false),
        Ok(_) => Err(Error::invalid("", text!("body-not-an-object"))),
        Err(error) => Err(broken_at(&error)),
    }
}

/// Reads any value, such as a part of a file.
pub fn from_json_part<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|_| wrong_field::<T>(json, false))
}

/// Reads the parameters of a URL.
pub fn from_query<T: DeserializeOwned>(query: &[u8]) -> Result<T> {
    let parameters = || form_urlencoded::parse(query);
    // PostgreSQL's text cannot hold a NUL.
    if let Some((name, _)) = parameters().find(|(_, value)| value.contains('\0')) {
        return Err(Error::invalid(format!("/{name}"), text!("text-control-character")));
    }
    serde_urlencoded::from_bytes(query).map_err(|_| {
        // Not a map, which would hide a parameter that is given twice.
        let fields = parameters().map(|(name, value)| format!("{}:{}", json!(name), json!(value)));
        let object = format!("{{{}}}", fields.collect::<Vec<_>>().join(","));
        wrong_field::<T>(object.as_bytes(), true)
    })
}

fn wrong_field<'a, T: Deserialize<'a>>(json: &'a [u8], is_all_text: bool) -> Error {
    second_reading::<T>(json, is_all_text).err().unwrap_or_else(|| Mistake::vague().into())
}

fn second_reading<'a, T: Deserialize<'a>>(json: &'a [u8], is_all_text: bool) -> Result<T> {
    let json = serde_json::from_slice::<&RawValue>(json).map_err(|error| broken_at(&error))?;
    Ok(T::deserialize(Reader { json, is_all_text })?)
}

fn broken_at(error: &serde_json::Error) -> Error {
    broken(text!("body-broken", line = error.line(), column = error.column()))
}

fn broken(text: Text) -> Error {
    Error::new(Kind::Malformed, "broken_json", text)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use db::{ClubId, Day};
    use rules::Card;

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only its refusals are looked at")]
    struct Evening {
        day: Option<Day>,
        club: Option<ClubId>,
        best: Option<NonZeroU32>,
        note: Option<Box<RawValue>>,
        hands: Option<Vec<Vec<Card>>>,
        open: bool,
    }

    fn told(refused: Result<Evening>) -> (String, String) {
        let error = refused.unwrap_err();
        (error.reason().faults[0].0.clone(), error.to_string())
    }

    #[test]
    fn a_mistake_in_json_is_told_by_its_place_and_kind() {
        for (json, pointer, sentence) in [
            (r#"{"note": [1]}"#, "/open", "open is missing."),
            (r#"{"open": true, "open": true}"#, "/open", "open is given twice."),
            (
                r#"{"a/b": 1}"#,
                "/a~1b",
                "a/b is not a known field. Known here: day, club, best, note, hands, open.",
            ),
            (r#"{"open": "yes"}"#, "/open", r#"open must be true or false, not "yes"."#),
            (r#"{"best": 0}"#, "/best", "best must be a whole number from 1 up, not 0."),
            (r#"{"club": 7}"#, "/club", "club must be an id (a UUID), not 7."),
            (r#"{"day": "soon"}"#, "/day", r#"day must be a date such as 2026-03-14, not "soon"."#),
            (
                r#"{"day": "0026-03-14"}"#,
                "/day",
                r#"day must be a date in the years 1900 to 2999, not "0026-03-14"."#,
            ),
            (r#"{"hands": [["HJ"], {}]}"#, "/hands/1", "hands.1 must be a list."),
            (
                r#"{"hands": [["HJ", "missing field `x`, expected a map"]]}"#,
                "/hands/0/1",
                r#"hands.0.1 must be a card (suit and rank, such as HJ or S10), not "missing field `x`, expected a map"."#,
            ),
        ] {
            assert_eq!(told(from_json(json.as_bytes())), (pointer.into(), sentence.into()));
        }
    }

    #[test]
    fn a_blank_field_that_no_client_fills_in_is_refused() {
        assert_eq!(told(from_json(br#"{"open": null}"#)).0, "/open");
        assert_eq!(told(from_json(br#"{"open": true, "roem": []}"#)).0, "/roem");
    }

    #[test]
    fn a_mistake_in_a_query_is_found_behind_its_right_numbers() {
        let refused = from_query(b"best=3&open=true&day=soon");
        assert_eq!(told(refused), ("/day".into(), "day must be a date such as 2026-03-14.".into()));
        assert_eq!(told(from_query(b"open=true&open=false")).1, "open is given twice.");
    }
}
