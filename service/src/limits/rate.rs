//! How often each address, account or username may do one thing.

use std::convert::Infallible;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;
use rules::text;

use crate::{Error, Kind, Result};

/// Beyond this many keys the idlest are forgotten, so that a flood of them cannot fill the memory.
pub(super) const MOST_KEYS: usize = 50_000;

pub struct Rate<Key> {
    /// `None` allows everything.
    quota: Option<Quota>,
    buckets: Cache<Key, Arc<Bucket>>,
}

struct Bucket {
    limiter: DefaultDirectRateLimiter,
    given_back: AtomicU32,
}

/// One use of a rate limit. It stays spent unless it is given back.
pub struct Ticket(Option<Arc<Bucket>>);

impl<Key: Clone + Eq + Hash> Rate<Key> {
    /// So many at once, and then one for each `pause`.
    pub fn new(at_once: u32, pause: Duration, enforced: bool) -> Self {
        let quota = Quota::with_period(pause).zip(NonZeroU32::new(at_once)).filter(|_| enforced);
        let quota = quota.map(|(quota, at_once)| quota.allow_burst(at_once));
        Self { quota, buckets: Cache::new(MOST_KEYS) }
    }

    pub fn take(&self, key: &Key) -> Result<Ticket> {
        let Some(quota) = self.quota else { return Ok(Ticket(None)) };
        let Ok(bucket) = self.buckets.get_or_insert_with(key, || {
            let bucket = Bucket { limiter: RateLimiter::direct(quota), given_back: 0.into() };
            Ok::<_, Infallible>(Arc::new(bucket))
        });
        let reused = bucket.given_back.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        if reused.is_err()
            && let Err(refusal) = bucket.limiter.check()
        {
            return Err(rate_limited(refusal.wait_time_from(bucket.limiter.clock().now())));
        }
        Ok(Ticket(Some(bucket)))
    }

    /// All or none, so that trying again gets further each time.
    pub fn take_several(&self, key: &Key, count: usize) -> Result<()> {
        let mut taken = Vec::new();
        let outcome = (0..count).try_for_each(|_| self.take(key).map(|ticket| taken.push(ticket)));
        outcome.inspect_err(|_| taken.into_iter().for_each(Ticket::give_back))
    }
}

impl Ticket {
    pub fn give_back(self) {
        if let Some(bucket) = self.0 {
            bucket.given_back.fetch_add(1, Relaxed);
        }
    }
}

pub(super) fn rate_limited(wait: Duration) -> Error {
    let seconds = wait.as_secs() + 1;
    let text = text!("rate-limited", seconds = seconds as usize);
    Error::new(Kind::TooMany, "rate_limited", text).retry_after(seconds)
}
