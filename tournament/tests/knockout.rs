//! Seeded properties of the knock-out, for 2 to 64 entrants.

use std::collections::{BTreeMap, BTreeSet};

use jasskeeper_tournament::KnockoutDraw::{Lot, LotEachRound, Seeded};
use jasskeeper_tournament::KnockoutPlaces::{All, First, Third};
use jasskeeper_tournament::{Entrant, Knockout, KnockoutRules, Round, Seating, Seed};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn of(rules: KnockoutRules, field: u32) -> Knockout {
    let seeds = (1..=field).map(|entrant| Seed { entrant, origin: None }).collect();
    Knockout { rules, seeds, ..Knockout::default() }
}

fn every_setting() -> impl Iterator<Item = KnockoutRules> {
    let draws = [Seeded, Lot, LotEachRound].into_iter();
    let all = draws.flat_map(|draw| [First, Third, All].map(|places| (draw, places)));
    all.flat_map(|(draw, places)| {
        [false, true].map(|second_life| KnockoutRules {
            draw,
            places,
            second_life,
            keep_apart: false,
        })
    })
}

fn played(seating: Seating, lot: u64, mut winner: impl FnMut([Entrant; 2]) -> Entrant) -> Round {
    let pairs = seating.tables.iter().map(|table| [table[0], table[1]]);
    let meetings = pairs.map(|pair| (pair, Some(winner(pair)))).collect();
    let all: Vec<_> = seating.entrants().collect();
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "someone sits twice");
    Round { lot, meetings, byes: seating.sitting_out }
}

fn play_out(knockout: &mut Knockout, lot: u64, mut winner: impl FnMut([Entrant; 2]) -> Entrant) {
    while let Some(next) = knockout.next_round(lot).filter(|next| !next.tables.is_empty()) {
        knockout.rounds.push(played(next, lot, &mut winner));
        assert!(knockout.rounds.len() <= 24, "it does not end");
    }
}

/// The rounds, from 0, that the entrant has lost.
fn losses(knockout: &Knockout, entrant: Entrant) -> Vec<usize> {
    let lost =
        |(pair, winner): &([Entrant; 2], _)| pair.contains(&entrant) && *winner != Some(entrant);
    (0..knockout.rounds.len()).filter(|at| knockout.rounds[*at].meetings.iter().any(lost)).collect()
}

#[test]
fn whoever_lasted_longer_ranks_higher() {
    let mut rng = ChaCha8Rng::seed_from_u64(29);
    for (field, rules) in (2..=64_u32).flat_map(|field| every_setting().map(move |it| (field, it)))
    {
        let mut knockout = of(rules, field);
        knockout.second_lives =
            (1..=field).filter(|_| field.is_multiple_of(3) && rng.random()).collect();
        play_out(&mut knockout, field.into(), |pair| pair[rng.random_range(0..2)]);
        let lives =
            |one| 1 + usize::from(rules.second_life || knockout.second_lives.contains(&one));
        let out_in =
            |one| losses(&knockout, one).get(lives(one) - 1).copied().unwrap_or(usize::MAX);
        let lasted: Vec<_> = (1..=field).map(out_in).collect();
        let places = BTreeMap::from_iter(knockout.places());
        assert_eq!(places.len(), field as usize);
        assert_eq!(lasted.iter().filter(|round| **round == usize::MAX).count(), 1, "one winner");
        for (own, (&entrant, &place)) in lasted.iter().zip(&places) {
            let first = 1 + lasted.iter().filter(|other| *other > own).count();
            let last = lasted.iter().filter(|other| *other >= own).count();
            assert!((first..=last).contains(&place), "{field} {rules:?}");
            if rules.places == First || (rules.places == Third && (first, last) != (3, 4)) {
                assert_eq!(place, first, "{field} {rules:?}");
                assert!(losses(&knockout, entrant).len() <= lives(entrant), "played on when out");
            } else {
                assert_eq!(places.values().filter(|other| **other == place).count(), 1);
            }
        }
    }
}

#[test]
fn a_bracket_gives_byes_to_the_best_seeds_and_keeps_them_apart() {
    for field in 2..=64_u32 {
        let mut knockout = of(KnockoutRules::default(), field);
        let size = field.next_power_of_two();
        play_out(&mut knockout, 0, |[one, other]| one.min(other));
        assert_eq!(knockout.rounds.len() as u32, size.ilog2());
        assert_eq!(
            BTreeSet::from_iter(knockout.rounds[0].byes.clone()),
            (1..=size - field).collect()
        );
        for (number, round) in knockout.rounds.iter().enumerate() {
            assert!(
                round.meetings.iter().all(|([one, other], _)| one + other == (size >> number) + 1)
            );
            assert!(number == 0 || round.byes.is_empty());
        }
    }
}

