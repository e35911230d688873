//! The accounts that follow their changes, and waking those that a write concerns.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use db::{AccountId, MatchId, Notice};
use service::matches::changes;
use service::store::Store;
use tokio::sync::{Notify, watch};
use tokio::task::AbortHandle;

/// In one query. With more, as during an import, it is cheaper to wake everyone.
const MOST_MATCHES: usize = 500;

#[derive(Default)]
pub struct Audience {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    accounts: HashMap<AccountId, Topic>,
    /// Matches that have changed since their accounts were last woken.
    changed: HashSet<MatchId>,
    /// Runs while anyone follows.
    relay: Option<AbortHandle>,
    is_closed: bool,
}

#[derive(Default)]
struct Topic {
    bell: watch::Sender<()>,
    turn: Arc<tokio::sync::Mutex<()>>,
    feeds: usize,
}

/// One feed's place among an account's.
pub struct Follower {
    audience: Arc<Audience>,
    account: AccountId,
    /// Closed once the server is stopping.
    pub bell: watch::Receiver<()>,
    /// An account's feeds read one at a time, so that many of them delay nobody else.
    pub turn: Arc<tokio::sync::Mutex<()>>,
}

impl Audience {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Comes before the feed's first look, so that no change falls between the two.
    pub fn follow(self: &Arc<Self>, store: &Store, account: AccountId) -> Follower {
        let mut state = self.state();
        let mut unheard = Topic::default();
        let topic = if state.is_closed {
            &mut unheard
        } else {
            let relay = || tokio::spawn(self.clone().relay(store.clone())).abort_handle();
            state.relay.get_or_insert_with(relay);
            state.accounts.entry(account).or_default()
        };
        topic.feeds += 1;
        let (bell, turn) = (topic.bell.subscribe(), topic.turn.clone());
        Follower { audience: self.clone(), account, bell, turn }
    }

    /// Ends every feed, and any that opens later.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        state.accounts.clear();
    }

    /// On the writer's thread, so it only takes a note.
    pub fn wake(&self, notice: Notice) {
        let mut state = self.state();
        match notice {
            _ if state.accounts.is_empty() => {}
            Notice::Match(id) if state.changed.len() < MOST_MATCHES => {
                state.changed.insert(id);
                self.changed.notify_one();
            }
            _ => {
                state.changed.clear();
                state.accounts.values().for_each(Topic::ring);
            }
        }
    }

    async fn relay(self: Arc<Self>, store: Store) {
        loop {
            let ids: Vec<_> = self.state().changed.drain().collect();
            if ids.is_empty() {
                self.changed.notified().await;
                continue;
            }
            // Where the database fails, the feeds find the change at their next heartbeat.
            let concerned = changes::audience(&store, ids).await.unwrap_or_default();
            let state = self.state();
            concerned.iter().filter_map(|id| state.accounts.get(id)).for_each(Topic::ring);
        }
    }
}

impl Topic {
    fn ring(&self) {
        self.bell.send_replace(());
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let mut state = self.audience.state();
        if let Some(mut topic) = state.accounts.remove(&self.account).filter(|one| one.feeds > 1) {
            topic.feeds -= 1;
            state.accounts.insert(self.account, topic);
        }
        if state.accounts.is_empty() {
            state.changed.clear();
            state.relay.take().iter().for_each(AbortHandle::abort);
        }
    }
}
