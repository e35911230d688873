use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::prelude::*;

use super::postgres::{BEGIN_WRITING, WRITERS};
use super::prepared::Plain;
use super::{Location, Notice, postgres, revision, sqlite};
use crate::schema::last_revision;
use crate::{Error, Result};

#[expect(clippy::large_enum_variant, reason = "a server holds only a handful")]
pub(crate) enum Backend {
    Sqlite(SqliteConnection),
    Postgres(postgres::Line),
    /// See [`Connection::absent`].
    Absent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Someone waits, so every statement has a deadline.
    Write,
    /// Statements have a deadline too, and a write fails.
    Read,
    /// Migrating and copying take as long as they take.
    Maintain,
    /// The database stays as it is, byte for byte.
    Inspect,
}

/// One connection. Its calls block, so it is used off the request threads.
pub struct Connection {
    pub(crate) backend: Backend,
    /// What the open transaction will announce once it has committed.
    notices: Vec<Notice>,
    /// See [`crate::jobs::start`].
    pub(crate) started_jobs: Vec<crate::jobs::Job>,
    /// The last revision that the open transaction has handed out.
    revision: Option<i64>,
    queries: u64,
    at_rest: Option<sqlite::AtRest>,
    /// See [`crate::restores::version_base`].
    pub(crate) version_base: Option<i64>,
}

impl Connection {
    pub(super) fn open(location: &Location, purpose: Purpose) -> Result<Self> {
        Ok(match location {
            Location::Sqlite(path) if purpose == Purpose::Inspect => {
                let (connection, at_rest) = sqlite::open_to_read(path)?;
                Self { at_rest, ..Self::on(Backend::Sqlite(connection)) }
            }
            Location::Sqlite(path) => {
                let mut connection = sqlite::open(path)?;
                if purpose == Purpose::Read {
                    connection.batch_execute("PRAGMA query_only = ON")?;
                }
                Self::on(Backend::Sqlite(connection))
            }
            Location::Postgres(url) => {
                Self::on(Backend::Postgres(postgres::Line::open(url, purpose)?))
            }
        })
    }

    pub(super) fn on(backend: Backend) -> Self {
        Self {
            backend,
            notices: Vec::new(),
            started_jobs: Vec::new(),
            revision: None,
            queries: 0,
            at_rest: None,
            version_base: None,
        }
    }

    /// A connection on which every query fails, to find out whether some work can do without the
    /// database.
    pub fn absent(version_base: i64) -> Self {
        Self { version_base: Some(version_base), ..Self::on(Backend::Absent) }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.backend, Backend::Absent)
    }

    /// How many queries this connection has been sent.
    pub fn queries(&self) -> u64 {
        self.queries
    }

    /// The backend, for one query, which is counted.
    pub(crate) fn ask(&mut self) -> &mut Backend {
        self.queries += 1;
        &mut self.backend
    }

    pub(super) fn line(&mut self) -> Result<&mut postgres::Line> {
        match &mut self.backend {
            Backend::Postgres(line) => Ok(line),
            _ => Err(Error::Failed("this needs PostgreSQL".into())),
        }
    }

    /// Begins a transaction on an idle connection, or on a new one where PostgreSQL has closed it.
    pub(super) fn resume(
        idle: Option<Self>,
        location: &Location,
        purpose: Purpose,
        mut begin: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        if let Some(mut connection) = idle {
            match (begin(&mut connection), &connection.backend) {
                (Err(_), Backend::Postgres(line)) if !line.fell_silent() => {}
                (begun, _) => return begun.map(|()| connection),
            }
        }
        let mut connection = Self::open(location, purpose).map_err(|error| match error {
            // It was accepted at the start, so the operator is at work on it.
            Error::Refused(cause) => Error::Unavailable(cause),
            other => other,
        })?;
        begin(&mut connection).map_err(Error::lost)?;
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
    pub fn savepoint<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let announced = self.notices.len();
        self.steer("SAVEPOINT work")?;
        let result = work(self);
        if result.is_err() {
            self.notices.truncate(announced);
            self.steer("ROLLBACK TO SAVEPOINT work")?;
        }
        self.steer("RELEASE SAVEPOINT work")?;
        result
    }

    fn steer(&mut self, sql: &'static str) -> Result<()> {
        let steered = match &mut self.backend {
            Backend::Sqlite(sqlite) => Plain(sql).execute(sqlite).map(drop),
            Backend::Postgres(line) => line.queries.batch_execute(sql),
            Backend::Absent => return Err(absent()),
        };
        steered.map_err(|error| Error::from(error).lost())
    }

    /// Tells every instance's listeners, if and when this write commits.
    pub fn announce(&mut self, notice: Notice) {
        if self.notices.last() != Some(&notice) {
            self.notices.push(notice);
        }
    }

    /// A number above every one committed before, and below every one committed later.
    pub(crate) fn next_revision(&mut self) -> Result<i64> {
        let connection = &mut *self;
        let last = match connection.revision {
            Some(last) => last,
            None => query!(connection => {
                last_revision::table.select(last_revision::revision).first::<i64>(connection)
            })?,
        };
        Ok(*self.revision.insert(revision::after(last)))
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
            Backend::Postgres(line) => line.begin(postgres::BEGIN_READING),
            Backend::Absent => Err(absent()),
        }
    }

    /// Waits until no other process is writing.
    pub(super) fn begin_writing(&mut self) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(sqlite) => {
                Ok(AnsiTransactionManager::begin_transaction_sql(sqlite, "BEGIN IMMEDIATE")?)
            }
            Backend::Postgres(line) => {
                line.begin(&format!("{BEGIN_WRITING}, pg_advisory_xact_lock({WRITERS})"))
            }
            Backend::Absent => Err(absent()),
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
        if connection.is_postgres() && !notices.is_empty() {
            connection.execute_script(&postgres::notifying(&notices))?;
        }
        connection.commit()?;
        Ok(notices)
    }

    fn commit(&mut self) -> Result<()> {
        fn commit<C: diesel::Connection>(connection: &mut C) -> QueryResult<()> {
            C::TransactionManager::commit_transaction(connection)
        }
        let connection = self;
        query!(connection => commit(connection)).map_err(Error::lost)
    }

    pub(super) fn rollback(&mut self) -> Result<()> {
        fn rollback<C: diesel::Connection>(connection: &mut C) -> QueryResult<()> {
            C::TransactionManager::rollback_transaction(connection)
        }
        let connection = self;
        query!(connection => rollback(connection)).map_err(Error::lost)?;
        connection.confirm_reads()
    }

    /// Fails where what has been read may not be of one moment.
    pub(super) fn confirm_reads(&self) -> Result<()> {
        self.at_rest.as_ref().map_or(Ok(()), sqlite::AtRest::confirm)
    }

    /// Leaves a SQLite database as one whole file.
    pub(super) fn close(mut self) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(connection) => sqlite::empty_log(connection),
            _ => Ok(()),
        }
    }
}

pub(crate) fn absent() -> Error {
    Error::Unavailable("this work was tried without it".into())
}
