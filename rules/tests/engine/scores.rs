//! Worked scores, for the corners of the rules.

use jasskeeper_rules::Outcome;
use jasskeeper_rules::text::{CATALOG, Language};
use serde_json::json;

use crate::written::{bids, cards, classic, meld, table, tricks};

#[test]
fn with_three_the_declarer_must_beat_each_and_level_opponents_split() {
    let three = classic(3, json!({}));
    assert_eq!(three.score(json!({"trick_points": [41, 50, 50]})), [0, 71, 70]);
    assert_eq!(three.score(json!({"dealer": 1, "trick_points": [41, 50, 50]})), [0, 70, 71]);
    assert_eq!(three.score(json!({"trick_points": [20, 50, 60], "bela": 0})), [0, 50, 100]);
    let level = json!({"trick_points": [50, 50, 30]});
    assert_eq!(three.score(level.clone()), [0, 50, 30]);
    assert_eq!(classic(3, json!({"tie": "fails"})).score(level.clone()), [0, 100, 30]);
    assert_eq!(classic(3, json!({"tie": "carried"})).scored(level).carried, 50);
    assert_eq!(three.refused_at(json!({"trick_points": [80, 50, 50]})), "/trick_points");
}

#[test]
fn schmeiss_ends_in_a_new_deal_or_makes_the_caller_declarer() {
    let table = classic(2, json!({"schmeiss": true}));
    let round = |calls| json!({"upcard": "S9", "bids": bids(calls), "trick_points": [60, 50]});
    let contract = |calls| {
        let scored = table.scored(round(calls));
        format!("{} {}", scored.declarer.unwrap(), scored.trump.unwrap().as_str())
    };
    assert_eq!(contract("0 pass, 1 schmeiss, 0 refuse"), "1 S");
    assert_eq!(contract("0 pass, 1 pass, 0 schmeiss, 1 refuse, 0 name D"), "0 D");
    assert_eq!(
        table.scored(json!({"bids": bids("0 schmeiss, 1 accept")})).outcome,
        Outcome::Passed
    );
    assert_eq!(table.refused_at(round("0 schmeiss, 1 take")), "/bids/1");
    assert_eq!(
        table.refused_at(round("0 pass, 1 pass, 0 schmeiss, 1 refuse, 0 name S")),
        "/bids/4"
    );
    assert_eq!(classic(2, json!({})).refused_at(round("0 schmeiss, 1 refuse")), "/bids/0");
}

#[test]
fn a_bid_of_nine_ends_the_auction_and_a_shove_cannot_be_shoved_back() {
    let jass = table("jass", json!({}));
    let round = |calls| json!({"bids": bids(calls), "trick_points": [158, 0], "all_tricks": 0});
    assert_eq!(jass.score(round("0 tricks 9, 0 name C")), [258, 0]);
    assert_eq!(jass.score(round("0 tricks 9, 1 pass, 2 pass, 3 pass, 0 name C")), [258, 0]);
    assert_eq!(jass.refused_at(round("0 tricks 9, 1 tricks 9")), "/bids/1");
    assert_eq!(jass.refused_at(round("0 tricks 5, 1 pass, 2 pass, 3 pass, 2 name C")), "/bids/4");
    let schieber = table("schieber", json!({}));
    assert_eq!(schieber.findings(json!({"bids": bids("0 shove, 2 shove")})), ["illegal_bid - 2 -"]);
}

