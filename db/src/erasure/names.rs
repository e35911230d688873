//! Erasing the names under which a person played. An account erases only players that are
//! confirmed as its own: in a club by a secretary, and elsewhere by [`recognise`].

use diesel::dsl::exists;
use diesel::prelude::*;

use crate::grants::MatchRole;
use crate::players::{Player, name_key, seated_at};
use crate::schema::{match_departures, match_grants, match_seats, players};
use crate::{AccountId, Connection, MatchId, PlayerId, Result, claims};

/// One player that the account has claimed or is confirmed as.
pub fn some_player(connection: &mut Connection, account: AccountId) -> Result<Option<PlayerId>> {
    let own = players::account_id.eq(account).or(players::confirmed_account_id.eq(account));
    query!(connection => players::table.filter(own).select(players::id).first(connection).optional())
}

pub fn release(connection: &mut Connection, id: PlayerId) -> Result<()> {
    claims::confirm(connection, id, None)?;
    crate::players::set_account(connection, id, None)
}

/// With the spellings that were merged into the player.
pub fn erase(connection: &mut Connection, id: PlayerId) -> Result<()> {
    if let Some(club) = crate::players::find(connection, id)?.and_then(|player| player.club_id) {
        crate::imports::memory::forget_player(connection, club, id)?;
    }
    let merged = players::table.filter(players::merged_into.eq(id)).select(players::id);
    let merged: Vec<PlayerId> = query!(connection => merged.load(connection))?;
    merged.into_iter().chain([id]).try_for_each(|id| make_anonymous(connection, id))
}

/// Whether the account is one of the table, or was until it left of its own accord.
pub fn has_played(connection: &mut Connection, account: AccountId, id: MatchId) -> Result<bool> {
    let plays =
        match_grants::role.eq_any([MatchRole::Player, MatchRole::Referee, MatchRole::Owner]);
    let present = (match_grants::table.find((id, account)))
        .filter(plays.and(match_grants::referees_only.eq(false)));
    let gone = match_departures::table.find((account, id)).filter(match_departures::had_played);
    query!(connection => diesel::select(exists(present).or(exists(gone))).get_result(connection))
}

/// Takes an account out of a match at its own wish, after which it can still erase its name there.
pub fn leave_freely(connection: &mut Connection, id: MatchId, account: AccountId) -> Result<()> {
    let played = match_departures::had_played.eq(has_played(connection, account, id)?);
    crate::grants::withdraw(connection, id, account)?;
    let note = diesel::update(match_departures::table.find((account, id))).set(played);
    query!(connection => note.execute(connection)).map(drop)
}

/// Outside a club nobody claims a player, so there the first of `names` that has a seat decides.
/// One person has one seat, so no two players who ever sat together are taken for the account.
pub fn recognise(
    connection: &mut Connection,
    account: AccountId,
    id: MatchId,
    names: &[String],
) -> Result<()> {
    let seated = seated_at(connection, id)?;
    let named = |name: &String| seated.iter().find(|one| name_key(&one.name) == name_key(name));
    let Some(player) = names.iter().find_map(named) else { return Ok(()) };
    if player.club_id.is_some()
        || claims::confirmed_for(connection, player.id)?.is_some()
        || !has_played(connection, account, id)?
        || is_borrowed(connection, player, id)?
    {
        return Ok(());
    }
    let theirs = diesel::alias!(match_seats as theirs);
    let their_matches = (theirs.filter(theirs.field(match_seats::player_id).eq(player.id)))
        .select(theirs.field(match_seats::match_id));
    let recognised_beside = (match_seats::table.inner_join(players::table))
        .filter(match_seats::match_id.eq_any(their_matches))
        .filter(players::confirmed_account_id.eq(account));
    if query!(connection => diesel::select(exists(recognised_beside)).get_result(connection))? {
        return Ok(());
    }
    claims::confirm(connection, player.id, Some(account))
}

/// Whoever has seen a player can seat them in a match of their own. That proves nothing unless the
/// account that added the player has been there too.
fn is_borrowed(connection: &mut Connection, player: &Player, id: MatchId) -> Result<bool> {
    Ok(crate::accounts::find(connection, player.created_by)?.is_some()
        && !crate::club_access::has_been_in(connection, id, player.created_by)?)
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
