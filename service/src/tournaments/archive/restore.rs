//! Storing a tournament that has been checked.

use std::collections::{HashMap, HashSet};

use db::players::Player;
use db::tournaments::entrants::{self, Entrant};
use db::tournaments::penalties::{self, Penalty, PenaltyId};
use db::tournaments::points::{self, Points};
use db::tournaments::series::{self, SeriesId};
use db::tournaments::sessions::{self, Session, Table};
use db::tournaments::{self, TournamentId};
use db::{ClubId, Connection, MatchId, PlayerId};
use rules::ledger::Status;
use rules::text;
use uuid::Uuid;

use super::{ArchivedEntrant, ArchivedPenalty, ArchivedSession, ArchivedTournament};
use crate::input::Name;
use crate::tournaments::closing;
use crate::tournaments::evening::new_row;
use crate::{Error, Result};

/// What the file's ids stand for in this club.
pub struct Here {
    pub players: HashMap<PlayerId, Player>,
    pub matches: HashMap<MatchId, MatchId>,
}

/// A tournament or a series keeps the id from the file, unless another club has it. The answer is
/// the same before and after it is stored, so one may name another that comes later.
#[derive(Clone, Copy)]
pub struct Ids {
    pub club: ClubId,
    /// That id, and those that the club's copy may have instead.
    pub possible: fn(ClubId, Uuid) -> [Uuid; 3],
}

impl Ids {
    pub(super) fn tournament(
        self,
        connection: &mut Connection,
        id: TournamentId,
    ) -> Result<TournamentId> {
        let owner =
            |id| Ok(tournaments::find(connection, TournamentId(id))?.map(|row| row.club_id));
        self.choose(id.0, owner).map(TournamentId)
    }

    pub(super) fn series(self, connection: &mut Connection, id: SeriesId) -> Result<SeriesId> {
        let owner = |id| Ok(series::find(connection, SeriesId(id))?.map(|row| row.club_id));
        self.choose(id.0, owner).map(SeriesId)
    }

    fn choose(
        self,
        id: Uuid,
        mut owner: impl FnMut(Uuid) -> Result<Option<ClubId>>,
    ) -> Result<Uuid> {
        let owned = (self.possible)(self.club, id).into_iter().map(|id| Ok((id, owner(id)?)));
        let all = owned.collect::<Result<Vec<_>>>()?;
        let owned_by = |club| all.iter().find(|(_, owner)| *owner == club).map(|(id, _)| *id);
        Ok(owned_by(Some(self.club))
            .or(owned_by(None))
            .unwrap_or_else(|| TournamentId::generate().0))
    }
}

impl ArchivedTournament {
    /// Adds it, unless the club has it already.
    pub fn restore(
        mut self,
        connection: &mut Connection,
        ids: Ids,
        here: &Here,
    ) -> Result<Option<TournamentId>> {
        let (club_id, id) = (ids.club, ids.tournament(connection, self.id)?);
        if tournaments::find(connection, id)?.is_some() {
            return Ok(None);
        }
        let sources = self.terms.entrants_from.iter_mut().map(|source| &mut source.tournament);
        for stage in sources.chain(&mut self.terms.entrants_not_in) {
            *stage = ids.tournament(connection, *stage)?;
        }
        let Self { name: Name(name), day, .. } = self;
        let clash =
            || Error::invalid("/tournaments", text!("archived-tournament-clashes", name = &*name));
        let tournament = new_row((club_id, id), name.clone(), day, &self.terms)?;
        tournaments::put(connection, &tournament)?;
        db::closing::set_evening(connection, id, self.closed_at)?;

        let mut entered = HashSet::new();
        for ArchivedEntrant { number, players, present, filler, substitutes, marks } in
            self.entrants
        {
            let player = |id| here.players.get(id).filter(|one| entered.insert(one.id)).cloned();
            let players = players.iter().map(player).collect::<Option<_>>().ok_or_else(clash)?;
            let mut entrant = Entrant { present, filler, marks, ..Entrant::new(number, players) };
            for (place, archived) in entrant.substitutes.iter_mut().zip(substitutes) {
                *place = archived.and_then(|id| here.players.get(&id)).cloned();
            }
            entrants::insert(connection, id, &entrant)?;
        }
        for (number, session) in (1..).zip(self.sessions) {
            let games: Vec<_> =
                (0..session.tables.len()).map(|index| session.game(index)).collect();
            let ArchivedSession { method, seed, sitting_out, day, absent, length, .. } = session;
            let drawn_ahead = session.drawn_ahead.unwrap_or(self.terms.league);
            let mut tables: Vec<Table> = Vec::new();
            for ((entrants, archived), game) in
                session.tables.into_iter().zip(session.matches).zip(games)
            {
                let (last, played) = tables.last().map_or((0, 0), |last| (last.number, last.game));
                let match_id = *here.matches.get(&archived).ok_or_else(clash)?;
                let is_taken = sessions::place_of(connection, match_id)?.is_some()
                    || tables.iter().any(|table: &Table| table.match_id == match_id);
                let row = db::matches::find(connection, match_id)?.filter(|_| !is_taken);
                let result = row.ok_or_else(clash)?.projection;
                let is_unplayed = result.status == Status::Abandoned.as_str();
                let absent = entrants.iter().filter(|one| is_unplayed && absent.contains(one));
                tables.push(Table {
                    match_id,
                    number: last + u32::from(!game.continues),
                    game: if game.continues { played + 1 } else { 1 },
                    day: game.day,
                    through: game.through,
                    absent: absent.copied().collect(),
                    entrants,
                    result,
                    version_base: db::restores::version_base(connection)?,
                });
            }
            sessions::put(
                connection,
                id,
                &Session { number, method, seed, tables, sitting_out, day, length, drawn_ahead },
            )?;
            for (entrant, points) in session.points {
                let (session, entrant) = (number.cast_signed(), entrant.cast_signed());
                points::insert(connection, id, Points { session, entrant, points })?;
            }
        }
        for ArchivedPenalty { entrant, points, reason, given_at } in self.penalties {
            let penalty = Penalty {
                id: PenaltyId::generate(),
                tournament_id: id,
                entrant: entrant.cast_signed(),
                points,
                reason,
                given_by: None,
                given_at,
            };
            penalties::insert(connection, &penalty)?;
        }
        if let Some(list) = self.sign_up {
            list.restore(connection, id)?;
        }
        closing::restore(connection, tournament, self.closed_at.is_some(), self.stored_ranking)?;
        Ok(Some(id))
    }
}
