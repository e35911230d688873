//! What tables really bring: two piles, a few memories, or a mishap.

use jasskeeper_rules::text::{CATALOG, Language, Text};
use jasskeeper_rules::{FindingCode, Remedy, Report, Verdict};
use serde_json::{Value, json};

use crate::written::{NOTHING, Table, cards, table, tricks};

fn english(text: &Text) -> String {
    CATALOG.wording(Language::English).say(text)
}

fn the_ace() -> Value {
    json!({"recalled": [{"leader": 0, "cards": ["SA", "H7"]}, {"seat": 1, "card": "S10", "after": 0}]})
}

/// Checks the question, and gives the round with the answer.
#[track_caller]
fn answered(table: &Table, mut round: Value, question: &str, answer: &str) -> Value {
    let Report { needed, question: asked, .. } = table.report(round.clone(), None);
    assert_eq!(english(&needed[0].text), question);
    let answers = asked.unwrap().answers;
    let given = answers.iter().find(|one| english(&one.text) == answer).unwrap();
    round.as_object_mut().unwrap().extend(json!(given.evidence).as_object().unwrap().clone());
    round
}

#[test]
fn the_trumped_ace_and_the_later_ten_prove_a_renege() {
    for game in ["jass", "belote", "klaverjas"] {
        assert_eq!(table(game, json!({})).findings(the_ace()), ["must_follow_suit - 1 H7"]);
    }
    let finding = table("belote", json!({})).report(the_ace(), None).findings.remove(0);
    assert_eq!(finding.pointer, "/recalled/0/cards/1");
    assert_eq!(
        english(&finding.text),
        "Seat 1 played the seven of hearts against the rules. The suit had to be followed. That hand \
         held the ten of spades. This holds in every order of play that fits the evidence."
    );
    // A Schieber player may trump instead of following.
    assert_eq!(table("schieber", json!({})).findings(the_ace()), NOTHING);
}

#[test]
fn in_klaberjass_it_depends_on_the_talon() {
    let klaberjass = table("klaberjass", json!({}));
    let question = "Was the seven of hearts played before the talon ran out?";
    let after = answered(&klaberjass, the_ace(), question, "No");
    assert_eq!(klaberjass.findings(after), ["must_follow_suit - 1 H7"]);
    let before = klaberjass.report(answered(&klaberjass, the_ace(), question, "Yes"), None);
    assert_eq!((before.verdict, before.question), (Verdict::Undecided, None));
}

#[test]
fn two_questions_lead_from_the_ace_alone_to_the_renege() {
    let belote = table("belote", json!({}));
    let round = json!({"recalled": [{"leader": 0, "cards": ["SA", "H7"]}]});
    let round = answered(&belote, round, "Who played the ten of spades?", "Seat 1");
    let question = "Was the ten of spades played before or after the seven of hearts?";
    assert_eq!(belote.findings(answered(&belote, round.clone(), question, "Before")), NOTHING);
    assert_eq!(
        belote.findings(answered(&belote, round, question, "After")),
        ["must_follow_suit - 1 H7"]
    );
}

#[test]
fn memories_that_contradict_each_other_name_nobody() {
    let belote = table("belote", json!({}));
    let mut round = the_ace();
    round["recalled"].as_array_mut().unwrap().push(json!({"seat": 2, "card": "S10"}));
    assert_eq!(belote.findings(round), ["no_legal_play - - -"]);
    for (item, pointer) in [
        (json!({"seat": 1}), "/recalled/0"),
        (json!({"card": "SA", "leader": 1}), "/recalled/0"),
        (json!({"card": "SA", "after": 0}), "/recalled/0"),
        (json!({"card": "SA", "after": 1}), "/recalled/0/after"),
        (json!({"card": "SA", "between": [3, 9]}), "/recalled/0/between"),
        (json!({"card": "S6"}), "/recalled/0/card"),
        (json!({"cards": ["SA", "SA"]}), "/recalled/0/cards/1"),
    ] {
        assert_eq!(belote.refused_at(json!({"recalled": [item]})), pointer);
    }
}

#[test]
fn piles_of_a_deal_that_was_stopped_show_the_renege_and_no_score() {
    let belote = table("belote", json!({}));
    let round = |second| json!({"piles": [[], cards(&format!("SA H7 S7 S8 {second}"))], "piles_in_order": true});
    assert_eq!(belote.findings(round("S10 S9 SJ SQ")), ["must_follow_suit 1 1 H7"]);
    let report = belote.report(round("CA C7 C8 C9"), None);
    assert_eq!((report.verdict, report.score), (Verdict::Undecided, None));
    // Seat 2 took the second trick, and yet the other side holds it.
    assert_eq!(belote.findings(round("C7 CA C8 C9")), ["no_legal_play - - -"]);
}

#[test]
fn an_unknown_dealer_accuses_nobody_of_a_wrong_lead() {
    let belote = table("belote", json!({}));
    let round = |unknown| json!({"dealer": null, "dealer_unknown": unknown, "tricks": tricks("3: SA S7 S8 S9")});
    assert_eq!(belote.findings(round(false)), ["wrong_leader 1 3 SA"]);
    assert_eq!(belote.findings(round(true)), NOTHING);
}

#[test]
fn a_count_is_not_explained_by_a_last_trick_that_nobody_entered() {
    let round = json!({"trick_points": [8, 154], "tricks": tricks("SA S10 SK S7")});
    let text = english(&table("belote", json!({})).report(round, None).findings[0].text);
    assert!(text.contains("25") && !text.contains("last trick"), "{text}");
}

#[test]
fn ten_cards_in_a_hand_are_a_misdeal() {
    let hand = cards("S6 S7 S8 S9 S10 SJ SQ SK SA C6");
    let round = json!({"hands": [null, hand, null, null], "tricks": tricks("SA C7")});
    let findings = table("schieber", json!({})).report(round, None).findings;
    let [finding] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!(
        (finding.code, finding.seat, finding.remedy),
        (FindingCode::Misdeal, None, Some(Remedy::Redeal))
    );
    assert_eq!(
        english(&finding.text),
        "Seat 1 was not dealt 9 cards. The deal is void, and the same dealer deals again."
    );
}

#[test]
fn the_remedy_follows_the_mishap_its_moment_and_the_house_rule() {
    use Remedy::{Forfeit, Redeal, TakeBack};
    for (house, kind, noticed, remedy, seat) in [
        ("take_back", "out_of_turn", "at_once", TakeBack, Some(2)),
        ("take_back", "out_of_turn", "later", Redeal, Some(2)),
        ("redeal", "exposed_card", "at_once", Redeal, Some(2)),
        ("forfeit", "exposed_card", "at_once", Forfeit, Some(2)),
        ("forfeit", "exposed_card", "while_dealing", Redeal, None),
        ("forfeit", "missing_card", "later", Redeal, None),
        ("take_back", "misdeal", "at_once", Redeal, None),
        ("take_back", "misdeal", "later", Forfeit, Some(2)),
    ] {
        let round = json!({"irregularities": [{"kind": kind, "seat": 2, "card": "SA", "noticed": noticed}]});
        let found =
            table("belote", json!({"stray_card": house})).report(round, None).findings.remove(0);
        assert_eq!(
            (json!(found.code), found.remedy, found.seat),
            (json!(kind), Some(remedy), seat),
            "{house} {noticed}"
        );
    }
}
