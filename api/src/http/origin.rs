//! The address under which the caller reaches this server, for links to pass on.

use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

/// Such as `https://jass.example`. A forged header changes only its sender's own reply.
pub struct Origin(pub String);

impl FromRequest for Origin {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let asked = request.connection_info();
        ready(Ok(Self(format!("{}://{}", asked.scheme(), asked.host()))))
    }
}
