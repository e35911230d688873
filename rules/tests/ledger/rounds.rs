use jasskeeper_rules::ledger::{FinalTotals, Match, Setup, limits};
use serde_json::{Value, json};

use crate::table::{Table, made, parsed, why, with};

fn passed(dealer: u8) -> Value {
    let pass = |turn: u8| json!({"seat": (dealer + turn) % 2, "call": "pass"});
    json!({"bids": (1..=4).map(pass).collect::<Value>()})
}

fn belote(declarer: u8, points: i32) -> Value {
    json!({"declarer": declarer, "trump": "H", "trick_points": [points, 162 - points], "last_trick": 0})
}

#[test]
fn the_first_dealer_must_sit_at_the_table() {
    let setup =
        Setup { game: "jass".into(), seats: 4, options: parsed(json!({})), first_dealer: 4 };
    assert_eq!(Match::start(setup).unwrap_err().faults[0].pointer, "/first_dealer");
}

#[test]
fn the_deal_moves_on_from_whoever_dealt() {
    let mut table = Table::klaberjass(json!({}));
    table.play([passed(0), made(90), with(made(90), json!({"dealer": 1}))]);
    let dealers: Vec<_> = table.state.rounds().map(|shown| shown.round.dealer).collect();
    assert_eq!((dealers, table.state.next_dealer()), (vec![0, 1, 1], 0));
    assert_eq!((table.notes(2), table.notes(3)), (vec![], vec!["other_dealer".to_owned()]));
    assert_eq!(table.state.round(2).unwrap().round.entered, parsed(made(90)));
}

#[test]
fn a_round_sent_again_counts_once_however_it_is_spelt() {
    let mut table = Table::klaberjass(json!({}));
    table.play([with(made(90), json!({"number": 1})), made(100)]);
    for same in [
        made(90),
        with(made(90), json!({"dealer": 0, "trump": "h"})),
        with(made(90), json!({"card_points": [null, 62]})),
        json!({"declarer": 0, "trump": "H", "trick_points": [100, 62], "last_trick": 0}),
    ] {
        let decision = table.send(with(same, json!({"number": 1}))).unwrap();
        assert!(decision.is_repeat() && decision.round == Some(1));
    }
    assert_eq!(table.state.totals(), [210, 114]);
}

#[test]
fn other_content_under_a_used_number_is_a_conflict_even_with_the_same_score() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(60)]);
    let others = [json!({"trump": "S"}), json!({"dealer": 1}), made(50), json!({"bela": 1})];
    for other in others.into_iter().chain([json!({"card_points": [100, 100]})]) {
        let round = with(with(made(60), other), json!({"number": 1}));
        assert_eq!(why(table.send(round)), "round_conflict");
    }
    assert_eq!(why(table.send(with(made(90), json!({"number": 3})))), "round_gap");
    assert_eq!(why(table.send(with(made(90), json!({"number": u32::MAX})))), "round_gap");
    assert_eq!(why(table.send(with(made(90), json!({"number": 0})))), "invalid_field /number");
}

#[test]
fn the_winning_round_can_be_sent_again_but_no_new_one() {
    let mut table = Table::klaberjass(json!({"target": 100}));
    table.play([made(90)]);
    assert_eq!(table.standing(), json!([[100, 62], 0, "finished"]));
    assert!(table.send(with(made(90), json!({"number": 1}))).unwrap().is_repeat());
    for number in [json!(null), json!(2), json!(3)] {
        assert_eq!(why(table.send(with(made(90), json!({"number": number})))), "match_finished");
    }
    assert_eq!(why(table.run(|state| state.abandon(true))), "match_finished");
}

#[test]
fn level_totals_beyond_the_target_play_on() {
    let mut table = Table::klaberjass(json!({"target": 80}));
    table.play([with(made(81), json!({"last_trick": 1}))]);
    assert_eq!(table.standing(), json!([[81, 81], null, "playing"]));
    table.play([passed(1), made(50)]);
    assert_eq!(table.standing(), json!([[81, 243], 1, "finished"]));
}

