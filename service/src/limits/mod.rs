//! What an account may store, and how much work and how many requests anyone may cause.
//!
//! A whole club sits behind one Wi-Fi address, so signed-in traffic is counted by account, and of
//! passwords and codes only the wrong ones count. Storage is counted in the database, and all else
//! by each instance for itself.

mod address;
mod rate;
pub(crate) mod sizes;
mod work;

use std::convert::Infallible;
use std::time::Duration;

pub use address::Address;
use db::AccountId;
use db::storage::Allowance;
use quick_cache::sync::Cache;
use rate::{MOST_KEYS, Rate, Ticket};
use tokio::sync::OwnedSemaphorePermit;
use work::Work;

use crate::slow_work::SlowWork;
use crate::{Kind, Result};

const SECOND: Duration = Duration::from_secs(1);

/// What an operator can set for every account.
#[derive(Clone, Copy)]
pub struct Allowances {
    pub storage: Allowance,
    /// The work that an account may cause before it is slowed down.
    pub work: Duration,
}

pub struct Limits {
    pub storage: Allowance,
    pub work: Work,
    pub new_accounts: Rate<Address>,
    pub refreshes: Rate<Address>,
    /// Entries for a tournament, and their withdrawals.
    pub sign_ups: Rate<Address>,
    /// Wrong recovery codes.
    pub recoveries: Rate<Address>,
    pub writes: Rate<AccountId>,
    pub downloads: Rate<AccountId>,
    /// A club's exports and imports.
    pub files: Rate<AccountId>,
    writers: Cache<AccountId, SlowWork>,
    passwords_by_pair: Rate<(String, Address)>,
    passwords_by_address: Rate<Address>,
    passwords_by_username: Rate<String>,
    codes_by_account: Rate<AccountId>,
    codes_by_address: Rate<Address>,
}

impl Limits {
    /// `docs/operations.md` lists these numbers. `None` lifts every limit.
    pub fn new(allowances: Option<Allowances>) -> Self {
        let enforced = allowances.is_some();
        Self {
            storage: allowances.map_or(Allowance::UNLIMITED, |it| it.storage),
            work: Work::new(allowances.map(|it| it.work)),
            new_accounts: Rate::new(300, SECOND * 2, enforced),
            refreshes: Rate::new(600, SECOND / 5, enforced),
            sign_ups: Rate::new(100, SECOND * 30, enforced),
            recoveries: Rate::new(30, SECOND * 60, enforced),
            writes: Rate::new(600, SECOND / 20, enforced),
            downloads: Rate::new(5, SECOND * 60, enforced),
            files: Rate::new(200, SECOND * 5, enforced),
            writers: Cache::new(MOST_KEYS),
            passwords_by_pair: Rate::new(10, SECOND * 60, enforced),
            passwords_by_address: Rate::new(100, SECOND * 10, enforced),
            passwords_by_username: Rate::new(50, SECOND * 30, enforced),
            codes_by_account: Rate::new(10, SECOND * 60, enforced),
            codes_by_address: Rate::new(100, SECOND * 10, enforced),
        }
    }

    /// An account has one piece of work waiting for the writer at a time, so that another table waits
    /// for at most that one.
    pub(crate) async fn turn_at_the_writer(
        &self,
        account: AccountId,
    ) -> Result<OwnedSemaphorePermit> {
        let first = || Ok::<_, Infallible>(SlowWork::at_once(1));
        let Ok(turns) = self.writers.get_or_insert_with(&account, first);
        turns.turn().await
    }

    /// The narrowest limit comes first, so that one guesser uses up nobody else's tries.
    pub fn guess_password(&self, address: Address, username: &str) -> Result<Guess> {
        let pair = (username.to_lowercase(), address);
        Guess::default()
            .and(self.passwords_by_pair.take(&pair))?
            .and(self.passwords_by_address.take(&address))?
            .and(self.passwords_by_username.take(&pair.0))
    }

    /// Awaits a request that names a code. Each one that finds nothing counts as a wrong guess.
    pub async fn guess_code<T>(
        &self,
        address: Address,
        account: AccountId,
        looking_up: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let guess = Guess::default()
            .and(self.codes_by_account.take(&account))?
            .and(self.codes_by_address.take(&address))?;
        let outcome = looking_up.await;
        if !outcome.as_ref().is_err_and(|error| error.kind() == Kind::NotFound) {
            guess.give_back();
        }
        outcome
    }
}

/// A try at a secret. It counts from the start, so that many at once gain nothing.
#[derive(Default)]
#[must_use = "a right guess must be given back"]
pub struct Guess(Vec<Ticket>);

impl Guess {
    pub fn give_back(self) {
        self.0.into_iter().for_each(Ticket::give_back);
    }

    fn and(mut self, ticket: Result<Ticket>) -> Result<Self> {
        match ticket {
            Ok(ticket) => {
                self.0.push(ticket);
                Ok(self)
            }
            Err(refusal) => {
                self.give_back();
                Err(refusal)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn an_accounts_second_write_waits_for_its_first_and_another_accounts_does_not() {
        let (limits, [one, other]) = (Limits::new(None), [(); 2].map(|()| AccountId::generate()));
        let ask = |account| limits.turn_at_the_writer(account).now_or_never();
        let first = ask(one).unwrap().unwrap();
        assert!(ask(one).is_none());
        assert!(ask(other).is_some_and(|turn| turn.is_ok()));
        drop(first);
        assert!(ask(one).is_some_and(|turn| turn.is_ok()));
    }
}
