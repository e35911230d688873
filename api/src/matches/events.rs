//! The ledger, as it was written.

use actix_web::web::{Data, Path};
use actix_web::{Either, HttpRequest, HttpResponse};
use db::{AccountId, MatchId, Time};
use rules::ledger::Event;
use rules::text::{Localize, Wording};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::ledger::{self, Entry};
use super::no_such_match;
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Cursor, PageSize, Query, Reader, Reply, Result};
use crate::live::{self, Viewer};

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
    /// In place of `Authorization`: from `getFeedTicket` or `openWatchLink`.
    ticket: Option<String>,
    /// For a new `EventSource`, which cannot set `Last-Event-ID`. The header comes first.
    last_event_id: Option<u32>,
}

/// Read a match's ledger, or follow it live
///
/// Oldest first. Events are never changed: a correction is a new one, with the old value.
///
/// With `Accept: text/event-stream` it is the live feed. That opens with an event named `match`,
/// the whole match, unless it resumes. Each entry then comes once and in order, as an unnamed event
/// whose id is its `seq`; the newest also has the `match` without its rounds. `match` comes again,
/// with no id, when names or members change. The feed ends when access is withdrawn.
#[utoipa::path(
    get, path = "/v1/matches/{id}/events",
    params(
        ("id" = MatchId, Path), LedgerQuery,
        ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "The live feed resumes after this `seq`."),
    ),
    responses((
        status = 200, description = "A page of events, or the live feed.",
        content((LedgerPage = "application/json"), (String = "text/event-stream")),
    )),
)]
pub async fn list_events(
    app: Data<App>,
    request: HttpRequest,
    id: Path<MatchId>,
    query: Result<Query<LedgerQuery>>,
) -> Result<Either<Reply, HttpResponse>> {
    let (viewer, wording) = match &query {
        Ok(Query(LedgerQuery { ticket: Some(ticket), .. })) => app.tickets.verify(ticket, *id)?,
        _ => (Viewer::Device(Caller::of(&request).await?), Reader::of(&request)),
    };
    let Query(LedgerQuery { limit, cursor, last_event_id, .. }) = query?;
    if live::wants_feed(&request) {
        let seen = match request.headers().get("last-event-id") {
            Some(header) => header.to_str().ok().and_then(|seq| seq.parse().ok()),
            None => last_event_id.map(i64::from),
        };
        return live::open_feed(&request, app, *id, (viewer, wording), seen)
            .await
            .map(Either::Right);
    }
    let listing = app.database.read(move |connection| {
        if !viewer.may_watch(connection, *id)? {
            return Err(no_such_match());
        }
        let after = cursor.map_or(0, |cursor| cursor.0);
        let mut rows = db::events::after(connection, *id, after, limit.rows_to_load())?;
        let next_cursor = limit.cut(&mut rows, |row| row.seq);
        let items = rows.into_iter().map(|row| LedgerEntry::of(row, wording));
        Reply::ok(&LedgerPage { items: items.collect::<Result<_>>()?, next_cursor })
    });
    listing.await.map(Either::Left)
}
