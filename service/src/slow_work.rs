//! Searching and hashing, done off the threads that serve tables.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Works on at most half the cores, first come first served, so that scoring goes on.
#[derive(Clone)]
pub struct SlowWork(Arc<Semaphore>);

impl Default for SlowWork {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::at_once((cores / 2).clamp(1, 4))
    }
}

impl SlowWork {
    pub(crate) fn at_once(turns: usize) -> Self {
        Self(Arc::new(Semaphore::new(turns)))
    }

    pub async fn turn(&self) -> Result<OwnedSemaphorePermit> {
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
        let working = in_background(move || {
            let _turn = turn;
            work()
        });
        working?.await?
    }
}

/// Starts `work` on a thread of its own, which gets the processor after those that serve tables.
pub(crate) fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<impl Future<Output = Result<T>>> {
    let (done, outcome) = oneshot::channel();
    std::thread::Builder::new().name("background".into()).spawn(move || {
        // Elsewhere this would lower the whole process.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        let _ = done.send(work());
    })?;
    Ok(async { outcome.await.map_err(Error::internal) })
}
