//! What is kept under an `Idempotency-Key`, so that the request can be answered again.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use crate::schema::receipts;
use crate::{AccountId, Connection, Result, Time, storage};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Receipt {
    pub account_id: AccountId,
    pub request_key: String,
    pub request_hash: String,
    pub body: String,
    pub created_at: Time,
}

impl Receipt {
    /// The bytes that its account is charged for it.
    pub fn bytes(&self) -> i64 {
        self.body.len() as i64 + storage::ROW
    }
}

pub fn find(connection: &mut Connection, account: AccountId, key: &str) -> Result<Option<Receipt>> {
    query!(connection => {
        let kept = receipts::table.find((account, key)).select(Receipt::as_select());
        kept.get_result(connection).optional()
    })
}

pub fn keep(connection: &mut Connection, receipt: &Receipt) -> Result<()> {
    query!(connection => diesel::insert_into(receipts::table).values(receipt).execute(connection))
        .map(drop)
}

/// Forgets at most about `most` receipts, so that no one write takes long. Returns how many.
pub fn forget_before(connection: &mut Connection, before: Time, most: i64) -> Result<usize> {
    let old = receipts::table.filter(receipts::created_at.lt(before));
    let ages = old.select(receipts::created_at).order(receipts::created_at).offset(most);
    let last = query!(connection => ages.first::<Time>(connection).optional())?.unwrap_or(before);
    let going = old.filter(receipts::created_at.le(last));
    let bytes = diesel::dsl::sql::<BigInt>(&format!("sum(octet_length(body) + {})", storage::ROW));
    let by_account = going.group_by(receipts::account_id).select((receipts::account_id, bytes));
    for (account, bytes) in query!(connection => by_account.load::<(AccountId, i64)>(connection))? {
        storage::give_back(connection, account, bytes)?;
    }
    query!(connection => diesel::delete(going).execute(connection))
}

/// Forgets a portion of the account's receipts. Says whether it had any.
pub(crate) fn forget_some_of(connection: &mut Connection, account: AccountId) -> Result<bool> {
    let forget = diesel::sql_query(
        "DELETE FROM receipts WHERE account_id = $1 AND request_key IN
         (SELECT request_key FROM receipts WHERE account_id = $1 LIMIT 500)",
    );
    Ok(query!(connection => forget.bind::<Text, _>(account).execute(connection))? > 0)
}

/// Moves a portion of those whose keys `to` has not used. Says whether there were any.
pub(crate) fn move_some(
    connection: &mut Connection,
    from: AccountId,
    to: AccountId,
) -> Result<bool> {
    let update = diesel::sql_query(
        "UPDATE receipts SET account_id = $1 WHERE account_id = $2 AND request_key IN
         (SELECT request_key FROM receipts own WHERE account_id = $2 AND NOT EXISTS
          (SELECT 1 FROM receipts WHERE account_id = $1 AND request_key = own.request_key)
          LIMIT 500)",
    );
    let update = update.bind::<Text, _>(to).bind::<Text, _>(from);
    Ok(query!(connection => update.execute(connection))? > 0)
}