#[test]
fn belote_compares_a_four_before_a_run_and_hands_melds_over() {
    let belote = table("belote", json!({}));
    let score =
        |points: i32, melds| belote.score(json!({"trick_points": [points, null], "melds": melds}));
    let (queens, tens) = ("CQ SQ HQ DQ", "C10 S10 H10 D10");
    assert_eq!(score(100, json!([meld(0, "CA SA HA DA"), meld(1, "H7 H8 H9 H10 HJ")])), [200, 62]);
    assert_eq!(
        score(100, json!([meld(1, "CK SK HK DK"), meld(0, tens), meld(2, queens)])),
        [300, 62]
    );
    assert_eq!(score(100, json!([meld(0, "C7 C8 C9"), meld(1, "S7 S8 S9")])), [100, 62]);
    assert_eq!(score(100, json!([meld(0, "C7 C8 C9"), meld(1, "H7 H8 H9")])), [100, 82]);
    // The takers' melds that counted go to the defenders, and beaten ones to nobody.
    assert_eq!(score(30, json!([meld(0, "C7 C8 C9 C10"), meld(1, "S7 S8 S9")])), [0, 212]);
    for impossible in
        [json!([meld(0, "C8 S8 H8 D8")]), json!([meld(0, queens), meld(0, "CJ CQ CK")])]
    {
        let refusal = belote.refusal(json!({"trick_points": [100, 62], "melds": impossible}));
        assert_eq!(json!(refusal.findings[0].code), "false_meld");
    }
}

#[test]
fn in_a_litige_belote_is_written_at_once_and_the_rest_waits() {
    let round = json!({"trick_points": [61, 101], "bela": 0, "melds": [meld(2, "C7 C8 C9")]});
    let scored = table("belote", json!({})).scored(round);
    assert_eq!((scored.outcome, scored.score, scored.carried), (Outcome::Tied, vec![20, 101], 81));
}

#[test]
fn all_tricks_for_the_defenders() {
    let round = json!({"trick_points": [0, 162], "all_tricks": 1});
    assert_eq!(table("belote", json!({})).score(round.clone()), [0, 252]);
    assert_eq!(table("klaverjas", json!({"defenders_all_tricks": true})).score(round), [0, 262]);
}

#[test]
fn a_forfeit_is_a_whole_deal_for_each_other_side() {
    let forfeit = json!({"seat": 0});
    let score = |game, options| table(game, options).score(json!({"forfeit": forfeit}));
    assert_eq!(score("jass", json!({})), [0, 158]);
    assert_eq!(score("klaverjas", json!({})), [0, 262]);
    assert_eq!(classic(3, json!({})).score(json!({"forfeit": forfeit})), [0, 162, 162]);
    let doubled = table("schieber", json!({"multipliers": {"H": 2}, "forfeit_bonus": 10}));
    let round = |bela| json!({"forfeit": forfeit, "bela": bela, "melds": [meld(1, "C6 C7 C8")]});
    assert_eq!(doubled.score(round(1)), [0, 374]);
    assert_eq!(doubled.score(round(2)), [0, 334]);
}

#[test]
fn melds_without_cards_score_where_every_reading_agrees() {
    let schieber = table("schieber", json!({}));
    let round = |melds| json!({"trick_points": [97, 60], "melds": melds});
    let run =
        |seat, length, top| json!({"seat": seat, "kind": "run", "length": length, "top": top});
    assert_eq!(schieber.score(round(json!([run(0, 3, None), run(1, 4, None)]))), [97, 110]);
    assert_eq!(
        schieber.score(round(json!([run(0, 3, Some("A")), run(1, 3, Some("K"))]))),
        [117, 60]
    );
    assert_eq!(schieber.refused_at(round(json!([run(0, 3, None), run(1, 3, None)]))), "/melds");
    // Seat 0 would win a level contest, but cannot have the same three trumps.
    assert_eq!(schieber.score(round(json!([run(0, 3, None), meld(1, "HQ HK HA")]))), [97, 80]);
}

