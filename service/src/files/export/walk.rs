//! What an export is asked for.

use db::Connection;
use db::clubs::Club;
use db::matches::Match;
use db::players::Player;

use crate::Result;
use crate::clubs::standings::{self, Standing, StandingsOrder};
use crate::clubs::{Period, Results};
use crate::files::stream::Pipe;

pub struct Selection {
    pub club: Club,
    pub period: Period,
    pub game: Option<&'static str>,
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
        let (results, order) = (&mut Results::default(), StandingsOrder::default());
        standings::table(connection, results, &self.club, self.game, self.period, order)
    }
}
