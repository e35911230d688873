//! The database, as work on an account's behalf sees it.

mod draft;
pub(crate) mod jobs;
mod receipts;
mod transaction;

use std::sync::Arc;

use db::storage::Allowance;
use db::{AccountId, Connection, Database, Time};
pub use receipts::{Added, IdempotencyKey, RECEIPTS_ARE_KEPT, Repeatable};
pub(crate) use receipts::{Once, kept_whole};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use transaction::Mode;
pub use transaction::Transaction;

use crate::ledger::MatchCache;
use crate::limits::Limits;
use crate::{Error, Kind, Result};

/// Cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub database: Arc<Database>,
    pub(crate) matches: Arc<MatchCache>,
    pub(crate) limits: Arc<Limits>,
    version_base: i64,
    worker: jobs::Worker,
    /// Where jobs run.
    runtime: Handle,
    turn_of_jobs: Arc<Mutex<()>>,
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
    pub fn new(
        database: Database,
        version_base: i64,
        limits: Arc<Limits>,
        worker: jobs::Worker,
    ) -> Self {
        Self {
            database: Arc::new(database),
            matches: Arc::default(),
            limits,
            version_base,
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
        Transaction {
            connection,
            account,
            now,
            matches,
            changes_closed: false,
            mode: Mode::Reading,
        }
    }

    /// For a step of a job. It has been decided, so no allowance holds it up.
    pub(crate) fn writing<'a>(
        &'a self,
        connection: &'a mut Connection,
        account: AccountId,
    ) -> Transaction<'a> {
        let mode = Mode::Writing(Allowance::UNLIMITED);
        Transaction { mode, ..self.reading(connection, account) }
    }

    fn on_behalf_of<'a>(
        &'a self,
        sender: &Sender,
        connection: &'a mut Connection,
        mode: Mode<'a>,
    ) -> Transaction<'a> {
        let Sender { account, changes_closed, .. } = *sender;
        Transaction { changes_closed, mode, ..self.reading(connection, account) }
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
        let (store, account) = (self.clone(), sender.account);
        let turn = self.limits.turn_at_the_writer(account).await?;
        let writing = move |connection: &mut Connection| {
            let _turn = turn;
            let _charged = store.limits.work.measure(account);
            let mode = Mode::Writing(store.limits.storage);
            let once =
                store.on_behalf_of(&sender, connection, mode).once(sender.key.as_ref(), work)?;
            Ok::<_, Error>((once, store.run_started(connection, Some(account))))
        };
        match self.database.write(writing).await {
            Ok((Once::Now(done), jobs)) if !jobs.is_empty() => {
                jobs.finished().await;
                // They may have changed what the outcome shows.
                let again = Once::Before(done.receipt());
                Ok(self.conclude(account, Ok(again)).await.unwrap_or(done))
            }
            outcome => self.conclude(account, outcome.map(|(once, _)| once)).await,
        }
    }

    async fn conclude<T: Repeatable>(
        &self,
        account: AccountId,
        outcome: Result<Once<T>>,
    ) -> Result<T> {
        match outcome {
            Ok(Once::Now(done)) => Ok(done),
            Ok(Once::Before(receipt)) => {
                self.read(account, |transaction| T::recall(transaction, receipt)).await
            }
            Err(error) => Err(self.unless_deleted(account, error).await),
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
