//! Many tables' writes to PostgreSQL in four round trips, beside other such batches.
//!
//! A batch locks what its writes name, reads ahead what they will ask, and holds their rows back
//! until it can send them in one statement. The writes notice nothing of it: any other query first
//! sends what it might see, and sets the savepoints that have been put off.

mod rows;
mod sql;

use std::collections::{BTreeSet, HashMap, HashSet};

use diesel::connection::SimpleConnection;
use diesel::pg::Pg;
use diesel::query_builder::QueryFragment;

use super::Notice;
use super::postgres::Line;
use crate::{AccountId, ClubId, MatchId, Result};
pub(crate) use rows::About;
use rows::Row;

/// All that a write changes or relies on, apart from what only [`crate::Database::write`] changes.
/// Writes whose scopes share nothing may run at the same time.
#[derive(Clone, Debug)]
pub struct Scope {
    pub account: AccountId,
    pub matches: BTreeSet<MatchId>,
    /// Those to which it may add players.
    pub clubs: BTreeSet<ClubId>,
    /// Of the account's receipts that it will ask for.
    pub keys: Vec<String>,
}

impl Scope {
    pub(super) fn locks(&self) -> impl Iterator<Item = uuid::Uuid> {
        let (matches, clubs) = (self.matches.iter(), self.clubs.iter());
        matches.map(|id| id.0).chain(clubs.map(|id| id.0)).chain([self.account.0])
    }
}

#[derive(Default)]
pub(crate) struct Batch {
    /// `None` where there is no such match. A match that is not listed must be asked for.
    revisions: HashMap<MatchId, Option<i64>>,
    unused_keys: HashSet<(AccountId, String)>,
    accounts: HashSet<AccountId>,
    /// No revision of the batch's matches is higher.
    last_revision: i64,
    /// Of the write that is running.
    matches: BTreeSet<MatchId>,
    held: Vec<Row>,
    /// The outermost first.
    attempts: Vec<Attempt>,
    /// Both get their place among the changes at the commit.
    changed_matches: BTreeSet<MatchId>,
    changed_results: BTreeSet<MatchId>,
}

struct Attempt {
    /// How many of the held rows are older.
    rows_before: usize,
    has_savepoint: bool,
}

impl Batch {
    pub(super) fn begin(line: &mut Line, scopes: &[&Scope]) -> Result<Self> {
        sql::lock(line, scopes)?;
        let mut batch = Self::default();
        for Scope { account, matches, keys, .. } in scopes {
            batch.revisions.extend(matches.iter().map(|id| (*id, None)));
            batch.unused_keys.extend(keys.iter().map(|key| (*account, key.clone())));
        }
        for found in sql::read_ahead(line, scopes)? {
            match found {
                (Some(id), Some(revision), ..) => {
                    batch.revisions.insert(id, Some(revision));
                    batch.last_revision = batch.last_revision.max(revision);
                }
                (.., Some(account), Some(key)) => _ = batch.unused_keys.remove(&(account, key)),
                (.., account, _) => batch.accounts.extend(account),
            }
        }
        Ok(batch)
    }

    /// Before each write. Tells whether its account is still there.
    pub(super) fn enter(&mut self, scope: &Scope) -> bool {
        self.matches.clone_from(&scope.matches);
        self.accounts.contains(&scope.account)
    }

    pub(crate) fn has_locked(&self, id: MatchId) -> bool {
        self.matches.contains(&id)
    }

    /// The outer `None` says that the database must be asked.
    pub(crate) fn revision(&self, id: MatchId) -> Option<Option<i64>> {
        self.revisions.get(&id).copied()
    }

    /// Tells this version of the match from every other. Its place among the changes comes later.
    pub(crate) fn new_revision(&mut self, id: MatchId) -> i64 {
        let revision = self.later_revision();
        self.revisions.insert(id, Some(revision));
        self.changed_matches.insert(id);
        revision
    }

    /// Stands in until the commit, which gives the result its own.
    pub(crate) fn new_result_revision(&mut self, id: MatchId) -> i64 {
        self.changed_results.insert(id);
        0
    }

    fn later_revision(&mut self) -> i64 {
        self.last_revision = super::revision::after(self.last_revision);
        self.last_revision
    }

    /// Keeps every other batch from committing until this one has.
    pub(super) fn reserve_revision(&mut self, line: &mut Line) -> Result<i64> {
        self.settle(line)?;
        self.last_revision = sql::reserve(line, self.later_revision())?;
        Ok(self.last_revision)
    }

    /// True only the first time, since the asker may go on to use the key.
    pub(crate) fn take_unused_key(&mut self, account: AccountId, key: &str) -> bool {
        self.unused_keys.remove(&(account, key.to_owned()))
    }

    /// False for a statement that cannot be sent together with others.
    pub(super) fn hold_back(&mut self, about: About, insert: &dyn QueryFragment<Pg>) -> bool {
        Row::of(about, insert).map(|row| self.held.push(row)).is_some()
    }

    pub(super) fn holds(&self, about: About) -> bool {
        self.held.iter().any(|row| about.covers(row.about))
    }

    /// Brings the database to where it would be had nothing been put off.
    pub(super) fn settle(&mut self, line: &mut Line) -> Result<()> {
        self.forget_revisions();
        for index in 0..self.attempts.len() {
            if !self.attempts[index].has_savepoint {
                self.send(line, self.attempts[index].rows_before)?;
                line.queries.batch_execute("SAVEPOINT attempt")?;
                self.attempts[index].has_savepoint = true;
            }
        }
        self.send(line, self.held.len())
    }

    /// Rows that fail stay held, so they cannot be missing from a commit.
    fn send(&mut self, line: &mut Line, count: usize) -> Result<()> {
        rows::insert(line, &self.held[..count])?;
        self.held.drain(..count);
        for attempt in &mut self.attempts {
            attempt.rows_before = attempt.rows_before.saturating_sub(count);
        }
        Ok(())
    }

    fn forget_revisions(&mut self) {
        for id in &self.matches {
            self.revisions.remove(id);
        }
    }

    pub(super) fn begin_attempt(&mut self) {
        self.attempts.push(Attempt { rows_before: self.held.len(), has_savepoint: false });
    }

    /// Tells whether there is a savepoint to end as well.
    pub(super) fn end_attempt(&mut self, has_failed: bool) -> bool {
        let Some(Attempt { rows_before, has_savepoint }) = self.attempts.pop() else {
            return false;
        };
        if has_failed && (has_savepoint || rows_before < self.held.len()) {
            self.held.truncate(rows_before);
            self.forget_revisions();
        }
        has_savepoint
    }

    pub(super) fn commit(mut self, line: &mut Line, notices: &[Notice]) -> Result<()> {
        self.send(line, self.held.len())?;
        let last = self.last_revision;
        sql::commit(line, last, &self.changed_matches, &self.changed_results, notices)
    }
}
