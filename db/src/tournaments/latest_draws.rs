//! How far the tournaments of an account's clubs have been drawn.

use diesel::prelude::*;

use super::TournamentId;
use crate::schema::{club_members, tournament_sessions as sessions, tournaments};
use crate::{AccountId, Connection, Result};

/// Of the `limit` latest tournaments, those with a draw: each with its name and its last session.
pub fn of_account(
    connection: &mut Connection,
    account: AccountId,
    limit: i64,
) -> Result<Vec<(TournamentId, String, i32)>> {
    let clubs = club_members::table
        .filter(club_members::account_id.eq(account))
        .select(club_members::club_id);
    let latest = tournaments::table
        .filter(tournaments::club_id.eq_any(clubs))
        .order((tournaments::day.desc(), tournaments::id.desc()))
        .select((tournaments::id, tournaments::name))
        .limit(limit);
    let latest: Vec<(TournamentId, String)> = query!(connection => latest.load(connection))?;
    if latest.is_empty() {
        return Ok(Vec::new());
    }
    let ids: Vec<TournamentId> = latest.iter().map(|(id, _)| *id).collect();
    let drawn = sessions::table
        .filter(sessions::tournament_id.eq_any(ids))
        .select((sessions::tournament_id, sessions::number));
    let drawn: Vec<(TournamentId, i32)> = query!(connection => drawn.load(connection))?;
    let last = |id| drawn.iter().filter(|(of, _)| *of == id).map(|(_, number)| *number).max();
    Ok(latest.into_iter().filter_map(|(id, name)| Some((id, name, last(id)?))).collect())
}
