//! Sentences that are decided now and worded later, in the reader's language.

mod catalog;
mod defects;
mod players;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::openapi::{RefOr, Schema};

pub use catalog::{Catalog, Wording};
pub use players::Players;

/// The message files of the rules, a folder for each language.
pub static MESSAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The messages of the rules alone.
pub static CATALOG: Catalog = Catalog::new(&[&MESSAGES]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    German,
    Norwegian,
    Dutch,
    French,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::English, Self::German, Self::Norwegian, Self::Dutch, Self::French];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Norwegian => "nb",
            Self::Dutch => "nl",
            Self::French => "fr",
        }
    }

    /// Reads a language tag such as `de-CH`; the region is ignored.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "de" | "gsw" => Some(Self::German),
            "nb" | "nn" | "no" => Some(Self::Norwegian),
            "nl" => Some(Self::Dutch),
            "fr" => Some(Self::French),
            _ => None,
        }
    }
}

/// A message as it is stored, or the sentence that a reply carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// Ledgers keep these ids and argument names, so a released one is never renamed.
    Message {
        id: Cow<'static, str>,
        #[serde(default, skip_serializing_if = "Args::is_empty")]
        args: Args,
    },
    Worded(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(Text),
}

type Name = Cow<'static, str>;

/// A message's arguments, in the order of their names. A map would take a kilobyte for each line of
/// every round in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Name, Arg>")]
pub struct Args(Box<[(Name, Arg)]>);

impl Args {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<const N: usize> From<[(Name, Arg); N]> for Args {
    fn from(mut args: [(Name, Arg); N]) -> Self {
        args.sort_unstable_by(by_name);
        Self(args.into())
    }
}

fn by_name(one: &(Name, Arg), other: &(Name, Arg)) -> Ordering {
    one.0.cmp(&other.0)
}

impl From<BTreeMap<Name, Arg>> for Args {
    fn from(args: BTreeMap<Name, Arg>) -> Self {
        Self(args.into_iter().collect())
    }
}

impl Serialize for Args {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, arg)| (name, arg)))
    }
}

/// `text!("count-sum", sum = 160, deck = 152)`: a message with its arguments.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::Message {
            id: $id.into(),
            args: [$((stringify!($name).into(), $crate::text::Arg::from($value))),*].into(),
        }
    };
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(u8, u16, u32, u64, i16, i32, i64);

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<String> for Arg {
    fn from(word: String) -> Self {
        Self::Text(Text::Worded(word))
    }
}

impl From<&str> for Arg {
    fn from(word: &str) -> Self {
        word.to_owned().into()
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl utoipa::PartialSchema for Text {
    fn schema() -> RefOr<Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .description(Some("A sentence in the language that `Accept-Language` asks for."))
            .into()
    }
}

impl utoipa::ToSchema for Text {
    /// `Text` is taken in SwiftUI and Compose.
    fn name() -> Cow<'static, str> {
        "Sentence".into()
    }
}

/// Turns every message inside a value into its sentence.
pub trait Localize {
    fn localize(&mut self, wording: Wording);

    fn localized(mut self, wording: Wording) -> Self
    where
        Self: Sized,
    {
        self.localize(wording);
        self
    }
}

impl Localize for Text {
    fn localize(&mut self, wording: Wording) {
        if matches!(self, Self::Message { .. }) {
            *self = Self::Worded(wording.say(self));
        }
    }
}

impl<T: Localize> Localize for Vec<T> {
    fn localize(&mut self, wording: Wording) {
        self.iter_mut().for_each(|item| item.localize(wording));
    }
}

impl<T: Localize> Localize for Option<T> {
    fn localize(&mut self, wording: Wording) {
        self.iter_mut().for_each(|item| item.localize(wording));
    }
}
