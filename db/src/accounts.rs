//! Who can sign in.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use crate::schema::{accounts, events, match_grants, recovery_codes, sessions};
use crate::{Connection, MatchId, Notice, Result, Time};

id!(AccountId);

/// Matches to a step of a job. One of them may hold 20,000 events.
pub(crate) const PORTION: i64 = 2;

#[derive(Clone, Queryable, Selectable)]
pub struct Account {
    pub id: AccountId,
    /// A guest has none.
    pub username: Option<String>,
    pub password_hash: Option<String>,
    pub created_at: Time,
}

pub fn create_guest(connection: &mut Connection, now: Time) -> Result<AccountId> {
    let id = AccountId::generate();
    let row = (accounts::id.eq(id), accounts::created_at.eq(now));
    query!(connection => diesel::insert_into(accounts::table).values(row).execute(connection))?;
    Ok(id)
}

pub fn name(connection: &mut Connection, id: AccountId, username: &str) -> Result<()> {
    let update = diesel::update(accounts::table.find(id))
        .set((accounts::username.eq(username), accounts::username_key.eq(username.to_lowercase())));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn set_password(connection: &mut Connection, id: AccountId, hash: &str) -> Result<()> {
    let update = diesel::update(accounts::table.find(id)).set(accounts::password_hash.eq(hash));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn find(connection: &mut Connection, id: AccountId) -> Result<Option<Account>> {
    query!(connection => {
        accounts::table.find(id).select(Account::as_select()).first(connection).optional()
    })
}

/// False once its deletion has begun.
pub fn is_open(connection: &mut Connection, id: AccountId) -> Result<bool> {
    let open = accounts::table.find(id).filter(accounts::erased_names.is_null());
    query!(connection => diesel::select(exists(open)).get_result(connection))
}

/// Letter case does not matter.
pub fn find_by_username(connection: &mut Connection, username: &str) -> Result<Option<Account>> {
    let named = accounts::table.filter(accounts::username_key.eq(username.to_lowercase()));
    query!(connection => named.select(Account::as_select()).first(connection).optional())
}

/// Those with no username, no device and no recovery code; only `id`, where one is given.
pub fn unreachable(connection: &mut Connection, id: Option<AccountId>) -> Result<Vec<AccountId>> {
    let devices = sessions::table.filter(sessions::account_id.eq(accounts::id));
    let codes = recovery_codes::table.filter(recovery_codes::account_id.eq(accounts::id));
    let lost = (accounts::table.filter(accounts::username.is_null()))
        .filter(not(exists(devices)).and(not(exists(codes))))
        .select(accounts::id);
    match id {
        Some(id) => query!(connection => lost.filter(accounts::id.eq(id)).load(connection)),
        None => query!(connection => lost.load(connection)),
    }
}

/// A portion of the matches in which the account has a role.
pub(crate) fn some_matches(connection: &mut Connection, id: AccountId) -> Result<Vec<MatchId>> {
    let granted = match_grants::table.filter(match_grants::account_id.eq(id));
    query!(connection => granted.select(match_grants::match_id).limit(PORTION).load(connection))
}

/// A portion of the matches in which the account has written words of its own.
pub(crate) fn some_worded(connection: &mut Connection, id: AccountId) -> Result<Vec<MatchId>> {
    let worded = events::table.filter(events::author.eq(id).and(events::free_text.is_not_null()));
    let worded = worded.select(events::match_id).limit(PORTION);
    let mut ids: Vec<MatchId> = query!(connection => worded.load(connection))?;
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

pub(crate) fn delete(connection: &mut Connection, id: AccountId) -> Result<()> {
    connection.announce(Notice::AccessWithdrawn);
    query!(connection => diesel::delete(accounts::table.find(id)).execute(connection)).map(drop)
}
