//! How many files are under way at once. This bounds their threads, connections and memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use db::AccountId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Error, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Any request may have a body of this size.
const SMALL_UPLOAD: u64 = 1 << 20;

pub struct FileTurns {
    pub(super) exports: Turns,
    large_uploads: Turns,
    /// One turn for each account, so that nobody can take all the others.
    senders: Mutex<HashMap<AccountId, Weak<Semaphore>>>,
    /// A file takes many times its size once it is read.
    pub(super) imports: Turns,
}

impl Default for FileTurns {
    fn default() -> Self {
        let turns = |count| Turns(Arc::new(Semaphore::new(count)));
        Self {
            exports: turns(8),
            large_uploads: turns(4),
            senders: Mutex::default(),
            imports: turns(1),
        }
    }
}

pub(super) struct UploadTurn {
    _own: OwnedSemaphorePermit,
    _large: Option<OwnedSemaphorePermit>,
}

impl FileTurns {
    /// `bytes` is the size that the sender has announced.
    pub(super) async fn upload(
        &self,
        account: AccountId,
        bytes: Option<u64>,
    ) -> Result<UploadTurn> {
        let _own = self.of_sender(account).take().await?;
        let is_small = bytes.is_some_and(|bytes| bytes <= SMALL_UPLOAD);
        let _large = if is_small { None } else { Some(self.large_uploads.take().await?) };
        Ok(UploadTurn { _own, _large })
    }

    fn of_sender(&self, account: AccountId) -> Turns {
        let mut senders = self.senders.lock().unwrap_or_else(PoisonError::into_inner);
        senders.retain(|_, turn| turn.strong_count() > 0);
        let turn = senders
            .get(&account)
            .and_then(Weak::upgrade)
            .unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        senders.insert(account, Arc::downgrade(&turn));
        Turns(turn)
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
