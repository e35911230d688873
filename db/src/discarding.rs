//! Deleting a match, which reaches its phones, its neighbours and its players.

use diesel::prelude::*;

use crate::matches::touch;
use crate::schema::{match_grants, matches};
use crate::sequels::{self, Neighbours};
use crate::{AccountId, Connection, MatchId, Notice, Result, changes, players};

/// Deletes a match, and lets the phones and feeds that hold it know.
pub fn discard_match(connection: &mut Connection, id: MatchId) -> Result<()> {
    let holders =
        match_grants::table.filter(match_grants::match_id.eq(id)).select(match_grants::account_id);
    for account in query!(connection => holders.load::<AccountId>(connection))? {
        changes::note_departure(connection, account, id)?;
    }
    connection.announce(Notice::AccessWithdrawn);
    crate::storage::give_back_ledger(connection, id)?;
    let Neighbours { follows, followed_by } = sequels::neighbours(connection, id)?;
    follows.into_iter().chain(followed_by).try_for_each(|other| touch(connection, other))?;
    let seated = players::seated_at(connection, id)?;
    query!(connection => diesel::delete(matches::table.find(id)).execute(connection))?;
    players::forget_seatless(connection, &seated)
}
