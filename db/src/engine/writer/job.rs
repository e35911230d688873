//! One write, from the caller to the writer's thread and back.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::oneshot;

use crate::{Connection, Error, Result, Scope};

pub trait Job: Send {
    fn scope(&self) -> Option<&Scope>;
    /// An error means that the whole transaction is lost.
    fn run(&mut self, connection: &mut Connection) -> Result<()>;
    fn reply(self: Box<Self>, committed: Result<()>);
}

/// The job, and where its outcome will arrive.
pub fn new<T, E>(
    scope: Option<Scope>,
    work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T, E>>)
where
    T: Send + 'static,
    E: From<Error> + Send + 'static,
{
    let (caller, reply) = oneshot::channel();
    (Box::new(Request { scope, work: Some(work), result: None, caller }), reply)
}

struct Request<W, T, E> {
    scope: Option<Scope>,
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
    fn scope(&self) -> Option<&Scope> {
        self.scope.as_ref()
    }

    fn run(&mut self, connection: &mut Connection) -> Result<()> {
        let Some(work) = self.work.take() else { return Ok(()) };
        connection.started_jobs.clear();
        // The rows of an account that has just been deleted must fail this write, not the batch.
        let is_doomed = (self.scope.as_ref().zip(connection.batch()))
            .is_some_and(|(scope, batch)| !batch.enter(scope));
        let attempt = connection.attempt(|connection| {
            match catch_unwind(AssertUnwindSafe(|| work(connection))) {
                Ok(Ok(done)) if is_doomed => match connection.settle() {
                    Ok(_) => Ok(done),
                    Err(error) => Err(Setback::Refused(error.into())),
                },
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
