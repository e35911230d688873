//! Several people's accounts of one deal, and a dispute on a paper sheet.

use jasskeeper_rules::{Report, Round, Verdict, simulate};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{GAMES, Table, parsed, why, with};

/// The joint report on the deal being played, once each has spoken in turn.
fn report_on(table: &Table, accounts: &[(&str, &Value)]) -> Report {
    let mut table = table.clone();
    let dispute = table.dispute(1, Value::Null);
    for (author, evidence) in accounts {
        let piece = parsed(json!({"evidence": evidence}));
        table.run(|state| state.testify(dispute, Some(author), piece, false)).unwrap();
    }
    table.state.dispute(dispute).unwrap().report.clone()
}

fn either_way(table: &Table, one: &Value, other: &Value) -> Report {
    let report = report_on(table, &[("one", one), ("other", other)]);
    assert_eq!(report, report_on(table, &[("other", other), ("one", one)]), "{one} and {other}");
    report
}

fn differ(report: &Report) -> bool {
    report.verdict == Verdict::Undecided && report.needed[0].code == "accounts_differ"
}

fn piles(first: &str, second: &str) -> Value {
    let piles = [first, second].map(|pile| pile.split_whitespace().collect::<Vec<_>>());
    json!({"declarer": 1, "trump": "H", "piles_in_order": true, "piles": piles,
        "pile_ends_checked": [0], "pile_sides_checked": [0]})
}

#[test]
fn the_accusers_yes_is_no_fault_against_another_order_a_no_or_another_memory() {
    let table = Table::new("belote", 4, json!({}));
    let accused = piles("SA H7 S7 S8 S10 S9 SJ SQ", "");
    let question = report_on(&table, &[("one", &accused)]).question.unwrap();
    let [yes, no] = [0, 1].map(|at| with(accused.clone(), json!(question.answers[at].evidence)));
    assert_eq!(report_on(&table, &[("one", &yes)]).verdict, Verdict::Fault);
    assert_eq!(either_way(&table, &yes, &accused).verdict, Verdict::Fault);

    let other_order = piles("S9 S10 SJ SQ SA S7 H7 S8", "");
    assert!(differ(&either_way(&table, &accused, &other_order)));
    assert!(differ(&either_way(&table, &yes, &other_order)));
    assert!(differ(&either_way(&table, &yes, &no)));
    assert!(differ(&either_way(&table, &yes, &json!({"recalled": [{"seat": 3, "card": "S10"}]}))));
    let memory_alone = with(yes, json!({"piles": null, "piles_in_order": null}));
    assert!(differ(&either_way(&table, &memory_alone, &other_order)));
    // Piles that fit no deal by themselves contradict nothing: the other side took the second trick.
    let misfit = piles("SA H7 S7 S8 S9 S10 SJ SQ", "");
    assert_eq!(either_way(&table, &memory_alone, &misfit).verdict, Verdict::Fault);
}

/// Some of a deal's tricks, as piles, by number or from memory, and half of the time with a slip.
fn account(table: &Table, deal: &Round, rng: &mut ChaCha8Rng) -> Value {
    let game = table.state.game();
    let scored = game.score(deal).unwrap();
    let mut tricks = scored.tricks.clone().unwrap();
    tricks.truncate(rng.random_range(2..5));
    if rng.random() {
        let at = rng.random_range(0..tricks.len());
        tricks[at].cards.as_mut().unwrap().shuffle(rng);
    }
    let told: Vec<_> =
        tricks.iter().map(|one| json!({"leader": one.leader, "cards": one.cards})).collect();
    let pile = |side| -> Vec<_> {
        let won = tricks.iter().filter(|trick| game.side_of(trick.winner.unwrap()) == side);
        won.flat_map(|trick| trick.cards.clone().unwrap()).collect()
    };
    let play = match rng.random_range(0..3) {
        0 => {
            json!({"piles_in_order": true, "piles": (0..game.sides()).map(pile).collect::<Vec<_>>()})
        }
        1 => json!({"tricks": told}),
        _ => json!({"recalled": told}),
    };
    with(json!(scored.contract()), play)
}

#[test]
fn no_report_depends_on_who_saved_last() {
    let (mut rng, mut differing) = (ChaCha8Rng::seed_from_u64(24), 0);
    for (game, seats) in GAMES.into_iter().cycle().take(64) {
        let table = Table::new(game, seats, json!({}));
        let deal = simulate::deal(table.state.game(), 0, &mut rng);
        let [one, other] = [(); 2].map(|()| account(&table, &deal, &mut rng));
        let report = either_way(&table, &one, &other);
        differing += usize::from(report.needed.iter().any(|note| note.code == "accounts_differ"));
    }
    assert!((10..54).contains(&differing), "{differing}");
}

#[test]
fn a_paper_sheet_is_disputed_corrected_and_put_back_by_a_review() {
    let mut table = Table::new("belote", 4, json!({}));
    table.run(|state| state.enter_totals(vec![1010, 890])).unwrap();
    let dispute = table.dispute(1, Value::Null);
    for (ruling, refusal) in [
        (json!({"decision": "strike"}), "/decision"),
        (json!({"decision": "forfeit", "seat": 0}), "/decision"),
        (json!({"decision": "correct"}), "/totals"),
        (json!({"decision": "correct", "totals": [1]}), "/totals"),
    ] {
        assert!(why(table.rule(dispute, ruling)).ends_with(refusal));
    }
    let corrected = json!({"decision": "correct", "totals": [890, 1010]});
    assert!(!table.rule(dispute, corrected.clone()).unwrap().is_repeat());
    assert!(table.rule(dispute, corrected).unwrap().is_repeat());
    assert_eq!(table.standing(), json!([[890, 1010], 1, "finished"]));
    table.run(|state| state.review(dispute, "misread")).unwrap();
    assert_eq!(table.standing(), json!([[1010, 890], 0, "finished"]));
    table.check_that_it_is_reenacted();
}
