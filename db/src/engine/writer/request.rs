//! One write, from the caller to the writer's thread and back.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::oneshot;

use crate::append::Append;
use crate::{Connection, Error, Result};

pub enum Request {
    Work(Box<dyn Work>),
    Append(Box<Appending>),
}

impl Request {
    /// An error means that the whole transaction is lost.
    pub fn run(&mut self, connection: &mut Connection) -> Result<()> {
        match self {
            Self::Work(work) => work.run(connection),
            Self::Append(it) => it.append.store(connection).map(|holds| it.holds = holds),
        }
    }

    pub fn as_append(&mut self) -> Option<&mut Appending> {
        match self {
            Self::Work(_) => None,
            Self::Append(appending) => Some(appending),
        }
    }

    /// The caller may have hung up.
    pub fn reply(self, committed: Result<()>) {
        match (self, committed) {
            (Self::Work(work), committed) => work.reply(committed),
            // One row that the database refuses fails its whole batch. Each is then decided again.
            (Self::Append(it), Err(Error::Failed(_))) => _ = it.caller.send(Ok(false)),
            (Self::Append(it), committed) => _ = it.caller.send(committed.map(|()| it.holds)),
        }
    }
}

pub struct Appending {
    pub append: Append,
    pub holds: bool,
    pub once_stored: Option<Box<dyn FnOnce() + Send>>,
    pub caller: oneshot::Sender<Result<bool>>,
}

/// A function that runs on the writer, in a savepoint of its own.
pub trait Work: Send {
    fn run(&mut self, connection: &mut Connection) -> Result<()>;
    fn reply(self: Box<Self>, committed: Result<()>);
}

pub struct Working<W, T, E> {
    pub work: Option<W>,
    pub result: Option<Result<T, E>>,
    pub caller: oneshot::Sender<Result<T, E>>,
}

/// Tells the work's own refusal from a failure of its savepoint.
enum Setback<E> {
    Refused(E),
    Lost(Error),
}

impl<E> From<Error> for Setback<E> {
    fn from(error: Error) -> Self {
        Self::Lost(error)
    }
}

impl<W, T, E> Work for Working<W, T, E>
where
    W: FnOnce(&mut Connection) -> Result<T, E> + Send,
    T: Send,
    E: From<Error> + Send,
{
    fn run(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(work) = self.work.take() else { return Ok(()) };
        connection.started_jobs.clear();
        let outcome = connection.savepoint(|connection| {
            match catch_unwind(AssertUnwindSafe(|| work(connection))) {
                Ok(result) => result.map_err(Setback::Refused),
                // The panic may have left savepoints open.
                Err(_) => Err(Setback::Lost(Error::Failed("a write panicked".into()))),
            }
        });
        self.result = Some(match outcome {
            Ok(value) => Ok(value),
            Err(Setback::Refused(refusal)) => Err(refusal),
            Err(Setback::Lost(error)) => return Err(error),
        });
        Ok(())
    }

    fn reply(self: Box<Self>, committed: Result<()>) {
        // A refusal waits for the commit too: it may rest on what an earlier request wrote.
        let Self { result, caller, .. } = *self;
        if let Some(result) = committed.map_or_else(|error| Some(Err(error.into())), |()| result) {
            let _ = caller.send(result);
        }
    }
}
