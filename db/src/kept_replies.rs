//! Whole replies that the first release kept under an `Idempotency-Key`. They make way for
//! [`crate::receipts`].

use diesel::prelude::*;

use crate::schema::kept_replies;
use crate::{AccountId, Connection, Result, Time};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = kept_replies, treat_none_as_default_value = false)]
pub struct Key {
    pub account_id: AccountId,
    pub route: String,
    pub idempotency_key: String,
}

#[derive(Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = kept_replies, treat_none_as_default_value = false)]
pub struct KeptReply {
    pub request_hash: String,
    pub status: i32,
    pub version: Option<i64>,
    pub body: String,
    pub created_at: Time,
}

pub fn find(connection: &mut Connection, key: &Key) -> Result<Option<KeptReply>> {
    let kept = kept_replies::table.find((key.account_id, &key.route, &key.idempotency_key));
    query!(connection => kept.select(KeptReply::as_select()).first(connection).optional())
}

pub fn keep(connection: &mut Connection, key: &Key, reply: &KeptReply) -> Result<()> {
    query!(connection => {
        diesel::insert_into(kept_replies::table).values((key, reply)).execute(connection)
    })
    .map(drop)
}

/// Forgets at most about `most` replies, so that no one write takes long. Returns how many.
pub fn forget_before(connection: &mut Connection, before: Time, most: i64) -> Result<usize> {
    let old = kept_replies::table.filter(kept_replies::created_at.lt(before));
    let ages = old.select(kept_replies::created_at).order(kept_replies::created_at).offset(most);
    let last = query!(connection => ages.first::<Time>(connection).optional())?.unwrap_or(before);
    let oldest = old.filter(kept_replies::created_at.le(last));
    query!(connection => diesel::delete(oldest).execute(connection))
}

pub fn any(connection: &mut Connection) -> Result<bool> {
    let any = diesel::select(diesel::dsl::exists(kept_replies::table.select(kept_replies::route)));
    query!(connection => any.get_result(connection))
}

/// Deletes at most `most` replies, and gives them.
pub fn take(connection: &mut Connection, most: i64) -> Result<Vec<(Key, KeptReply)>> {
    let taken: Vec<(Key, KeptReply)> = query!(connection => {
        kept_replies::table.select(<(Key, KeptReply)>::as_select()).limit(most).load(connection)
    })?;
    for (key, _) in &taken {
        let kept = kept_replies::table.find((key.account_id, &key.route, &key.idempotency_key));
        query!(connection => diesel::delete(kept).execute(connection))?;
    }
    Ok(taken)
}
