//! What an account's work reads and writes through.

use std::sync::Arc;

use db::append::MatchWrite;
use db::players::{self, Player};
use db::receipts::{self, Receipt};
use db::storage::{self, Allowance};
use db::{AccountId, ClubId, Connection, MatchId, Time};
use rules::text;

use super::draft::Draft;
use super::{IdempotencyKey, Once, Repeatable};
use crate::ledger::MatchCache;
use crate::{Error, Kind, LoadedMatch, Result};

/// One snapshot to read, or one write that is all or nothing.
pub struct Transaction<'a> {
    pub(crate) connection: &'a mut Connection,
    pub(crate) account: AccountId,
    pub(crate) now: Time,
    /// See [`super::Sender::changes_closed`].
    pub(crate) changes_closed: bool,
    pub(super) matches: &'a MatchCache,
    pub(super) mode: Mode<'a>,
}

pub(super) enum Mode<'a> {
    Reading,
    /// Off the writer: see [`super::draft`].
    Drafting(&'a mut Draft),
    Writing(Allowance),
}

impl Transaction<'_> {
    /// It checks no right: see [`crate::matches::open_match`].
    pub(crate) fn load_match(&mut self, id: MatchId) -> Result<Option<Arc<LoadedMatch>>> {
        match &mut self.mode {
            Mode::Reading => self.matches.load(self.connection, id, false),
            Mode::Drafting(draft) => draft.load(self.connection, self.matches, id),
            Mode::Writing(_) => self.matches.load(self.connection, id, true),
        }
    }

    /// A draft makes the club's revision a premise. A write raises it, since it may change the
    /// club.
    pub(crate) fn enter_club(&mut self, id: ClubId) -> Result<()> {
        match &mut self.mode {
            Mode::Reading => Ok(()),
            Mode::Drafting(draft) => draft.rely_on(self.connection, id),
            Mode::Writing(_) => Ok(db::clubs::touch(self.connection, id)?),
        }
    }

    /// The one way into a ledger. `after` is the match that the write leads to.
    pub(crate) fn append(&mut self, write: MatchWrite, after: &Arc<LoadedMatch>) -> Result<()> {
        if let Mode::Drafting(draft) = &mut self.mode {
            draft.write(self.connection, write, after.clone());
            return Ok(());
        }
        self.charge(write.bytes())?;
        write.store(self.connection)?;
        // An import's matches would push out those that are being played.
        if write.opening.is_none() {
            self.matches.keep(after.clone());
        }
        Ok(())
    }

    /// For a new match that will be played at once.
    pub(crate) fn keep_at_hand(&self, loaded: &Arc<LoadedMatch>) {
        if !self.is_draft() {
            self.matches.keep(loaded.clone());
        }
    }

    pub(crate) fn add_player(&mut self, club: Option<ClubId>, name: String) -> Result<Player> {
        let player = Player::new(club, name, self.account);
        if let Some(club) = club {
            crate::limits::sizes::room_for_players(self.connection, club, 1)?;
            self.enter_club(club)?;
        }
        if let Mode::Drafting(draft) = &mut self.mode {
            return Ok(draft.add_player(player));
        }
        club.map(|_| self.charge(players::BYTES)).transpose()?;
        Ok(players::insert(self.connection, &player).map(|()| player)?)
    }

    pub(crate) fn is_draft(&self) -> bool {
        matches!(self.mode, Mode::Drafting(_))
    }

    /// For a write that no draft can hold: says whether to make it now. A draft goes on without it,
    /// and is then decided again on the writer.
    pub(crate) fn needs_the_writer(&mut self) -> bool {
        let Mode::Drafting(draft) = &mut self.mode else { return true };
        draft.is_in_doubt = true;
        false
    }

    /// Reads something that no [`Self::append`] changes. Unlike other queries, this is safe after a
    /// draft has written.
    pub(crate) fn beside_the_ledgers<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.connection.queries();
        let answer = read(self);
        if let Mode::Drafting(draft) = &mut self.mode {
            draft.trust(self.connection.queries() - before);
        }
        answer
    }

    /// Counts what this write stores, and refuses it beyond the account's allowance.
    pub fn charge(&mut self, bytes: i64) -> Result<()> {
        self.charge_up_to(bytes, |allowance| allowance)
    }

    fn charge_up_to(&mut self, bytes: i64, most: impl FnOnce(i64) -> i64) -> Result<()> {
        let Mode::Writing(allowance) = self.mode else {
            return Err(Error::internal("only the writer charges an account"));
        };
        if let Some(usage) = storage::usage(self.connection, self.account)?
            && usage.bytes + bytes > most(allowance.of(usage))
        {
            let megabytes = allowance.of(usage) / 1_000_000;
            let text = match usage.is_guest {
                true => text!("storage-full-guest", megabytes = megabytes),
                false => text!("storage-full", megabytes = megabytes),
            };
            return Err(Error::new(Kind::TooMany, "storage_full", text).retry_after(3600));
        }
        Ok(storage::charge(self.connection, self.account, bytes)?)
    }

    /// Undoes what `work` wrote if it fails, and lets the transaction go on.
    pub(crate) fn savepoint<T>(
        &mut self,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        let Mode::Writing(allowance) = self.mode else {
            let before = self.drafted();
            let outcome = work(self);
            if outcome.is_err() && self.drafted() != before {
                self.needs_the_writer();
            }
            return outcome;
        };
        let Self { account, now, changes_closed, matches, .. } = *self;
        self.connection.savepoint(|connection| {
            work(&mut Transaction {
                connection,
                account,
                now,
                changes_closed,
                matches,
                mode: Mode::Writing(allowance),
            })
        })
    }

    fn drafted(&self) -> usize {
        if let Mode::Drafting(draft) = &self.mode { draft.size() } else { 0 }
    }

    /// Runs `work`, unless the key has a receipt already.
    pub(crate) fn once<T: Repeatable>(
        &mut self,
        key: Option<&IdempotencyKey>,
        work: impl FnOnce(&mut Transaction) -> Result<T>,
    ) -> Result<Once<T>> {
        let Some(key) = key else { return work(self).map(Once::Now) };
        if let Some(receipt) = key.receipt(self)? {
            return serde_json::from_str(&receipt).map(Once::Before).map_err(Error::internal);
        }
        let done = work(self)?;
        key.keep(self, &done.receipt())?;
        Ok(Once::Now(done))
    }

    pub(super) fn find_receipt(&mut self, key: &str) -> Result<Option<Receipt>> {
        match &mut self.mode {
            Mode::Drafting(draft) => draft.receipt(self.connection, key),
            _ => Ok(receipts::find(self.connection, self.account, key)?),
        }
    }

    pub(super) fn keep_receipt(&mut self, receipt: Receipt) -> Result<()> {
        if let Mode::Drafting(draft) = &mut self.mode {
            draft.keep_receipt(receipt);
            return Ok(());
        }
        // A little room is left for the requests that delete something.
        self.charge_up_to(receipt.bytes(), |allowance| allowance.saturating_add(allowance / 10))?;
        Ok(receipts::keep(self.connection, &receipt)?)
    }
}
