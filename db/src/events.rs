//! The ledgers. What an event means is the business of `rules`.

use diesel::prelude::*;

use crate::schema::events;
use crate::{AccountId, Connection, Json, MatchId, Result, Time};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Event {
    pub match_id: MatchId,
    pub seq: i64,
    pub kind: String,
    pub at: Time,
    pub author: AccountId,
    /// The version of the format of `body`.
    pub format: i32,
    pub body: String,
    /// What people wrote in their own words, apart from `body` so that it can be erased.
    pub free_text: Option<Json<Vec<String>>>,
}

pub(crate) fn append(connection: &mut Connection, event: &Event) -> Result<()> {
    query!(connection => diesel::insert_into(events::table).values(event).execute(connection))
        .map(drop)
}

/// At most `limit` events after `seq`, oldest first.
pub fn after(connection: &mut Connection, id: MatchId, seq: i64, limit: i64) -> Result<Vec<Event>> {
    let later = events::table
        .filter(events::match_id.eq(id).and(events::seq.gt(seq)))
        .order(events::seq)
        .limit(limit);
    query!(connection => later.select(Event::as_select()).load(connection))
}

/// The first `limit` events of these kinds.
pub fn of_kinds(
    connection: &mut Connection,
    id: MatchId,
    kinds: &[&str],
    limit: i64,
) -> Result<Vec<Event>> {
    let of_kinds = events::table.filter(events::match_id.eq(id).and(events::kind.eq_any(kinds)));
    let first = of_kinds.order(events::seq).limit(limit);
    query!(connection => first.select(Event::as_select()).load(connection))
}

/// Who wrote the match's events of this kind, and when; the latest last.
pub fn written(
    connection: &mut Connection,
    id: MatchId,
    kind: &str,
) -> Result<Vec<(AccountId, Time)>> {
    let of_kind = events::table.filter(events::match_id.eq(id).and(events::kind.eq(kind)));
    query!(connection => of_kind.order(events::seq).select((events::author, events::at)).load(connection))
}

/// Everyone who has written in the match's ledger.
pub fn authors(connection: &mut Connection, id: MatchId) -> Result<Vec<AccountId>> {
    let written = events::table.filter(events::match_id.eq(id));
    query!(connection => written.select(events::author).distinct().load(connection))
}
