//! What the referee can and cannot prove from part of a deal.

use jasskeeper_rules::ProofSource;
use serde_json::json;

use crate::written::{NOTHING, bids, cards, meld, table, tricks};

#[test]
fn a_shown_card_may_have_gone_in_a_forgotten_trick() {
    let schieber = table("schieber", json!({}));
    let findings = |hand, played| {
        schieber
            .findings(json!({"hands": [null, cards(hand), null, null], "tricks": tricks(played)}))
    };
    assert_eq!(findings("S6", "0: SA C7"), ["must_follow_suit 1 1 C7 [S6]"]);
    assert_eq!(findings("S6", "? | 0: SA C7"), NOTHING);
    assert_eq!(findings("S6 S7", "? | 0: SA C7"), ["must_follow_suit 2 1 C7 []"]);
}

#[test]
fn an_unknown_lead_clears_a_card_that_could_have_followed_it() {
    let belote = table("belote", json!({}));
    assert_eq!(belote.findings(json!({"tricks": tricks("? CA | 1: H7")})), NOTHING);
    assert_eq!(
        belote.findings(json!({"tricks": tricks("SA ? C7 | 2: S7")})),
        ["must_follow_suit 1 2 C7 [S7]"]
    );
}

#[test]
fn a_renege_shows_within_a_stretch_whose_seats_are_lost() {
    let round = json!({"tricks": tricks("? | SA C7 S7 S8 | SK S9 S10 SJ")});
    assert_eq!(table("schieber", json!({})).findings(round), ["must_follow_suit 2 - C7 [S9]"]);
}

#[test]
fn a_card_that_nothing_could_beat_takes_a_trick_with_gaps() {
    let findings = |played| table("belote", json!({})).findings(json!({"tricks": tricks(played)}));
    assert_eq!(findings("? HJ ? ? | 2: SA"), ["wrong_leader 2 2 SA"]);
    assert_eq!(findings("? H9 ? ? | 2: SA"), NOTHING);
    assert_eq!(findings("? H9 ? ? | 2: HJ"), ["wrong_leader 2 2 HJ"]);
}

#[test]
fn three_hands_show_the_fourth() {
    let hands = json!([
        cards("C7 C8 C9 C10 CJ CQ CK S7"),
        null,
        cards("H7 H8 H9 H10 HJ HQ HK HA"),
        cards("D7 D8 D9 D10 DJ DQ DK DA"),
    ]);
    let (belote, round) =
        (table("belote", json!({})), json!({"hands": hands, "tricks": tricks("C7 S8")}));
    assert_eq!(belote.findings(round.clone()), ["must_follow_suit 1 1 S8 [CA]"]);
    assert_eq!(
        belote.report(round, None).findings[0].proof.unwrap().source,
        ProofSource::Elimination
    );
}

#[test]
fn a_fault_that_no_single_card_shows_names_nobody() {
    let belote = table("belote", json!({}));
    // Seat 0 has seven cards left, and would need the seven spades and its Belote.
    let round = |bela| json!({"bela": bela, "tricks": tricks("SA C7 C8 C9")});
    assert_eq!(belote.findings(round(Some(0))), ["no_legal_play - - -"]);
    // Without the first leader, the meld's cards fall from two hands whoever it was.
    let round = json!({"melds": [meld(1, "D7 D8 D9")], "tricks": tricks("D6 D7 D8 DA")});
    assert_eq!(table("jass", json!({})).findings(round), ["no_legal_play - - -"]);
}

#[test]
fn a_late_schellen_six_proves_a_wrong_opening() {
    let findings = |played| table("jass", json!({})).findings(json!({"tricks": tricks(played)}));
    assert_eq!(findings("? | 1: D6"), ["wrong_opening_card 1 - -"]);
    assert_eq!(findings("2: ? D6"), ["wrong_opening_card 1 2 -"]);
    assert_eq!(findings("2: ? D7"), NOTHING);
}

#[test]
fn without_the_trump_a_fault_must_hold_under_every_contract() {
    let round = json!({"trump": null, "tricks": tricks("SA C7 | 1: S7")});
    assert_eq!(table("schieber", json!({})).findings(round.clone()), NOTHING);
    assert_eq!(table("belote", json!({})).findings(round), ["must_follow_suit 1 1 C7 [S7]"]);
    // Were spades trumps, only the jack would do.
    let round = json!({"trump": null, "hands": [null, cards("S7 SJ"), null, null], "tricks": tricks("SA C7")});
    assert_eq!(table("belote", json!({})).findings(round), ["must_follow_suit 1 1 C7 [SJ]"]);
}

#[test]
fn the_tenth_trick_has_duties_only_where_two_cards_stay_out() {
    let played = tricks(&format!("{}0: SA C7 | SK S7", "?|".repeat(9)));
    let (usual, stays_out) =
        (table("klaberjass", json!({})), table("klaberjass", json!({"odd_card": "stays_out"})));
    let renege = ["must_follow_suit 10 1 C7 [S7]"];
    assert_eq!(usual.findings(json!({"tricks": played})), NOTHING);
    assert_eq!(usual.findings(json!({"tricks": played, "set_aside_points": 11})), renege);
    assert_eq!(stays_out.findings(json!({"tricks": played})), renege);
    let named = json!({"bids": bids("0 pass, 1 pass, 0 name H"), "tricks": played});
    assert_eq!(stays_out.findings(named), NOTHING);
}

#[test]
fn amsterdam_and_rotterdam_part_over_undertrumping() {
    let findings = |style, hand, played| {
        let round = json!({"hands": [null, null, null, cards(hand)], "tricks": tricks(played)});
        table("klaverjas", json!({"style": style})).findings(round)
    };
    // An opponent has trumped.
    assert_eq!(findings("rotterdam", "H7 C7", "SA S7 HA C7"), ["must_trump 1 3 C7 [H7]"]);
    assert_eq!(findings("amsterdam", "H7 C7", "SA S7 HA C7"), NOTHING);
    assert_eq!(findings("amsterdam", "H7 C7", "SA S7 HA H7"), ["must_not_undertrump 1 3 H7 [C7]"]);
    assert_eq!(findings("amsterdam", "H7 H9 C7", "SA S7 HA H7"), ["must_overtrump 1 3 H7 [H9]"]);
    assert_eq!(findings("amsterdam", "H9 C7", "SA S7 HA C7"), ["must_trump 1 3 C7 [H9]"]);
    // The partner has.
    assert_eq!(findings("amsterdam", "H9 C7", "SA HA S7 C7"), NOTHING);
    assert_eq!(findings("amsterdam", "H7 H9", "SA HA S7 H7"), ["must_not_undertrump 1 3 H7 [H9]"]);
    assert_eq!(findings("rotterdam", "H7 H9", "SA HA S7 H7"), ["must_overtrump 1 3 H7 [H9]"]);
}

#[test]
fn piles_must_agree_with_the_tricks_that_are_remembered() {
    let round = |pile| json!({"piles": [cards(pile), null], "tricks": tricks("SA S7")});
    assert_eq!(table("klaberjass", json!({})).findings(round("SA S7")), NOTHING);
    assert_eq!(table("klaberjass", json!({})).findings(round("SA S8")), ["wrong_count 1 - S7"]);
}
