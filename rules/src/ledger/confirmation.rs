//! A result that counts only once someone has confirmed it.

use super::{Decision, Event, Match, Rejection, Status};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Confirmation {
    Needless,
    Asked,
    Given,
}

impl Match {
    /// The match is over, and its result counts for nothing yet.
    pub fn awaits_confirmation(&self) -> bool {
        self.confirmation == Confirmation::Asked && self.status() == Status::Finished
    }

    pub fn is_confirmed(&self) -> bool {
        self.confirmation == Confirmation::Given
    }

    /// Lets the result count. One that counts already needs nothing.
    pub fn confirm(&self) -> Result<Decision, Rejection> {
        if self.status() != Status::Finished {
            return Err(Rejection::conflict("no_result", text!("ledger-no-result")));
        }
        let event = self.awaits_confirmation().then_some(Event::ResultConfirmed);
        Ok(Decision::on_match(event.into_iter().collect()))
    }
}
