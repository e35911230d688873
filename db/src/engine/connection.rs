use std::path::Path;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::{Connection as _, prelude::*};

use super::prepared::Plain;
use super::{Location, Notice, postgres};
use crate::schema::last_revision;
use crate::{Error, Result, Time};

/// `query!(connection => …)`: one diesel query, compiled for both databases.
macro_rules! query {
    ($connection:ident => $query:expr) => {
        match &mut $connection.backend {
            $crate::engine::Backend::Sqlite($connection) => $query,
            $crate::engine::Backend::Postgres($connection) => $query,
        }
        .map_err($crate::Error::from)
    };
}

#[expect(clippy::large_enum_variant, reason = "a server holds only a handful")]
pub(crate) enum Backend {
    Sqlite(SqliteConnection),
    Postgres(postgres::Connection),
}

/// One connection. Its calls block, so it is used off the request threads.
pub struct Connection {
    pub(crate) backend: Backend,
    /// What the open transaction will announce once it has committed.
    notices: Vec<Notice>,
    /// The last revision that the open transaction has handed out.
    revision: Option<i64>,
}

impl Connection {
    pub(super) fn open(location: &Location) -> Result<Self> {
        let backend = match location {
            Location::Sqlite(path) => Backend::Sqlite(open_sqlite(path)?),
            Location::Postgres(url) => Backend::Postgres(postgres::connect(url)?),
        };
        Ok(Self { backend, notices: Vec::new(), revision: None })
    }

    /// Begins a transaction on an idle connection, or on a new one where PostgreSQL has closed it.
    pub(super) fn resume(
        idle: Option<Self>,
        location: &Location,
        begin: fn(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        if let Some(mut connection) = idle {
            match begin(&mut connection) {
                Err(_) if connection.is_postgres() => {}
                begun => return begun.map(|()| connection),
            }
        }
        let mut connection = Self::open(location)?;
        begin(&mut connection).map_err(lost)?;
        Ok(connection)
    }

    /// Runs reads that all see one moment, and block no writer.
    pub fn snapshot<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.begin_reading()?;
        let result = work(self);
        self.rollback()?;
        result
    }

    /// Undoes what `work` wrote if it fails, and lets the surrounding write go on.
    pub fn attempt<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let announced = self.notices.len();
        self.steer("SAVEPOINT attempt")?;
        let result = work(self);
        if result.is_err() {
            self.notices.truncate(announced);
            self.steer("ROLLBACK TO SAVEPOINT attempt")?;
        }
        self.steer("RELEASE SAVEPOINT attempt")?;
        result
    }

    fn steer(&mut self, sql: &'static str) -> Result<()> {
        let connection = self;
        query!(connection => Plain(sql).execute(connection)).map(drop).map_err(lost)
    }

    /// Tells every instance's listeners, if and when this write commits.
    pub fn announce(&mut self, notice: Notice) {
        if self.notices.last() != Some(&notice) {
            self.notices.push(notice);
        }
    }

    /// A number above every one committed before. It follows the clock where it can, so that none
    /// comes again after a failed commit or a restored backup.
    pub(crate) fn next_revision(&mut self) -> Result<i64> {
        let connection = &mut *self;
        let last = match connection.revision {
            Some(last) => last,
            None => query!(connection => {
                last_revision::table.select(last_revision::revision).first::<i64>(connection)
            })?,
        };
        Ok(*self.revision.insert(Time::now().micros().max(last + 1)))
    }

    pub(crate) fn execute_script(&mut self, sql: &str) -> Result<()> {
        let connection = self;
        query!(connection => connection.batch_execute(sql))
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self.backend, Backend::Postgres(_))
    }

    pub(super) fn begin_reading(&mut self) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(sqlite) => Ok(AnsiTransactionManager::begin_transaction(sqlite)?),
            Backend::Postgres(postgres) => postgres::begin(postgres, postgres::BEGIN_READING),
        }
    }

    /// Waits until no other process is writing.
    pub(super) fn begin_writing(&mut self) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(sqlite) => {
                Ok(AnsiTransactionManager::begin_transaction_sql(sqlite, "BEGIN IMMEDIATE")?)
            }
            Backend::Postgres(postgres) => postgres::begin(postgres, postgres::BEGIN_WRITING),
        }
    }

    /// Returns once the write is on disk, with what it announced.
    pub(super) fn finish_writing(&mut self) -> Result<Vec<Notice>> {
        let connection = self;
        let notices = std::mem::take(&mut connection.notices);
        if let Some(revision) = connection.revision.take() {
            let update =
                diesel::update(last_revision::table).set(last_revision::revision.eq(revision));
            query!(connection => update.execute(connection))?;
        }
        if let Backend::Postgres(postgres) = &mut connection.backend {
            postgres::notify(postgres, &notices)?;
        }
        connection.commit()?;
        Ok(notices)
    }

    fn commit(&mut self) -> Result<()> {
        fn commit<C: diesel::Connection>(connection: &mut C) -> QueryResult<()> {
            C::TransactionManager::commit_transaction(connection)
        }
        let connection = self;
        query!(connection => commit(connection)).map_err(lost)
    }

    pub(super) fn rollback(&mut self) -> Result<()> {
        fn rollback<C: diesel::Connection>(connection: &mut C) -> QueryResult<()> {
            C::TransactionManager::rollback_transaction(connection)
        }
        let connection = self;
        query!(connection => rollback(connection)).map_err(lost)
    }
}

/// A transaction that cannot even end has been lost, as SQLite's is on a full disk.
fn lost(error: Error) -> Error {
    match error {
        Error::Failed(cause) => Error::Unavailable(cause),
        other => other,
    }
}

fn open_sqlite(path: &Path) -> Result<SqliteConnection> {
    // An absolute path cannot be taken for `:memory:` or a `file:` URI.
    let path = std::path::absolute(path).map_err(|error| Error::Failed(error.to_string()))?;
    // It will hold password hashes and the key to every token. SQLite reports any failure.
    #[cfg(unix)]
    let _ = std::os::unix::fs::OpenOptionsExt::mode(&mut std::fs::File::options(), 0o600)
        .write(true)
        .create_new(true)
        .open(&path);
    let path = path.to_str().ok_or_else(|| Error::Failed("the path is not UTF-8".into()))?;
    let mut connection =
        SqliteConnection::establish(path).map_err(|error| Error::Unavailable(error.to_string()))?;
    connection.batch_execute(
        "PRAGMA busy_timeout = 3000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;
         PRAGMA journal_size_limit = 67108864",
    )?;
    Ok(connection)
}
