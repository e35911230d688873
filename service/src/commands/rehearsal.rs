//! Slow decisions are worked out before the writer's turn, on a snapshot. The writer takes one over
//! only where its match is still what the rehearsal saw.

use std::collections::HashMap;
use std::sync::Arc;

use db::{AccountId, MatchId};
use rules::ledger::{Author, Command, Match, Setup};

use super::item::{QueueItem, Request, refusal_apart};
use super::permit::permit;
use crate::matches::create::{NewMatch, Played};
use crate::matches::{Effect, Right, is_slow, open_match};
use crate::slow_work::SlowWork;
use crate::store::{Store, Transaction};
use crate::{Error, LoadedMatch, Result, clubs};

/// Slow decisions that one write may still make itself, where another phone has come between.
const MOST_ON_THE_WRITER: usize = 2;

/// A match as the rehearsal has it.
#[derive(Clone)]
struct Draft {
    state: Arc<Match>,
    /// Where this is the match as stored, with nothing rehearsed on top.
    revision: Option<i64>,
}

enum Rehearsed {
    Opening(Setup, Result<Played>),
    Command(Draft, Author, Result<Effect>),
}

/// What an item's rehearsal starts from.
enum Start {
    Opening(Setup),
    Command(Author),
    /// It has been done before, or will be refused.
    Nothing,
}

#[derive(Default)]
pub struct Rehearsal {
    by_item: Vec<Option<Rehearsed>>,
    on_the_writer: usize,
}

/// What there is for one item.
pub struct Part<'a> {
    rehearsed: Option<Rehearsed>,
    on_the_writer: &'a mut usize,
}

impl Rehearsal {
    /// Empty where no item is slow.
    pub async fn of(
        store: &Store,
        judges: &SlowWork,
        account: AccountId,
        items: &Arc<[QueueItem]>,
    ) -> Result<Self> {
        if !items.iter().any(QueueItem::is_slow) {
            return Ok(Self::default());
        }
        let shared = items.clone();
        let (starts, mut drafts) =
            store.read(account, move |transaction| starts(transaction, &shared)).await?;
        let mut by_item = Vec::new();
        for (index, start) in starts.into_iter().enumerate() {
            let (items, id) = (items.clone(), items[index].id);
            let draft = drafts.remove(&id);
            // A turn for each item, so that one long queue does not hold up the next table's dispute.
            let limits = store.limits.clone();
            let judging = judges.run(move || {
                let _charged = limits.work.measure(account);
                Ok(rehearse(&items[index], start, draft))
            });
            let (rehearsed, after) = judging.await?;
            drafts.extend(after.map(|after| (id, after)));
            by_item.push(rehearsed);
        }
        Ok(Self { by_item, on_the_writer: 0 })
    }

    pub fn part(&mut self, index: usize) -> Part<'_> {
        let rehearsed = self.by_item.get_mut(index).and_then(Option::take);
        Part { rehearsed, on_the_writer: &mut self.on_the_writer }
    }
}

fn starts(
    transaction: &mut Transaction,
    items: &[QueueItem],
) -> Result<(Vec<Start>, HashMap<MatchId, Draft>)> {
    let mut drafts = HashMap::new();
    for item in items {
        if !drafts.contains_key(&item.id)
            && let Ok(loaded) = refusal_apart(open_match(transaction, item.id, Right::Score))?
        {
            drafts.insert(
                item.id,
                Draft { state: loaded.state.clone(), revision: Some(loaded.row.revision) },
            );
        }
    }
    let mut start = |item: &QueueItem| {
        let receipt = item.key.as_ref().map(|key| key.receipt(transaction));
        Ok(match (receipt.transpose()?.flatten(), item.request()?) {
            (None, Request::Command(command)) => {
                Start::Command(match transaction.load_match(item.id)? {
                    Some(table) => permit(transaction, &table, command)?.author,
                    None => Author {
                        account: Some(transaction.account.to_string()),
                        ..Author::default()
                    },
                })
            }
            (None, Request::Create(new)) if !drafts.contains_key(&item.id) => {
                Start::Opening(clubs::setup(transaction, new)?)
            }
            _ => Start::Nothing,
        })
    };
    let starts = items.iter().map(|item| Ok(refusal_apart(start(item))?.unwrap_or(Start::Nothing)));
    Ok((starts.collect::<Result<_>>()?, drafts))
}

/// Also gives the match for the next item, which a refusal holds back.
fn rehearse(
    item: &QueueItem,
    start: Start,
    draft: Option<Draft>,
) -> (Option<Rehearsed>, Option<Draft>) {
    match (start, &item.request, draft) {
        (Start::Opening(setup), Ok(Request::Create(new)), None) => {
            let played = new.play(setup.clone());
            let after = played
                .as_ref()
                .ok()
                .map(|played| Draft { state: played.state.clone(), revision: None });
            (Some(Rehearsed::Opening(setup, played)), after)
        }
        (Start::Command(by), Ok(Request::Command(command)), Some(before)) => {
            let effect = Effect::of(&before.state, command.clone(), &by);
            let after = effect.as_ref().ok().map(|Effect { state, .. }| Draft {
                state: state.clone(),
                revision: before.revision.filter(|_| Arc::ptr_eq(state, &before.state)),
            });
            (Some(Rehearsed::Command(before, by, effect)), after)
        }
        (.., draft) => (None, draft),
    }
}

impl Part<'_> {
    pub fn effect(
        &mut self,
        command: &Command,
        table: &LoadedMatch,
        by: &Author,
    ) -> Result<Effect> {
        // Earlier items of the queue may have opened the match, or a dispute that locks a round. Only
        // a ruling depends on its author's office, and locks are checked again below.
        let is_the_same = |author: &Author| match command {
            Command::Rule { .. } => author == by,
            _ => author.needs_confirmation == by.needs_confirmation,
        };
        match self.rehearsed.take() {
            Some(Rehearsed::Command(Draft { state, revision }, author, effect))
                if is_the_same(&author)
                    && (revision == Some(table.row.revision)
                        || Arc::ptr_eq(&state, &table.state)) =>
            {
                effect?.sparing(&table.state, &by.locked_rounds)
            }
            _ => self
                .unrehearsed(is_slow(command))
                .and_then(|()| Effect::of(&table.state, command.clone(), by)),
        }
    }

    pub fn play(&mut self, new: &NewMatch, setup: Setup) -> Result<Played> {
        match self.rehearsed.take() {
            Some(Rehearsed::Opening(rehearsed, played)) if rehearsed == setup => played,
            _ => self.unrehearsed(new.is_slow()).and_then(|()| new.play(setup)),
        }
    }

    /// The phone sends its queue again, and it is rehearsed on the match as it then is.
    fn unrehearsed(&mut self, is_slow: bool) -> Result<()> {
        *self.on_the_writer += usize::from(is_slow);
        match *self.on_the_writer {
            ..=MOST_ON_THE_WRITER => Ok(()),
            _ => {
                Err(Error::unavailable("the match changed while its queue was judged")
                    .retry_after(1))
            }
        }
    }
}
