//! Receiving a request's body.

use actix_web::dev::Payload;
use actix_web::http::header::CONTENT_LENGTH;
use actix_web::web::{Bytes, BytesMut};
use actix_web::{FromRequest, HttpRequest};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use rules::text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use service::{Error, Kind};

use super::problem::{Problem, Result};

/// What a body is read as. Everything that serde can read is read from a JSON object.
pub trait FromBody: Sized {
    const MOST_BYTES: usize = 1 << 20;

    fn from_body(body: Bytes) -> service::Result<Self>;
}

/// The body of a request that needs none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl<T: DeserializeOwned> FromBody for T {
    fn from_body(body: Bytes) -> service::Result<Self> {
        service::input::from_json(&body)
    }
}

pub(super) async fn receive(
    request: &HttpRequest,
    mut payload: Payload,
    most: usize,
) -> service::Result<Bytes> {
    let too_large = || {
        let text = text!("body-too-large", most = most >> 10);
        Error::new(Kind::TooLarge, "body_too_large", text)
    };
    let announced = request.headers().get(CONTENT_LENGTH);
    if announced.and_then(|length| length.to_str().ok()?.parse::<usize>().ok()) > Some(most) {
        return Err(too_large());
    }
    let mut body = BytesMut::new();
    while let Some(chunk) = payload.next().await {
        let chunk =
            chunk.map_err(|_| Error::new(Kind::Malformed, "bad_request", text!("body-cut")))?;
        if body.len() + chunk.len() > most {
            return Err(too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body.freeze())
}

/// The body of a request that needs no account. Those that write for one use [`super::Write`].
pub struct Body<T>(pub T);

impl<T: FromBody> FromRequest for Body<T> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            Ok(Self(T::from_body(receive(&request, payload, T::MOST_BYTES).await?)?))
        })
    }
}
