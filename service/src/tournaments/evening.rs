//! One tournament with all that belongs to it, and the only way to it.

use std::collections::BTreeMap;

use db::tournaments::entrants::{self, Entrant};
use db::tournaments::penalties::{self, Penalty};
use db::tournaments::points::{self, Points};
use db::tournaments::sessions::{self, Session, Table};
use db::tournaments::{self, Tournament, TournamentId};
use db::{ClubId, Connection, Day, PlayerId, Time};
use rules::ledger::Status;
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::closing::Afterwards;
use super::qualifying::Wait;
use super::terms::Terms;
use crate::clubs::{ClubRight, Zone, open_club, zone};
use crate::store::Transaction;
use crate::{Error, Kind, Result};

pub struct Evening {
    pub row: Tournament,
    pub terms: Terms,
    pub afterwards: Afterwards,
    /// By start number.
    pub entrants: Vec<Entrant>,
    pub sessions: Vec<Session>,
    /// Of sessions whose tables are not known.
    pub points: Vec<Points>,
    pub penalties: Vec<Penalty>,
    /// By start number, with those that the next draw is going to make final.
    pub pools: BTreeMap<u32, u32>,
    /// Why a later stage does not know all its entrants yet.
    pub wait: Option<Wait>,
    /// In the club's time zone.
    pub today: Day,
}

/// `open` until the first draw; `finished` once every planned session is drawn and played.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Playing,
    Finished,
}

impl Evening {
    /// To someone outside its club, a tournament does not exist.
    pub fn open(transaction: &mut Transaction, id: TournamentId, right: ClubRight) -> Result<Self> {
        let unknown = || Error::not_found(text!("no-such-tournament"));
        let row = tournaments::find(transaction.connection, id)?.ok_or_else(unknown)?;
        let opened = open_club(transaction, row.club_id, right);
        opened.map_err(|error| if error.kind() == Kind::NotFound { unknown() } else { error })?;
        Self::read(transaction.connection, row)
    }

    /// It checks no right.
    pub fn read(connection: &mut Connection, row: Tournament) -> Result<Self> {
        let mut evening = Self::read_alone(connection, row)?;
        evening.take_in_qualifiers(connection, true)?;
        Ok(evening)
    }

    /// Without the entrants that earlier stages have yet to hand on, so it reads no other.
    pub(crate) fn read_alone(connection: &mut Connection, row: Tournament) -> Result<Self> {
        let club = db::clubs::find(connection, row.club_id)?;
        let zone = club.as_ref().map_or(Zone::UTC, zone);
        let mut evening = Self {
            pools: BTreeMap::new(),
            wait: None,
            today: Day(zone.day(Time::now())),
            terms: terms_of(&row)?,
            afterwards: Afterwards::read(connection, row.id)?,
            entrants: entrants::of_tournament(connection, row.id)?,
            sessions: sessions::of_tournament(connection, row.id)?,
            points: points::of_tournament(connection, row.id)?,
            penalties: penalties::of_tournament(connection, row.id)?,
            row,
        };
        evening.arrange();
        Ok(evening)
    }

    /// [`Self::read_alone`], unless it has been deleted.
    pub(super) fn find(
        connection: &mut Connection,
        club: ClubId,
        id: TournamentId,
    ) -> Result<Option<Self>> {
        let row = tournaments::find(connection, id)?.filter(|row| row.club_id == club);
        row.map(|row| Self::read_alone(connection, row)).transpose()
    }

    pub fn entrant(&self, number: u32) -> Option<&Entrant> {
        let place = self.entrants.binary_search_by_key(&number, |entrant| entrant.number);
        self.entrants.get(place.ok()?)
    }

    /// In rising order, so that a pair is the same in every tournament.
    pub(super) fn player_ids(&self, number: u32) -> Vec<PlayerId> {
        let players = self.entrant(number).into_iter().flat_map(|entrant| &entrant.players);
        let mut ids: Vec<_> = players.map(|player| player.id).collect();
        ids.sort_unstable();
        ids
    }

    /// All but the fillers.
    pub fn ranked(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| !entrant.filler)
    }

    pub fn day_of(&self, session: &Session) -> Day {
        session.day.unwrap_or(self.row.day)
    }

    pub fn session(&self, number: u32) -> Result<&Session> {
        let found = self.sessions.iter().find(|session| session.number == number);
        found.ok_or_else(|| Error::not_found(text!("no-such-session", number = number)))
    }

    /// By start number, in a session whose tables are not known.
    pub fn points_in(&self, session: u32) -> impl Iterator<Item = (u32, i32)> {
        let rows = self.points.iter().filter(move |row| row.session.cast_unsigned() == session);
        rows.map(|row| (row.entrant.cast_unsigned(), row.points))
    }

    pub fn drawn(&self) -> u32 {
        self.sessions.last().map_or(0, |session| session.number)
    }

    pub fn status(&self) -> TournamentStatus {
        if self.sessions.is_empty() {
            TournamentStatus::Open
        } else if self.drawn() < self.terms.planned_sessions || self.tables_playing() > 0 {
            TournamentStatus::Playing
        } else {
            TournamentStatus::Finished
        }
    }

    /// In all sessions.
    pub fn tables_playing(&self) -> usize {
        self.sessions.iter().map(|session| self.open_meetings(session).count()).sum()
    }
}

pub fn terms_of(row: &Tournament) -> Result<Terms> {
    serde_json::from_str(&row.terms).map_err(Error::internal)
}

pub fn status_of(table: &Table) -> Status {
    let ended = [Status::Finished, Status::Abandoned];
    let stored = ended.into_iter().find(|status| status.as_str() == table.result.status);
    stored.unwrap_or(Status::Playing)
}

/// Whether its ledger holds more than the opening.
pub fn has_begun(table: &Table) -> bool {
    table.result.version > 1
}

/// Everyone in the session, at a table or not.
pub fn everyone_in(session: &Session) -> impl Iterator<Item = u32> {
    session.tables.iter().flat_map(|table| &table.entrants).chain(&session.sitting_out).copied()
}

/// For those who keep the club's records.
pub(crate) fn organise(transaction: &mut Transaction, id: TournamentId) -> Result<Evening> {
    let evening = Evening::open(transaction, id, ClubRight::Keep)?;
    if let Some(held) = &evening.afterwards.held {
        return Err(Error::conflict("evening_closed", text!("reopen-first", name = &*held.by)));
    }
    Ok(evening)
}

/// Stores its name, day and terms.
pub(super) fn put_tournament(connection: &mut Connection, evening: &mut Evening) -> Result<()> {
    evening.terms.check()?;
    let Tournament { id, club_id, ref name, day, .. } = evening.row;
    evening.row = new_row((club_id, id), name.clone(), day, &evening.terms)?;
    Ok(tournaments::put(connection, &evening.row)?)
}

pub(super) fn new_row(
    (club_id, id): (ClubId, TournamentId),
    name: String,
    day: Day,
    terms: &Terms,
) -> Result<Tournament> {
    let later_stage = !terms.entrants_from.is_empty();
    let terms = serde_json::to_string(terms).map_err(Error::internal)?;
    Ok(Tournament { id, club_id, name, day, terms, later_stage })
}
