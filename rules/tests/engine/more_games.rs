//! Differenzler, Handjass, Coiffeur and Bela, in examples that are worked by hand.

use serde_json::{Value, json};

use crate::written::{NOTHING, bids, cards, meld, table, table_of, tricks};

#[test]
fn differenzler_needs_every_prediction_and_asks_whether_a_zero_had_a_trick() {
    let game = table("differenzler", json!({"exact_bonus": 10}));
    let round = |predictions: Value, won: Value| json!({"predictions": predictions, "trick_points": [66, 40, 0, null], "tricks_won": won});
    let told = json!([60, 40, 0, 45]);
    assert_eq!(game.refused_at(round(told.clone(), Value::Null)), "/tricks_won");
    assert_eq!(game.score(round(told.clone(), json!([null, null, 1, null]))), [6, -10, -10, 6]);
    assert_eq!(game.score(round(told, json!([null, null, 0, null]))), [6, -10, 0, 6]);
    assert_eq!(game.refused_at(round(json!([60, null, 5, 45]), Value::Null)), "/predictions");
    assert_eq!(game.refused_at(round(json!([60, 158, 5, 45]), Value::Null)), "/predictions/1");
    assert_eq!(game.refused_at(json!({"declarer": 0})), "/declarer");
    assert_eq!(game.score(json!({"forfeit": {"seat": 2}})), [0, 0, 157, 0]);
}

#[test]
fn in_handjass_each_writes_their_count_and_a_cut_card_gives_only_a_suit() {
    let round =
        |trump| json!({"declarer": null, "trump": trump, "trick_points": [66, 40, 0, null]});
    let (named, cut) =
        (table("handjass", json!({})), table("handjass", json!({"trump_by": "cut"})));
    assert_eq!(named.score(round("undenufe")), [66, 40, 0, 51]);
    assert_eq!(cut.score(round("H")), [66, 40, 0, 51]);
    assert_eq!(cut.refused_at(round("obenabe")), "/trump");
    assert_eq!(
        named.score(json!({"trick_points": [157, 0, 0, 0], "all_tricks": 0})),
        [157, 0, 0, 0]
    );
}

#[test]
fn only_open_predictions_are_calls() {
    let round = |calls| json!({"trump": "H", "bids": bids(calls), "trick_points": [66, 40, 0, 51]});
    let (open, all) = (
        table("differenzler", json!({"predictions": "open"})),
        "0 points 60, 1 points 40, 2 points 0, 3 points 45",
    );
    assert_eq!(open.score(round(all)), [6, 0, 0, 6]);
    assert_eq!(open.findings(round("0 points 60, 2 points 0")), ["illegal_bid - 2 -"]);
    assert_eq!(table("differenzler", json!({})).refused_at(round(all)), "/bids");
}

#[test]
fn in_differenzler_only_a_void_player_undertrumps() {
    let play =
        |hand| json!({"tricks": tricks("SA HJ H6"), "hands": [null, null, cards(hand), null]});
    let game = table("differenzler", json!({}));
    assert_eq!(game.findings(play("H6 S7")), ["must_not_undertrump 1 2 H6 [S7]"]);
    assert_eq!(game.findings(play("H6 C7")), NOTHING);
    assert_eq!(
        table("differenzler", json!({"undertrump": "always"})).findings(play("H6 S7")),
        NOTHING
    );
}

#[test]
fn a_coiffeur_row_and_its_contract_name_each_other() {
    let game = table("coiffeur", json!({}));
    let round =
        |trump: Value, row: Value| json!({"trump": trump, "row": row, "trick_points": [97, 60]});
    assert_eq!(game.scored(round(json!("S"), Value::Null)).row, Some(3));
    assert_eq!(game.score(round(Value::Null, json!(6))), [97 * 6, 0]);
    assert_eq!(game.score(round(Value::Null, json!(7))), [7 * 97, 0]);
    assert_eq!(game.refused_at(round(json!("S"), json!(2))), "/row");
    assert_eq!(game.refused_at(round(json!("S"), json!(9))), "/row");
    assert_eq!(game.refused_at(round(json!("slalom_obenabe"), json!(7))), "/trump");
    let jokers = table(
        "coiffeur",
        json!({"rows": [{"contract": "joker", "factor": 1}, {"contract": "joker", "factor": 2}]}),
    );
    assert_eq!(jokers.refused_at(round(json!("S"), Value::Null)), "/row");
}

