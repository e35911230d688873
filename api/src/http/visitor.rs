//! Who is asking.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use db::MatchId;
use futures_util::future::LocalBoxFuture;
use rules::text;
use service::accounts::Caller;
use service::matches::watch_match;
use service::store::Transaction;
use service::{Error, LoadedMatch, Service};

use super::problem::{Problem, Result};

/// A signed-in device. A handler that takes one cannot be reached without a valid token.
pub struct Visitor {
    pub service: Data<Service>,
    pub caller: Caller,
}

impl Visitor {
    pub async fn of(request: &HttpRequest) -> Result<Self> {
        let token = (request.headers().get(AUTHORIZATION))
            .and_then(|header| header.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(|| Error::unauthorized("unauthorized", text!("token-missing")))?
            .1;
        let service: &Data<Service> =
            request.app_data().ok_or_else(|| Error::internal("the service is not registered"))?;
        Ok(Self { caller: service.accounts.caller(token.trim()).await?, service: service.clone() })
    }

    /// For a route that also serves strangers. A token that is sent must still be valid.
    pub async fn if_any(request: &HttpRequest) -> Result<Option<Self>> {
        if request.headers().contains_key(AUTHORIZATION) {
            Self::of(request).await.map(Some)
        } else {
            Ok(None)
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Transaction) -> service::Result<T> + Send + 'static,
    ) -> Result<T> {
        Ok(self.service.store.read(self.caller.account, work).await?)
    }

    pub async fn watch(&self, id: MatchId) -> Result<Arc<LoadedMatch>> {
        Ok(watch_match(&self.service.store, self.caller.account, id).await?)
    }
}

impl FromRequest for Visitor {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { Self::of(&request).await })
    }
}
