//! The ranking of one tournament.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Entrant;

/// What the ranking goes by first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    #[default]
    Points,
    Wins,
    /// Points for each session played. Sitting out, and a session that is missed, count for nothing.
    Average,
}

/// A measure of an entrant's counted sessions; more is better. `points` are after penalties,
/// `wins` count a draw as half, `difference` is points less the opponents' points, and
/// `best_session` is the most points in a session played, and `average` the points for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RankingCriterion)]
pub enum Criterion {
    Points,
    Wins,
    Difference,
    BestSession,
    Average,
}

/// How a session ended for one side.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum TableOutcome {
    Loss,
    #[default]
    Draw,
    Win,
}

/// How a tournament is ranked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RankingRules {
    pub by: RankBy,
    /// Tried in order on entrants who are level. Those still level share a rank.
    pub tie_breaks: Vec<Criterion>,
    /// Leaves out each entrant's worst session, from the second session on. A missed one is worth 0.
    pub drop_worst: bool,
    /// The score for sitting out. Without it: the average of that session's finished tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 942)]
    pub sit_out_points: Option<i32>,
    pub sit_out_outcome: TableOutcome,
    /// Entrants who have played fewer sessions stand behind all the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_played: Option<u32>,
}

impl Default for RankingRules {
    fn default() -> Self {
        use Criterion::{BestSession, Difference, Points, Wins};
        Self {
            by: RankBy::default(),
            tie_breaks: vec![Points, Wins, Difference, BestSession],
            drop_worst: false,
            sit_out_points: None,
            sit_out_outcome: TableOutcome::default(),
            min_played: None,
        }
    }
}

/// What an entrant did in one session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outing {
    Played {
        points: i32,
        against: i32,
        outcome: TableOutcome,
    },
    StillPlaying,
    SatOut,
    Absent,
    /// The table was not played, because one side did not come. The winners get what sitting out
    /// is worth, and the others what a missed session is.
    Walkover {
        won: bool,
    },
}

/// An entrant's evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub entrant: Entrant,
    pub sessions: Vec<Outing>,
    /// Points taken off, in all. A dropped session does not take its penalties with it.
    pub penalties: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SessionScore {
    pub outing: Outing,
    pub points: i32,
    /// `None` while absent, and until the session has a result for this entrant.
    pub outcome: Option<TableOutcome>,
    pub dropped: bool,
}

impl SessionScore {
    /// At a table, with a result.
    pub fn is_played(&self) -> bool {
        self.outcome.is_some() && self.outing != Outing::SatOut
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Level entrants share a rank, and the next is skipped: 1, 2, 2, 4.
    pub rank: usize,
    pub entrant: Entrant,
    pub points: i64,
    /// The counted sessions at a table, walkovers too.
    pub played: usize,
    pub wins: usize,
    pub draws: usize,
    pub difference: i64,
    pub best_session: Option<i32>,
    pub penalties: i64,
    pub sessions: Vec<SessionScore>,
    /// The tie-break that put this entrant behind the one above, if it took one.
    pub tie_break: Option<Criterion>,
}

impl Standing {
    /// Points for each session played, to two decimals.
    pub fn average(&self) -> Option<f64> {
        average(self.points, self.played)
    }

