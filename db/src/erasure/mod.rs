//! Deleting an account. What other people share with it stays, without its name and its words.
//!
//! [`close`] ends every way into the account. [`remove_some`] is a step of the job that then takes
//! it apart.

mod names;
mod words;

use diesel::dsl::exists;
use diesel::prelude::*;
pub use names::{has_played, leave_freely};
pub use words::OwnTexts;

use crate::accounts::PORTION;
use crate::clubs::ClubRole;
use crate::grants::{self, Grant, MatchRole};
use crate::schema::{
    accounts, club_invitations, club_members, clubs, match_departures, match_grants, matches,
};
use crate::tournaments::penalties;
use crate::{AccountId, ClubId, Connection, Json, MatchId, Result};

/// The name of a club that has other members, and no other owner.
pub fn club_left_without_owner(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Option<String>> {
    let owned = (club_members::table.inner_join(clubs::table))
        .filter(club_members::account_id.eq(account).and(club_members::role.eq(ClubRole::Owner)))
        .select((clubs::id, clubs::name));
    for (club, name) in query!(connection => owned.load::<(ClubId, String)>(connection))? {
        let others = club_members::table
            .filter(club_members::club_id.eq(club).and(club_members::account_id.ne(account)))
            .select(club_members::role);
        let roles: Vec<ClubRole> = query!(connection => others.load(connection))?;
        if !roles.is_empty() && !roles.contains(&ClubRole::Owner) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// With `names`, the person's names and words will be erased too: these are the names under which
/// they sat, unclaimed, in matches outside a club.
pub fn close(
    connection: &mut Connection,
    account: AccountId,
    names: Option<Vec<String>>,
) -> Result<()> {
    if let Some(names) = names {
        let none = None::<&str>;
        let update = diesel::update(accounts::table.find(account)).set((
            accounts::username.eq(none),
            accounts::username_key.eq(none),
            accounts::password_hash.eq(none),
            accounts::spent_code.eq(none),
            accounts::erased_names.eq(Json(names)),
        ));
        query!(connection => update.execute(connection))?;
        penalties::erase_reasons(connection, account)?;
    }
    crate::sessions::revoke_all(connection, account, None)?;
    crate::recovery_codes::revoke_all(connection, account, None)?;
    let invitations = club_invitations::table.filter(club_invitations::created_by.eq(account));
    query!(connection => diesel::delete(invitations).execute(connection))?;
    for (club, _) in crate::clubs::of_account(connection, account)? {
        if is_shared(connection, account, club.id)? {
            let member = club_members::table.find((club.id, account));
            query!(connection => diesel::delete(member).execute(connection))?;
            crate::clubs::touch(connection, club.id)?;
        }
    }
    Ok(())
}

/// A club goes with its last member, unless someone else has one of its matches.
fn is_shared(connection: &mut Connection, account: AccountId, club: ClubId) -> Result<bool> {
    let members = club_members::table
        .filter(club_members::club_id.eq(club).and(club_members::account_id.ne(account)));
    let visitors = (matches::table.filter(matches::club_id.eq(club)))
        .inner_join(match_grants::table)
        .filter(match_grants::account_id.ne(account));
    let shared = diesel::select(exists(members).or(exists(visitors)));
    query!(connection => shared.get_result(connection))
}

/// One portion of the work on a closed account. Says whether any is left.
pub fn remove_some(
    connection: &mut Connection,
    account: AccountId,
    own_texts: OwnTexts,
) -> Result<bool> {
    let asked = accounts::table.find(account).select(accounts::erased_names);
    let asked: Option<Option<Json<Vec<String>>>> =
        query!(connection => asked.first(connection).optional())?;
    let Some(asked) = asked else { return Ok(false) };
    let (erases, names) = (asked.is_some(), asked.unwrap_or_default().0);

    // The clubs in which it is still a member are those that go with it.
    if let Some((club, _)) = crate::clubs::of_account(connection, account)?.first() {
        return crate::clubs::delete_some(connection, club.id).map(|_| true);
    }
    let worded = if erases { crate::accounts::some_worded(connection, account)? } else { vec![] };
    if !worded.is_empty() {
        worded.into_iter().try_for_each(|id| words::erase(connection, account, id, own_texts))?;
        return Ok(true);
    }
    let mut tables = crate::accounts::some_matches(connection, account)?;
    if tables.is_empty() {
        let left = match_departures::table.filter(match_departures::account_id.eq(account));
        let left = left.select(match_departures::match_id).limit(PORTION);
        tables = query!(connection => left.load(connection))?;
    }
    for id in &tables {
        names::recognise(connection, account, *id, &names)?;
        leave_match(connection, account, *id)?;
    }
    if !tables.is_empty() {
        return Ok(true);
    }
    if let Some(player) = names::some_player(connection, account)? {
        if erases && crate::claims::confirmed_for(connection, player)? == Some(account) {
            names::erase(connection, player)?;
        }
        return names::release(connection, player).map(|()| true);
    }
    if crate::receipts::forget_some_of(connection, account)? {
        return Ok(true);
    }
    crate::accounts::delete(connection, account).map(|()| false)
}

/// Outside a club, a match goes with its last account, and otherwise needs an owner.
fn leave_match(connection: &mut Connection, account: AccountId, id: MatchId) -> Result<()> {
    let departure = match_departures::table.find((account, id));
    query!(connection => diesel::delete(departure).execute(connection))?;
    let grant = match_grants::table.find((id, account));
    if query!(connection => diesel::delete(grant).execute(connection))? == 0 {
        return Ok(());
    }
    let Some(row) = crate::matches::find(connection, id)? else { return Ok(()) };
    let others = grants::of_match(connection, id)?;
    crate::matches::touch(connection, id)?;
    // A referee who inherited the match would be a party to it, and could rule no more.
    let rank = |grant: &&Grant| {
        (
            !matches!(grant.role, MatchRole::Referee | MatchRole::Onlooker),
            grant.role,
            grant.account_id,
        )
    };
    match others.iter().max_by_key(rank) {
        _ if row.club_id.is_some() => Ok(()),
        Some(heir) => grants::set(connection, &row, Grant { role: MatchRole::Owner, ..*heir }),
        None => crate::discard_match(connection, id),
    }
}
