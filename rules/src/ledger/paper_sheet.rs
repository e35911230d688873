//! A dispute on a match that has only its totals. With no round to point at, it is opened on the
//! match's `next_round`.

use super::{Event, FinalTotals, Match, NewRuling, Rejection, RulingKind};
use crate::text;

impl Match {
    pub(super) fn is_on_paper(&self, number: u32) -> bool {
        self.totals_only && number == self.next_round()
    }

    pub(super) fn paper_result(&self, number: u32) -> Option<FinalTotals> {
        self.is_on_paper(number).then(|| FinalTotals {
            totals: self.totals().to_vec(),
            winner: self.winner(),
            ..FinalTotals::default()
        })
    }

    /// The totals stand, or are corrected.
    pub(super) fn settling_the_sheet(
        &self,
        ruling: &NewRuling,
        reason: &str,
    ) -> Result<Option<Event>, Rejection> {
        match (ruling.decision, &ruling.totals) {
            (RulingKind::Uphold, _) => Ok(None),
            (_, Some(totals)) => self.rewriting_the_sheet(
                FinalTotals { totals: totals.clone(), ..FinalTotals::default() },
                reason,
            ),
            _ => Err(Rejection::invalid("/decision", text!("ledger-sheet-ruling"))),
        }
    }

    pub(super) fn rewriting_the_sheet(
        &self,
        result: FinalTotals,
        reason: &str,
    ) -> Result<Option<Event>, Rejection> {
        Ok(self
            .enter_result(FinalTotals { reason: Some(reason.to_owned()), ..result })?
            .events
            .pop())
    }
}
