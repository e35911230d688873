//! Seeded properties of the draw.

use jasskeeper_tournament::Format::{DrawnPartners, FixedPairs, FourSingles, Singles};
use jasskeeper_tournament::{Draw, Entrant, Format, Method, Misseated, Seating};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Pair = (Entrant, Entrant);

fn pair(a: Entrant, b: Entrant) -> Pair {
    (a.min(b), a.max(b))
}

fn evening(format: Format, field: u32, sessions: usize, seed: u64) -> Vec<Seating> {
    let present: Vec<_> = (1..=field).collect();
    let mut earlier = Vec::new();
    for sessions_left in (1..=sessions).rev() {
        let method = Method::Lot { sessions_left };
        let seating =
            Draw { format, present: &present, earlier: &earlier, kept: &[], method, seed }.seat();
        assert_everyone_sits_once(format, &present, &seating);
        earlier.push(seating);
    }
    earlier
}

fn assert_everyone_sits_once(format: Format, present: &[Entrant], seating: &Seating) {
    let (mut seated, mut present): (Vec<_>, _) = (seating.entrants().collect(), present.to_vec());
    seated.sort_unstable();
    present.sort_unstable();
    assert_eq!(seated, present);
    assert!(seating.tables.iter().all(|table| table.len() == format.entrants_per_table()));
    assert!(seating.sitting_out.len() < format.entrants_per_table());
}

fn tables(sessions: &[Seating]) -> impl Iterator<Item = &Vec<Entrant>> {
    sessions.iter().flat_map(|session| &session.tables)
}

fn partners(sessions: &[Seating]) -> Vec<Pair> {
    tables(sessions).flat_map(|t| [pair(t[0], t[2]), pair(t[1], t[3])]).collect()
}

fn opponents(sessions: &[Seating]) -> Vec<Pair> {
    let across = |t: &Vec<Entrant>| match t[..] {
        [a, b, c, d] => vec![pair(a, b), pair(a, d), pair(c, b), pair(c, d)],
        _ => vec![pair(t[0], t[1])],
    };
    tables(sessions).flat_map(across).collect()
}

fn repeats(mut pairs: Vec<Pair>) -> usize {
    pairs.sort_unstable();
    pairs.windows(2).filter(|two| two[0] == two[1]).count()
}

fn sit_outs(sessions: &[Seating], entrant: Entrant) -> usize {
    sessions.iter().filter(|session| session.sitting_out.contains(&entrant)).count()
}

fn assert_sit_outs_are_shared(sessions: &[Seating], field: u32) {
    for so_far in 1..=sessions.len() {
        let counts = || (1..=field).map(|entrant| sit_outs(&sessions[..so_far], entrant));
        assert!(counts().max() <= counts().min().map(|least| least + 1), "{field} entrants");
    }
}

#[test]
fn every_field_from_4_to_400_gets_new_partners_and_fair_sit_outs() {
    for field in 4..=400 {
        // Four players have only three partners, and five have ten pairs to fill two a session.
        let count = match field {
            4 => 3,
            5 => 5,
            6..=40 => 6,
            _ => 4,
        };
        let sessions = evening(DrawnPartners, field, count, field.into());
        assert_eq!(repeats(partners(&sessions)), 0, "{field} entrants");
        assert_sit_outs_are_shared(&sessions, field);
        if field >= 20 {
            assert_eq!(repeats(opponents(&sessions)), 0, "{field} entrants");
        }
    }
}

#[test]
fn small_fields_can_partner_everyone_once() {
    for (field, count) in [(4, 3), (5, 5), (8, 7), (9, 9), (12, 11)] {
        for seed in 0..3 {
            let sessions = evening(DrawnPartners, field, count, seed);
            assert_eq!(repeats(partners(&sessions)), 0, "{field} entrants, seed {seed}");
        }
    }
}

#[test]
fn a_partner_repeats_only_once_all_have_been_had() {
    for seed in 0..10 {
        let sessions = evening(DrawnPartners, 4, 6, seed);
        assert_eq!(repeats(partners(&sessions[..3])), 0);
        assert_eq!(repeats(partners(&sessions[3..])), 0);
    }
}

#[test]
fn opponents_do_not_repeat_where_a_schedule_without_is_known() {
    for (field, count) in [(8, 3), (12, 4), (16, 5)] {
        for seed in 0..3 {
            let sessions = evening(DrawnPartners, field, count, seed);
            assert_eq!(repeats(opponents(&sessions)), 0, "{field} entrants, seed {seed}");
        }
    }
}

