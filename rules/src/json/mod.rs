//! The one reader of JSON, for the server and the phone's engine. serde_json parses the text into a
//! [`Json`], and [`read`] makes a type of that, or says as data what is wrong and where.

mod mistake;
mod reader;
mod tree;

use std::fmt;
use std::marker::PhantomData;

pub use mistake::{Mistake, What};
use reader::Reader;
use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::{RawValue, to_raw_value};
pub use tree::Json;

pub fn read<T: DeserializeOwned>(json: &Json) -> Result<T, Mistake> {
    T::deserialize(Reader { json, is_all_text: false })
}

/// For the parameters of a URL, whose numbers and switches are text too.
pub fn read_texts<T: DeserializeOwned>(json: &Json) -> Result<T, Mistake> {
    T::deserialize(Reader { json, is_all_text: true })
}

pub fn read_value<T: DeserializeOwned>(value: &serde_json::Value) -> Result<T, Mistake> {
    read(&Json::from(value))
}

/// For `#[serde(default, deserialize_with)]`: a part that is read later, once its type is known.
pub fn unread<'de, D: Deserializer<'de>>(part: D) -> Result<Option<Box<RawValue>>, D::Error> {
    let text = Option::<Json>::deserialize(part)?.as_ref().map(to_raw_value);
    text.transpose().map_err(serde::de::Error::custom)
}

/// By this name [`or_left_out`] asks the reader whether a value is blank.
const MAY_BE_BLANK: &str = "$may_be_blank";

/// For `#[serde(default, deserialize_with)]`. Generated clients fill the fields that their caller
/// left out with `null`, or in Dart with `[]`. Not for a list that means something when it is empty.
pub fn or_left_out<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    struct OrDefault<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for OrDefault<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a value")
        }

        fn visit_none<E>(self) -> Result<T, E> {
            Ok(T::default())
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<T, D::Error> {
            T::deserialize(value)
        }
    }

    deserializer.deserialize_newtype_struct(MAY_BE_BLANK, OrDefault(PhantomData))
}
