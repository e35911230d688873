//! One reader's feed of a match.

use std::sync::Arc;

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use db::MatchId;
use rules::text::Wording;
use service::matches::following::{Mark, Viewer};
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, timeout_at};

use super::hub::{Hub, Subscription, read_update};
use super::stream::{HEARTBEAT, Source, respond};
use super::update::{Update, write_state};
use crate::http::Result;

/// Resumes after the event `seen`, or opens with the whole match where the ledger has no such event.
pub async fn open_feed(
    request: &HttpRequest,
    hub: Arc<Hub>,
    id: MatchId,
    (viewer, wording): (Viewer, Wording),
    seen: Option<i64>,
) -> Result<HttpResponse> {
    let subscription = Subscription::new(hub, id, viewer);
    let loaded = viewer.watch(&subscription.hub.store, id).await?;
    subscription.opened_at(Mark::of(&loaded));

    let mut opening = Vec::new();
    let mut mark = Mark::of(&loaded);
    // An id from before a restore falls below zero. 0 asks for all events, under any base.
    match seen.map(|id| if id == 0 { 0 } else { id.saturating_sub(loaded.version_base) }) {
        // Some clients report an open feed only with its first bytes.
        Some(seen) if seen == mark.version => opening.extend_from_slice(HEARTBEAT),
        Some(seen) if (0..mark.version).contains(&seen) => mark = Mark::partway(seen),
        _ => write_state(&mut opening, &loaded, None, wording)?,
    }
    let behind = mark.is_partway();
    Ok(respond(request, opening, Feed { subscription, wording, mark, behind }))
}

struct Feed {
    subscription: Subscription,
    wording: Wording,
    /// What has been sent.
    mark: Mark,
    /// The broadcast is of no use until the feed has looked for itself.
    behind: bool,
}

impl Source for Feed {
    async fn next_frames(&mut self) -> Option<Result<Bytes>> {
        let heartbeat = Instant::now() + self.subscription.hub.heartbeat;
        while Instant::now() < heartbeat {
            let frames = if self.behind {
                // Boxed, because a waiting feed should not carry the room for a read.
                Box::pin(self.catch_up()).await?
            } else {
                let Ok(frames) = timeout_at(heartbeat, self.listen()).await else { break };
                frames?
            };
            if !frames.as_ref().is_ok_and(Bytes::is_empty) {
                return Some(frames);
            }
        }
        Some(Ok(Bytes::from_static(HEARTBEAT)))
    }
}

impl Feed {
    async fn listen(&mut self) -> Option<Result<Bytes>> {
        match self.subscription.updates.recv().await {
            Ok(update) if update.news.admitted.contains(&self.subscription.viewer) => {
                if !self.mark.covers(update.news.to) {
                    if update.news.from.version == self.mark.version {
                        return Some(self.take(&update));
                    }
                    self.behind = true;
                }
            }
            // The viewer was put out, or came after the update was read.
            Ok(_) | Err(RecvError::Lagged(_)) => self.behind = true,
            Err(RecvError::Closed) => return None,
        }
        Some(Ok(Bytes::new()))
    }

    async fn catch_up(&mut self) -> Option<Result<Bytes>> {
        let Subscription { hub, id, viewer, updates } = &mut self.subscription;
        if updates.is_closed() {
            return None;
        }
        // Whatever waits in the broadcast is older than what is about to be read.
        *updates = updates.resubscribe();
        let Some(update) = read_update(hub, *id, self.mark, vec![*viewer]).await else {
            return Some(Ok(Bytes::new()));
        };
        self.behind = update.news.to.is_partway();
        update.news.admitted.contains(viewer).then(|| self.take(&update))
    }

    fn take(&mut self, update: &Update) -> Result<Bytes> {
        self.mark = update.news.to;
        update.frames(self.wording)
    }
}
