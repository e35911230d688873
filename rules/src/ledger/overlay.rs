//! Two accounts of one round, laid over each other: steps and the closing round, a record and its
//! evidence, a round and its retry.
//!
//! Rounds are compared as JSON, where cards have one spelling and what is unknown is absent or
//! null, so a field that `Round` gains needs no code here.

use serde::Serialize;
use serde_json::{Map, Value};

use super::memories;
use crate::cards::CardSet;
use crate::field::Field;
use crate::{Card, FieldKind, Game, Meld, MeldKind, Round, ScoredRound, json};

/// Whether any seat of a side means the same in this field.
fn is_a_side(name: &str) -> bool {
    Field::ALL.iter().any(|field| field.kind == FieldKind::Side && field.name == name)
}

/// Fields that say nothing of what happened at the table.
const NOT_FACTS: [&str; 6] = ["number", "entered", "lines", "notes", "moments", "winners"];

type Fields = Map<String, Value>;

pub(super) struct Overlay {
    /// What either account knows; the upper one prevails.
    pub round: Round,
    /// The fields in which the two differ.
    pub clashes: Vec<String>,
}

/// Two accounts of the whole round.
pub(super) fn overlay(game: &Game, lower: &Round, upper: &Round) -> Overlay {
    let (fields, mut clashes) = merge(game, fields_of(lower), fields_of(upper));
    if memories::differ_in_order(lower, upper) && clashes.iter().all(|field| field != "piles") {
        clashes.push("piles".into());
    }
    let round = json::read_value(&Value::Object(fields)).unwrap_or_else(|_| upper.clone());
    Overlay { round: memories::joined(round, lower, upper, &clashes), clashes }
}

/// Steps and their closing round, which needs to list only the melds that the steps lack.
pub(super) fn continued(game: &Game, steps: &Round, closing: &Round) -> Overlay {
    let (mut melds, added) = (steps.melds().to_vec(), closing.melds());
    let mut is_new = vec![true; added.len()];
    for (at, partner) in pairs(steps.melds(), added) {
        melds[at] = fuller(&melds[at], &added[partner]).clone();
        is_new[partner] = false;
    }
    melds.extend(added.iter().zip(is_new).filter(|(_, new)| *new).map(|(meld, _)| meld.clone()));
    let melds = (steps.melds.is_some() || closing.melds.is_some()).then_some(melds);
    overlay(game, &Round { melds: None, ..steps.clone() }, &Round { melds, ..closing.clone() })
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
        let merged = match lower.get(&name) {
            None => above,
            Some(below) => field(game, &name, below, &above).unwrap_or_else(|| {
                clashes.push(name.clone());
                prevailing(game, &name, below, &above).unwrap_or(above)
            }),
        };
        lower.insert(name, merged);
    }
    (lower, clashes)
}

/// What two values of a field say together, if both can be true.
fn field(game: &Game, name: &str, below: &Value, above: &Value) -> Option<Value> {
    let side = |seat: &Value| Some(game.side_of(u8::try_from(seat.as_u64()?).ok()?));
    match name {
        _ if is_a_side(name) => (side(below) == side(above)).then(|| above.clone()),
        "forfeit" => (below["seat"] == above["seat"]).then(|| above.clone()),
        _ if memories::FIELDS.contains(&name) => Some(above.clone()),
        "set_aside" => card_sets(below, above),
        "piles" => by_position(below, above, card_sets),
        "hands" => hands(game, below, above).filter(|both| !both.clash).map(|both| both.hands),
        "melds" => melds(below, above),
        _ => filled(below, above),
    }
}

/// Of a field that clashes, the parts that do not. `None` where it stands or falls whole.
fn prevailing(game: &Game, name: &str, below: &Value, above: &Value) -> Option<Value> {
    let entry = |below: &Value, above: &Value| filled(below, above).or_else(|| Some(above.clone()));
    match name {
        "tricks" | "talon" => by_position(below, above, entry),
        "hands" => hands(game, below, above).map(|both| both.hands),
        _ => None,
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

struct BothHands {
    hands: Value,
    /// Some card of the lower account had to give way.
    clash: bool,
}

/// Each seat's cards from both accounts, while they fit into one hand and lie in no other.
fn hands(game: &Game, below: &Value, above: &Value) -> Option<BothHands> {
    let read = |hands| json::read_value::<Vec<Option<Vec<Option<Card>>>>>(hands).ok();
    let (lower, mut upper) = (read(below)?, read(above)?);
    let cards =
        |hand: &Option<Vec<Option<Card>>>| -> CardSet { hand.iter().flatten().flatten().collect() };
    let placed: CardSet = upper.iter().map(cards).collect();
    let mut clash = false;
    for (earlier, hand) in lower.iter().map(cards).zip(&mut upper) {
        let known = cards(hand);
        let more = earlier - placed;
        let fits = (known | more).len() <= game.parts.hand;
        clash |= !fits && !more.is_empty() || (earlier - known).meets(placed);
        if fits && !more.is_empty() {
            let hand = hand.get_or_insert_default();
            hand.retain(Option::is_some);
            hand.extend(more.iter().map(Some));
        }
    }
    Some(BothHands { hands: serde_json::to_value(upper).ok()?, clash })
}

/// An account lists every meld, so two agree only meld for meld.
fn melds(below: &Value, above: &Value) -> Option<Value> {
    let read = |melds| json::read_value::<Vec<Meld>>(melds).ok();
    let (mut lower, upper) = (read(below)?, read(above)?);
    let pairs = (lower.len() == upper.len()).then(|| pairs(&lower, &upper));
    for (at, partner) in pairs.filter(|pairs| pairs.len() == upper.len())? {
        lower[at] = fuller(&lower[at], &upper[partner]).clone();
    }
    serde_json::to_value(lower).ok()
}

/// As many pairs of places as can be the same meld. A vague one gives way to one that needs its
/// partner.
fn pairs(some: &[Meld], others: &[Meld]) -> Vec<(usize, usize)> {
    fn seat(
        at: usize,
        fit: &[Vec<usize>],
        taken: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        fit[at].iter().any(|&other| {
            let free = !std::mem::replace(&mut tried[other], true)
                && taken[other].is_none_or(|rival| seat(rival, fit, taken, tried));
            if free {
                taken[other] = Some(at);
            }
            free
        })
    }
    let fitting = |meld| (0..others.len()).filter(|at| one_meld(meld, &others[*at])).collect();
    let fit: Vec<Vec<usize>> = some.iter().map(fitting).collect();
    let mut taken = vec![None; others.len()];
    for at in 0..some.len() {
        seat(at, &fit, &mut taken, &mut vec![false; others.len()]);
    }
    taken.into_iter().enumerate().filter_map(|(other, at)| Some((at?, other))).collect()
}

/// Whether two announcements can be of the same meld.
pub(super) fn one_meld(one: &Meld, other: &Meld) -> bool {
    let cards = |meld: &Meld| meld.cards.as_ref().map(|cards| cards.iter().collect::<CardSet>());
    let (first, second) = (described(one), described(other));
    first.seat == second.seat
        && fits(cards(one), cards(other))
        && fits(first.kind, second.kind)
        && fits(first.length, second.length)
        && fits(first.top, second.top)
        && fits(first.suit, second.suit)
        && fits(first.rank, second.rank)
}

fn fuller<'a>(one: &'a Meld, other: &'a Meld) -> &'a Meld {
    let detail = |meld: &Meld| (meld.cards.is_some(), meld.top.is_some(), meld.suit.is_some());
    if detail(other) > detail(one) { other } else { one }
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