    fn measure(&self, criterion: Criterion, sign: i64) -> i64 {
        match criterion {
            Criterion::Points => self.points.saturating_mul(sign),
            Criterion::Wins => (2 * self.wins + self.draws) as i64,
            Criterion::Difference => self.difference,
            Criterion::Average => {
                self.average().map_or(i64::MIN, |average| sign * (100.0 * average).round() as i64)
            }
            Criterion::BestSession => {
                self.best_session.map_or(i64::MIN, |points| sign * i64::from(points))
            }
        }
    }
}

/// To two decimals, which is also how finely it ranks. `None` without a match.
pub fn average(points: i64, played: usize) -> Option<f64> {
    (played > 0).then(|| (100.0 * points as f64 / played as f64).round() / 100.0 + 0.0)
}

/// The standings, best first; those who share a rank are in the order of their numbers.
pub fn rank(rules: &RankingRules, cards: &[Scorecard]) -> Vec<Standing> {
    rank_by_sign(rules, cards, 1)
}

/// [`rank`] for a game that the lowest total wins. Penalties are added, `difference` is the
/// opponents' points less one's own, and the best session is the lowest. Nothing would be the best
/// score of all, so a missed session is worth that session's highest, and an unfinished one its
/// average.
pub fn rank_lowest_first(rules: &RankingRules, cards: &[Scorecard]) -> Vec<Standing> {
    rank_by_sign(rules, cards, -1)
}

/// What a session is worth to those who have no score in it.
struct Unplayed {
    /// `None` while a table of the session is playing, so that nobody leads by having sat out.
    sat_out: Option<i32>,
    still_playing: i32,
    absent: i32,
}

/// Points times `sign` are better the higher they are.
fn rank_by_sign(rules: &RankingRules, cards: &[Scorecard], sign: i64) -> Vec<Standing> {
    let sessions = cards.iter().map(|card| card.sessions.len()).max().unwrap_or(0);
    let unplayed = |session| {
        let (average, highest) = average_and_highest(cards, session);
        let (still_playing, absent) = if sign > 0 { (0, 0) } else { (average, highest) };
        let plays = |card: &Scorecard| card.sessions.get(session) == Some(&Outing::StillPlaying);
        let sat_out = (!cards.iter().any(plays)).then_some(rules.sit_out_points.unwrap_or(average));
        Unplayed { sat_out, still_playing, absent }
    };
    let unplayed: Vec<_> = (0..sessions).map(unplayed).collect();
    let first = match rules.by {
        RankBy::Points => Criterion::Points,
        RankBy::Wins => Criterion::Wins,
        RankBy::Average => Criterion::Average,
    };
    let has_too_few =
        |standing: &Standing| standing.played < rules.min_played.unwrap_or(0) as usize;
    let criteria = || std::iter::once(first).chain(rules.tie_breaks.iter().copied());

    let mut standings: Vec<_> = cards.iter().map(|c| add_up(rules, c, &unplayed, sign)).collect();
    standings.sort_by_cached_key(|standing| {
        (
            has_too_few(standing),
            Reverse(criteria().map(|c| standing.measure(c, sign)).collect::<Vec<_>>()),
            standing.entrant,
        )
    });
    for place in 1..standings.len() {
        let (above, this) = (&standings[place - 1], &standings[place]);
        let decider = criteria().find(|&c| above.measure(c, sign) != this.measure(c, sign));
        let falls_short = has_too_few(above) != has_too_few(this);
        standings[place].rank =
            if falls_short || decider.is_some() { place + 1 } else { above.rank };
        standings[place].tie_break =
            decider.filter(|&criterion| criterion != first && !falls_short);
    }
    standings
}

/// Of those who have finished the session. The average is rounded half up.
fn average_and_highest(cards: &[Scorecard], session: usize) -> (i32, i32) {
    let (mut sum, mut count, mut highest) = (0, 0, None);
    for card in cards {
        if let Some(&Outing::Played { points, .. }) = card.sessions.get(session) {
            sum += i64::from(points);
            count += 1;
            highest = highest.max(Some(points));
        }
    }
    ((2 * sum + count).checked_div_euclid(2 * count).unwrap_or(0) as i32, highest.unwrap_or(0))
}

fn add_up(rules: &RankingRules, card: &Scorecard, unplayed: &[Unplayed], sign: i64) -> Standing {
    let score = |(session, unplayed): (usize, &Unplayed)| {
        let outing = card.sessions.get(session).copied().unwrap_or(Outing::Absent);
        let (points, outcome) = match (outing, unplayed.sat_out) {
            (Outing::Played { points, outcome, .. }, _) => (points, Some(outcome)),
            (Outing::Walkover { won: true }, Some(points)) => (points, Some(TableOutcome::Win)),
            (Outing::Walkover { won: false }, _) => (unplayed.absent, Some(TableOutcome::Loss)),
            _ if rules.by == RankBy::Average => (0, None),
            (Outing::SatOut, Some(points)) => (points, Some(rules.sit_out_outcome)),
            (Outing::Absent, _) => (unplayed.absent, None),
            _ => (unplayed.still_playing, None),
        };
        SessionScore { outing, points, outcome, dropped: false }
    };
    let mut sessions: Vec<_> = unplayed.iter().enumerate().map(score).collect();
    let merit = |points: i32| sign * i64::from(points);
    if rules.drop_worst && sessions.len() > 1 {
        let worst = match rules.by {
            RankBy::Points => sessions.iter_mut().min_by_key(|s| (merit(s.points), s.outcome)),
            RankBy::Average => {
                let mut played: Vec<_> = sessions.iter_mut().filter(|s| s.is_played()).collect();
                played.sort_by_key(|s| (merit(s.points), s.outcome));
                played.truncate(usize::from(played.len() > 1));
                played.pop()
            }
            RankBy::Wins => sessions
                .iter_mut()
                .min_by_key(|s| (s.outcome.unwrap_or(TableOutcome::Loss), merit(s.points))),
        };
        if let Some(worst) = worst {
            worst.dropped = true;
        }
    }

    let counted = || sessions.iter().filter(|session| !session.dropped);
    let ended_in = |outcome| counted().filter(|s| s.outcome == Some(outcome)).count();
    let played = || {
        counted().filter_map(|session| match session.outing {
            Outing::Played { points, against, .. } => Some((points, against)),
            _ => None,
        })
    };
    let points: i64 = counted().map(|session| i64::from(session.points)).sum();
    Standing {
        rank: 1,
        entrant: card.entrant,
        points: points.saturating_sub(card.penalties.saturating_mul(sign)),
        played: counted().filter(|session| session.is_played()).count(),
        wins: ended_in(TableOutcome::Win),
        draws: ended_in(TableOutcome::Draw),
        difference: played().map(|(own, against)| merit(own) - merit(against)).sum(),
        best_session: played().map(|(own, _)| own).max_by_key(|own| merit(*own)),
        penalties: card.penalties,
        tie_break: None,
        sessions,
    }
}
