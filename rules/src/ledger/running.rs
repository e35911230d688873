//! A dispute on the deal that is being played: a misdeal or a card out of turn cannot wait until
//! the round is written down.

use super::overlay::overlay;
use super::{Dispute, Event, Match, NewRuling, Rejection, RulingKind, Status, limits, step};
use crate::{Forfeit, Refusal, Report, Round, text};

impl Match {
    pub(super) fn is_running(&self, number: u32) -> bool {
        number == self.next_round() && self.status() == Status::Playing
    }

    /// The disputes that concern this round as it is written, or will be. One that was settled
    /// while the deal ran, and wrote nothing, has no hold on it.
    pub fn disputes_on(&self, number: u32) -> impl Iterator<Item = &Dispute> {
        let is_past = |dispute: &Dispute| {
            let decision = dispute.ruling.as_ref().map(|ruling| ruling.decision);
            dispute.written.is_none()
                && dispute.written_totals.is_none()
                && matches!(decision, Some(RulingKind::Uphold | RulingKind::Strike))
        };
        self.disputes().filter(move |dispute| dispute.round == number && !is_past(dispute))
    }

    /// On the steps so far and the evidence, which is judged alone where it contradicts them.
    pub(super) fn running_report(&self, evidence: &Round) -> Result<Report, Refusal> {
        limits::offence(evidence)?;
        let dealer = self.draft.as_ref().map_or(self.next_dealer(), |draft| draft.dealer);
        let alone = Round { dealer: evidence.dealer.or(Some(dealer)), ..evidence.clone() };
        let both = overlay(&self.game, &step::round_of(&self.game, dealer, self.steps()), &alone);
        let game = self.game_now();
        let together = both.clashes.is_empty().then(|| game.referee(&both.round, None).ok());
        together.flatten().map_or_else(|| game.referee(&alone, None), Ok)
    }

    /// What a ruling does to a deal that is not written down.
    pub(super) fn settling_the_deal(
        &self,
        dispute: &Dispute,
        ruling: &NewRuling,
        reason: &str,
    ) -> Result<Option<Event>, Rejection> {
        let number = dispute.round;
        let round = match (ruling.decision, &ruling.round, ruling.seat) {
            (RulingKind::Strike, ..) if !self.steps().is_empty() => {
                return Ok(Some(Event::StepsUndone { number, from: 1 }));
            }
            (RulingKind::Penalty, ..) => {
                let text = text!("ledger-not-written", number = number);
                return Err(Rejection::conflict("round_not_written", text));
            }
            (_, Some(round), None) => Round { number: Some(number), ..round.clone() },
            (_, contract, Some(seat)) => {
                self.check_seat(seat)?;
                let forfeit = Some(Forfeit { seat, reason: reason.to_owned() });
                let bare = Round { forfeit, ..Round::default() };
                // The steps' contract prevails, and the ruling and the accounts tell what those lack.
                let stepped = step::round_of(&self.game, self.next_dealer(), self.steps());
                let told = contract.iter().cloned().chain(dispute.stories());
                let told = told.filter(|_| stepped.bids.is_none());
                told.fold(bare.or_contract_of(&stepped), |all, one| all.or_contract_of(&one))
            }
            _ => return Ok(None),
        };
        let pointer = if ruling.round.is_some() { "/round" } else { "" };
        Ok(self.record(round).map_err(|refused| refused.under(pointer))?.events.pop())
    }
}
