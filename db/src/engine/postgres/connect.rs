//! Finding a server that answers, as `psql` does.

use std::error::Error as _;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, io};

use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::error::SqlState;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{self, Tls};
use crate::{Error, Result};

/// For each host, unless the URL has a `connect_timeout`.
const PATIENCE: Duration = Duration::from_secs(5);

/// Tried first, so that not every new connection waits for a silent host.
static LAST_TO_ANSWER: AtomicUsize = AtomicUsize::new(0);

type Stream = <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream;
type Connected = (Client, tokio_postgres::Connection<Socket, Stream>);

/// The error is `Unavailable` where waiting may help, and `Refused` where a setting must change.
pub async fn connect(url: &str) -> Result<Connected> {
    let (config, tls) = tls::configure(url)?;
    let patience = config.get_connect_timeout().copied().unwrap_or(PATIENCE);
    let hosts = config.get_hosts().len().max(config.get_hostaddrs().len()).max(1);
    let first = LAST_TO_ANSWER.load(Ordering::Relaxed);
    let (mut causes, mut may_pass) = (Vec::new(), false);
    for index in (0..hosts).map(|step| (first + step) % hosts) {
        let trying = connect_to(one_host(&config, index), &tls);
        let (cause, passing) = match tokio::time::timeout(patience, trying).await {
            Ok(Ok(connected)) => {
                LAST_TO_ANSWER.store(index, Ordering::Relaxed);
                return Ok(connected);
            }
            Ok(Err(error)) => (with_cause(&error), is_passing(&error)),
            Err(_) => (format!("no answer in {patience:?}"), true),
        };
        causes.push(if hosts > 1 { format!("host {}: {cause}", index + 1) } else { cause });
        may_pass |= passing;
    }
    Err(if may_pass { Error::Unavailable } else { Error::Refused }(causes.join("; ")))
}

async fn connect_to(mut config: Config, tls: &Tls) -> Result<Connected, tokio_postgres::Error> {
    let refusal = match config.connect(tls.connector.clone()).await {
        Err(refusal) if config.get_ssl_mode() == SslMode::Prefer => refusal,
        outcome => return outcome,
    };
    let has_no_rule = refusal.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION);
    if !has_no_rule && (tls.checks_certificate || !is_about_tls(&refusal)) {
        return Err(refusal);
    }
    config.ssl_mode(SslMode::Disable).connect(tls.connector.clone()).await.map_err(|second| {
        if second.code() == refusal.code() || !has_no_rule { refusal } else { second }
    })
}

/// The driver would try the hosts in turn too, but wait for a silent one for ever.
fn one_host(all: &Config, index: usize) -> Config {
    let mut one = Config::new();
    match all.get_hosts().get(index) {
        Some(Host::Tcp(name)) => _ = one.host(name),
        #[cfg(unix)]
        Some(Host::Unix(folder)) => _ = one.host_path(folder),
        None => {}
    }
    all.get_hostaddrs().get(index).map(|address| one.hostaddr(*address));
    all.get_ports().get(index).or(all.get_ports().first()).map(|port| one.port(*port));
    all.get_user().map(|user| one.user(user));
    let password = all.get_password().map(Vec::from);
    password.or_else(|| Some(env::var("PGPASSWORD").ok()?.into())).map(|it| one.password(it));
    all.get_dbname().map(|name| one.dbname(name));
    all.get_options().map(|options| one.options(options));
    one.application_name(all.get_application_name().unwrap_or("jasskeeper"))
        .ssl_mode(all.get_ssl_mode())
        .ssl_negotiation(all.get_ssl_negotiation())
        .channel_binding(all.get_channel_binding())
        .target_session_attrs(all.get_target_session_attrs())
        .keepalives_idle(PATIENCE)
        .keepalives_interval(PATIENCE)
        .tcp_user_timeout(PATIENCE * 3);
    one
}

fn is_passing(error: &tokio_postgres::Error) -> bool {
    match error.code() {
        // Out of connections; starting up or shutting down.
        Some(state) => ["53", "57"].iter().any(|class| state.code().starts_with(class)),
        None => error.is_closed() || (io_cause(error).is_some() && !is_about_tls(error)),
    }
}

fn is_about_tls(error: &tokio_postgres::Error) -> bool {
    io_cause(error).and_then(io::Error::get_ref).is_some_and(|cause| cause.is::<rustls::Error>())
}

fn io_cause(error: &tokio_postgres::Error) -> Option<&io::Error> {
    error.source()?.downcast_ref()
}

/// The driver keeps the telling part of an error in its source.
pub fn with_cause(error: &tokio_postgres::Error) -> String {
    match error.source() {
        Some(cause) => format!("{error}: {cause}"),
        None => error.to_string(),
    }
}
