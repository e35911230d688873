//! Receiving a request's body.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header::{CONTENT_LENGTH, TRANSFER_ENCODING};
use actix_web::web::{Bytes, BytesMut};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{StreamExt, stream};
use rules::text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use service::{Error, Kind};
use tokio::time::{Instant, timeout_at};

use super::problem::{Problem, Result};

const MIB: usize = 1 << 20;

/// How long each MiB of a body may take. A sender who stalls would hold that memory for ever.
#[derive(Clone, Copy)]
pub struct BodyTimeout(pub Duration);

const USUAL_TIMEOUT: BodyTimeout = BodyTimeout(Duration::from_secs(30));

/// What a body is read as. Everything that serde can read is read from a JSON object.
pub trait FromBody: Sized {
    const MOST_BYTES: usize = MIB;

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
    let BodyTimeout(patience) = request.app_data().copied().unwrap_or(USUAL_TIMEOUT);
    let too_slow = |_| Error::new(Kind::TooSlow, "upload_too_slow", text!("body-too-slow"));
    let (mut body, mut deadline) = (BytesMut::new(), Instant::now() + patience);
    while let Some(chunk) = timeout_at(deadline, payload.next()).await.map_err(too_slow)? {
        let chunk =
            chunk.map_err(|_| Error::new(Kind::Malformed, "bad_request", text!("body-cut")))?;
        if body.len() + chunk.len() > most {
            return Err(too_large());
        }
        if (body.len() + chunk.len()) / MIB > body.len() / MIB {
            deadline = Instant::now() + patience;
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body.freeze())
}

/// actix-web waits without end for the rest of a chunked body that its handler has let go of, but
/// closes the connection of one that is still held. So it is held until after the reply.
pub(super) struct HeldBody(Rc<RefCell<Payload>>);

impl HeldBody {
    pub fn of(request: &mut ServiceRequest) -> Option<Self> {
        request.headers().get(TRANSFER_ENCODING)?;
        let held = Rc::new(RefCell::new(request.take_payload()));
        let lent = held.clone();
        let stream = stream::poll_fn(move |context| lent.borrow_mut().poll_next_unpin(context));
        request.set_payload(Payload::Stream { payload: Box::pin(stream) });
        Some(Self(held))
    }

    pub fn outlast_the_reply(self) {
        actix_web::rt::spawn(async move {
            tokio::time::sleep(Duration::from_secs(1)).await;
            drop(self.0);
        });
    }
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
