//! A serde reader of JSON whose errors are [`Mistake`]s. serde_json still does the parsing: this
//! only opens one list or object at a time, and notes what each place was asked to hold. It passes
//! over the blank fields that a generated client fills in.

use std::fmt;

use rules::text;
use serde::de::value::StringDeserializer;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::de::StrRead;
use serde_json::value::RawValue;

use super::blank::{fields_that_may_be_blank, is_blank};
use super::mistake::Mistake;

type Result<T> = std::result::Result<T, Mistake>;

#[derive(Clone, Copy)]
pub struct Reader<'de> {
    /// Well formed.
    pub json: &'de RawValue,
    /// Numbers and booleans stand in quotes too, as those of a query do.
    pub is_all_text: bool,
}

impl<'de> Reader<'de> {
    fn parser(self) -> serde_json::Deserializer<StrRead<'de>> {
        serde_json::Deserializer::from_str(self.json.get())
    }

    fn text(self) -> Option<String> {
        serde_json::from_str(self.json.get()).ok()
    }

    fn explain<T>(self, mistake: Mistake) -> Mistake {
        mistake.in_value::<T>(self.json, !self.is_all_text)
    }

    fn unlike<T>(self, message: &'static str) -> Mistake {
        self.explain::<T>(Mistake::expecting(text!(message)))
    }

    fn read<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self).map_err(|mistake| self.explain::<S::Value>(mistake))
    }

    /// Hands the visitor the entries, if the value begins with one of the `brackets`.
    fn open<V: Visitor<'de>>(
        self,
        visitor: V,
        brackets: &[char],
        message: &'static str,
        may_be_blank: &'static [&'static str],
    ) -> Result<V::Value> {
        let mut outcome = None;
        if self.json.get().starts_with(brackets) {
            // The parser minds entries that are left unread after a mistake, and nothing else.
            let _ = self.parser().deserialize_any(Opener {
                visitor,
                reader: self,
                may_be_blank,
                outcome: &mut outcome,
            });
        }
        outcome.unwrap_or_else(|| Err(self.unlike::<V::Value>(message)))
    }
}

macro_rules! bare_values {
    ($($message:literal: $($method:ident)+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let json = self.json.get();
            let bare = if self.is_all_text { json.trim_matches('"') } else { json };
            let parser = &mut serde_json::Deserializer::from_str(bare);
            let value = parser.$method(visitor).and_then(|value| parser.end().map(|()| value));
            value.map_err(|_| self.unlike::<V::Value>($message))
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Mistake;

    bare_values! {
        "expected-boolean": deserialize_bool;
        "expected-small-number": deserialize_u8;
        "expected-count": deserialize_u16 deserialize_u32 deserialize_u64;
        "expected-whole-number": deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'de>> f32 f64 char bytes byte_buf unit unit_struct tuple_struct
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.parser().deserialize_any(visitor).map_err(|_| Mistake::vague())
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let text = self.text().ok_or_else(|| self.unlike::<V::Value>("expected-text"))?;
        visitor.visit_string(text).map_err(|mistake| self.explain::<V::Value>(mistake))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.json.get() == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        if [typeid::of::<&RawValue>(), typeid::of::<Box<RawValue>>()]
            .contains(&typeid::of::<V::Value>())
        {
            return self
                .parser()
                .deserialize_newtype_struct(name, visitor)
                .map_err(|_| Mistake::vague());
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.text() {
            Some(text) => visitor.visit_enum(StringDeserializer::new(text)),
            None => self
                .parser()
                .deserialize_enum(name, known, visitor)
                .map_err(|_| Mistake::not_one_of(known)),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open(visitor, &['['], "expected-list", &[])
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let entries = serde_json::from_str::<Vec<serde::de::IgnoredAny>>(self.json.get());
        if entries.is_ok_and(|entries| entries.len() != length) {
            return Err(Mistake::vague());
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open(visitor, &['{'], "expected-object", &[])
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.open(visitor, &['{'], "expected-object", fields_that_may_be_blank(name))
    }
}

/// Takes a list or an object from the parser, and passes it on.
struct Opener<'a, 'de, V: Visitor<'de>> {
    visitor: V,
    reader: Reader<'de>,
    may_be_blank: &'static [&'static str],
    outcome: &'a mut Option<Result<V::Value>>,
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Opener<'_, 'de, V> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.visitor.expecting(formatter)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parser: A) -> std::result::Result<(), A::Error> {
        *self.outcome =
            Some(self.visitor.visit_seq(Items { parser, within: self.reader, index: 0 }));
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, parser: A) -> std::result::Result<(), A::Error> {
        *self.outcome = Some(self.visitor.visit_map(Fields {
            parser,
            within: self.reader,
            may_be_blank: self.may_be_blank,
            current: None,
        }));
        Ok(())
    }
}

struct Items<'de, A> {
    parser: A,
    within: Reader<'de>,
    /// Of the next item.
    index: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Items<'de, A> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(json) = self.parser.next_element().map_err(|_| Mistake::vague())? else {
            return Ok(None);
        };
        let index = self.index;
        self.index += 1;
        Reader { json, ..self.within }
            .read(seed)
            .map(Some)
            .map_err(|mistake| mistake.under(&index.to_string()))
    }
}

struct Fields<'de, A> {
    parser: A,
    within: Reader<'de>,
    may_be_blank: &'static [&'static str],
    /// The last key that was handed on, and its value.
    current: Option<(String, &'de RawValue)>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Fields<'de, A> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        while let Some((json, value)) = self.parser.next_entry().map_err(|_| Mistake::vague())? {
            let key = Reader { json, is_all_text: true };
            let name = key.text().unwrap_or_default();
            if !(self.may_be_blank.contains(&name.as_str()) && is_blank(value)) {
                self.current = Some((name, value));
                return key.read(seed).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let (name, json) = self.current.take().ok_or_else(Mistake::vague)?;
        Reader { json, ..self.within }.read(seed).map_err(|mistake| mistake.under(&name))
    }
}
