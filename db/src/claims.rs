//! Whose name a player's is. Any member can claim a free player, so a claim proves nothing until a
//! secretary has confirmed it.

use diesel::prelude::*;

use crate::players::{Player, claimed_by};
use crate::schema::players::{self, confirmed_account_id as confirmed};
use crate::{AccountId, ClubId, Connection, PlayerId, Result};

/// `None` takes the confirmation back.
pub fn confirm(
    connection: &mut Connection,
    id: PlayerId,
    account: Option<AccountId>,
) -> Result<()> {
    let update = diesel::update(players::table.find(id)).set(confirmed.eq(account));
    query!(connection => update.execute(connection)).map(drop)
}

/// The account may have left the club since.
pub fn confirmed_for(connection: &mut Connection, id: PlayerId) -> Result<Option<AccountId>> {
    query!(connection => players::table.find(id).select(confirmed).first(connection))
}

/// The account's player in the club, if that claim is confirmed.
pub fn proven(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
) -> Result<Option<Player>> {
    let Some(player) = claimed_by(connection, club, account)? else { return Ok(None) };
    Ok((confirmed_for(connection, player.id)? == Some(account)).then_some(player))
}

/// The club's players whose present claim is confirmed.
pub fn confirmed_in(connection: &mut Connection, club: ClubId) -> Result<Vec<PlayerId>> {
    let rows =
        players::table.filter(players::club_id.eq(club).and(confirmed.eq(players::account_id)));
    query!(connection => rows.select(players::id).load(connection))
}

/// A claim ends a confirmation for anyone else.
pub(crate) fn note_claim(connection: &mut Connection, id: PlayerId, by: AccountId) -> Result<()> {
    match confirmed_for(connection, id)? {
        Some(other) if other != by => confirm(connection, id, None),
        _ => Ok(()),
    }
}

/// The confirmation goes to the player that stays, unless that one is somebody's already.
pub(crate) fn merge(connection: &mut Connection, from: PlayerId, into: PlayerId) -> Result<()> {
    let Some(account) = confirmed_for(connection, from)? else { return Ok(()) };
    let is_free = players::account_id.is_null().or(players::account_id.eq(account));
    let free = players::table.find(into).filter(is_free.and(confirmed.is_null()));
    query!(connection => diesel::update(free).set(confirmed.eq(account)).execute(connection))?;
    confirm(connection, from, None)
}
