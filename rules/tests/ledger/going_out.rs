//! Schieber is won in mid-deal.

use jasskeeper_rules::simulate;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{Table, why, with};

fn counts(first: i32, second: i32) -> Value {
    json!({"trump": "H", "trick_points": [first, second], "last_trick": 0})
}

fn unfinished(first: i32, second: i32, went_out: u8) -> Value {
    json!({"trump": "H", "trick_points": [first, second], "went_out": went_out})
}

/// 82:75 on the way to 100.
fn near_the_end(options: Value) -> Table {
    let mut table = Table::new("schieber", 4, with(json!({"target": 100}), options));
    table.play([counts(82, 75)]);
    table
}

#[test]
fn the_order_of_going_out_decides_against_the_higher_total() {
    let weis = json!([{"seat": 1, "cards": ["S6", "S7", "S8", "S9", "S10"]}]);
    let last = with(counts(57, 100), json!({"bela": 0, "melds": weis}));
    for (order, winner) in [(["bela", "melds", "tricks"], 0), (["melds", "bela", "tricks"], 1)] {
        let mut table = near_the_end(json!({"going_out": order}));
        table.play([last.clone()]);
        assert_eq!(table.standing(), json!([[159, 275], winner, "finished"]));
        assert_eq!(table.notes(2), ["went_out"]);
    }
}

#[test]
fn counts_that_take_both_sides_over_need_went_out() {
    let mut table = near_the_end(json!({}));
    assert_eq!(why(table.send(counts(100, 57))), "went_out_needed /went_out");
    table.play([with(counts(100, 57), json!({"went_out": 3}))]);
    assert_eq!(table.standing(), json!([[182, 132], 1, "finished"]));
}

#[test]
fn stoeck_ends_the_match_before_a_claim_on_tricks() {
    let mut table = near_the_end(json!({}));
    table.play([with(unfinished(0, 30, 1), json!({"bela": 2}))]);
    assert_eq!(table.standing(), json!([[102, 105], 0, "finished"]));
}

#[test]
fn with_tricks_the_first_side_over_wins() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut behind_but_first = 0;
    for _ in 0..60 {
        let mut table = near_the_end(json!({"melds": "none", "bela": 0}));
        table.play([json!(simulate::deal(table.state.game(), 1, &mut rng))]);
        let mut totals = [82, 75];
        let tricks = table.state.round(2).unwrap().round.tricks.unwrap();
        let first = tricks.iter().find_map(|trick| {
            let side = trick.winner.unwrap() % 2;
            totals[usize::from(side)] += trick.points.unwrap();
            (totals[usize::from(side)] >= 100).then_some(side)
        });
        assert_eq!(table.state.winner(), first);
        let totals = table.state.totals();
        behind_but_first += i32::from(first != Some(u8::from(totals[1] > totals[0])));
    }
    assert!(behind_but_first > 0);
}

#[test]
fn a_claim_that_falls_short_loses_until_a_correction_makes_it_true() {
    let mut table = near_the_end(json!({}));
    table.play([unfinished(15, 0, 0)]);
    assert_eq!(table.standing(), json!([[97, 75], 1, "finished"]));
    assert_eq!(table.notes(2), ["false_claim"]);
    table.correct(1, counts(90, 67)).unwrap();
    assert_eq!(table.standing(), json!([[105, 67], 0, "finished"]));
}

#[test]
fn a_correction_that_undoes_the_going_out_lets_the_match_go_on() {
    let mut table = near_the_end(json!({}));
    table.play([unfinished(20, 4, 0)]);
    assert_eq!(table.standing(), json!([[102, 79], 0, "finished"]));
    table.correct(1, counts(72, 85)).unwrap();
    assert_eq!(table.standing(), json!([[92, 89], null, "playing"]));
    assert_eq!(table.notes(2), ["went_out_undone"]);
    table.correct(2, unfinished(21, 4, 0)).unwrap();
    assert_eq!(table.standing(), json!([[93, 89], null, "playing"]));
}

#[test]
fn totals_decide_where_a_correction_takes_both_sides_over() {
    let mut table = Table::new("schieber", 4, json!({"target": 150}));
    table.play([counts(20, 137), counts(147, 10)]).correct(1, counts(10, 147)).unwrap();
    assert_eq!(table.standing(), json!([[157, 157], null, "playing"]));
    assert_eq!(table.notes(2), ["went_out_unknown"]);
    table.play([counts(57, 100)]);
    assert_eq!(table.standing(), json!([[214, 257], 1, "finished"]));
}