#[test]
fn a_fixed_number_of_rounds_leaves_out_passed_and_struck_ones_and_may_be_drawn() {
    let mut table = Table::klaberjass(json!({"rounds": 2}));
    table.play([passed(0), made(100)]).strike(2);
    table.play([made(90)]);
    assert_eq!(table.standing(), json!([[100, 62], null, "playing"]));
    table.play([with(made(62), json!({"declarer": 1, "last_trick": 1}))]);
    assert_eq!(table.standing(), json!([[162, 162], null, "finished"]));
}

#[test]
fn carried_points_wait_through_ties_for_a_winner() {
    let mut table = Table::new("belote", 4, json!({}));
    table.play([belote(0, 81), belote(1, 81)]);
    assert_eq!((table.state.totals(), table.state.carried()), (&[81, 81][..], 162));
    table.play([belote(0, 62)]);
    let round = table.state.round(3).unwrap().round;
    let line = round.lines.last().unwrap();
    assert_eq!((&*line.kind, line.side, line.points), ("carried", 1, 162));
    assert_eq!((round.score, table.state.carried()), (vec![0, 324], 0));

    table.correct(3, belote(0, 100)).unwrap();
    assert_eq!(table.state.totals(), [343, 143]);
    table.strike(1);
    assert_eq!(table.state.totals(), [262, 62]);
}

#[test]
fn an_abandoned_match_keeps_its_totals_and_takes_no_round() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90)]).run(|state| state.abandon(true)).unwrap();
    assert_eq!(table.standing(), json!([[100, 62], null, "abandoned"]));
    assert!(table.run(|state| state.abandon(true)).unwrap().is_repeat());
    assert!(table.send(with(made(90), json!({"number": 1}))).unwrap().is_repeat());
    assert_eq!(why(table.send(made(90))), "match_abandoned");
}

#[test]
fn final_totals_finish_a_match_and_can_be_entered_again() {
    let mut table = Table::new("schieber", 4, json!({"rounds": 12}));
    table.run(|state| state.enter_totals(vec![942, 942])).unwrap();
    assert_eq!(table.standing(), json!([[942, 942], null, "finished"]));
    assert!(table.run(|state| state.enter_totals(vec![942, 942])).unwrap().is_repeat());
    table.run(|state| state.enter_totals(vec![900, 984])).unwrap();
    assert_eq!(table.standing(), json!([[900, 984], 1, "finished"]));
    assert_eq!(json!(table.ledger.last())["previous"], json!([942, 942]));

    let went_out =
        FinalTotals { totals: vec![900, 984], winner: Some(0), ..FinalTotals::default() };
    table.run(|state| state.enter_result(went_out)).unwrap();
    assert_eq!(table.state.winner(), Some(0));
    assert_eq!(why(table.state.enter_totals(vec![1, 2, 3])), "invalid_field /totals");
    assert_eq!(why(table.state.enter_totals(vec![1, i32::MIN])), "invalid_field /totals/1");
}

#[test]
fn final_totals_never_hide_rounds() {
    let mut table = Table::klaberjass(json!({}));
    table.play([made(90)]);
    assert_eq!(why(table.state.enter_totals(vec![500, 0])), "match_has_rounds");
    table.strike(1);
    table.run(|state| state.enter_totals(vec![500, 0])).unwrap();
    assert_eq!(why(table.correct(1, made(90))), "match_totals_only");
    assert_eq!(table.standing(), json!([[500, 0], 0, "finished"]));
}

#[test]
fn a_match_is_full_at_its_limit_of_rounds() {
    let mut table = Table::klaberjass(json!({}));
    table.play([0, 1].map(passed).into_iter().cycle().take(limits::ROUNDS));
    assert_eq!(why(table.send(made(90))), "limit_reached");
    table.run(|state| state.abandon(true)).unwrap();
}

#[test]
fn abandoning_voids_final_totals_until_they_are_entered_again() {
    for struck_rounds in 0..2 {
        let mut table = Table::klaberjass(json!({}));
        for number in 1..=struck_rounds {
            table.play([made(90)]).strike(number);
        }
        for _ in 0..2 {
            table.run(|state| state.enter_totals(vec![510, 300])).unwrap();
            assert_eq!(table.standing(), json!([[510, 300], 0, "finished"]));
            table.run(|state| state.abandon(true)).unwrap();
            assert_eq!(table.standing(), json!([[0, 0], null, "abandoned"]));
            assert!(table.run(|state| state.abandon(true)).unwrap().is_repeat());
        }
        table.check_that_it_is_reenacted();
    }
}
