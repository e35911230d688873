//! PostgreSQL through a pure Rust driver, so that the build needs neither libpq nor OpenSSL.

mod certificates;
mod connect;
mod driver;
mod notices;
mod tls;

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{Array, Text};
use diesel_async::AnsiTransactionManager;
use diesel_async::async_connection_wrapper::BlockOn;

use super::Purpose;
use crate::{Error, Result};
use driver::{Driver, LONGEST_SILENCE, Queries};
pub use notices::{notifying, relay_notices};

pub const BEGIN_READING: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

/// The advisory lock that batches of appends share, and that any other write holds alone.
pub const WRITERS: i32 = 162_157_158;

/// Goes on with the lock to take. At a stricter level the snapshot would be older than that lock.
/// The timeouts keep a frozen instance from holding up the others, and the commit waits for the disk
/// whatever the default.
pub const BEGIN_WRITING: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '5s';
    SET LOCAL idle_in_transaction_session_timeout = '60s';
    SELECT CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', true)
    END";

/// Every query is written to follow indexes, as SQLite runs it. PostgreSQL would rather scan a table
/// that is still small, and keeps that plan while the table grows. A scan that cannot be avoided
/// then looks costly, and must not be compiled for that.
const FOLLOW_INDEXES: &str = "SET enable_seqscan = off; SET enable_hashjoin = off;
    SET enable_mergejoin = off; SET jit = off";

/// A role or a database may set limits that would cancel an upgrade, a backup or a restore. Only
/// PostgreSQL 17 and later have `transaction_timeout`.
const NO_TIME_LIMIT: &str = "SET statement_timeout = 0;
    SELECT set_config(name, '0', false) FROM pg_settings
    WHERE name IN ('transaction_timeout', 'idle_in_transaction_session_timeout')";

pub struct Line {
    pub queries: Queries,
    driver: Driver,
}

impl Line {
    pub(super) fn open(url: &str, purpose: Purpose) -> Result<Self> {
        let in_a_hurry = matches!(purpose, Purpose::Write | Purpose::Read);
        let (driver, mut queries) = Driver::connect(url, in_a_hurry)?;
        queries.batch_execute(FOLLOW_INDEXES)?;
        if in_a_hurry {
            // Or the server would go on with a statement that nobody waits for, and keep its locks.
            let limit = LONGEST_SILENCE.as_millis() - 500;
            queries.batch_execute(&format!("SET statement_timeout = {limit}"))?;
        } else {
            queries.batch_execute(NO_TIME_LIMIT)?;
        }
        let encoding = sql::<Text>("SELECT current_setting('server_encoding')");
        match encoding.get_result::<String>(&mut queries)?.as_str() {
            "UTF8" => Ok(Self { queries, driver }),
            other => Err(Error::Refused(format!("its encoding is {other}, and names need UTF8"))),
        }
    }

    pub fn begin(&mut self, sql: &str) -> Result<()> {
        let beginning = AnsiTransactionManager::begin_transaction_sql(&mut *self.queries, sql);
        Ok(self.driver.block_on(beginning)?)
    }

    /// For several queries at once.
    pub fn wait_for<F: Future>(&self, queries: F) -> F::Output {
        self.driver.block_on(queries)
    }

    pub fn fell_silent(&self) -> bool {
        self.driver.fell_silent()
    }

    /// Makes these tables compare text byte by byte, as SQLite and Rust do. A language's order would
    /// break every cursor: in Norwegian, an id with `aa` comes after one with `ff`.
    pub fn collate_bytewise(&mut self, tables: &[&str]) -> Result<()> {
        let changes = sql::<Text>(
            "SELECT format('ALTER TABLE %s %s', attrelid::regclass,
                           string_agg(format('ALTER %I TYPE TEXT COLLATE \"C\"', attname), ', '))
             FROM pg_attribute
             WHERE atttypid = 'text'::regtype AND attcollation <> '\"C\"'::regcollation
               AND attrelid IN (SELECT to_regclass(name) FROM unnest(",
        );
        let changes = changes.bind::<Array<Text>, _>(tables).sql(") name) GROUP BY attrelid");
        for change in changes.load::<String>(&mut self.queries)? {
            self.queries.batch_execute(&change)?;
        }
        Ok(())
    }
}
