//! What all requests share.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::web::Data;
use db::Database;

use crate::auth::sign_in::Admission;
use crate::auth::{AccessTokens, Passwords};
use crate::cli::ServeOptions;
use crate::clubs::ResultsCache;
use crate::files::FileTurns;
use crate::http::{Problem, Result};
use crate::limits::Limits;
use crate::live::{Hub, Tickets};
use crate::matches::MatchCache;
use crate::metrics::Metrics;

pub struct App {
    pub database: Database,
    pub access_tokens: AccessTokens,
    pub passwords: Passwords,
    pub admission: Admission,
    pub limits: Limits,
    /// Kept only where they are served.
    pub metrics: Option<Data<Metrics>>,
    pub matches: MatchCache,
    pub results: ResultsCache,
    pub files: FileTurns,
    pub feeds: Arc<Hub>,
    pub tickets: Tickets,
}

impl App {
    pub async fn new(database: Database, options: &ServeOptions) -> anyhow::Result<Self> {
        Ok(Self {
            access_tokens: AccessTokens::new(&database, options.jwt_secret.clone()).await?,
            passwords: Passwords::default(),
            admission: options.admission,
            limits: Limits::new(!options.no_rate_limit, options.trusted_proxy.clone()),
            metrics: options.metrics_listen.is_some().then(Data::default),
            matches: MatchCache::default(),
            results: ResultsCache::default(),
            files: FileTurns::default(),
            feeds: Hub::listening_to(&database, Duration::from_secs(options.heartbeat)),
            tickets: Tickets::new(&database).await?,
            database,
        })
    }

    pub fn of(request: &HttpRequest) -> Result<&Data<Self>> {
        request.app_data().ok_or_else(|| Problem::internal("the app is not registered"))
    }
}
