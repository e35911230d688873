use std::any::TypeId;
use std::borrow::Cow;
use std::fmt;

use serde::de::{Expected, Unexpected};
use serde_json::Value;

use super::Json;

/// What is wrong with a field. Boxed, since every value that is read may be one.
#[derive(Debug)]
pub struct Mistake(Box<(Vec<String>, What)>);

#[derive(Debug)]
pub enum What {
    Missing,
    Twice,
    Unknown {
        known: &'static [&'static str],
    },
    NoneOf {
        known: &'static [&'static str],
        found: Option<String>,
    },
    Wrong {
        /// The id of a message, if the reader or the type has named one.
        expected: Option<Cow<'static, str>>,
        /// What was to be read here, for the types that name no message.
        types: Vec<TypeId>,
        /// Unless it is `null`, a list or an object.
        found: Option<Value>,
    },
}

impl Mistake {
    /// The way to the field from the outside, and what is wrong there.
    pub fn into_parts(self) -> (Vec<String>, What) {
        *self.0
    }

    fn new(what: What) -> Self {
        Self(Box::new((Vec::new(), what)))
    }

    pub(super) fn expecting(expected: Option<Cow<'static, str>>) -> Self {
        Self::new(What::Wrong { expected, types: Vec::new(), found: None })
    }

    pub(super) fn none_of(known: &'static [&'static str], found: Option<String>) -> Self {
        Self::new(What::NoneOf { known, found })
    }

    #[cold]
    pub(super) fn under(mut self, name: &str) -> Self {
        self.0.0.insert(0, name.to_owned());
        self
    }

    /// Adds that a value of this type was to be read from `json`, unless the mistake lies deeper.
    #[cold]
    pub(super) fn reading(mut self, wanted: TypeId, json: &Json) -> Self {
        if let (path, What::Wrong { types, found, .. }) = &mut *self.0
            && path.is_empty()
        {
            types.push(wanted);
            *found = bare_value(json);
        }
        self
    }
}

pub(super) fn bare_value(json: &Json) -> Option<Value> {
    match json {
        Json::Switch(switch) => Some(Value::Bool(*switch)),
        Json::Number(number) => Some(Value::Number(number.clone())),
        Json::Text(text) => Some(Value::String(text.as_ref().to_owned())),
        Json::Null | Json::List(_) | Json::Object(_) => None,
    }
}

impl serde::de::Error for Mistake {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::expecting(Some(message.to_string().into()))
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expecting(None)
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::expecting(None)
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::expecting(None)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::none_of(known, Some(found.to_owned()))
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::new(What::Unknown { known }).under(field)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(What::Missing).under(field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::new(What::Twice).under(field)
    }
}

/// For programmers. The server words a mistake in the caller's language.
impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, what) = &*self.0;
        let what = match what {
            What::Missing => "is missing",
            What::Twice => "is given twice",
            What::Unknown { .. } => "is not a known field",
            What::NoneOf { .. } | What::Wrong { .. } => "has a wrong value",
        };
        write!(formatter, "/{} {what}", path.join("/"))
    }
}

impl std::error::Error for Mistake {}
