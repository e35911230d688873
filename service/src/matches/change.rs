//! What a table can ask of its match: who may, what the rules make of it, and writing that down.

use std::sync::Arc;

use db::MatchId;
use rules::ledger::{Decision, Evidence, FinalTotals, Match, NewDispute, NewRuling, StepRequest};
use rules::{Round, text};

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
    Undo { step: u32 },
    Correct { number: u32, round: Round, reason: Option<String> },
    Strike { number: u32, reason: Option<String> },
    Totals(FinalTotals),
    Abandon,
    Dispute { number: u32, new: NewDispute },
    Evidence { dispute: u32, evidence: Evidence },
    Rule { dispute: u32, ruling: NewRuling },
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
            Self::Dispute { .. } | Self::Evidence { .. } | Self::Rule { .. } => true,
            Self::Step(_)
            | Self::Undo { .. }
            | Self::Strike { .. }
            | Self::Totals(_)
            | Self::Abandon => false,
        }
    }

    pub(crate) fn effect(&self, before: &Arc<Match>) -> Result<Effect> {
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
            Self::Dispute { number, new } => (before.open_dispute(number, new), true),
            Self::Evidence { dispute, evidence } => (before.add_evidence(dispute, evidence), true),
            Self::Rule { dispute, ruling } => (before.rule(dispute, ruling), true),
        };
        let (decision, mut state) = (decision?, before.clone());
        for event in &decision.events {
            Arc::make_mut(&mut state).apply(event).map_err(Error::internal)?;
        }
        Ok(Effect { decision, state, adds })
    }
}

/// The match, if this account may make this change to it now.
pub fn admit(
    transaction: &mut Transaction,
    id: MatchId,
    change: &Change,
    seen: &Seen,
) -> Result<Arc<LoadedMatch>> {
    let right = if matches!(change, Change::Rule { .. }) { Right::Rule } else { Right::Score };
    let loaded = open_match(transaction, id, right)?;
    match *change {
        Change::Correct { number, .. } | Change::Strike { number, .. } => {
            seen.require(&loaded)?;
            // A ruling that any player could overwrite would settle nothing.
            if loaded.state.ruled(number) && !loaded.allows(transaction, Right::Rule)? {
                return Err(Error::forbidden(text!("round-ruled", number = number)));
            }
        }
        Change::Totals(_) => seen.require(&loaded)?,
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
            state,
            stored_bytes: before.stored_bytes + bytes,
            shown: Default::default(),
        });
    }
    Ok(Decided { loaded, created: adds && is_new, round, step, dispute })
}
