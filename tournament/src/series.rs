//! A table over several tournaments, or over other such tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::AbsencePoints;
use crate::order::in_order;

/// A series counts in hundredths, since a weight may be 1.5.
pub const WHOLE: i64 = 100;

/// What a part is worth: its `points`, its `match_points`, or by `places` one for taking part and
/// one for each entrant ranked lower, which suits evenings of different games or lengths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeasonBy {
    #[default]
    Points,
    Places,
    MatchPoints,
}

/// By the `total`, or by its `average`: for each session played, or by places for each part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeasonOrder {
    #[default]
    Total,
    Average,
}

/// Over the counted parts: `points`, `match_points`, `wins`, `difference` and deals with
/// `all_tricks`. Over all parts: the `best_part`, then the second best and so on; the `last_part`,
/// then the one before; the sum of `all_parts`; and how many were `attended`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeriesTieBreak {
    Points,
    MatchPoints,
    Wins,
    Difference,
    AllTricks,
    BestPart,
    LastPart,
    AllParts,
    Attended,
}

/// How a series is added up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesRules {
    pub by: SeasonBy,
    /// What ranks 1, 2, … are worth, in place of `by`.
    pub points_by_rank: Vec<i32>,
    /// What every lower rank is worth.
    pub lower_ranks: i32,
    /// A pair has one row. Otherwise both of its players are credited.
    pub pairs: bool,
    /// How many of the parts that need not always count.
    pub best: Option<NonZeroU32>,
    pub order: SeasonOrder,
    pub min_played: Option<u32>,
    pub min_parts: Option<u32>,
    pub tie_breaks: Vec<SeriesTieBreak>,
    pub missed_points: Option<AbsencePoints>,
    pub excused_points: Option<AbsencePoints>,
}

impl Default for SeriesRules {
    fn default() -> Self {
        Self {
            by: SeasonBy::default(),
            points_by_rank: Vec::new(),
            lower_ranks: 0,
            pairs: false,
            best: None,
            order: SeasonOrder::default(),
            min_played: None,
            min_parts: None,
            tie_breaks: vec![SeriesTieBreak::BestPart],
            missed_points: None,
            excused_points: None,
        }
    }
}

/// What someone achieved in one part, or in several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// In hundredths. More is better, in every game.
    pub points: i64,
    pub match_points: i64,
    /// A win is two, and a draw one.
    pub half_wins: i64,
    pub difference: i64,
    pub all_tricks: i64,
    pub sessions: usize,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            points: self.points.saturating_add(other.points),
            match_points: self.match_points.saturating_add(other.match_points),
            half_wins: self.half_wins.saturating_add(other.half_wins),
            difference: self.difference.saturating_add(other.difference),
            all_tricks: self.all_tricks.saturating_add(other.all_tricks),
            sessions: self.sessions.saturating_add(other.sessions),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    Throughout,
    Partly,
    Away,
}

/// How one entrant finished a part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing<Player> {
    pub players: Vec<Player>,
    pub rank: usize,
    pub tally: Tally,
    pub presence: Presence,
    /// Gave notice of what they missed.
    pub excused: bool,
}

#[derive(Clone, Debug)]
pub struct Part<Player> {
    /// In hundredths.
    pub weight: i64,
    /// Counts beside the `best`, and is never dropped.
    pub always: bool,
    /// None, while it has not finished.
    pub placings: Vec<Placing<Player>>,
}

/// What one part gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesScore {
    /// The part's position among those given.
    pub part: usize,
    /// In hundredths, with the weight.
    pub score: i64,
    pub counted: bool,
    /// The score stands in for one that was not played.
    pub absent: bool,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesStanding<Player> {
    pub rank: usize,
    /// One, or a pair.
    pub players: Vec<Player>,
    /// In hundredths.
    pub total: i64,
    /// The sessions of the counted parts, or by places or ranks those parts.
    pub played: usize,
    pub too_few: bool,
    /// Of the counted parts, without weights.
    pub tally: Tally,
    /// In the order of the parts.
    pub scores: Vec<SeriesScore>,
    pub tie_break: Option<SeriesTieBreak>,
}

