//! What the rules make of a command, and writing that down.

use std::sync::Arc;

use rules::ledger::{Author, Command, Decision, Dispute, Event, Match};
use rules::text;

use super::decided::Decided;
use crate::games::may_search;
use crate::ledger::{self, Entry};
use crate::limits::sizes;
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// What the rules have decided, and the match after it. Nothing is stored yet.
#[derive(Clone)]
pub struct Effect {
    decision: Decision,
    pub state: Arc<Match>,
    adds: bool,
}

/// Whether the referee may need long for it.
pub fn is_slow(command: &Command) -> bool {
    match command {
        Command::Record(round) | Command::Correct { round, .. } => may_search(round),
        Command::Dispute { .. }
        | Command::Testify { .. }
        | Command::WithdrawEvidence { .. }
        | Command::Rule { .. }
        | Command::Review { .. } => true,
        _ => false,
    }
}

impl Effect {
    pub fn of(before: &Arc<Match>, command: Command, by: &Author) -> Result<Self> {
        let (adds, mut state) = (command.adds(), before.clone());
        let decision = before.decide(command, by)?;
        for event in &decision.events {
            Arc::make_mut(&mut state).apply(event).map_err(Error::internal)?;
        }
        Ok(Self { decision, state, adds })
    }

    /// For one that was decided before these rounds were locked. It needs no search.
    pub fn sparing(self, before: &Match, locked: &[u32]) -> Result<Self> {
        before.check_that_it_spares(locked, &self.decision)?;
        Ok(self)
    }

    pub(super) fn dispute(&self) -> Result<&Dispute> {
        Ok(self.state.dispute(self.decision.dispute.unwrap_or_default())?)
    }

    /// The ledger holds it already.
    pub fn is_repeat(&self) -> bool {
        self.decision.is_repeat()
    }
}

/// Such an event finds room in a ledger that is full.
fn brings_an_end(event: &Event) -> bool {
    matches!(event, Event::MatchAbandoned | Event::ResultConfirmed | Event::DisputeRuled { .. })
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
        let is_full = before.stored_bytes > sizes::LEDGER && !events.iter().any(brings_an_end);
        sizes::refuse_if(is_full, text!("ledger-too-large"))?;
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
