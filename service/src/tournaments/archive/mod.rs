//! Tournaments in the whole club's JSON: out, checked (`check`), and in again (`restore`).

mod check;
mod restore;
mod series;
mod sign_up;

use std::collections::HashSet;

pub use check::Listed;
use db::tournaments::entrants::{Entrant, Marks};
use db::tournaments::penalties::Penalty;
use db::tournaments::sessions::{self, DrawMethod, Session, Table};
use db::tournaments::{self, Filter, TournamentId};
use db::{ClubId, Connection, Day, MatchId, PlayerId, Time};
pub use restore::{Here, Ids};
use serde::{Deserialize, Serialize};
pub use series::ArchivedSeries;
use sign_up::ArchivedSignUp;

use super::evening::Evening;
use super::terms::Terms;
use crate::Result;
use crate::input::Name;

#[derive(Serialize, Deserialize)]
pub struct ArchivedTournament {
    id: TournamentId,
    name: Name,
    day: Day,
    terms: Terms,
    closed_at: Option<Time>,
    /// Where it is closed, or a closed season or series holds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stored_ranking: Option<Vec<tournament::Standing>>,
    entrants: Vec<ArchivedEntrant>,
    sessions: Vec<ArchivedSession>,
    penalties: Vec<ArchivedPenalty>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sign_up: Option<ArchivedSignUp>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedEntrant {
    number: u32,
    players: Vec<PlayerId>,
    present: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    filler: bool,
    /// Empty, or one for each player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    substitutes: Vec<Option<PlayerId>>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Marks,
}

#[derive(Serialize, Deserialize)]
struct ArchivedSession {
    method: DrawMethod,
    seed: Option<u32>,
    /// One for each game.
    tables: Vec<Vec<u32>>,
    /// One for each of those.
    matches: Vec<MatchId>,
    /// One for each of those too, unless every table is one game and has nothing to say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<ArchivedGame>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    /// A file of an earlier release does not say.
    drawn_ahead: Option<bool>,
    sitting_out: Vec<u32>,
    /// Start numbers with their points, in place of tables.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    points: Vec<(u32, i32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
    /// Those who lost their table by not coming.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    absent: Vec<u32>,
    /// The matches in which a substitute sat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    substituted: Vec<MatchId>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ArchivedGame {
    /// It belongs to the meeting of the one before it.
    continues: bool,
    day: Option<Day>,
    through: Option<u32>,
}

impl ArchivedSession {
    fn game(&self, index: usize) -> ArchivedGame {
        self.games.get(index).copied().unwrap_or_default()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct ArchivedPenalty {
    entrant: u32,
    points: i32,
    reason: String,
    given_at: Time,
}

/// Oldest first, without those of which a match is not among the `exported`. The series come only
/// if no tournament is left out, and the sign-up lists only `for_organiser`.
pub fn of_club(
    connection: &mut Connection,
    club: ClubId,
    exported: &HashSet<MatchId>,
    for_organiser: bool,
) -> Result<(Vec<ArchivedTournament>, Vec<ArchivedSeries>)> {
    let (mut all, mut series) = (Vec::new(), ArchivedSeries::of_club(connection, club)?);
    for row in tournaments::list(connection, club, Filter::default(), i64::MAX)?.into_iter().rev() {
        let mut archived = ArchivedTournament::from(Evening::read_alone(connection, row)?);
        if for_organiser {
            archived.sign_up = ArchivedSignUp::of(connection, archived.id)?;
        }
        for at in 0..archived.sessions.len() {
            let seats = sessions::seats(connection, archived.id, at as u32 + 1)?;
            let ArchivedSession { tables, matches, .. } = &archived.sessions[at];
            let substituted = matches.iter().zip(tables).filter(|(id, table)| {
                let seated = seats.iter().filter(|(of, _)| of == *id).map(|(_, player)| player.id);
                !seated.eq(archived.own_seats(table))
            });
            archived.sessions[at].substituted = substituted.map(|(id, _)| *id).collect();
        }
        if archived.sessions.iter().flat_map(|one| &one.matches).all(|id| exported.contains(id)) {
            all.push(archived);
        } else {
            series.clear();
        }
    }
    Ok((all, series))
}

impl From<Evening> for ArchivedTournament {
    fn from(evening: Evening) -> Self {
        let listed = |session: &Session| evening.points_in(session.number).collect();
        let listed: Vec<_> = evening.sessions.iter().map(listed).collect();
        let Evening { row, terms, entrants, sessions, penalties, afterwards, .. } = evening;
        let entrant = |Entrant { number, players, present, filler, mut substitutes, marks }| {
            let players = players.iter().map(|player| player.id).collect();
            if substitutes.iter().all(Option::is_none) {
                substitutes.clear();
            }
            let substitutes = substitutes.into_iter().map(|one| Some(one?.id)).collect();
            ArchivedEntrant { number, players, present, filler, substitutes, marks }
        };
        let session = |(
            Session { method, seed, tables, sitting_out, day, length, drawn_ahead, .. },
            points,
        )| {
            let game = |it: &Table| ArchivedGame {
                continues: it.game > 1,
                day: it.day,
                through: it.through,
            };
            let mut games: Vec<_> = tables.iter().map(game).collect();
            if games.iter().all(is_default) {
                games.clear();
            }
            let absent = tables.iter().flat_map(|table| table.absent.clone()).collect();
            let substituted = Vec::new();
            let (tables, matches) =
                tables.into_iter().map(|one| (one.entrants, one.match_id)).unzip();
            ArchivedSession {
                method,
                seed,
                tables,
                matches,
                games,
                length,
                drawn_ahead: Some(drawn_ahead),
                sitting_out,
                points,
                day,
                absent,
                substituted,
            }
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
            stored_ranking: afterwards.held.map(|held| held.ranking),
            entrants: entrants.into_iter().map(entrant).collect(),
            sessions: sessions.into_iter().zip(listed).map(session).collect(),
            penalties: penalties.into_iter().map(penalty).collect(),
            sign_up: None,
        }
    }
}
