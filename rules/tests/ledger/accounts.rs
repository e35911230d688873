//! A record, its evidence and its retries, laid over each other.

use jasskeeper_rules::Report;
use serde_json::{Value, json};

use crate::disputes::{add, findings};
use crate::table::{Table, parsed, why, with};

fn schieber(more: Value) -> Value {
    with(json!({"trump": "H", "trick_points": [100, 57]}), more)
}

fn recorded(more: Value) -> Table {
    let mut table = Table::new("schieber", 4, json!({}));
    table.play([schieber(more)]);
    table
}

fn meld(cards: &[&str]) -> Value {
    json!({"melds": [{"seat": 0, "cards": cards}]})
}

fn report(table: &Table, dispute: u32) -> &Report {
    &table.state.dispute(dispute).unwrap().report
}

#[test]
fn other_melds_contradict_the_record_and_accuse_nobody() {
    let mut table = recorded(meld(&["SA", "SK", "SQ"]));
    let trick = json!({"tricks": [{"cards": ["S6", "S7", "S8", "D6"]}]});
    for evidence in [
        meld(&["SA", "SK", "SQ", "SJ"]),
        with(meld(&["CA", "CK", "CQ"]), trick),
        json!({"melds": []}),
    ] {
        let dispute = table.dispute(1, evidence.clone());
        assert_eq!(findings(&table, dispute), ["contradicts_record"], "{evidence}");
        let report = report(&table, dispute);
        assert_eq!((report.findings[0].seat, &report.score), (None, &None));
    }
}

#[test]
fn the_same_melds_agree_in_any_order_and_detail() {
    let run = |suit: Value| json!({"seat": 0, "kind": "run", "length": 3, "suit": suit});
    let mut table = recorded(json!({"melds": [run(Value::Null), run(json!("S"))]}));
    let melds = json!({"melds": [{"seat": 0, "cards": ["SA", "SK", "SQ"]}, run(json!("C"))]});
    let dispute = table.dispute(1, melds.clone());
    assert_eq!(findings(&table, dispute), [""; 0]);
    assert!(table.send(schieber(with(melds, json!({"number": 1})))).unwrap().is_repeat());
}

#[test]
fn later_melds_replace_the_earlier_evidence() {
    let mut table = recorded(json!({}));
    let dispute = table.dispute(1, meld(&["CA", "CK", "CQ"]));
    add(&mut table, dispute, meld(&["SA", "SK", "SQ", "SJ"]));
    assert_eq!(findings(&table, dispute), ["wrong_score"]);
    assert_eq!(report(&table, dispute).score, Some(vec![150, 57]));
}

#[test]
fn a_round_sent_again_with_other_melds_is_a_conflict() {
    let mut table = recorded(meld(&["SA", "SK", "SQ"]));
    let beaten = json!({"melds": [{"seat": 0, "cards": ["SA", "SK", "SQ"]},
        {"seat": 1, "cards": ["C6", "C7", "C8"]}]});
    for other in [meld(&["CA", "CK", "CQ"]), beaten, json!({"melds": []}), json!({})] {
        let again = schieber(with(other, json!({"number": 1})));
        assert_eq!(why(table.send(again)), "round_conflict");
    }
}

#[test]
fn a_closing_round_adds_its_melds_to_those_of_the_steps() {
    let mut table = Table::new("schieber", 4, json!({}));
    let step = json!({"seat": 0, "cards": ["SA", "SK", "SQ"], "declarer": 1, "trump": "H"});
    let step: jasskeeper_rules::ledger::MeldStep = parsed(step);
    table.run(|state| state.take_step(step)).unwrap();
    let closing = |cards| schieber(with(meld(cards), json!({"number": 1})));
    table.play([closing(&["CA", "CK", "CQ"])]);
    assert_eq!(table.state.totals(), [140, 57]);
    assert!(table.send(closing(&["CQ", "CK", "CA"])).unwrap().is_repeat());
    assert_eq!(why(table.send(closing(&["DA", "DK", "DQ"]))), "round_conflict");
}

#[test]
fn parts_of_a_hand_agree_while_they_fit_together() {
    let mut table = recorded(json!({"hands": [["SA"], null, null, null]}));
    let nine_others = ["C6", "C7", "C8", "C9", "C10", "CJ", "CQ", "CK", "CA"];
    for (hands, found) in [
        (json!([["SK"], null, null, null]), &[][..]),
        (json!([nine_others[1..], null, null, null]), &[]),
        (json!([nine_others, null, null, null]), &["contradicts_record"]),
        (json!([null, ["SA"], null, null]), &["contradicts_record"]),
    ] {
        let dispute = table.dispute(1, json!({"hands": hands}));
        assert_eq!(findings(&table, dispute), found, "{hands}");
    }
}

#[test]
fn later_evidence_keeps_the_cards_that_it_does_not_contradict() {
    let mut table = recorded(json!({}));
    let dispute = table.dispute(1, json!({"hands": [null, null, ["C10"], null]}));
    add(&mut table, dispute, json!({"hands": [null, null, ["D10"], null]}));
    add(&mut table, dispute, json!({"tricks": [{"cards": ["CA", "S6", "C6", "C7"]}]}));
    assert_eq!(findings(&table, dispute), ["must_follow_suit"]);
    add(&mut table, dispute, json!({"hands": [["C10"], null, null, null]}));
    assert_eq!(findings(&table, dispute), [""; 0]);

    let first = |last: &str| json!({"cards": ["SA", "C6", "S6", last]});
    let third = json!({"leader": 2, "cards": ["SK"]});
    let dispute = table.dispute(1, json!({"tricks": [first("S7"), null, third]}));
    add(&mut table, dispute, json!({"tricks": [first("S8")]}));
    assert_eq!(findings(&table, dispute), ["must_follow_suit"]);
}
