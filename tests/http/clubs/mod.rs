mod history;
mod members;
mod players;
mod ratings;
mod settings;
mod standings;

use crate::support::*;

/// These fields of every item; `player` gives the player's name.
fn rows(items: &Value, fields: &[&str]) -> Value {
    let cell = |value: &Value| value.get("name").unwrap_or(value).clone();
    let row = |item: &Value| fields.iter().map(|field| cell(&item[field])).collect::<Value>();
    items.as_array().unwrap().iter().map(row).collect()
}
