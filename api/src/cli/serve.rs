//! `jasskeeper serve`.

use std::net::TcpListener;
use std::process::ExitCode;
use std::time::Duration;

use actix_web::middleware::from_fn;
use actix_web::web::Data;
use actix_web::{HttpServer, rt};
use anyhow::Context;
use clap::Args;
use clap::builder::FalseyValueParser;
use tracing::level_filters::LevelFilter;

use super::DatabaseOption;
use crate::app::App;
use crate::{housekeeping, http, openapi, routes};

#[derive(Args, Clone)]
pub struct ServeOptions {
    /// The address to serve on; port 0 picks a free one
    #[arg(long, env = "JASSKEEPER_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    pub listen: String,
    #[command(flatten)]
    pub database: DatabaseOption,
    /// Switch off all rate limits, for tests and bulk loads
    #[arg(long, env = "JASSKEEPER_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    pub no_rate_limit: bool,
    /// Sign tokens with this secret of at least 32 bytes, not with the one kept in the database
    #[arg(long, env = "JASSKEEPER_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub jwt_secret: Option<String>,
    /// How much to log: off, error, warn or info (a line for each request)
    #[arg(long, env = "JASSKEEPER_LOG", default_value = "info", value_name = "LEVEL")]
    pub log: LevelFilter,
}

pub fn run(options: ServeOptions) -> anyhow::Result<ExitCode> {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_max_level(options.log)
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .init();
    let listener = TcpListener::bind(&options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let database = options.database.open()?;
    rt::System::new().block_on(async {
        let app = Data::new(App::new(database, &options).await?);
        serve(app, listener).await
    })?;
    Ok(ExitCode::SUCCESS)
}

async fn serve(app: Data<App>, listener: TcpListener) -> anyhow::Result<()> {
    let address = listener.local_addr()?;
    // The standard library's backlog is too short for a hall of phones that reconnect together.
    socket2::SockRef::from(&listener).listen(4096)?;
    rt::spawn(housekeeping::run(app.clone()));
    let server = HttpServer::new(move || {
        actix_web::App::new()
            .app_data(app.clone())
            .wrap(from_fn(http::envelope))
            .configure(|config| http::register(config, routes::table()))
            .configure(openapi::serve_docs)
            .configure(crate::web::serve_web)
    })
    .tcp_nodelay(true)
    .keep_alive(Duration::from_secs(75))
    .shutdown_signal(stop_signal()?)
    .listen(listener)?
    .run();
    println!("jasskeeper is serving on http://{address}");
    Ok(server.await?)
}

/// Ctrl-C and SIGTERM both let the requests in flight finish.
fn stop_signal() -> std::io::Result<impl Future<Output = ()> + Send> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    })
}
