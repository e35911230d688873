//! A phone's queue of writes, in one commit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use db::MatchId;
use rules::text;
use serde::{Deserialize, Serialize};

use super::execute::execute;
use super::item::{QueueItem, Request, refusal_apart};
use super::rehearsal::{Part, Rehearsal};
use crate::matches::{Decided, DecidedAt, Right, Seen, open_match};
use crate::store::{Once, Repeatable, Transaction};
use crate::{Error, Kind, LoadedMatch, Reason, Result};

/// Every other write waits for a queue.
const MOST_ITEMS: usize = 200;
const MOST_MATCHES: usize = 20;

pub struct WorkedOff {
    /// One for each item, in their order.
    pub results: Vec<Result<DecidedAt>>,
    /// What their versions stand on.
    pub version_base: i64,
    /// The queue's matches as they now stand, unless the caller cannot see them.
    pub matches: Vec<Arc<LoadedMatch>>,
}

impl WorkedOff {
    fn empty(transaction: &mut Transaction) -> Result<Self> {
        let version_base = db::restores::version_base(transaction.connection)?;
        Ok(Self { results: Vec::new(), version_base, matches: Vec::new() })
    }
}

pub fn within_limits(items: Vec<QueueItem>) -> Result<Vec<QueueItem>> {
    let matches = || items.iter().map(|item| item.id).collect::<BTreeSet<_>>();
    if items.len() > MOST_ITEMS || matches().len() > MOST_MATCHES {
        return Err(Error::invalid(
            "/items",
            text!("queue-too-long", items = MOST_ITEMS, matches = MOST_MATCHES),
        ));
    }
    Ok(items)
}

pub fn work_off(
    transaction: &mut Transaction,
    items: &[QueueItem],
    rehearsal: &mut Rehearsal,
    shows_matches: bool,
) -> Result<WorkedOff> {
    let mut by_match = BTreeMap::<MatchId, Progress>::new();
    let mut worked_off = WorkedOff::empty(transaction)?;
    for (index, item) in items.iter().enumerate() {
        let progress = by_match.entry(item.id).or_default();
        let rehearsed = rehearsal.part(transaction, index);
        let result = refusal_apart(progress.try_item(transaction, item, rehearsed))?;
        if result.is_err() {
            progress.failed_item.get_or_insert(index);
        }
        worked_off.results.push(result);
    }
    for id in by_match.into_keys().filter(|_| shows_matches) {
        worked_off.matches.extend(refusal_apart(open_match(transaction, id, Right::Watch))?);
    }
    Ok(worked_off)
}

/// How one match's items have fared so far.
#[derive(Default)]
struct Progress {
    /// The versions that they led to, on this try or an earlier one, without the base.
    own_versions: BTreeSet<i64>,
    failed_item: Option<usize>,
}

impl Progress {
    fn try_item(
        &mut self,
        transaction: &mut Transaction,
        item: &QueueItem,
        rehearsed: Part,
    ) -> Result<DecidedAt> {
        if let Some(index) = self.failed_item {
            return Err(Error::new(
                Kind::HeldBack,
                "held_back",
                text!("queue-held-back", index = index),
            ));
        }
        let base = db::restores::version_base(transaction.connection)?;
        // 0 stands for a match that the server has not seen, under any base.
        let known = |seen| base + self.known_from(if seen == 0 { 0 } else { seen - base });
        let seen = item.if_match.map_or(Seen::Unsaid, |seen| Seen::OneOf(vec![known(seen)]));
        let once = transaction.savepoint(|transaction| {
            transaction
                .once(item.key.as_ref(), |transaction| execute(transaction, item, &seen, rehearsed))
        });
        let done @ DecidedAt { version, created, .. } = match once? {
            Once::Now(decided) => decided.receipt(),
            Once::Before(receipt) => receipt,
        };
        // Any other success is a repeat, and its version may be someone else's work.
        if created || item.if_match.is_some() {
            let first = if matches!(item.request, Ok(Request::Create(_))) { 1 } else { version };
            self.own_versions.extend(first..=version);
        }
        Ok(done)
    }

    /// The newest version that the phone knows all of: what it had seen, and then its own writes.
    fn known_from(&self, mut version: i64) -> i64 {
        while self.own_versions.contains(&(version + 1)) {
            version += 1;
        }
        version
    }
}

#[derive(Serialize, Deserialize)]
pub struct QueueReceipt {
    pub results: Vec<ItemReceipt>,
    /// Each with its version.
    pub matches: Vec<(MatchId, i64)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemReceipt {
    Done(DecidedAt),
    /// With the match in which it happened.
    Refused(Reason, Option<(MatchId, i64)>),
}

impl Repeatable for WorkedOff {
    type Receipt = QueueReceipt;

    fn receipt(&self) -> QueueReceipt {
        let place = |loaded: &LoadedMatch| (loaded.row.id, loaded.length());
        let item = |result: &Result<DecidedAt>| match result {
            Ok(done) => ItemReceipt::Done(*done),
            Err(refusal) => {
                ItemReceipt::Refused(refusal.reason().clone(), refusal.table().map(place))
            }
        };
        QueueReceipt {
            results: self.results.iter().map(item).collect(),
            matches: self.matches.iter().map(|loaded| place(loaded)).collect(),
        }
    }

    fn recall(transaction: &mut Transaction, receipt: QueueReceipt) -> Result<Self> {
        let mut again = Self::empty(transaction)?;
        let mut load = |(id, version)| Decided::match_at(transaction, id, version);
        for item in receipt.results {
            again.results.push(match item {
                ItemReceipt::Done(done) => Ok(done),
                ItemReceipt::Refused(reason, table) => {
                    match table.map(&mut load).transpose()?.flatten() {
                        Some(table) => Err(Error::from(reason).in_match(&table)),
                        None => Err(reason.into()),
                    }
                }
            });
        }
        for place in receipt.matches {
            again.matches.extend(load(place)?);
        }
        Ok(again)
    }
}
