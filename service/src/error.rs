//! Why something could not be done. It is worded last, in the language of whoever asked.

use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, io};

use rules::ledger::Rejection;
use rules::text::{Localize, Text, Wording};
use rules::{Fault, Finding, Refusal, text};
use serde::{Deserialize, Serialize};

use crate::loaded::LoadedMatch;
use crate::words::CATALOG;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What the caller can do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The request cannot be read at all.
    Malformed,
    Unauthorized,
    Forbidden,
    NotFound,
    TooSlow,
    Conflict,
    /// The match has changed since the caller saw it.
    Stale,
    TooLarge,
    Invalid,
    /// An earlier item of the queue failed.
    HeldBack,
    /// The caller must say which version it saw.
    VersionMissing,
    TooMany,
    Internal,
    Unavailable,
}

/// What the caller is told.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reason {
    pub kind: Kind,
    pub code: Cow<'static, str>,
    pub text: Text,
    /// Each field that is at fault, by its JSON pointer.
    pub faults: Vec<(String, Text)>,
    pub findings: Vec<Finding>,
}

impl Localize for Reason {
    fn localize(&mut self, wording: Wording) {
        self.text.localize(wording);
        self.faults.iter_mut().for_each(|(_, text)| text.localize(wording));
        self.findings.localize(wording);
    }
}

#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    reason: Reason,
    /// The match in which it happened, whose players the sentences name.
    table: Option<Arc<LoadedMatch>>,
    /// Who could do what was refused. Names are kept out of the reason, which a receipt may hold.
    ask: Vec<String>,
    retry_after: Option<u64>,
    /// For the log, never for the caller.
    cause: Option<String>,
}

impl Error {
    pub fn new(kind: Kind, code: &'static str, text: Text) -> Self {
        Reason { kind, code: code.into(), text, faults: Vec::new(), findings: Vec::new() }.into()
    }

    /// A wrong, missing or unknown field.
    pub fn invalid(pointer: impl Into<String>, text: Text) -> Self {
        Self::new(Kind::Invalid, "invalid_field", text).at(pointer)
    }

    pub fn unauthorized(code: &'static str, text: Text) -> Self {
        Self::new(Kind::Unauthorized, code, text)
    }

    pub fn forbidden(text: Text) -> Self {
        Self::new(Kind::Forbidden, "forbidden", text)
    }

    pub fn not_found(text: Text) -> Self {
        Self::new(Kind::NotFound, "not_found", text)
    }

    pub fn conflict(code: &'static str, text: Text) -> Self {
        Self::new(Kind::Conflict, code, text)
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(Kind::Internal, "internal_error", text!("internal-error")).caused_by(cause)
    }

    pub fn unavailable(cause: impl fmt::Display) -> Self {
        Self::new(Kind::Unavailable, "unavailable", text!("unavailable"))
            .retry_after(2)
            .caused_by(cause)
    }

    /// Names the field that is at fault.
    pub fn at(mut self, pointer: impl Into<String>) -> Self {
        let reason = &mut self.0.reason;
        reason.faults.push((pointer.into(), reason.text.clone()));
        self
    }

    /// Only for a caller who may watch the match: a conflict shows it.
    pub fn in_match(mut self, table: &Arc<LoadedMatch>) -> Self {
        self.0.table = Some(table.clone());
        self
    }

    /// Words it now, for a caller whose players only this request knows.
    pub(crate) fn in_words(mut self, wording: Wording) -> Self {
        self.0.reason.localize(wording);
        self
    }

    pub(crate) fn asking(mut self, names: Vec<String>) -> Self {
        self.0.ask = names;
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
        let Reason { faults, text, .. } = self.0.reason;
        let (pointer, text) = faults.into_iter().next().unwrap_or((String::new(), text));
        Fault { pointer, text }
    }

    pub fn kind(&self) -> Kind {
        self.0.reason.kind
    }

    /// The request was understood and turned down; the server has not failed.
    pub fn is_refusal(&self) -> bool {
        !matches!(self.kind(), Kind::Internal | Kind::Unavailable)
    }

    pub fn reason(&self) -> &Reason {
        &self.0.reason
    }

    pub fn worded(&self, wording: Wording) -> Reason {
        let mut reason = self.0.reason.clone();
        if !self.0.ask.is_empty() {
            let names = self.0.ask.join(", ");
            reason.text = text!("refusal-ask", refusal = reason.text, names = names);
        }
        match &self.0.table {
            Some(table) => table.worded(reason, wording),
            None => reason.localized(wording),
        }
    }

    pub(crate) fn table(&self) -> Option<&LoadedMatch> {
        self.0.table.as_deref()
    }

    /// The match as it stands, where the caller needs it to go on.
    pub fn current(&self) -> Option<&LoadedMatch> {
        self.table().filter(|_| matches!(self.kind(), Kind::Conflict | Kind::Stale))
    }

    /// In seconds.
    pub fn pause(&self) -> Option<u64> {
        self.0.retry_after
    }

    pub fn cause(&self) -> Option<&str> {
        self.0.cause.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause() {
            Some(cause) => formatter.write_str(cause),
            None => {
                formatter.write_str(&CATALOG.wording(Default::default()).say(&self.0.reason.text))
            }
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {self}", self.0.reason.code)
    }
}

impl std::error::Error for Error {}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self(Box::new(Details {
            reason,
            table: None,
            ask: Vec::new(),
            retry_after: None,
            cause: None,
        }))
    }
}

impl From<Refusal> for Error {
    fn from(Refusal { code, faults, findings, .. }: Refusal) -> Self {
        let first = faults.first().map(|fault| &fault.text);
        let text = first.or(findings.first().map(|finding| &finding.text));
        let text = text.cloned().unwrap_or_else(|| text!("request-refused"));
        let faults = faults.into_iter().map(|fault| (fault.pointer, fault.text)).collect();
        Reason { kind: Kind::Invalid, code: code.into(), text, faults, findings }.into()
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Refused(refusal) => refusal.into(),
            Rejection::Conflict { code, text } => Self::conflict(code, text),
            Rejection::NotFound(text) => Self::not_found(text),
        }
    }
}

impl From<db::Error> for Error {
    fn from(error: db::Error) -> Self {
        match error {
            db::Error::Unavailable(_) => Self::unavailable(error),
            _ => Self::internal(error),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::internal(error)
    }
}
