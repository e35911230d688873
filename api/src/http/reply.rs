//! A successful JSON reply.

use actix_web::body::BoxBody;
use actix_web::http::header::{self, EntityTag, Header, HeaderValue, IfNoneMatch};
use actix_web::http::{Method, StatusCode};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, Responder};
use rules::text::Wording;
use serde::Serialize;
use service::store::Added;
use service::{Error, LoadedMatch, MatchView};

use super::problem::Result;

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: StatusCode,
    /// Of the match concerned; sent as the `ETag`.
    pub version: Option<i64>,
    pub body: Bytes,
}

impl Reply {
    pub fn ok(body: impl Serialize) -> Result<Self> {
        Ok(Self { status: StatusCode::OK, version: None, body: json(body)? })
    }

    pub fn created(body: impl Serialize) -> Result<Self> {
        Ok(Self::ok(body)?.created_if(true))
    }

    pub fn added(Added { is_new, value }: Added<impl Serialize>) -> Result<Self> {
        Ok(Self::ok(value)?.created_if(is_new))
    }

    pub fn no_content((): ()) -> Self {
        Self { status: StatusCode::NO_CONTENT, version: None, body: Bytes::new() }
    }

    /// Written once for each revision and language.
    pub fn whole_match(loaded: &LoadedMatch, wording: Wording) -> Result<Self> {
        let kept = &loaded.shown[wording.language as usize];
        let body = match kept.get() {
            Some(body) => body.clone(),
            None => json(MatchView::whole(loaded, wording))
                .map(|body| kept.get_or_init(|| body))?
                .clone(),
        };
        Ok(Self { status: StatusCode::OK, version: Some(loaded.version()), body })
    }

    /// 201 for something new, 200 where the request repeats what is already there.
    pub fn created_if(self, is_new: bool) -> Self {
        if is_new { Self { status: StatusCode::CREATED, ..self } } else { self }
    }

    pub fn at_version(self, version: i64) -> Self {
        Self { version: Some(version), ..self }
    }
}

fn json(body: impl Serialize) -> Result<Bytes> {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, &body).map_err(Error::internal)?;
    Ok(json.into())
}

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, request: &HttpRequest) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        // A player's new name changes no version, so no cache may answer on the caller's behalf.
        response.insert_header((header::CACHE_CONTROL, HeaderValue::from_static("no-store")));
        if let Some(version) = self.version {
            let tag = EntityTag::new_strong(version.to_string());
            let unchanged = request.method() == Method::GET && caller_has(request, &tag);
            response.insert_header(header::ETag(tag));
            if unchanged {
                return response.status(StatusCode::NOT_MODIFIED).finish();
            }
        }
        if !self.body.is_empty() {
            let json = HeaderValue::from_static("application/json");
            response.insert_header((header::CONTENT_TYPE, json));
        }
        response.body(self.body)
    }
}

fn caller_has(request: &HttpRequest, tag: &EntityTag) -> bool {
    request.headers().contains_key(header::IF_NONE_MATCH)
        && IfNoneMatch::parse(request).is_ok_and(|held| match held {
            IfNoneMatch::Any => true,
            IfNoneMatch::Items(tags) => tags.iter().any(|held| held.weak_eq(tag)),
        })
}
