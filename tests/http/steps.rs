use rand::SeedableRng;
use rand::rngs::StdRng;
use rules::{Game, Options};

use crate::support::*;

#[test]
fn every_game_is_entered_step_by_step_and_scores_as_the_whole_deal_does() {
    let server = Server::start();
    let phone = server.guest();
    let classic = [2, 3, 4].map(|seats| ("klaberjass-classic", seats));
    let partners = ["jass", "schieber", "klaverjas", "belote"].map(|game| (game, 4));
    for (game, seats) in [("klaberjass", 2)].into_iter().chain(classic).chain(partners) {
        let (rules, mut rng) =
            (Game::new(game, Some(seats), &Options::default()).unwrap(), StdRng::seed_from_u64(4));
        let mut deals = std::iter::repeat_with(|| rules::simulate::deal(&rules, 0, &mut rng));
        let deal = deals.find(|deal| !deal.tricks().is_empty()).unwrap();
        let whole = json!({"game": game, "seats": seats, "round": deal});
        let whole = phone.post("/v1/score", whole).expect(200);

        let table = phone.open_match(new_match(game, seats.into()));
        let mut turn = phone.get(&format!("{table}/turn")).expect(200);
        let take = |route: &str, step: Value| {
            phone.post(&format!("{table}/{route}"), step).expect(201)["turn"].clone()
        };
        for bid in deal.bids() {
            assert_eq!(turn["seat"], bid.seat, "{game}");
            turn = take("bids", with(json!(bid), json!({"upcard": deal.upcard})));
        }
        for meld in deal.melds() {
            turn = take("melds", with(json!(meld), json!({"trump": deal.trump})));
        }
        for trick in whole["tricks"].as_array().unwrap() {
            for (place, card) in trick["cards"].as_array().unwrap().iter().enumerate() {
                let seat = if place == 0 { &trick["leader"] } else { &turn["seat"] };
                turn = take("plays", json!({"seat": seat, "card": card, "trump": deal.trump}));
            }
        }
        assert_eq!((&turn["phase"], &turn["findings"]), (&json!("played"), &json!([])), "{game}");
        let closed = phone.post(&format!("{table}/rounds"), json!({"bela": deal.bela})).expect(201);
        assert_eq!(closed["round"]["lines"], whole["lines"], "{game}");
        assert_eq!(closed["match"]["current"], Value::Null);
    }
}

#[test]
fn bids_are_checked_at_once_survive_a_restart_and_count_once() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let bid = |step| phone.post(&format!("{table}/bids"), step);
    let pass = json!({"number": 1, "step": 1, "seat": 1, "call": "pass", "upcard": "H9"});

    assert_eq!(
        bid(with(pass.clone(), json!({"seat": 0}))).expect(422)["findings"][0]["code"],
        "illegal_bid"
    );
    bid(with(pass.clone(), json!({"upcart": "H9"}))).refused_at("/upcart");
    let sent = at_once(10, |_| bid(pass.clone()).status);
    assert_eq!(
        (sent.iter().filter(|status| **status == 201).count(), sent.iter().max()),
        (1, Some(&201))
    );
    let other = bid(with(pass.clone(), json!({"call": "take"}))).problem(409, "round_conflict");
    assert_eq!(other["match"]["current"]["steps"][0]["bid"], json!({"seat": 1, "call": "pass"}));
    server.guest().post(&format!("{table}/bids"), pass.clone()).problem(404, "not_found");

    server.restart();
    let turn = &bid(pass).expect(200)["turn"];
    assert_eq!(turn["seat"], 0);
    assert!(turn["calls"].as_array().unwrap().contains(&json!({"seat": 0, "call": "take"})));
    assert_eq!(bid(json!({"seat": 0, "call": "take"})).expect(201)["turn"]["trump"], "H");
    let counted = json!({"card_points": [90, 62], "last_trick": 0});
    assert_eq!(
        phone.post(&format!("{table}/rounds"), counted).expect(201)["round"]["score"],
        json!([100, 62])
    );
}

#[test]
fn a_renege_shows_as_soon_as_a_card_proves_it_and_steps_can_be_taken_back() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("schieber", 4));
    let play = |card: &str| {
        phone.post(&format!("{table}/plays"), json!({"card": card, "trump": "H"})).expect(201)
    };
    for card in ["SA", "C6", "S6", "S7", "DK", "DA", "D6", "D7"] {
        assert_eq!(play(card)["findings"], json!([]));
    }
    let proof = play("SK");
    let finding = &proof["findings"][0];
    let named = json!([finding["code"], finding["trick"], finding["seat"], finding["card"]]);
    assert_eq!((named, &proof["step"]), (json!(["must_follow_suit", 1, 2, "C6"]), &json!(9)));
    assert!(finding["text"].is_string());

    let undo = |phone: &Client, step| phone.delete(&format!("{table}/current/steps/{step}"));
    undo(&phone, 10).problem(404, "not_found");
    undo(&phone.with("If-Match", "\"3\""), 9).problem(412, "precondition_failed");
    let undone = undo(&phone, 9).expect(200);
    assert_eq!((&undone["findings"], &undone["turn"]["seat"]), (&json!([]), &json!(2)));
    assert_eq!(undo(&phone, 1).expect(200)["match"]["current"], Value::Null);
}
