//! Matches of which only the result is known: old score books and paper sheets.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Decision, Event, Match, Rejection, limits};
use crate::text;

/// The result of a match that is kept without its rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FinalTotals {
    /// By side.
    #[schema(example = json!([512, 430]))]
    pub totals: Vec<i32>,
    /// Default: the side with the best total; level totals are a draw. Name another where it
    /// went out first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<u8>,
    /// Why the totals are corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Match {
    /// While it has, it takes no final totals.
    pub fn has_unstruck_rounds(&self) -> bool {
        self.rows.iter().any(|row| !row.struck)
    }

    /// Finishes the match on these totals, or corrects the ones entered before.
    pub fn enter_totals(&self, totals: Vec<i32>) -> Result<Decision, Rejection> {
        self.enter_result(FinalTotals { totals, ..FinalTotals::default() })
    }

    /// [`Self::enter_totals`], with a winner or a reason.
    pub fn enter_result(&self, result: FinalTotals) -> Result<Decision, Rejection> {
        let FinalTotals { totals, winner, reason } = result;
        let sides = self.game.sides();
        self.check_totals(&totals)?;
        if let Some(side) = winner.filter(|side| *side >= sides) {
            let fault = text!("ledger-no-side", side = side, last = sides - 1);
            return Err(Rejection::invalid("/winner", fault));
        }
        let reason = limits::optional_reason(reason.as_deref())?;
        if self.has_unstruck_rounds() {
            return Err(Rejection::conflict("match_has_rounds", text!("ledger-has-rounds")));
        }
        let winner = winner.or_else(|| self.game.direction().leader(&totals));
        let previous = self.totals_only.then(|| self.totals().to_vec());
        if previous.as_ref() == Some(&totals) && winner == self.winner() {
            return Ok(Decision::on_match(Vec::new()));
        }
        self.room_for_an_event()?;
        let event = Event::TotalsEntered { totals, winner, previous, unfinished: false, reason };
        Ok(Decision::on_match(vec![event]))
    }

    /// Lets a new match go on from the totals that it had reached elsewhere.
    pub fn resume_at(&self, totals: Vec<i32>) -> Result<Decision, Rejection> {
        self.check_totals(&totals)?;
        if self.events > 1 {
            return Err(Rejection::conflict("match_has_rounds", text!("ledger-has-rounds")));
        }
        let is_news = totals != self.totals();
        let (winner, previous, reason) = (None, None, None);
        let event = Event::TotalsEntered { totals, winner, previous, unfinished: true, reason };
        Ok(Decision::on_match(is_news.then_some(event).into_iter().collect()))
    }

    fn check_totals(&self, totals: &[i32]) -> Result<(), Rejection> {
        let sides = self.game.sides();
        if totals.len() != usize::from(sides) {
            let fault = text!("ledger-totals-sides", given = totals.len(), sides = sides);
            return Err(Rejection::invalid("/totals", fault));
        }
        let allowed = -limits::TOTAL..=limits::TOTAL;
        if let Some(side) = totals.iter().position(|total| !allowed.contains(total)) {
            let fault = text!("ledger-totals-range", limit = limits::TOTAL);
            return Err(Rejection::invalid(&format!("/totals/{side}"), fault));
        }
        Ok(())
    }
}
