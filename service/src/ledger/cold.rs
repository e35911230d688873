//! Matches that tables ask for and the cache lacks, as after a start, are loaded together.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use db::{Database, MatchId};

use super::MatchCache;
use crate::Result;

const AT_A_TIME: usize = 64;
/// A longer ledger is left to its own request, so that it holds up no other.
const LONGEST: i64 = 200;

#[derive(Default)]
pub(super) struct Wanted {
    ids: Mutex<VecDeque<MatchId>>,
    /// The request that holds this lock loads the matches of all that wait.
    turn: tokio::sync::Mutex<()>,
}

impl Wanted {
    fn ids(&self) -> MutexGuard<'_, VecDeque<MatchId>> {
        self.ids.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next batch to load, or `None` once none of `own` is waiting.
    fn next(&self, own: &[MatchId]) -> Option<Vec<MatchId>> {
        let mut ids = self.ids();
        let count = ids.len().min(AT_A_TIME);
        ids.iter().any(|id| own.contains(id)).then(|| ids.drain(..count).collect())
    }
}

impl MatchCache {
    /// It checks no right, and promises nothing: a match that is still missing is read by itself.
    pub(crate) async fn warm(
        self: &Arc<Self>,
        database: &Database,
        mut own: Vec<MatchId>,
    ) -> Result<()> {
        own.retain(|id| self.latest(*id).is_none());
        if own.is_empty() {
            return Ok(());
        }
        self.wanted.ids().extend(&own);
        let _turn = self.wanted.turn.lock().await;
        while let Some(ids) = self.wanted.next(&own) {
            let cache = self.clone();
            let loading = database.read_to_write(move |connection| {
                let base = db::restores::version_base(connection)?;
                let ledgers = db::ledgers::many(connection, &ids, LONGEST)?.into_iter();
                // A broken ledger fails its own request.
                for loaded in ledgers.filter_map(|ledger| super::fold(ledger, base).ok()) {
                    cache.keep_unless_older(&Arc::new(loaded));
                }
                Ok::<_, db::Error>(())
            });
            loading.await?;
        }
        Ok(())
    }
}
