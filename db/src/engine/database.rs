use std::sync::Arc;

use tempfile::TempDir;

use super::notice::Listeners;
use super::readers::Readers;
use super::writer::Writer;
use super::{Backend, Connection, Location, Notice, Purpose, backup, migrate, postgres, sqlite};
use crate::append::Append;
use crate::{Error, Result};

/// The database as the server uses it: its writers and a few readers. Clones share them, and the
/// last to go closes the database.
#[derive(Clone)]
pub struct Database(Arc<Parts>);

struct Parts {
    writer: Writer,
    readers: Arc<Readers>,
    listeners: Arc<Listeners>,
    /// Holds the copy that is read in place of a database of an older release.
    _scratch: Option<TempDir>,
}

impl Parts {
    fn close(&self) -> Result<()> {
        self.readers.close();
        self.writer.close()
    }
}

impl Drop for Parts {
    fn drop(&mut self) {
        // Nothing is lost: what could not be moved stays in SQLite's log.
        let _ = self.close();
    }
}

impl Database {
    /// Opens or creates the database and migrates it. Blocks: call it outside any async runtime.
    pub fn open(location: &Location) -> Result<Self> {
        let _migrated = migrate::open_migrated(location)?;
        let listeners = Arc::<Listeners>::default();
        let writer = Writer::start(location, &listeners)?;
        if let Location::Postgres(url) = location {
            postgres::relay_notices(url.clone(), Arc::downgrade(&listeners))?;
        }
        let readers = Readers::new(location.clone(), Purpose::Read);
        Ok(Self(Arc::new(Parts { writer, readers, listeners, _scratch: None })))
    }

    /// Opens a database that stays as it is: every write fails. One of an older release is read
    /// through a migrated copy in the temporary folder. Blocks, as [`Self::open`] does.
    pub fn open_read_only(location: &Location) -> Result<Self> {
        let (mut location, mut scratch) = (location.clone(), None);
        if !migrate::is_current(&backup::open_undamaged(&location)?.1)? {
            let folder = tempfile::tempdir().map_err(|error| Error::Failed(error.to_string()))?;
            let copy = folder.path().join("copy.db");
            backup::back_up(&location, &copy)?;
            (location, scratch) = (Location::Sqlite(copy), Some(folder));
            migrate::open_migrated(&location)?;
        }
        let (writer, readers) = (Writer::default(), Readers::new(location, Purpose::Inspect));
        Ok(Self(Arc::new(Parts { writer, readers, listeners: Arc::default(), _scratch: scratch })))
    }

    /// Finishes the waiting writes, refuses all further work, and leaves a SQLite database as one
    /// whole file. Blocks.
    pub fn close(&self) -> Result<()> {
        self.0.close()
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
        self.0.writer.write(work).await
    }

    /// Stores it unless one of its premises no longer holds, and says which. On PostgreSQL it waits
    /// only for appends to the same matches or by the same account, and for other kinds of write.
    /// `once_stored` runs on the writer's thread, before anyone is told.
    pub async fn append(
        &self,
        append: Append,
        once_stored: impl FnOnce() + Send + 'static,
    ) -> Result<bool> {
        self.0.writer.append(append, Box::new(once_stored)).await
    }

    /// [`Self::read`] for deciding on a write. It has turns of its own, so that no crowd of readers
    /// holds a table up.
    pub async fn read_to_write<T, E>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        self.0.readers.read(&self.0.readers.turns_of_writes, work).await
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
        self.0.readers.read(&self.0.readers.turns, work).await
    }

    /// For one lookup by key. SQLite answers that sooner than another thread could be woken, and
    /// its readers never wait for a writer, so there it runs on the calling thread.
    pub async fn look_up<T: Send + 'static>(
        &self,
        lookup: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Some(mut connection) = self.0.readers.at_hand() else {
            return self.read(lookup).await;
        };
        let found = lookup(&mut connection)?;
        self.0.readers.put_back(connection);
        Ok(found)
    }

    /// Commits a write that changes nothing that anyone sees, to learn whether writes succeed.
    pub async fn probe(&self) -> Result<()> {
        self.write(|connection| connection.next_revision().map(drop)).await
    }

    /// Empties SQLite's log, which still holds the pages of rows that have been deleted. It gives
    /// way to anyone who reads or writes for long, and then says false.
    pub async fn scrub(&self) -> Result<bool> {
        let readers = self.0.readers.clone();
        let scrubbing =
            tokio::task::spawn_blocking(move || match &mut readers.connect()?.backend {
                Backend::Sqlite(connection) => sqlite::try_emptying_log(connection),
                _ => Ok(true),
            });
        scrubbing.await.map_err(|error| Error::Failed(error.to_string()))?
    }

    /// A connection of its own, for a long [`Connection::snapshot`] on a thread of its own.
    pub fn connect(&self) -> Result<Connection> {
        self.0.readers.connect()
    }

    /// Calls `listener` after each commit that announced something, and before that write's reply.
    /// It runs on a writer's thread, so it only wakes others.
    pub fn listen(&self, listener: impl Fn(Notice) + Send + Sync + 'static) {
        self.0.listeners.add(Box::new(listener));
    }
}
