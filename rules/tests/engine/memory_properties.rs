//! Piles in order and recalled facts, over seeded deals. `--nocapture` shows the shares.

use std::cell::RefCell;
use std::collections::BTreeMap;

use jasskeeper_rules::{Game, Recalled, Report, Round, Verdict};
use rand::RngExt;
use serde_json::json;

use crate::hiding::{contract_of, hide, recall, turn_the_piles};
use crate::model::{Deal, crooked_deal, legal_deal};
use crate::tables::{Rng, for_every_deal};

/// By table: how often something happened, and of how many deals.
#[derive(Default)]
pub struct Shares(RefCell<BTreeMap<Table, (u32, u32)>>);

/// A game and its seats.
type Table = (&'static str, u8);

impl Shares {
    pub fn count(&self, game: &Game, happened: impl Into<u32>) {
        let mut shares = self.0.borrow_mut();
        let (some, all) = shares.entry((game.id(), game.seats())).or_default();
        (*some, *all) = (*some + happened.into(), *all + 1);
    }

    pub fn overall(self, what: &str) -> f64 {
        let shares = self.0.into_inner();
        for ((game, seats), (some, all)) in &shares {
            println!("{what}: {game} for {seats}: {some} of {all}");
        }
        let (some, all) = shares.values().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        f64::from(some) / f64::from(all)
    }
}

fn some_tricks(deal: &Deal, rng: &mut Rng) -> Vec<usize> {
    let mut tricks: Vec<_> =
        (0..rng.random_range(1..8)).map(|_| rng.random_range(0..deal.tricks.len())).collect();
    tricks.sort_unstable();
    tricks
}

/// Memories, piles or both, and half of the time what was announced.
fn remembered(game: &Game, deal: &Deal, rng: &mut Rng) -> Round {
    let mut round = contract_of(game, deal);
    let kind = rng.random_range(0..5);
    if kind < 3 {
        round.recalled = Some(recall(deal, &some_tricks(deal, rng), rng));
    }
    if kind > 1 {
        turn_the_piles(&mut round, deal, rng);
    }
    if rng.random() {
        let told = deal.round.clone();
        (round.melds, round.bela, round.more_bela) = (told.melds, told.bela, told.more_bela);
    }
    round.dealer.take_if(|_| round.bids.is_none() && rng.random_bool(0.2));
    round
}

/// Whether the deal went as these items say.
pub fn is_true(items: &[Recalled], deal: &Deal) -> bool {
    let seats = deal.model.seats as u8;
    let trick_of = |item: &Recalled| {
        let card = item.card.or_else(|| item.cards.iter().flatten().find_map(|card| *card));
        deal.tricks.iter().position(|(_, cards)| cards.contains(&card.unwrap()))
    };
    items.iter().all(|item| {
        let Some(at) = trick_of(item) else { return false };
        let trick = deal.round.tricks()[at].as_ref().unwrap();
        let leader = trick.leader.unwrap();
        let mut cards = item.cards.iter().flatten().zip(&trick.cards);
        item.leader.is_none_or(|seat| seat == leader)
            && cards.all(|(told, played)| told.is_none() || told == played)
            && item.seat.is_none_or(|seat| {
                trick.cards[usize::from((seat + seats - leader) % seats)] == item.card
            })
            && item.between.is_none_or(|[first, last]| (first..=last).contains(&(at as u8 + 1)))
            && item.after.is_none_or(|other| trick_of(&items[usize::from(other)]) < Some(at))
    })
}

fn gave_up(report: &Report) -> bool {
    report.needed.iter().any(|note| note.code == "gave_up")
}

/// Scoring hears the same findings as the referee and asks no question, so the long run is here.
#[test]
fn no_true_memory_of_a_legal_deal_and_none_of_its_piles_is_a_fault() {
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let round = remembered(game, &deal, rng);
        if let Err(refusal) = game.score(&round) {
            assert_eq!(refusal.code, "incomplete_round", "{refusal:?} for {}", json!(round));
        }
    });
}

#[test]
fn what_is_rebuilt_of_a_legal_deal_is_true_and_a_question_has_a_true_answer() {
    let asked = Shares::default();
    for_every_deal(|game, rng| {
        let deal = legal_deal(game, rng);
        let round = remembered(game, &deal, rng);
        let report = game.referee(&round, None).unwrap();
        let story = || format!("{} for {}", json!(report), json!(round));
        assert_ne!(report.verdict, Verdict::Fault, "{}", story());
        for (rebuilt, played) in report.tricks.iter().zip(deal.round.tricks().iter().flatten()) {
            assert!(rebuilt.leader.is_none_or(|seat| Some(seat) == played.leader), "{}", story());
            let mut cards = rebuilt.cards.iter().flatten().zip(&played.cards);
            assert!(cards.all(|(card, played)| card.is_none() || card == played), "{}", story());
        }
        let is_whole = round.piles.iter().flatten().all(Option::is_some);
        if let Some(score) = report.score.as_ref().filter(|_| is_whole) {
            let told = Round {
                melds: round.melds.clone(),
                bela: round.bela,
                more_bela: round.more_bela.clone(),
                ..deal.round.clone()
            };
            assert_eq!(*score, game.score(&told).unwrap().score, "{}", story());
        }
        asked.count(game, report.question.is_some());
        // Where cards stay undealt, the one that is asked about may be among them.
        if let Some(question) =
            report.question.as_ref().filter(|_| deal.tricks.len() * deal.model.seats >= 32)
        {
            assert_eq!(report.needed[0].text, question.text);
            let fits = |evidence: &Round| {
                evidence.dealer.is_none_or(|seat| Some(seat) == deal.round.dealer)
                    && is_true(evidence.recalled(), &deal)
            };
            assert!(question.answers.iter().any(|answer| fits(&answer.evidence)), "{}", story());
        }
    });
    assert!(asked.overall("asked") > 0.1);
}

#[test]
fn whatever_is_remembered_of_a_crooked_deal_nobody_else_is_named() {
    for_every_deal(|game, rng| {
        let deal = crooked_deal(game, rng);
        let round = remembered(game, &deal, rng);
        let report = game.referee(&round, None).unwrap();
        let offence = deal.offence.as_ref().unwrap();
        let story = || format!("{} for {offence:?} in {}", json!(report), json!(round));
        assert!(report.findings.iter().all(|finding| offence.fits(game, finding)), "{}", story());
        assert_ne!(report.verdict, Verdict::Clean, "{}", story());
    });
}

#[test]
fn the_search_gives_up_on_fewer_than_one_hidden_deal_in_a_hundred() {
    let given_up = Shares::default();
    for_every_deal(|game, rng| {
        let deal = if rng.random() { legal_deal(game, rng) } else { crooked_deal(game, rng) };
        let told = deal.told_in_full();
        let scored = game.score(&Round { forfeit: crate::written::forfeit(0), ..told.clone() });
        let mut round = hide(&told, &scored.unwrap(), rng);
        // Heavily hidden: a quarter of the tricks at most, each with gaps, and no hands.
        let tricks = told.tricks().iter().map(|trick| {
            let mut trick = trick.clone().filter(|_| rng.random_bool(0.25))?;
            trick.leader.take_if(|_| rng.random());
            trick.cards.iter_mut().for_each(|card| _ = card.take_if(|_| rng.random_bool(0.2)));
            Some(trick)
        });
        (round.tricks, round.hands) = (Some(tricks.collect()), None);
        let report = game.referee(&round, None).unwrap();
        given_up.count(game, gave_up(&report));
    });
    assert!(given_up.overall("gave up") < 0.01);
}
