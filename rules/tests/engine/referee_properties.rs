//! The referee finds what the model planted, and accuses nobody else.

use jasskeeper_rules::{Card, Game, Report, Round, Verdict};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::hiding::hide;
use crate::model::{Offence, crooked_deal, legal_deal};
use crate::tables::for_every_deal;
use crate::written::forfeit;

fn assert_no_fault(game: &Game, round: &Round, claimed: Option<&[i32]>) -> Report {
    let report = game.referee(round, claimed).unwrap();
    assert_eq!(report.findings, [], "{} claimed as {claimed:?}", json!(round));
    assert_ne!(report.verdict, Verdict::Fault);
    report
}

#[test]
fn a_legal_deal_is_clean_with_the_models_winners_and_points() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let tricks_alone = Round { hands: None, talon: None, ..deal.round.clone() };
        for round in [deal.told_in_full(), tricks_alone] {
            let report = assert_no_fault(game, &round, None);
            assert_eq!((report.verdict, report.tricks.len()), (Verdict::Clean, deal.tricks.len()));
            for (at, (winner, cards)) in deal.tricks.iter().enumerate() {
                let bonus = if at + 1 == deal.tricks.len() { deal.model.last_trick() } else { 0 };
                let wanted = (Some(*winner), Some(deal.model.worth(cards) + bonus));
                assert_eq!((report.tricks[at].winner, report.tricks[at].points), wanted);
            }
            assert!(round.hands.is_none() || report.unchecked.is_empty(), "{report:?}");
        }
    });
}

#[test]
fn a_planted_card_is_the_one_finding_and_its_round_is_refused() {
    for_every_deal(|game, rng| {
        let mut deal = crooked_deal(game, rng);
        if rng.random() {
            (deal.round.hands, deal.round.talon) = (None, None);
        }
        let report = game.referee(&deal.round, None).unwrap();
        let [finding] = &report.findings[..] else { panic!("{report:?} for {:?}", deal.offence) };
        let found = Offence {
            trick: finding.trick.unwrap(),
            seat: finding.seat.unwrap(),
            card: finding.card.unwrap(),
            legal: finding.legal.clone().unwrap(),
        };
        let proof = finding.proof.unwrap();
        assert!(proof.trick.unwrap() > found.trick, "{finding:?}");
        assert!(deal.tricks[usize::from(proof.trick.unwrap()) - 1].1.contains(&proof.card));
        assert_eq!((report.verdict, Some(found)), (Verdict::Fault, deal.offence));
        assert_eq!(game.score(&deal.round).unwrap_err().findings, report.findings);
    });
}

#[test]
fn a_legal_deal_with_anything_hidden_is_never_a_fault() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let scored = game.score(&deal.round).unwrap();
        for whole in [deal.round.clone(), deal.told_in_full()] {
            let round = hide(&whole, &scored, rng);
            // Roem that is told neither by tricks nor by numbers is none.
            let untold = scored.roem.is_some() && round.tricks().is_empty();
            let round = Round { roem: scored.roem.clone().filter(|_| untold), ..round };
            let report = assert_no_fault(game, &round, Some(&scored.score));
            let unsettled = report.unchecked.contains(&"claimed_score".into());
            assert_eq!(report.score, (!unsettled).then(|| scored.score.clone()));
            assert!(report.verdict == Verdict::Clean || !report.needed.is_empty());
            for (trick, (winner, _)) in report.tricks.iter().zip(&deal.tricks) {
                assert!(trick.winner.is_none_or(|named| named == *winner), "{}", json!(round));
            }
        }
    });
}

#[test]
fn whatever_is_hidden_of_a_crooked_deal_no_other_card_is_accused() {
    for_every_deal(|game, rng| {
        let deal = crooked_deal(game, rng);
        let offence = deal.offence.as_ref().unwrap();
        let contract = Round { tricks: None, forfeit: forfeit(0), ..deal.round.clone() };
        let round = hide(&deal.round, &game.score(&contract).unwrap(), rng);
        let report = game.referee(&round, None).unwrap();
        assert_ne!(report.verdict, Verdict::Clean, "{}", json!(round));
        for finding in report.findings.iter() {
            let story = || format!("{finding:?} for {offence:?} in {}", json!(round));
            assert!(
                finding.legal.iter().flatten().all(|card| *card != offence.card),
                "{}",
                story()
            );
            assert!(offence.fits(game, finding), "{}", story());
        }
    });
}

#[test]
fn three_unknown_cards_leave_a_fault_exactly_where_every_filling_is_one() {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    for_every_deal(|game, rng| {
        let deal = crooked_deal(game, rng);
        // Here an unknown card may also be one that was never played.
        if deal.model.total_varies() || !deal.discards.is_empty() {
            return;
        }
        let round = Round { hands: None, talon: None, bela: None, more_bela: None, ..deal.round };
        let played: Vec<_> = deal.tricks.into_iter().flat_map(|(_, cards)| cards).collect();
        let telling = [
            deal.offence.unwrap().card,
            game.referee(&round, None).unwrap().findings[0].proof.unwrap().card,
        ];
        let mut hidden = vec![*telling.choose(rng).unwrap()];
        let others: Vec<_> = played.into_iter().filter(|card| *card != hidden[0]).collect();
        hidden.extend(others.sample(rng, 2));
        let is_fault = |filling: [Option<Card>; 3]| {
            let mut round = round.clone();
            for card in
                round.tricks.iter_mut().flatten().flatten().flat_map(|trick| &mut trick.cards)
            {
                if let Some(gap) = hidden.iter().position(|one| Some(*one) == *card) {
                    *card = filling[gap];
                }
            }
            game.referee(&round, None).unwrap().verdict == Verdict::Fault
        };
        let always = ORDERS.iter().all(|order| is_fault(order.map(|at| Some(hidden[at]))));
        assert_eq!(is_fault([None; 3]), always, "{hidden:?} of {}", json!(round));
    });
}

#[test]
fn live_play_offers_every_card_that_was_played_and_finds_nothing() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let mut round = deal.round.clone();
        if rng.random() {
            (round.hands, round.talon) = (None, None);
        }
        let tricks = round.tricks.as_mut().unwrap();
        tricks.truncate(rng.random_range(1..=tricks.len()));
        let trick = tricks.last_mut().unwrap().as_mut().unwrap();
        let place = rng.random_range(0..game.seats());
        let next = trick.cards.drain(usize::from(place)..).next().unwrap().unwrap();
        let seat = (trick.leader.unwrap() + place) % game.seats();
        let turn = game.turn(&round).unwrap();
        assert_eq!((turn.seat, turn.findings), (Some(seat), vec![]));
        assert!(turn.cards.contains(&next), "{next} in {}", json!(round));
    });
}
