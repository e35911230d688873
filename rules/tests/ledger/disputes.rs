use jasskeeper_rules::ledger::limits;
use jasskeeper_rules::{Verdict, simulate};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{GAMES, Table, made, parsed, taken_in_hearts, why, with, worded};

pub fn findings(table: &Table, dispute: u32) -> Vec<String> {
    let report = &table.state.dispute(dispute).unwrap().report;
    assert_eq!(report.verdict == Verdict::Fault, !report.findings.is_empty());
    let findings = report.findings.iter().inspect(|finding| worded(&finding.text));
    findings.map(|finding| json!(finding.code).as_str().unwrap().to_owned()).collect()
}

pub fn add(table: &mut Table, dispute: u32, evidence: Value) -> bool {
    let evidence = parsed(json!({"evidence": evidence}));
    table.run(|state| state.add_evidence(dispute, evidence)).unwrap().is_repeat()
}

fn disputed_round() -> Table {
    let mut table = Table::klaberjass(json!({"target": 200}));
    table.play([made(90), with(made(90), json!({"bela": 0}))]).dispute(2, Value::Null);
    table
}

#[test]
fn the_true_tricks_of_a_round_written_as_counts_accuse_nobody() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (game, seats) in GAMES.into_iter().cycle().take(80) {
        let mut table = Table::new(game, seats, json!({}));
        let deal = simulate::deal(table.state.game(), 0, &mut rng);
        let Ok(scored) = table.state.game().score(&deal) else { panic!("{game}") };
        let counts = json!({"tricks": null, "hands": null, "talon": null, "roem": scored.roem,
            "trick_points": scored.trick_points, "last_trick": scored.last_trick,
            "tricks_won": scored.tricks_won, "set_aside_points": scored.set_aside_points});
        let dispute = table.play([with(json!(deal), counts)]).dispute(1, json!(deal));
        let report = &table.state.dispute(dispute).unwrap().report;
        assert_eq!((report.verdict, &report.findings), (Verdict::Clean, &vec![]), "{game}");
        assert_eq!(report.score, Some(scored.score), "{game}");
    }
}

#[test]
fn added_evidence_fills_the_gaps_of_the_earlier() {
    let mut table = Table::new("schieber", 4, json!({}));
    table.play([json!({"trump": "H", "trick_points": [100, 57], "last_trick": 0})]);
    let dispute = table.dispute(1, json!({"tricks": [{"cards": ["SA", "C6", "S6", "S7"]}]}));
    assert_eq!(table.state.dispute(dispute).unwrap().report.verdict, Verdict::Undecided);
    let later = json!({"tricks": [null, null, {"leader": 2, "cards": ["SK"]}]});
    assert!(!add(&mut table, dispute, later.clone()));
    assert!(add(&mut table, dispute, later));
    assert_eq!(findings(&table, dispute), ["must_follow_suit"]);
    assert!(table.state.disputed() && table.state.round(1).unwrap().disputed);
}

#[test]
fn evidence_that_contradicts_the_record_is_a_finding() {
    let bids = json!([{"seat": 1, "call": "take"}]);
    for (evidence, first) in [
        (json!({"card_points": [80, 72]}), "wrong_count"),
        (json!({"trick_points": [90, 72]}), "wrong_count"),
        (json!({"last_trick": 1}), "wrong_count"),
        (json!({"trump": "S"}), "contradicts_record"),
        (json!({"declarer": 1}), "contradicts_record"),
        (json!({"bela": 1}), "wrong_score"),
    ] {
        let mut table = Table::klaberjass(json!({}));
        let dispute = table.play([made(90)]).dispute(1, evidence.clone());
        assert_eq!(
            findings(&table, dispute).first().map(String::as_str),
            Some(first),
            "{evidence}"
        );
    }
    let mut table = Table::klaberjass(json!({}));
    let dispute = table.play([made(90)]).dispute(1, json!({"upcard": "S9", "bids": bids}));
    assert_ne!(findings(&table, dispute), [""; 0]);
}

#[test]
fn the_records_tricks_are_never_judged_under_another_trump() {
    let mut table = Table::new("klaverjas", 4, json!({}));
    let deal = simulate::deal(table.state.game(), 0, &mut ChaCha8Rng::seed_from_u64(3));
    let trump = json!(table.play([json!(deal)]).state.round(1).unwrap().round.trump);
    for other in ["C", "S", "H", "D"].into_iter().filter(|other| trump != *other) {
        let dispute = table.dispute(1, json!({"trump": other}));
        assert_eq!(findings(&table, dispute), ["contradicts_record"]);
    }
}

#[test]
fn a_dispute_needs_a_round_a_reason_and_evidence_that_can_be_read() {
    let mut table = disputed_round();
    let open = |table: &Table, number, new| table.state.open_dispute(number, parsed(new));
    assert_eq!(why(open(&table, 3, json!({"reason": "why"}))), "not_found");
    assert_eq!(why(open(&table, 1, json!({"reason": " "}))), "invalid_field /reason");
    let no_such_seat = json!({"reason": "why", "evidence": {"bela": 7}});
    assert_eq!(why(open(&table, 1, no_such_seat)), "invalid_round /evidence/bela");
    assert!(open(&table, 2, json!({"reason": "objection 3"})).unwrap().is_repeat());

    for points in (100..).take(limits::EVIDENCE_PER_DISPUTE) {
        add(&mut table, 1, made(points));
    }
    let more = table.state.add_evidence(1, parsed(json!({"evidence": made(80)})));
    assert_eq!(why(more), "limit_reached");
    for _ in 1..limits::DISPUTES {
        table.dispute(1, Value::Null);
    }
    assert_eq!(why(open(&table, 1, json!({"reason": "why"}))), "limit_reached");
}

