//! Who is ahead, and how a match ends, where that is not the highest total at a target.

use jasskeeper_rules::Direction;
use jasskeeper_rules::ledger::{BidStep, PlayStep};
use serde_json::{Value, json};

use crate::table::{Table, parsed, why, with};

/// The counts are 66, 40, 0 and 51.
fn predicted(predictions: [i32; 4]) -> Value {
    json!({"trump": "H", "predictions": predictions, "trick_points": [66, 40, 0, 51]})
}

#[test]
fn level_sides_share_a_place_and_a_winner_is_first_whatever_its_total() {
    assert_eq!(Direction::Lowest.places(&[8, 3, 8, 20], None), [2, 1, 2, 4]);
    assert_eq!(Direction::Highest.places(&[8, 3, 8, i32::MIN], None), [1, 3, 1, 4]);
    assert_eq!(Direction::Highest.places(&[1010, 1005], Some(1)), [2, 1]);
}

#[test]
fn the_lowest_total_wins_differenzler_and_a_penalty_adds_to_it() {
    let mut table = Table::new("differenzler", 4, json!({"rounds": 1}));
    table.play([predicted([60, 42, 5, 41])]);
    assert_eq!((table.state.winner(), table.state.places()), (Some(1), vec![3, 1, 2, 4]));
    let dispute = table.dispute(1, Value::Null);
    table.rule(dispute, json!({"decision": "penalty", "seat": 1, "points": 20})).unwrap();
    assert_eq!(table.standing(), json!([[6, 22, 5, 10], 2, "finished"]));

    let mut paper = Table::new("differenzler", 4, json!({}));
    paper.run(|state| state.enter_totals(vec![90, 70, 110, 75])).unwrap();
    assert_eq!(paper.state.winner(), Some(1));
    assert!(paper.state.game().check_sheet(&[90, 70, 110, 75], Some(1)).is_ok());
    assert!(paper.state.game().check_sheet(&[90, 70, 110, 75], Some(2)).is_err());
}

#[test]
fn level_leaders_draw_or_play_on() {
    let after = |level| {
        Table::new("differenzler", 4, json!({"rounds": 1, "level": level}))
            .play([predicted([60, 40, 0, 45])])
            .clone()
    };
    assert_eq!(after("draw").standing(), json!([[6, 0, 0, 6], null, "finished"]));
    assert_eq!(
        after("play_on").play([predicted([66, 44, 2, 51])]).standing(),
        json!([[6, 4, 2, 6], 2, "finished"])
    );
}

#[test]
fn a_whole_suit_wins_bela_without_a_count() {
    let belot =
        json!({"trump": "H", "declarer": 0, "melds": [{"seat": 3, "kind": "run", "length": 8}]});
    for (options, total) in [(json!({}), 1001), (json!({"rounds": 8}), 0)] {
        let mut table = Table::new("bela", 4, options);
        assert_eq!(table.play([belot.clone()]).standing(), json!([[0, total], 1, "finished"]));
        assert_eq!(table.notes(1), ["whole_suit"]);
    }
}

#[test]
fn a_defender_at_bela_may_claim_the_target_and_loses_by_a_false_claim() {
    let mut table = Table::new("bela", 3, json!({"target": 100, "going_out": "claim"}));
    table.play([json!({"trump": "H", "declarer": 0, "trick_points": [90, 50, 22]})]);
    let claim = |seat, count| json!({"trump": "H", "declarer": 0, "went_out": seat, "trick_points": [30, count, 0]});
    assert_eq!(why(table.send(claim(0, 50))), "invalid_round /went_out");
    assert_eq!(
        table.clone().play([claim(1, 50)]).standing(),
        json!([[120, 100, 22], 1, "finished"])
    );
    assert_eq!(table.play([claim(1, 40)]).standing(), json!([[120, 90, 22], 0, "finished"]));
}

#[test]
fn a_side_without_a_trick_may_be_unable_to_go_out_on_belote() {
    let after = |needs_a_trick| {
        let mut table =
            Table::new("belote", 4, json!({"target": 400, "winning_needs_a_trick": needs_a_trick}));
        table.run(|state| state.resume_at(vec![0, 390])).unwrap();
        table.play([json!({"trump": "H", "declarer": 0, "all_tricks": 0, "bela": 1})]).clone()
    };
    assert_eq!(after(false).standing(), json!([[252, 410], 1, "finished"]));
    let mut table = after(true);
    assert_eq!(table.standing(), json!([[252, 410], null, "playing"]));
    table.play([json!({"trump": "H", "declarer": 0, "trick_points": [140, 22]})]);
    assert_eq!(table.standing(), json!([[392, 432], 1, "finished"]));
}

#[test]
fn after_the_first_trick_the_first_claim_may_go_out() {
    let trick = |cards: [&str; 4]| json!({"cards": cards});
    let tricks = [
        trick(["S6", "S7", "S8", "S9"]),
        trick(["CA", "C10", "C6", "C7"]),
        trick(["D6", "D10", "D7", "DA"]),
    ];
    let round = json!({"dealer": 3, "trump": "H", "tricks": tricks, "went_out": 0});
    for (by_claim, winner) in [(false, 1), (true, 0)] {
        let mut table = Table::new("schieber", 4, json!({"target": 20, "out_by_claim": by_claim}));
        assert_eq!(table.play([round.clone()]).standing(), json!([[21, 21], winner, "finished"]));
    }
}

#[test]
fn in_sidi_barrani_a_double_may_come_until_the_second_card_and_the_declarer_may_deal() {
    let mut table = Table::new("sidi-barrani", 4, json!({"next_dealer": "declarer"}));
    let call = |table: &mut Table, bid| table.run(|state| state.take_step(parsed::<BidStep>(bid)));
    let play = |table: &mut Table, card| {
        table.run(|state| state.take_step(parsed::<PlayStep>(json!({"card": card})))).unwrap()
    };
    call(&mut table, json!({"seat": 1, "call": "pass"})).unwrap();
    call(&mut table, json!({"seat": 2, "call": "points", "points": 257, "trump": "H"})).unwrap();
    play(&mut table, "HJ");
    let (double, mut late) = (json!({"seat": 1, "call": "double"}), table.clone());
    play(&mut late, "H6");
    assert_eq!(why(call(&mut late, double.clone())), "out_of_turn /call");
    call(&mut table, double).unwrap();
    table.play([json!({"trick_points": [119, 38]})]);
    assert_eq!((table.state.totals(), table.state.next_dealer()), (&[119, 552][..], 2));
}

#[test]
fn a_ruling_leaves_offenders_the_tricks_that_the_evidence_shows_before_their_renege() {
    let mut table = Table::new("schieber", 4, json!({"offenders_keep_tricks": true}));
    let contract = json!({"dealer": 3, "trump": "H"});
    table.play([with(contract, json!({"trick_points": [100, 57]}))]);
    let tricks = [["SA", "S6", "S10", "S7"], ["CA", "C6", "D6", "C7"], ["CK", "C8", "C9", "C10"]]
        .map(|cards| json!({"cards": cards}));
    let dispute = table.dispute(1, json!({"tricks": tricks}));
    table.rule(dispute, json!({"decision": "forfeit", "seat": 2})).unwrap();
    assert_eq!(table.state.totals(), [21, 136]);
}
