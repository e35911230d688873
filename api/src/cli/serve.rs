//! `jasskeeper serve`.

use std::net::{SocketAddr, TcpListener};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use actix_web::middleware::from_fn;
use actix_web::{HttpServer, rt};
use anyhow::Context;
use clap::Args;
use clap::builder::FalseyValueParser;
use db::storage::Allowance;
use db::{Database, Location};
use futures_util::FutureExt;
use service::Service;
use service::accounts::Admission;
use service::limits::Allowances;
use service::upkeep::{housekeeping, jobs};
use tracing::level_filters::LevelFilter;

use super::database::DatabaseOption;
use super::signals;
use crate::app::App;
use crate::{http, live, metrics, openapi, routes};

/// After a reboot, PostgreSQL may come up later than jasskeeper.
const WAIT_FOR_POSTGRES: Duration = Duration::from_secs(60);

#[derive(Args, Clone)]
pub struct ServeOptions {
    /// The address to serve on; port 0 picks a free one
    #[arg(long, env = "JASSKEEPER_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    pub listen: String,
    #[command(flatten)]
    pub database: DatabaseOption,
    /// Switch off all rate limits and allowances, for tests and bulk loads
    #[arg(long, env = "JASSKEEPER_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    pub no_rate_limit: bool,
    /// How much a registered account may store
    #[arg(long, env = "JASSKEEPER_STORAGE", default_value_t = 2000, value_name = "MB")]
    pub storage: u32,
    /// How much a guest may store
    #[arg(long, env = "JASSKEEPER_GUEST_STORAGE", default_value_t = 50, value_name = "MB")]
    pub guest_storage: u32,
    /// How long the server works for one account at a stretch, before it gets a quarter of the time
    #[arg(long, env = "JASSKEEPER_WORK", default_value_t = 120, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub work: u64,
    /// Believe X-Forwarded-For from these addresses or networks
    #[arg(long, env = "JASSKEEPER_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    #[arg(value_parser = http::parse_network)]
    pub trusted_proxy: Vec<ipnet::IpNet>,
    /// Let nobody register; `jasskeeper add-user` still works
    #[arg(long, env = "JASSKEEPER_NO_REGISTRATION", value_parser = FalseyValueParser::new())]
    pub no_registration: bool,
    /// Make no new guest accounts
    #[arg(long, env = "JASSKEEPER_NO_GUESTS", value_parser = FalseyValueParser::new())]
    pub no_guests: bool,
    /// Serve Prometheus metrics at /metrics on this second address
    #[arg(long, env = "JASSKEEPER_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,
    /// Sign tokens with this secret of at least 32 bytes, not with the one kept in the database
    #[arg(long, env = "JASSKEEPER_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub jwt_secret: Option<String>,
    /// Let pages from these origins call the API; * allows any
    #[arg(long, env = "JASSKEEPER_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    #[arg(value_parser = http::parse_origin)]
    pub cors_origin: Vec<String>,
    /// Send something on a quiet live feed this often
    #[arg(long, env = "JASSKEEPER_HEARTBEAT", default_value_t = 15, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub heartbeat: u64,
    /// Drop a connection whose reader has taken nothing for this long (Linux)
    #[arg(long, env = "JASSKEEPER_STALL_TIMEOUT", default_value_t = 60, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub stall_timeout: u64,
    /// Refuse a request whose body takes longer than this, or than this for each MiB
    #[arg(long, env = "JASSKEEPER_BODY_TIMEOUT", default_value_t = 30, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub body_timeout: u64,
    /// After SIGTERM, give the requests in flight this long; a second signal ends them at once
    #[arg(long, env = "JASSKEEPER_STOP_TIMEOUT", default_value_t = 600, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub stop_timeout: u64,
    /// How much to log: off, error, warn or info (a line for each request)
    #[arg(long, env = "JASSKEEPER_LOG", default_value = "info", value_name = "LEVEL")]
    pub log: LevelFilter,
}

impl ServeOptions {
    fn settings(&self) -> service::Settings {
        let Self { no_rate_limit, no_registration, no_guests, .. } = *self;
        let admission = Admission { no_registration, no_guests };
        let [guest, user] = [self.guest_storage, self.storage].map(|mb| i64::from(mb) * 1_000_000);
        let (storage, work) = (Allowance { guest, user }, Duration::from_secs(self.work));
        let allowances = (!no_rate_limit).then_some(Allowances { storage, work });
        service::Settings { allowances, admission, jwt_secret: self.jwt_secret.clone() }
    }
}

