//! The results of the clubs that were asked about lately.

use std::sync::Arc;

use db::clubs::Club;
use db::{AccountId, ClubId, Connection};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};
use tokio::sync::Mutex;

use super::{ClubRight, Results, open_club};
use crate::Result;
use crate::store::Store;

const MOST_BYTES: u64 = 128 << 20;

#[derive(Clone, Default)]
struct Kept {
    results: Arc<Mutex<Results>>,
    bytes: u64,
}

#[derive(Clone)]
struct RoughSize;

impl Weighter<ClubId, Kept> for RoughSize {
    /// However large a club is, it finds room.
    fn weight(&self, _: &ClubId, kept: &Kept) -> u64 {
        kept.bytes.clamp(1000, MOST_BYTES / 2)
    }
}

#[derive(Clone)]
pub struct ResultsCache(Arc<Cache<ClubId, Kept, RoughSize>>);

impl Default for ResultsCache {
    fn default() -> Self {
        // An entry must fit its shard, so there is only one.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(256)
            .weight_capacity(MOST_BYTES)
            .build()
            .expect("both capacities are given");
        Self(Arc::new(Cache::with_options(
            options,
            RoughSize,
            Default::default(),
            DefaultLifecycle::default(),
        )))
    }
}

impl ResultsCache {
    /// Answers a member from the club's results.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        store: &Store,
        account: AccountId,
        id: ClubId,
        answer: impl FnOnce(&mut Connection, &mut Results, &Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (cache, kept) =
            (self.0.clone(), self.0.get_or_insert_with(&id, || Result::<_>::Ok(Kept::default()))?);
        // Taken before the snapshot begins, so that no snapshot is older than what it is given.
        let mut results = kept.results.clone().lock_owned().await;
        let reading = store.read(account, move |transaction| {
            let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
            let answer = answer(transaction.connection, &mut results, &club);
            if results.rough_bytes() != kept.bytes {
                cache.insert(id, Kept { bytes: results.rough_bytes(), ..kept });
            }
            answer
        });
        reading.await
    }
}
