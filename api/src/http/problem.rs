//! Errors, as RFC 9457 problem documents.

use std::borrow::Cow;
use std::fmt;

use actix_web::http::StatusCode;
use actix_web::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use actix_web::{HttpResponse, ResponseError};
use rules::text::Wording;
use rules::{Finding, text};
use serde::Serialize;
use service::{Error, Kind, LoadedMatch, MatchView, Reason};
use utoipa::ToSchema;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Why a request failed. It is worded last, when the reply is sent.
#[derive(Debug)]
pub struct Problem {
    status: StatusCode,
    pub error: Error,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Problem, examples(json!({
    "type": "urn:jasskeeper:problem:invalid_field", "title": "Unprocessable Entity",
    "status": 422, "code": "invalid_field", "detail": "game is missing.",
    "errors": [{"pointer": "/game", "detail": "game is missing."}]
})))]
pub struct ProblemDocument {
    r#type: String,
    title: &'static str,
    status: u16,
    /// What a program goes by. Codes never change, and more may be added.
    code: Cow<'static, str>,
    /// What is wrong, in the language that `Accept-Language` asks for.
    pub detail: String,
    errors: Vec<FieldError>,
    /// What the referee found, where that is why a round was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    findings: Option<Vec<Finding>>,
    /// The match as it stands, after a conflict or a stale `If-Match`.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#match: Option<MatchView>,
}

#[derive(Serialize, ToSchema)]
struct FieldError {
    /// A JSON pointer into the body, or `/name` for a query parameter or a header.
    pointer: String,
    detail: String,
}

impl<E: Into<Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        let error = error.into();
        let status = match error.kind() {
            Kind::Malformed => StatusCode::BAD_REQUEST,
            Kind::Unauthorized => StatusCode::UNAUTHORIZED,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::NotFound => StatusCode::NOT_FOUND,
            Kind::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Kind::Conflict => StatusCode::CONFLICT,
            Kind::Stale => StatusCode::PRECONDITION_FAILED,
            Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Kind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            Kind::HeldBack => StatusCode::FAILED_DEPENDENCY,
            Kind::VersionMissing => StatusCode::PRECONDITION_REQUIRED,
            Kind::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Kind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self { status, error }
    }
}

impl Problem {
    /// For an error that comes from actix itself.
    pub(super) fn of_status(status: StatusCode) -> Self {
        let refused = |code, text| Self { status, error: Error::new(Kind::Malformed, code, text) };
        match status {
            StatusCode::NOT_FOUND => Error::not_found(text!("no-such-route")).into(),
            StatusCode::METHOD_NOT_ALLOWED => {
                refused("method_not_allowed", text!("method-not-allowed"))
            }
            _ if status.is_client_error() => refused("bad_request", text!("request-refused")),
            _ => Error::internal(status).into(),
        }
    }

    pub fn document(&self, wording: Wording) -> ProblemDocument {
        self.document_showing(self.error.current(), wording)
    }

    pub fn document_showing(
        &self,
        current: Option<&LoadedMatch>,
        wording: Wording,
    ) -> ProblemDocument {
        let Reason { code, text, faults, findings, .. } = self.error.worded(wording);
        let field_error = |(pointer, text)| FieldError { pointer, detail: wording.say(&text) };
        ProblemDocument {
            r#type: format!("urn:jasskeeper:problem:{code}"),
            title: self.status.canonical_reason().unwrap_or("Error"),
            status: self.status.as_u16(),
            code,
            detail: wording.say(&text),
            errors: faults.into_iter().map(field_error).collect(),
            findings: (!findings.is_empty()).then_some(findings),
            r#match: current.map(|loaded| MatchView::whole(loaded, wording)),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(formatter)
    }
}

impl std::error::Error for Problem {}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.status
    }

    /// Only the head: the envelope knows the language, and adds the body.
    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        if let Some(seconds) = self.error.pause() {
            response.insert_header((RETRY_AFTER, seconds));
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response.insert_header((WWW_AUTHENTICATE, "Bearer"));
        }
        if self.status == StatusCode::REQUEST_TIMEOUT {
            response.force_close();
        }
        response.finish()
    }
}
