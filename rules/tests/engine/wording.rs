//! Checks that a result can be put into words, and that its game explains the rules it names.

use std::collections::BTreeSet;

use jasskeeper_rules::Game;
use jasskeeper_rules::text::{CATALOG, Language, Text};
use serde_json::Value;

/// Every message inside exists, and its English sentence has all of its arguments.
pub fn assert_worded(value: &Value) {
    match value {
        Value::Array(items) => items.iter().for_each(assert_worded),
        Value::Object(fields) => {
            let is_message = fields.keys().all(|key| key == "id" || key == "args");
            if let Some(id) = value["id"].as_str().filter(|_| is_message) {
                let text: Text = serde_json::from_value(value.clone()).unwrap();
                let sentence = CATALOG.wording(Language::English).say(&text);
                assert!(CATALOG.has(id) && !sentence.contains('{'), "{id}: {sentence}");
            }
            fields.values().for_each(assert_worded);
        }
        _ => {}
    }
}

pub fn assert_explained(game: &Game, result: &Value) {
    let explained: BTreeSet<_> = game.describe().rules.iter().map(|rule| rule.id).collect();
    for list in ["lines", "findings"] {
        for rule in result[list].as_array().into_iter().flatten().map(|item| &item["rule"]) {
            assert!(explained.contains(rule.as_str().unwrap()), "{rule} is not explained");
        }
    }
}
