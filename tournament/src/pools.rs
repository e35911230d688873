//! Dealing a field into pools.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Entrant;

/// An entrant, as one of a list that runs from the strongest down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub entrant: Entrant,
    /// The earlier tournament and pool that they come from.
    pub origin: Option<(u32, u32)>,
}

/// The seeds in an order that the lot decides.
pub fn by_lot(mut seeds: Vec<Seed>, lot: u64) -> Vec<Seed> {
    seeds.shuffle(&mut ChaCha8Rng::seed_from_u64(lot));
    seeds
}

/// Each entrant's pool, from 1. Those who are `placed` stay there. The others are dealt to and fro
/// (1, 2, 3, 3, 2, 1) into the smallest pools, and those of one origin are then parted.
pub fn deal_pools(
    seeds: &[Seed],
    pools: u32,
    placed: &BTreeMap<Entrant, u32>,
) -> BTreeMap<Entrant, u32> {
    let mut members = vec![Vec::new(); pools.max(1) as usize];
    let count = members.len();
    let given = |seed: usize| {
        let pool = placed.get(&seeds[seed].entrant)?.checked_sub(1)? as usize;
        (pool < count).then_some(pool)
    };
    for seed in 0..seeds.len() {
        if let Some(pool) = given(seed) {
            members[pool].push(seed);
        }
    }
    for seed in (0..seeds.len()).filter(|seed| given(*seed).is_none()) {
        let turn = |pool: &usize| {
            let size = members[*pool].len();
            (size, if size.is_multiple_of(2) { *pool } else { count - pool })
        };
        let pool = (0..count).min_by_key(turn).unwrap_or(0);
        members[pool].push(seed);
    }
    part_origins(&mut members, seeds, |seed| given(seed).is_none());
    let in_pool = |(pool, members): (u32, Vec<usize>)| {
        members.into_iter().map(move |seed| (seeds[seed].entrant, pool))
    };
    (1..).zip(members).flat_map(in_pool).collect()
}

/// Exchanges seeds between groups, the nearest in strength first, for as long as that leaves fewer
/// of one origin together. A group lists positions in `seeds`.
pub(crate) fn part_origins(
    groups: &mut [Vec<usize>],
    seeds: &[Seed],
    can_move: impl Fn(usize) -> bool,
) {
    let mut seats = vec![(0, 0); seeds.len()];
    let mut together: BTreeMap<_, i32> = BTreeMap::new();
    for (group, members) in groups.iter().enumerate() {
        for (seat, &seed) in members.iter().enumerate() {
            seats[seed] = (group, seat);
            *together.entry((group, seeds[seed].origin)).or_default() += 1;
        }
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for one in (0..seeds.len()).rev().filter(|seed| can_move(*seed)) {
            let count = |group: usize, seed: usize| {
                let origin = seeds[seed].origin;
                origin.and(together.get(&(group, origin))).copied().unwrap_or(0)
            };
            // How many fewer of its origin a seed has beside it after a move.
            let relief =
                |seed: usize, to| (count(seats[seed].0, seed) - 1).max(0) - count(to, seed);
            let helps = |&other: &usize| {
                can_move(other)
                    && seeds[other].origin != seeds[one].origin
                    && relief(one, seats[other].0) + relief(other, seats[one].0) > 0
            };
            if count(seats[one].0, one) < 2 {
                continue;
            }
            let nearest = (0..seeds.len()).rev().filter(helps).min_by_key(|it| it.abs_diff(one));
            let Some(other) = nearest else { continue };
            seats.swap(one, other);
            for (seed, left) in [(one, seats[other].0), (other, seats[one].0)] {
                let (group, seat) = seats[seed];
                groups[group][seat] = seed;
                *together.entry((left, seeds[seed].origin)).or_default() -= 1;
                *together.entry((group, seeds[seed].origin)).or_default() += 1;
            }
            has_changed = true;
        }
    }
}
