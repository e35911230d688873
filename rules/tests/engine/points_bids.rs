//! Coinche and Sidi Barrani: auctions for points, and what a bid wins.

use jasskeeper_rules::Outcome;
use serde_json::{Value, json};

use crate::written::{NOTHING, bids, meld, table, tricks};

fn counted(bid: i32, doubled: u8, count: i32) -> Value {
    json!({"points_bid": bid, "doubled": doubled, "trick_points": [count, null]})
}

fn with(mut round: Value, field: &str, value: Value) -> Value {
    round[field] = value;
    round
}

fn forfeited(bid: i32, doubled: u8, seat: u8) -> Value {
    with(counted(bid, doubled, 104), "forfeit", json!({"seat": seat}))
}

#[test]
fn a_points_auction_names_the_first_call_that_it_does_not_allow() {
    let (coinche, sidi) = (table("coinche", json!({})), table("sidi-barrani", json!({})));
    let hasty = table("coinche", json!({"double_out_of_turn": true}));
    let redoubling = table("sidi-barrani", json!({"redouble": true}));
    for (table, calls, wrong) in [
        (&coinche, "0 pass, 1 points 80 H, 2 pass, 3 pass, 0 points 90 S", None),
        (&coinche, "0 points 80 H, 1 points 80 S", Some(1)),
        (&coinche, "0 points 70 H", Some(0)),
        (&coinche, "0 points 170 H", Some(0)),
        (&coinche, "0 points 80 no_trumps", Some(0)),
        (&coinche, "0 double", Some(0)),
        (&coinche, "0 points 80 H, 1 pass, 2 double", Some(2)),
        (&coinche, "0 points 80 H, 3 double", Some(3)),
        (&hasty, "0 points 80 H, 3 double, 2 redouble", None),
        (&coinche, "0 points 80 H, 1 double, 2 points 90 H", Some(2)),
        (&coinche, "0 points 80 H, 1 double, 2 pass, 3 redouble", Some(3)),
        (&coinche, "0 points 80 H, 1 double, 2 pass, 3 pass, 0 redouble", None),
        (&coinche, "0 points 250 H, 1 pass, 2 pass, 3 double", None),
        (&coinche, "0 points 80 H, 1 pass, 2 pass, 3 pass, 1 double", Some(1)),
        (&sidi, "0 points 150 H, 1 points 157 obenabe, 2 points 257 C, 3 pass, 1 double", None),
        (&sidi, "0 points 40 H, 1 pass, 2 pass, 3 pass, 1 double", None),
        (&sidi, "0 points 45 H", Some(0)),
        (&sidi, "0 points 40 H, 3 double, 0 points 50 H", Some(0)),
        (&sidi, "0 points 40 H, 3 double, 0 redouble", Some(0)),
        (&redoubling, "0 points 40 H, 3 double, 2 redouble", None),
    ] {
        let wanted = Vec::from_iter(wrong.map(|seat| format!("illegal_bid - {seat} -")));
        assert_eq!(table.findings(json!({"bids": bids(calls)})), wanted, "{calls}");
    }
    let passed = json!({"bids": bids("0 pass, 1 pass, 2 pass, 3 pass")});
    assert_eq!(coinche.scored(passed).outcome, Outcome::Passed);
}

#[test]
fn the_fields_of_the_contract_must_agree_with_the_bids() {
    let (coinche, sidi) = (table("coinche", json!({})), table("sidi-barrani", json!({})));
    let round = json!({"bids": bids("0 points 100 H, 1 pass, 2 pass, 3 pass"), "trick_points": [110, null]});
    assert_eq!(coinche.refused_at(with(round.clone(), "points_bid", json!(90))), "/points_bid");
    assert_eq!(coinche.refused_at(with(round.clone(), "doubled", json!(1))), "/doubled");
    // Here a double may come after the last pass.
    assert_eq!(sidi.score(with(round, "doubled", json!(1))), [110 + 200, 47]);
    assert_eq!(sidi.refused_at(counted(100, 2, 110)), "/doubled");
    assert_eq!(sidi.refused_at(json!({"trick_points": [110, null]})), "/points_bid");
    assert_eq!(sidi.refused_at(json!({"bids": bids("0 points 40")})), "/bids/0/trump");
}