#[test]
fn each_house_rule_of_coiffeur_changes_what_it_says() {
    let misere = json!([{"contract": "misere", "factor": 3}]);
    let (count, swept_by) = (json!({"trick_points": [95, 62]}), |seat| json!({"all_tricks": seat}));
    for (options, round, score) in [
        (json!({"defenders_write": true}), count.clone(), [190, 124]),
        (json!({"tens": true, "defenders_write": true}), count, [20, 12]),
        (json!({}), swept_by(1), [0, 0]),
        (json!({"counter_match_penalty": 100}), swept_by(1), [-200, 0]),
        (json!({"match_premium": 500, "tens": true}), swept_by(0), [52 + 500, 0]),
        (json!({"rows": misere}), json!({"trump": "obenabe", "trick_points": [30, 127]}), [381, 0]),
        (json!({"rows": misere}), json!({"trump": "obenabe", "all_tricks": 1}), [771, 0]),
        (json!({}), json!({"forfeit": {"seat": 1}}), [314, 0]),
        (json!({}), json!({"forfeit": {"seat": 2}}), [0, 0]),
    ] {
        assert_eq!(table("coiffeur", options.clone()).score(round), score, "{options}");
    }
}

#[test]
fn a_coiffeur_shove_goes_to_the_next_seat_and_comes_back_to_the_first() {
    let found = |calls| table("coiffeur", json!({})).findings(json!({"bids": bids(calls)}));
    assert_eq!(found("0 shove, 1 shove, 2 shove, 3 shove, 0 name H 7"), NOTHING);
    assert_eq!(found("0 shove, 1 shove, 2 shove, 3 shove, 0 shove"), ["illegal_bid - 0 -"]);
    assert_eq!(found("0 shove, 1 shove, 3 name H"), ["illegal_bid - 3 -"]);
    assert_eq!(found("0 name H 3"), ["illegal_bid - 0 -"]);
    // Outside a match, a side that never calls may have filled its rows.
    assert_eq!(found("1 shove, 3 shove, 1 name H"), NOTHING);
}

#[test]
fn in_bela_a_plain_lead_must_be_beaten_until_it_is_trumped() {
    let play =
        |trick| json!({"tricks": tricks(trick), "hands": [null, null, cards("S7 SA"), null]});
    let game = table("bela", json!({}));
    assert_eq!(game.findings(play("SK S8 S7")), ["must_beat 1 2 S7 [SA]"]);
    assert_eq!(game.findings(play("SK H7 S7")), NOTHING);
}

#[test]
fn somebody_must_declare_in_bela() {
    let found = |seats, options, calls| {
        table_of("bela", seats, options).findings(json!({"bids": bids(calls)}))
    };
    assert_eq!(found(4, json!({}), "0 pass, 1 pass, 2 pass, 3 pass"), ["illegal_bid - 3 -"]);
    assert_eq!(found(3, json!({}), "0 pass"), ["illegal_bid - 0 -"]);
    assert_eq!(found(3, json!({"may_pass": true}), "0 pass, 1 pass, 2 name H"), NOTHING);
    assert_eq!(found(2, json!({}), "0 pass, 1 pass, 0 pass, 1 pass"), ["illegal_bid - 1 -"]);
}

#[test]
fn three_at_bela_play_two_against_one_and_the_discards_count() {
    let game = table_of("bela", 3, json!({}));
    let melds = json!([meld(0, "S8 S9 S10"), meld(1, "C7 C8 C9"), meld(2, "DQ DK DA")]);
    assert_eq!(game.score(json!({"trick_points": [110, 30, 22], "melds": melds})), [110, 50, 42]);
    assert_eq!(game.score(json!({"trick_points": [100, 40, 22], "melds": melds})), [0, 60, 42]);
    // Two aces were discarded, and a defender took every trick.
    assert_eq!(game.score(json!({"trick_points": [22, 140, 0], "all_tricks": 1})), [0, 230, 0]);
    assert_eq!(
        game.refused_at(json!({"trick_points": [60, 102, 0], "all_tricks": 1})),
        "/all_tricks"
    );
    let heir = table_of("bela", 3, json!({"failed_points": "best_opponent"}));
    assert_eq!(heir.score(json!({"trick_points": [75, 60, 27]})), [0, 135, 27]);

    let own = "HJ H9 HA H10 HK HQ H8 H7 SA S10 SK SQ SJ S9 S8 S7 CA C10 CK CQ CJ C9 C8 C7";
    for discards in ["", "DA D10"] {
        let piles =
            json!([cards(&format!("{own} {discards}")), cards("DK DQ DJ"), cards("D9 D8 D7")]);
        assert_eq!(game.score(json!({"piles": piles, "last_trick": 2})), [143, 9, 10]);
    }
}

#[test]
fn melds_and_bela_need_a_trick_and_level_melds_go_to_the_earlier_seat() {
    let swept = json!({"all_tricks": 0, "bela": 1, "melds": [meld(1, "S7 S8 S9")]});
    assert_eq!(table("bela", json!({})).score(swept.clone()), [252, 0]);
    assert_eq!(table("bela", json!({"trickless_melds": "change_sides"})).score(swept), [292, 0]);
    let level =
        json!({"trick_points": [100, 62], "melds": [meld(1, "H7 H8 H9"), meld(0, "S7 S8 S9")]});
    assert_eq!(table("bela", json!({})).score(level.clone()), [120, 62]);
    assert_eq!(table("bela", json!({"level_melds": "trumps_first"})).score(level), [100, 82]);
}