#[test]
fn pairs_and_singles_have_no_rematch_up_to_a_round_robin() {
    for field in (2..=14).chain([51, 200, 399, 400]) {
        let format = if field % 3 == 0 { FixedPairs } else { Singles };
        let round_robin = (field - 1 + field % 2) as usize;
        let sessions = evening(format, field, round_robin.min(13), field.into());
        assert_eq!(repeats(opponents(&sessions)), 0, "{field} entrants");
        assert_sit_outs_are_shared(&sessions, field);
    }
}

/// Whether these entrants can be paired off without any of the pairs `had`.
fn can_pair_anew(entrants: &[Entrant], had: &[Pair]) -> bool {
    let Some((&first, others)) = entrants.split_first() else { return true };
    others.iter().filter(|&&other| !had.contains(&pair(first, other))).any(|other| {
        let rest: Vec<_> = others.iter().copied().filter(|entrant| entrant != other).collect();
        can_pair_anew(&rest, had)
    })
}

#[test]
fn people_come_and_go() {
    for seed in 0..30 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let field = rng.random_range(5..=13);
        let mut earlier = Vec::new();
        for sessions_left in (1..=7).rev() {
            let present: Vec<_> = (1..=field).filter(|_| rng.random_ratio(5, 6)).collect();
            let method =
                if rng.random() { Method::Standing } else { Method::Lot { sessions_left } };
            let format = DrawnPartners;
            let drawn =
                Draw { format, present: &present, earlier: &earlier, kept: &[], method, seed }
                    .seat();
            assert_everyone_sits_once(format, &present, &drawn);

            let seated = drawn.tables.concat();
            for &out in &drawn.sitting_out {
                assert!(seated.iter().all(|&e| sit_outs(&earlier, out) <= sit_outs(&earlier, e)));
            }
            let had = partners(&earlier);
            let anew = partners(std::slice::from_ref(&drawn)).iter().all(|p| !had.contains(p));
            assert_eq!(anew, can_pair_anew(&seated, &had), "seed {seed}");
            earlier.push(drawn);
        }
    }
}

#[test]
fn a_late_arrival_does_not_sit_out_before_the_others() {
    for seed in 0..20 {
        let earlier = evening(DrawnPartners, 4, 1, seed);
        let method = Method::Lot { sessions_left: 1 };
        let present = &[1, 2, 3, 4, 5];
        let drawn =
            Draw { format: DrawnPartners, present, earlier: &earlier, kept: &[], method, seed }
                .seat();
        assert_ne!(drawn.sitting_out, [5]);
    }
}

#[test]
fn the_seed_decides() {
    assert_eq!(evening(DrawnPartners, 22, 4, 7), evening(DrawnPartners, 22, 4, 7));
    assert_ne!(evening(DrawnPartners, 22, 4, 7), evening(DrawnPartners, 22, 4, 8));
}

fn by_standing(format: Format, present: &[Entrant], earlier: &[Seating]) -> Seating {
    Draw { format, present, earlier, kept: &[], method: Method::Standing, seed: 1 }.seat()
}

#[test]
fn by_standing_neighbours_share_a_table_with_new_partners() {
    let best_first = [8, 7, 6, 5, 4, 3, 2, 1];
    let first = by_standing(DrawnPartners, &best_first, &[]);
    assert_eq!(first.tables, [[8, 7, 5, 6], [4, 3, 1, 2]]);
    let second = by_standing(DrawnPartners, &best_first, std::slice::from_ref(&first));
    assert!(second.tables[0].iter().all(|&entrant| entrant > 4), "{second:?}");
    assert_eq!(repeats(partners(&[first, second])), 0);
}

#[test]
fn by_standing_a_rematch_moves_nobody_far() {
    let best_first: Vec<_> = (1..=400).collect();
    let first = by_standing(Singles, &best_first, &[]);
    let second = by_standing(Singles, &best_first, std::slice::from_ref(&first));
    assert!(second.tables.iter().all(|table| table[0].abs_diff(table[1]) <= 4), "{second:?}");
    assert_eq!(repeats(opponents(&[first, second])), 0);
}

#[test]
fn by_hand_the_rest_sit_out_and_mistakes_are_named() {
    let seat = |tables: &[&[Entrant]]| {
        Seating::by_hand(Singles, &[1, 2, 3, 4, 5], tables.iter().map(|t| t.to_vec()).collect())
    };
    assert_eq!(seat(&[&[4, 2]]).map(|seating| seating.sitting_out), Ok(vec![1, 3, 5]));
    assert_eq!(seat(&[&[1, 2], &[3]]), Err(Misseated::WrongSize { table: 1 }));
    assert_eq!(seat(&[&[1, 2], &[3, 1]]), Err(Misseated::Twice { table: 1, seat: 1, entrant: 1 }));
    assert_eq!(seat(&[&[9, 2]]), Err(Misseated::NotPresent { table: 0, seat: 0, entrant: 9 }));
}

