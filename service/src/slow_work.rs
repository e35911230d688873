//! Searching and hashing, done off the threads that serve tables.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Works on at most half the cores, first come first served, so that scoring goes on.
#[derive(Clone)]
pub struct SlowWork(Arc<Semaphore>);

impl Default for SlowWork {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new((cores / 2).clamp(1, 4))))
    }
}

impl SlowWork {
    pub(crate) fn one_at_a_time() -> Self {
        Self(Arc::new(Semaphore::new(1)))
    }

    pub(crate) async fn turn(&self) -> Result<OwnedSemaphorePermit> {
        match tokio::time::timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await {
            Ok(Ok(turn)) => Ok(turn),
            _ => Err(Error::unavailable("too much slow work is waiting")),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.turn().await?;
        let working = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        working.await.map_err(Error::internal)?
    }
}
