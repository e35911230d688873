//! The one thread that writes. It commits all waiting requests together, each in its own
//! savepoint, so that they share one wait for the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::notice::Listeners;
use super::{Connection, Location, Purpose};
use crate::{Error, Result};

/// Beyond this many waiting writes, more are refused at once.
const LONGEST_QUEUE: usize = 8192;
const LARGEST_GROUP: usize = 256;

trait Job: Send {
    /// An error means that the whole transaction is lost.
    fn run(&mut self, connection: &mut Connection) -> Result<()>;
    fn reply(self: Box<Self>, committed: Result<()>);
}

struct Request<W, T, E> {
    work: Option<W>,
    result: Option<Result<T, E>>,
    caller: oneshot::Sender<Result<T, E>>,
}

/// Tells a job's own refusal from a failure of its savepoint.
enum Setback<E> {
    Refused(E),
    Lost(Error),
}

impl<E> From<Error> for Setback<E> {
    fn from(error: Error) -> Self {
        Self::Lost(error)
    }
}

impl<W, T, E> Job for Request<W, T, E>
where
    W: FnOnce(&mut Connection) -> Result<T, E> + Send,
    T: Send,
    E: From<Error> + Send,
{
    fn run(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(work) = self.work.take() else { return Ok(()) };
        let attempt = connection.attempt(|connection| {
            match catch_unwind(AssertUnwindSafe(|| work(connection))) {
                Ok(result) => result.map_err(Setback::Refused),
                // The panic may have left savepoints open.
                Err(_) => Err(Setback::Lost(Error::Failed("a write panicked".into()))),
            }
        });
        self.result = Some(match attempt {
            Ok(value) => Ok(value),
            Err(Setback::Refused(refusal)) => Err(refusal),
            Err(Setback::Lost(error)) => return Err(error),
        });
        Ok(())
    }

    fn reply(self: Box<Self>, committed: Result<()>) {
        // A refusal waits for the commit too: it may rest on what an earlier job wrote.
        let Self { result, caller, .. } = *self;
        if let Some(result) = committed.map_or_else(|error| Some(Err(error.into())), |()| result) {
            // The caller may have hung up.
            let _ = caller.send(result);
        }
    }
}

/// Until it is started, and once it is closed, it refuses every write.
#[derive(Default)]
pub struct Writer {
    queue: RwLock<Option<SyncSender<Box<dyn Job>>>>,
    thread: Mutex<Option<JoinHandle<Result<()>>>>,
}

impl Writer {
    pub fn start(location: &Location, listeners: &Arc<Listeners>) -> Result<Self> {
        let (sender, jobs) = sync_channel(LONGEST_QUEUE);
        let first = Connection::open(location, Purpose::Serve)?;
        let (location, listeners) = (location.clone(), listeners.clone());
        let thread = std::thread::Builder::new()
            .name("writer".into())
            .spawn(move || serve(&jobs, Some(first), &location, &listeners))
            .map_err(|error| Error::Failed(error.to_string()))?;
        Ok(Self { queue: Some(sender).into(), thread: Some(thread).into() })
    }

    /// Returns once the waiting writes are done and the connection is closed.
    pub fn close(&self) -> Result<()> {
        self.queue.write().unwrap_or_else(PoisonError::into_inner).take();
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        // A job may have held the last handle to the database.
        match thread.filter(|thread| thread.thread().id() != std::thread::current().id()) {
            Some(thread) => {
                thread.join().map_err(|_| Error::Failed("the writer panicked".into()))?
            }
            None => Ok(()),
        }
    }

    fn send(&self, job: Box<dyn Job>) -> Result<()> {
        let queue = self.queue.read().unwrap_or_else(PoisonError::into_inner);
        let queue =
            queue.as_ref().ok_or_else(|| Error::Unavailable("it takes no writes".into()))?;
        queue.try_send(job).map_err(|_| Error::Unavailable("too many writes are waiting".into()))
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
        self.send(Box::new(Request { work: Some(work), result: None, caller }))?;
        reply.await.map_err(|_| Error::Failed("the writer stopped".into()))?
    }
}

fn serve(
    jobs: &Receiver<Box<dyn Job>>,
    mut idle: Option<Connection>,
    location: &Location,
    listeners: &Listeners,
) -> Result<()> {
    while let Ok(first) = jobs.recv() {
        let mut group = vec![first];
        // After any failure the connection is dropped, which ends its transaction for certain.
        let committed =
            Connection::resume(idle.take(), location, Purpose::Serve, Connection::begin_writing)
                .and_then(|mut connection| {
                    run_group(&mut connection, &mut group, jobs)?;
                    connection
                        .finish_writing()?
                        .into_iter()
                        .for_each(|notice| listeners.tell(notice));
                    idle = Some(connection);
                    Ok(())
                });
        if committed.is_err() {
            // Those that queued behind a stalled database should not each wait as long again.
            group.extend(jobs.try_iter());
        }
        group.into_iter().for_each(|job| job.reply(committed.clone()));
    }
    match (idle, location) {
        (Some(connection), _) => connection.close(),
        (None, Location::Sqlite(_)) => Connection::open(location, Purpose::Serve)?.close(),
        (None, Location::Postgres(_)) => Ok(()),
    }
}

/// Runs the first job and those that arrive meanwhile.
fn run_group(
    connection: &mut Connection,
    group: &mut Vec<Box<dyn Job>>,
    jobs: &Receiver<Box<dyn Job>>,
) -> Result<()> {
    while let Some(job) = group.last_mut() {
        job.run(connection)?;
        match (group.len() < LARGEST_GROUP).then(|| jobs.try_recv()) {
            Some(Ok(next)) => group.push(next),
            _ => break,
        }
    }
    Ok(())
}
