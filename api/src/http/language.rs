//! The language that a request asks for.

use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{ACCEPT_LANGUAGE, AcceptLanguage, Header};
use actix_web::{FromRequest, HttpRequest};
use rules::text::{Language, Wording};
use service::words::CATALOG;

/// Words a reply by `Accept-Language`; English where none of ours is asked for.
pub struct Reader(pub Wording);

impl Reader {
    pub fn of(request: &HttpRequest) -> Wording {
        CATALOG.wording(preferred(request).unwrap_or_default())
    }
}

fn preferred(request: &HttpRequest) -> Option<Language> {
    request.headers().get(ACCEPT_LANGUAGE)?;
    let mut accepted = AcceptLanguage::parse(request).ok()?;
    accepted.retain(|wish| wish.quality > actix_web::http::header::Quality::ZERO);
    accepted.ranked().iter().find_map(|wish| Language::from_tag(wish.item()?.primary_language()))
}

impl FromRequest for Reader {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(Self::of(request))))
    }
}
