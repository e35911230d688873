use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use db::{MatchId, Time};
use jasskeeper::parsers::{Cursor, PageSize, Query};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "Place: DeserializeOwned")]
struct Page<Place> {
    #[serde(default)]
    limit: PageSize,
    cursor: Option<Cursor<Place>>,
}

/// The input is a query string, and then what a cursor holds: mutations do not survive base64.
pub fn fuzz(input: &[u8]) {
    let wrapped = format!("cursor={}", BASE64_URL_SAFE_NO_PAD.encode(input));
    for query in [input, wrapped.as_bytes()] {
        read::<i64>(query);
        read::<(i64, MatchId)>(query);
        read::<(Time, MatchId)>(query);
        read::<(Time, MatchId, u32)>(query);
    }
}

fn read<Place: Serialize + DeserializeOwned + PartialEq>(query: &[u8]) {
    let Ok(Query(Page::<Place> { limit, cursor })) = Query::read(query) else { return };
    assert!((2..=501).contains(&limit.rows_to_load()));
    if let Some(cursor) = cursor {
        let written = serde_json::to_value(&cursor).unwrap();
        assert!(serde_json::from_value::<Cursor<Place>>(written).unwrap().0 == cursor.0);
    }
}
