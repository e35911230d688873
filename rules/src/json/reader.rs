//! Reads a value in only the ways that JSON has. A usual deserializer makes every struct readable
//! from a list too, and its fields from numbers and bytes, which doubles that code.

use std::any::TypeId;
use std::iter::Enumerate;
use std::slice::Iter;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_json::Number;

use super::mistake::bare_value;
use super::{Json, MAY_BE_BLANK, Mistake};

type Result<T> = std::result::Result<T, Mistake>;

/// An object stands for the variant of an enum that it names in one of these fields.
const TAGS: [&str; 2] = ["type", "action"];

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub json: &'a Json<'a>,
    /// Numbers and switches stand in quotes too.
    pub is_all_text: bool,
}

impl<'a> Reader<'a> {
    fn at(self, json: &'a Json<'a>) -> Self {
        Self { json, ..self }
    }

    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.explained(seed.deserialize(self))
    }

    fn explained<T>(self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|mistake| mistake.reading(typeid::of::<T>(), self.json))
    }

    fn unlike<T>(self, message: &'static str) -> Result<T> {
        Err(self.mistake(message, typeid::of::<T>()))
    }

    #[cold]
    fn mistake(self, message: &'static str, wanted: TypeId) -> Mistake {
        Mistake::expecting(Some(message.into())).reading(wanted, self.json)
    }

    fn number(self) -> Option<Number> {
        match self.json {
            Json::Number(number) => Some(number.clone()),
            Json::Text(text) if self.is_all_text => text.parse().ok(),
            _ => None,
        }
    }
}

macro_rules! whole_numbers {
    ($($message:literal, $get:ident, $visit:ident: $($method:ident)+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let number = self.number().and_then(|number| number.$get());
            match number.map(|number| visitor.$visit::<Mistake>(number)) {
                Some(Ok(value)) => Ok(value),
                _ => self.unlike($message),
            }
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Mistake;

    whole_numbers! {
        "expected-small-number", as_u64, visit_u64: deserialize_u8;
        "expected-count", as_u64, visit_u64: deserialize_u16 deserialize_u32 deserialize_u64;
        "expected-whole-number", as_i64, visit_i64:
            deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
    }

    serde::forward_to_deserialize_any! { f32 f64 char bytes byte_buf unit unit_struct tuple_struct }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.json {
            Json::Null => visitor.visit_unit(),
            Json::Switch(switch) => visitor.visit_bool(*switch),
            Json::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(count), _) => visitor.visit_u64(count),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Json::Text(text) => visitor.visit_str(text),
            Json::List(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let switch = match self.json {
            Json::Switch(switch) => Some(*switch),
            Json::Text(text) if self.is_all_text => text.parse().ok(),
            _ => None,
        };
        switch.map_or_else(|| self.unlike("expected-boolean"), |switch| visitor.visit_bool(switch))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Json::Text(text) = self.json else { return self.unlike("expected-text") };
        self.explained(visitor.visit_str(text))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.json.as_text().unwrap_or_default())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if matches!(self.json, Json::Null) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        if name == MAY_BE_BLANK && self.json.is_blank() {
            return visitor.visit_none();
        }
        self.explained(visitor.visit_newtype_struct(self))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(Variant::of(self, known)?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Json::List(items) = self.json else { return self.unlike("expected-list") };
        visitor.visit_seq(Items { within: self, items: items.iter().enumerate() })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        if matches!(self.json, Json::List(items) if items.len() != length) {
            return Err(Mistake::expecting(None));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Json::Object(fields) = self.json else { return self.unlike("expected-object") };
        visitor.visit_map(Fields { within: self, fields })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }
}

struct Items<'a> {
    within: Reader<'a>,
    items: Enumerate<Iter<'a, Json<'a>>>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((index, item)) = self.items.next() else { return Ok(None) };
        let value = self.within.at(item).read(seed);
        value.map(Some).map_err(|mistake| mistake.under(&index.to_string()))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len())
    }
}

struct Fields<'a> {
    within: Reader<'a>,
    /// Those whose value has not been read.
    fields: &'a [(Json<'a>, Json<'a>)],
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some((json, _)) = self.fields.first() else { return Ok(None) };
        seed.deserialize(Reader { json, is_all_text: true }).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let (name, value) =
            self.fields.split_off_first().ok_or_else(|| Mistake::expecting(None))?;
        let value = self.within.at(value).read(seed);
        value.map_err(|mistake| mistake.under(name.as_text().unwrap_or_default()))
    }
}

struct Variant<'a> {
    name: Reader<'a>,
    content: Reader<'a>,
}

impl<'a> Variant<'a> {
    /// From a text, or from an object with a tag.
    fn of(value: Reader<'a>, known: &'static [&'static str]) -> Result<Self> {
        let is_tag = |name: &Json| name.as_text().is_some_and(|name| TAGS.contains(&name));
        let name = match value.json {
            Json::Text(_) => Some(value.json),
            Json::Object(fields) => {
                fields.iter().find(|(name, _)| is_tag(name)).map(|(_, tag)| tag)
            }
            _ => None,
        }
        .ok_or_else(|| Mistake::none_of(known, bare_value(value.json).map(|it| it.to_string())))?;
        Ok(Self { name: value.at(name), content: value })
    }
}

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Mistake;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(self.name)?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_> {
    type Error = Mistake;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.read(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }
}
