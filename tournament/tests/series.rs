//! Series against sums done on paper.

use std::num::NonZeroU32;

use jasskeeper_tournament::{
    AbsencePoints, Part, Placing, Presence, SeasonBy, SeriesRules, SeriesTieBreak, Tally, WHOLE,
};

fn evening(placings: &[(&'static str, usize, i64)]) -> Part<char> {
    let placing = |&(players, rank, points): &(&str, _, i64)| Placing {
        players: players.chars().collect(),
        rank,
        tally: Tally { points: WHOLE * points, sessions: 1, ..Tally::default() },
        presence: Presence::Throughout,
        excused: false,
    };
    Part { weight: WHOLE, always: false, placings: placings.iter().map(placing).collect() }
}

/// Such as `1 ab 7.5, 2 c 3`: rank, players and total.
fn table(rules: &SeriesRules, parts: &[Part<char>]) -> String {
    let rows = rules.table(parts).into_iter().map(|row| {
        format!("{} {} {}", row.rank, String::from_iter(row.players), row.total as f64 / 100.0)
    });
    Vec::from_iter(rows).join(", ")
}

fn winter() -> [Part<char>; 3] {
    [
        evening(&[("a", 1, 50), ("b", 2, 40), ("c", 2, 40)]),
        evening(&[("cb", 1, 30), ("ad", 2, 10)]),
        evening(&[("d", 1, 60), ("a", 2, 20), ("d", 3, 5)]),
    ]
}

#[test]
fn the_best_evenings_count_and_the_better_best_breaks_a_tie() {
    let mut rules = SeriesRules::default();
    assert_eq!(table(&rules, &winter()), "1 a 80, 2 d 70, 3 b 70, 3 c 70");
    rules.best = NonZeroU32::new(2);
    assert_eq!(table(&rules, &winter()), "1 d 70, 2 a 70, 3 b 70, 3 c 70");
    let counted = rules.table(&winter()).remove(1).scores.into_iter().map(|one| one.counted);
    assert_eq!(Vec::from_iter(counted), [true, false, true]);
    rules.tie_breaks = vec![SeriesTieBreak::AllParts, SeriesTieBreak::LastPart];
    assert_eq!(table(&rules, &winter()), "1 a 70, 2 d 70, 3 b 70, 3 c 70");
    let places = SeriesRules { by: SeasonBy::Places, ..SeriesRules::default() };
    assert_eq!(table(&places, &winter()), "1 a 6, 2 d 4, 3 b 3, 3 c 3");
}

#[test]
fn a_scale_by_rank_is_weighed_and_a_final_always_counts() {
    let mut parts = winter();
    (parts[2].weight, parts[2].always) = (150, true);
    let rules = SeriesRules {
        points_by_rank: vec![25],
        lower_ranks: 1,
        best: NonZeroU32::new(1),
        ..SeriesRules::default()
    };
    assert_eq!(table(&rules, &parts), "1 d 38.5, 2 a 26.5, 3 b 25, 3 c 25");
    let often = SeriesRules { min_parts: Some(3), ..rules };
    assert_eq!(table(&often, &parts), "1 a 26.5, 2 d 38.5, 3 b 25, 3 c 25");
}

#[test]
fn a_pair_is_the_same_in_either_order() {
    let parts = [evening(&[("ab", 1, 9), ("cd", 2, 4)]), evening(&[("ba", 1, 3), ("ce", 2, 2)])];
    let rules = SeriesRules { pairs: true, ..SeriesRules::default() };
    assert_eq!(table(&rules, &parts), "1 ab 12, 2 cd 4, 3 ce 2");
}

#[test]
fn notice_is_worth_the_lowest_score_of_those_who_stayed() {
    let mut first = evening(&[("a", 1, 50), ("b", 2, 40), ("c", 3, 15), ("d", 4, 0), ("e", 4, 0)]);
    (first.placings[2].presence, first.placings[2].excused) = (Presence::Partly, true);
    (first.placings[3].presence, first.placings[3].excused) = (Presence::Away, true);
    first.placings[4].presence = Presence::Away;
    let parts = [first, evening(&[("f", 1, 1)]), evening(&[])];
    let mut rules = SeriesRules::default();
    assert_eq!(table(&rules, &parts), "1 a 50, 2 b 40, 3 c 15, 4 f 1");
    rules.excused_points = Some(AbsencePoints::LOWEST);
    assert_eq!(table(&rules, &parts), "1 a 50, 2 b 40, 2 c 40, 2 d 40, 5 f 1");
    rules.missed_points = Some(AbsencePoints::Fixed(7));
    assert_eq!(table(&rules, &parts), "1 a 57, 2 b 47, 2 c 47, 2 d 47, 5 f 8");
}
