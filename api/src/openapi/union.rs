//! One object schema that holds the fields of several.

use yaml_serde::{Mapping, Value};

use super::portable::mapping;

pub struct Union {
    fields: Mapping,
    /// By every member.
    required: Vec<Value>,
}

impl Union {
    /// `None` unless all `members` are objects. `schemas` resolves references.
    pub fn of(members: &[Value], schemas: &Mapping) -> Option<Self> {
        let mut fields = Mapping::new();
        let mut required: Option<Vec<Value>> = None;
        for member in members {
            let parts = objects(member, schemas)?;
            for (name, field) in
                parts.iter().filter_map(|part| part["properties"].as_mapping()).flatten()
            {
                let either =
                    fields.get(name).map_or_else(|| field.clone(), |known| either(known, field));
                fields.insert(name.clone(), either);
            }
            let needed = parts.iter().filter_map(|part| part["required"].as_sequence()).flatten();
            let needed: Vec<_> = needed.cloned().collect();
            required.get_or_insert_with(|| needed.clone()).retain(|name| needed.contains(name));
        }
        Some(Self { fields, required: required? })
    }

    pub fn into_object(self) -> Mapping {
        let mut object = mapping([("type", "object".into())]);
        if !self.required.is_empty() {
            object.insert("required".into(), self.required.into());
        }
        object.insert("properties".into(), self.fields.into());
        object
    }
}

/// The plain objects that a schema is made of.
fn objects<'a>(schema: &'a Value, schemas: &'a Mapping) -> Option<Vec<&'a Value>> {
    if let Some(reference) = schema["$ref"].as_str() {
        return objects(schemas.get(reference.rsplit('/').next()?)?, schemas);
    }
    let Some(parts) = schema["allOf"].as_sequence() else {
        return (schema["type"] == "object").then(|| vec![schema]);
    };
    let parts: Option<Vec<_>> = parts.iter().map(|part| objects(part, schemas)).collect();
    Some(parts?.concat())
}

/// A schema that allows the values of both, and has no type where theirs differ. It keeps a
/// description only if that is true of both.
fn either(one: &Value, other: &Value) -> Value {
    if one == other {
        return one.clone();
    }
    let (one, other) = (undescribed(one), undescribed(other));
    if let (Some(values), Some(more)) = (one["enum"].as_sequence(), other["enum"].as_sequence()) {
        let all = values.iter().chain(more.iter().filter(|value| !values.contains(value)));
        return mapping([("type", one["type"].clone()), ("enum", all.cloned().collect())]).into();
    }
    if one == other || without_null(&one) == other {
        one
    } else if without_null(&other) == one {
        other
    } else {
        Mapping::new().into()
    }
}

fn undescribed(schema: &Value) -> Value {
    let mut schema = schema.clone();
    if let Some(keywords) = schema.as_mapping_mut() {
        for annotation in ["description", "example", "examples"] {
            keywords.shift_remove(annotation);
        }
        if let Some(Value::Sequence(choices)) = keywords.get_mut("oneOf") {
            *choices = choices.iter().map(undescribed).collect();
        }
    }
    schema
}

/// Undoes the two ways in which utoipa writes an `Option`.
fn without_null(schema: &Value) -> Value {
    if schema["oneOf"][1]["type"] == "null" {
        return schema["oneOf"][0].clone();
    }
    let mut plain = schema.clone();
    if let (Some(kind), true) = (plain.get_mut("type"), schema["type"][1] == "null") {
        *kind = schema["type"][0].clone();
    }
    plain
}
