//! Each player's running totals and rating after every match, so that any period is a subtraction.

use std::collections::HashMap;

use db::results::Outcome;
use db::{PlayerId, Time};
use rules::Direction;
use rules::sides::on_side;
use serde::Serialize;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use utoipa::ToSchema;

use super::Period;

/// What finished matches add up to for one player.
#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct MatchTally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The totals of the player's side. Over all games, those that the lowest total wins are left out.
    pub points_for: i64,
    /// The totals of all other sides.
    pub points_against: i64,
    /// The matches whose points are in those.
    #[serde(skip)]
    pub with_points: u32,
}

impl MatchTally {
    pub(super) fn add(&mut self, outcome: &Outcome, side: usize, one_game: bool) {
        self.played += 1;
        let first = places(outcome)[side] == 1;
        match outcome.winner {
            Some(_) if first => self.won += 1,
            None if first => self.drawn += 1,
            _ => self.lost += 1,
        }
        // Beside other games, points that are better the fewer they are would reward the worst player.
        if outcome.lowest_wins && !one_game || !rules::ledger::has_points(&outcome.totals) {
            return;
        }
        self.with_points += 1;
        for (other, total) in outcome.totals.iter().enumerate() {
            let points =
                if other == side { &mut self.points_for } else { &mut self.points_against };
            *points += i64::from(*total);
        }
    }

    fn since(self, earlier: Self) -> Self {
        Self {
            played: self.played - earlier.played,
            won: self.won - earlier.won,
            drawn: self.drawn - earlier.drawn,
            lost: self.lost - earlier.lost,
            points_for: self.points_for - earlier.points_for,
            points_against: self.points_against - earlier.points_against,
            with_points: self.with_points - earlier.with_points,
        }
    }
}

/// By side, from 1.
pub(super) fn places(outcome: &Outcome) -> Vec<u8> {
    let direction = if outcome.lowest_wins { Direction::Lowest } else { Direction::Highest };
    direction.places(&outcome.totals, outcome.winner)
}

/// Where a player stood after one match.
#[derive(Clone, Copy)]
pub struct Milestone {
    pub played_at: Time,
    pub rating: WengLinRating,
    tally: MatchTally,
}

/// The part of a career that lies in a period.
pub struct Stretch<'a> {
    pub milestones: &'a [Milestone],
    pub tally: MatchTally,
    pub rating_before: WengLinRating,
    pub rating_after: WengLinRating,
}

pub struct Careers {
    players: HashMap<PlayerId, Vec<Milestone>>,
    /// Matches played from this time on have yet to be added, or added anew.
    doubted_from: Option<Time>,
}

impl Default for Careers {
    fn default() -> Self {
        Self { players: HashMap::new(), doubted_from: Some(Time::from_micros(i64::MIN)) }
    }
}

impl Careers {
    /// For a season by itself, which its players enter with these ratings.
    pub fn starting_with(ratings: impl Iterator<Item = (PlayerId, WengLinRating)>) -> Self {
        let (played_at, tally) = (Time::from_micros(i64::MIN), MatchTally::default());
        let careers =
            ratings.map(|(player, rating)| (player, vec![Milestone { played_at, rating, tally }]));
        Self { players: careers.collect(), doubted_from: None }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.players.keys().copied()
    }

    pub fn doubt_from(&mut self, time: Time) {
        self.doubted_from = Some(self.doubted_from.map_or(time, |earlier| earlier.min(time)));
    }

    /// Drops what is in doubt, and says from when on the matches must be added again.
    pub fn rewind(&mut self) -> Option<Time> {
        let from = self.doubted_from.take()?;
        for career in self.players.values_mut() {
            career.truncate(career.partition_point(|milestone| milestone.played_at < from));
        }
        Some(from)
    }

    /// Adds the next match in playing order, rated by Weng and Lin's Bradley-Terry model.
    pub fn add(&mut self, played_at: Time, outcome: &Outcome, one_game: bool) {
        let (sides, places) = (outcome.totals.len(), places(outcome));
        let team = |side| on_side(&outcome.players, side, sides);
        let rating = |player| rating_after(self.career(player));
        let before: Vec<Vec<_>> = (0..sides).map(|side| team(side).map(rating).collect()).collect();
        let placed: Vec<_> = (before.iter().enumerate())
            .map(|(side, ratings)| (&ratings[..], MultiTeamOutcome::new(places[side].into())))
            .collect();
        let after = weng_lin_multi_team(&placed, &WengLinConfig::new());
        for (side, ratings) in after.into_iter().enumerate() {
            for (player, rating) in team(side).zip(ratings) {
                let career = self.players.entry(*player).or_default();
                let mut tally = tally_after(career);
                tally.add(outcome, side, one_game);
                career.push(Milestone { played_at, rating, tally });
            }
        }
    }

    pub fn stretch(&self, player: PlayerId, period: Period) -> Stretch<'_> {
        let (from, until) = period.bounds();
        let career = self.career(&player);
        let so_far = &career[..career.partition_point(|milestone| milestone.played_at < until)];
        let (before, milestones) =
            so_far.split_at(so_far.partition_point(|milestone| milestone.played_at < from));
        Stretch {
            milestones,
            tally: tally_after(so_far).since(tally_after(before)),
            rating_before: rating_after(before),
            rating_after: rating_after(so_far),
        }
    }

    fn career(&self, player: &PlayerId) -> &[Milestone] {
        self.players.get(player).map_or(&[], Vec::as_slice)
    }
}

fn rating_after(career: &[Milestone]) -> WengLinRating {
    career.last().map(|last| last.rating).unwrap_or_default()
}

fn tally_after(career: &[Milestone]) -> MatchTally {
    career.last().map(|last| last.tally).unwrap_or_default()
}

/// Ratings are shown to two decimals, and never as -0.
pub fn rounded(rating: f64) -> f64 {
    (rating * 100.0).round() / 100.0 + 0.0
}
