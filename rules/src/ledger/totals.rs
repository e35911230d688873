//! Matches of which only the result is known: old score books and paper sheets.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Decision, Event, Match, Rejection, limits};
use crate::text;

/// On the sheet of a match that has no fixed number of rounds.
const MOST_ALL_TRICKS: u32 = 100;

/// The result of a match that is kept without its rounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FinalTotals {
    /// By side. Left out, or all 0, where only the `winner` is known: that counts for wins and
    /// ratings, and not for points.
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    #[schema(example = json!([512, 430]))]
    pub totals: Vec<i32>,
    /// Default: the side with the best total; level totals are a draw. Name another where it
    /// went out first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<u8>,
    /// By side, the deals in which it took all tricks. A correction without it keeps them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub all_tricks: Option<Vec<u32>>,
    /// Why the totals are corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Strikes the rounds that have been written, as when a phone died and the table went on on paper.
    #[serde(skip_serializing_if = "Not::not")]
    #[serde(default, deserialize_with = "crate::json::or_left_out")]
    pub replaces_rounds: bool,
}

impl FinalTotals {
    /// All 0 where it names only the winner.
    pub fn by_side(&self, sides: u8) -> Vec<i32> {
        let has_only_a_winner = self.totals.is_empty() && self.winner.is_some();
        if has_only_a_winner { vec![0; sides.into()] } else { self.totals.clone() }
    }
}

/// False for a finished match of which only the winner is known.
pub fn has_points(totals: &[i32]) -> bool {
    totals.iter().any(|total| *total != 0)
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
        let sides = self.game.sides();
        let totals = result.by_side(sides);
        let FinalTotals { winner, all_tricks, reason, replaces_rounds, .. } = result;
        self.check_totals(&totals)?;
        if let Some(side) = winner.filter(|side| *side >= sides) {
            let fault = text!("ledger-no-side", side = side, last = sides - 1);
            return Err(Rejection::invalid("/winner", fault));
        }
        let all_tricks = self.checked_all_tricks(all_tricks.unwrap_or_default())?;
        let reason = limits::optional_reason(reason.as_deref())?;
        if self.has_unstruck_rounds() && !replaces_rounds {
            return Err(Rejection::conflict("match_has_rounds", text!("ledger-has-rounds")));
        }
        let winner = winner.or_else(|| self.game.direction().leader(&totals));
        let previous = self.totals_only.then(|| self.totals().to_vec());
        if previous.as_ref() == Some(&totals)
            && winner == self.winner()
            && all_tricks == self.all_tricks_on_sheet
        {
            return Ok(Decision::on_match(Vec::new()));
        }
        let mut events = Vec::new();
        for number in (1..self.next_round()).rev() {
            events.extend(self.striking(number, None)?);
        }
        limits::room(self.events + events.len(), limits::EVENTS, "ledger-limit-events")?;
        events.push(Event::TotalsEntered {
            totals,
            winner,
            all_tricks,
            previous,
            unfinished: false,
            reason,
        });
        Ok(Decision::on_match(events))
    }

    /// Lets a new match go on from the totals that it had reached elsewhere.
    pub fn resume_at(&self, totals: Vec<i32>) -> Result<Decision, Rejection> {
        self.check_totals(&totals)?;
        if self.events > 1 {
            return Err(Rejection::conflict("match_has_rounds", text!("ledger-has-rounds")));
        }
        let is_news = totals != self.totals();
        let (winner, all_tricks, previous, reason) = Default::default();
        let event =
            Event::TotalsEntered { totals, winner, all_tricks, previous, unfinished: true, reason };
        Ok(Decision::on_match(is_news.then_some(event).into_iter().collect()))
    }

    /// By side, the deals in which it took all tricks: on the sheet, or in the rounds that count.
    pub fn all_tricks(&self) -> Vec<u32> {
        let mut counts =
            if self.totals_only { self.all_tricks_on_sheet.clone() } else { Vec::new() };
        counts.resize(self.game.sides().into(), 0);
        for seat in self.counted_rounds().filter_map(|round| round.all_tricks) {
            counts[usize::from(self.game.side_of(seat))] += 1;
        }
        counts
    }

    /// As the event keeps them: empty where there are none.
    fn checked_all_tricks(&self, counts: Vec<u32>) -> Result<Vec<u32>, Rejection> {
        let most = self.game.finish().rounds.unwrap_or(MOST_ALL_TRICKS);
        match counts.iter().map(|count| u64::from(*count)).sum::<u64>() {
            _ if counts.is_empty() && self.totals_only => Ok(self.all_tricks_on_sheet.clone()),
            0 => Ok(Vec::new()),
            sum if sum <= most.into() && counts.len() == usize::from(self.game.sides()) => {
                Ok(counts)
            }
            _ => Err(Rejection::invalid(
                "/all_tricks",
                text!("ledger-all-tricks-range", most = most),
            )),
        }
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
