//! PostgreSQL through a pure Rust driver, so that the build needs neither libpq nor OpenSSL.

use std::sync::{LazyLock, Weak};
use std::time::Duration;

use diesel::dsl::sql;
use diesel::sql_types::{Array, Text};
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_async::{AnsiTransactionManager, AsyncPgConnection, SimpleAsyncConnection};
use futures_util::StreamExt;
use tokio::runtime::Runtime;

use super::notice::{Listeners, Notice};
use crate::{Error, Json, Result};

pub type Connection = AsyncConnectionWrapper<AsyncPgConnection>;

pub const BEGIN_READING: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

/// Instances take turns to write, as SQLite's writers do, so no write needs locks of its own.
/// At a stricter level the snapshot would be older than the turn. The timeouts keep a frozen
/// instance from holding up the others, and the commit waits for the disk whatever the default.
pub const BEGIN_WRITING: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '5s';
    SET LOCAL idle_in_transaction_session_timeout = '60s';
    SELECT pg_advisory_xact_lock(162157158),
        CASE current_setting('synchronous_commit')
            WHEN 'off' THEN set_config('synchronous_commit', 'on', true)
        END";

/// Every query is written to follow indexes, as SQLite runs it. PostgreSQL would rather scan a table
/// that is still small, and keeps that plan while the table grows. A scan that cannot be avoided
/// then looks costly, and must not be compiled for that.
const FOLLOW_INDEXES: &str = "SET enable_seqscan = off; SET enable_hashjoin = off;
    SET enable_mergejoin = off; SET jit = off";

const PATIENCE: Duration = Duration::from_secs(5);

/// Drives the sockets; the threads that query only wait on it.
static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("postgres").enable_all().build()
});

fn runtime() -> Result<&'static Runtime> {
    RUNTIME.as_ref().map_err(unavailable)
}

pub fn connect(url: &str) -> Result<Connection> {
    let connection = runtime()?.block_on(connect_async(url))?;
    let _inside = runtime()?.enter();
    let mut connection = Connection::from(connection);
    diesel::connection::SimpleConnection::batch_execute(&mut connection, FOLLOW_INDEXES)?;
    let encoding = sql::<Text>("SELECT current_setting('server_encoding')");
    match diesel::RunQueryDsl::get_result::<String>(encoding, &mut connection)?.as_str() {
        "UTF8" => Ok(connection),
        other => Err(Error::Refused(format!("its encoding is {other}, and names need UTF8"))),
    }
}

async fn connect_async(url: &str) -> Result<AsyncPgConnection> {
    let (mut config, tls) = super::tls::configure(url)?;
    config.keepalives_idle(PATIENCE).keepalives_interval(PATIENCE).tcp_user_timeout(PATIENCE * 3);
    if config.get_application_name().is_none() {
        config.application_name("jasskeeper");
    }
    let (client, socket) = tokio::time::timeout(PATIENCE, config.connect(tls))
        .await
        .map_err(|error| unavailable(&error))?
        .map_err(|error| unavailable(&error))?;
    let connection = AsyncPgConnection::try_from_client_and_connection(client, socket).await;
    connection.map_err(|error| unavailable(&error))
}

pub fn begin(connection: &mut Connection, sql: &str) -> Result<()> {
    Ok(runtime()?
        .block_on(AnsiTransactionManager::begin_transaction_sql(&mut **connection, sql))?)
}

/// The driver keeps the telling part of an error in its source.
pub fn with_cause(error: &impl std::error::Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {cause}"),
        None => error.to_string(),
    }
}

fn unavailable(error: &impl std::error::Error) -> Error {
    Error::Unavailable(with_cause(error))
}

/// PostgreSQL delivers these when the open transaction commits.
pub fn notify(connection: &mut Connection, notices: &[Notice]) -> Result<()> {
    if !notices.is_empty() {
        let payloads: Vec<_> = notices.iter().map(|notice| Json(notice).to_string()).collect();
        let query = diesel::sql_query("SELECT pg_notify('jasskeeper', unnest($1))")
            .bind::<Array<Text>, _>(payloads);
        diesel::RunQueryDsl::execute(query, connection)?;
    }
    Ok(())
}

/// Passes on what any instance announces, for as long as the listeners exist.
pub fn relay_notices(url: String, listeners: Weak<Listeners>) -> Result<()> {
    runtime()?.spawn(async move {
        while listeners.strong_count() > 0 {
            if let Err(error) = listen(&url, &listeners).await {
                tracing::warn!(%error, "not listening to the other instances");
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    });
    Ok(())
}

async fn listen(url: &str, listeners: &Weak<Listeners>) -> Result<()> {
    let mut connection = connect_async(url).await?;
    connection.batch_execute("LISTEN jasskeeper").await?;
    let mut notice = Notice::Missed;
    while let Some(listeners) = listeners.upgrade() {
        listeners.tell(notice);
        drop(listeners);
        let Some(next) = std::pin::pin!(connection.notifications_stream()).next().await else {
            break;
        };
        // A newer instance may announce things that this one has no word for.
        notice = serde_json::from_str(&next?.payload).unwrap_or(Notice::Missed);
    }
    Ok(())
}
