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
}

/// A measure of an entrant's counted sessions; more is better. `points` are after penalties,
/// `wins` count a draw as half, `difference` is points less the opponents' points, and
/// `best_session` is the most points in a session played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RankingCriterion)]
pub enum Criterion {
    Points,
    Wins,
    Difference,
    BestSession,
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
        }
    }
}

/// What an entrant did in one session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outing {
    Played { points: i32, against: i32, outcome: TableOutcome },
    StillPlaying,
    SatOut,
    Absent,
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
    /// `None` while playing or absent.
    pub outcome: Option<TableOutcome>,
    pub dropped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Level entrants share a rank, and the next is skipped: 1, 2, 2, 4.
    pub rank: usize,
    pub entrant: Entrant,
    pub points: i64,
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
    fn measure(&self, criterion: Criterion) -> i64 {
        match criterion {
            Criterion::Points => self.points,
            Criterion::Wins => (2 * self.wins + self.draws) as i64,
            Criterion::Difference => self.difference,
            Criterion::BestSession => self.best_session.map_or(i64::MIN, i64::from),
        }
    }
}

/// The standings, best first; those who share a rank are in the order of their numbers.
pub fn rank(rules: &RankingRules, cards: &[Scorecard]) -> Vec<Standing> {
    let sessions = cards.iter().map(|card| card.sessions.len()).max().unwrap_or(0);
    let sit_out_points: Vec<_> = (0..sessions)
        .map(|session| rules.sit_out_points.unwrap_or_else(|| average(cards, session)))
        .collect();
    let first = if rules.by == RankBy::Wins { Criterion::Wins } else { Criterion::Points };
    let criteria = || std::iter::once(first).chain(rules.tie_breaks.iter().copied());

    let mut standings: Vec<_> = cards.iter().map(|c| add_up(rules, c, &sit_out_points)).collect();
    standings.sort_by_cached_key(|standing| {
        (Reverse(criteria().map(|c| standing.measure(c)).collect::<Vec<_>>()), standing.entrant)
    });
    for place in 1..standings.len() {
        let (above, this) = (&standings[place - 1], &standings[place]);
        let decider = criteria().find(|&c| above.measure(c) != this.measure(c));
        standings[place].rank = if decider.is_some() { place + 1 } else { above.rank };
        standings[place].tie_break = decider.filter(|&criterion| criterion != first);
    }
    standings
}

/// Of those who have finished the session, rounded half up.
fn average(cards: &[Scorecard], session: usize) -> i32 {
    let (mut sum, mut count) = (0, 0);
    for card in cards {
        if let Some(&Outing::Played { points, .. }) = card.sessions.get(session) {
            sum += i64::from(points);
            count += 1;
        }
    }
    (2 * sum + count).checked_div_euclid(2 * count).unwrap_or(0) as i32
}

fn add_up(rules: &RankingRules, card: &Scorecard, sit_out_points: &[i32]) -> Standing {
    let score = |(session, &for_sitting_out): (usize, &i32)| {
        let outing = card.sessions.get(session).copied().unwrap_or(Outing::Absent);
        let (points, outcome) = match outing {
            Outing::Played { points, outcome, .. } => (points, Some(outcome)),
            Outing::SatOut => (for_sitting_out, Some(rules.sit_out_outcome)),
            Outing::StillPlaying | Outing::Absent => (0, None),
        };
        SessionScore { outing, points, outcome, dropped: false }
    };
    let mut sessions: Vec<_> = sit_out_points.iter().enumerate().map(score).collect();
    if rules.drop_worst && sessions.len() > 1 {
        let worst = match rules.by {
            RankBy::Points => sessions.iter_mut().min_by_key(|s| (s.points, s.outcome)),
            RankBy::Wins => sessions
                .iter_mut()
                .min_by_key(|s| (s.outcome.unwrap_or(TableOutcome::Loss), s.points)),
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
        points: points.saturating_sub(card.penalties),
        wins: ended_in(TableOutcome::Win),
        draws: ended_in(TableOutcome::Draw),
        difference: played().map(|(own, against)| i64::from(own) - i64::from(against)).sum(),
        best_session: played().map(|(own, _)| own).max(),
        penalties: card.penalties,
        tie_break: None,
        sessions,
    }
}