#[test]
fn level_melds_go_to_the_earlier_seat_from_the_leader_whom_jass_must_be_told() {
    let melds = json!([meld(1, "CQ CK CA"), meld(2, "SQ SK SA")]);
    let round = |dealer| json!({"dealer": dealer, "trick_points": [97, 60], "melds": melds});
    assert_eq!(table("schieber", json!({})).score(round(3)), [97, 80]);
    assert_eq!(table("schieber", json!({})).score(round(1)), [117, 60]);

    let jass = table("jass", json!({"melds": "best_side"}));
    let mut round = json!({"trick_points": [98, 60], "tricks_won": [5, 4], "melds": melds});
    assert_eq!(jass.refused_at(round.clone()), "/tricks/0/leader");
    round["tricks"] = tricks("2: D6");
    assert_eq!(jass.score(round), [118, 60]);
}

#[test]
fn the_cards_that_stay_out_count_as_card_points_for_whoever_gets_them() {
    let round = json!({"card_points": [70, 61], "last_trick": 0, "set_aside": cards("CA S10")});
    let score =
        |goes_to| table("klaberjass", json!({"set_aside_goes_to": goes_to})).score(round.clone());
    assert_eq!(
        [score("nobody"), score("last_trick"), score("dealer")],
        [[80, 61], [101, 61], [0, 162]]
    );

    let stays_out = table("klaberjass", json!({"odd_card": "stays_out"}));
    let round = |counts| json!({"card_points": counts, "last_trick": 0});
    assert_eq!(stays_out.refused_at(round(json!([80, null]))), "/set_aside_points");
    assert_eq!(stays_out.refused_at(round(json!([80, 30]))), "/card_points");
    let named = bids("0 pass, 1 pass, 0 name H");
    let short = json!({"bids": named, "card_points": [80, 61], "last_trick": 0});
    assert_eq!(stays_out.refused_at(short), "/card_points");
}

#[test]
fn a_round_that_falls_two_cards_short_is_told_of_odd_card() {
    let fifteen = tricks(&["?"; 15].join("|"));
    for round in [json!({"card_points": [80, 61], "last_trick": 0}), json!({"tricks": fifteen})] {
        let refusal = table("klaberjass", json!({})).refusal(round);
        let sentence = CATALOG.wording(Language::English).say(&refusal.faults[0].text);
        assert!(sentence.contains("“The card laid aside”"), "{sentence}");
    }
}

#[test]
fn going_out_leaves_a_deal_unfinished_but_its_counts_possible() {
    let schieber = table("schieber", json!({}));
    assert_eq!(schieber.score(json!({"went_out": 0, "trick_points": [40, 21]})), [40, 21]);
    assert_eq!(schieber.score(json!({"went_out": 0, "bela": 0})), [20, 0]);
    assert_eq!(schieber.refused_at(json!({"trick_points": [40, 21]})), "/trick_points");
    assert_eq!(
        schieber.refused_at(json!({"went_out": 0, "trick_points": [100, 55]})),
        "/trick_points"
    );
    let played = |written| json!({"went_out": 0, "tricks": tricks(written)});
    assert_eq!(schieber.score(played("SA S6 S10 S7 | CA C6")), [21, 0]);
    assert_eq!(schieber.refused_at(played("SA S6 S10 S7 | ? | ?")), "/trick_points");
    let piles =
        json!({"went_out": 0, "trick_points": [21, 30], "piles": [cards("SA S6 S10 S7"), null]});
    assert_eq!(schieber.score(piles), [21, 30]);
}

#[test]
fn roem_lies_within_a_trick() {
    let roem = |options, trick| {
        let report = table("klaverjas", options).report(json!({"tricks": tricks(trick)}), None);
        report.tricks[0].roem.unwrap()
    };
    let tricks = [
        "S9 SJ S10 SA",
        "S9 SJ S10 SQ",
        "HQ HK HA H7",
        "HK HQ H7 H8",
        "SJ HJ CJ DJ",
        "S8 H8 C8 D8",
    ];
    assert_eq!(tricks.map(|trick| roem(json!({}), trick)), [20, 50, 40, 20, 200, 100]);
    assert_eq!(roem(json!({"low_fours": false}), "S8 H8 C8 D8"), 0);
}
