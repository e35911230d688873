//! Rounds with random values in random places get an answer in words, and never a panic.

use jasskeeper_rules::{Card, Game, Rank, Refusal, Round, Suit, Trump, Verdict};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};

use crate::hiding::hide;
use crate::model::{crooked_deal, legal_deal};
use crate::tables::{Rng, for_every_deal};
use crate::wording::{assert_explained, assert_worded};

fn number(rng: &mut Rng) -> Value {
    match rng.random_range(0..8) {
        0 => json!([-1, 0, 255, i32::MAX, i32::MIN].choose(rng)),
        1 | 2 => json!(rng.random_range(0..170)),
        3 => json!(rng.random_range(0..17)),
        _ => json!(rng.random_range(0..4)),
    }
}

fn card(rng: &mut Rng) -> Value {
    json!(Card::new(*Suit::ALL.choose(rng).unwrap(), *Rank::ALL.choose(rng).unwrap()))
}

/// Changes one thing somewhere inside, mostly into something of the same type.
fn garble(value: &mut Value, rng: &mut Rng) {
    let deeper = rng.random_bool(0.8);
    match value {
        Value::Object(fields) if deeper && !fields.is_empty() => {
            let at = rng.random_range(0..fields.len());
            garble(fields.values_mut().nth(at).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.random_range(0..items.len());
            match rng.random_range(0..3) {
                _ if deeper => garble(&mut items[at], rng),
                0 => items.shuffle(rng),
                1 => items.truncate(at),
                _ => items.push(items[at].clone()),
            }
        }
        Value::Number(_) if deeper => *value = number(rng),
        Value::String(word) if word.parse::<Card>().is_ok() => *value = card(rng),
        Value::String(word) if word.parse::<Trump>().is_ok() => {
            *value = json!(Trump::EVERY.choose(rng));
        }
        Value::String(_) => {
            let calls = [
                "pass", "take", "name", "tricks", "shove", "schmeiss", "accept", "refuse",
                "points", "double", "redouble",
            ];
            *value = json!(calls.choose(rng));
        }
        _ => *value = Value::Null,
    }
}

fn add_a_field(round: &mut Value, rng: &mut Rng) {
    let run = |rng: &mut Rng| json!({"seat": number(rng), "kind": "run", "length": rng.random_range(0..11)});
    let four = json!({"seat": number(rng), "kind": "four", "rank": Rank::ALL.choose(rng)});
    let fields = [
        ("bela", number(rng)),
        ("piles_in_order", json!(true)),
        ("dealer_unknown", json!(true)),
        (
            "irregularities",
            json!([{"kind": "out_of_turn", "seat": number(rng), "card": card(rng)}]),
        ),
        (
            "recalled",
            json!([
                {"leader": number(rng), "cards": [card(rng), card(rng)], "between": [number(rng), 8]},
                {"seat": number(rng), "card": card(rng), "after": number(rng)},
            ]),
        ),
        ("went_out", number(rng)),
        ("all_tricks", number(rng)),
        ("set_aside_points", number(rng)),
        ("set_aside", json!([card(rng), card(rng)])),
        ("roem", json!([number(rng), 20])),
        ("forfeit", json!({"seat": number(rng)})),
        ("melds", json!([run(rng), run(rng), four])),
        ("points_bid", json!(10 * rng.random_range(0..27))),
        ("doubled", number(rng)),
        ("row", number(rng)),
        ("berg", number(rng)),
        ("kept_points", number(rng)),
        ("more_bela", json!([number(rng)])),
        ("unshown_melds", json!([run(rng)])),
        ("predictions", json!([number(rng), number(rng), number(rng), null])),
        ("tricks", Value::Null),
    ];
    let (field, value) = fields.choose(rng).unwrap().clone();
    round[field] = value;
}

fn garbage(game: &Game, rng: &mut Rng) -> Round {
    let deal = if rng.random() { legal_deal(game, rng) } else { crooked_deal(game, rng) };
    let mut round = if rng.random() { deal.told_in_full() } else { deal.round };
    if let Some(scored) = game.score(&round).ok().filter(|_| rng.random_bool(0.8)) {
        round = hide(&round, &scored, rng);
    }
    for _ in 0..rng.random_range(0..6) {
        let mut changed = json!(round);
        if rng.random_bool(0.3) {
            add_a_field(&mut changed, rng)
        } else {
            garble(&mut changed, rng)
        }
        round = serde_json::from_value(changed).unwrap_or(round);
    }
    round
}

fn refused(refusal: Refusal) -> Value {
    assert!(!refusal.faults.is_empty());
    assert!(refusal.faults.iter().all(|fault| fault.pointer.starts_with('/')), "{refusal:?}");
    let texts: Vec<_> = refusal.faults.iter().map(|fault| &fault.text).collect();
    json!({"texts": texts, "findings": refusal.findings})
}

#[test]
fn any_round_is_answered_in_words_and_scoring_agrees_with_the_referee() {
    for_every_deal(|game, rng| {
        let round = garbage(game, rng);
        let (scored, report) = (game.score(&round), game.referee(&round, None));
        let fit = report
            .as_ref()
            .ok()
            .filter(|report| report.verdict != Verdict::Fault || round.forfeit.is_some());
        let score = scored.as_ref().ok().map(|scored| &scored.score);
        assert_eq!(score, fit.and_then(|report| report.score.as_ref()), "{}", json!(round));

        let claimed: Vec<i32> =
            (0..game.sides()).map(|_| serde_json::from_value(number(rng)).unwrap()).collect();
        for answer in [
            scored.map(|scored| json!(scored)),
            game.referee(&round, Some(&claimed)).map(|report| json!(report)),
            game.turn(&round).map(|turn| json!(turn)),
        ] {
            let answer = answer.unwrap_or_else(refused);
            assert_worded(&answer);
            assert_explained(game, &answer);
        }
    });
}
