use jasskeeper_rules::ledger::{BidStep, Decision, MeldStep, PlayStep, Rejection};
use jasskeeper_rules::{Phase, Round, simulate};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{GAMES, Table, made, parsed, why, with};

fn step(table: &mut Table, sent: Value) -> Result<Decision, Rejection> {
    table.run(|state| match (sent.get("call"), sent.get("card")) {
        (Some(_), _) => state.take_step(parsed::<BidStep>(sent)),
        (_, Some(_)) => state.take_step(parsed::<PlayStep>(sent)),
        _ => state.take_step(parsed::<MeldStep>(sent)),
    })
}

/// A deal as the steps that a phone would send.
fn steps_of(table: &Table, deal: &Round) -> Vec<Value> {
    let scored = table.state.game().score(deal).unwrap();
    let bids = deal.bids().iter().map(|bid| with(json!(bid), json!({"upcard": deal.upcard})));
    let contract = json!({"trump": scored.trump});
    let melds = deal.melds().iter().map(|meld| with(json!(meld), contract.clone()));
    let plays = scored.tricks.iter().flatten().flat_map(|trick| {
        let seats = (trick.leader.unwrap()..).map(|seat| seat % table.state.game().seats());
        let cards = trick.cards.iter().flatten().zip(seats);
        cards.map(|(card, seat)| with(json!({"seat": seat, "card": card}), contract.clone()))
    });
    let numbered =
        |(sent, step)| with(sent, json!({"number": table.state.next_round(), "step": step}));
    bids.chain(melds).chain(plays).zip(1..).map(numbered).collect()
}

#[test]
fn a_deal_entered_step_by_step_scores_as_it_does_whole_in_every_game() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (game, seats) in GAMES {
        let options = if game == "coiffeur" { json!({}) } else { json!({"rounds": 4}) };
        let mut table = Table::new(game, seats, options);
        for number in 1..=4 {
            let deal = simulate::deal(&table.state.game_now(), table.state.next_dealer(), &mut rng);
            let whole = table.state.game().score(&deal).unwrap();
            let steps = steps_of(&table, &deal);
            for sent in &steps {
                let taken = step(&mut table, sent.clone());
                assert!(!taken.unwrap_or_else(|no| panic!("{game} {sent}: {no:?}")).is_repeat());
                assert!(step(&mut table, sent.clone()).unwrap().is_repeat());
            }
            let turn = table.state.current().unwrap().turn.unwrap();
            assert!(matches!(turn.phase, Phase::Played | Phase::Passed), "{game}");
            assert_eq!(turn.findings, []);

            let closing =
                json!({"number": number, "bela": deal.bela, "predictions": deal.predictions});
            table.play([closing.clone()]);
            let shown = table.state.round(number).unwrap();
            let own = shown.round.lines.iter().filter(|line| line.kind != "carried");
            assert!(own.eq(&whole.lines), "{game}");
            assert_eq!((shown.steps.len(), table.state.current()), (steps.len(), None));
            assert!(table.send(closing).unwrap().is_repeat());
            assert!(step(&mut table, steps[0].clone()).unwrap().is_repeat());
            assert!(table.correct(number, json!(shown.round.entered)).unwrap().is_repeat());
        }
    }
}

#[test]
fn the_closing_round_needs_only_what_is_missing_and_must_agree_with_the_steps() {
    let mut table = Table::klaberjass(json!({}));
    step(&mut table, json!({"seat": 1, "call": "pass", "upcard": "H9"})).unwrap();
    step(&mut table, json!({"seat": 0, "call": "take"})).unwrap();
    assert!(why(table.send(json!({}))).starts_with("incomplete_round"));
    assert_eq!(
        why(table.send(with(made(90), json!({"upcard": "H8"})))),
        "contradicts_steps /upcard"
    );
    assert_eq!(why(table.send(with(made(90), json!({"dealer": 1})))), "contradicts_steps /dealer");
    table.play([json!({"card_points": [90, null], "last_trick": 0})]);
    assert_eq!(table.state.totals(), [100, 62]);
    assert!(table.send(with(made(90), json!({"number": 1}))).unwrap().is_repeat());

    table.correct(1, made(100)).unwrap();
    assert_eq!(table.state.round(1).unwrap().steps, []);
    let late = json!({"number": 1, "card_points": [90, null], "last_trick": 0});
    assert!(table.send(late).unwrap().is_repeat());
}

#[test]
fn weis_and_stoeck_reach_the_totals_as_they_are_announced() {
    let so_far = |table: &Table| table.state.current().unwrap().totals;
    let run = |seat, length| json!({"seat": seat, "kind": "run", "length": length});
    let mut table = Table::new("schieber", 4, json!({"multipliers": {"D": 2}}));
    table.play([json!({"trump": "H", "trick_points": [100, 57]})]);
    step(&mut table, run(1, 3)).unwrap();
    assert_eq!(so_far(&table), [100, 77]);
    // Which of two runs of three is better, nobody has said.
    step(&mut table, run(0, 3)).unwrap();
    step(&mut table, json!({"seat": 3, "bela": true})).unwrap();
    assert_eq!(so_far(&table), [100, 77]);
    step(&mut table, with(run(2, 4), json!({"trump": "D"}))).unwrap();
    assert_eq!(so_far(&table), [240, 97]);
    assert_eq!(table.state.totals(), [100, 57]);

    assert_eq!(why(step(&mut table, json!({"seat": 0, "bela": true}))), "contradicts_steps /bela");
    let both = with(run(3, 3), json!({"bela": true}));
    assert_eq!(why(step(&mut table, both)), "invalid_field /bela");
    table.play([json!({"trick_points": [57, 100]})]);
    assert_eq!(table.state.totals(), [354, 297]);
    table.check_that_it_is_reenacted();
}

