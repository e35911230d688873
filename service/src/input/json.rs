//! JSON and queries, with errors that name the field.

use rules::json::{self, Json};
use rules::text;
use rules::text::Text;
use serde::de::DeserializeOwned;

use super::mistake::refusal;
use crate::{Error, Kind, Result};

/// Reads a request's body, which is an object. Nothing at all reads as an empty one.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let text = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    if text.is_empty() {
        return json::read(&Json::Object(Vec::new())).map_err(|_| broken(text!("body-empty")));
    }
    match parse(text)? {
        object @ Json::Object(_) => json::read(&object).map_err(|mistake| refusal(mistake, true)),
        _ => Err(Error::invalid("", text!("body-not-an-object"))),
    }
}

/// Reads any value, such as a part of a file.
pub fn from_json_part<T: DeserializeOwned>(text: &[u8]) -> Result<T> {
    json::read(&parse(text)?).map_err(|mistake| refusal(mistake, true))
}

/// Reads the parameters of a URL.
pub fn from_query<T: DeserializeOwned>(query: &[u8]) -> Result<T> {
    let parameters = form_urlencoded::parse(query);
    // PostgreSQL's text cannot hold a NUL.
    if let Some((name, _)) = { parameters }.find(|(_, value)| value.contains('\0')) {
        return Err(Error::invalid(format!("/{name}"), text!("text-control-character")));
    }
    let fields = parameters.map(|(name, value)| (Json::Text(name), Json::Text(value)));
    json::read_texts(&Json::Object(fields.collect())).map_err(|mistake| refusal(mistake, false))
}

fn parse(text: &[u8]) -> Result<Json<'_>> {
    Json::parse(text)
        .map_err(|error| broken(text!("body-broken", line = error.line(), column = error.column())))
}

fn broken(text: Text) -> Error {
    Error::new(Kind::Malformed, "broken_json", text)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use db::{ClubId, Day};
    use rules::Card;
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only its refusals are looked at")]
    struct Evening {
        day: Option<Day>,
        club: Option<ClubId>,
        best: Option<NonZeroU32>,
        note: Option<serde_json::Value>,
        #[serde(default, deserialize_with = "json::or_left_out")]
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
    fn only_a_field_that_says_so_may_be_blank() {
        let read: Evening = from_json(br#"{"open": true, "hands": []}"#).unwrap();
        assert_eq!(read.hands, None);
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
