//! Every write to a match's ledger, alone or in a phone's queue. Here a match meets its club and
//! its tournament: they are asked before the write, and told after it.

pub mod amendment;
mod execute;
mod item;
pub mod members;
pub mod open_disputes;
mod permit;
mod queue;
pub mod referee;
mod rehearsal;
pub mod rights;

use std::sync::Arc;

use db::{AccountId, MatchId, Scope};
pub use item::{QueueItem, Request};
pub use queue::WorkedOff;
use rehearsal::Rehearsal;
use rules::ledger::{Command, Dispute};
use rules::text::Wording;

use crate::Result;
use crate::limits::Limits;
use crate::matches::create::NewMatch;
use crate::matches::disputes::EvidenceTrial;
use crate::matches::{Decided, Right, Seen, open_match};
use crate::slow_work::SlowWork;
use crate::store::{Sender, Store, Transaction};

/// So many rounds of an upload count as one write.
const ROUNDS_IN_A_WRITE: usize = 10;
/// No request counts for more, or it could never pass the rate limit.
const MOST_WRITES: usize = 500;

pub struct Commands {
    store: Store,
    limits: Arc<Limits>,
    judges: SlowWork,
}

impl Commands {
    pub fn new(store: Store, limits: Arc<Limits>) -> Self {
        Self { store, limits, judges: SlowWork::default() }
    }

    pub async fn create(&self, sender: Sender, new: NewMatch) -> Result<Decided> {
        self.send(
            sender,
            new.id.unwrap_or_else(MatchId::generate),
            Seen::Unsaid,
            Request::Create(new),
        )
        .await
    }

    pub async fn command(
        &self,
        sender: Sender,
        id: MatchId,
        seen: Seen,
        command: Command,
    ) -> Result<Decided> {
        self.send(sender, id, seen, Request::Command(command)).await
    }

    /// The dispute as it would stand with this account of the round. Nothing is stored.
    pub async fn preview(
        &self,
        account: AccountId,
        (id, number): (MatchId, u32),
        trial: EvidenceTrial,
        wording: Wording,
    ) -> Result<Dispute> {
        let opening =
            move |transaction: &mut Transaction| open_match(transaction, id, Right::Score);
        let loaded = self.store.read(account, opening).await?;
        let limits = self.limits.clone();
        let trying = self.judges.run(move || {
            let _charged = limits.work.measure(account);
            trial.on(&loaded, number, account, wording)
        });
        trying.await
    }

    async fn send(
        &self,
        sender: Sender,
        id: MatchId,
        seen: Seen,
        request: Request,
    ) -> Result<Decided> {
        let items: Arc<[_]> =
            Arc::from([QueueItem { id, if_match: None, key: None, request: Ok(request) }]);
        self.count_writes(sender.account, &items)?;
        let mut rehearsal =
            Rehearsal::of(&self.store, &self.judges, sender.account, &items).await?;
        let scope = scope(&sender, &items);
        let writing = self.store.write_within(sender, Some(scope), move |transaction| {
            execute::execute(transaction, &items[0], &seen, rehearsal.part(0))
        });
        writing.await
    }

    /// Tries the items in order, each all or nothing, in one commit. A queue that could not be
    /// read is refused only once its key has been looked up.
    pub async fn work_off(
        &self,
        sender: Sender,
        items: Result<Vec<QueueItem>>,
        shows_matches: bool,
    ) -> Result<WorkedOff> {
        let items: Arc<[_]> = match items.and_then(queue::within_limits) {
            Ok(items) => items.into(),
            Err(refusal) => return self.store.check_key(sender).await.and(Err(refusal)),
        };
        self.count_writes(sender.account, &items)?;
        let rehearsal = Rehearsal::of(&self.store, &self.judges, sender.account, &items).await?;
        let scope = scope(&sender, &items);
        let work = move |transaction: &mut Transaction| {
            queue::work_off(transaction, &items, rehearsal, shows_matches)
        };
        self.store.write_within(sender, Some(scope), work).await
    }

    /// The request itself has counted as the first.
    fn count_writes(&self, account: AccountId, items: &[QueueItem]) -> Result<()> {
        let writes = |item: &QueueItem| match &item.request {
            Ok(Request::Create(new)) => 1 + new.rounds.len() / ROUNDS_IN_A_WRITE,
            _ => 1,
        };
        let count = items.iter().map(writes).sum::<usize>().min(MOST_WRITES);
        self.limits.writes.take_several(&account, count.saturating_sub(1))
    }
}

/// These writes run beside other tables'. So `execute` may change only its own match and the one that
/// it follows, and add players to its club, and must not rely on another match staying as it is.
fn scope(sender: &Sender, items: &[QueueItem]) -> Scope {
    let new_matches = items.iter().filter_map(|item| match &item.request {
        Ok(Request::Create(new)) => Some(new),
        _ => None,
    });
    let followed = new_matches.clone().filter_map(|new| new.follows);
    let keys = items.iter().flat_map(|item| &item.key).chain(&sender.key);
    Scope {
        account: sender.account,
        matches: items.iter().map(|item| item.id).chain(followed).collect(),
        clubs: new_matches.filter_map(|new| new.club).collect(),
        keys: keys.map(|key| key.key.clone()).collect(),
    }
}
