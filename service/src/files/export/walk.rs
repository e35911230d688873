//! What an export is asked for.

use std::sync::Arc;

use db::Connection;
use db::clubs::Club;
use db::matches::{Filter, Match, Whose};
use db::players::Player;

use crate::clubs::standings::{self, Standing, StandingsOrder};
use crate::clubs::{Period, Results, Zone, zone};
use crate::files::stream::Pipe;
use crate::{LoadedMatch, Result};

pub struct Selection {
    pub club: Club,
    pub period: Period,
    pub game: Option<&'static str>,
    pub for_organiser: bool,
}

impl Selection {
    /// In playing order, each with its players by seat.
    pub fn each_match(
        &self,
        connection: &mut Connection,
        pipe: &Pipe,
        mut visit: impl FnMut(&mut Connection, &Match, &[Player]) -> Result<()>,
    ) -> Result<()> {
        let period = self.period.bounds();
        db::history::each(connection, self.club.id, period, |connection, row, players| {
            pipe.give_way()?;
            match self.game.is_none_or(|game| game == row.game) {
                true => visit(connection, row, players),
                false => Ok(()),
            }
        })
    }

    pub fn standings(&self, connection: &mut Connection) -> Result<Vec<Standing>> {
        let (results, order) = (&mut Results::default(), (StandingsOrder::default(), 0));
        standings::table(connection, results, &self.club, self.game, self.period, order)
    }
}

/// What a table is written from.
pub enum Source {
    Club(Selection),
    Match(Arc<LoadedMatch>, Zone),
}

impl Source {
    pub fn zone(&self) -> Zone {
        match self {
            Self::Club(selection) => zone(&selection.club),
            Self::Match(_, zone) => zone.clone(),
        }
    }

    /// Three, unless four may have played each for themselves.
    pub fn sides(&self, connection: &mut Connection) -> Result<usize> {
        let selection = match self {
            Self::Club(selection) => selection,
            Self::Match(loaded, _) => return Ok(loaded.state.totals().len().max(3)),
        };
        let mut games = rules::describe_all();
        games.retain(|game| game.tables.iter().any(|table| table.sides > 3));
        for game in games.iter().filter(|game| selection.game.is_none_or(|id| id == game.id)) {
            let Period { from, until, .. } = selection.period;
            let filter = Filter { game: Some(game.id.into()), from, until, ..Filter::default() };
            if !db::matches::list(connection, Whose::Club(selection.club.id), &filter, 1)?
                .is_empty()
            {
                return Ok(4);
            }
        }
        Ok(3)
    }

    pub fn each_match(
        &self,
        connection: &mut Connection,
        pipe: &Pipe,
        mut visit: impl FnMut(&mut Connection, &Match, &[Player]) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Club(selection) => selection.each_match(connection, pipe, visit),
            Self::Match(loaded, _) => visit(connection, &loaded.row, &loaded.players),
        }
    }

    pub fn standings(&self, connection: &mut Connection) -> Result<Vec<Standing>> {
        match self {
            Self::Club(selection) => selection.standings(connection),
            Self::Match(..) => Ok(Vec::new()),
        }
    }
}