#[test]
fn the_bracket_foretells_its_rounds_and_names_only_who_is_sure() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let settings = || every_setting().filter(|rules| !rules.second_life);
    for (field, rules) in (2..=64).flat_map(|field| settings().map(move |it| (field, it))) {
        let mut knockout = of(rules, field);
        play_out(&mut knockout, 5, |pair| pair[rng.random_range(0..2)]);
        let outcome = knockout.bracket();
        knockout.rounds.truncate(rng.random_range(0..=outcome.len()));
        for (_, winner) in
            knockout.rounds.last_mut().into_iter().flat_map(|last| &mut last.meetings)
        {
            winner.take_if(|_| rng.random());
        }
        let foretold = knockout.bracket();
        assert_eq!(foretold.len(), outcome.len());
        for (early, late) in foretold.iter().flatten().zip(outcome.iter().flatten()) {
            assert_eq!((early.places, early.entrants.len()), (late.places, late.entrants.len()));
            let mut named = early.entrants.iter().zip(&late.entrants);
            assert!(
                named.all(|(early, late)| early.is_none() || early == late),
                "{field} {rules:?}"
            );
        }
    }
}

#[test]
fn by_lot_each_round_a_bye_goes_to_one_who_has_had_the_fewest() {
    let mut rng = ChaCha8Rng::seed_from_u64(15);
    for (field, second_life) in (2..=64).flat_map(|field| [(field, false), (field, true)]) {
        let rules = KnockoutRules { draw: LotEachRound, second_life, ..KnockoutRules::default() };
        let (mut knockout, mut byes) = (of(rules, field), [0; 65]);
        play_out(&mut knockout, rng.random(), |pair| pair[rng.random_range(0..2)]);
        for round in &knockout.rounds {
            assert!(round.byes.len() <= 1);
            for &bye in &round.byes {
                let mut playing = round.meetings.iter().flat_map(|(pair, _)| pair);
                assert!(playing.all(|other| byes[*other as usize] >= byes[bye as usize]));
                byes[bye as usize] += 1;
            }
        }
    }
}

#[test]
fn it_ends_with_everyone_placed_whoever_leaves_and_however_it_is_seated() {
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    for (field, rules) in (2..=64_u32).flat_map(|field| every_setting().map(move |it| (field, it)))
    {
        let mut knockout = of(rules, field);
        while let Some(mut next) = knockout.next_round(3).filter(|next| !next.tables.is_empty()) {
            assert!(next.entrants().all(|one| !knockout.gone.contains(&one)));
            if rng.random_ratio(1, 4) {
                let by_hand = |mut group: Vec<Entrant>| {
                    group.retain(|one| !knockout.gone.contains(one));
                    group.shuffle(&mut rng);
                    let sitting_out = group.split_off(group.len() / 2 * 2);
                    Seating { tables: group.chunks(2).map(Vec::from).collect(), sitting_out }
                };
                next = knockout.still_playing().into_iter().map(by_hand).collect();
            }
            knockout.rounds.push(played(next, 3, |pair| pair[rng.random_range(0..2)]));
            knockout.gone.extend((1..=field).filter(|_| rng.random_ratio(1, 12)));
            assert!(knockout.rounds.len() <= 24);
        }
        let places = knockout.places();
        assert_eq!(BTreeMap::from_iter(places.clone()).len(), field as usize);
        assert!(knockout.still_playing().is_empty());
        let bracket = knockout.bracket();
        for (round, bouts) in knockout.rounds.iter().zip(&bracket) {
            let meetings = bouts.iter().filter(|bout| bout.entrants.len() == 2);
            assert_eq!(meetings.count(), round.meetings.len(), "{field} {rules:?}");
        }
    }
}

#[test]
fn two_of_one_pool_do_not_meet_in_the_first_round() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (pools, draw) in (2..=32).flat_map(|pools| [(pools, Seeded), (pools, Lot)]) {
        let rules = KnockoutRules { draw, keep_apart: true, ..KnockoutRules::default() };
        let mut knockout = of(rules, 2 * pools);
        let mut seconds: Vec<_> = (0..pools).collect();
        seconds.shuffle(&mut rng);
        let origins: Vec<_> = (0..pools).chain(seconds).collect();
        for (seed, pool) in knockout.seeds.iter_mut().zip(&origins) {
            seed.origin = Some((0, *pool));
        }
        for table in knockout.next_round(9).unwrap().tables {
            assert_ne!(origins[table[0] as usize - 1], origins[table[1] as usize - 1], "{pools}");
        }
    }
}

#[test]
fn a_bought_life_is_no_ride_to_the_final() {
    for field in 4..=64_u32 {
        let mut knockout = of(KnockoutRules::default(), field);
        knockout.second_lives = [field].into();
        let mut has_lost = false;
        play_out(&mut knockout, 0, |pair| match pair.contains(&field) {
            true if std::mem::replace(&mut has_lost, true) => field,
            _ => pair[0].min(pair[1]),
        });
        assert_eq!(knockout.places()[0], (field, 1));
        let byes = knockout.rounds.iter().filter(|round| round.byes.contains(&field));
        assert!(byes.count() <= 2, "{field}");
    }
}

#[test]
fn leaving_before_the_semi_final_gives_up_third_place() {
    let mut knockout = of(KnockoutRules { places: Third, ..KnockoutRules::default() }, 8);
    let lower = |pair: [Entrant; 2]| pair[0].min(pair[1]);
    knockout.rounds.push(played(knockout.next_round(0).unwrap(), 0, lower));
    knockout.gone = [4].into();
    play_out(&mut knockout, 0, lower);
    assert_eq!(knockout.places()[..4], [(1, 1), (2, 2), (3, 3), (4, 4)]);
}
