//! The ledger, as it was written.

use actix_web::web::{Data, Path};
use actix_web::{Either, HttpRequest, HttpResponse};
use db::MatchId;
use serde::Deserialize;
use service::Service;
use service::input::{Cursor, PageSize};
use service::matches::events;
use service::matches::events::LedgerPage;
use service::matches::following::Viewer;
use service::matches::tickets::FeedTicket;
use utoipa::IntoParams;

use crate::http::{Query, Reader, Reply, Result, Visitor};
use crate::live::{self, Hub};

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
    service: Data<Service>,
    feeds: Data<Hub>,
    request: HttpRequest,
    id: Path<MatchId>,
    query: Result<Query<LedgerQuery>>,
) -> Result<Either<Reply, HttpResponse>> {
    let (viewer, wording) = match &query {
        Ok(Query(LedgerQuery { ticket: Some(ticket), .. })) => {
            service.tickets.verify(ticket, *id)?
        }
        _ => (Viewer::Device(Visitor::of(&request).await?.caller), Reader::of(&request)),
    };
    let Query(LedgerQuery { limit, cursor, last_event_id, .. }) = query?;
    if live::wants_feed(&request) {
        let seen = match request.headers().get("last-event-id") {
            Some(header) => header.to_str().ok().and_then(|seq| seq.parse().ok()),
            None => last_event_id.map(i64::from),
        };
        let opening = live::open_feed(&request, feeds.into_inner(), *id, (viewer, wording), seen);
        return opening.await.map(Either::Right);
    }
    Reply::ok(events::page(&service.store, viewer, *id, (limit, cursor), wording).await?)
        .map(Either::Left)
}

/// Get a ticket for the live feed
///
/// For a browser's `EventSource`. The feed will speak the language of this request.
#[utoipa::path(
    get, path = "/v1/matches/{id}/feed-ticket", params(("id" = MatchId, Path)),
    responses((status = 200, description = "A ticket.", body = FeedTicket)),
)]
pub async fn get_feed_ticket(
    visitor: Visitor,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor.watch(*id).await?;
    Reply::ok(visitor.service.tickets.issue(*id, Viewer::Device(visitor.caller), wording)?)
}
