//! How each of a club's matches ended: all that standings, ratings and a player's record need.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::upsert::excluded;
use serde::{Deserialize, Serialize};

use crate::imports::Counts;
use crate::matches::Match;
use crate::schema::{club_results as results, match_seats};
use crate::{ClubId, Connection, Json, MatchId, PlayerId, Result, Time};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// By seat.
    pub players: Box<[PlayerId]>,
    /// By side.
    pub totals: Box<[i32]>,
    pub winner: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lowest_wins: bool,
}

/// What one seat did in the rounds that count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub rounds: u32,
    /// By trump.
    pub contracts: BTreeMap<String, Contracts>,
    pub runs: u32,
    pub fours: u32,
    pub belas: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contracts {
    pub declared: u32,
    pub made: u32,
}

/// The feats are by seat.
pub type Finished = (Outcome, Vec<Feats>);

#[derive(Debug, Queryable, Selectable)]
#[diesel(table_name = results)]
pub struct Change {
    pub match_id: MatchId,
    pub revision: i64,
    pub played_at: Time,
    pub game: String,
    /// `None` where a correction has opened the match again.
    pub outcome: Option<Json<Outcome>>,
}

/// Stores how the match ended or, with `None`, that it goes on after all.
pub fn put(
    connection: &mut Connection,
    club: ClubId,
    row: &Match,
    finished: Option<Finished>,
) -> Result<()> {
    let (outcome, feats) = finished.unzip();
    let (outcome, feats) = (outcome.map(Json), Json(feats.unwrap_or_default()));
    let revision = connection.next_revision()?;
    let values = (
        results::match_id.eq(row.id),
        results::club_id.eq(club),
        results::played_at.eq(row.played_at),
        results::game.eq(&row.game),
        results::revision.eq(revision),
        results::outcome.eq(&outcome),
        results::feats.eq(&feats),
    );
    let changes = (
        results::revision.eq(excluded(results::revision)),
        results::played_at.eq(excluded(results::played_at)),
        results::outcome.eq(excluded(results::outcome)),
        results::feats.eq(excluded(results::feats)),
    );
    query!(connection => {
        let insert = diesel::insert_into(results::table).values(values);
        insert.on_conflict(results::match_id).do_update().set(changes).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, id: MatchId) -> Result<Option<(Change, Vec<Feats>)>> {
    let found: Option<(Change, Json<_>)> = query!(connection => {
        let row = results::table.find(id).select((Change::as_select(), results::feats));
        row.first(connection).optional()
    })?;
    Ok(found.map(|(change, feats)| (change, feats.0)))
}

/// The first `limit` rows that have changed after `revision`.
pub fn changed_after(
    connection: &mut Connection,
    club: ClubId,
    revision: i64,
    limit: i64,
) -> Result<Vec<Change>> {
    let changed = results::table
        .filter(results::club_id.eq(club).and(results::revision.gt(revision)))
        .filter(Counts(results::match_id))
        .order(results::revision)
        .limit(limit);
    query!(connection => changed.select(Change::as_select()).load(connection))
}

/// Whether the match has a result that counts.
pub fn counts(connection: &mut Connection, id: MatchId) -> Result<bool> {
    let counted = results::table.find(id).filter(results::outcome.is_not_null());
    query!(connection => diesel::select(diesel::dsl::exists(counted)).get_result(connection))
}

/// The club's finished matches of a period, in playing order.
pub fn between(
    connection: &mut Connection,
    club: ClubId,
    (from, until): (Time, Time),
) -> Result<Vec<Change>> {
    use crate::schema::matches;
    let played = (matches::table.inner_join(results::table.on(results::match_id.eq(matches::id))))
        .filter(matches::club_id.eq(club).and(results::outcome.is_not_null()))
        .filter(matches::played_at.ge(from).and(matches::played_at.lt(until)))
        .filter(Counts(results::match_id))
        .order((matches::played_at, matches::id));
    query!(connection => played.select(Change::as_select()).load(connection))
}

/// The finished matches in which the player sat, each with that seat.
pub fn of_player(
    connection: &mut Connection,
    player: PlayerId,
    game: Option<&str>,
    (from, until): (Time, Time),
) -> Result<Vec<(usize, Finished)>> {
    let rows: Vec<(i32, Json<Outcome>, Json<Vec<Feats>>)> = query!(connection => {
        let mut rows = match_seats::table
            .inner_join(results::table.on(results::match_id.eq(match_seats::match_id)))
            .filter(match_seats::player_id.eq(player).and(results::outcome.is_not_null()))
            .filter(Counts(results::match_id))
            .filter(match_seats::played_at.ge(from).and(match_seats::played_at.lt(until)))
            .select((match_seats::seat, results::outcome.assume_not_null(), results::feats))
            .into_boxed();
        if let Some(game) = game {
            rows = rows.filter(results::game.eq(game));
        }
        rows.load(connection)
    })?;
    Ok(rows
        .into_iter()
        .map(|(seat, outcome, feats)| (seat as usize, (outcome.0, feats.0)))
        .collect())
}
