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
    let mut piles = round("S10 S9 SJ SQ");
    assert_eq!(belote.findings(piles.clone()), NOTHING);
    (piles["pile_ends_checked"], piles["pile_sides_checked"]) = (json!([1]), json!([1]));
    let question = "Was it played so? Seat 0 led the ace of spades. Seat 1 played the seven of hearts \
                    to it. In a later trick, seat 1 played the ten of spades.";
    let [yes, no] = ["Yes", "No"].map(|answer| answered(&belote, piles.clone(), question, answer));
    assert_eq!(belote.findings(yes), ["must_follow_suit - 1 H7"]);
    let denied = belote.report(no, None);
    assert_eq!((denied.verdict, denied.suspicions), (Verdict::Undecided, vec![]));
    let report = belote.report(round("CA C7 C8 C9"), None);
    assert_eq!((report.verdict, report.score), (Verdict::Undecided, None));
    // Seat 2 took the second trick, and yet the other side holds it.
    let misfit = belote.report(round("C7 CA C8 C9"), None);
    assert_eq!((misfit.verdict, misfit.suspicions), (Verdict::Undecided, vec![]));
    assert!(misfit.needed.iter().any(|note| note.code == "piles_in_order"));
}

#[test]
fn the_higher_meld_is_named_with_its_reason_before_there_is_a_count() {
    let run = |seat, length, top, suit| json!({"seat": seat, "kind": "run", "length": length, "top": top, "suit": suit});
    let (three, none) =
        (|seat, top: &str, suit: &str| run(seat, 3, json!(top), json!(suit)), Value::Null);
    let vague = |seat, length| run(seat, length, none.clone(), none.clone());
    let kings = json!({"seat": 1, "kind": "four", "rank": "K"});
    for (trump, melds, side, ending) in [
        (none.clone(), [vague(0, 3), vague(1, 4)], Some(1), "It is worth 50, and the other 20."),
        (none.clone(), [vague(0, 5), kings], Some(0), "more cards win."),
        (json!("H"), [vague(0, 3), vague(1, 3)], None, "if those are level."),
        (none.clone(), [three(0, "A", "S"), three(1, "K", "C")], None, "Say what was trump."),
        (json!("H"), [three(0, "A", "S"), three(1, "K", "C")], Some(0), "the higher cards win."),
        (json!("undenufe"), [three(0, "A", "S"), three(1, "K", "C")], Some(1), "in this contract."),
        (json!("C"), [three(0, "A", "S"), three(1, "A", "C")], Some(1), "the one in trumps wins."),
        (json!("H"), [three(2, "A", "S"), three(1, "A", "C")], Some(1), "plays earlier wins."),
    ] {
        let report =
            table("schieber", json!({})).report(json!({"trump": trump, "melds": melds}), None);
        let contest = report.meld_contest.unwrap();
        let text = english(&contest.text);
        assert!(contest.side == side && text.ends_with(ending), "{side:?} {ending}: {text}");
    }
}

#[test]
fn a_piles_count_is_given_without_the_last_trick_and_when_the_declarer_fails() {
    let belote = table("belote", json!({}));
    for last_trick in [None, Some(0)] {
        let round = json!({"piles": [cards("SA HJ S10 SK"), null], "last_trick": last_trick});
        let report = belote.report(round, None);
        assert_eq!(report.card_points, [Some(45), Some(107)]);
        assert_eq!(report.score, last_trick.map(|_| vec![0, 162]));
    }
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
    use Remedy::{Forfeit, LoseTheRest, Redeal, TakeBack, Warning};
    for (house, kind, noticed, remedy, seat) in [
        ("take_back", "out_of_turn", "at_once", TakeBack, Some(2)),
        ("take_back", "out_of_turn", "later", Redeal, Some(2)),
        ("redeal", "exposed_card", "at_once", Redeal, Some(2)),
        ("forfeit", "exposed_card", "at_once", Forfeit, Some(2)),
        ("forfeit", "exposed_card", "while_dealing", Redeal, None),
        ("forfeit", "missing_card", "later", Redeal, None),
        ("take_back", "misdeal", "at_once", Redeal, None),
        ("take_back", "misdeal", "later", Forfeit, Some(2)),
        ("take_back", "false_claim", "at_once", LoseTheRest, Some(2)),
        ("take_back", "false_claim", "later", Forfeit, Some(2)),
        ("take_back", "looked_at_tricks", "at_once", Warning, Some(2)),
        ("forfeit", "table_talk", "later", Forfeit, Some(2)),
    ] {
        let round = json!({"irregularities": [{"kind": kind, "seat": 2, "card": "SA", "noticed": noticed}]});
        let misconduct = if house == "take_back" { "warning" } else { house };
        let found = table("belote", json!({"stray_card": house, "misconduct": misconduct}))
            .report(round, None)
            .findings
            .remove(0);
        assert_eq!(
            (json!(found.code), found.remedy, found.seat),
            (json!(kind), Some(remedy), seat),
            "{house} {noticed}"
        );
    }
}
