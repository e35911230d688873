//! Searching and hashing, done off the threads that serve tables.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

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
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = tokio::time::timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Error::unavailable("too much slow work is waiting"))?;
        let working = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        working.await.map_err(Error::internal)?
    }
}
