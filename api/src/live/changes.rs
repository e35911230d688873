//! One reader's feed of all that changes for its account.

use std::sync::Arc;

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use rules::text::Wording;
use serde::Serialize;
use service::Error;
use service::accounts::Caller;
use service::commands::open_disputes;
use service::matches::changes::{self, ChangesQuery};
use service::matches::following;
use service::secrets::digest;
use service::store::Transaction;
use service::tournaments::latest_draws;
use tokio::time::{Instant, timeout_at};

use super::audience::Follower;
use super::hub::Hub;
use super::stream::{HEARTBEAT, Source, respond, write_frame};
use crate::http::Result;

pub async fn open_changes(
    request: &HttpRequest,
    hub: Arc<Hub>,
    (caller, wording): (Caller, Wording),
    query: ChangesQuery,
) -> Result<HttpResponse> {
    let follower = hub.audience.follow(&hub.store, caller.account);
    let mut feed = Feed { hub, follower, caller, wording, query, is_behind: false, told: None };
    // A device that was signed out this instant gets a feed that ends at once.
    let opening = feed.look().await?.unwrap_or_default();
    feed.is_behind |= opening.is_empty();
    Ok(respond(request, opening, feed))
}

struct Feed {
    hub: Arc<Hub>,
    follower: Follower,
    caller: Caller,
    wording: Wording,
    query: ChangesQuery,
    /// There is more to read, whether or not anything happens.
    is_behind: bool,
    /// Digests of the disputes and the draws that were last sent. `None` before the first look.
    told: Option<[String; 2]>,
}

impl Source for Feed {
    async fn next_frames(&mut self) -> Option<Result<Bytes>> {
        let heartbeat = Instant::now() + self.hub.heartbeat;
        loop {
            // Also look at each heartbeat: another process's write to a SQLite file is not
            // announced.
            let rung = match self.is_behind {
                true => Ok(self.follower.bell.has_changed().map(drop)),
                false => timeout_at(heartbeat, self.follower.bell.changed()).await,
            };
            if matches!(rung, Ok(Err(_))) {
                return None;
            }
            // Boxed, because a waiting feed should not carry the room for a read.
            match Box::pin(self.look()).await {
                Ok(None) => return None,
                Ok(Some(frames)) if !frames.is_empty() => return Some(Ok(frames.into())),
                Ok(Some(_)) if Instant::now() < heartbeat => {}
                Ok(Some(_)) => return Some(Ok(Bytes::from_static(HEARTBEAT))),
                // The reader connects again with its cursor, and so misses nothing.
                Err(problem) => {
                    tracing::warn!(error = %problem, "the live feed cannot read its changes");
                    return None;
                }
            }
        }
    }
}

impl Feed {
    /// What the reader has not been told, from one snapshot. `None` once its device is signed out.
    async fn look(&mut self) -> Result<Option<Vec<u8>>> {
        let (caller, wording, query) = (self.caller, self.wording, self.query);
        let read = move |transaction: &mut Transaction| -> service::Result<_> {
            if !following::is_signed_in(transaction, caller)? {
                return Ok(None);
            }
            let page = changes::list(transaction, query, wording)?;
            let disputes = frame(&open_disputes::list(transaction, Default::default(), wording)?)?;
            Ok(Some((page, [disputes, frame(&latest_draws::list(transaction)?)?])))
        };
        let own_turn = self.follower.turn.lock().await;
        let turn = self.hub.turns_to_read.acquire().await;
        self.follower.bell.mark_unchanged();
        let found = self.hub.store.read(caller.account, read).await?;
        drop((turn, own_turn));
        let Some((page, lists)) = found else { return Ok(None) };

        let mut frames = Vec::new();
        if self.told.is_none() || !page.is_empty() {
            frames.extend_from_slice(b"event: changes\n");
            let id = serde_json::to_value(page.cursor()).map_err(Error::internal)?;
            write_frame(&mut frames, id.as_str(), &page)?;
        }
        let digests = lists.each_ref().map(digest);
        for (index, name) in ["disputes", "draws"].into_iter().enumerate() {
            if self.told.as_ref().is_none_or(|told| told[index] != digests[index]) {
                frames.extend(format!("event: {name}\ndata: {}\n\n", lists[index]).bytes());
            }
        }
        (self.query, self.is_behind, self.told) = (query.after(&page), page.more, Some(digests));
        Ok(Some(frames))
    }
}

fn frame(list: &impl Serialize) -> service::Result<String> {
    serde_json::to_string(list).map_err(Error::internal)
}
