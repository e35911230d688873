//! Mistakes that other scorepads and engines have made.

use jasskeeper_rules::{Card, Rank, Suit, describe_all};
use serde_json::json;

use crate::written::{cards, classic, meld, table, tricks};

#[test]
fn the_mark_to_beat_is_the_best_trump_not_the_last() {
    // Seat 0 plays last to the sixth trick, and the later tricks show the rest of its hand.
    let play = |card: &str| {
        let rest: Vec<_> =
            ["DA", "D9", "D6", "S10"].into_iter().filter(|held| *held != card).collect();
        let later = rest.iter().map(|card| format!("| 0: {card}")).collect::<String>();
        let tricks = tricks(&format!("?|?|?|?|?| 1: C6 DJ D10 {card} {later}"));
        let found = table("schieber", json!({})).findings(json!({"trump": "D", "tricks": tricks}));
        found.into_iter().filter(|finding| finding.starts_with("must")).collect::<Vec<_>>()
    };
    for trump in ["DA", "D9", "D6"] {
        assert_eq!(play(trump), [format!("must_not_undertrump 6 0 {trump} [S10]")]);
    }
    assert!(play("S10").is_empty());

    // The ace beats the last trump and not the best, so no game obliges it.
    for game in [table("klaverjas", json!({})), table("belote", json!({})), classic(4, json!({}))] {
        let round =
            |trick| json!({"hands": [null, null, null, cards("HA H7")], "tricks": tricks(trick)});
        assert!(
            game.findings(round("C7 H9 H8 H7")).iter().all(|found| !found.contains("overtrump"))
        );
        assert_eq!(game.findings(round("H8 H10 HQ H7")), ["must_overtrump 1 3 H7 [HA]"]);
        assert!(game.findings(round("H8 H9 HQ H7")).is_empty());
    }
}

#[test]
fn a_worthless_trick_is_a_trick() {
    for (game, whole, tricks) in [
        ("klaberjass", 162, 16),
        ("jass", 158, 9),
        ("schieber", 157, 9),
        ("klaverjas", 162, 8),
        ("belote", 162, 8),
    ] {
        let table = table(game, json!({"all_tricks_bonus": 90}));
        let round = |won| json!({"trick_points": [whole, 0], "tricks_won": won});
        assert_eq!(table.score(round(json!([tricks - 1, 1]))), [whole, 0]);
        assert_eq!(table.score(round(json!([tricks, 0]))), [whole + 90, 0]);
        if game != "jass" {
            assert_eq!(table.score(round(json!(null))), [whole, 0]);
        }
    }
    let three = classic(3, json!({"all_tricks_bonus": 90}));
    assert_eq!(three.score(json!({"trick_points": [140, 0, 0]})), [140, 0, 0]);
    assert_eq!(three.score(json!({"trick_points": [140, 0, 0], "all_tricks": 0})), [230, 0, 0]);
}

#[test]
fn a_high_card_of_a_third_suit_never_wins() {
    for game in describe_all() {
        let table = table(game.id, json!({}));
        for contract in game.contracts.iter().filter(|contract| contract.id.as_str() != "D") {
            let is_third = |card: &&Card| {
                ![Some(Suit::Diamonds), contract.id.suit()].contains(&Some(card.suit()))
            };
            for third in game.deck.iter().filter(is_third) {
                let lead = Card::new(Suit::Diamonds, Rank::Eight);
                let fillers = game.deck.iter().filter(is_third).filter(|card| *card != third);
                let trick: Vec<_> = [&lead, third]
                    .into_iter()
                    .chain(fillers)
                    .take(game.default_seats.into())
                    .collect();
                let round =
                    json!({"trump": contract.id, "tricks": [{"leader": 0, "cards": trick}]});
                assert_eq!(table.report(round, None).tricks[0].winner, Some(0), "{trick:?}");
            }
        }
    }
}

#[test]
fn one_sides_count_is_enough_and_the_rest_is_found_before_multiplying() {
    for multiplier in 1..=4 {
        let schieber = table("schieber", json!({"multipliers": {"H": multiplier}}));
        for counts in [json!([97, null]), json!([null, 60])] {
            let score = schieber.score(json!({"trick_points": counts}));
            assert_eq!(score, [97 * multiplier, 60 * multiplier]);
        }
    }
    assert_eq!(classic(4, json!({})).score(json!({"trick_points": [97, null]})), [97, 65]);
    for seats in [json!([97, null]), json!([60, 20, null])] {
        let table = classic(seats.as_array().unwrap().len() as u8, json!({}));
        assert_eq!(table.refused_at(json!({"trick_points": seats})), "/trick_points");
    }
}

#[test]
fn the_melds_of_a_side_without_a_trick_are_kept_except_in_belote() {
    for (game, whole, all) in [
        ("jass", 158, 258),
        ("schieber", 157, 257),
        ("klaberjass-classic", 120, 120),
        ("belote", 162, 252),
    ] {
        let round =
            json!({"trick_points": [whole, 0], "all_tricks": 0, "melds": [meld(1, "S7 S8 S9")]});
        let score = |options| table(game, options).score(round.clone());
        let (kept, changed) = ([all, 20], [all + 20, 0]);
        assert_eq!(score(json!({})), if game == "belote" { changed } else { kept }, "{game}");
        assert_eq!(score(json!({"trickless_melds": "kept"})), kept);
        assert_eq!(score(json!({"trickless_melds": "lost"})), [all, 0]);
        assert_eq!(score(json!({"trickless_melds": "change_sides"})), changed);
    }
}

#[test]
fn one_of_three_is_without_a_trick_however_the_others_shared_them() {
    let three = classic(3, json!({"trickless_melds": "lost"}));
    let round = |won| json!({"trick_points": [70, 57, 0], "tricks_won": won, "melds": [meld(2, "S7 S8 S9")]});
    assert_eq!(three.score(round(json!([null, null, 0]))), [70, 57, 0]);
    assert_eq!(three.score(round(json!(null))), [70, 57, 20]);
    assert_eq!(three.report(round(json!(null)), Some(&[70, 57, 0])).findings, []);
}

#[test]
fn a_side_without_a_trick_keeps_its_bela_and_can_have_no_roem() {
    let swept = json!({"trick_points": [162, 0], "all_tricks": 0, "bela": 1});
    assert_eq!(table("klaberjass", json!({})).score(swept.clone()), [162, 20]);
    assert_eq!(table("belote", json!({})).score(swept), [252, 20]);
    let roem = json!({"trick_points": [162, 0], "all_tricks": 0, "roem": [0, 20]});
    assert_eq!(table("klaverjas", json!({})).refused_at(roem), "/roem/1");
}

#[test]
fn roem_may_explain_a_claimed_score_until_it_is_given() {
    let game = jasskeeper_rules::Game::new("klaverjas", None, &Default::default()).unwrap();
    let report = |tricks: serde_json::Value, roem: serde_json::Value| {
        let round = json!({"declarer": 0, "trump": "H", "trick_points": [100, 62],
            "tricks": tricks, "roem": roem});
        game.referee(&serde_json::from_value(round).unwrap(), Some(&[120, 62])).unwrap()
    };
    for tricks in [json!(null), json!([]), json!([null])] {
        let open = report(tricks.clone(), json!(null));
        assert_eq!((open.verdict.as_str(), &*open.needed[0].code), ("undecided", "roem"));
        assert_eq!(json!(report(tricks, json!([0, 0])).findings[0].code), "wrong_score");
    }
}
