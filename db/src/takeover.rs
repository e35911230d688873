//! The steps of the job in which an account takes over all that a guest has.

use diesel::prelude::*;

use crate::clubs::{self, Member};
use crate::grants::{self, Grant};
use crate::schema::{
    club_acts, club_invitations, club_members, events, import_origins, match_grants, match_seats,
    matches, players, tournament_penalties,
};
use crate::{AccountId, Connection, MatchId, Result, accounts};

/// `UPDATE table SET column = account WHERE column = guest`, within the rows given.
macro_rules! rename {
    ($connection:ident, $rows:expr, $column:expr, $guest:expr => $account:expr) => {{
        let update = diesel::update($rows.filter($column.eq($guest))).set($column.eq($account));
        query!($connection => update.execute($connection))?;
    }};
}

/// Says whether any is left.
pub fn move_some(connection: &mut Connection, guest: AccountId, to: AccountId) -> Result<bool> {
    let mut tables = accounts::some_matches(connection, guest)?;
    if tables.is_empty() {
        tables = accounts::some_worded(connection, guest)?;
    }
    if !tables.is_empty() {
        tables.into_iter().try_for_each(|id| move_match(connection, id, guest, to))?;
        return Ok(true);
    }
    // A write that the guest sent, and that the account sends again, must count once.
    if crate::receipts::move_some(connection, guest, to)? {
        return Ok(true);
    }
    move_clubs(connection, guest, to)?;
    let brought = crate::storage::usage(connection, guest)?.map_or(0, |usage| usage.bytes);
    crate::storage::charge(connection, to, brought)?;
    accounts::delete(connection, guest).map(|()| false)
}

/// Where both have a role, the higher one holds.
fn move_match(
    connection: &mut Connection,
    id: MatchId,
    guest: AccountId,
    to: AccountId,
) -> Result<()> {
    let Some(row) = crate::matches::find(connection, id)? else { return Ok(()) };
    match (grants::role(connection, id, guest)?, grants::role(connection, id, to)?) {
        (Some(own), Some(held)) => {
            grants::withdraw(connection, id, guest)?;
            grants::set(connection, &row, Grant { account_id: to, role: own.max(held) })?;
        }
        _ => {
            let members = match_grants::table.filter(match_grants::match_id.eq(id));
            rename!(connection, members, match_grants::account_id, guest => to);
        }
    }
    let ledger = events::table.filter(events::match_id.eq(id));
    rename!(connection, ledger, events::author, guest => to);
    rename!(connection, matches::table.find(id), matches::created_by, guest => to);
    let seated =
        match_seats::table.filter(match_seats::match_id.eq(id)).select(match_seats::player_id);
    let seated = players::table.filter(players::id.eq_any(seated));
    rename!(connection, seated, players::created_by, guest => to);
    crate::matches::touch(connection, id)
}

fn move_clubs(connection: &mut Connection, guest: AccountId, to: AccountId) -> Result<()> {
    rename!(connection, players::table, players::confirmed_account_id, guest => to);
    let joined = club_members::table.filter(club_members::account_id.eq(guest));
    for member in query!(connection => joined.select(Member::as_select()).load(connection))? {
        let club = member.club_id;
        clubs::touch(connection, club)?;
        match clubs::role(connection, club, to)? {
            Some(held) => clubs::set_role(connection, club, to, held.max(member.role))?,
            None => clubs::add_member(connection, &Member { account_id: to, ..member })?,
        }
        if let Some(player) = crate::players::claimed_by(connection, club, guest)? {
            // An account is one player in a club. The secretary can merge the two.
            let is_free = crate::players::claimed_by(connection, club, to)?.is_none();
            crate::players::set_account(connection, player.id, is_free.then_some(to))?;
        }
    }
    rename!(connection, import_origins::table, import_origins::author, guest => to);
    rename!(connection, club_acts::table, club_acts::author, guest => to);
    rename!(connection, club_invitations::table, club_invitations::created_by, guest => to);
    rename!(connection, club_invitations::table, club_invitations::used_by, guest => to);
    rename!(connection, tournament_penalties::table, tournament_penalties::given_by, guest => to);
    Ok(())
}
