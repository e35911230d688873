//! A match on a board: each side fills each row once.

use jasskeeper_rules::ledger::BidStep;
use serde_json::{Value, json};

use crate::table::{Table, parsed, why, with};

/// Hearts count once, obenabe twice, and a joker three times.
fn coiffeur() -> Table {
    let row = |contract, factor| json!({"contract": contract, "factor": factor});
    Table::new("coiffeur", 4, json!({"rows": [row("H", 1), row("obenabe", 2), row("joker", 3)]}))
}

fn played(declarer: u8, trump: &str) -> Value {
    json!({"declarer": declarer, "trump": trump, "trick_points": [100, 57]})
}

/// By row and side: the round that fills it.
fn cells(table: &Table) -> Value {
    let rows = table.state.board().unwrap().into_iter();
    rows.map(|row| {
        row.cells.iter().map(|cell| json!(cell.map(|cell| cell.round))).collect::<Value>()
    })
    .collect()
}

#[test]
fn a_row_is_played_once_and_a_full_board_ends_the_match() {
    let mut table = coiffeur();
    table.play([played(0, "H"), played(1, "H")]);
    assert_eq!(why(table.send(played(2, "H"))), "row_filled /row");
    assert!(table.send(with(played(0, "H"), json!({"number": 1}))).unwrap().is_repeat());
    table.play([with(played(2, "H"), json!({"row": 3})), played(0, "obenabe"), played(3, "S")]);
    assert_eq!(cells(&table), json!([[1, 2], [4, null], [3, 5]]));
    assert_eq!(table.standing(), json!([[600, 228], null, "playing"]));
    table.play([played(1, "obenabe")]);
    assert_eq!(table.standing(), json!([[600, 342], 0, "finished"]));
    table.strike(2);
    assert_eq!(table.standing(), json!([[600, 285], null, "playing"]));
    table.check_that_it_is_reenacted();
}

#[test]
fn a_correction_that_repeats_a_row_shows_the_later_round_as_a_clash() {
    let mut table = coiffeur();
    table.play([played(0, "H"), played(0, "obenabe")]);
    assert_eq!(why(table.correct(2, played(0, "H"))), "row_filled /row");
    table.correct(1, played(0, "obenabe")).unwrap();
    assert_eq!(
        (table.notes(2), table.state.round(2).unwrap().counted),
        (vec!["row_clash".into()], false)
    );
    assert_eq!((table.state.totals(), table.state.next_dealer()), (&[200, 0][..], 2));
    assert_eq!(cells(&table), json!([[null, null], [1, null], [null, null]]));
    table.correct(2, played(0, "H")).unwrap();
    assert_eq!((table.notes(2), table.state.totals()), (vec![], &[300, 0][..]));
    table.check_that_it_is_reenacted();
}

#[test]
fn the_calls_offer_open_rows_and_skip_a_side_that_has_none() {
    let mut table = coiffeur();
    table.play([
        played(0, "H"),
        played(0, "obenabe"),
        played(0, "C"),
        played(1, "C"),
        played(1, "H"),
    ]);
    // Seat 1 deals, and seat 2 has nothing left to play.
    let shove = |seat| json!({"seat": seat, "call": "shove"});
    let name = |seat| json!({"seat": seat, "call": "name", "trump": "obenabe", "row": 2});
    for (seat, calls) in [(3, json!([name(3), shove(3)])), (1, json!([name(1), shove(1)]))] {
        assert_eq!(json!(table.state.turn().unwrap().calls), calls);
        table.run(|state| state.take_step(parsed::<BidStep>(shove(seat)))).unwrap();
    }
    assert_eq!(json!(table.state.turn().unwrap().calls), json!([name(3)]));
}

#[test]
fn a_forfeit_by_ruling_stays_in_its_row() {
    let mut table = coiffeur();
    let dispute = table.play([with(played(0, "H"), json!({"row": 3}))]).dispute(1, Value::Null);
    table.rule(dispute, json!({"decision": "forfeit", "seat": 1})).unwrap();
    assert_eq!((table.state.totals(), &cells(&table)[2]), (&[471, 0][..], &json!([1, null])));
}
