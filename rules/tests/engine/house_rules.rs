//! What some tables add to Schieber, Belote, Klaverjas and classic Klaberjass.

use serde_json::{Value, json};

use crate::written::{NOTHING, bids, classic, meld, table, tricks};

#[test]
fn slalom_and_guschti_turn_the_order_and_keep_the_first_tricks_values() {
    let game = table(
        "schieber",
        json!({"extra_contracts": ["slalom", "guschti"], "guschti_split": "4_or_5"}),
    );
    for (trump, winners, points) in [
        ("slalom_obenabe", [0, 1, 0, 1, 0, 1, 0, 1, 0], 11 + 4),
        ("slalom_undenufe", [1, 0, 1, 0, 1, 0, 1, 0, 1], 4),
        ("guschti_obenabe", [0, 0, 0, 0, 0, 1, 1, 1, 1], 11 + 4),
        ("guschti_undenufe", [1, 1, 1, 1, 1, 0, 0, 0, 0], 4),
        ("guschti_4_obenabe", [0, 0, 0, 0, 1, 1, 1, 1, 1], 11 + 4),
    ] {
        for (at, winner) in winners.into_iter().enumerate() {
            let play = tricks(&format!("{}0: SA S7 S9 SK", "? | ".repeat(at)));
            let trick =
                game.report(json!({"trump": trump, "tricks": play}), None).tricks.remove(at);
            let points = points + if at == 8 { 5 } else { 0 };
            assert_eq!((trick.winner, trick.points), (Some(winner), Some(points)), "{trump} {at}");
        }
    }
    let five = table("schieber", json!({"extra_contracts": ["guschti"], "guschti_split": 5}));
    assert_eq!(five.refused_at(json!({"trump": "guschti_4_obenabe"})), "/trump");
    assert_eq!(five.refused_at(json!({"trump": "guschti_obenabe", "bela": 0})), "/bela");
}

#[test]
fn schieber_in_tens_rounds_after_the_multiplier() {
    let game = table("schieber", json!({"rounding": "tens", "multipliers": {"D": 2}}));
    assert_eq!(game.score(json!({"trick_points": [95, 62]})), [100, 60]);
    assert_eq!(game.score(json!({"trump": "D", "trick_points": [93, 64]})), [190, 130]);
}

#[test]
fn in_bela_a_card_may_serve_in_a_run_and_a_four() {
    let melds = [meld(0, "SQ SK SA"), meld(0, "CA SA HA DA")];
    let round = json!({"trick_points": [100, 62], "melds": melds});
    assert_eq!(table("bela", json!({"melds_share_cards": true})).score(round.clone()), [220, 62]);
    assert_eq!(table("bela", json!({})).refused_at(round), "/melds/1");
}

#[test]
fn the_partner_leads_a_slalom_that_was_shoved() {
    let leader = |options: Value, trump| {
        let round =
            json!({"bids": bids(&format!("0 shove, 2 name {trump}")), "tricks": tricks("SA")});
        table("schieber", options).report(round, None).tricks[0].leader
    };
    let slalom = json!({"extra_contracts": ["slalom"]});
    assert_eq!(leader(slalom.clone(), "slalom_obenabe"), Some(2));
    assert_eq!(leader(slalom, "obenabe"), Some(0));
    assert_eq!(
        leader(
            json!({"extra_contracts": ["slalom"], "shoved_extra_leader": "first_seat"}),
            "slalom_obenabe"
        ),
        Some(0)
    );
}

#[test]
fn weis_may_be_small_and_a_four_may_beat_a_run() {
    let score = |options, melds: &Value| {
        table("schieber", options).score(json!({"trick_points": [100, 57], "melds": melds}))
    };
    let six = json!([meld(0, "S6 S7 S8 S9 S10 SJ")]);
    assert_eq!(
        (score(json!({}), &six), score(json!({"small_weis": true}), &six)),
        (vec![250, 57], vec![200, 57])
    );
    let level = json!([meld(0, "S6 S7 S8 S9 S10"), meld(1, "CA SA HA DA")]);
    assert_eq!(
        (score(json!({}), &level), score(json!({"four_beats_run": true}), &level)),
        (vec![200, 57], vec![100, 157])
    );
    let eights = json!({"melds": [meld(1, "C8 S8 H8 D8")]});
    assert_eq!(
        table("schieber", json!({"small_weis": true})).findings(eights),
        ["false_meld - 1 -"]
    );
}

