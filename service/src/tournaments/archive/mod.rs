//! Tournaments in the whole club's JSON: out, checked (`check`), and in again (`restore`).

mod check;
mod restore;

use std::collections::HashSet;

pub use check::Listed;
use db::tournaments::entrants::Entrant;
use db::tournaments::penalties::Penalty;
use db::tournaments::sessions::{DrawMethod, Session};
use db::tournaments::{self, Filter, TournamentId};
use db::{ClubId, Connection, Day, MatchId, PlayerId, Time};
pub use restore::Here;
use serde::{Deserialize, Serialize};

use super::evening::Evening;
use super::terms::Terms;
use crate::Result;
use crate::input::Name;

#[derive(Serialize, Deserialize)]
pub struct ArchivedTournament {
    pub id: TournamentId,
    name: Name,
    day: Day,
    terms: Terms,
    closed_at: Option<Time>,
    entrants: Vec<ArchivedEntrant>,
    sessions: Vec<ArchivedSession>,
    penalties: Vec<ArchivedPenalty>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedEntrant {
    number: u32,
    players: Vec<PlayerId>,
    present: bool,
}

#[derive(Serialize, Deserialize)]
struct ArchivedSession {
    method: DrawMethod,
    seed: Option<u32>,
    tables: Vec<Vec<u32>>,
    /// One for each table.
    matches: Vec<MatchId>,
    sitting_out: Vec<u32>,
    /// Start numbers with their points, in place of tables.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    points: Vec<(u32, i32)>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedPenalty {
    entrant: u32,
    points: i32,
    reason: String,
    given_at: Time,
}

/// Oldest first, without those of which a match is not among the `exported`.
pub fn of_club(
    connection: &mut Connection,
    club: ClubId,
    exported: &HashSet<MatchId>,
) -> Result<Vec<ArchivedTournament>> {
    let mut all = Vec::new();
    for row in tournaments::list(connection, club, Filter::default(), i64::MAX)?.into_iter().rev() {
        let archived = ArchivedTournament::from(Evening::read(connection, row)?);
        if archived.sessions.iter().flat_map(|one| &one.matches).all(|id| exported.contains(id)) {
            all.push(archived);
        }
    }
    Ok(all)
}

impl From<Evening> for ArchivedTournament {
    fn from(evening: Evening) -> Self {
        let listed = |session: &Session| evening.points_in(session.number).collect();
        let listed: Vec<_> = evening.sessions.iter().map(listed).collect();
        let Evening { row, terms, entrants, sessions, penalties, afterwards, .. } = evening;
        let entrant = |Entrant { number, players, present }| {
            let players = players.iter().map(|player| player.id).collect();
            ArchivedEntrant { number, players, present }
        };
        let session = |(Session { method, seed, tables, sitting_out, .. }, points)| {
            let (tables, matches) =
                tables.into_iter().map(|one| (one.entrants, one.match_id)).unzip();
            ArchivedSession { method, seed, tables, matches, sitting_out, points }
        };
        let penalty = |Penalty { entrant, points, reason, given_at, .. }| ArchivedPenalty {
            entrant: entrant.cast_unsigned(),
            points,
            reason,
            given_at,
        };
        Self {
            id: row.id,
            name: Name(row.name),
            day: row.day,
            terms,
            closed_at: afterwards.closed_at,
            entrants: entrants.into_iter().map(entrant).collect(),
            sessions: sessions.into_iter().zip(listed).map(session).collect(),
            penalties: penalties.into_iter().map(penalty).collect(),
        }
    }
}
