use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Semaphore;

use super::notice::Listeners;
use super::writer::Writer;
use super::{Connection, Location, Notice, migrate, postgres};
use crate::{Error, Result};

const CONCURRENT_READS: usize = 8;

/// The database as the server uses it: one writer and a few readers.
pub struct Database {
    writer: Writer,
    readers: Arc<Readers>,
    turns_to_read: Arc<Semaphore>,
    listeners: Arc<Listeners>,
}

struct Readers {
    location: Location,
    idle: Mutex<Vec<Connection>>,
}

impl Readers {
    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Database {
    /// Opens or creates the database and migrates it. Blocks: call it outside any async runtime.
    pub fn open(location: &Location) -> Result<Self> {
        let connection = migrate::open_migrated(location)?;
        let listeners = Arc::<Listeners>::default();
        if let Location::Postgres(url) = location {
            postgres::relay_notices(url.clone(), Arc::downgrade(&listeners))?;
        }
        Ok(Self {
            writer: Writer::start(connection, location.clone(), listeners.clone())?,
            readers: Arc::new(Readers { location: location.clone(), idle: Mutex::default() }),
            turns_to_read: Arc::new(Semaphore::new(CONCURRENT_READS)),
            listeners,
        })
    }

    /// Runs `work` all or nothing, with no other write beside it on any instance, and returns once
    /// it is on disk. Everyone waits for `work`, so it does nothing slow that could be done before.
    pub async fn write<T, E>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.writer.write(work).await
    }

    /// Runs `work` on one snapshot, off the calling thread.
    pub async fn read<T, E>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let turn = self.turns_to_read.clone().acquire_owned().await;
        let readers = self.readers.clone();
        let reading = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            let idle = readers.idle().pop();
            let mut connection =
                Connection::resume(idle, &readers.location, Connection::begin_reading)?;
            let result = work(&mut connection);
            connection.rollback()?;
            readers.idle().push(connection);
            result
        });
        reading.await.map_err(|error| Error::Failed(error.to_string()))?
    }

    /// For one lookup by key. SQLite answers that sooner than another thread could be woken, and
    /// its readers never wait for a writer, so there it runs on the calling thread.
    pub async fn look_up<T: Send + 'static>(
        &self,
        lookup: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let is_sqlite = matches!(self.readers.location, Location::Sqlite(_));
        let Some(mut connection) = is_sqlite.then(|| self.readers.idle().pop()).flatten() else {
            return self.read(lookup).await;
        };
        let found = lookup(&mut connection)?;
        self.readers.idle().push(connection);
        Ok(found)
    }

    /// Commits a write that changes nothing that anyone sees, to learn whether writes succeed.
    pub async fn probe(&self) -> Result<()> {
        self.write(|connection| connection.next_revision().map(drop)).await
    }

    /// A connection of its own, for a long [`Connection::snapshot`] on a thread of its own.
    pub fn connect(&self) -> Result<Connection> {
        Connection::open(&self.readers.location)
    }

    /// Calls `listener` after each commit that announced something, and before that write's reply.
    /// It runs on the writer's thread, so it only wakes others.
    pub fn listen(&self, listener: impl Fn(Notice) + Send + Sync + 'static) {
        self.listeners.add(Box::new(listener));
    }
}
