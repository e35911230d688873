//! The matches that are being watched, each with one task that relays its changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use db::{MatchId, Notice};
use service::matches::following::{Mark, News, Viewer};
use service::store::Store;
use tokio::sync::{Notify, Semaphore, broadcast};
use tokio::task::AbortHandle;

use super::audience::Audience;
use super::update::Update;

/// Updates that wait for a slow reader. Beyond them it reads the ledger.
const BACKLOG: usize = 8;
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// However many feeds wake together, ordinary requests still find a reader free.
const CONCURRENT_READS: usize = 3;

pub struct Hub {
    pub(super) store: Store,
    /// `None` once the server is stopping.
    topics: Mutex<Option<HashMap<MatchId, Topic>>>,
    pub(super) audience: Arc<Audience>,
    pub(super) turns_to_read: Semaphore,
    /// The longest that a feed is silent.
    pub heartbeat: Duration,
}

struct Topic {
    /// With the number of feeds that each has open.
    viewers: HashMap<Viewer, usize>,
    relay: Arc<Relay>,
    task: AbortHandle,
}

impl Drop for Topic {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct Relay {
    changed: Notify,
    /// Where the first feed opened.
    start: OnceLock<Mark>,
    updates: broadcast::Sender<Arc<Update>>,
}

impl Hub {
    pub fn listening_to(store: &Store, heartbeat: Duration) -> Arc<Self> {
        let hub = Arc::new(Self {
            store: store.clone(),
            topics: Mutex::new(Some(HashMap::new())),
            audience: Arc::default(),
            turns_to_read: Semaphore::new(CONCURRENT_READS),
            heartbeat,
        });
        // Weak, or the database and the hub would keep each other open.
        let listener = Arc::downgrade(&hub);
        store
            .database
            .listen(move |notice| listener.upgrade().into_iter().for_each(|hub| hub.wake(notice)));
        hub
    }

    /// Ends every feed, and any that opens later.
    pub fn close(&self) {
        self.topics().take();
        self.audience.close();
    }

    fn topics(&self) -> MutexGuard<'_, Option<HashMap<MatchId, Topic>>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// On the writer's thread: a match that nobody watches costs one lookup.
    fn wake(&self, notice: Notice) {
        self.audience.wake(notice);
        let Some(topics) = &*self.topics() else { return };
        let wake = |topic: &Topic| topic.relay.changed.notify_one();
        match notice {
            Notice::Match(id) => topics.get(&id).into_iter().for_each(wake),
            Notice::ManyMatches | Notice::AccessWithdrawn | Notice::Missed => {
                topics.values().for_each(wake)
            }
        }
    }

    fn viewers(&self, id: MatchId) -> Vec<Viewer> {
        let topics = self.topics();
        let topic = topics.as_ref().and_then(|topics| topics.get(&id));
        topic.map(|topic| topic.viewers.keys().copied().collect()).unwrap_or_default()
    }
}

/// One feed's place among a match's viewers.
pub struct Subscription {
    pub hub: Arc<Hub>,
    pub id: MatchId,
    pub viewer: Viewer,
    pub updates: broadcast::Receiver<Arc<Update>>,
}

impl Subscription {
    /// Comes before the feed's first look at the match, so that no change falls between the two.
    pub fn new(hub: Arc<Hub>, id: MatchId, viewer: Viewer) -> Self {
        let updates = match &mut *hub.topics() {
            None => broadcast::channel(1).1,
            Some(topics) => {
                let topic = topics.entry(id).or_insert_with(|| Topic::start(hub.clone(), id));
                *topic.viewers.entry(viewer).or_default() += 1;
                topic.relay.updates.subscribe()
            }
        };
        Self { hub, id, viewer, updates }
    }

    /// Tells a new relay where to begin.
    pub fn opened_at(&self, mark: Mark) {
        if let Some(topic) = self.hub.topics().as_ref().and_then(|all| all.get(&self.id)) {
            topic.relay.start.get_or_init(|| mark);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let Some(topics) = &mut *self.hub.topics() else { return };
        let Some(Topic { viewers, .. }) = topics.get_mut(&self.id) else { return };
        if let Some(feeds @ 2..) = viewers.remove(&self.viewer) {
            viewers.insert(self.viewer, feeds - 1);
        } else if viewers.is_empty() {
            topics.remove(&self.id);
        }
    }
}

impl Topic {
    fn start(hub: Arc<Hub>, id: MatchId) -> Self {
        let updates = broadcast::Sender::new(BACKLOG);
        let relay = Arc::new(Relay { changed: Notify::new(), start: OnceLock::new(), updates });
        let task = tokio::spawn(relay.clone().run(hub, id)).abort_handle();
        Self { viewers: HashMap::new(), relay, task }
    }
}

impl Relay {
    async fn run(self: Arc<Self>, hub: Arc<Hub>, id: MatchId) {
        let mut reached = None;
        loop {
            // Also look at each heartbeat: another process's write to a SQLite file is not
            // announced.
            let _ = tokio::time::timeout(hub.heartbeat, self.changed.notified()).await;
            let from = reached.or(self.start.get().copied()).unwrap_or(Mark::partway(0));
            let Some(update) = read_update(&hub, id, from, hub.viewers(id)).await else {
                self.changed.notify_one();
                continue;
            };
            if update.news.to.is_partway() && update.news.to != from {
                self.changed.notify_one();
            }
            reached = Some(update.news.to);
            // The last feed may have closed meanwhile.
            let _ = self.updates.send(Arc::new(update));
        }
    }
}

/// `None`, after a pause, where the database fails: feeds stay open and try again.
pub async fn read_update(
    hub: &Hub,
    id: MatchId,
    from: Mark,
    viewers: Vec<Viewer>,
) -> Option<Update> {
    let turn = hub.turns_to_read.acquire().await;
    let update = News::read(&hub.store, id, from, viewers).await.map(Update::new);
    drop(turn);
    if let Err(error) = &update {
        tracing::warn!(%error, %id, "the live feed cannot read its match");
        tokio::time::sleep(AFTER_A_FAILURE).await;
    }
    update.ok()
}
