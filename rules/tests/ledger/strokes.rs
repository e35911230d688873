//! Schieber's strokes.

use serde_json::{Value, json};

use crate::table::{Table, why, with};

fn schieber(options: Value) -> Table {
    Table::new("schieber", 4, with(json!({"strokes": true, "target": 600}), options))
}

fn counted(points: i32) -> Value {
    json!({"trump": "H", "trick_points": [points, 157 - points]})
}

fn feats(table: &Table, number: u32) -> Vec<String> {
    let strokes = table.state.round(number).unwrap().strokes;
    strokes
        .iter()
        .map(|stroke| format!("{} {} {}", stroke.side, stroke.kind, stroke.strokes))
        .collect()
}

#[test]
fn every_feat_earns_its_strokes_and_a_correction_takes_them_back() {
    let mut table = schieber(json!({}));
    let swept = |seat| json!({"trump": "H", "declarer": 0, "all_tricks": seat});
    table.play([swept(0), swept(1), counted(147), counted(147), counted(147)]);
    assert_eq!(table.standing(), json!([[698, 287], 0, "finished"]));
    let all: Vec<_> = (1..=5).flat_map(|number| feats(&table, number)).collect();
    assert_eq!(all, ["0 match 1", "1 counter_match 2", "0 berg 1", "0 win 2", "0 schneider 2"]);
    assert_eq!(table.state.strokes(), Some(vec![6, 2]));
    // Stöck lifts the losers out of Schneider.
    table.correct(5, with(counted(147), json!({"bela": 1}))).unwrap();
    assert_eq!(table.state.strokes(), Some(vec![4, 2]));
    assert_eq!(Table::new("schieber", 4, json!({})).state.strokes(), None);
}

#[test]
fn the_berg_goes_to_the_first_there_and_a_false_claim_gives_it_away() {
    let close = |options| schieber(with(json!({"berg": 100}), options)).play([counted(80)]).clone();
    let after = |mut table: Table, more| feats(table.play([with(counted(60), more)]), 2);
    assert_eq!(why(close(json!({})).send(counted(60))), "berg_needed /berg");
    assert_eq!(after(close(json!({})), json!({"berg": 2})), ["0 berg 1"]);
    assert_eq!(after(close(json!({})), json!({"bela": 0, "berg": 1})), ["0 berg 1"]);
    assert_eq!(after(close(json!({"berg_by": "round_total"})), json!({"bela": 0})), ["1 berg 1"]);
    let mut early = schieber(json!({}));
    early.play([with(counted(80), json!({"berg": 0})), counted(147), counted(147)]);
    assert_eq!(
        (feats(&early, 1), early.state.strokes()),
        (vec!["1 berg 1".into()], Some(vec![0, 1]))
    );
}
