//! How much each account has stored. Events and receipts are given back when they are deleted.

use diesel::dsl::{count_star, sql};
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::engine::prepared::Update;
use crate::schema::{accounts, events};
use crate::{AccountId, Connection, MatchId, Result};

/// What a row takes beside its text: its other columns and its place in the indexes.
pub const ROW: i64 = 200;
/// The rows of a match beside its ledger. They count with its first event.
const MATCH: i64 = 1000;

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub guest: i64,
    pub user: i64,
}

#[derive(Clone, Copy, Debug, Queryable)]
pub struct Usage {
    pub bytes: i64,
    pub is_guest: bool,
}

impl Allowance {
    pub const UNLIMITED: Self = Self { guest: i64::MAX, user: i64::MAX };

    pub fn of(self, usage: Usage) -> i64 {
        if usage.is_guest { self.guest } else { self.user }
    }
}

/// `None` where there is no such account.
pub fn usage(connection: &mut Connection, account: AccountId) -> Result<Option<Usage>> {
    let row = accounts::table.find(account);
    let row = row.select((accounts::stored_bytes, accounts::username.is_null()));
    query!(connection => row.get_result(connection).optional())
}

/// It checks no allowance.
pub fn charge(connection: &mut Connection, account: AccountId, bytes: i64) -> Result<()> {
    let changes = accounts::stored_bytes.eq(accounts::stored_bytes + bytes).as_changeset();
    let update = Update { table: "accounts", changes, filter: accounts::id.eq(account) };
    query!(connection => update.execute(connection)).map(drop)
}

/// What was stored before the counting began has never been charged, so it stops at zero.
pub(crate) fn give_back(connection: &mut Connection, account: AccountId, bytes: i64) -> Result<()> {
    let charged = usage(connection, account)?.map_or(0, |usage| usage.bytes);
    charge(connection, account, -bytes.min(charged))
}

pub(crate) fn size_of(event: &crate::events::Event) -> i64 {
    let free_text = event.free_text.as_ref().map_or(0, |texts| texts.to_string().len());
    (event.body.len() + free_text) as i64 + ROW + if event.seq == 1 { MATCH } else { 0 }
}

/// Gives each author the [`size_of`] their events, before a match is deleted.
pub(crate) fn give_back_ledger(connection: &mut Connection, id: MatchId) -> Result<()> {
    let bytes = sql::<BigInt>(&format!(
        "sum(octet_length(body) + coalesce(octet_length(free_text), 0)
             + CASE seq WHEN 1 THEN {MATCH} ELSE 0 END)"
    ));
    let by_author = events::table.filter(events::match_id.eq(id)).group_by(events::author);
    let by_author = by_author.select((events::author, count_star(), bytes));
    for (author, rows, bytes) in
        query!(connection => by_author.load::<(AccountId, i64, i64)>(connection))?
    {
        give_back(connection, author, bytes + rows * ROW)?;
    }
    Ok(())
}
