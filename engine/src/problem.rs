//! A refusal, with the fields of the API's problem documents that an app goes by.

use std::fmt::Display;

use rules::ledger::Rejection;
use rules::text::{Localize, Wording};
use rules::{Finding, Refusal};
use serde::Serialize;

#[derive(Serialize)]
pub struct Problem {
    pub status: u16,
    code: &'static str,
    detail: String,
    errors: Vec<FieldError>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    findings: Vec<Finding>,
}

#[derive(Serialize)]
struct FieldError {
    pointer: String,
    detail: String,
}

impl Problem {
    fn new(status: u16, code: &'static str, detail: String) -> Self {
        Self { status, code, detail, errors: Vec::new(), findings: Vec::new() }
    }

    /// Malformed, or from a later release than this engine. The cause is for programmers.
    pub fn unreadable(cause: impl Display) -> Self {
        Self::new(422, "unreadable", cause.to_string())
    }

    pub fn refused(refusal: Refusal, wording: Wording) -> Self {
        let errors: Vec<_> = (refusal.faults.into_iter())
            .map(|fault| FieldError { detail: wording.say(&fault.text), pointer: fault.pointer })
            .collect();
        let detail = errors.first().map(|first| first.detail.clone()).unwrap_or_default();
        let findings = refusal.findings.localized(wording);
        Self { errors, findings, ..Self::new(422, refusal.code, detail) }
    }

    pub fn rejected(rejection: Rejection, wording: Wording) -> Self {
        match rejection {
            Rejection::Refused(refusal) => Self::refused(refusal, wording),
            Rejection::Conflict { code, text } => Self::new(409, code, wording.say(&text)),
            Rejection::NotFound(text) => Self::new(404, "not_found", wording.say(&text)),
        }
    }
}
