//! Whatever changes a match is a [`Command`], and [`Match::decide`] decides it: for a route, a
//! queue, a tournament and the phone's engine alike.

use super::{
    Amendment, Decision, Event, Evidence, FinalTotals, Match, NewDispute, NewRuling, Office,
    RefereeChange, Rejection, StepRequest,
};
use crate::{Round, text};

#[derive(Clone, Debug)]
pub enum Command {
    Record(Round),
    Step(StepRequest),
    Undo {
        step: u32,
    },
    Correct {
        number: u32,
        round: Round,
        reason: Option<String>,
    },
    Strike {
        number: u32,
        reason: Option<String>,
    },
    Totals(FinalTotals),
    /// Ends the match without a winner, which voids a result.
    Abandon {
        /// Its sender may not know that the rounds have decided the match meanwhile. It then fails.
        may_be_late: bool,
    },
    Resume,
    Amend(Amendment),
    Confirm,
    Dispute {
        number: u32,
        new: NewDispute,
    },
    /// Adds to the author's account of a disputed round, or `replaces` it.
    Testify {
        dispute: u32,
        evidence: Evidence,
        replaces: bool,
    },
    WithdrawEvidence {
        dispute: u32,
    },
    Rule {
        dispute: u32,
        ruling: NewRuling,
    },
    Review {
        dispute: u32,
        reason: String,
    },
    Referee {
        change: RefereeChange,
        referee: String,
    },
}

/// Who gives a command, and on what terms. The default is anyone at a kitchen table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Author {
    pub account: Option<String>,
    /// In which they rule.
    pub office: Option<Office>,
    /// They play in the match, or keep its score.
    pub is_party: bool,
    /// Disputed or ruled rounds that they may not change, not even by changing an earlier one.
    pub locked_rounds: Vec<u32>,
    /// A result that they enter as totals, or move into a club, counts only once it is confirmed.
    pub needs_confirmation: bool,
}

impl Command {
    /// Whether it adds something, where the others alter what is there.
    pub fn adds(&self) -> bool {
        use Command::{Dispute, Record, Rule, Step, Testify};
        matches!(
            self,
            Record(_) | Step(_) | Dispute { .. } | Testify { replaces: false, .. } | Rule { .. }
        )
    }

    /// Whether its sender must say which version of the match they have seen.
    pub fn needs_version(&self) -> bool {
        matches!(self, Self::Correct { .. } | Self::Strike { .. } | Self::Totals(_) | Self::Confirm)
    }
}

impl Match {
    /// The events that carry the command out. Whether its author may give it is asked before.
    pub fn decide(&self, command: Command, by: &Author) -> Result<Decision, Rejection> {
        let account = by.account.as_deref();
        let to_be_confirmed = |mut decision: Decision| {
            let is_asked = by.needs_confirmation && !decision.is_repeat();
            decision.events.extend(is_asked.then_some(Event::ConfirmationAsked));
            decision
        };
        let decision = match command {
            Command::Record(round) => self.record(round),
            Command::Step(step) => self.take_step(step),
            Command::Undo { step } => self.undo(step),
            Command::Correct { number, round, reason } => {
                self.correct(number, round, reason.as_deref())
            }
            Command::Strike { number, reason } => self.strike(number, reason.as_deref()),
            Command::Totals(totals) => self.enter_result(totals).map(to_be_confirmed),
            Command::Abandon { may_be_late } => self.abandon(may_be_late),
            Command::Resume => self.resume(),
            Command::Amend(amendment) => self.amend(amendment).map(to_be_confirmed),
            Command::Confirm => self.confirm(),
            Command::Dispute { number, new } => self.open_dispute_as(number, account, new),
            Command::Testify { dispute, evidence, replaces } => {
                self.testify(dispute, account, evidence, replaces)
            }
            Command::WithdrawEvidence { dispute } => {
                self.withdraw_evidence(dispute, account.unwrap_or_default())
            }
            Command::Rule { dispute, ruling } => self.rule(dispute, ruling, by),
            Command::Review { dispute, reason } => self.review(dispute, &reason),
            Command::Referee { change, referee } => {
                self.change_referee(change, referee, by.account.clone())
            }
        }?;
        self.check_that_it_spares(&by.locked_rounds, &decision)?;
        Ok(decision)
    }

    /// A change to an earlier round can end the match before a locked one, or take away the points
    /// that it collects.
    fn check_that_it_spares(&self, locked: &[u32], decision: &Decision) -> Result<(), Rejection> {
        if locked.is_empty() || !decision.events.iter().any(Event::alters) {
            return Ok(());
        }
        let mut after = self.clone();
        // An event that does not fold is reported by whoever appends it.
        let _ = decision.events.iter().try_for_each(|event| after.apply(event));
        let worth = |state: &Self, number| {
            state.round(number).map(|round| (round.counted, round.round.score, round.penalties))
        };
        match locked.iter().find(|&&number| worth(self, number) != worth(&after, number)) {
            Some(&number) => Err(Rejection::conflict(
                "round_locked",
                text!("ledger-round-locked", number = number),
            )),
            None => Ok(()),
        }
    }
}
