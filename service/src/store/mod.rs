//! The database, as work on an account's behalf sees it.

pub(crate) mod jobs;
mod receipts;

use std::sync::Arc;

use db::{AccountId, Connection, Database, MatchId, Scope, Time};
pub use receipts::{Added, IdempotencyKey, RECEIPTS_ARE_KEPT, Repeatable};
pub(crate) use receipts::{Once, kept_whole};
use tokio::runtime::Handle;
use tokio::sync::Mutex;

use crate::ledger::MatchCache;
use crate::limits::Limits;
use crate::{Error, Kind, LoadedMatch, Result};

/// Cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub database: Arc<Database>,
    pub(crate) matches: Arc<MatchCache>,
    pub(crate) limits: Arc<Limits>,
    worker: jobs::Worker,
    /// Where jobs run.
    runtime: Handle,
    turn_of_jobs: Arc<Mutex<()>>,
}

/// One snapshot to read, or one write that is all or nothing.
pub struct Transaction<'a> {
    pub(crate) connection: &'a mut Connection,
    pub(crate) account: AccountId,
    pub(crate) now: Time,
    pub(crate) matches: &'a MatchCache,
    /// See [`Sender::changes_closed`].
    pub(crate) changes_closed: bool,
    writes: bool,
}

/// Who sends a write, and the key under which it may be sent again.
#[derive(Clone)]
pub struct Sender {
    pub account: AccountId,
    pub key: Option<IdempotencyKey>,
    /// The sender has been warned that the write changes a closed table, and confirms it.
    pub changes_closed: bool,
}

impl Store {
    pub fn new(database: Database, limits: Arc<Limits>, worker: jobs::Worker) -> Self {
        Self {
            database: Arc::new(database),
            matches: Arc::default(),
            limits,
            worker,
            runtime: Handle::current(),
            turn_of_jobs: Arc::default(),
        }
    }

    /// Runs `work` on one snapshot, off the calling thread.
    pub async fn read<T: Send + 'static>(
        &self,
        account: AccountId,
        work: impl FnOnce(&mut Transaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        let reading = self.database.read(move |connection| {
            let _charged = store.limits.work.measure(account);
            work(&mut store.reading(connection, account))
        });
        reading.await
    }

    /// For a connection that is in a snapshot already.
    pub(crate) fn reading<'a>(
        &'a self,
        connection: &'a mut Connection,
        account: AccountId,
    ) -> Transaction<'a> {
        let (now, matches) = (Time::now(), &*self.matches);
        Transaction { connection, account, now, matches, changes_closed: false, writes: false }
    }

    /// For a connection that is in a write already.
    pub(crate) fn writing<'a>(
        &'a self,
        connection: &'a mut Connection,
        account: AccountId,
    ) -> Transaction<'a> {
        Transaction { writes: true, ..self.reading(connection, account) }
    }

    /// A write on nobody's behalf, and the jobs that it starts.
    pub(crate) async fn commit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        let writing = move |connection: &mut Connection| {
            Result::<_>::Ok((work(connection)?, store.run_started(connection, None)))
        };
        let (done, jobs) = self.database.write(writing).await?;
        jobs.finished().await;
        Ok(done)
    }

    /// Runs `work` all or nothing, and returns once it is on disk and its jobs are done. Under a key
    /// that has been used, it gives the first success again. Every other write waits for `work`.
    pub async fn write<T: Repeatable>(
        &self,
        sender: Sender,
        work: impl FnOnce(&mut Transaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_within(sender, None, work).await
    }

    /// With a scope, other tables need not wait for `work`.
    pub(crate) async fn write_within<T: Repeatable>(
        &self,
        Sender { account, key, changes_closed }: Sender,
        scope: Option<Scope>,
        work: impl FnOnce(&mut Transaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        let writing = move |connection: &mut Connection| {
            let _charged = store.limits.work.measure(account);
            let once = Transaction { changes_closed, ..store.writing(connection, account) }
                .once(key.as_ref(), work)?;
            Ok::<_, Error>((once, store.run_started(connection, Some(account))))
        };
        let recall = |receipt| self.read(account, |transaction| T::recall(transaction, receipt));
        // A closed table is stored anew from all its matches, so no other write may run beside that.
        let scope = scope.filter(|_| !changes_closed);
        let written = match self.database.write_within(scope, writing).await {
            Ok(written) => written,
            Err(error) => return Err(self.unless_deleted(account, error).await),
        };
        match written {
            (Once::Before(receipt), _) => recall(receipt).await,
            (Once::Now(done), jobs) if jobs.is_empty() => Ok(done),
            (Once::Now(done), jobs) => {
                jobs.finished().await;
                // They may have changed what the outcome shows.
                Ok(recall(done.receipt()).await.unwrap_or(done))
            }
        }
    }

    /// An account can be deleted between the check of its token and its write. The write then finds
    /// nothing of its own, or breaks a foreign key, and the cause to tell is the deletion.
    async fn unless_deleted(&self, account: AccountId, error: Error) -> Error {
        let is_open = move |connection: &mut Connection| db::accounts::is_open(connection, account);
        let may_be_the_cause =
            matches!(error.kind(), Kind::Internal | Kind::NotFound | Kind::Forbidden);
        match may_be_the_cause && matches!(self.database.look_up(is_open).await, Ok(false)) {
            true => Error::unauthorized("invalid_token", rules::text!("token-invalid")),
            false => error,
        }
    }

    /// Fails where the sender's key has been used for another request.
    pub async fn check_key(&self, Sender { account, key, .. }: Sender) -> Result<()> {
        let Some(key) = key else { return Ok(()) };
        self.read(account, move |transaction| key.receipt(transaction).map(drop)).await
    }
}

impl Transaction<'_> {
    /// It checks no right: see [`crate::matches::open_match`].
    pub(crate) fn load_match(&mut self, id: MatchId) -> Result<Option<Arc<LoadedMatch>>> {
        self.matches.load(self.connection, id, self.writes)
    }

    /// Undoes what `work` wrote if it fails, and lets the transaction go on.
    pub(crate) fn separately<T>(
        &mut self,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        let Self { account, now, matches, changes_closed, writes, .. } = *self;
        (self.connection).attempt(|connection| {
            work(&mut Transaction { connection, account, now, matches, changes_closed, writes })
        })
    }

    /// Runs `work`, unless the key has a receipt already.
    pub(crate) fn once<T: Repeatable>(
        &mut self,
        key: Option<&IdempotencyKey>,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<Once<T>> {
        let Some(key) = key else { return work(self).map(Once::Now) };
        if let Some(receipt) = key.receipt(self)? {
            return serde_json::from_str(&receipt).map(Once::Before).map_err(Error::internal);
        }
        let done = work(self)?;
        key.keep(self, &done.receipt())?;
        Ok(Once::Now(done))
    }
}
