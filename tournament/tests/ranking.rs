//! Rankings against sums done on paper.

use jasskeeper_tournament::Outing::{Absent, SatOut, StillPlaying, Walkover};
use jasskeeper_tournament::{
    AbsencePoints, Criterion, MatchPoints, Outing, RankBy, Ranking, RankingRules, Scorecard,
    Standing, TableOutcome,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn rank(rules: &RankingRules, cards: &[Scorecard]) -> Vec<Standing> {
    Ranking { rules, averaged: &[], lowest_wins: false, by_earlier_release: false, seed: 1 }
        .of(cards)
}

fn rank_lowest_first(rules: &RankingRules, cards: &[Scorecard]) -> Vec<Standing> {
    Ranking { rules, averaged: &[], lowest_wins: true, by_earlier_release: false, seed: 1 }
        .of(cards)
}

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
        ..Scorecard::default()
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

#[test]
fn where_the_lowest_wins_a_no_show_is_last_under_any_settings() {
    let mut rng = ChaCha8Rng::seed_from_u64(30);
    for _ in 0..500 {
        let sessions = rng.random_range(1..=4);
        let mut outing = |_| match rng.random_range(0..8) {
            0 => SatOut,
            1 => StillPlaying,
            _ => played(rng.random_range(0..4), rng.random_range(0..4)),
        };
        let came: Vec<Vec<_>> = (0..5).map(|_| (0..sessions).map(&mut outing).collect()).collect();
        let away = vec![[Absent, Walkover { won: false }][rng.random_range(0..2)]; sessions];
        let mut cards = cards(&[&away, &came[0], &came[1], &came[2], &came[3], &came[4]]);
        cards[1].penalties = rng.random_range(0..50);
        let rules = RankingRules {
            by: [RankBy::Points, RankBy::Wins, RankBy::Average][rng.random_range(0..3)],
            drop_worst: rng.random(),
            min_played: Some(rng.random_range(0..3)),
            ..Default::default()
        };
        let last = rank_lowest_first(&rules, &cards).pop().unwrap();
        assert_eq!((last.entrant, last.rank), (1, 6), "{cards:?}");
    }
}

#[test]
fn absence_is_worth_its_points_once_the_session_is_over() {
    let mut cards =
        cards(&[&[played(90, 60)], &[played(60, 90)], &[Absent], &[Absent], &[StillPlaying]]);
    cards[3].excused = vec![0];
    let rules = RankingRules {
        missed_points: Some(AbsencePoints::Fixed(10)),
        excused_points: Some(AbsencePoints::LOWEST),
        tie_breaks: Vec::new(),
        ..Default::default()
    };
    assert_eq!(table(&rules, &cards)[2..], [(3, 3, 0), (3, 4, 0), (3, 5, 0)]);
    cards.pop();
    assert_eq!(table(&rules, &cards), [(1, 1, 90), (2, 2, 60), (2, 4, 60), (4, 3, 10)]);
}

#[test]
fn match_points_reward_coming_and_a_bye_has_its_own() {
    let cards = cards(&[&[played(1, 2)], &[played(2, 1)], &[SatOut], &[Walkover { won: false }]]);
    let match_points = Some(MatchPoints { win: 4, draw: 3, loss: 2, bye: Some(1) });
    let rules = RankingRules { by: RankBy::MatchPoints, match_points, ..Default::default() };
    let rows = rank(&rules, &cards).into_iter().map(|row| (row.entrant, row.match_points));
    assert_eq!(Vec::from_iter(rows), [(2, 4), (1, 2), (3, 1), (4, 0)]);
}

/// Four in a ring: 1 beat 4, 2 beat 1, 3 beat 2. Entrant 3 has more points, and 4 fewer.
fn ring() -> Vec<Scorecard> {
    use TableOutcome::{Loss, Win};
    let mut cards = cards(&[&[played(50, 0)], &[played(50, 0)], &[played(70, 0)], &[played(9, 0)]]);
    cards[0].opponents = vec![(4, Win), (2, Loss)];
    cards[1].opponents = vec![(1, Win), (3, Loss)];
    cards
}

#[test]
fn a_head_to_head_counts_only_meetings_of_those_who_are_level() {
    for tie_break in [Criterion::HeadToHead, Criterion::Opponents] {
        let rules = RankingRules { tie_breaks: vec![tie_break], ..Default::default() };
        assert_eq!(table(&rules, &ring()), [(1, 3, 70), (2, 2, 50), (3, 1, 50), (4, 4, 9)]);
        assert_eq!(rank(&rules, &ring())[2].tie_break, Some(tie_break));
    }
}

#[test]
fn a_drawn_lot_favours_nobody_and_an_entered_one_decides() {
    let rules = RankingRules { tie_breaks: vec![Criterion::Lot], ..Default::default() };
    let mut cards = ring();
    let seconds = |cards: &[Scorecard], rules| {
        let second = |seed| {
            Ranking { rules, averaged: &[], lowest_wins: false, by_earlier_release: false, seed }
                .of(cards)[1]
                .entrant
        };
        (0..200).filter(|seed| second(*seed) == 2).count()
    };
    assert!((70..130).contains(&seconds(&cards, &rules)));
    (cards[0].lot, cards[1].lot, cards[3].lot) = (Some(3), Some(2), Some(1));
    assert_eq!(seconds(&cards, &rules), 200);
    assert_eq!(seconds(&cards, &RankingRules::default()), 200);
}

#[test]
fn pools_are_ranked_apart_and_together() {
    let mut cards = ring();
    (0..4).for_each(|at| cards[at].pool = Some(1 + at as u32 % 2));
    cards[2].struck_off = true;
    let rows = rank(&RankingRules::default(), &cards);
    let rows = rows.iter().map(|row| (row.entrant, row.rank, row.overall_rank));
    assert_eq!(Vec::from_iter(rows), [(1, 1, 1), (3, 2, 4), (2, 1, 1), (4, 2, 3)]);
}

#[test]
fn a_walkover_at_the_only_table_is_worth_the_average_of_the_other_sessions() {
    let cards = cards(&[
        &[played(120, 80), SatOut, Walkover { won: true }],
        &[SatOut, played(105, 95), Walkover { won: false }],
        &[played(80, 120), played(95, 105), SatOut],
    ]);
    let rules = RankingRules { by: RankBy::Average, ..RankingRules::default() };
    assert_eq!(table(&rules, &cards), [(1, 1, 220), (2, 3, 175), (3, 2, 105)]);
}
