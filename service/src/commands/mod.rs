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

use db::{AccountId, MatchId};
pub use item::{QueueItem, Request};
pub use queue::WorkedOff;
use rehearsal::{MOST_ON_THE_WRITER, Rehearsal};
use rules::ledger::{Command, Dispute};
use rules::text::Wording;

use crate::Result;
use crate::limits::Limits;
use crate::matches::create::NewMatch;
use crate::matches::disputes::EvidenceTrial;
use crate::matches::{Decided, Right, Seen, open_match};
use crate::slow_work::SlowWork;
use crate::store::{Repeatable, Sender, Store, Transaction};

pub struct Commands {
    store: Store,
    limits: Arc<Limits>,
    judges: SlowWork,
    /// So that one long queue does not hold up the next table's dispute.
    judges_of_queues: SlowWork,
}

impl Commands {
    pub fn new(store: Store, limits: Arc<Limits>) -> Self {
        Self { store, limits, judges: SlowWork::default(), judges_of_queues: SlowWork::at_once(1) }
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
        let items = vec![QueueItem { id, if_match: None, key: None, request: Ok(request) }];
        let deciding = self.decide(sender, items, move |transaction, items, rehearsal| {
            let rehearsed = rehearsal.part(transaction, 0);
            execute::execute(transaction, &items[0], &seen, rehearsed)
        });
        deciding.await
    }

    /// Tries the items in order, each all or nothing, in one commit. A queue that could not be
    /// read is refused only once its key has been looked up.
    pub async fn work_off(
        &self,
        sender: Sender,
        items: Result<Vec<QueueItem>>,
        shows_matches: bool,
    ) -> Result<WorkedOff> {
        let items = match items.and_then(queue::within_limits) {
            Ok(items) => items,
            Err(refusal) => return self.store.check_key(sender).await.and(Err(refusal)),
        };
        // The request itself has counted as the first.
        self.limits.writes.take_several(&sender.account, items.len().saturating_sub(1))?;
        let deciding = self.decide(sender, items, move |transaction, items, rehearsal| {
            queue::work_off(transaction, items, rehearsal, shows_matches)
        });
        deciding.await
    }

    async fn decide<T: Repeatable>(
        &self,
        sender: Sender,
        items: Vec<QueueItem>,
        work: impl Fn(&mut Transaction, &[QueueItem], &mut Rehearsal) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let is_new = |id| items.iter().any(|item| item.id == id && item.opens_a_match());
        let known = items.iter().map(|item| item.id).filter(|id| !is_new(*id)).collect();
        self.store.matches.warm(&self.store.database, known).await?;
        let judges = match items.iter().filter(|item| item.is_slow()).count() {
            0 => None,
            1..=MOST_ON_THE_WRITER => Some(&self.judges),
            _ => Some(&self.judges_of_queues),
        };
        let mut rehearsal = Rehearsal::of(&items);
        let work = move |transaction: &mut Transaction| work(transaction, &items, &mut rehearsal);
        self.store.decide(sender, judges, work).await
    }
}
