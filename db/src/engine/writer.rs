//! The one thread that writes. It commits all waiting requests together, each in its own
//! savepoint, so that they share one wait for the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tokio::sync::oneshot;

use super::notice::Listeners;
use super::{Connection, Location};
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

pub struct Writer(SyncSender<Box<dyn Job>>);

impl Writer {
    pub fn start(first: Connection, location: Location, listeners: Arc<Listeners>) -> Result<Self> {
        let (sender, jobs) = sync_channel(LONGEST_QUEUE);
        std::thread::Builder::new()
            .name("writer".into())
            .spawn(move || serve(&jobs, Some(first), &location, &listeners))
            .map_err(|error| Error::Failed(error.to_string()))?;
        Ok(Self(sender))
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
        self.0
            .try_send(Box::new(Request { work: Some(work), result: None, caller }))
            .map_err(|_| Error::Unavailable("too many writes are waiting".into()))?;
        reply.await.map_err(|_| Error::Failed("the writer stopped".into()))?
    }
}

fn serve(
    jobs: &Receiver<Box<dyn Job>>,
    mut idle: Option<Connection>,
    location: &Location,
    listeners: &Listeners,
) {
    while let Ok(first) = jobs.recv() {
        let mut group = vec![first];
        // After any failure the connection is dropped, which ends its transaction for certain.
        let committed = Connection::resume(idle.take(), location, Connection::begin_writing)
            .and_then(|mut connection| {
                run_group(&mut connection, &mut group, jobs)?;
                connection.finish_writing()?.into_iter().for_each(|notice| listeners.tell(notice));
                idle = Some(connection);
                Ok(())
            });
        if committed.is_err() {
            // Those that queued behind a stalled database should not each wait as long again.
            group.extend(jobs.try_iter());
        }
        group.into_iter().for_each(|job| job.reply(committed.clone()));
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