#[test]
fn each_house_rule_of_coinche_changes_what_it_says() {
    let belote = |round, seat| with(round, "bela", json!(seat));
    let capot = |bid, doubled| json!({"points_bid": bid, "doubled": doubled, "all_tricks": 0});
    for (options, round, score) in [
        (json!({}), counted(100, 2, 104), [162 + 300, 0]),
        (json!({"redouble": 4}), counted(100, 2, 94), [0, 162 + 400]),
        (json!({}), capot(100, 0), [252 + 100, 0]),
        (json!({}), capot(100, 1), [252 + 200, 0]),
        (json!({}), belote(counted(120, 0, 94), 0), [0, 162 + 120 + 20]),
        (json!({"bela_is_safe": true}), belote(counted(120, 0, 94), 0), [20, 162 + 120]),
        (json!({}), belote(counted(80, 0, 82), 1), [82 + 80, 100]),
        (json!({"must_outscore": true}), belote(counted(80, 0, 82), 1), [0, 162 + 80 + 20]),
        (json!({"rounding": "tens"}), counted(100, 0, 105), [210, 60]),
        (json!({"rounding": "tens"}), counted(100, 0, 96), [0, 260]),
        (json!({"scoring": "made"}), counted(100, 0, 104), [104, 58]),
        (json!({"scoring": "bid"}), counted(100, 1, 94), [0, 200]),
        (json!({"capot_flat": 500}), capot(250, 1), [1000, 0]),
        (json!({"capot_flat": 500}), counted(250, 0, 140), [0, 500]),
        (
            json!({"melds": "best_side"}),
            with(counted(100, 0, 84), "melds", json!([meld(2, "S7 S8 S9")])),
            [204, 78],
        ),
        (json!({}), forfeited(100, 1, 0), [0, 162 + 200]),
        (json!({"doubles": "base_and_bid", "base": 160}), forfeited(100, 1, 0), [0, 320 + 200]),
        (json!({"capot_flat": 500}), forfeited(250, 0, 0), [0, 500]),
        (json!({"scoring": "bid"}), forfeited(100, 1, 1), [200, 0]),
        (json!({"scoring": "made"}), forfeited(100, 1, 1), [162, 0]),
    ] {
        assert_eq!(table("coinche", options.clone()).score(round), score, "{options}");
    }
}

#[test]
fn all_the_points_are_not_yet_all_the_tricks() {
    let coinche = table("coinche", json!({}));
    assert_eq!(coinche.refused_at(counted(250, 0, 162)), "/all_tricks");
    assert_eq!(coinche.score(with(counted(250, 0, 162), "tricks_won", json!([7, 1]))), [0, 412]);
}

#[test]
fn all_trumps_has_a_belote_in_each_suit_and_must_go_higher() {
    let coinche = table("coinche", json!({"extra_contracts": ["no_trumps", "all_trumps"]}));
    let round = |trump, more| json!({"trump": trump, "points_bid": 100, "trick_points": [62, 100], "bela": 0, "more_bela": more});
    assert_eq!(coinche.score(round("all_trumps", json!([2, 1]))), [62 + 40 + 100, 120]);
    assert_eq!(coinche.refused_at(round("H", json!([2]))), "/more_bela");
    assert_eq!(coinche.refused_at(round("no_trumps", json!([]))), "/bela");

    let play = |trump| json!({"trump": trump, "tricks": tricks("SA S7 S8 SQ | S10 SJ")});
    assert_eq!(coinche.findings(play("all_trumps")), ["must_overtrump 1 1 S7 [SJ]"]);
    assert_eq!(coinche.findings(play("no_trumps")), NOTHING);
    let points = |trump| coinche.report(play(trump), None).tricks[0].points;
    assert_eq!((points("all_trumps"), points("no_trumps")), (Some(7), Some(22)));
}

#[test]
fn in_sidi_barrani_the_declarer_leads_and_weis_never_makes_a_bid() {
    let sidi = table("sidi-barrani", json!({"melds": "best_side", "bela": 20}));
    assert_eq!(sidi.score(with(counted(100, 0, 90), "bela", json!(0))), [110, 67 + 100]);
    let led_by = |seat: u8| json!({"declarer": 2, "tricks": tricks(&format!("{seat}: SA"))});
    assert_eq!(sidi.findings(led_by(2)), NOTHING);
    assert_eq!(sidi.findings(led_by(0)), ["wrong_leader 1 0 SA"]);
}
