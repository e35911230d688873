//! How much one match may hold. Each limit lies far above any real table.

use super::Rejection;
use crate::{Refusal, Round, text};

/// Rounds in a match, passed and struck ones included.
pub const ROUNDS: usize = 1_000;
/// Versions of one round: the first entry and its corrections.
pub const VERSIONS_PER_ROUND: usize = 50;
/// Bids, melds and plays in one round.
pub const STEPS_PER_ROUND: usize = 120;
/// Disputes in a match, settled ones included.
pub const DISPUTES: usize = 100;
/// People who give evidence in one dispute.
pub const ACCOUNTS_PER_DISPUTE: usize = 12;
/// Pieces of evidence that one of them gives.
pub const EVIDENCE_PER_DISPUTE: usize = 20;
/// Events in a ledger. Abandoning the match, confirming it and ruling on its disputes stay possible beyond it.
pub const EVENTS: usize = 20_000;
/// Characters in a reason.
pub const REASON_LENGTH: usize = 2_000;
/// Points in one penalty.
pub const PENALTY_POINTS: i32 = 10_000;
/// A final total, above or below zero.
pub const TOTAL: i32 = 1_000_000;

/// Refuses one more of something that the match already holds `limit` of.
pub(super) fn room(held: usize, limit: usize, message: &'static str) -> Result<(), Rejection> {
    if held < limit {
        return Ok(());
    }
    Err(Refusal::new("limit_reached", "", text!(message, limit = limit)).into())
}

/// The reason without the space around it, if it is fit to keep.
pub fn reason(given: &str) -> Result<String, Refusal> {
    let reason = given.trim();
    let fault = if reason.is_empty() {
        text!("ledger-reason-empty")
    } else if reason.chars().count() > REASON_LENGTH {
        text!("ledger-reason-long", limit = REASON_LENGTH)
    } else if reason.chars().any(|letter| letter.is_control() && !"\n\r\t".contains(letter)) {
        text!("ledger-reason-control")
    } else {
        return Ok(reason.to_owned());
    };
    Err(Refusal::new("invalid_field", "/reason", fault))
}

pub(super) fn optional_reason(given: Option<&str>) -> Result<Option<String>, Refusal> {
    given.filter(|text| !text.trim().is_empty()).map(reason).transpose()
}

/// A forfeit's reason is kept like any other.
pub(super) fn offence(round: &Round) -> Result<(), Refusal> {
    let given = round.forfeit.as_ref().map(|forfeit| forfeit.reason.as_str());
    optional_reason(given).map(drop).map_err(|refusal| refusal.under("/forfeit"))
}