#[test]
fn four_singles_meet_new_opponents_where_the_field_allows() {
    for field in [16, 21, 30, 64] {
        let sessions = evening(FourSingles, field, 3, field.into());
        let met = |t: &Vec<Entrant>| {
            [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| pair(t[a], t[b]))
        };
        assert_eq!(repeats(tables(&sessions).flat_map(met).collect()), 0, "{field} entrants");
        assert_sit_outs_are_shared(&sessions, field);
    }
}

#[test]
fn by_standing_the_best_four_singles_share_a_table() {
    let (present, earlier) = ([8, 3, 5, 1, 2, 7, 4, 6], evening(FourSingles, 8, 1, 1));
    let draw = Draw {
        kept: &[],
        format: FourSingles,
        present: &present,
        earlier: &earlier,
        method: Method::Standing,
        seed: 1,
    };
    assert_eq!(draw.seat().tables, [[8, 3, 5, 1], [2, 7, 4, 6]]);
}

#[test]
fn in_a_league_everyone_meets_everyone_once_and_then_in_the_other_seat() {
    use jasskeeper_tournament::{league_length, league_session};
    for size in 2..=24 {
        let field: Vec<u32> = (1..=size).map(|number| 3 * number).collect();
        let length = league_length(field.len());
        let mut met = std::collections::BTreeSet::new();
        for number in 1..=2 * length {
            let Seating { tables, sitting_out } = league_session(&field, number);
            assert_eq!(sitting_out.len(), field.len() % 2);
            let mut everyone = [tables.concat(), sitting_out].concat();
            everyone.sort_unstable();
            assert_eq!(everyone, field);
            for table in tables {
                assert_eq!(met.contains(&(table[1], table[0])), number > length);
                assert!(met.insert((table[0], table[1])));
            }
        }
        assert_eq!(met.len(), field.len() * (field.len() - 1));
    }
}

#[test]
fn strictly_by_the_ranking_a_rematch_stands() {
    let earlier = [Seating { tables: vec![vec![3, 1], vec![2, 4]], sitting_out: vec![5] }];
    let draw = |format, present| {
        Draw { format, present, earlier: &earlier, kept: &[], method: Method::Ranking, seed: 7 }
            .seat()
    };
    let pairs = draw(FixedPairs, &[3, 1, 2, 4, 5]);
    assert_eq!((pairs.tables, pairs.sitting_out), (vec![vec![3, 1], vec![2, 5]], vec![4]));
    assert_eq!(draw(DrawnPartners, &[3, 1, 2, 4]).tables, [[3, 1, 4, 2]]);
}

#[test]
fn in_a_rotation_even_numbers_stay_and_meet_every_odd_one() {
    for field in 2..=33_u32 {
        let (present, mut earlier): (Vec<_>, _) = ((1..=field).collect(), Vec::new());
        let next = |present: &[Entrant], earlier: &[Seating]| {
            let (format, method) = (FixedPairs, Method::Rotation);
            let seating = Draw { format, present, earlier, kept: &[], method, seed: 0 }.seat();
            assert_everyone_sits_once(format, present, &seating);
            seating
        };
        for session in 0..field.div_ceil(2) {
            let seating = next(&present, &earlier);
            for (table, seated) in (0..).zip(&seating.tables) {
                let came_from = (table + field.div_ceil(2) - session) % field.div_ceil(2);
                assert_eq!(seated[..], [2 * came_from + 1, 2 * table + 2]);
            }
            earlier.push(seating);
        }
        assert_eq!(repeats(opponents(&earlier)), 0);
        for step in 2..5 {
            let changed: Vec<_> = (1..=field + 3).filter(|one| !one.is_multiple_of(step)).collect();
            next(&changed, &earlier);
        }
    }
}

#[test]
fn those_who_keep_a_table_are_at_it_in_every_session() {
    for (format, seed) in [DrawnPartners, FixedPairs, FourSingles].into_iter().zip(0..) {
        let (present, mut earlier): (Vec<_>, _) = ((1..=16).collect(), Vec::new());
        let lots = (1..=4).rev().map(|sessions_left| Method::Lot { sessions_left });
        for method in lots.chain([Method::Standing]) {
            let kept = &[1, 2, 9];
            let mut seating =
                Draw { format, present: &present, earlier: &earlier, kept, method, seed }.seat();
            seating.keep_tables(&[(1, 3), (2, 1), (9, 2)]);
            assert_everyone_sits_once(format, &present, &seating);
            for (table, entrant) in seating.tables.iter().zip([2, 9, 1]) {
                assert!(table.contains(&entrant), "{seating:?}");
            }
            earlier.push(seating);
        }
    }
}