/// `prepare` runs before the first request, and gives what is printed after the greeting.
pub fn run(
    options: ServeOptions,
    prepare: impl AsyncFnOnce(App, SocketAddr) -> anyhow::Result<String>,
) -> anyhow::Result<ExitCode> {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_current_span(false)
        .with_max_level(options.log)
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .init();
    let bind = |address: &String| {
        TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))
    };
    let listener = bind(&options.listen)?;
    let metrics_listener = options.metrics_listen.as_ref().map(bind).transpose()?;
    let system = rt::System::new();
    // With a handler, a limit on file size fails the write and does not end the process.
    #[cfg(unix)]
    let _handled = system.block_on(async { tokio::signal::unix::signal(libc::SIGXFSZ.into()) })?;
    let database = open_when_up(&options.database.location)?;
    let served = system.block_on(async {
        let service = Service::open(database.clone(), options.settings()).await?;
        let proxies = http::Proxies(options.trusted_proxy.clone());
        let heartbeat = Duration::from_secs(options.heartbeat);
        let app = App::new(service, heartbeat, proxies, metrics_listener.is_some());
        if let Some((kept, listener)) = app.metrics.clone().zip(metrics_listener) {
            rt::spawn(metrics::serve(kept, listener)?);
        }
        let address = listener.local_addr()?;
        let postscript = prepare(app.clone(), address).await?;
        let greeting = format!("jasskeeper is serving on http://{address}{postscript}");
        serve(app, listener, &options, &greeting).await
    });
    let closed = database.close().context("a part of the data is still in the -wal file; keep it");
    served.and(closed).map(|()| ExitCode::SUCCESS)
}

fn open_when_up(location: &Location) -> anyhow::Result<Database> {
    let started = Instant::now();
    loop {
        match (Database::open(location), location) {
            (Err(db::Error::Unavailable(cause)), Location::Postgres(_))
                if started.elapsed() < WAIT_FOR_POSTGRES =>
            {
                tracing::warn!(cause, "waiting for the database");
                std::thread::sleep(Duration::from_secs(1));
            }
            (opened, _) => return opened.with_context(|| format!("cannot open {location}")),
        }
    }
}

async fn serve(
    app: App,
    listener: TcpListener,
    options: &ServeOptions,
    greeting: &str,
) -> anyhow::Result<()> {
    // The standard library's backlog is too short for a hall of phones that reconnect together.
    socket2::SockRef::from(&listener).listen(4096)?;
    live::drop_stalled_readers(&listener, Duration::from_secs(options.stall_timeout))?;
    let (feeds, sockets) = (app.feeds.clone(), live::Sockets::default());
    let stop = signals::stop_or_hang_up()?.map(move |()| feeds.close()).shared();
    let origins = options.cors_origin.clone();
    let body_timeout = http::BodyTimeout(Duration::from_secs(options.body_timeout));
    rt::spawn(housekeeping::run(app.service.store.clone()));
    rt::spawn(jobs::finish_interrupted(app.service.store.clone()));
    let server = HttpServer::new(move || {
        actix_web::App::new()
            .configure(|config| app.share(config))
            .app_data(body_timeout)
            .wrap(http::cors(&origins))
            .wrap(from_fn(http::envelope))
            .configure(|config| http::register(config, routes::table()))
            .configure(openapi::serve_docs)
            .configure(crate::web::serve_web)
    })
    .tcp_nodelay(true)
    .h1_write_buffer_size(live::WRITE_BUFFER)
    .keep_alive(Duration::from_secs(75))
    // A sender that hangs up takes its request along, so that no file is read for nobody.
    .h1_allow_half_closed(false)
    .on_connect(sockets.counter())
    .shutdown_signal(stop.clone())
    .shutdown_timeout(options.stop_timeout)
    .listen(listener)?
    .run();
    println!("{greeting}");
    let second_signal = async {
        stop.clone().await;
        signals::stop()?.await;
        tracing::warn!("stopping without waiting for the requests in flight");
        Ok(())
    };
    tokio::select! {
        stopped = second_signal => stopped,
        served = server => Ok(served?),
        () = stop.clone().then(|()| sockets.only_feeds_are_left()) => {
            tracing::info!("stopping without waiting for the live feeds");
            Ok(())
        }
    }
}
