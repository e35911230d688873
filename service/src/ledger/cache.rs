//! Folded matches, kept so that a request need not replay the ledger.

use std::hash::Hash;
use std::sync::Arc;

use db::{Connection, MatchId};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};

use crate::{LoadedMatch, Result};

const MOST_BYTES: u64 = 40 << 20;

#[derive(Clone)]
struct RoughSize;

impl Weighter<MatchId, Arc<LoadedMatch>> for RoughSize {
    /// However long a match is, it finds room.
    fn weight(&self, _: &MatchId, loaded: &Arc<LoadedMatch>) -> u64 {
        (3000 + 3 * loaded.stored_bytes as u64).min(MOST_BYTES / 2)
    }
}

/// An entry counts only while the database has the same revision, so neither another instance nor
/// a failed commit can make it lie.
pub struct MatchCache {
    kept: Cache<MatchId, Arc<LoadedMatch>, RoughSize>,
    pub(super) wanted: super::cold::Wanted,
}

impl Default for MatchCache {
    fn default() -> Self {
        Self { kept: cache(RoughSize), wanted: Default::default() }
    }
}

fn cache<Key: Eq + Hash, Value: Clone, Size: Weighter<Key, Value> + Clone>(
    size: Size,
) -> Cache<Key, Value, Size> {
    // An entry must fit its shard, so there is only one. By default, matches that were once busy
    // would keep nearly all the room, and new ones be dropped between their rounds.
    let options = OptionsBuilder::new()
        .shards(1)
        .hot_allocation(0.5)
        .estimated_items_capacity(2048)
        .weight_capacity(MOST_BYTES)
        .build()
        .expect("both capacities are given");
    Cache::with_options(options, size, <_>::default(), DefaultLifecycle::default())
}

impl MatchCache {
    /// The match as this connection sees it. It checks no right. The writer sees what is latest,
    /// while a reader on an older snapshot must not push out what the writer has just left.
    pub(crate) fn load(
        &self,
        connection: &mut Connection,
        id: MatchId,
        is_writer: bool,
    ) -> Result<Option<Arc<LoadedMatch>>> {
        let Some(revision) = db::matches::revision(connection, id)? else { return Ok(None) };
        if let Some(loaded) = self.at(id, revision) {
            return Ok(Some(loaded));
        }
        let Some(row) = db::matches::find(connection, id)? else { return Ok(None) };
        let loaded = Arc::new(super::read(connection, row)?);
        if is_writer {
            self.keep(loaded.clone())
        } else {
            self.keep_unless_older(&loaded)
        }
        Ok(Some(loaded))
    }

    pub(crate) fn at(&self, id: MatchId, revision: i64) -> Option<Arc<LoadedMatch>> {
        self.latest(id).filter(|loaded| loaded.row.revision == revision)
    }

    /// The database may be further on.
    pub(crate) fn latest(&self, id: MatchId) -> Option<Arc<LoadedMatch>> {
        self.kept.get(&id)
    }

    pub(crate) fn keep(&self, loaded: Arc<LoadedMatch>) {
        self.kept.insert(loaded.row.id, loaded);
    }

    pub(super) fn keep_unless_older(&self, loaded: &Arc<LoadedMatch>) {
        let row = &loaded.row;
        if self.kept.peek(&row.id).is_none_or(|kept| kept.row.revision < row.revision) {
            self.keep(loaded.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone)]
    struct AnEveningsMatch;

    impl Weighter<u32, ()> for AnEveningsMatch {
        fn weight(&self, _: &u32, (): &()) -> u64 {
            10_000
        }
    }

    #[test]
    fn a_thousand_new_tables_find_room_after_many_finished_ones() {
        let cache = cache(AnEveningsMatch);
        for finished in 0..10_000 {
            cache.insert(finished, ());
            cache.get(&finished);
        }
        let mut new = 10_000..11_000;
        new.clone().for_each(|table| cache.insert(table, ()));
        assert!(new.all(|table| cache.contains_key(&table)));
    }
}
