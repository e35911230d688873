//! What a command answers.

use super::Event;
use crate::Refusal;
use crate::text::Text;

/// The events that a command wants appended, in order and all or none.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Empty where the command repeats what the ledger already holds.
    pub events: Vec<Event>,
    /// The round concerned.
    pub round: Option<u32>,
    /// The step concerned.
    pub step: Option<u32>,
    /// The dispute concerned.
    pub dispute: Option<u32>,
}

impl Decision {
    pub fn is_repeat(&self) -> bool {
        self.events.is_empty()
    }

    pub(super) fn on_match(events: Vec<Event>) -> Self {
        Self { events, round: None, step: None, dispute: None }
    }

    pub(super) fn on_round(number: u32, events: Vec<Event>) -> Self {
        Self { round: Some(number), ..Self::on_match(events) }
    }

    pub(super) fn on_step(number: u32, step: u32, events: Vec<Event>) -> Self {
        Self { step: Some(step), ..Self::on_round(number, events) }
    }

    pub(super) fn on_dispute(number: u32, dispute: u32, events: Vec<Event>) -> Self {
        Self { dispute: Some(dispute), ..Self::on_round(number, events) }
    }
}

/// Why a command appends nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    /// The request is wrong in itself. Pointers are relative to the command's argument.
    Refused(Refusal),
    /// The request does not fit the match as it stands.
    Conflict { code: &'static str, text: Text },
    /// The match has no such round, step or dispute.
    NotFound(Text),
}

impl Rejection {
    pub(super) fn invalid(pointer: &str, text: Text) -> Self {
        Refusal::new("invalid_field", pointer, text).into()
    }

    pub(super) fn conflict(code: &'static str, text: Text) -> Self {
        Self::Conflict { code, text }
    }

    /// Prefixes the pointers of a refusal.
    pub fn under(self, prefix: &str) -> Self {
        match self {
            Self::Refused(refusal) => Self::Refused(refusal.under(prefix)),
            other => other,
        }
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