impl<Player> SeriesStanding<Player> {
    /// In hundredths, which is also how finely it ranks.
    pub fn average(&self) -> Option<i64> {
        (self.played > 0).then(|| (self.total as f64 / self.played as f64).round() as i64)
    }

    fn attended(&self) -> usize {
        self.scores.iter().filter(|score| !score.absent).count()
    }

    fn measure(&self, tie_break: SeriesTieBreak, parts: usize) -> Vec<i64> {
        let scores = self.scores.iter().map(|score| score.score);
        match tie_break {
            SeriesTieBreak::Points => vec![self.tally.points],
            SeriesTieBreak::MatchPoints => vec![self.tally.match_points],
            SeriesTieBreak::Wins => vec![self.tally.half_wins],
            SeriesTieBreak::Difference => vec![self.tally.difference],
            SeriesTieBreak::AllTricks => vec![self.tally.all_tricks],
            SeriesTieBreak::Attended => vec![self.attended() as i64],
            SeriesTieBreak::AllParts => vec![scores.fold(0, i64::saturating_add)],
            SeriesTieBreak::BestPart => {
                let mut scores: Vec<_> = scores.collect();
                scores.sort_by_key(|score| Reverse(*score));
                scores
            }
            SeriesTieBreak::LastPart => {
                let mut latest_first = vec![i64::MIN; parts];
                self.scores.iter().for_each(|one| latest_first[parts - 1 - one.part] = one.score);
                latest_first
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Minimum,
    Average,
    Total,
    TieBreak(SeriesTieBreak),
}

impl SeriesRules {
    /// Whether a part is worth what its rank gives, whatever was scored.
    pub fn goes_by_rank(&self) -> bool {
        self.by == SeasonBy::Places || !self.points_by_rank.is_empty()
    }

    /// Best first.
    pub fn table<Player: Ord + Clone>(
        &self,
        parts: &[Part<Player>],
    ) -> Vec<SeriesStanding<Player>> {
        let valued: Vec<_> = parts.iter().map(|part| Valued::of(self, part)).collect();
        let mut everyone: BTreeMap<Vec<Player>, BTreeMap<usize, SeriesScore>> = BTreeMap::new();
        for (index, part) in valued.iter().enumerate() {
            for placing in &part.part.placings {
                let Some(score) = part.score(index, placing) else { continue };
                let mut players = placing.players.clone();
                players.sort();
                for row in players.chunks_exact(if self.pairs { 2 } else { 1 }) {
                    // Whoever stands twice in a part, as after a merge of two names, keeps the better.
                    let kept =
                        everyone.entry(row.into()).or_default().entry(index).or_insert(score);
                    if score.score > kept.score {
                        *kept = score;
                    }
                }
            }
        }
        let add_up = |(players, mut scores): (_, BTreeMap<_, _>)| {
            for (index, part) in valued.iter().enumerate() {
                if let Some(missed) = part.in_absence(index, self.missed_points) {
                    scores.entry(index).or_insert(missed);
                }
            }
            self.add_up(players, scores.into_values().collect(), parts)
        };
        let rows: Vec<_> = everyone.into_iter().map(add_up).collect();

        let by_average = (self.order == SeasonOrder::Average).then_some(Step::Average);
        let steps = [Step::Minimum].into_iter().chain(by_average).chain([Step::Total]);
        let steps = steps.chain(self.tie_breaks.iter().copied().map(Step::TieBreak));
        let placed = in_order((0..rows.len()).collect(), steps, |step, row, _| match step {
            Step::Minimum => vec![i64::from(!rows[row].too_few)],
            Step::Average => rows[row].average().into_iter().collect(),
            Step::Total => vec![rows[row].total],
            Step::TieBreak(tie_break) => rows[row].measure(tie_break, parts.len()),
        });
        let ranked = placed.into_iter().map(|placed| SeriesStanding {
            rank: placed.rank,
            tie_break: if let Some(Step::TieBreak(one)) = placed.parted_by {
                Some(one)
            } else {
                None
            },
            ..rows[placed.index].clone()
        });
        ranked.collect()
    }

    fn add_up<Player>(
        &self,
        players: Vec<Player>,
        mut scores: Vec<SeriesScore>,
        parts: &[Part<Player>],
    ) -> SeriesStanding<Player> {
        let mut droppable: Vec<_> =
            scores.iter_mut().filter(|one| !parts[one.part].always).collect();
        droppable.sort_by_key(|one| Reverse(one.score));
        let best = self.best.map_or(usize::MAX, |best| best.get() as usize);
        droppable.into_iter().skip(best).for_each(|one| one.counted = false);

        let counted = || scores.iter().filter(|one| one.counted);
        let tally = counted().fold(Tally::default(), |sum, one| sum.plus(one.tally));
        let total = counted().fold(0_i64, |sum, one| sum.saturating_add(one.score));
        let played = if self.goes_by_rank() { counted().count() } else { tally.sessions };
        let (rank, too_few, tie_break) = (1, false, None);
        let row =
            SeriesStanding { rank, players, total, played, too_few, tally, scores, tie_break };
        let is_below = |least: Option<u32>, count| count < least.unwrap_or(0) as usize;
        let too_few = is_below(self.min_played, played) || is_below(self.min_parts, row.attended());
        SeriesStanding { too_few, ..row }
    }
}

/// A part, with what its scores depend on.
struct Valued<'a, Player> {
    rules: &'a SeriesRules,
    part: &'a Part<Player>,
    /// Of those who came, in rising order.
    ranks: Vec<usize>,
    /// The lowest score of those who stayed to the end, and their sessions.
    lowest: Option<(i64, usize)>,
}

impl<'a, Player> Valued<'a, Player> {
    fn of(rules: &'a SeriesRules, part: &'a Part<Player>) -> Self {
        let came = || part.placings.iter().filter(|one| one.presence != Presence::Away);
        let mut ranks: Vec<_> = came().map(|one| one.rank).collect();
        ranks.sort_unstable();
        let valued = Self { rules, part, ranks, lowest: None };
        let lowest = came().min_by_key(|one| (one.presence == Presence::Partly, valued.own(one)));
        Self { lowest: lowest.map(|one| (valued.own(one), one.tally.sessions)), ..valued }
    }

    fn own(&self, placing: &Placing<Player>) -> i64 {
        let SeriesRules { by, points_by_rank, lower_ranks, .. } = self.rules;
        let ahead = self.ranks.partition_point(|rank| *rank < placing.rank);
        let behind = self.ranks.len() - self.ranks.partition_point(|rank| *rank <= placing.rank);
        match by {
            _ if !points_by_rank.is_empty() => {
                WHOLE * i64::from(*points_by_rank.get(ahead).unwrap_or(lower_ranks))
            }
            SeasonBy::Points => placing.tally.points,
            SeasonBy::MatchPoints => WHOLE.saturating_mul(placing.tally.match_points),
            SeasonBy::Places => WHOLE * (1 + behind as i64),
        }
    }

    /// Signing up and staying away earns only what the tournament or the series gives for it.
    fn score(&self, index: usize, placing: &Placing<Player>) -> Option<SeriesScore> {
        let is_excused = placing.excused && placing.presence != Presence::Throughout;
        let excused = self.in_absence(index, self.rules.excused_points.filter(|_| is_excused));
        let (own, absent) = (self.own(placing), placing.presence == Presence::Away);
        let has_own = !absent || (own > 0 && !self.rules.goes_by_rank());
        excused.or(has_own.then(|| self.weighed(index, own, absent, placing.tally)))
    }

    fn in_absence(&self, index: usize, worth: Option<AbsencePoints>) -> Option<SeriesScore> {
        let (lowest, sessions) = self.lowest?;
        let score = worth?.fixed().map_or(lowest, |points| WHOLE * i64::from(points));
        Some(self.weighed(index, score, true, Tally { sessions, ..Tally::default() }))
    }

    fn weighed(&self, part: usize, score: i64, absent: bool, tally: Tally) -> SeriesScore {
        let score =
            score.saturating_mul(self.part.weight).saturating_add(WHOLE / 2).div_euclid(WHOLE);
        SeriesScore { part, score, counted: true, absent, tally }
    }
}