#[test]
fn a_trick_is_in_the_totals_only_where_its_side_keeps_it() {
    for (game, earned) in [("schieber", [0, 15]), ("belote", [0, 0])] {
        let mut table = Table::new(game, 4, json!({}));
        for card in ["SA", "S7", "S8", "SK"] {
            step(&mut table, json!({"card": card, "declarer": 1, "trump": "H"})).unwrap();
        }
        assert_eq!(table.state.current().unwrap().totals, earned);
    }
}

#[test]
fn a_meld_repeated_in_the_closing_round_counts_once() {
    let mut table = Table::new("schieber", 4, json!({}));
    step(&mut table, json!({"seat": 1, "call": "name", "trump": "H"})).unwrap();
    step(&mut table, json!({"seat": 2, "kind": "run", "length": 3})).unwrap();
    let melds =
        json!([{"seat": 0, "kind": "four", "rank": "K"}, {"seat": 2, "cards": ["S8", "S6", "S7"]}]);
    table.play([json!({"trick_points": [100, 57], "last_trick": 0, "melds": melds})]);
    assert_eq!(table.state.totals(), [220, 57]);
}

#[test]
fn steps_are_numbered_like_rounds() {
    let mut table = Table::klaberjass(json!({}));
    let pass = |more| with(json!({"seat": 1, "call": "pass", "upcard": "H9"}), more);
    step(&mut table, pass(json!({"number": 1, "step": 1}))).unwrap();
    for (more, refusal) in [
        (json!({"step": 1, "call": "take"}), "round_conflict"),
        (json!({"step": 1, "upcard": "S9"}), "round_conflict"),
        (json!({"step": 3}), "round_gap"),
        (json!({"number": 2}), "round_gap"),
        (json!({"step": 0}), "invalid_field /step"),
        (json!({"seat": 0, "upcard": "S9"}), "contradicts_steps /upcard"),
    ] {
        assert_eq!(why(step(&mut table, pass(more))), refusal);
    }
    assert!(why(step(&mut table, pass(json!({})))).starts_with("illegal_round"));
    assert_eq!(why(step(&mut table, json!({"card": "SA"}))), "out_of_turn /card");
}

/// Seat 2 throws a club on a spade, and leads a spade two tricks later.
fn renege() -> Table {
    let mut table = Table::new("schieber", 4, json!({}));
    step(&mut table, json!({"seat": 1, "call": "name", "trump": "H"})).unwrap();
    for card in ["SA", "C6", "S6", "S7", "DK", "DA", "D6", "D7"] {
        step(&mut table, json!({"card": card})).unwrap();
    }
    assert_eq!(table.state.current().unwrap().turn.unwrap().findings, []);
    step(&mut table, json!({"seat": 2, "card": "SK"})).unwrap();
    table
}

#[test]
fn the_card_that_proves_a_renege_is_kept_and_the_round_can_only_be_forfeited() {
    let mut table = renege();
    let finding = table.state.current().unwrap().turn.unwrap().findings.remove(0);
    assert_eq!(
        (json!(finding.code), finding.trick, finding.seat),
        (json!("must_follow_suit"), Some(1), Some(2))
    );
    let counted = json!({"trick_points": [100, 57], "last_trick": 0});
    assert!(why(table.send(counted)).starts_with("illegal_round"));
    table.play([json!({"forfeit": {"seat": 2, "reason": "renege"}})]);
    assert_eq!(table.state.totals(), [0, 157]);
}

#[test]
fn an_impossible_step_is_refused() {
    let mut table = renege();
    for (sent, refusal) in [
        (json!({"card": "SA"}), "illegal_round /card"),
        (json!({"seat": 0, "card": "S8"}), "out_of_turn /seat"),
        (json!({"seat": 4, "card": "S8"}), "invalid_field /seat"),
        (json!({"seat": 3, "call": "pass"}), "out_of_turn /call"),
        (json!({"seat": 3, "kind": "run", "length": 3}), "out_of_turn"),
    ] {
        assert_eq!(why(step(&mut table, sent)), refusal);
    }
}

#[test]
fn undo_takes_back_a_step_and_those_after_it() {
    let mut table = renege();
    for missing in [0, 11] {
        assert_eq!(why(table.state.undo(missing)), "not_found");
    }
    table.run(|state| state.undo(3)).unwrap();
    assert!(table.run(|state| state.undo(3)).unwrap().is_repeat());
    let current = table.state.current().unwrap();
    assert_eq!((current.steps.len(), current.turn.unwrap().seat), (2, Some(2)));
    assert!(!step(&mut table, json!({"step": 3, "card": "C6"})).unwrap().is_repeat());
    table.run(|state| state.undo(1)).unwrap();
    assert_eq!(table.state.current(), None);
}
