//! A phone's queue of writes, in one request and one commit.

use std::collections::{BTreeMap, BTreeSet};

use actix_web::ResponseError;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use db::MatchId;
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::actions::{Prepared, QueueItem};
use crate::app::App;
use crate::http::{Problem, ProblemDocument, Reply, Result, Transaction, Write};
use crate::matches::{IfMatch, MatchView, Right};

/// Every other write waits for a queue.
const MOST_ITEMS: usize = 200;
const MOST_MATCHES: usize = 20;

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
    /// The queue's matches as they now stand, unless you cannot see them.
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
    responses((status = 200, description = "A result for each item. What succeeded is on disk.", body = QueueReply)),
)]
pub async fn send_queue(app: Data<App>, mut write: Write<Queue>) -> Result<Reply> {
    let items = std::mem::take(&mut write.body.items);
    let items = prepare(items, write.caller.account);
    // The request itself has counted as the first.
    let further_writes = items.as_ref().map_or(0, |items| items.len().saturating_sub(1));
    app.limits.writes.take_several(&write.caller.account, further_writes)?;
    write.commit(move |transaction, _| work_off(transaction, items?)).await
}

fn prepare(items: Vec<QueueItem>, account: db::AccountId) -> Result<Vec<Prepared>> {
    let too_long = || {
        let text = text!("queue-too-long", items = MOST_ITEMS, matches = MOST_MATCHES);
        Problem::invalid("/items", text)
    };
    if items.len() > MOST_ITEMS {
        return Err(too_long());
    }
    let prepared = (items.into_iter().enumerate())
        .map(|(index, item)| item.prepare(account, &format!("/items/{index}")))
        .collect::<Result<Vec<_>>>()?;
    let matches: BTreeSet<_> = prepared.iter().map(|item| item.id).collect();
    if matches.len() > MOST_MATCHES { Err(too_long()) } else { Ok(prepared) }
}

/// How one match's items have fared so far.
#[derive(Default)]
struct Progress {
    /// The versions that they led to, on this try or an earlier one.
    own_versions: BTreeSet<i64>,
    failed_item: Option<usize>,
}

impl Progress {
    fn try_item(&mut self, transaction: &mut Transaction, item: Prepared) -> Result<Reply> {
        if let Some(index) = self.failed_item {
            let text = text!("queue-held-back", index = index);
            return Err(Problem::new(StatusCode::FAILED_DEPENDENCY, "held_back", text));
        }
        let Prepared { if_match, creates, attempt, work, .. } = item;
        let seen = IfMatch::at(if_match.map(|seen| self.known_from(seen)));
        let reply = transaction
            .separately(|transaction| transaction.once(attempt, |within| work?(within, seen)))?;
        // Any other success is a repeat, and its version may be someone else's work.
        if let Some(version) = reply.version
            && (reply.status == StatusCode::CREATED || if_match.is_some())
        {
            self.own_versions.extend(if creates { 1 } else { version }..=version);
        }
        Ok(reply)
    }

    /// The newest version that the phone knows all of: what it had seen, and then its own writes.
    fn known_from(&self, mut version: i64) -> i64 {
        while self.own_versions.contains(&(version + 1)) {
            version += 1;
        }
        version
    }
}

fn work_off(transaction: &mut Transaction, items: Vec<Prepared>) -> Result<Reply> {
    let mut by_match = BTreeMap::<MatchId, Progress>::new();
    let mut reply = QueueReply { results: vec![], matches: vec![] };
    for (index, item) in items.into_iter().enumerate() {
        let progress = by_match.entry(item.id).or_default();
        reply.results.push(match refusal_apart(progress.try_item(transaction, item))? {
            Ok(Reply { status, version, .. }) => {
                QueueResult { status: status.as_u16(), version, problem: None }
            }
            Err(refusal) => {
                progress.failed_item.get_or_insert(index);
                let problem = Some(refusal.document(transaction.wording));
                QueueResult { status: refusal.status_code().as_u16(), version: None, problem }
            }
        });
    }
    for id in by_match.into_keys() {
        if let Ok(loaded) = refusal_apart(transaction.open_match(id, Right::Watch))? {
            reply.matches.push(MatchView::whole(&loaded, transaction.wording));
        }
    }
    Reply::ok(&reply)
}

/// A refusal is an item's result. The server's own failure fails the queue, which is then sent again.
fn refusal_apart<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(problem) if problem.status_code().is_server_error() => Err(problem),
        outcome => Ok(outcome),
    }
}
