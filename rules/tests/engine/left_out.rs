//! A count needs only what changes its score.

use jasskeeper_rules::text::{CATALOG, Language};
use jasskeeper_rules::{Round, Trump};
use serde_json::{Value, json};

use crate::model::legal_deal;
use crate::tables::for_every_deal;
use crate::written::{table, tricks};

fn without_trump(mut round: Value) -> Value {
    round["trump"] = Value::Null;
    round
}

#[test]
fn what_is_left_out_is_asked_for_or_changes_nothing() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let (told, truth) = (deal.told_in_full(), game.score(&deal.round).unwrap());
        let counted = Round {
            dealer: told.dealer,
            trick_points: told.trick_points,
            last_trick: told.last_trick,
            tricks_won: told.tricks_won,
            set_aside_points: told.set_aside_points,
            melds: told.melds,
            bela: told.bela,
            more_bela: told.more_bela,
            roem: truth.roem.clone(),
            ..truth.contract()
        };
        // In Jass, level melds can turn on who led.
        let Ok(whole) = game.score(&counted) else { return };
        let no_trump = Round { trump: None, ..counted.clone() };
        let neither = Round { declarer: None, ..no_trump.clone() };
        for round in [&no_trump, &neither] {
            match game.score(round) {
                Ok(scored) => assert_eq!(
                    (scored.score, scored.outcome, scored.row),
                    (whole.score.clone(), whole.outcome, whole.row)
                ),
                Err(refusal) => assert_eq!(refusal.code, "incomplete_round", "{refusal:?}"),
            }
        }
        if !game.options().0.contains_key("multipliers") && counted.melds.is_none() {
            assert!(game.score(&no_trump).is_ok(), "{}", json!(no_trump));
        }
    });
}

#[test]
fn trump_is_asked_for_only_where_it_changes_the_score() {
    let count = json!({"declarer": null, "trump": null, "trick_points": [97, null]});
    let plain = table("schieber", json!({}));
    let scored = plain.scored(count.clone());
    assert_eq!((scored.score, scored.trump), (vec![97, 60], None::<Trump>));
    assert_eq!(table("schieber", json!({"multipliers": {"D": 2}})).refused_at(count), "/trump");

    // Only a suit has Stöck, and every suit counts once here.
    let stoeck = without_trump(json!({"trick_points": [97, 60], "bela": 1}));
    let high = table("schieber", json!({"multipliers": {"obenabe": 3, "undenufe": 3}}));
    assert_eq!(high.score(stoeck), [97, 80]);

    // In Undenufe the lower run wins.
    let run = |seat, top| json!({"seat": seat, "kind": "run", "length": 3, "top": top});
    let level = json!({"trick_points": [97, 60], "melds": [run(0, "A"), run(1, "9")]});
    assert_eq!(plain.refused_at(without_trump(level)), "/trump");

    let seen = json!({"trick_points": [97, 60], "tricks": tricks("SA S7 S8 S9")});
    assert_eq!(plain.refused_at(without_trump(seen)), "/trump");
}

#[test]
fn the_declarer_is_asked_for_only_where_it_changes_the_score() {
    let klaberjass = json!({"declarer": null, "card_points": [92, 60], "last_trick": 0});
    assert_eq!(table("klaberjass", json!({})).refused_at(without_trump(klaberjass)), "/declarer");
    let jass = table("jass", json!({}));
    let bid = |tricks| {
        json!({"declarer": null, "trump": null, "tricks_bid": tricks,
            "card_points": [93, 60], "last_trick": 0, "tricks_won": [5, 4]})
    };
    assert_eq!(jass.score(bid(4)), [98, 60]);
    assert_eq!(jass.refused_at(bid(5)), "/declarer");
}

#[test]
fn a_count_near_the_whole_deal_is_refused_for_its_true_reason() {
    let schieber = table("schieber", json!({}));
    let why = |round: Value| {
        let refusal = schieber.refusal(round);
        CATALOG.wording(Language::English).say(&refusal.faults[0].text)
    };
    for counts in [json!([156, null]), json!([null, 156])] {
        let said = why(json!({"trick_points": counts}));
        assert!(said.starts_with("156 is 151 without the last trick."), "{said}");
    }
    let said = why(json!({"trick_points": [155, null], "last_trick": 1}));
    assert!(said.ends_with("did not take the last trick, so it has at most 152, not 155."));
    let said = why(json!({"trick_points": [158, null]}));
    assert_eq!(said, "A count lies between 0 and 157, so 158 cannot be one.");
}
