//! What the rules make of a command, and writing that down.

use std::sync::Arc;

use db::append::MatchWrite;
use rules::ledger::{Author, Command, Decision, Dispute, Event, Match, Status};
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

    pub(super) fn dispute(&self) -> Result<&Dispute> {
        Ok(self.state.dispute(self.decision.dispute.unwrap_or_default())?)
    }

    /// The ledger holds it already.
    pub fn is_repeat(&self) -> bool {
        self.decision.is_repeat()
    }
}

/// The match after the effect, and the write that stores it unless the ledger holds it already.
pub fn prepare(
    transaction: &Transaction,
    before: &Arc<LoadedMatch>,
    Effect { decision, state, adds }: Effect,
) -> Result<(Decided, Option<MatchWrite>)> {
    let (is_new, Decision { events, round, step, dispute }) = (!decision.is_repeat(), decision);
    let decided = |loaded| Decided { loaded, created: adds && is_new, round, step, dispute };
    if !is_new {
        return Ok((decided(before.clone()), None));
    }
    let is_full = before.stored_bytes > sizes::LEDGER && !events.iter().any(brings_an_end);
    sizes::refuse_if(is_full, text!("ledger-too-large"))?;
    let (by, at) = (transaction.account, transaction.now);
    let entries = events.into_iter().map(|event| Entry { event, by, at }).collect();
    let mut write = ledger::write(before.row.clone(), &state, entries)?;
    // A sheet that takes over from a phone in mid-match strikes its rounds, and alters no result.
    if before.state.status() == Status::Playing && state.totals_only() {
        write.noted.iter_mut().for_each(|note| note.alters = false);
    }
    let after = LoadedMatch {
        row: write.row.clone(),
        version_base: before.version_base,
        players: before.players.clone(),
        grants: before.grants.clone(),
        neighbours: before.neighbours,
        state,
        stored_bytes: before.stored_bytes + ledger::length_of(&write.events),
        shown: Default::default(),
    };
    Ok((decided(Arc::new(after)), Some(write)))
}

/// Such an event finds room in a ledger that is full.
fn brings_an_end(event: &Event) -> bool {
    matches!(event, Event::MatchAbandoned | Event::ResultConfirmed | Event::DisputeRuled { .. })
}

/// For a write that leaves the club's results to its caller.
pub fn append(
    transaction: &mut Transaction,
    before: &Arc<LoadedMatch>,
    effect: Effect,
) -> Result<Decided> {
    let (decided, write) = prepare(transaction, before, effect)?;
    write.map(|write| transaction.append(write, &decided.loaded)).transpose()?;
    Ok(decided)
}
