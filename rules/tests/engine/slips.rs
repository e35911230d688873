//! Piles as hurried hands enter them, and a table that answers the referee's questions truthfully.
//! `--nocapture` shows the shares and the numbers of questions.

use jasskeeper_rules::{Answer, Card, Game, Options, Report, Round, Style, Verdict};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use crate::hiding::{contract_of, piles_of};
use crate::memory_properties::{Shares, is_true};
use crate::model::{Deal, crooked_deal, legal_deal};
use crate::tables::{Rng, for_deals};
use crate::wording::assert_worded;
use crate::written::parsed;

#[derive(Clone, Copy, Debug)]
enum Slip {
    LastTrickFirst,
    WrongEnd,
    WrongSides,
    TrickGathered,
    Neighbours,
}
use Slip::{LastTrickFirst, Neighbours, TrickGathered, WrongEnd, WrongSides};

const SLIPS: [Slip; 5] = [LastTrickFirst, WrongEnd, WrongSides, TrickGathered, Neighbours];
/// Those after which the piles still hold the whole order of play.
const WAYS_TO_LIE: [Slip; 3] = [LastTrickFirst, WrongEnd, WrongSides];
const DEALS: u64 = 320;
const MOST_QUESTIONS: u32 = 30;

fn entered(game: &Game, deal: &Deal, slips: &[Slip], rng: &mut Rng) -> Round {
    let (mut piles, seats) = (piles_of(deal, deal.tricks.len()), deal.model.seats);
    for slip in slips {
        let has_cards = |side: &usize| piles[*side].as_ref().is_some_and(|pile| !pile.is_empty());
        let side = *(0..piles.len()).filter(has_cards).collect::<Vec<_>>().choose(rng).unwrap();
        let other = (side + rng.random_range(1..piles.len())) % piles.len();
        let pile = piles[side].as_mut().unwrap();
        let at = rng.random_range(0..pile.len() - 1);
        match slip {
            LastTrickFirst => *pile = pile.chunks(seats).rev().flatten().copied().collect(),
            WrongEnd => pile.reverse(),
            WrongSides => piles.swap(side, other),
            TrickGathered => pile[at / seats * seats..][..seats].shuffle(rng),
            Neighbours => pile.swap(at, at + 1),
        }
    }
    Round { piles: Some(piles), piles_in_order: Some(true), ..contract_of(game, deal) }
}

/// With all that a scorepad would have written down, and the score.
fn with_the_record(game: &Game, deal: &Deal, round: Round) -> (Round, Vec<i32>) {
    let Round { melds, bela, more_bela, trick_points, last_trick, .. } = deal.told_in_full();
    let round = Round { melds, bela, more_bela, trick_points, last_trick, ..round };
    (round, game.score(&deal.round).unwrap().score)
}

fn answered(round: &Round, answer: &Answer) -> Round {
    let mut fields = json!(round);
    fields.as_object_mut().unwrap().extend(json!(answer.evidence).as_object().unwrap().clone());
    parsed(fields)
}

/// What a table says that knows how the deal went, and how it has laid its piles down.
fn true_answer<'a>(report: &'a Report, deal: &Deal) -> Option<&'a Answer> {
    let mut answers = report.question.as_ref()?.answers.iter();
    let taken: Vec<Vec<Card>> = piles_of(deal, deal.tricks.len()).into_iter().flatten().collect();
    let checked = |answer: &Answer, sides: &Option<Vec<u8>>| {
        let side = usize::from(*sides.as_ref().unwrap().last().unwrap());
        (side, answer.evidence.piles.as_ref().unwrap()[side].clone().unwrap())
    };
    match &*report.needed[0].code {
        "pile_sides_checked" => answers.find(|answer| {
            let (side, pile) = checked(answer, &answer.evidence.pile_sides_checked);
            taken[side].contains(&pile[0])
        }),
        "pile_ends_checked" => answers.max_by_key(|answer| {
            let (_, pile) = checked(answer, &answer.evidence.pile_ends_checked);
            let truth = taken.iter().find(|truth| truth.contains(&pile[0])).unwrap();
            pile.iter().zip(truth).filter(|(one, other)| one == other).count()
        }),
        _ => answers.find(|Answer { evidence, .. }| {
            let mut tricks = evidence.tricks().iter().zip(deal.round.tricks());
            let is_amsterdam = deal.model.is("style", "amsterdam");
            is_true(evidence.recalled(), deal)
                && tricks.all(|(told, played)| told.is_none() || told == played)
                && evidence.dealer.is_none_or(|seat| Some(seat) == deal.round.dealer)
                && evidence.style.is_none_or(|style| is_amsterdam == (style == Style::Amsterdam))
        }),
    }
}

