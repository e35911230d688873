//! Errors, as RFC 9457 problem documents.

use std::fmt;

use actix_web::http::StatusCode;
use actix_web::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use actix_web::{HttpResponse, ResponseError};
use rules::text::{Localize, Text, Wording};
use rules::{Fault, Finding, Refusal, text};
use serde::Serialize;
use utoipa::ToSchema;

use crate::matches::MatchView;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Why a request failed. It is worded last, when the reply is sent.
#[derive(Debug)]
pub struct Problem(Box<Details>);

#[derive(Debug)]
struct Details {
    status: StatusCode,
    code: &'static str,
    text: Text,
    faults: Vec<Fault>,
    findings: Vec<Finding>,
    current: Option<MatchView>,
    retry_after: Option<u64>,
    /// For the log, never for the caller.
    cause: Option<String>,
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
    code: &'static str,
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

impl Problem {
    pub fn new(status: StatusCode, code: &'static str, text: Text) -> Self {
        Self(Box::new(Details {
            status,
            code,
            text,
            faults: Vec::new(),
            findings: Vec::new(),
            current: None,
            retry_after: None,
            cause: None,
        }))
    }

    /// A wrong, missing or unknown field.
    pub fn invalid(pointer: impl Into<String>, text: Text) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid_field", text).at(pointer)
    }

    pub fn unauthorized(code: &'static str, text: Text) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, code, text)
    }

    pub fn forbidden(text: Text) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", text)
    }

    pub fn not_found(text: Text) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", text)
    }

    pub fn conflict(code: &'static str, text: Text) -> Self {
        Self::new(StatusCode::CONFLICT, code, text)
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal_error", text!("internal-error"))
            .caused_by(cause)
    }

    pub fn unavailable(cause: impl fmt::Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", text!("unavailable"))
            .retry_after(2)
            .caused_by(cause)
    }

    /// Names the field that is at fault.
    pub fn at(mut self, pointer: impl Into<String>) -> Self {
        self.0.faults.push(Fault { pointer: pointer.into(), text: self.0.text.clone() });
        self
    }

    pub fn with_match(mut self, current: MatchView) -> Self {
        self.0.current = Some(current);
        self
    }

    pub fn retry_after(mut self, seconds: u64) -> Self {
        self.0.retry_after = Some(seconds);
        self
    }

    fn caused_by(mut self, cause: impl fmt::Display) -> Self {
        self.0.cause = Some(cause.to_string());
        self
    }

    /// The first thing that is wrong, for a list of several.
    pub fn into_fault(self) -> Fault {
        let Details { faults, text, .. } = *self.0;
        faults.into_iter().next().unwrap_or(Fault { pointer: String::new(), text })
    }

    pub fn code(&self) -> &'static str {
        self.0.code
    }

    pub fn cause(&self) -> Option<&str> {
        self.0.cause.as_deref()
    }

    pub fn document(&self, wording: Wording) -> ProblemDocument {
        let Details { status, code, text, faults, findings, current, .. } = &*self.0;
        let field_error = |fault: &Fault| FieldError {
            pointer: fault.pointer.clone(),
            detail: wording.say(&fault.text),
        };
        ProblemDocument {
            r#type: format!("urn:jasskeeper:problem:{code}"),
            title: status.canonical_reason().unwrap_or("Error"),
            status: status.as_u16(),
            code,
            detail: wording.say(text),
            errors: faults.iter().map(field_error).collect(),
            findings: (!findings.is_empty()).then(|| findings.clone().localized(wording)),
            r#match: current.clone(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause() {
            Some(cause) => formatter.write_str(cause),
            None => {
                let english = super::language::CATALOG.wording(Default::default());
                formatter.write_str(&english.say(&self.0.text))
            }
        }
    }
}

impl std::error::Error for Problem {}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.0.status
    }

    /// Only the head: the envelope knows the language, and adds the body.
    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.0.status);
        if let Some(seconds) = self.0.retry_after {
            response.insert_header((RETRY_AFTER, seconds));
        }
        if self.0.status == StatusCode::UNAUTHORIZED {
            response.insert_header((WWW_AUTHENTICATE, "Bearer"));
        }
        response.finish()
    }
}

impl From<Refusal> for Problem {
    fn from(Refusal { code, faults, findings, .. }: Refusal) -> Self {
        let first = faults.first().map(|fault| &fault.text);
        let text = first.or(findings.first().map(|finding| &finding.text));
        let text = text.cloned().unwrap_or_else(|| text!("request-refused"));
        let mut problem = Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, text);
        (problem.0.faults, problem.0.findings) = (faults, findings);
        problem
    }
}

impl From<db::Error> for Problem {
    fn from(error: db::Error) -> Self {
        match error {
            db::Error::Unavailable(_) => Self::unavailable(error),
            _ => Self::internal(error),
        }
    }
}
