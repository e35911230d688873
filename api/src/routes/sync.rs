//! For a phone that was offline: its queue up, and everyone's changes down.

use actix_web::web::Data;
use actix_web::{Either, HttpRequest, HttpResponse, ResponseError};
use serde::{Deserialize, Serialize};
use service::commands::WorkedOff;
use service::matches::changes::{Changes, ChangesQuery};
use service::matches::{DecidedAt, changes};
use service::tournaments::latest_draws::{self, LatestDraws};
use service::{LoadedMatch, MatchView};
use utoipa::ToSchema;

use super::queue_item::QueueItem;
use crate::http::{Problem, ProblemDocument, Query, Reader, Reply, Result, Visitor, Write};
use crate::live::{self, Hub};

/// A reply shows no further match once those in it have ledgers of so many bytes.
const MOST_SHOWN: usize = 1_500_000;

/// Get what has changed, or follow it live
///
/// Covers the matches that `GET /v1/matches` lists for you: rounds, steps, corrections, disputes,
/// names, and matches that you were let into or put out of. Discard the cursor when the device signs
/// in to another account.
///
/// With `Accept: text/event-stream` it stays open, and sends each of these events at once and again
/// whenever there is news: `changes`, the next page, whose id is its cursor; `disputes`, the first
/// page of `GET /v1/disputes`; and `draws`, as `GET /v1/draws`. A heartbeat comes every 15 seconds.
/// The feed ends when the device is signed out.
#[utoipa::path(
    get, path = "/v1/changes",
    params(
        ChangesQuery,
        ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "For the live feed, in place of `cursor`."),
    ),
    responses((
        status = 200, description = "The changes, oldest first, or the live feed.",
        content((Changes = "application/json"), (String = "text/event-stream")),
    )),
)]
pub async fn list_changes(
    visitor: Visitor,
    feeds: Data<Hub>,
    request: HttpRequest,
    Query(mut query): Query<ChangesQuery>,
    Reader(wording): Reader,
) -> Result<Either<Reply, HttpResponse>> {
    if !live::wants_feed(&request) {
        let page = visitor.read(move |transaction| changes::list(transaction, query, wording));
        return Reply::ok(page.await?).map(Either::Left);
    }
    if let Some(id) = request.headers().get("last-event-id").filter(|id| !id.is_empty()) {
        query = query.resuming(Query::read(&[&b"cursor="[..], id.as_bytes()].concat())?.0);
    }
    let opening =
        live::open_changes(&request, feeds.into_inner(), (visitor.caller, wording), query);
    opening.await.map(Either::Right)
}

/// See how far your clubs' tournaments are drawn
#[utoipa::path(
    get, path = "/v1/draws",
    responses((status = 200, description = "The last session of each.", body = LatestDraws)),
)]
pub async fn list_draws(visitor: Visitor) -> Result<Reply> {
    visitor.read(latest_draws::list).await.and_then(Reply::ok)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"items": [{
    "action": "record_round", "match": "0198c5f2-7b1e-7c3a-9d42-6f0e8a1b2c3d",
    "body": {"number": 1, "declarer": 0, "trump": "H", "card_points": [92, null], "last_trick": 0}
}]})))]
#[schema(as = OfflineQueue)]
pub struct Queue {
    /// Oldest first; at most 200, for at most 20 matches.
    #[schema(max_items = 200)]
    items: Vec<QueueItem>,
}

#[derive(Serialize, ToSchema)]
struct QueueReply {
    /// One for each item, in their order.
    results: Vec<QueueResult>,
    /// The queue's matches as they now stand, unless you cannot see them. Empty with
    /// `Prefer: return=minimal`. Beyond some 3,000 rounds in one reply, further matches are left
    /// out, here and in conflicts: get each by itself.
    matches: Vec<MatchView>,
}

#[derive(Serialize, ToSchema)]
struct QueueResult {
    /// What the operation's own route would have answered, or 424 for an item that was held back.
    status: u16,
    /// Of the match after this item, where it succeeded.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<i64>,
    /// Why it failed. Pointers are relative to the item's `body`; a conflict has the `match`.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<ProblemDocument>,
}

/// Send a queue of writes
///
/// The items are tried in order, each all or nothing. After one has failed, the later items for the
/// same match are held back, since they would build on something that did not happen.
#[utoipa::path(
    post, path = "/v1/sync", request_body = Queue,
    params(("Prefer" = Option<String>, Header, nullable = false, example = "return=minimal", description = "`return=minimal` leaves `matches` empty.")),
    responses((status = 200, description = "A result for each item. What succeeded is on disk.", body = QueueReply)),
)]
pub async fn send_queue(
    Write { visitor, sender, showing, body, .. }: Write<Queue>,
) -> Result<Reply> {
    let items = (body.items.into_iter().enumerate())
        .map(|(index, item)| item.read(&format!("/items/{index}")));
    let working = visitor.service.commands.work_off(sender, items.collect(), showing.with_match);
    let WorkedOff { results, version_base, matches } = working.await?;
    let mut shown = 0;
    let mut finds_room = |loaded: &LoadedMatch| {
        let before = shown;
        shown += loaded.stored_bytes;
        before < MOST_SHOWN
    };
    let result = |result: service::Result<DecidedAt>| match result.map_err(Problem::from) {
        Ok(DecidedAt { created, version, .. }) => QueueResult {
            status: if created { 201 } else { 200 },
            version: Some(version_base + version),
            problem: None,
        },
        Err(refusal) => QueueResult {
            status: refusal.status_code().as_u16(),
            version: None,
            problem: Some(refusal.document_showing(
                refusal.error.current().filter(|it| finds_room(it)),
                showing.wording,
            )),
        },
    };
    let results = results.into_iter().map(result).collect();
    let matches = matches.iter().filter(|loaded| finds_room(loaded));
    let matches = matches.map(|loaded| MatchView::whole(loaded, showing.wording)).collect();
    Reply::ok(QueueReply { results, matches })
}
