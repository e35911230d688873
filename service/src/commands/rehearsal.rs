//! Keeps the slow decisions, such as the referee's searches, that a request has made on a snapshot.
//! If the writer must decide the request again, it reuses those whose match has not changed.

use std::sync::Arc;

use rules::ledger::{Author, Command, Match, Setup};

use super::item::QueueItem;
use crate::matches::create::{NewMatch, Played};
use crate::matches::{Effect, is_slow};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// Slow decisions that one write may still make itself, where another phone has come between.
pub const MOST_ON_THE_WRITER: usize = 2;

enum Rehearsed {
    Opening(Setup, Result<Played>),
    /// With the match before it, and that one's revision.
    Command((Arc<Match>, i64), Author, Result<Effect>),
}

pub struct Rehearsal {
    /// Empty where no item is slow.
    by_item: Vec<Option<Rehearsed>>,
    on_the_writer: usize,
}

/// What there is for one item.
pub struct Part<'a> {
    rehearsed: Option<&'a mut Option<Rehearsed>>,
    /// `None` in a draft.
    on_the_writer: Option<&'a mut usize>,
}

impl Rehearsal {
    pub fn of(items: &[QueueItem]) -> Self {
        let kept = if items.iter().any(QueueItem::is_slow) { items } else { &[] };
        Self { by_item: kept.iter().map(|_| None).collect(), on_the_writer: 0 }
    }

    pub fn part(&mut self, transaction: &Transaction, index: usize) -> Part<'_> {
        let on_the_writer = (!transaction.is_draft()).then_some(&mut self.on_the_writer);
        Part { rehearsed: self.by_item.get_mut(index), on_the_writer }
    }
}

impl Part<'_> {
    pub fn effect(
        &mut self,
        command: &Command,
        table: &LoadedMatch,
        by: &Author,
    ) -> Result<Effect> {
        if let Some(Rehearsed::Command((state, revision), author, effect)) = self.take()
            && author == *by
            && (revision == table.row.revision || Arc::ptr_eq(&state, &table.state))
        {
            return effect;
        }
        self.count(is_slow(command))?;
        let effect = Effect::of(&table.state, command.clone(), by);
        let before = || (table.state.clone(), table.row.revision);
        self.keep(|| Rehearsed::Command(before(), by.clone(), effect.clone()));
        effect
    }

    pub fn play(&mut self, new: &NewMatch, setup: Setup) -> Result<Played> {
        if let Some(Rehearsed::Opening(rehearsed, played)) = self.take()
            && rehearsed == setup
        {
            return played;
        }
        self.count(new.is_slow())?;
        let played = new.play(setup.clone());
        self.keep(|| Rehearsed::Opening(setup, played.clone()));
        played
    }

    fn take(&mut self) -> Option<Rehearsed> {
        self.rehearsed.as_mut()?.take()
    }

    fn keep(&mut self, decided: impl FnOnce() -> Rehearsed) {
        if let Some(kept) = &mut self.rehearsed {
            **kept = Some(decided());
        }
    }

    /// The phone sends its queue again, and it is rehearsed on the match as it then is.
    fn count(&mut self, is_slow: bool) -> Result<()> {
        let Some(count) = &mut self.on_the_writer else { return Ok(()) };
        **count += usize::from(is_slow);
        if **count <= MOST_ON_THE_WRITER {
            return Ok(());
        }
        Err(Error::unavailable("the match changed while its queue was judged").retry_after(1))
    }
}
