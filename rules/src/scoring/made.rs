//! Whether a declarer did well, for a player's record.

use crate::parts::RowKind;
use crate::{Direction, Game, Outcome, ScoredRound};

impl Game {
    /// Where a declarer cannot fail, the contract is made by scoring the most. On a board, where the
    /// defenders write nothing, it is made by the better count.
    pub fn is_made(&self, round: &ScoredRound) -> bool {
        let best = match (round.row.and_then(|row| self.row(row)), &round.trick_points) {
            (Some(row), Some(count)) if row.kind == RowKind::Misere => {
                Direction::Lowest.leader(count)
            }
            (Some(_), Some(count)) => Direction::Highest.leader(count),
            _ => self.direction().leader(&round.score),
        };
        let leads = round.declarer.is_some_and(|seat| best == Some(self.side_of(seat)));
        round.outcome == Outcome::Made || round.outcome == Outcome::Played && leads
    }
}
