//! A count needs its trump and its declarer only where they change the score.

use super::Hearing;
use crate::deal::{Contract, Missing};
use crate::scoring::Sheet;

impl Hearing<'_> {
    /// Takes the score that is the same whatever the round leaves out. Cards are never judged on a
    /// guess, so a round that lists them still needs its contract.
    pub(super) fn score_despite_what_is_left_out(&mut self) {
        let Err(lacking @ Missing("trump" | "declarer")) = self.sheet else { return };
        let (contract, round) = (self.contract, self.contract.round);
        let lists_cards =
            round.piles.is_some() || !round.tricks().is_empty() || !round.recalled().is_empty();
        if lists_cards || !self.findings.is_empty() {
            return;
        }
        let allowed = |one: Contract| {
            let heard = Hearing::as_told(one.deal(one.trump?)).ok()?;
            heard.findings.is_empty().then_some(heard.sheet)
        };
        let under = |one: Contract| {
            agreed(one.with_each_declarer().into_iter().filter_map(allowed), "declarer")
        };
        self.sheet = agreed(contract.with_each_trump().into_iter().filter_map(under), "trump")
            .unwrap_or(Err(lacking));
    }
}

type Scored = Result<Sheet, Missing>;

/// What all these say, or else that the `field` in which they differ is missing.
fn agreed(sheets: impl Iterator<Item = Scored>, field: &'static str) -> Option<Scored> {
    sheets.reduce(|one, other| match (one, other) {
        (Ok(one), Ok(other)) if one.scores_like(&other) => {
            // Under one trump a count can show who took the last trick, and under another not.
            Ok(if one.count.is_some_and(|count| count.last_trick.is_some()) { other } else { one })
        }
        (Err(one), Err(other)) if one == other => Err(one),
        _ => Err(Missing(field)),
    })
}
