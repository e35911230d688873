//! `If-Match`: a change to the past is made only from the match as it stands.

use std::convert::Infallible;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::http::header::IF_MATCH;
use actix_web::{FromRequest, HttpRequest};
use rules::text;
use rules::text::Wording;
use utoipa::IntoParams;

use super::{LoadedMatch, MatchView};
use crate::http::{Problem, Result};

const POINTER: &str = "/If-Match";

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct IfMatch {
    /// The `ETag` of the match as you last saw it: its `version`, in quotes.
    #[param(rename = "If-Match", value_type = String, example = "\"4\"")]
    tags: Vec<String>,
}

impl IfMatch {
    pub fn at(version: Option<i64>) -> Self {
        Self { tags: version.iter().map(i64::to_string).collect() }
    }

    pub fn require(&self, loaded: &LoadedMatch, wording: Wording) -> Result<()> {
        if self.tags.is_empty() {
            let (status, text) = (StatusCode::PRECONDITION_REQUIRED, text!("if-match-missing"));
            return Err(Problem::new(status, "precondition_required", text).at(POINTER));
        }
        self.honour(loaded, wording)
    }

    /// Where the header is optional.
    pub fn honour(&self, loaded: &LoadedMatch, wording: Wording) -> Result<()> {
        let version = loaded.version().to_string();
        if self.tags.is_empty() || self.tags.iter().any(|tag| *tag == version || tag == "*") {
            return Ok(());
        }
        let text = text!("if-match-stale", version = loaded.version());
        let stale = Problem::new(StatusCode::PRECONDITION_FAILED, "precondition_failed", text);
        Err(stale.at(POINTER).with_match(MatchView::whole(loaded, wording)))
    }
}

impl FromRequest for IfMatch {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let headers = request.headers().get_all(IF_MATCH);
        let tags = headers.flat_map(|header| header.to_str().unwrap_or("?").split(','));
        // A proxy that compresses makes the tag weak, and people leave out the quotes.
        let tags = tags.map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'));
        ready(Ok(Self { tags: tags.filter(|tag| !tag.is_empty()).map(String::from).collect() }))
    }
}
