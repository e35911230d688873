//! The time that the server spends on each account, whatever the route.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use db::AccountId;
use quick_cache::sync::Cache;

use super::rate::{MOST_KEYS, rate_limited};
use crate::Result;

/// In the long run, an account gets one second of work in so many.
const SHARE: u32 = 4;
/// However long one import has taken, its secretary then waits no longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Work {
    /// `None` allows everything.
    at_once: Option<Duration>,
    /// When each account will have earned back all that it has used.
    even_at: Cache<AccountId, Arc<Mutex<Instant>>>,
}

/// Charges the account for as long as it lives.
#[must_use = "it measures until it is dropped"]
pub struct Stopwatch<'a>(&'a Work, AccountId, Instant);

impl Work {
    pub fn new(at_once: Option<Duration>) -> Self {
        Self { at_once, even_at: Cache::new(MOST_KEYS) }
    }

    /// Nobody knows beforehand what a request will cost, so it is the next one that is refused.
    pub fn admit(&self, account: AccountId) -> Result<()> {
        let Some(at_once) = self.at_once else { return Ok(()) };
        let Some(even_at) = self.even_at.get(&account) else { return Ok(()) };
        let even_at = *even_at.lock().unwrap_or_else(PoisonError::into_inner);
        match even_at.checked_duration_since(Instant::now() + at_once * SHARE) {
            Some(wait) => Err(rate_limited(wait)),
            None => Ok(()),
        }
    }

    pub fn measure(&self, account: AccountId) -> Stopwatch<'_> {
        Stopwatch(self, account, Instant::now())
    }
}

impl Drop for Stopwatch<'_> {
    fn drop(&mut self) {
        let Self(work, account, started) = *self;
        let Some(at_once) = work.at_once else { return };
        let now = Instant::now();
        let fresh = || Ok::<_, Infallible>(Arc::new(Mutex::new(now)));
        let Ok(even_at) = work.even_at.get_or_insert_with(&account, fresh);
        let mut even_at = even_at.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = now + at_once * SHARE + LONGEST_WAIT;
        *even_at = (now.max(*even_at) + (now - started) * SHARE).min(latest);
    }
}
