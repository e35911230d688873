//! What a club's earlier imports have taught: how its sheets are read, and whom names stand for.

use diesel::prelude::*;

use crate::schema::import_memory as memory;
use crate::{ClubId, Connection, PlayerId, Result, Time};

const MOST_KEPT: i64 = 2000;

/// Each key with its JSON, and when it was saved.
pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<(String, String, Time)>> {
    let rows = memory::table.filter(memory::club_id.eq(club));
    query!(connection => rows.select((memory::memory_key, memory::body, memory::saved_at)).load(connection))
}

pub fn put(
    connection: &mut Connection,
    club: ClubId,
    key: &str,
    body: &str,
    now: Time,
) -> Result<()> {
    let changing = (memory::body.eq(body), memory::saved_at.eq(now));
    let row = (memory::club_id.eq(club), memory::memory_key.eq(key), changing);
    query!(connection => {
        let insert = diesel::insert_into(memory::table).values(row);
        insert.on_conflict((memory::club_id, memory::memory_key)).do_update().set(changing).execute(connection)
    })
    .map(drop)
}

/// Forgets all but about the latest [`MOST_KEPT`].
pub fn keep_latest(connection: &mut Connection, club: ClubId) -> Result<()> {
    let rows = memory::table.filter(memory::club_id.eq(club));
    let times = rows.select(memory::saved_at).order(memory::saved_at.desc()).offset(MOST_KEPT);
    if let Some(time) = query!(connection => times.first::<Time>(connection).optional())? {
        let old = diesel::delete(rows.filter(memory::saved_at.le(time)));
        query!(connection => old.execute(connection))?;
    }
    Ok(())
}

/// The other spellings of the player's name, and the teams that they played in.
pub fn forget_player(connection: &mut Connection, club: ClubId, player: PlayerId) -> Result<()> {
    let rows = memory::table
        .filter(memory::club_id.eq(club).and(memory::body.like(format!("%{player}%"))));
    query!(connection => diesel::delete(rows).execute(connection)).map(drop)
}
