//! The threads that write. Each commits all waiting requests together, so that they share one wait
//! for the disk, and undoes each that fails by itself.

mod job;
mod lane;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::JoinHandle;

use super::notice::Listeners;
use super::{Connection, Location, Purpose, Scope};
use crate::{Error, Result};
use job::Job;
use lane::Lane;

/// Beyond this many waiting writes, more are refused at once.
const LONGEST_QUEUE: usize = 8192;
/// On PostgreSQL, for writes with a scope: one lane works while another waits for the database.
const LANES_SIDE_BY_SIDE: usize = 2;

/// Until it is started, and once it is closed, it refuses every write.
#[derive(Default)]
pub struct Writer {
    queues: RwLock<Option<Queues>>,
    threads: Mutex<Vec<JoinHandle<Result<()>>>>,
}

struct Queues {
    alone: SyncSender<Box<dyn Job>>,
    /// On SQLite, the same queue.
    scoped: SyncSender<Box<dyn Job>>,
}

impl Writer {
    pub fn start(location: &Location, listeners: &Arc<Listeners>) -> Result<Self> {
        let mut threads = Vec::new();
        let mut start_lanes = |count, in_batches| {
            let (queue, jobs) = sync_channel(LONGEST_QUEUE);
            let jobs = Arc::new(Mutex::new(jobs));
            for _ in 0..count {
                let idle = Some(Connection::open(location, Purpose::Serve)?);
                let (jobs, location, listeners) =
                    (jobs.clone(), location.clone(), listeners.clone());
                let lane = Lane { jobs, in_batches, location, listeners, idle };
                let thread =
                    std::thread::Builder::new().name("writer".into()).spawn(|| lane.serve());
                threads.push(thread.map_err(|error| Error::Failed(error.to_string()))?);
            }
            Ok::<_, Error>(queue)
        };
        let alone = start_lanes(1, false)?;
        let scoped = match location {
            Location::Sqlite(_) => alone.clone(),
            Location::Postgres(_) => start_lanes(LANES_SIDE_BY_SIDE, true)?,
        };
        Ok(Self { queues: Some(Queues { alone, scoped }).into(), threads: threads.into() })
    }

    /// Returns once the waiting writes are done and the connections are closed.
    pub fn close(&self) -> Result<()> {
        self.queues.write().unwrap_or_else(PoisonError::into_inner).take();
        let threads =
            std::mem::take(&mut *self.threads.lock().unwrap_or_else(PoisonError::into_inner));
        // A job may have held the last handle to the database.
        (threads.into_iter().filter(|thread| thread.thread().id() != std::thread::current().id()))
            .try_for_each(|thread| thread.join().map_err(|_| stopped())?)
    }

    pub async fn write<T, E>(
        &self,
        scope: Option<Scope>,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (job, reply) = job::new(scope, work);
        self.send(job)?;
        reply.await.map_err(|_| stopped())?
    }

    fn send(&self, job: Box<dyn Job>) -> Result<()> {
        let queues = self.queues.read().unwrap_or_else(PoisonError::into_inner);
        let queues =
            queues.as_ref().ok_or_else(|| Error::Unavailable("it takes no writes".into()))?;
        let queue = if job.scope().is_some() { &queues.scoped } else { &queues.alone };
        queue.try_send(job).map_err(|_| Error::Unavailable("too many writes are waiting".into()))
    }
}

fn stopped() -> Error {
    Error::Failed("the writer stopped".into())
}