#[test]
fn each_ruling_decides_the_match_again_and_counts_once() {
    let penalty = json!({"decision": "penalty", "seat": 0, "points": 30});
    for (ruling, standing) in [
        (json!({"decision": "uphold"}), json!([[220, 124], 0, "finished"])),
        (json!({"decision": "correct", "round": made(80)}), json!([[190, 134], null, "playing"])),
        (json!({"decision": "strike"}), json!([[100, 62], null, "playing"])),
        (json!({"decision": "forfeit", "seat": 0}), json!([[100, 224], 1, "finished"])),
        (json!({"decision": "forfeit", "seat": 1}), json!([[282, 62], 0, "finished"])),
        (penalty, json!([[190, 124], null, "playing"])),
    ] {
        let mut table = disputed_round();
        table.rule(1, ruling.clone()).unwrap();
        assert!(table.rule(1, ruling.clone()).unwrap().is_repeat());
        assert_eq!(table.standing(), standing, "{ruling}");
        assert!(!table.state.disputed() && table.state.ruled(2) && !table.state.ruled(1));
        let other = json!({"decision": "penalty", "seat": 0, "points": 31});
        assert_eq!(why(table.rule(1, other)), "dispute_ruled");
        let late = table.state.add_evidence(1, parsed(json!({"evidence": {}})));
        assert_eq!(why(late), "dispute_ruled");
    }
}

#[test]
fn a_ruling_has_a_reason_and_the_fields_of_its_decision() {
    let mut table = disputed_round();
    for (ruling, pointer) in [
        (json!({"decision": "uphold", "reason": ""}), "/reason"),
        (json!({"decision": "uphold", "points": 5}), "/points"),
        (json!({"decision": "correct"}), "/round"),
        (json!({"decision": "correct", "round": made(151)}), "/round/card_points"),
        (json!({"decision": "forfeit"}), "/seat"),
        (json!({"decision": "forfeit", "seat": 2}), "/seat"),
        (json!({"decision": "penalty", "seat": 0, "points": 0}), "/points"),
        (json!({"decision": "penalty", "seat": 0, "points": i32::MIN}), "/points"),
    ] {
        assert_eq!(why(table.rule(1, ruling)).split(' ').nth(1), Some(pointer));
    }
    assert_eq!(why(table.rule(2, json!({"decision": "uphold"}))), "not_found");
}

#[test]
fn a_penalty_can_be_given_back_but_never_becomes_a_gift() {
    let mut table = disputed_round();
    let penalty = |points: i32| json!({"decision": "penalty", "seat": 0, "points": points});
    table.rule(1, penalty(30)).unwrap();
    let appeal = table.dispute(2, Value::Null);
    assert_eq!(why(table.rule(appeal, penalty(-31))), "invalid_field /points");
    table.rule(appeal, penalty(-30)).unwrap();
    assert_eq!(table.standing(), json!([[220, 124], 0, "finished"]));
}

#[test]
fn no_ruling_makes_a_replayed_round_count_twice() {
    let penalty = json!({"decision": "penalty", "seat": 1, "points": 2});
    for (closing, totals) in [
        (json!({"decision": "uphold"}), [60, 102]),
        (json!({"decision": "strike"}), [60, 102]),
        (penalty, [60, 100]),
    ] {
        let mut table = Table::new("belote", 4, json!({}));
        table.play([taken_in_hearts()]);
        let [first, second] = [(); 2].map(|()| table.dispute(1, Value::Null));
        table.rule(first, json!({"decision": "strike"})).unwrap();
        table.play([taken_in_hearts()]);
        for ruling in [
            json!({"decision": "forfeit", "seat": 1}),
            json!({"decision": "correct", "round": taken_in_hearts()}),
        ] {
            assert_eq!(why(table.rule(second, ruling)), "round_struck");
        }
        table.rule(second, closing).unwrap();
        assert_eq!((table.state.totals(), table.state.disputed()), (&totals[..], false));
    }
}

#[test]
fn a_forfeit_pays_no_meld_and_no_bela_that_the_dispute_disproved() {
    let king_from = |cards: [&str; 4]| json!({"tricks": [{"cards": cards}]});
    let seat_one = king_from(["HK", "HA", "H9", "HJ"]);
    for (evidence, totals) in [
        (seat_one.clone(), [162, 0]),
        (with(seat_one, json!({"melds": []})), [162, 0]),
        (king_from(["H9", "HA", "HJ", "HK"]), [182, 0]),
        (json!({"trump": "S", "tricks": [{"cards": ["SK"]}]}), [182, 0]),
    ] {
        let mut table = Table::new("belote", 4, json!({}));
        let claims = json!({"bela": 0, "melds": [{"seat": 0, "cards": ["C7", "C8", "C9"]}]});
        let dispute = table.play([with(taken_in_hearts(), claims)]).dispute(1, evidence.clone());
        table.rule(dispute, json!({"decision": "forfeit", "seat": 1})).unwrap();
        assert_eq!(table.state.totals(), totals, "{evidence}");
    }
}