#[test]
fn the_ace_may_keep_its_eleven_in_undenufe() {
    let round = json!({"trump": "undenufe", "tricks": tricks("SA S7 CA S9")});
    let trick =
        table("schieber", json!({"undenufe_eleven": "ace"})).report(round, None).tricks.remove(0);
    assert_eq!((trick.winner, trick.points), (Some(1), Some(22)));
}

#[test]
fn after_a_late_renege_the_offenders_may_keep_their_earlier_tricks() {
    let game = table("schieber", json!({"offenders_keep_tricks": true, "forfeit_bonus": 100}));
    let forfeit = json!({"seat": 2});
    let play = tricks("SA S6 S10 S7 | CA C6 D6 C7 | CK C8 C9 C10");
    assert_eq!(game.score(json!({"forfeit": forfeit, "tricks": play})), [21, 136]);
    assert_eq!(game.score(json!({"forfeit": forfeit, "kept_points": 40})), [40, 117]);
    assert_eq!(game.score(json!({"forfeit": forfeit})), [0, 257]);
    for wrong in [
        json!({"forfeit": forfeit, "kept_points": 1}),
        json!({"forfeit": forfeit, "kept_points": 40, "tricks": play}),
        json!({"kept_points": 40}),
    ] {
        assert_eq!(game.refused_at(wrong), "/kept_points");
    }
}

#[test]
fn each_house_rule_of_belote_changes_what_it_says() {
    let level =
        json!({"trick_points": [100, 62], "melds": [meld(1, "C7 C8 C9"), meld(2, "S7 S8 S9")]});
    let unshown = json!({"trick_points": [90, 72], "unshown_melds": [{"seat": 0, "kind": "run", "length": 3}]});
    for (options, round, score) in [
        // 82 is more than 80 before both become 80.
        (json!({"rounding": "tens"}), json!({"trick_points": [82, 80]}), [80, 80]),
        (json!({"rounding": "tens"}), json!({"trick_points": [85, 77]}), [90, 80]),
        (json!({}), level.clone(), [100, 62]),
        (json!({"level_melds": "earlier_seat"}), level, [100, 82]),
        (json!({"unshown_melds_change_sides": true}), unshown.clone(), [0, 182]),
        (
            json!({"extra_contracts": ["no_trumps"]}),
            json!({"trump": "no_trumps", "trick_points": [143, 19]}),
            [143, 19],
        ),
    ] {
        assert_eq!(table("belote", options.clone()).score(round), score, "{options}");
    }
    assert_eq!(table("belote", json!({})).refused_at(unshown), "/unshown_melds");
    let passes =
        json!({"bids": bids("0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 pass, 2 pass, 3 pass")});
    assert_eq!(
        table("belote", json!({"all_pass": "dealer_names"})).findings(passes),
        ["illegal_bid - 3 -"]
    );
}

#[test]
fn at_the_unie_the_dealer_bids_first_and_roem_must_be_claimed() {
    let unie = table(
        "klaverjas",
        json!({"dealer_bids_first": true, "all_pass": "first_seat_names", "roem_must_be_claimed": true}),
    );
    assert_eq!(
        unie.findings(json!({"bids": bids("3 pass, 0 pass, 1 pass, 2 pass, 3 name H")})),
        NOTHING
    );
    let unclaimed =
        json!({"tricks": tricks("SA SK SQ S7"), "trick_points": [100, 62], "roem": [0, 0]});
    assert_eq!(unie.score(unclaimed.clone()), [100, 62]);
    assert_eq!(table("klaverjas", json!({})).refused_at(unclaimed), "/roem/0");
}

#[test]
fn whoever_refuses_a_schmeiss_may_have_to_declare_and_both_opponents_may_inherit() {
    let refused =
        json!({"upcard": "H9", "bids": bids("0 schmeiss, 1 refuse"), "trick_points": [40, 70]});
    assert_eq!(
        classic(2, json!({"schmeiss": true, "schmeiss_refused": "refuser"})).score(refused),
        [40, 70]
    );
    let each = classic(3, json!({"failed_points": "each_opponent"}));
    assert_eq!(each.score(json!({"trick_points": [40, 60, 30]})), [0, 100, 70]);
}
