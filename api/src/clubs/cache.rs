//! The results of the clubs that were asked about lately.

use std::sync::Arc;

use actix_web::web::Data;
use db::clubs::Club;
use db::{AccountId, ClubId, Connection};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};
use tokio::sync::Mutex;

use super::{ClubRight, Results, open_club};
use crate::app::App;
use crate::http::{Reply, Result};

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

pub struct ResultsCache(Cache<ClubId, Kept, RoughSize>);

impl Default for ResultsCache {
    fn default() -> Self {
        // An entry must fit its shard, so there is only one.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(256)
            .weight_capacity(MOST_BYTES)
            .build()
            .expect("both capacities are given");
        Self(Cache::with_options(
            options,
            RoughSize,
            Default::default(),
            DefaultLifecycle::default(),
        ))
    }
}

/// Answers a member from the club's results.
pub async fn read_results(
    app: Data<App>,
    account: AccountId,
    id: ClubId,
    answer: impl FnOnce(&mut Connection, &mut Results, &Club) -> Result<Reply> + Send + 'static,
) -> Result<Reply> {
    let kept = app.results.0.get_or_insert_with(&id, || Result::<_>::Ok(Kept::default()))?;
    // Taken before the snapshot begins, so that no snapshot is older than what it is given.
    let mut results = kept.results.clone().lock_owned().await;
    let shared = app.clone();
    let reading = app.database.read(move |connection| {
        let (club, _) = open_club(connection, account, id, ClubRight::Belong)?;
        let reply = answer(connection, &mut results, &club);
        if results.rough_bytes() != kept.bytes {
            shared.results.0.insert(id, Kept { bytes: results.rough_bytes(), ..kept });
        }
        reply
    });
    reading.await
}
