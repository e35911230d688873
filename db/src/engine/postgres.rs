//! PostgreSQL through a pure Rust driver, so that the build needs neither libpq nor OpenSSL.

use std::sync::{Arc, LazyLock, Weak};
use std::time::Duration;

use diesel::sql_types::{Array, Text};
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use futures_util::StreamExt;
use tokio::runtime::Runtime;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::notice::{Listeners, Notice};
use crate::{Error, Json, Result};

pub type Connection = AsyncConnectionWrapper<AsyncPgConnection>;

/// Instances take turns to write, as SQLite's writers do, so no write needs locks of its own.
/// The timeouts keep a frozen instance from holding up the others for long.
pub const TAKE_WRITE_LOCK: &str = "SET LOCAL lock_timeout = '10s';
    SET LOCAL idle_in_transaction_session_timeout = '60s';
    SELECT pg_advisory_xact_lock(162157158)";

const PATIENCE: Duration = Duration::from_secs(5);

/// Drives the sockets; the threads that query only wait on it.
static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("postgres").enable_all().build()
});

static TLS: LazyLock<Result<MakeRustlsConnect, rustls::Error>> = LazyLock::new(|| {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with cc alone")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(MakeRustlsConnect::new(config))
});

pub fn connect(url: &str) -> Result<Connection> {
    let runtime = RUNTIME.as_ref().map_err(unavailable)?;
    let connection = runtime.block_on(connect_async(url))?;
    let _inside = runtime.enter();
    Ok(connection.into())
}

async fn connect_async(url: &str) -> Result<AsyncPgConnection> {
    let mut config: tokio_postgres::Config = url.parse().map_err(|error| unavailable(&error))?;
    config.keepalives_idle(PATIENCE).keepalives_interval(PATIENCE).tcp_user_timeout(PATIENCE * 3);
    let tls = TLS.as_ref().map_err(unavailable)?.clone();
    let (client, socket) = tokio::time::timeout(PATIENCE, config.connect(tls))
        .await
        .map_err(|error| unavailable(&error))?
        .map_err(|error| unavailable(&error))?;
    let connection = AsyncPgConnection::try_from_client_and_connection(client, socket).await;
    connection.map_err(|error| unavailable(&error))
}

/// The driver keeps the telling part of an error in its source.
fn unavailable(error: &impl std::error::Error) -> Error {
    Error::Unavailable(match error.source() {
        Some(cause) => format!("{error}: {cause}"),
        None => error.to_string(),
    })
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
    RUNTIME.as_ref().map_err(unavailable)?.spawn(async move {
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
