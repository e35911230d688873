//! The settings of a ranking.

use std::num::NonZeroU32;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What the ranking goes by first. By `average`, sitting out and a missed session count for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    #[default]
    Points,
    Wins,
    Average,
    MatchPoints,
}

/// Over the counted sessions: `points` after penalties, `wins` with a draw as half, `match_points`,
/// the `difference` to the opponents, the `best_session` and the `average`. Over all sessions: the
/// points of `all_sessions`, `games_won`, deals with `all_tricks`, wins less losses `head_to_head`
/// among those who are level, and what the `opponents` have of the ranking's first measure. The
/// `lot` is drawn by the program, unless one is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RankingCriterion)]
pub enum Criterion {
    Points,
    Wins,
    Difference,
    BestSession,
    Average,
    MatchPoints,
    HeadToHead,
    Opponents,
    AllSessions,
    GamesWon,
    AllTricks,
    Lot,
}

impl From<RankBy> for Criterion {
    fn from(by: RankBy) -> Self {
        match by {
            RankBy::Points => Self::Points,
            RankBy::Wins => Self::Wins,
            RankBy::Average => Self::Average,
            RankBy::MatchPoints => Self::MatchPoints,
        }
    }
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

/// What an outcome is worth: 2, 1 and 0 unless given. Whoever does not come gets none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MatchPoints {
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
    /// For sitting out. Default: as for the ranking's `sit_out_outcome`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bye: Option<u8>,
}

impl Default for MatchPoints {
    fn default() -> Self {
        Self { win: 2, draw: 1, loss: 0, bye: None }
    }
}

impl MatchPoints {
    pub(super) fn of(self, outcome: TableOutcome) -> u8 {
        match outcome {
            TableOutcome::Win => self.win,
            TableOutcome::Draw => self.draw,
            TableOutcome::Loss => self.loss,
        }
    }
}

/// A number, or `lowest`: the worst score of those who played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a whole number or `lowest`")]
pub enum AbsencePoints {
    Fixed(i32),
    Like(AbsenceScore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbsenceScore {
    Lowest,
}

impl AbsencePoints {
    pub const LOWEST: Self = Self::Like(AbsenceScore::Lowest);

    pub fn fixed(self) -> Option<i32> {
        if let Self::Fixed(points) = self { Some(points) } else { None }
    }
}

/// How a tournament is ranked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RankingRules {
    pub by: RankBy,
    /// Tried in order on entrants who are level. Those still level share a rank, unless a lot is
    /// entered for them.
    pub tie_breaks: Vec<Criterion>,
    /// Leaves out each entrant's worst session, from the second session on.
    pub drop_worst: bool,
    /// Only so many of each entrant's sessions count. It goes before `drop_worst`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub best: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_points: Option<MatchPoints>,
    /// The score for sitting out. Without it: the average of that session's finished tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 942)]
    pub sit_out_points: Option<i32>,
    pub sit_out_outcome: TableOutcome,
    /// The score for a missed session. Without it: 0, or where the lowest wins the session's worst.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed_points: Option<AbsencePoints>,
    /// The score for a session that was missed with notice. Default: `missed_points`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excused_points: Option<AbsencePoints>,
    /// Deals with all tricks are counted, and have a ranking of their own.
    #[serde(skip_serializing_if = "Not::not")]
    pub all_tricks: bool,
    /// How many of those sitting out is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sit_out_all_tricks: Option<u8>,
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
            best: None,
            match_points: None,
            sit_out_points: None,
            sit_out_outcome: TableOutcome::default(),
            missed_points: None,
            excused_points: None,
            all_tricks: false,
            sit_out_all_tricks: None,
            min_played: None,
        }
    }
}

impl RankingRules {
    /// What it goes by, and then the tie-breaks that can still part anyone.
    pub fn criteria(&self) -> impl Iterator<Item = Criterion> {
        let first = self.by.into();
        let tie_breaks = self.tie_breaks.iter().copied().filter(move |one| *one != first);
        std::iter::once(first).chain(tie_breaks)
    }

    pub fn uses(&self, criterion: Criterion) -> bool {
        self.criteria().any(|one| one == criterion)
    }

    pub fn counts_all_tricks(&self) -> bool {
        self.all_tricks || self.sit_out_all_tricks.is_some() || self.uses(Criterion::AllTricks)
    }

    pub fn counts_match_points(&self) -> bool {
        self.match_points.is_some() || self.uses(Criterion::MatchPoints)
    }

    pub fn drops_sessions(&self) -> bool {
        self.drop_worst || self.best.is_some()
    }
}