/// The last report, and how many questions led to it. At no step is an innocent player found at
/// fault, and a suspicion is always what the first answer proves.
fn inquire(game: &Game, deal: &Deal, mut round: Round, claimed: Option<&[i32]>) -> (Report, u32) {
    for questions in 0..MOST_QUESTIONS {
        let report = game.referee(&round, claimed).unwrap();
        let story = || format!("{} for {:?} in {}", json!(report), deal.offence, json!(round));
        assert_worded(&json!(report));
        let is_guilty = |finding| deal.offence.as_ref().is_some_and(|one| one.fits(game, finding));
        assert!(report.findings.iter().all(is_guilty), "{}", story());
        if let Some(suspicion) = report.suspicions.first() {
            let yes = answered(&round, &report.question.as_ref().unwrap().answers[0]);
            let proved = game.referee(&yes, claimed).unwrap().findings;
            let mut proved = proved.iter().map(|one| (one.code, one.seat, one.card));
            let suspected = (suspicion.code, suspicion.seat, suspicion.card);
            assert!(proved.any(|one| one == suspected), "{}", story());
        }
        match true_answer(&report, deal).filter(|_| report.verdict == Verdict::Undecided) {
            Some(answer) => round = answered(&round, answer),
            None => return (report, questions),
        }
    }
    panic!("the questions never end: {}", json!(round));
}

fn some_of(slips: &[Slip], rng: &mut Rng) -> Vec<Slip> {
    (0..rng.random_range(1..=2)).map(|_| *slips.choose(rng).unwrap()).collect()
}

#[test]
fn no_slip_and_no_two_give_a_fault_and_true_answers_convict_no_innocent() {
    let asked = Shares::default();
    for_deals(DEALS, |game, rng| {
        let (deal, slips) = (legal_deal(game, rng), some_of(&SLIPS, rng));
        let round = entered(game, &deal, &slips, rng);
        let (report, questions) = if rng.random() {
            inquire(game, &deal, round, None)
        } else {
            let (round, score) = with_the_record(game, &deal, round);
            inquire(game, &deal, round, Some(&score))
        };
        assert_ne!(report.verdict, Verdict::Fault, "{slips:?}");
        asked.count(game, questions);
    });
    let mean = asked.overall("questions about a legal deal");
    println!("mean questions, a legal deal: {mean:.2}");
    assert!(mean < 3.0);
}

#[test]
fn piles_that_lie_another_way_raise_no_suspicion() {
    for_deals(DEALS, |game, rng| {
        let (deal, slip) = (legal_deal(game, rng), *WAYS_TO_LIE.choose(rng).unwrap());
        let round = entered(game, &deal, &[slip], rng);
        let report = game.referee(&round, None).unwrap();
        assert_eq!((&report.findings, &report.suspicions), (&vec![], &vec![]), "{}", json!(round));
    });
}

/// The share of the planted reneges whose player is convicted.
fn convicted(slips: impl Fn(&mut Rng) -> Vec<Slip>, what: &str) -> f64 {
    let (convicted, asked) = (Shares::default(), Shares::default());
    for_deals(DEALS, |game, rng| {
        let (deal, slips) = (crooked_deal(game, rng), slips(rng));
        let (report, questions) = inquire(game, &deal, entered(game, &deal, &slips, rng), None);
        assert!(questions > 0 || report.verdict != Verdict::Fault, "the order alone has convicted");
        convicted.count(game, report.findings.iter().any(|finding| finding.seat.is_some()));
        asked.count(game, questions);
    });
    println!("mean questions, {what}: {:.2}", asked.overall(&format!("questions, {what}")));
    let share = convicted.overall(&format!("convicted, {what}"));
    println!("share convicted, {what}: {share:.4}");
    share
}

#[test]
fn true_answers_convict_ninety_nine_reneges_in_a_hundred() {
    assert!(convicted(|_| Vec::new(), "piles as played") >= 0.99);
}

/// A slip can turn the piles of a renege into those of a legal deal, and then nothing is asked.
#[test]
fn true_answers_convict_most_reneges_in_piles_with_slips() {
    assert!(convicted(|rng| some_of(&WAYS_TO_LIE, rng), "piles that lie another way") > 0.9);
    assert!(convicted(|rng| some_of(&SLIPS, rng), "any slips") > 0.6);
}

#[test]
fn a_style_that_nobody_chose_convicts_nobody_and_its_answer_only_the_guilty() {
    let game = |options: Options| Game::new("klaverjas", None, &options).unwrap();
    let (open, asked) = (game(Options::default()), Shares::default());
    for seed in 0..160 {
        let rng = &mut <Rng as rand::SeedableRng>::seed_from_u64(seed);
        let played = game(parsed(json!({"style": (["amsterdam", "rotterdam"].choose(rng))})));
        let deal = if rng.random() { legal_deal(&played, rng) } else { crooked_deal(&played, rng) };
        let told = if rng.random() { deal.round.clone() } else { entered(&open, &deal, &[], rng) };
        if deal.offence.is_none() {
            assert_eq!(open.score(&deal.round).unwrap(), played.score(&deal.round).unwrap());
        }
        let first = open.referee(&told, None).unwrap();
        asked.count(&open, first.needed.first().is_some_and(|note| note.code == "style"));
        let (report, _) = inquire(&open, &deal, told, None);
        if deal.model.is("style", "rotterdam") {
            assert_eq!(report.verdict == Verdict::Fault, deal.offence.is_some(), "seed {seed}");
        }
    }
    assert!(asked.overall("asked for the style") > 0.1);
}
