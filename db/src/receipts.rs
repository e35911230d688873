//! What is kept under an `Idempotency-Key`, so that the request can be answered again.

use diesel::prelude::*;

use crate::engine::About;
use crate::schema::receipts;
use crate::{AccountId, Connection, Result, Time};

#[derive(Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Receipt {
    pub account_id: AccountId,
    pub request_key: String,
    pub request_hash: String,
    pub body: String,
    pub created_at: Time,
}

pub fn find(connection: &mut Connection, account: AccountId, key: &str) -> Result<Option<Receipt>> {
    if connection.batch().is_some_and(|batch| batch.take_unused_key(account, key)) {
        return Ok(None);
    }
    query!(connection, about About::Receipts(account) => {
        let kept = receipts::table.find((account, key)).select(Receipt::as_select());
        kept.get_result(connection).optional()
    })
}

pub fn keep(connection: &mut Connection, receipt: &Receipt) -> Result<()> {
    let about = About::Receipts(receipt.account_id);
    insert!(connection, about about => diesel::insert_into(receipts::table).values(receipt))
}

/// Forgets at most about `most` receipts, so that no one write takes long. Returns how many.
pub fn forget_before(connection: &mut Connection, before: Time, most: i64) -> Result<usize> {
    let old = receipts::table.filter(receipts::created_at.lt(before));
    let ages = old.select(receipts::created_at).order(receipts::created_at).offset(most);
    let last = query!(connection => ages.first::<Time>(connection).optional())?.unwrap_or(before);
    query!(connection => diesel::delete(old.filter(receipts::created_at.le(last))).execute(connection))
}
