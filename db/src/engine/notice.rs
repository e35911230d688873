use std::sync::{PoisonError, RwLock};

use serde::{Deserialize, Serialize};

use crate::MatchId;

/// Word that something was committed, by this instance or another. It carries no data, and may
/// come twice: a listener reads what it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Match(MatchId),
    /// More matches than are worth naming, as when a player is renamed.
    ManyMatches,
    /// A device was signed out or a right withdrawn.
    AccessWithdrawn,
    /// The line to the other instances was down, so anything may have changed.
    Missed,
}

type Listener = Box<dyn Fn(Notice) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Listeners(RwLock<Vec<Listener>>);

impl Listeners {
    pub fn add(&self, listener: Listener) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(listener);
    }

    pub fn tell(&self, notice: Notice) {
        for listener in self.0.read().unwrap_or_else(PoisonError::into_inner).iter() {
            listener(notice);
        }
    }
}
