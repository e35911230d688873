//! What each session is worth to an entrant, and which sessions count.

use serde::{Deserialize, Serialize};

use super::{AbsencePoints, RankBy, Ranking, RankingRules, TableOutcome};
use crate::Entrant;

/// What an entrant did in one session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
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
    /// There was nothing to play: the entrant is knocked out, or the meeting was annulled.
    Free,
}

impl Outing {
    pub fn is_missed(self) -> bool {
        matches!(self, Self::Absent | Self::Walkover { won: false })
    }
}

/// An entrant's evening.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    pub entrant: Entrant,
    pub sessions: Vec<Outing>,
    /// The sessions, from 0, for which the entrant gave notice.
    pub excused: Vec<usize>,
    /// Points taken off, in all. A dropped session does not take its penalties with it.
    pub penalties: i64,
    /// Each opponent met, with the outcome for this entrant.
    pub opponents: Vec<(Entrant, TableOutcome)>,
    pub games_won: u32,
    pub all_tricks: u32,
    pub pool: Option<u32>,
    /// In a knock-out, the place reached. It decides alone.
    pub reached: Option<usize>,
    /// The result of a lot that was cast at the table: the lower goes first.
    pub lot: Option<u32>,
    /// Disqualified or annulled, and so behind all the others.
    pub struck_off: bool,
}

impl Scorecard {
    /// Whether the entrant has missed every session that there was to play.
    pub fn stayed_away(&self) -> bool {
        self.sessions.iter().any(|outing| outing.is_missed())
            && self.sessions.iter().all(|outing| outing.is_missed() || *outing == Outing::Free)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionScore {
    pub outing: Outing,
    pub points: i32,
    pub match_points: u8,
    /// `None` while absent, and until the session has a result for this entrant.
    pub outcome: Option<TableOutcome>,
    pub excused: bool,
    pub dropped: bool,
}

impl SessionScore {
    /// At a table, with a result.
    pub fn is_played(&self) -> bool {
        self.outcome.is_some() && self.outing != Outing::SatOut
    }
}

/// What those who have finished a session scored in it.
pub(super) struct SessionResults {
    is_over: bool,
    /// Rounded half up.
    average: i32,
    worst: i32,
    sat_out: Option<i32>,
}

impl SessionResults {
    pub fn of(cards: &[Scorecard], session: usize, ranking: &Ranking) -> Self {
        let outings = || cards.iter().filter_map(|card| card.sessions.get(session));
        let scored = |outing: &Outing| match *outing {
            Outing::Played { points, .. } => Some(i64::from(points)),
            _ => None,
        };
        let mut points: Vec<_> = outings().filter_map(scored).collect();
        // Where no table was played, the other sessions say what a walkover is worth.
        let has_walkover = outings().any(|outing| *outing == Outing::Walkover { won: true });
        if points.is_empty() && has_walkover && !ranking.by_earlier_release {
            points.extend(cards.iter().flat_map(|card| &card.sessions).filter_map(scored));
        }
        let (sum, count) = (points.iter().sum::<i64>(), points.len() as i64);
        let is_averaged = ranking.averaged.get(session) == Some(&true);
        Self {
            sat_out: ranking.rules.sit_out_points.filter(|_| !is_averaged),
            is_over: outings().all(|outing| *outing != Outing::StillPlaying),
            average: (2 * sum + count).checked_div_euclid(2 * count).unwrap_or(0) as i32,
            worst: points.into_iter().min_by_key(|it| ranking.sign() * it).unwrap_or(0) as i32,
        }
    }

    /// Points that were not played for come once the session is over, so that nobody leads by
    /// them. Where the lowest wins, 0 would lead, so the average or the worst stands in till then.
    fn score(
        &self,
        rules: &RankingRules,
        outing: Outing,
        excused: bool,
        sign: i64,
    ) -> SessionScore {
        let meanwhile = |points| if sign > 0 { 0 } else { points };
        let missed = match rules.excused_points.filter(|_| excused).or(rules.missed_points) {
            Some(AbsencePoints::Fixed(points)) if self.is_over => points,
            Some(_) if self.is_over => self.worst,
            _ => meanwhile(self.worst),
        };
        let sat_out = self.sat_out.unwrap_or(self.average);
        let (points, outcome) = match outing {
            Outing::Played { points, outcome, .. } => (points, Some(outcome)),
            Outing::Walkover { won: true } if self.is_over => (sat_out, Some(TableOutcome::Win)),
            Outing::Walkover { won: false } => (missed, Some(TableOutcome::Loss)),
            _ if rules.by == RankBy::Average => (0, None),
            Outing::Free => (0, None),
            Outing::SatOut if self.is_over => (sat_out, Some(rules.sit_out_outcome)),
            Outing::Absent => (missed, None),
            _ => (meanwhile(self.average), None),
        };
        let scale = rules.match_points.unwrap_or_default();
        let match_points = outcome.filter(|_| !outing.is_missed()).map_or(0, |outcome| {
            scale.bye.filter(|_| outing == Outing::SatOut).unwrap_or(scale.of(outcome))
        });
        let excused = excused && outing.is_missed();
        SessionScore { outing, points, match_points, outcome, excused, dropped: false }
    }
}

/// Points times `sign` are better the higher they are.
pub(super) fn scores(
    rules: &RankingRules,
    card: &Scorecard,
    results: &[SessionResults],
    sign: i64,
) -> Vec<SessionScore> {
    let score = |(session, results): (usize, &SessionResults)| {
        let outing = card.sessions.get(session).copied().unwrap_or(Outing::Absent);
        results.score(rules, outing, card.excused.contains(&session), sign)
    };
    let mut scores: Vec<_> = results.iter().enumerate().map(score).collect();

    let can_count = |score: &&mut SessionScore| match rules.by {
        RankBy::Average => score.is_played(),
        _ => score.outing != Outing::Free,
    };
    let mut worst_first: Vec<_> = scores.iter_mut().filter(can_count).collect();
    worst_first.sort_by_key(|score| {
        let first = match rules.by {
            RankBy::Wins => score.outcome.unwrap_or(TableOutcome::Loss) as u8,
            RankBy::MatchPoints => score.match_points,
            RankBy::Points | RankBy::Average => 0,
        };
        (first, sign * i64::from(score.points), score.outcome)
    });
    let dropped = match rules.best {
        Some(best) => worst_first.len().saturating_sub(best.get() as usize),
        None => usize::from(rules.drop_worst && worst_first.len() > 1),
    };
    worst_first.into_iter().take(dropped).for_each(|score| score.dropped = true);
    scores
}
