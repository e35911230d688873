//! Melds, Bela and written scores before the referee.

use jasskeeper_rules::Verdict;
use serde_json::{Value, json};

use crate::written::{NOTHING, cards, meld, table, tricks};

/// Seat 0 claims Bela, and plays the king to the first trick and the queen to the second.
fn bela(evidence: Value) -> (Verdict, bool) {
    let mut round = json!({"bela": 0, "tricks": tricks("HK S7 | HQ S8")});
    round.as_object_mut().unwrap().extend(evidence.as_object().unwrap().clone());
    let report = table("klaberjass", json!({})).report(round, None);
    assert!(report.findings.iter().all(|found| found.code
        == jasskeeper_rules::FindingCode::FalseBela
        && found.seat == Some(0)));
    (report.verdict, report.unchecked.contains(&"bela".into()))
}

#[test]
fn bela_was_held_together_where_the_hands_or_the_talon_can_tell() {
    let (open, proved, disproved) =
        ((Verdict::Undecided, true), (Verdict::Undecided, false), (Verdict::Fault, false));
    assert_eq!(bela(json!({})), open);
    assert_eq!(bela(json!({"hands": [cards("HK C7 C8 C9 C10 ?"), null]})), open);
    assert_eq!(bela(json!({"hands": [cards("HK HQ"), null]})), proved);
    assert_eq!(bela(json!({"hands": [cards("HK C7 C8 C9 C10 CJ"), null]})), disproved);
    assert_eq!(bela(json!({"talon": cards("HQ")})), disproved);
    let talon = cards("C7 C8 C9 C10 CJ CQ CK CA D7 D8 D9 D10 DJ DQ DK DA H7 H8 H9 H10");
    assert_eq!(bela(json!({"talon": talon})), proved);
}

#[test]
fn the_winner_draws_first_and_a_card_cannot_be_played_before_it_is_drawn() {
    let klaberjass = table("klaberjass", json!({}));
    let findings =
        |played| klaberjass.findings(json!({"talon": cards("CA DA C7"), "tricks": tricks(played)}));
    assert_eq!(findings("S7 SA | CA DA"), NOTHING);
    assert_eq!(findings("S7 SA | DA S8"), ["card_not_held 2 1 DA"]);
    assert_eq!(findings("S7 SA | C7 S8"), ["card_not_held 2 1 C7"]);
}

#[test]
fn of_two_claims_to_one_card_nobody_is_named_until_it_falls() {
    let jass = table("jass", json!({}));
    let melds = json!([meld(1, "DQ DK DA"), meld(2, "CA SA HA DA")]);
    assert_eq!(jass.findings(json!({"melds": melds})), ["false_meld - - -"]);
    let round = json!({"melds": melds, "tricks": tricks("0: D6 DA D7 D8")});
    assert_eq!(jass.findings(round), ["false_meld - 2 DA"]);
}

#[test]
fn a_meld_without_cards_is_false_where_the_hand_has_no_room_for_it() {
    let hands = json!([cards("C6 C8 C10 CQ CA S6 S7 S9 S10"), null, null, null]);
    let round = json!({"hands": hands, "melds": [{"seat": 0, "kind": "run", "length": 3}]});
    assert_eq!(table("schieber", json!({})).findings(round), ["false_meld - 0 -"]);
}

#[test]
fn a_wrong_score_is_explained() {
    let explain = |game, options, round: &Value, claimed: [i32; 2]| {
        let mut report = table(game, options).report(round.clone(), Some(&claimed));
        report.findings.remove(0).explanation.unwrap_or_default()
    };
    let made = json!({"card_points": [92, 60], "last_trick": 0, "bela": 0});
    for (claimed, slip) in [
        ([112, 60], "last_trick_forgotten"),
        ([112, 70], "last_trick_misplaced"),
        ([102, 60], "bela_forgotten"),
        ([60, 122], "sides_swapped"),
        ([i32::MIN, i32::MAX], ""),
    ] {
        assert_eq!(explain("klaberjass", json!({}), &made, claimed), slip);
    }
    let failed = json!({"card_points": [60, 92], "last_trick": 0});
    assert_eq!(explain("klaberjass", json!({}), &failed, [70, 92]), "failure_not_applied");
    let swept = json!({"trick_points": [157, 0], "all_tricks": 0, "melds": [meld(0, "C6 C7 C8")]});
    for (claimed, slip) in
        [(514, "melds_forgotten"), (354, "all_tricks_forgotten"), (277, "multiplier_forgotten")]
    {
        assert_eq!(
            explain("schieber", json!({"multipliers": {"H": 2}}), &swept, [claimed, 0]),
            slip
        );
    }
}

#[test]
fn a_score_is_not_wrong_while_a_gap_could_make_it_right() {
    let judge = |game, round: &Value, claimed: [i32; 2]| {
        let report = table(game, json!({})).report(round.clone(), Some(&claimed));
        (report.verdict, report.needed.first().map(|note| note.code.to_string()))
    };
    let swept = json!({"trick_points": [162, 0]});
    assert_eq!(judge("belote", &swept, [252, 0]), (Verdict::Undecided, Some("all_tricks".into())));
    assert_eq!(judge("belote", &swept, [262, 0]), (Verdict::Fault, None));
    let one_trick = json!({"trick_points": [100, 62], "tricks": tricks("SA SK SQ S7")});
    assert_eq!(
        judge("klaverjas", &one_trick, [120, 82]),
        (Verdict::Undecided, Some("roem".into()))
    );
    assert_eq!(judge("klaverjas", &one_trick, [100, 62]), (Verdict::Fault, None));
}
