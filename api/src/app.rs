//! What all requests share.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::Data;
use db::Database;

use crate::auth::{AccessTokens, Passwords};
use crate::cli::ServeOptions;
use crate::clubs::ResultsCache;
use crate::http::{Problem, Result};
use crate::live::{Hub, Tickets};
use crate::matches::MatchCache;

pub struct App {
    pub database: Database,
    pub access_tokens: AccessTokens,
    pub passwords: Passwords,
    pub matches: MatchCache,
    pub results: ResultsCache,
    pub feeds: Arc<Hub>,
    pub tickets: Tickets,
}

impl App {
    pub async fn new(database: Database, options: &ServeOptions) -> anyhow::Result<Self> {
        Ok(Self {
            access_tokens: AccessTokens::new(&database, options.jwt_secret.clone()).await?,
            passwords: Passwords::default(),
            matches: MatchCache::default(),
            results: ResultsCache::default(),
            feeds: Hub::listening_to(&database),
            tickets: Tickets::new(&database).await?,
            database,
        })
    }

    pub fn of(request: &HttpRequest) -> Result<&Data<Self>> {
        request.app_data().ok_or_else(|| Problem::internal("the app is not registered"))
    }
}
