//! Ledgers are kept for ever.

use jasskeeper_rules::ledger::{Event, Match};
use serde_json::json;

use crate::table::{Table, made, with};

/// Every kind of event, as the first release wrote it. Lines are added here and never changed.
const FIRST_RELEASE: &str = include_str!("first-release.jsonl");

fn first_release() -> Vec<Event> {
    FIRST_RELEASE.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_first_releases_ledger_folds_by_its_stored_lines() {
    let mut events = first_release();
    let totals = events.pop().unwrap();
    // Round 1 holds a line that no rule of today gives.
    let state = Match::replay(&events).unwrap();
    assert_eq!((state.totals(), state.status().as_str()), (&[77, 52][..], "abandoned"));
    assert_eq!(Match::replay([&events[0], &totals]).unwrap().winner(), Some(1));
}

#[test]
fn a_ledger_with_an_event_missing_or_tampered_with_is_broken() {
    let broken_at = |events: Vec<Event>| Match::replay(events).unwrap_err().seq;
    assert_eq!(broken_at(Vec::new()), 1);
    for (missing, seq) in [(0, 1), (1, 2), (3, 4), (5, 7)] {
        let mut events = first_release();
        events.remove(missing);
        assert_eq!(broken_at(events), seq);
    }
    let tampered = FIRST_RELEASE.replacen("\"score\":[100,62]", "\"score\":[110,62]", 1);
    assert_eq!(broken_at(tampered.lines().map(|l| serde_json::from_str(l).unwrap()).collect()), 4);
}

#[test]
fn no_free_text_stays_in_a_stored_event() {
    let mut table = Table::klaberjass(json!({}));
    let forfeit = with(made(90), json!({"forfeit": {"seat": 1, "reason": "Anna"}}));
    table.play([forfeit.clone()]).dispute(1, forfeit.clone());
    let more = json!({"evidence": with(forfeit, json!({"bela": 0})), "reason": "Anna"});
    table.run(|state| state.add_evidence(1, serde_json::from_value(more).unwrap())).unwrap();
    table.rule(1, json!({"decision": "forfeit", "seat": 0, "reason": "Anna"})).unwrap();
    table.run(|state| state.strike(1, Some("Anna"))).unwrap();
    table.run(|state| state.enter_totals(vec![1, 2])).unwrap();
    let totals = json!({"totals": [2, 1], "reason": "Anna"});
    table.run(|state| state.enter_result(serde_json::from_value(totals).unwrap())).unwrap();
    table.check_that_it_is_reenacted();

    for event in &mut table.ledger {
        event.take_free_text();
    }
    table.check_that_it_is_reenacted();
    let stored = json!(table.ledger).to_string();
    assert!(!stored.contains("Anna") && !stored.contains("objection"), "{stored}");
    assert_eq!(Match::replay(&table.ledger).unwrap().totals(), [2, 1]);
}
