//! How many files are under way at once. This bounds their threads, connections and memory.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct FileTurns {
    pub(super) exports: Turns,
    pub(super) uploads: Turns,
    /// A file takes many times its size once it is read.
    pub(super) imports: Turns,
}

impl Default for FileTurns {
    fn default() -> Self {
        let turns = |count| Turns(Arc::new(Semaphore::new(count)));
        Self { exports: turns(8), uploads: turns(4), imports: turns(1) }
    }
}

pub(super) struct Turns(Arc<Semaphore>);

impl Turns {
    pub async fn take(&self) -> Result<OwnedSemaphorePermit> {
        match tokio::time::timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await {
            Ok(Ok(turn)) => Ok(turn),
            _ => Err(Error::unavailable("too many files are under way").retry_after(30)),
        }
    }
}
