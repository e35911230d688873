//! Seeded properties of pools, for 2 to 64 entrants, and who goes on from them.

use std::collections::{BTreeMap, BTreeSet};

use jasskeeper_tournament::{
    Entrant, Finisher, Quota, Seed, Selection, StageResult, by_lot, deal_pools, event_ranking,
    league_length, pools_session,
};

fn seeds(field: u32) -> Vec<Seed> {
    (1..=field).map(|entrant| Seed { entrant, origin: None }).collect()
}

fn members(dealt: &BTreeMap<Entrant, u32>, pools: u32) -> Vec<Vec<Entrant>> {
    let of = |pool| dealt.iter().filter(|(_, own)| **own == pool).map(|(one, _)| *one).collect();
    (1..=pools).map(of).collect()
}

fn every_size() -> impl Iterator<Item = (u32, u32)> {
    (2..=64).flat_map(|field| (1..=field / 2).map(move |pools| (field, pools)))
}

#[test]
fn pools_are_even_and_in_each_all_meet_once() {
    for (field, pools) in every_size() {
        let dealt = deal_pools(&by_lot(seeds(field), pools.into()), pools, &BTreeMap::new());
        let members = members(&dealt, pools);
        let sizes = || members.iter().map(Vec::len);
        assert_eq!(sizes().sum::<usize>(), field as usize);
        assert!(sizes().max().unwrap() - sizes().min().unwrap() <= 1);
        let (sessions, mut met) = (league_length(sizes().max().unwrap()), Vec::new());
        for number in 1..=2 * sessions {
            let seating = pools_session(&members, number);
            assert_eq!(BTreeSet::from_iter(seating.entrants()).len(), seating.entrants().count());
            assert!(seating.tables.iter().all(|table| dealt[&table[0]] == dealt[&table[1]]));
            met.extend(seating.tables);
        }
        // With the return matches, each has sat first against each other once.
        assert_eq!(met.len(), sizes().map(|size| size * (size - 1)).sum::<usize>());
        assert_eq!(BTreeSet::from_iter(&met).len(), met.len());
    }
}

#[test]
fn seeds_are_dealt_to_and_fro_around_those_who_are_placed() {
    let dealt = |placed: &[(u32, u32)]| {
        members(&deal_pools(&seeds(7), 3, &placed.iter().copied().collect()), 3)
    };
    assert_eq!(dealt(&[]), [vec![1, 6, 7], vec![2, 5], vec![3, 4]]);
    assert_eq!(dealt(&[(1, 3), (2, 3)]), [vec![3, 6, 7], vec![4, 5], vec![1, 2]]);
}

#[test]
fn those_of_one_earlier_pool_are_parted_wherever_there_are_pools_enough() {
    for (field, pools) in every_size() {
        for each in 2..=pools.min(4) {
            let from = |entrant| Seed { entrant, origin: Some((0, (entrant - 1) / each)) };
            let seeds = by_lot((1..=field).map(from).collect(), field.into());
            let dealt = deal_pools(&seeds, pools, &BTreeMap::new());
            let apart: BTreeSet<_> =
                seeds.iter().map(|it| (it.origin, dealt[&it.entrant])).collect();
            assert_eq!(apart.len(), field as usize, "{field} in {pools} pools, {each} from each");
        }
    }
}

/// Two pools, `abc` and `xyz`, with these overall ranks.
fn two_pools(overall: [usize; 6]) -> Vec<Finisher<char>> {
    let finisher = |(at, who): (usize, char)| {
        let ahead = overall[at / 3 * 3..][..3].iter().filter(|other| **other < overall[at]);
        Finisher {
            who,
            pool: Some(at as u32 / 3),
            rank: 1 + ahead.count(),
            overall_rank: overall[at],
        }
    };
    "abcxyz".chars().enumerate().map(finisher).collect()
}

#[test]
fn places_shares_and_the_best_of_the_next_go_on_unless_they_are_level() {
    let choose = |overall_ranks, quota, overall, best_of_next, already_in: &str| {
        let finishers = two_pools(overall_ranks);
        let selection = Selection { quota, overall, best_of_next };
        match selection.choose(&finishers, &already_in.chars().collect()) {
            Ok(chosen) => chosen.iter().map(|(_, one)| one.who).collect(),
            Err(level) => format!("{}={}", level.0[0].who, level.0[1].who),
        }
    };
    let ranks = [2, 3, 4, 1, 5, 6];
    assert_eq!(choose(ranks, Quota::Places(1, 2), false, 0, ""), "xaby");
    assert_eq!(choose(ranks, Quota::Places(3, 9), false, 0, ""), "cz");
    assert_eq!(choose(ranks, Quota::Places(1, 4), true, 0, ""), "xabc");
    assert_eq!(choose(ranks, Quota::Places(1, 1), false, 1, ""), "xab");
    assert_eq!(choose(ranks, Quota::Percent(20), true, 0, "a"), "xb");
    assert_eq!(choose([1, 3, 5, 2, 3, 6], Quota::Places(1, 1), false, 1, ""), "b=y");
    assert_eq!(choose([1, 3, 3, 2, 5, 6], Quota::Places(1, 2), false, 0, ""), "b=c");
    assert_eq!(choose([1, 3, 3, 2, 5, 6], Quota::Places(3, 3), false, 0, ""), "c=b");
    assert_eq!(choose([1, 3, 3, 2, 5, 6], Quota::Places(2, 3), false, 0, ""), "bycz");
}

fn stage(is_later: bool, finishers: Vec<Finisher<char>>) -> StageResult<char> {
    StageResult { is_later, finishers, withdrawn: [].into(), struck_off: [].into() }
}

fn later(order: &str) -> StageResult<char> {
    let finisher = |(rank, who)| Finisher { who, pool: None, rank, overall_rank: rank };
    stage(true, (1..).zip(order.chars()).map(finisher).collect())
}

#[test]
fn an_events_list_has_the_final_first_and_the_consolation_below() {
    let pools = stage(false, two_pools([2, 3, 4, 1, 5, 6]));
    let list = event_ranking(&[pools, later("zc"), later("ax")]);
    assert_eq!(String::from_iter(list.iter().map(|place| place.who)), "axbyzc");
    assert_eq!(Vec::from_iter(list.iter().map(|place| place.stage)), [2, 2, 0, 0, 1, 1]);
}

#[test]
fn leaving_wins_no_event_and_costs_no_place_that_was_played_for() {
    let list = |stages: &[_]| String::from_iter(event_ranking(stages).iter().map(|it| it.who));
    let left = |who: char, stage| StageResult { withdrawn: [who].into(), ..stage };
    let pools = || stage(false, two_pools([2, 3, 4, 1, 5, 6]));
    assert_eq!(list(&[left('x', pools()), later("ya")]), "yaxbcz");
    assert_eq!(list(&[left('x', pools()), later("ya"), later("zb")]), "yazbxc");
    assert_eq!(list(&[left('x', pools()), later("zb"), later("ya")]), "yazbxc");
    assert_eq!(list(&[pools(), left('a', later("axby")), later("bx")]), "bxaycz");
    // The losing finalist stays ahead of a consolation for the first losers.
    assert_eq!(list(&[pools(), left('x', later("axby")), later("yb")]), "axybcz");
    let cheated = StageResult { struck_off: ['x'].into(), ..later("ax") };
    assert_eq!(list(&[pools(), cheated]), "abyczx");
}
