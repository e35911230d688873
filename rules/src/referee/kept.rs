//! What offenders keep, at a table where a renege costs only its trick and those after it.

use super::Hearing;
use crate::cards::{CardSet, Ranking, Sums};
use crate::{Finding, Game, PlayedTrick, Refusal, Seat, text};

impl Hearing<'_> {
    /// As the round tells it, or as its tricks show it. `None` for a hand that was thrown in.
    pub(super) fn kept_by_offenders(&self, offender: Seat) -> Result<Option<i32>, Refusal> {
        let (game, told) = (self.contract.game, self.contract.round.kept_points);
        // The forfeit itself says that this seat offended, so the piles may show where.
        let findings = [&self.findings[..], &self.suspected].concat();
        let shown = game.kept_by(offender, &findings, &self.tricks);
        let Some(told) = told else { return Ok(shown) };
        let can_be_taken = |trump| {
            Sums::of(&Ranking::new(game.parts.deck, trump), CardSet::EMPTY).some_cards_make(told)
        };
        let possible = match self.contract.trump {
            Some(trump) => can_be_taken(trump),
            None => game.parts.contracts.iter().any(can_be_taken),
        };
        let text = match shown {
            Some(known) if known != told => {
                text!("count-differs", side = game.side_of(offender), told = told, known = known)
            }
            _ if !possible => text!("count-no-such-cards", points = told),
            _ => return Ok(Some(told)),
        };
        Err(Refusal::invalid("/kept_points", text))
    }
}

impl Game {
    /// The points that the offender's side keeps, where a report shows the offence and every trick before it.
    pub(crate) fn kept_by(
        &self,
        offender: Seat,
        findings: &[Finding],
        tricks: &[PlayedTrick],
    ) -> Option<i32> {
        let theirs = findings.iter().filter(|finding| finding.seat == Some(offender));
        let piled = |finding: &Finding| {
            let has_it = |trick: &PlayedTrick| {
                trick.cards.iter().flatten().any(|card| card.is_some() && *card == finding.card)
            };
            Some(tricks.iter().position(has_it)? as u8 + 1)
        };
        let offence = theirs
            .filter_map(|finding| finding.trick.or_else(|| piled(finding)))
            .min()
            .filter(|_| self.parts.offenders_keep_tricks)?;
        let kept = |trick: &PlayedTrick| match self.side_of(trick.winner?) == self.side_of(offender)
        {
            true => trick.points,
            false => Some(0),
        };
        tricks.get(..usize::from(offence).checked_sub(1)?)?.iter().map(kept).sum()
    }
}
