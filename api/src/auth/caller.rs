//! Who is asking.

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;
use actix_web::{FromRequest, HttpRequest};
use db::AccountId;
use db::sessions::SessionId;
use futures_util::future::LocalBoxFuture;
use rules::text;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::http::{Problem, Result};

/// A signed-in device. A handler that takes one cannot be reached without a valid token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Caller {
    pub account: AccountId,
    pub session: SessionId,
}

impl Caller {
    pub async fn of(request: &HttpRequest) -> Result<Self> {
        let token = (request.headers().get(AUTHORIZATION))
            .and_then(|header| header.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(|| Problem::unauthorized("unauthorized", text!("token-missing")))?
            .1;
        let app = App::of(request)?;
        app.access_tokens.verify(&app.database, token.trim()).await
    }

    /// For a route that also serves strangers. A token that is sent must still be valid.
    pub async fn if_any(request: &HttpRequest) -> Result<Option<Self>> {
        if request.headers().contains_key(AUTHORIZATION) {
            Self::of(request).await.map(Some)
        } else {
            Ok(None)
        }
    }
}

impl FromRequest for Caller {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { Self::of(&request).await })
    }
}
