//! A slate for any game.

use serde_json::json;

use crate::table::{Table, why};

#[test]
fn any_numbers_count_toward_a_target() {
    let mut table = Table::new("free", 3, json!({"target": 100}));
    table.play([json!({"points": [60, -15, 0]}), json!({"points": [39, 0, 7]})]);
    assert_eq!(table.standing(), json!([[99, -15, 7], null, "playing"]));
    table.play([json!({"points": [1, 0, 0]})]);
    assert_eq!(table.standing(), json!([[100, -15, 7], 0, "finished"]));
    table.correct(1, json!({"points": [6, -15, 0]})).unwrap();
    assert_eq!(table.standing(), json!([[46, -15, 7], null, "playing"]));
    table.dispute(1, json!({"points": [60, -15, 0]}));
    table.check_that_it_is_reenacted();
}

#[test]
fn where_the_lowest_wins_anyone_at_the_target_ends_the_match() {
    let mut table = Table::new("free", 3, json!({"target": 100, "winner": "lowest"}));
    table.play([json!({"points": [120, 20, 20]})]);
    assert_eq!(table.standing(), json!([[120, 20, 20], null, "playing"]));
    table.play([json!({"points": [0, 5, 0]})]);
    assert_eq!(table.standing(), json!([[120, 25, 20], 2, "finished"]));
}

#[test]
fn partners_share_a_score_and_nothing_is_known_of_the_cards() {
    let mut table = Table::new("free", 4, json!({"rounds": 1, "partners": true}));
    for (round, refused) in [
        (json!({}), "incomplete_round /points"),
        (json!({"points": [1, 2, 3, 4]}), "invalid_round /points"),
        (json!({"points": [1, 100_001]}), "invalid_round /points/1"),
        (json!({"points": [1, 2], "trump": "H"}), "invalid_round /trump"),
        (json!({"forfeit": {"seat": 1}}), "invalid_round /forfeit"),
    ] {
        assert_eq!(why(table.send(round)), refused);
    }
    table.play([json!({"points": [7, 7]})]);
    assert_eq!(table.standing(), json!([[7, 7], null, "finished"]));
    assert_eq!(
        why(Table::klaberjass(json!({})).send(json!({"points": [1, 2]}))),
        "invalid_round /points"
    );
}
