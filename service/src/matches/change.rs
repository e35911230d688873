//! What a table can ask of its match: who may, what the rules make of it, and writing that down.

use std::sync::Arc;

use db::{AccountId, MatchId};
use rules::Round;
use rules::ledger::{
    Amendment, Decision, Dispute, Event, Evidence, FinalTotals, Match, NewDispute, NewRuling,
    StepRequest,
};

use super::access::{Right, open_match};
use super::decided::Decided;
use super::seen::Seen;
use crate::games::may_search;
use crate::ledger::{self, Entry};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

#[derive(Clone)]
pub enum Change {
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
    Abandon,
    /// `Abandon`, also where the rounds have decided the match.
    Void,
    /// Only the ledger's entry; see [`super::amendment`].
    Amend(Amendment),
    Resume,
    Confirm,
    Dispute {
        number: u32,
        new: NewDispute,
    },
    Evidence {
        dispute: u32,
        evidence: Evidence,
    },
    ReplaceEvidence {
        dispute: u32,
        evidence: Evidence,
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
}

/// What the rules have decided, and the match after it. Nothing is stored yet.
#[derive(Clone)]
pub struct Effect {
    decision: Decision,
    pub(crate) state: Arc<Match>,
    /// The change adds something, where others alter what is there.
    adds: bool,
}

impl Change {
    /// Whether the referee may need long for it.
    pub(crate) fn is_slow(&self) -> bool {
        match self {
            Self::Record(round) | Self::Correct { round, .. } => may_search(round),
            Self::Dispute { .. }
            | Self::Evidence { .. }
            | Self::ReplaceEvidence { .. }
            | Self::WithdrawEvidence { .. }
            | Self::Rule { .. }
            | Self::Review { .. } => true,
            Self::Step(_)
            | Self::Undo { .. }
            | Self::Strike { .. }
            | Self::Totals(_)
            | Self::Abandon
            | Self::Void
            | Self::Amend(_)
            | Self::Resume
            | Self::Confirm => false,
        }
    }

    pub(crate) fn effect(&self, before: &Arc<Match>, by: AccountId) -> Result<Effect> {
        let author = || by.to_string();
        let (decision, adds) = match self.clone() {
            Self::Record(round) => (before.record(round), true),
            Self::Step(step) => (before.take_step(step), true),
            Self::Undo { step } => (before.undo(step), false),
            Self::Correct { number, round, reason } => {
                (before.correct(number, round, reason.as_deref()), false)
            }
            Self::Strike { number, reason } => (before.strike(number, reason.as_deref()), false),
            Self::Totals(sheet) => (before.enter_result(sheet), false),
            Self::Abandon => (before.abandon(), false),
            Self::Void => (before.void(), false),
            Self::Amend(amendment) => (before.amend(amendment), false),
            Self::Resume => (before.resume(), false),
            Self::Confirm => (before.confirm(), false),
            Self::Dispute { number, new } => {
                (before.open_dispute_as(number, Some(&author()), new), true)
            }
            Self::Evidence { dispute, evidence } => {
                (before.testify(dispute, Some(&author()), evidence, false), true)
            }
            Self::ReplaceEvidence { dispute, evidence } => {
                (before.testify(dispute, Some(&author()), evidence, true), false)
            }
            Self::WithdrawEvidence { dispute } => {
                (before.withdraw_evidence(dispute, &author()), false)
            }
            Self::Review { dispute, reason } => (before.review(dispute, &reason), false),
            Self::Rule { dispute, ruling } => (before.rule(dispute, ruling), true),
        };
        Effect::of(before, decision?, adds)
    }
}

impl Effect {
    fn of(before: &Arc<Match>, decision: Decision, adds: bool) -> Result<Self> {
        let mut state = before.clone();
        for event in &decision.events {
            Arc::make_mut(&mut state).apply(event).map_err(Error::internal)?;
        }
        Ok(Self { decision, state, adds })
    }

    pub(super) fn dispute(&self) -> Result<&Dispute> {
        Ok(self.state.dispute(self.decision.dispute.unwrap_or_default())?)
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.decision.events
    }

    /// With what only the writer knows, such as in which office a ruling is given.
    pub(crate) fn amended(
        mut self,
        before: &Arc<Match>,
        amend: impl FnOnce(&mut Vec<Event>),
    ) -> Result<Self> {
        amend(&mut self.decision.events);
        Self::of(before, self.decision, self.adds)
    }
}

/// The match, if this account writes in it and has seen enough of it for this change.
pub fn admit(
    transaction: &mut Transaction,
    id: MatchId,
    change: &Change,
    seen: &Seen,
) -> Result<Arc<LoadedMatch>> {
    let loaded = open_match(transaction, id, Right::Score)?;
    match *change {
        Change::Correct { .. } | Change::Strike { .. } | Change::Totals(_) | Change::Confirm => {
            seen.require(&loaded)?;
        }
        _ => seen.honour(&loaded)?,
    }
    Ok(loaded)
}

/// Appends the effect's events, unless the ledger holds them already.
pub fn append(
    transaction: &mut Transaction,
    before: &Arc<LoadedMatch>,
    Effect { decision, state, adds }: Effect,
) -> Result<Decided> {
    let (is_new, Decision { events, round, step, dispute }) = (!decision.is_repeat(), decision);
    let mut loaded = before.clone();
    if is_new {
        let mut row = before.row.clone();
        row.projection = ledger::project(&state, before.length() + events.len() as i64);
        let (by, at) = (transaction.account, transaction.now);
        let entries = events.into_iter().map(|event| Entry { event, by, at }).collect();
        let bytes = ledger::append(transaction.connection, row.id, before.length(), entries)?;
        db::matches::update(transaction.connection, &mut row)?;
        loaded = transaction.matches.keep(LoadedMatch {
            row,
            version_base: before.version_base,
            players: before.players.clone(),
            grants: before.grants.clone(),
            neighbours: before.neighbours,
            state,
            stored_bytes: before.stored_bytes + bytes,
            shown: Default::default(),
        });
    }
    Ok(Decided { loaded, created: adds && is_new, round, step, dispute })
}
