//! Matches of which only the result is known: old score books and paper sheets.

use std::ops::Not;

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
    /// Strikes the rounds that have been written, as when a phone died and the table went on on paper.
    #[serde(skip_serializing_if = "Not::not")]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub replaces_rounds: bool,
}

impl Match {
    /// While it has, it takes only final totals that replace them.
    pub fn has_unstruck_rounds(&self) -> bool {
        self.rows.iter().any(|row| !row.struck)
    }

    /// Finishes the match on these totals, or corrects the ones entered before.
    pub fn enter_totals(&self, totals: Vec<i32>) -> Result<Decision, Rejection> {
        self.enter_result(FinalTotals { totals, ..FinalTotals::default() })
    }

    /// [`Self::enter_totals`], with a winner or a reason.
    pub fn enter_result(&self, result: FinalTotals) -> Result<Decision, Rejection> {
        let FinalTotals { totals, winner, reason, replaces_rounds } = result;
        let sides = self.game.sides();
        self.check_totals(&totals)?;
        if let Some(side) = winner.filter(|side| *side >= sides) {
            let fault = text!("ledger-no-side", side = side, last = sides - 1);
            return Err(Rejection::invalid("/winner", fault));
        }
        let reason = limits::optional_reason(reason.as_deref())?;
        if self.has_unstruck_rounds() && !replaces_rounds {
            return Err(Rejection::conflict("match_has_rounds", text!("ledger-has-rounds")));
        }
        let winner = winner.or_else(|| self.game.direction().leader(&totals));
        let previous = self.totals_only.then(|| self.totals().to_vec());
        if previous.as_ref() == Some(&totals) && winner == self.winner() {
            return Ok(Decision::on_match(Vec::new()));
        }
        let mut events = Vec::new();
        for number in (1..self.next_round()).rev() {
            events.extend(self.striking(number, None)?);
        }
        limits::room(self.events + events.len(), limits::EVENTS, "ledger-limit-events")?;
        events.push(Event::TotalsEntered { totals, winner, previous, unfinished: false, reason });
        Ok(Decision::on_match(events))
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
