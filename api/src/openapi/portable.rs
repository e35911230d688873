//! Restates schemas that client generators get wrong.
//!
//! Most become an `allOf` of the exact schema and a plainer one. Validators and TypeScript apply
//! both; the generators for Dart, Kotlin, Swift and Python make their class from the plainer one.

use yaml_serde::{Mapping, Value};

use super::union::Union;

/// What a schema says of itself, and so stays outside its `allOf`.
const ANNOTATIONS: [&str; 3] = ["description", "example", "examples"];

/// Dart's client sends `[]` for a list that its caller left out, which here would be another request.
const NOT_TO_BE_FILLED_IN: [(&str, &str); 8] = [
    ("EntrantChange", "excused_sessions"),
    ("Meld", "cards"),
    ("RankingChange", "tie_breaks"),
    // A queue drops an empty `points` too, so a round has one fingerprint there and by route.
    ("Round", "points"),
    ("SessionDraw", "sitting_out"),
    ("SessionDraw", "tables"),
    ("TournamentChange", "entrants_from"),
    ("TournamentChange", "session_lengths"),
];

pub fn restate(schemas: &mut Mapping) {
    let exact = schemas.clone();
    for (name, schema) in schemas.iter_mut() {
        let (Some(name), Some(schema)) = (name.as_str(), schema.as_mapping_mut()) else { continue };
        if let Some(Value::Sequence(variants)) = schema.get("oneOf").cloned() {
            flatten_tagged(schema, Union::of(&variants, &exact), variants);
        } else if let Some(Value::Sequence(choices)) = schema.get("anyOf") {
            // Nothing in such an object says which choice it is, so only the fields can be stated.
            if let Some(union) = Union::of(choices, &exact) {
                schema.shift_remove("anyOf");
                schema.extend(union.into_object());
            }
        }
        open_flattened(schema, &exact);
        loosen_fields(name, schema);
        rename_constants(schema);
    }
}

/// openapi-generator would demand the fields of every variant at once, and openapi-python-client
/// drops whatever extends a `oneOf`. Both get one object with the fields of all variants.
fn flatten_tagged(schema: &mut Mapping, union: Option<Union>, variants: Vec<Value>) {
    let Some(union) = union else {
        // Of a number or a word, Dart would make a class without fields, which does not compile.
        if variants.iter().any(|variant| variant["type"] == "integer") {
            schema.shift_remove("oneOf");
        }
        return;
    };
    // openapi-generator passes over a part that has a limit and no type.
    let exact = mapping([("minProperties", 1.into()), ("oneOf", variants.into())]);
    schema.shift_remove("oneOf");
    schema.insert("allOf".into(), vec![union.into_object(), exact].into());
}

/// A request's schema forbids other fields, and a reply that includes it has some.
fn open_flattened(schema: &mut Mapping, exact: &Mapping) {
    let Some(Value::Sequence(parts)) = schema.get_mut("allOf") else { return };
    for part in parts {
        let named = part["$ref"].as_str().and_then(|path| exact.get(path.rsplit('/').next()?));
        let Some(mut copy) = named.and_then(Value::as_mapping).cloned() else { continue };
        if copy.shift_remove("additionalProperties") == Some(false.into()) {
            copy.retain(|key, _| ANNOTATIONS.iter().all(|annotation| key != annotation));
            *part = copy.into();
        }
    }
}

/// openapi-generator lets the last mention of a field decide, so a field that Dart gets wrong is
/// mentioned again with no type.
fn loosen_fields(owner: &str, schema: &mut Mapping) {
    let own = Value::Mapping(schema.clone());
    let parts = own["allOf"].as_sequence().map_or(std::slice::from_ref(&own), Vec::as_slice);
    let loose: Mapping =
        (parts.iter().filter_map(|part| part["properties"].as_mapping()).flatten())
            .filter(|(name, field)| {
                defeats_dart(field)
                    || NOT_TO_BE_FILLED_IN.contains(&(owner, name.as_str().unwrap_or_default()))
            })
            .map(|(name, field)| (name.clone(), untyped(field)))
            .collect();
    if loose.is_empty() {
        return;
    }
    let loose = mapping([("type", "object".into()), ("properties", loose.into())]);
    if let Some(Value::Sequence(parts)) = schema.get_mut("allOf") {
        parts.push(loose.into());
    } else {
        let (annotations, exact): (Mapping, Mapping) = std::mem::take(schema)
            .into_iter()
            .partition(|(key, _)| ANNOTATIONS.iter().any(|annotation| key == annotation));
        schema.insert("allOf".into(), vec![exact, loose].into());
        schema.extend(annotations);
    }
}

/// Dart's client throws on a `null` in a list of numbers or in `Options`, drops it from a list of
/// objects, and does not compile with a map of `Options` or of days. It reads lists of lists well.
fn defeats_dart(field: &Value) -> bool {
    let is_options = |schema: &Value| schema["$ref"] == "#/components/schemas/Options";
    let is_map_of_days = field["additionalProperties"]["format"] == "date";
    let entry = &field["items"];
    (is_nullable(entry) && entry["items"].is_null())
        || is_map_of_days
        || [field, &field["oneOf"][0], &field["additionalProperties"]].into_iter().any(is_options)
}

/// Kotlin's enum classes have members of these names, so constants called the same do not compile.
fn rename_constants(schema: &mut Mapping) {
    let values = schema.get("enum").and_then(Value::as_sequence).into_iter().flatten();
    let values: Vec<_> = values.filter_map(Value::as_str).collect();
    if values.iter().any(|value| ["entries", "name", "ordinal"].contains(value)) {
        let names = values.iter().map(|value| value.to_uppercase()).collect();
        schema.insert("x-enum-varnames".into(), names);
    }
}

fn is_nullable(schema: &Value) -> bool {
    let listed = |key: &str| schema[key].as_sequence().into_iter().flatten();
    listed("type").any(|kind| kind == "null") || listed("oneOf").any(|one| one["type"] == "null")
}

fn untyped(field: &Value) -> Value {
    let description = field.get("description").or_else(|| field["oneOf"][0].get("description"));
    Value::Mapping(
        description.map(|text| ("description".into(), text.clone())).into_iter().collect(),
    )
}

pub(super) fn mapping<const N: usize>(entries: [(&str, Value); N]) -> Mapping {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}
