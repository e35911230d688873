//! Rankings and season tables against sums done on paper.

use jasskeeper_tournament::Outing::{Absent, SatOut, StillPlaying};
use jasskeeper_tournament::{
    Criterion, Outing, Placing, RankBy, RankingRules, Scorecard, SeasonBy, TableOutcome, rank,
    rank_lowest_first, season,
};

fn played(points: i32, against: i32) -> Outing {
    let outcome = match points.cmp(&against) {
        std::cmp::Ordering::Less => TableOutcome::Loss,
        std::cmp::Ordering::Equal => TableOutcome::Draw,
        std::cmp::Ordering::Greater => TableOutcome::Win,
    };
    Outing::Played { points, against, outcome }
}

fn cards(evenings: &[&[Outing]]) -> Vec<Scorecard> {
    let card = |(sessions, entrant): (&&[Outing], _)| Scorecard {
        entrant,
        sessions: sessions.to_vec(),
        penalties: 0,
    };
    evenings.iter().zip(1..).map(card).collect()
}

/// Rank, entrant and points.
fn table(rules: &RankingRules, cards: &[Scorecard]) -> Vec<(usize, u32, i64)> {
    rank(rules, cards).iter().map(|row| (row.rank, row.entrant, row.points)).collect()
}

#[test]
fn tie_breaks_apply_in_the_stated_order_and_are_named() {
    let cards = cards(&[
        &[played(150, 50), played(50, 150)],
        &[played(100, 90), played(100, 90)],
        &[played(100, 90), played(100, 90)],
        &[played(10, 0), played(10, 0)],
    ]);
    let mut rules = RankingRules::default();
    assert_eq!(table(&rules, &cards), [(1, 2, 200), (1, 3, 200), (3, 1, 200), (4, 4, 20)]);
    let named: Vec<_> = rank(&rules, &cards).iter().map(|row| row.tie_break).collect();
    assert_eq!(named, [None, None, Some(Criterion::Wins), None]);

    rules.tie_breaks = vec![Criterion::BestSession, Criterion::Wins];
    assert_eq!(table(&rules, &cards), [(1, 1, 200), (2, 2, 200), (2, 3, 200), (4, 4, 20)]);
    rules.tie_breaks.clear();
    assert_eq!(table(&rules, &cards), [(1, 1, 200), (1, 2, 200), (1, 3, 200), (4, 4, 20)]);
}

#[test]
fn by_wins_two_draws_are_a_win() {
    let cards = cards(&[
        &[played(900, 0), played(0, 1)],
        &[played(500, 500), played(500, 500)],
        &[played(2, 1), SatOut],
    ]);
    let rules = RankingRules { by: RankBy::Wins, sit_out_points: Some(0), ..Default::default() };
    assert_eq!(table(&rules, &cards), [(1, 3, 2), (2, 2, 1000), (3, 1, 900)]);
}

#[test]
fn sitting_out_scores_the_fixed_points_or_the_sessions_average() {
    let mut cards = cards(&[&[played(101, 50)], &[played(50, 101)], &[SatOut], &[StillPlaying]]);
    let mut rules = RankingRules::default();
    assert_eq!(table(&rules, &cards), [(1, 1, 101), (2, 2, 50), (3, 3, 0), (3, 4, 0)], "not yet");
    cards[3].sessions = vec![Absent];
    assert_eq!(table(&rules, &cards), [(1, 1, 101), (2, 3, 76), (3, 2, 50), (4, 4, 0)]);
    rules.sit_out_points = Some(942);
    assert_eq!(table(&rules, &cards)[0], (1, 3, 942));
}

#[test]
fn the_worst_session_goes_and_the_penalty_stays() {
    let mut cards = cards(&[
        &[played(100, 0), played(10, 90), played(80, 0)],
        &[Absent, played(90, 10), played(85, 0)],
        &[played(-40, 0), played(60, 0)],
    ]);
    cards[0].penalties = 20;
    let rules = RankingRules { drop_worst: true, ..Default::default() };
    assert_eq!(table(&rules, &cards), [(1, 2, 175), (2, 1, 160), (3, 3, 60)]);
}

#[test]
fn an_only_session_is_not_dropped_and_by_wins_a_loss_is() {
    let rules = RankingRules { by: RankBy::Wins, drop_worst: true, ..Default::default() };
    assert_eq!(table(&rules, &cards(&[&[played(7, 9)]])), [(1, 1, 7)]);
    assert_eq!(table(&rules, &cards(&[&[played(5, 1), played(900, 901)]])), [(1, 1, 5)]);
}

fn evening(placings: &[(&'static str, usize, i64)]) -> Vec<Placing<char>> {
    let placing = |&(players, rank, points): &(&str, _, _)| Placing {
        players: players.chars().collect(),
        rank,
        points,
    };
    placings.iter().map(placing).collect()
}

#[test]
fn a_season_counts_the_best_evenings() {
    let evenings = [
        evening(&[("a", 1, 50), ("b", 2, 40), ("c", 2, 40)]),
        evening(&[("bc", 1, 30), ("ad", 2, 10)]),
        evening(&[("d", 1, 60), ("a", 2, 20), ("d", 3, 5)]),
    ];
    let table = |by, best| -> Vec<_> {
        season(&evenings, by, best).iter().map(|row| (row.rank, row.player, row.total)).collect()
    };
    let points = SeasonBy::Points;
    assert_eq!(table(points, None), [(1, 'a', 80), (2, 'd', 70), (3, 'b', 70), (3, 'c', 70)]);
    assert_eq!(table(points, Some(2)), [(1, 'd', 70), (2, 'a', 70), (3, 'b', 70), (3, 'c', 70)]);
    let places = SeasonBy::Places;
    assert_eq!(table(places, None), [(1, 'a', 6), (2, 'd', 4), (3, 'b', 3), (3, 'c', 3)]);
    let a = &season(&evenings, points, Some(2))[1];
    assert_eq!(a.scores.iter().map(|s| s.counted).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn where_the_lowest_wins_neither_absence_nor_a_penalty_helps() {
    let scored = |points| Outing::Played { points, against: 50, outcome: TableOutcome::Draw };
    let mut cards = cards(&[
        &[scored(40), scored(60)],
        &[scored(30), Absent],
        &[scored(20), scored(80)],
        &[scored(10), scored(40)],
        &[scored(50), SatOut],
        &[scored(45), StillPlaying],
    ]);
    cards[3].penalties = 70;
    let mut rules = RankingRules::default();
    let rows = |rules: &RankingRules| -> Vec<_> {
        rank_lowest_first(rules, &cards).iter().map(|row| (row.entrant, row.points)).collect()
    };
    // Session 2 has an average of 60, and 80 at most. Entrants 3 and 2 have the better best
    // session, and sitting out is no draw until the session is over.
    assert_eq!(rows(&rules), [(3, 100), (1, 100), (6, 105), (2, 110), (5, 110), (4, 120)]);
    rules.drop_worst = true;
    assert_eq!(rows(&rules), [(3, 20), (2, 30), (1, 40), (6, 45), (5, 50), (4, 80)]);
}
