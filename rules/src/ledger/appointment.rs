//! The record of who was proposed, appointed and dismissed as referee. Who may do that is not the
//! rules' business.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Decision, Event, Match, Rejection};
use crate::text;

/// Longer than any account's id.
const LONGEST_ID: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefereeChange {
    /// The appointment waits for another scorer's consent.
    Proposed,
    /// The proposal has ended without an appointment.
    Withdrawn,
    Appointed,
    Dismissed,
}

/// Both are accounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub referee: String,
    pub author: Option<String>,
}

impl Match {
    /// The latest, unless it has been withdrawn or a referee appointed since.
    pub fn proposal(&self) -> Option<&Proposal> {
        self.proposal.as_ref()
    }

    pub(super) fn change_referee(
        &self,
        change: RefereeChange,
        referee: String,
        author: Option<String>,
    ) -> Result<Decision, Rejection> {
        if referee.len() > LONGEST_ID {
            return Err(Rejection::invalid("/referee", text!("ledger-impossible-event")));
        }
        let open = self.proposal().filter(|last| last.referee == referee);
        let is_repeat = match change {
            RefereeChange::Proposed => open.is_some_and(|last| last.author == author),
            RefereeChange::Withdrawn => open.is_none(),
            RefereeChange::Appointed | RefereeChange::Dismissed => false,
        };
        if is_repeat {
            return Ok(Decision::on_match(Vec::new()));
        }
        self.room_for_an_event()?;
        Ok(Decision::on_match(vec![Event::RefereeChanged { change, referee, author }]))
    }
}
