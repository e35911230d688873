//! Who can sign in.

use diesel::prelude::*;

use crate::schema::accounts;
use crate::{Connection, Result, Time};

id!(AccountId);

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

/// Letter case does not matter.
pub fn find_by_username(connection: &mut Connection, username: &str) -> Result<Option<Account>> {
    let named = accounts::table.filter(accounts::username_key.eq(username.to_lowercase()));
    query!(connection => named.select(Account::as_select()).first(connection).optional())
}
