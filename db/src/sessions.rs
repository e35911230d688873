//! Signed-in devices and their refresh tokens, of which only hashes are stored.

use diesel::prelude::*;

use crate::schema::{refresh_tokens, sessions};
use crate::{AccountId, Connection, Notice, Result, Time};

id!(SessionId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Session {
    pub id: SessionId,
    pub account_id: AccountId,
    pub device: String,
    /// How often its refresh token has rotated.
    pub generation: i64,
    /// How often its cookie has been ended.
    pub cookie_generation: i64,
    pub created_at: Time,
    pub refreshed_at: Time,
}

pub fn insert(connection: &mut Connection, session: &Session) -> Result<()> {
    query!(connection => diesel::insert_into(sessions::table).values(session).execute(connection))
        .map(drop)
}

pub fn exists(connection: &mut Connection, id: SessionId) -> Result<bool> {
    let exists = diesel::select(diesel::dsl::exists(sessions::table.find(id)));
    query!(connection => exists.get_result(connection))
}

pub fn add_token(
    connection: &mut Connection,
    (session, generation): (SessionId, i64),
    hash: &str,
) -> Result<()> {
    let insert = diesel::insert_into(refresh_tokens::table).values((
        refresh_tokens::hash.eq(hash),
        refresh_tokens::session_id.eq(session),
        refresh_tokens::generation.eq(generation),
    ));
    query!(connection => insert.execute(connection)).map(drop)
}

/// The session that a token belongs to, and the generation in which the token was issued.
pub fn place_of_token(connection: &mut Connection, hash: &str) -> Result<Option<(SessionId, i64)>> {
    let place = refresh_tokens::table
        .find(hash)
        .select((refresh_tokens::session_id, refresh_tokens::generation));
    query!(connection => place.first(connection).optional())
}

pub fn find(connection: &mut Connection, id: SessionId) -> Result<Option<Session>> {
    query!(connection => {
        sessions::table.find(id).select(Session::as_select()).first(connection).optional()
    })
}

/// Stores the session's generation and time, and forgets all its tokens.
pub fn rotate(connection: &mut Connection, session: &Session) -> Result<()> {
    let update = diesel::update(sessions::table.find(session.id)).set((
        sessions::generation.eq(session.generation),
        sessions::refreshed_at.eq(session.refreshed_at),
    ));
    query!(connection => update.execute(connection))?;
    let old = refresh_tokens::table.filter(refresh_tokens::session_id.eq(session.id));
    query!(connection => diesel::delete(old).execute(connection)).map(drop)
}

pub fn end_cookie(connection: &mut Connection, id: SessionId) -> Result<()> {
    let next = sessions::cookie_generation.eq(sessions::cookie_generation + 1);
    query!(connection => diesel::update(sessions::table.find(id)).set(next).execute(connection))
        .map(drop)
}

/// The revision tells a restore which database has the latest sign-outs.
fn withdraw_access(connection: &mut Connection) -> Result<()> {
    connection.announce(Notice::AccessWithdrawn);
    connection.next_revision().map(drop)
}

/// Signs the device out: none of its tokens works any longer.
pub fn revoke(connection: &mut Connection, id: SessionId) -> Result<()> {
    withdraw_access(connection)?;
    query!(connection => diesel::delete(sessions::table.find(id)).execute(connection)).map(drop)
}

/// Signs out all of the account's devices, or all but one.
pub fn revoke_all(
    connection: &mut Connection,
    account: AccountId,
    except: Option<SessionId>,
) -> Result<()> {
    withdraw_access(connection)?;
    let others = sessions::table
        .filter(sessions::account_id.eq(account))
        .filter(sessions::id.ne_all(except));
    query!(connection => diesel::delete(others).execute(connection)).map(drop)
}

/// The one refreshed last comes first.
pub fn of_account(connection: &mut Connection, account: AccountId) -> Result<Vec<Session>> {
    let own = sessions::table.filter(sessions::account_id.eq(account));
    let newest_first = own.order((sessions::refreshed_at.desc(), sessions::id.desc()));
    query!(connection => newest_first.select(Session::as_select()).load(connection))
}

pub fn forget_unused_since(connection: &mut Connection, since: Time) -> Result<()> {
    let unused = sessions::table.filter(sessions::refreshed_at.lt(since));
    query!(connection => diesel::delete(unused).execute(connection)).map(drop)
}
