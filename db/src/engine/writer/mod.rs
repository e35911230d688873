//! The threads that write. Each commits all waiting requests together, so that they share one wait
//! for the disk, and undoes each that fails by itself.

mod lane;
mod request;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::notice::Listeners;
use super::{Connection, Location, Purpose};
use crate::append::Append;
use crate::{Error, Result};
use lane::Lane;
use request::{Appending, Request, Working};

/// Beyond this many waiting writes, more are refused at once.
const LONGEST_QUEUE: usize = 8192;
/// On PostgreSQL, for appends: one lane works while another waits for the database.
const LANES_SIDE_BY_SIDE: usize = 2;

/// Until it is started, and once it is closed, it refuses every write.
#[derive(Default)]
pub struct Writer {
    queues: RwLock<Option<Queues>>,
    threads: Mutex<Vec<JoinHandle<Result<()>>>>,
}

struct Queues {
    alone: SyncSender<Request>,
    /// On SQLite, the same queue.
    appends: SyncSender<Request>,
}

impl Writer {
    pub fn start(location: &Location, listeners: &Arc<Listeners>) -> Result<Self> {
        let mut threads = Vec::new();
        let mut start_lanes = |count, in_batches| {
            let (sender, queue) = sync_channel(LONGEST_QUEUE);
            let queue = Arc::new(Mutex::new(queue));
            for _ in 0..count {
                let idle = Some(Connection::open(location, Purpose::Write)?);
                let (queue, location, listeners) =
                    (queue.clone(), location.clone(), listeners.clone());
                let lane = Lane { queue, in_batches, location, listeners, idle };
                let thread =
                    std::thread::Builder::new().name("writer".into()).spawn(|| lane.serve());
                threads.push(thread.map_err(|error| Error::Failed(error.to_string()))?);
            }
            Ok::<_, Error>(sender)
        };
        let alone = start_lanes(1, false)?;
        let appends = match location {
            Location::Sqlite(_) => alone.clone(),
            Location::Postgres(_) => start_lanes(LANES_SIDE_BY_SIDE, true)?,
        };
        Ok(Self { queues: Some(Queues { alone, appends }).into(), threads: threads.into() })
    }

    /// Returns once the waiting writes are done and the connections are closed.
    pub fn close(&self) -> Result<()> {
        self.queues.write().unwrap_or_else(PoisonError::into_inner).take();
        let threads =
            std::mem::take(&mut *self.threads.lock().unwrap_or_else(PoisonError::into_inner));
        // A request may have held the last handle to the database.
        (threads.into_iter().filter(|thread| thread.thread().id() != std::thread::current().id()))
            .try_for_each(|thread| thread.join().map_err(|_| stopped())?)
    }

    pub async fn write<T, E>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (caller, reply) = oneshot::channel();
        self.send(Request::Work(Box::new(Working { work: Some(work), result: None, caller })))?;
        reply.await.map_err(|_| stopped())?
    }

    pub async fn append(
        &self,
        append: Append,
        once_stored: Box<dyn FnOnce() + Send>,
    ) -> Result<bool> {
        let ((caller, reply), once_stored) = (oneshot::channel(), Some(once_stored));
        self.send(Request::Append(Box::new(Appending {
            append,
            holds: false,
            once_stored,
            caller,
        })))?;
        reply.await.map_err(|_| stopped())?
    }

    fn send(&self, request: Request) -> Result<()> {
        let queues = self.queues.read().unwrap_or_else(PoisonError::into_inner);
        let queues =
            queues.as_ref().ok_or_else(|| Error::Unavailable("it takes no writes".into()))?;
        let queue =
            if matches!(request, Request::Append(_)) { &queues.appends } else { &queues.alone };
        queue
            .try_send(request)
            .map_err(|_| Error::Unavailable("too many writes are waiting".into()))
    }
}

fn stopped() -> Error {
    Error::Failed("the writer stopped".into())
}
