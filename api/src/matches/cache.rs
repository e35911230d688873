//! Folded matches, kept so that a request need not replay the ledger.

use std::sync::{Arc, OnceLock};

use db::grants::Grant;
use db::players::Player;
use db::{Connection, MatchId};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use rules::ledger::Match;
use rules::text::Language;

use super::ledger;
use crate::http::{Reply, Result};

const MOST_BYTES: u64 = 40 << 20;

/// A match at one revision.
#[derive(Clone)]
pub struct LoadedMatch {
    pub row: db::matches::Match,
    /// By seat.
    pub players: Arc<[Player]>,
    pub grants: Arc<[Grant]>,
    pub state: Match,
    /// What reading the match answers, by language.
    pub(super) replies: [OnceLock<Reply>; Language::ALL.len()],
}

impl LoadedMatch {
    /// Folds the ledger, and leaves the cache alone: for work that passes over many matches.
    pub fn read(connection: &mut Connection, row: db::matches::Match) -> Result<Self> {
        Ok(Self {
            players: db::players::seated_at(connection, row.id)?.into(),
            grants: db::grants::of_match(connection, row.id)?.into(),
            state: ledger::replay(connection, row.id)?,
            replies: Default::default(),
            row,
        })
    }

    pub fn version(&self) -> i64 {
        self.row.projection.version
    }
}

#[derive(Clone)]
struct RoughSize;

impl Weighter<MatchId, Arc<LoadedMatch>> for RoughSize {
    fn weight(&self, _: &MatchId, loaded: &Arc<LoadedMatch>) -> u64 {
        2000 * (loaded.version().unsigned_abs() + 2)
    }
}

/// An entry counts only while the database has the same revision, so neither another instance nor
/// a failed commit can make it lie.
pub struct MatchCache(Cache<MatchId, Arc<LoadedMatch>, RoughSize>);

impl Default for MatchCache {
    fn default() -> Self {
        Self(Cache::with_weighter(2048, MOST_BYTES, RoughSize))
    }
}

impl MatchCache {
    /// The match as this transaction sees it. It checks no right: see [`super::open_match`].
    pub fn load(
        &self,
        connection: &mut Connection,
        id: MatchId,
    ) -> Result<Option<Arc<LoadedMatch>>> {
        let Some(revision) = db::matches::revision(connection, id)? else { return Ok(None) };
        if let Some(loaded) = self.at(id, revision) {
            return Ok(Some(loaded));
        }
        let Some(row) = db::matches::find(connection, id)? else { return Ok(None) };
        Ok(Some(self.keep(LoadedMatch::read(connection, row)?)))
    }

    pub(super) fn at(&self, id: MatchId, revision: i64) -> Option<Arc<LoadedMatch>> {
        self.0.get(&id).filter(|loaded| loaded.row.revision == revision)
    }

    pub(super) fn keep(&self, loaded: LoadedMatch) -> Arc<LoadedMatch> {
        let loaded = Arc::new(loaded);
        // A reader on an older snapshot must not push out what the writer has just left.
        if self.0.peek(&loaded.row.id).is_none_or(|kept| kept.row.revision < loaded.row.revision) {
            self.0.insert(loaded.row.id, loaded.clone());
        }
        loaded
    }
}
