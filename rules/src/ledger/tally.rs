//! What lies between rounds: totals, carried points, the dealer, the board, going out and the winner.

use super::board::cell_of;
use super::state::Row;
use super::{Penalty, Stroke};
use crate::parts::{Board, Ending, Level};
use crate::{Direction, Game, Outcome, ScoredRound, Seat, Side};

/// Where a match stands between two rounds.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    pub totals: Vec<i32>,
    /// Points of tied rounds that wait for the next round's winner.
    pub carried: i32,
    /// Rounds that count toward a fixed number: neither passed nor struck.
    pub played: u32,
    pub dealer: Seat,
    pub board: Board,
    pub strokes: [i32; 2],
    pub berg_taken: bool,
    /// What a penalty point adds to a total.
    penalty_sign: i32,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Won(Side),
    Drawn,
}

/// Who reaches a total during a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Race {
    Nobody,
    First(Side),
    /// The round as entered does not show which side was there first.
    TooClose,
}

impl Tally {
    pub fn opening(game: &Game, dealer: Seat) -> Self {
        let totals = vec![0; usize::from(game.sides())];
        Self {
            totals,
            carried: 0,
            played: 0,
            dealer,
            board: Board::default(),
            strokes: [0; 2],
            berg_taken: false,
            penalty_sign: -game.direction().sign(),
            end: None,
        }
    }

    /// Charges the penalties of a round, before its points are written.
    pub fn charge(&mut self, penalties: &[Penalty], number: u32) {
        if self.end.is_none() {
            for penalty in penalties.iter().filter(|penalty| penalty.round == number) {
                self.credit(penalty.side, penalty.points.saturating_mul(self.penalty_sign));
            }
        }
    }

    pub fn counts(&self, row: &Row) -> bool {
        self.end.is_none() && !row.struck && !self.clashes(row)
    }

    /// Whether the round would count, if an earlier one had not filled its row of the board.
    pub fn clashes(&self, row: &Row) -> bool {
        let filled = cell_of(&row.round).is_some_and(|(side, row)| self.board.is_filled(side, row));
        filled && self.end.is_none() && !row.struck
    }

    /// Tells the strokes that the round earns.
    pub fn add(&mut self, game: &Game, row: &Row) -> Vec<Stroke> {
        let round = &row.round;
        if self.end.is_none() && !row.struck {
            self.dealer = game.next_dealer(round.dealer, round);
        }
        if !self.counts(row) {
            return Vec::new();
        }
        let berg = self.berg(game, round);
        let decided_in_play = self.mid_deal_winner(game, row);
        let collected = self.collected(round);
        if !collected.is_empty() {
            self.carried = 0;
        }
        for (side, points) in (0..).zip(round.score.iter().copied()).chain(collected) {
            self.credit(side, points);
        }
        self.carried = self.carried.saturating_add(round.carried);
        self.played += u32::from(round.outcome != Outcome::Passed);
        if let Some((side, row)) = cell_of(round) {
            self.board.fill(side, row);
        }
        let winner = round.wins_match.or(decided_in_play);
        self.end = winner.map(End::Won).or_else(|| self.end_after(game, round));
        self.award(game, round, berg)
    }

    /// The shares of the carried points that this round's winners collect.
    pub fn collected(&self, round: &ScoredRound) -> Vec<(Side, i32)> {
        let winners = i32::try_from(round.winners.len()).unwrap_or(0);
        if self.carried == 0 || winners == 0 {
            return Vec::new();
        }
        let share = |place| self.carried / winners + i32::from(place < self.carried % winners);
        round.winners.iter().zip(0..).map(|(side, place)| (*side, share(place))).collect()
    }

    /// The side that wins during this round, by going out or by the other's false claim.
    pub fn mid_deal_winner(&self, game: &Game, row: &Row) -> Option<Side> {
        match self.race(game, &row.round) {
            Race::First(side) => Some(side),
            Race::Nobody if row.false_claim => {
                let claimant = game.side_of(row.round.went_out?);
                let total = |side: &Side| {
                    self.totals[usize::from(*side)]
                        .saturating_add(row.round.score[usize::from(*side)])
                };
                // Of level opponents, the one who sits next.
                (1..game.sides())
                    .rev()
                    .map(|places| (claimant + places) % game.sides())
                    .max_by_key(total)
            }
            Race::Nobody | Race::TooClose => None,
        }
    }

    pub fn race(&self, game: &Game, round: &ScoredRound) -> Race {
        // Totals that are level beyond the target are parted by a whole round.
        let target = game.parts.goal.target();
        let target = target.filter(|goal| self.totals.iter().all(|total| total < goal));
        match (target.map(|target| self.first_at(target, &round.moments)), round.went_out) {
            (Some(Race::TooClose), Some(seat)) => Race::First(game.side_of(seat)),
            (race, _) => race.unwrap_or(Race::Nobody),
        }
    }

    /// Who is first at a total, as these moments are added.
    pub fn first_at(&self, mark: i32, moments: &[Vec<i32>]) -> Race {
        let mut running = self.clone();
        for moment in moments {
            (0..).zip(moment).for_each(|(side, points)| running.credit(side, *points));
            let mut over = (0..).zip(&running.totals).filter(|(_, total)| **total >= mark);
            match (over.next(), over.next()) {
                (None, _) => {}
                (Some((side, _)), None) => return Race::First(side),
                _ => return Race::TooClose,
            }
        }
        Race::Nobody
    }

    fn end_after(&self, game: &Game, round: &ScoredRound) -> Option<End> {
        let goal = game.parts.goal;
        let leader = || goal.direction.leader(&self.totals);
        let over = match goal.ending {
            Ending::Rounds(rounds) => self.played >= rounds,
            Ending::FullBoard => {
                (0..game.sides()).all(|side| self.board.filled_by(side) == game.parts.rows.len())
            }
            Ending::Target(target) => {
                let leader = match round.all_tricks.map(|seat| game.side_of(seat)) {
                    _ if !goal.needs_a_trick => leader(),
                    _ if round.outcome == Outcome::Passed => None,
                    alone_with_tricks => alone_with_tricks.or_else(leader),
                };
                let is_reached = |side: &Side| match goal.direction {
                    Direction::Highest => self.totals[usize::from(*side)] >= target,
                    Direction::Lowest => self.totals.iter().any(|total| *total >= target),
                };
                return leader.filter(is_reached).map(End::Won);
            }
        };
        let level = (goal.level == Level::Draw).then_some(End::Drawn);
        over.then(|| leader().map(End::Won).or(level)).flatten()
    }

    fn credit(&mut self, side: Side, points: i32) {
        if let Some(total) = self.totals.get_mut(usize::from(side)) {
            *total = total.saturating_add(points);
        }
    }
}
