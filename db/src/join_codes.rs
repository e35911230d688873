//! The short codes that let another phone into a match. A match has at most one.

use diesel::prelude::*;

use crate::schema::join_codes;
use crate::{Connection, MatchId, Result, Time};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct JoinCode {
    pub match_id: MatchId,
    pub code: String,
    pub expires_at: Time,
}

/// Stores the code, in place of any that its match had.
pub fn set(connection: &mut Connection, code: &JoinCode) -> Result<()> {
    revoke(connection, code.match_id)?;
    query!(connection => diesel::insert_into(join_codes::table).values(code).execute(connection))
        .map(drop)
}

/// Expired or not.
pub fn find(connection: &mut Connection, code: &str) -> Result<Option<JoinCode>> {
    let found = join_codes::table.filter(join_codes::code.eq(code));
    query!(connection => found.select(JoinCode::as_select()).first(connection).optional())
}

pub fn valid_for(connection: &mut Connection, id: MatchId, now: Time) -> Result<Option<JoinCode>> {
    let valid = join_codes::table.find(id).filter(join_codes::expires_at.gt(now));
    query!(connection => valid.select(JoinCode::as_select()).first(connection).optional())
}

pub fn revoke(connection: &mut Connection, id: MatchId) -> Result<()> {
    query!(connection => diesel::delete(join_codes::table.find(id)).execute(connection)).map(drop)
}

pub fn forget_expired(connection: &mut Connection, now: Time) -> Result<()> {
    let expired = join_codes::table.filter(join_codes::expires_at.le(now));
    query!(connection => diesel::delete(expired).execute(connection)).map(drop)
}
