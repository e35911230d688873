//! `If-Match`, the version of a match that a change is made from.

use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::IF_MATCH;
use actix_web::{FromRequest, HttpRequest};
use service::matches::Seen;
use utoipa::IntoParams;

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct IfMatch {
    /// The `ETag` of the match as you last saw it: its `version`, in quotes.
    #[param(rename = "If-Match", value_type = String, example = "\"4\"")]
    pub seen: Seen,
}

impl FromRequest for IfMatch {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let headers = request.headers().get_all(IF_MATCH);
        let tags = headers.flat_map(|header| header.to_str().unwrap_or("?").split(','));
        // A proxy that compresses makes the tag weak, and people leave out the quotes.
        let tags = tags.map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'));
        let seen = match tags.filter(|tag| !tag.is_empty()).collect::<Vec<_>>() {
            tags if tags.is_empty() => Seen::Unsaid,
            tags if tags.contains(&"*") => Seen::Any,
            tags => Seen::OneOf(tags.iter().filter_map(|tag| tag.parse().ok()).collect()),
        };
        ready(Ok(Self { seen }))
    }
}
