//! A season's table over several evenings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What an evening is worth: the `points` scored, or by `places` one for taking part and one for
/// each entrant ranked lower, which suits evenings of different games or lengths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeasonBy {
    #[default]
    Points,
    Places,
}

/// How one entrant finished an evening. Both players of a pair are credited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing<Player> {
    pub players: Vec<Player>,
    pub rank: usize,
    pub points: i64,
}

/// What one evening gave a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonScore {
    /// The evening's position among those given.
    pub evening: usize,
    pub score: i64,
    pub counted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonStanding<Player> {
    pub rank: usize,
    pub player: Player,
    pub total: i64,
    /// The evenings attended, in order.
    pub scores: Vec<SeasonScore>,
}

/// Adds up each player's `best` evenings, or all. On level totals the better best evening
/// decides, then the second best and so on, uncounted ones too.
pub fn season<Player: Ord + Clone>(
    evenings: &[Vec<Placing<Player>>],
    by: SeasonBy,
    best: Option<usize>,
) -> Vec<SeasonStanding<Player>> {
    // A player who stands twice in an evening, as after a merge of two names, keeps the better.
    let mut players: BTreeMap<&Player, BTreeMap<usize, i64>> = BTreeMap::new();
    for (evening, placings) in evenings.iter().enumerate() {
        for placing in placings {
            let score = match by {
                SeasonBy::Points => placing.points,
                SeasonBy::Places => {
                    1 + placings.iter().filter(|other| other.rank > placing.rank).count() as i64
                }
            };
            for player in &placing.players {
                let kept = players.entry(player).or_default().entry(evening).or_insert(score);
                *kept = score.max(*kept);
            }
        }
    }

    let mut rows: Vec<_> = players.into_iter().map(|(p, scores)| add_up(p, scores, best)).collect();
    rows.sort_by(|(a, a_scores), (b, b_scores)| (b.total, b_scores).cmp(&(a.total, a_scores)));
    for place in 1..rows.len() {
        let level = rows[place].1 == rows[place - 1].1;
        rows[place].0.rank = if level { rows[place - 1].0.rank } else { place + 1 };
    }
    rows.into_iter().map(|(standing, _)| standing).collect()
}

/// A player's standing, and their scores from best to worst.
fn add_up<Player: Clone>(
    player: &Player,
    by_evening: BTreeMap<usize, i64>,
    best: Option<usize>,
) -> (SeasonStanding<Player>, Vec<i64>) {
    let score = |(evening, score)| SeasonScore { evening, score, counted: false };
    let mut scores: Vec<_> = by_evening.into_iter().map(score).collect();
    scores.sort_by_key(|score| Reverse(score.score));
    let descending = scores.iter().map(|score| score.score).collect();
    let mut total = 0_i64;
    for score in scores.iter_mut().take(best.unwrap_or(usize::MAX)) {
        score.counted = true;
        total = total.saturating_add(score.score);
    }
    scores.sort_by_key(|score| score.evening);
    (SeasonStanding { rank: 1, player: player.clone(), total, scores }, descending)
}
