//! The codes that open an account without a device or a password. Only their hashes are stored.

use diesel::prelude::*;

use crate::schema::{accounts, recovery_codes};
use crate::{AccountId, Connection, Result, Time};

pub fn add(connection: &mut Connection, account: AccountId, hash: &str, now: Time) -> Result<()> {
    let insert = diesel::insert_into(recovery_codes::table).values((
        recovery_codes::hash.eq(hash),
        recovery_codes::account_id.eq(account),
        recovery_codes::created_at.eq(now),
    ));
    query!(connection => insert.execute(connection)).map(drop)
}

pub fn holder(connection: &mut Connection, hash: &str) -> Result<Option<AccountId>> {
    let holder = recovery_codes::table.find(hash).select(recovery_codes::account_id);
    query!(connection => holder.first(connection).optional())
}

/// Remembers the code that has set the account's password.
pub fn note_spent(connection: &mut Connection, account: AccountId, hash: &str) -> Result<()> {
    let update = diesel::update(accounts::table.find(account)).set(accounts::spent_code.eq(hash));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn spender(connection: &mut Connection, hash: &str) -> Result<Option<AccountId>> {
    let spender = accounts::table.filter(accounts::spent_code.eq(hash)).select(accounts::id);
    query!(connection => spender.first(connection).optional())
}

/// The hashes, oldest first.
pub fn of_account(connection: &mut Connection, account: AccountId) -> Result<Vec<String>> {
    let own = (recovery_codes::table.filter(recovery_codes::account_id.eq(account)))
        .order(recovery_codes::created_at)
        .select(recovery_codes::hash);
    query!(connection => own.load(connection))
}

pub fn revoke(connection: &mut Connection, hash: &str) -> Result<()> {
    let delete = diesel::delete(recovery_codes::table.find(hash));
    query!(connection => delete.execute(connection)).map(drop)
}

/// Revokes all of the account's codes, or all but one.
pub fn revoke_all(
    connection: &mut Connection,
    account: AccountId,
    except: Option<&str>,
) -> Result<()> {
    let own = of_account(connection, account)?;
    let mut others = own.iter().filter(|hash| Some(hash.as_str()) != except);
    others.try_for_each(|hash| revoke(connection, hash))
}
