//! Making one player of two. The merge counts from its first write; a job then moves the seats.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::jobs::{self, Job};
use crate::results::Outcome;
use crate::schema::{club_results as results, match_seats, players, tournament_entrants};
use crate::{AccountId, ClubId, Connection, Json, MatchId, PlayerId, Result};

const SEATS_AT_A_TIME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merge {
    pub from: PlayerId,
    pub into: PlayerId,
}

impl Merge {
    /// A club has one at a time.
    pub fn under_way(connection: &mut Connection, club: ClubId) -> Result<Option<Self>> {
        jobs::state(connection, Job::MergePlayers { club })
    }

    /// The id and the name of `from` lead to `into` from now on.
    pub fn begin(self, connection: &mut Connection, club: ClubId) -> Result<()> {
        let Self { from, into } = self;
        let entries = tournament_entrants::table.filter(tournament_entrants::player_id.eq(from));
        let entries = diesel::update(entries).set(tournament_entrants::player_id.eq(into));
        query!(connection => entries.execute(connection))?;
        crate::claims::merge(connection, from, into)?;
        let merged = players::table.filter(players::id.eq(from).or(players::merged_into.eq(from)));
        let lead_on = diesel::update(merged)
            .set((players::merged_into.eq(into), players::account_id.eq(None::<AccountId>)));
        query!(connection => lead_on.execute(connection))?;
        if self.move_some(connection)? {
            jobs::start(connection, Job::MergePlayers { club }, &self)?;
        }
        Ok(())
    }

    /// Says whether any seats may be left.
    pub fn move_some(self, connection: &mut Connection) -> Result<bool> {
        let seats = match_seats::table.filter(match_seats::player_id.eq(self.from));
        let some = seats.select((match_seats::match_id, match_seats::seat));
        let some: Vec<(MatchId, i32)> =
            query!(connection => some.limit(SEATS_AT_A_TIME as i64).load(connection))?;
        for &(id, seat) in &some {
            let seat = diesel::update(match_seats::table.find((id, seat)));
            query!(connection => seat.set(match_seats::player_id.eq(self.into)).execute(connection))?;
            crate::matches::touch(connection, id)?;
            let outcome = results::table.find(id).select(results::outcome);
            let outcome: Option<Option<Json<Outcome>>> =
                query!(connection => outcome.first(connection).optional())?;
            let Some(mut outcome) = outcome.flatten() else { continue };
            self.apply(&mut outcome.0);
            let revision = results::revision.eq(connection.next_revision()?);
            let update = diesel::update(results::table.find(id));
            let update = update.set((results::outcome.eq(&outcome), revision));
            query!(connection => update.execute(connection))?;
        }
        Ok(some.len() == SEATS_AT_A_TIME)
    }

    /// For a result that the job has not reached yet.
    pub fn apply(self, outcome: &mut Outcome) {
        let moved = outcome.players.iter_mut().filter(|player| **player == self.from);
        moved.for_each(|player| *player = self.into);
    }
}
