//! Two accounts of one round, laid over each other: steps and the closing round, a record and its
//! evidence, a round and its retry.
//!
//! Rounds are compared as JSON, where cards have one spelling and what is unknown is absent or
//! null, so a field that `Round` gains needs no code here.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Game, Meld, MeldKind, Round, ScoredRound};

/// Fields in which any seat of a side means the same.
const SEAT_FOR_SIDE: [&str; 3] = ["last_trick", "all_tricks", "went_out"];
/// Fields that say nothing of what happened at the table.
const NOT_FACTS: [&str; 6] = ["number", "entered", "lines", "notes", "moments", "winners"];

type Fields = Map<String, Value>;

pub(super) struct Overlay {
    /// What either account knows; the upper one prevails.
    pub round: Round,
    /// The fields in which the two differ.
    pub clashes: Vec<String>,
}

pub(super) fn overlay(game: &Game, lower: &Round, upper: &Round) -> Overlay {
    let (fields, clashes) = merge(game, fields_of(lower), fields_of(upper));
    let round = serde_json::from_value(Value::Object(fields)).unwrap_or_else(|_| upper.clone());
    Overlay { round, clashes }
}

/// The fields in which `other` differs from what a scored round was given or has derived.
pub(super) fn clashes(game: &Game, scored: &ScoredRound, other: &impl Serialize) -> Vec<String> {
    merge(game, fields_of(scored), fields_of(other)).1
}

fn fields_of(round: &impl Serialize) -> Fields {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(round) else { return Map::new() };
    fields.retain(|name, value| !value.is_null() && !NOT_FACTS.contains(&name.as_str()));
    fields
}

fn merge(game: &Game, mut lower: Fields, upper: Fields) -> (Fields, Vec<String>) {
    let mut clashes = Vec::new();
    for (name, above) in upper {
        let both = lower.get(&name).map(|below| field(game, &name, below, &above));
        if both == Some(None) {
            clashes.push(name.clone());
        }
        lower.insert(name, both.flatten().unwrap_or(above));
    }
    (lower, clashes)
}

/// What two values of a field say together, if both can be true.
fn field(game: &Game, name: &str, below: &Value, above: &Value) -> Option<Value> {
    let side = |seat: &Value| Some(game.side_of(u8::try_from(seat.as_u64()?).ok()?));
    match name {
        _ if SEAT_FOR_SIDE.contains(&name) => (side(below) == side(above)).then(|| above.clone()),
        "forfeit" => (below["seat"] == above["seat"]).then(|| above.clone()),
        "set_aside" => card_sets(below, above),
        "piles" | "hands" => by_position(below, above, card_sets),
        "melds" => melds(below, above),
        _ => filled(below, above),
    }
}

/// Fills the gaps of each from the other: nulls, absent fields and lists that stop early.
fn filled(below: &Value, above: &Value) -> Option<Value> {
    match (below, above) {
        (Value::Null, known) | (known, Value::Null) => Some(known.clone()),
        (Value::Array(_), Value::Array(_)) => by_position(below, above, filled),
        (Value::Object(fields), Value::Object(more)) => {
            let both = |name: &String| Some((name.clone(), filled(&below[name], &above[name])?));
            fields.keys().chain(more.keys()).map(both).collect::<Option<_>>().map(Value::Object)
        }
        _ => (below == above).then(|| above.clone()),
    }
}

fn by_position(
    below: &Value,
    above: &Value,
    both: fn(&Value, &Value) -> Option<Value>,
) -> Option<Value> {
    let length = below.as_array()?.len().max(above.as_array()?.len());
    (0..length).map(|index| both(&below[index], &above[index])).collect()
}

/// Cards in any order; one account may know fewer of them.
fn card_sets(below: &Value, above: &Value) -> Option<Value> {
    let within = |few: &Value, many: &Value| {
        let many = many.as_array().map_or(&[][..], Vec::as_slice);
        few.as_array().into_iter().flatten().all(|card| card.is_null() || many.contains(card))
    };
    if !above.is_null() && within(below, above) {
        Some(above.clone())
    } else {
        within(above, below).then(|| below.clone())
    }
}

/// The melds of both, each once.
fn melds(below: &Value, above: &Value) -> Option<Value> {
    let mut all = Vec::<Meld>::deserialize(below).ok()?;
    let mut unmatched = Vec::<Meld>::deserialize(above).ok()?;
    for meld in &mut all {
        let mut others = unmatched.iter().enumerate();
        if let Some((at, both)) = others.find_map(|(at, other)| Some((at, one_meld(meld, other)?)))
        {
            unmatched.remove(at);
            *meld = both;
        }
    }
    all.append(&mut unmatched);
    serde_json::to_value(all).ok()
}

/// The fuller of two announcements, if they can be of the same meld.
pub(super) fn one_meld(one: &Meld, other: &Meld) -> Option<Meld> {
    let (first, second) = (described(one), described(other));
    let same = first.seat == second.seat
        && fits(first.kind, second.kind)
        && fits(first.length, second.length)
        && fits(first.top, second.top)
        && fits(first.suit, second.suit)
        && fits(first.rank, second.rank);
    let detail = |meld: &Meld| (meld.cards.is_some(), meld.top.is_some(), meld.suit.is_some());
    same.then(|| if detail(other) > detail(one) { other } else { one }.clone())
}

/// A meld as it would be announced without its cards.
fn described(meld: &Meld) -> Meld {
    let Some(cards @ [first, ..]) = meld.cards.as_deref() else { return meld.clone() };
    let blank = Meld { seat: meld.seat, ..Meld::default() };
    if cards.iter().all(|card| card.rank() == first.rank()) {
        return Meld { kind: Some(MeldKind::Four), rank: Some(first.rank()), ..blank };
    }
    Meld {
        kind: Some(MeldKind::Run),
        length: u8::try_from(cards.len()).ok(),
        top: cards.iter().map(|card| card.rank()).max(),
        suit: Some(first.suit()),
        ..blank
    }
}

/// Whether two values agree, where both are known.
pub(super) fn fits<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}
