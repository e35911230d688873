//! What lies between rounds: totals, carried points, the dealer, going out and the winner.

use super::Penalty;
use super::state::Row;
use crate::{Game, Outcome, ScoredRound, Seat, Side};

/// Where a match stands between two rounds.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    pub totals: Vec<i32>,
    /// Points of tied rounds that wait for the next round's winner.
    pub carried: i32,
    /// Rounds that count toward a fixed number: neither passed nor struck.
    pub played: u32,
    pub dealer: Seat,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Won(Side),
    Drawn,
}

/// Who reaches the target during a round, in a game that is won in mid-deal.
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
        Self { totals, carried: 0, played: 0, dealer, end: None }
    }

    /// Takes off the penalties of a round, before its points are written.
    pub fn charge(&mut self, penalties: &[Penalty], number: u32) {
        if self.end.is_none() {
            for penalty in penalties.iter().filter(|penalty| penalty.round == number) {
                self.credit(penalty.side, penalty.points.saturating_neg());
            }
        }
    }

    pub fn counts(&self, row: &Row) -> bool {
        self.end.is_none() && !row.struck
    }

    pub fn add(&mut self, game: &Game, row: &Row) {
        if !self.counts(row) {
            return;
        }
        let round = &row.round;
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
        self.dealer = (round.dealer + 1) % game.seats();
        self.end = decided_in_play.map(End::Won).or_else(|| self.end_after_round(game));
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
                Some((game.side_of(row.round.went_out?) + 1) % game.sides())
            }
            Race::Nobody | Race::TooClose => None,
        }
    }

    pub fn race(&self, game: &Game, round: &ScoredRound) -> Race {
        // Totals that are level beyond the target are parted by a whole round.
        let target = game.finish().target;
        let Some(target) = target.filter(|goal| self.totals.iter().all(|total| total < goal))
        else {
            return Race::Nobody;
        };
        let claimant = round.went_out.map(|seat| game.side_of(seat));
        let mut running = self.clone();
        for moment in &round.moments {
            (0..).zip(moment).for_each(|(side, points)| running.credit(side, *points));
            let mut over = (0..).zip(&running.totals).filter(|(_, total)| **total >= target);
            match (over.next(), over.next()) {
                (None, _) => {}
                (Some((side, _)), None) => return Race::First(side),
                _ => return claimant.map_or(Race::TooClose, Race::First),
            }
        }
        Race::Nobody
    }

    fn end_after_round(&self, game: &Game) -> Option<End> {
        let finish = game.finish();
        let leader = leader(&self.totals);
        if let Some(rounds) = finish.rounds {
            return (self.played >= rounds).then(|| leader.map_or(End::Drawn, End::Won));
        }
        let target = finish.target?;
        leader.filter(|side| self.totals[usize::from(*side)] >= target).map(End::Won)
    }

    fn credit(&mut self, side: Side, points: i32) {
        if let Some(total) = self.totals.get_mut(usize::from(side)) {
            *total = total.saturating_add(points);
        }
    }
}

/// The side that is ahead alone.
pub(super) fn leader(totals: &[i32]) -> Option<Side> {
    let best = totals.iter().max()?;
    let mut leaders = (0..).zip(totals).filter(|(_, total)| *total == best);
    let (side, _) = leaders.next()?;
    leaders.next().is_none().then_some(side)
}
