//! What a change to an earlier round does to the dealers of the later ones.

use jasskeeper_rules::Verdict;
use serde_json::{Value, json};

use crate::disputes::{add, findings};
use crate::table::{Table, taken_in_hearts, with};

fn dealt_by(dealer: u8) -> Value {
    with(taken_in_hearts(), json!({"dealer": dealer}))
}

fn dealers(table: &Table) -> (Vec<u8>, u8) {
    (table.state.rounds().map(|shown| shown.round.dealer).collect(), table.state.next_dealer())
}

fn led_by(leader: u8) -> Value {
    json!({"tricks": [{"leader": leader, "cards": ["SA", "S7", "S8", "S9"]}]})
}

#[test]
fn after_four_passes_the_same_player_may_deal_again() {
    let passes = [1, 0, 1, 0].map(|seat| json!({"seat": seat, "call": "pass"}));
    for (again, next) in [(false, 1), (true, 0)] {
        let mut table = Table::klaberjass(json!({"same_dealer_after_passes": again}));
        table.play([json!({"bids": passes}), crate::table::made(90)]);
        assert_eq!(dealers(&table), (vec![0, next], 1 - next));
    }
}

fn three_rounds() -> Table {
    let mut table = Table::new("belote", 4, json!({}));
    table.play([(); 3].map(|()| taken_in_hearts()));
    table
}

#[test]
fn later_rounds_keep_their_dealers_and_a_note_leads_from_one_to_the_next() {
    let mut table = three_rounds();
    table.correct(1, dealt_by(2)).unwrap();
    assert_eq!(dealers(&table), (vec![2, 1, 2], 3));
    assert_eq!([table.notes(2), table.notes(3)], [vec!["dealer_in_doubt"], vec![]]);
    table.correct(2, dealt_by(3)).unwrap();
    assert_eq!([table.notes(2), table.notes(3)], [vec![], vec!["dealer_in_doubt"]]);
    table.correct(3, dealt_by(0)).unwrap();
    assert_eq!((dealers(&table), table.notes(3)), ((vec![2, 3, 0], 1), vec![]));
    table.check_that_it_is_reenacted();
}

#[test]
fn points_that_go_to_the_dealer_move_only_when_their_own_round_is_corrected() {
    let options = json!({"odd_card": "stays_out", "set_aside_goes_to": "dealer"});
    let round = json!({"declarer": 0, "trump": "H", "card_points": [90, 50], "last_trick": 0});
    let mut table = Table::klaberjass(options);
    table.play([round.clone(), round.clone()]).strike(1);
    assert_eq!(table.state.totals(), [100, 62]);
    assert!(table.notes(2).contains(&"dealer_in_doubt".to_owned()));
    table.correct(2, with(round, json!({"dealer": 0}))).unwrap();
    assert_eq!(table.state.totals(), [112, 50]);
}

#[test]
fn nobody_is_accused_on_a_dealer_in_doubt() {
    let (mut corrected, mut struck) = (three_rounds(), three_rounds());
    corrected.correct(1, dealt_by(2)).unwrap();
    struck.strike(1);
    for mut table in [corrected, struck] {
        for (number, seat) in [2, 3].into_iter().flat_map(|n| (0..4).map(move |seat| (n, seat))) {
            let bids = json!({"bids": [{"seat": seat, "call": "pass"}]});
            for evidence in [led_by(seat), bids] {
                let dispute = table.dispute(number, evidence);
                let report = &table.state.dispute(dispute).unwrap().report;
                assert_eq!(
                    (report.verdict, &*report.needed[0].code),
                    (Verdict::Undecided, "dealer")
                );
            }
        }
        let dispute = table.dispute(2, with(led_by(0), json!({"dealer": 3})));
        assert_eq!(findings(&table, dispute), [""; 0]);
        add(&mut table, dispute, json!({"dealer": 1}));
        assert_eq!(findings(&table, dispute), ["wrong_leader"]);

        let renege = json!({"tricks": [{"leader": 0, "cards": ["SA", "C7", "S8", "S9"]},
            null, {"leader": 1, "cards": ["SK"]}]});
        let dispute = table.dispute(2, renege);
        assert_eq!(findings(&table, dispute), ["must_follow_suit"]);
    }
}

#[test]
fn a_dealer_stands_once_confirmed_and_through_a_replay() {
    let mut table = three_rounds();
    table.strike(3);
    let dispute = table.play([taken_in_hearts()]).dispute(4, led_by(0));
    assert_eq!(findings(&table, dispute), ["wrong_leader"]);
    table.strike(1);
    table.correct(2, dealt_by(1)).unwrap();
    let dispute = table.dispute(4, led_by(0));
    assert_eq!(findings(&table, dispute), ["wrong_leader"]);
}
