use jasskeeper_rules::ledger::limits;
use serde_json::json;

use crate::table::{Table, made, parsed, why, with};

fn counted(table: &Table) -> Vec<bool> {
    table.state.rounds().map(|round| round.counted).collect()
}

#[test]
fn a_correction_ends_a_match_earlier_and_another_opens_it_again() {
    let mut table = Table::klaberjass(json!({"target": 250}));
    table.play([made(90), made(90), made(80)]);
    assert_eq!(table.standing(), json!([[290, 196], 0, "finished"]));

    table.correct(1, made(140)).unwrap();
    assert_eq!(table.standing(), json!([[250, 74], 0, "finished"]));
    assert_eq!(counted(&table), [true, true, false]);
    assert_eq!(table.state.round(3).unwrap().totals, [250, 74]);

    table.strike(1);
    assert_eq!(table.standing(), json!([[190, 134], null, "playing"]));
    assert_eq!((counted(&table), table.state.next_round()), (vec![false, true, true], 4));
}

#[test]
fn the_dealer_of_a_struck_last_round_deals_again() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90), made(100)]).strike(2);
    assert!(table.strike(2).is_repeat());
    table.play([made(80)]);
    assert_eq!(table.state.round(3).unwrap().round.dealer, 1);
    assert_eq!(table.state.totals(), [190, 134]);
}

#[test]
fn a_late_retry_of_any_version_changes_nothing() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90)]).correct(1, made(100)).unwrap();
    table.strike(1);
    for points in [90, 100] {
        let late = with(made(points), json!({"number": 1, "card_points": [points, null]}));
        assert!(table.send(late).unwrap().is_repeat());
    }
    assert_eq!(table.state.totals(), [0, 0]);
}

#[test]
fn a_correction_restores_a_struck_round_and_keeps_the_old_value() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90)]).strike(1);
    table.correct(1, made(100)).unwrap();
    assert_eq!(table.state.totals(), [110, 52]);
    let event = json!(table.ledger.last());
    assert_eq!(
        (&event["previous"]["score"], &event["reason"]),
        (&json!([100, 62]), &json!("miscounted"))
    );
    assert!(table.correct(1, made(100)).unwrap().is_repeat());
}

#[test]
fn a_bad_correction_is_refused() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90)]);
    for number in [0, 2] {
        assert_eq!(why(table.correct(number, made(100))), "not_found");
        assert_eq!(why(table.state.strike(number, None)), "not_found");
    }
    assert_eq!(
        why(table.correct(1, with(made(100), json!({"number": 2})))),
        "invalid_field /number"
    );
    assert!(why(table.correct(1, made(151))).ends_with("/card_points"));
    for reason in ["x".repeat(limits::REASON_LENGTH + 1), "a\0b".to_owned()] {
        let refused = table.state.correct(1, parsed(made(100)), Some(&reason));
        assert_eq!(why(refused), "invalid_field /reason");
    }
    for points in [100, 90].into_iter().cycle().take(limits::VERSIONS_PER_ROUND - 1) {
        table.correct(1, made(points)).unwrap();
    }
    assert_eq!(why(table.correct(1, made(80))), "limit_reached");
}
