//! The results of the clubs that were asked about lately.

use std::sync::Arc;

use db::clubs::Club;
use db::{AccountId, ClubId, Connection};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};
use rules::text;
use tokio::sync::Mutex;

use super::{ClubRight, Results, open_club};
use crate::store::Store;
use crate::{Error, Result};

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

/// Who asks for a club's results.
#[derive(Clone, Copy)]
pub(crate) enum Reader {
    Member(AccountId),
    /// With a link of the club, which the caller has checked.
    Onlooker,
}

impl ResultsCache {
    /// Answers from the club's results.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        store: &Store,
        reader: Reader,
        id: ClubId,
        answer: impl FnOnce(&mut Connection, &mut Results, &Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (cache, kept) =
            (self.0.clone(), self.0.get_or_insert_with(&id, || Result::<_>::Ok(Kept::default()))?);
        // Taken before the snapshot begins, so that no snapshot is older than what it is given.
        let mut results = kept.results.clone().lock_owned().await;
        let own = store.clone();
        let reading = store.database.read(move |connection| {
            let club = match reader {
                Reader::Member(account) => {
                    open_club(&mut own.reading(connection, account), id, ClubRight::Belong)?.0
                }
                Reader::Onlooker => db::clubs::find(connection, id)?
                    .ok_or_else(|| Error::not_found(text!("no-such-club")))?,
            };
            let answer = answer(connection, &mut results, &club);
            if results.rough_bytes() != kept.bytes {
                cache.insert(id, Kept { bytes: results.rough_bytes(), ..kept });
            }
            answer
        });
        reading.await
    }
}
