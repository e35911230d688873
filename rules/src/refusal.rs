use crate::Finding;
use crate::text::{Localize, Text, Wording};

/// Why the rules do not accept something. It has at least one fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: &'static str,
    pub faults: Vec<Fault>,
    /// What the referee found, where that is the reason.
    pub findings: Vec<Finding>,
}

/// A field, as a JSON pointer, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub pointer: String,
    pub text: Text,
}

impl Refusal {
    pub fn new(code: &'static str, pointer: impl Into<String>, text: Text) -> Self {
        Self { code, faults: vec![Fault { pointer: pointer.into(), text }], findings: Vec::new() }
    }

    /// Moves the faults' pointers below `prefix`, the place of the round in its request.
    #[must_use]
    pub fn under(mut self, prefix: &str) -> Self {
        for fault in &mut self.faults {
            // A claimed score stands beside its round.
            if !fault.pointer.starts_with(CLAIMED_SCORE) {
                fault.pointer.insert_str(0, prefix);
            }
        }
        self
    }

    /// A value that this game, with these options, has no place for.
    pub(crate) fn invalid(pointer: impl Into<String>, text: Text) -> Self {
        Self::new("invalid_round", pointer, text)
    }

    /// A field without which the round cannot be scored.
    pub(crate) fn missing(field: &str, text: Text) -> Self {
        Self::new("incomplete_round", format!("/{field}"), text)
    }

    /// A round in which the referee finds these faults.
    pub(crate) fn faulty(findings: Vec<Finding>) -> Self {
        let fault = |finding: &Finding| Fault {
            pointer: finding.pointer.clone(),
            text: finding.text.clone(),
        };
        Self { code: "illegal_round", faults: findings.iter().map(fault).collect(), findings }
    }
}

pub(crate) const CLAIMED_SCORE: &str = "/claimed_score";

impl Localize for Refusal {
    fn localize(&mut self, wording: Wording) {
        self.faults.iter_mut().for_each(|fault| fault.text.localize(wording));
        self.findings.localize(wording);
    }
}
