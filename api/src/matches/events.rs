//! The ledger, as it was written.

use actix_web::web::{Data, Path};
use db::{AccountId, MatchId, Time};
use rules::ledger::Event;
use rules::text::{Localize, Wording};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::ledger::{self, Entry};
use super::{Right, open_match};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Cursor, PageSize, Query, Reader, Reply, Result};

#[derive(Serialize, ToSchema)]
pub struct LedgerEntry {
    seq: i64,
    at: Time,
    /// The account that wrote it.
    by: AccountId,
    #[serde(flatten)]
    event: Event,
}

impl LedgerEntry {
    pub fn of(row: db::events::Event, wording: Wording) -> Result<Self> {
        let seq = row.seq;
        let Entry { event, by, at } = ledger::decode(row)?;
        Ok(Self { seq, at, by, event: event.localized(wording) })
    }
}

#[derive(Serialize, ToSchema)]
struct LedgerPage {
    items: Vec<LedgerEntry>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<i64>>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LedgerQuery {
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<i64>>,
}

/// Read a match's ledger
///
/// Oldest first. Events are never changed: a correction is a new one, with the old value.
#[utoipa::path(
    get, path = "/v1/matches/{id}/events", params(("id" = MatchId, Path), LedgerQuery),
    responses((status = 200, description = "A page of events.", body = LedgerPage)),
)]
pub async fn list_events(
    app: Data<App>,
    caller: Caller,
    id: Path<MatchId>,
    Query(LedgerQuery { limit, cursor }): Query<LedgerQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let shared = app.clone();
    let listing = app.database.read(move |connection| {
        open_match(&shared, connection, caller.account, *id, Right::Watch)?;
        let after = cursor.map_or(0, |cursor| cursor.0);
        let mut rows = db::events::after(connection, *id, after, limit.rows_to_load())?;
        let next_cursor = limit.cut(&mut rows, |row| row.seq);
        let items = rows.into_iter().map(|row| LedgerEntry::of(row, wording));
        Reply::ok(&LedgerPage { items: items.collect::<Result<_>>()?, next_cursor })
    });
    listing.await
}
