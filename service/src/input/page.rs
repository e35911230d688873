//! Lists that come a page at a time.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Result;

const USUAL: u32 = 50;
const LARGEST: u32 = 500;

/// A list's `limit`. More than the largest page gets the largest.
#[derive(Clone, Copy, Debug, Default)]
pub struct PageSize(Option<std::num::NonZeroU32>);

impl<'de> Deserialize<'de> for PageSize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A query's own complaint about `-1` or `x` does not say that 0 is wrong too.
        let size = Deserialize::deserialize(deserializer);
        size.map(Self).map_err(|_| Error::custom("expected-count-from-one"))
    }
}

impl PageSize {
    fn items(self) -> u32 {
        self.0.map_or(USUAL, |asked| asked.get().min(LARGEST))
    }

    /// One row more than the page holds, which tells whether another page follows.
    pub fn rows_to_load(self) -> i64 {
        i64::from(self.items()) + 1
    }

    /// Cuts the loaded rows to the page, and gives the cursor of the next one.
    pub fn cut<Row, T>(self, rows: &mut Vec<Row>, place: impl Fn(&Row) -> T) -> Option<Cursor<T>> {
        let more = rows.len() > self.items() as usize;
        rows.truncate(self.items() as usize);
        rows.last().filter(|_| more).map(|last| Cursor(place(last)))
    }
}

/// A place in a list, which is opaque text to the caller.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<T>(pub T);

impl<T: Serialize> Serialize for Cursor<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = serde_json::to_vec(&self.0).map_err(serde::ser::Error::custom)?;
        BASE64_URL_SAFE_NO_PAD.encode(place).serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Cursor<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let place = BASE64_URL_SAFE_NO_PAD.decode(String::deserialize(deserializer)?).ok();
        let place = place.and_then(|place| serde_json::from_slice(&place).ok());
        place.map(Self).ok_or_else(|| Error::custom("expected-cursor"))
    }
}
