//! Erasing the names under which a person played.

use diesel::prelude::*;

use crate::players::{name_key, seated_at};
use crate::schema::players;
use crate::{AccountId, Connection, MatchId, PlayerId, Result};

/// The players that the account has claimed, or had on leaving their club.
pub fn claimed(connection: &mut Connection, account: AccountId) -> Result<Vec<PlayerId>> {
    let own = players::account_id.eq(account).or(players::former_account_id.eq(account));
    query!(connection => players::table.filter(own).select(players::id).load(connection))
}

/// Lets go of a claimed player.
pub fn release(connection: &mut Connection, id: PlayerId) -> Result<()> {
    let forget = diesel::update(players::table.find(id))
        .set(players::former_account_id.eq(None::<AccountId>));
    query!(connection => forget.execute(connection))?;
    crate::players::set_account(connection, id, None)
}

/// With the spellings that were merged into the player.
pub fn erase_claimed(connection: &mut Connection, id: PlayerId) -> Result<()> {
    if let Some(club) = crate::players::find(connection, id)?.and_then(|player| player.club_id) {
        crate::imports::memory::forget_player(connection, club, id)?;
    }
    let merged = players::table.filter(players::merged_into.eq(id)).select(players::id);
    let merged: Vec<PlayerId> = query!(connection => merged.load(connection))?;
    merged.into_iter().chain([id]).try_for_each(|id| make_anonymous(connection, id))
}

/// Outside a club nobody claims a player, so there the name decides.
pub fn erase_at_table(connection: &mut Connection, id: MatchId, names: &[String]) -> Result<()> {
    for player in seated_at(connection, id)? {
        let is_named = names.iter().any(|name| name_key(name) == name_key(&player.name));
        if is_named && player.club_id.is_none() && player.account_id.is_none() {
            make_anonymous(connection, player.id)?;
        }
    }
    Ok(())
}

/// The number keeps two such players apart in a club's tables.
fn make_anonymous(connection: &mut Connection, id: PlayerId) -> Result<()> {
    let name = format!("Anonymous {:06}", uuid::Uuid::new_v4().as_fields().0 % 1_000_000);
    let update = diesel::update(players::table.find(id)).set((
        players::name.eq(&name),
        players::name_key.eq(name_key(&name)),
        players::archived.eq(true),
    ));
    query!(connection => update.execute(connection))?;
    crate::matches::touch_all_of(connection, id)
}
