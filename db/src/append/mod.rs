//! What a table's request writes, as a value: decided anywhere, and stored if it still holds.

pub(crate) mod batch;
mod statement;

use crate::events::Event;
use crate::grants::Grant;
use crate::matches::Match;
use crate::players::Player;
use crate::receipts::Receipt;
use crate::results::Finished;
use crate::storage::{self, Allowance, Usage};
use crate::{AccountId, ClubId, Connection, Error, MatchId, Notice, PlayerId, Result};
use crate::{club_changes, clubs, events, grants, matches, players, receipts, results};

/// All or nothing.
pub struct Append {
    /// Who has asked, and is charged.
    pub account: AccountId,
    pub allowance: Allowance,
    pub premises: Premises,
    pub players: Vec<Player>,
    /// One for each match.
    pub matches: Vec<MatchWrite>,
    pub receipts: Vec<Receipt>,
}

/// What the decision rests on.
#[derive(Default)]
pub struct Premises {
    /// Each with its revision, or with `None` where there is no such match.
    pub matches: Vec<(MatchId, Option<i64>)>,
    /// Each with its [`clubs::revision`].
    pub clubs: Vec<(ClubId, i64)>,
    /// The account has no receipt under these.
    pub unused_keys: Vec<String>,
}

/// New events of one ledger, and all that follows from them.
pub struct MatchWrite {
    /// With its new revision and projection.
    pub row: Match,
    /// For a new match.
    pub opening: Option<Opening>,
    pub events: Vec<Event>,
    /// Those of the events that the club's list of changes shows.
    pub noted: Vec<club_changes::Note>,
    /// Where the club's result changes. The inner `None` says that the match goes on after all.
    pub result: Option<Option<Finished>>,
}

pub struct Opening {
    /// By seat.
    pub players: Vec<PlayerId>,
    pub grants: Vec<Grant>,
}

impl MatchWrite {
    pub fn bytes(&self) -> i64 {
        self.events.iter().map(storage::size_of).sum()
    }

    /// Adds a later write to the same match.
    pub fn extend(&mut self, later: Self) {
        self.row = later.row;
        self.events.extend(later.events);
        self.noted.extend(later.noted);
        self.result = later.result.or(self.result.take());
    }

    /// It checks no premise, and charges nobody.
    pub fn store(&self, connection: &mut Connection) -> Result<()> {
        let row = &self.row;
        match &self.opening {
            Some(opening) => {
                matches::insert(connection, row)?;
                players::seat(connection, row, &opening.players)?;
                opening.grants.iter().try_for_each(|grant| grants::set(connection, row, *grant))?;
            }
            None => matches::update(connection, row)?,
        }
        connection.announce(Notice::Match(row.id));
        self.events.iter().try_for_each(|event| events::append(connection, event))?;
        self.noted.iter().try_for_each(|note| club_changes::note(connection, note))?;
        match row.club_id.zip(self.result.clone()) {
            Some((club, result)) => results::put(connection, club, row, result),
            None => Ok(()),
        }
    }
}

/// What premises are checked against: the database, or what a batch has read of it.
pub(crate) trait Facts {
    fn match_revision(&mut self, id: MatchId) -> Result<Option<i64>>;
    fn club_revision(&mut self, id: ClubId) -> Result<Option<i64>>;
    fn has_receipt(&mut self, account: AccountId, key: &str) -> Result<bool>;
    fn usage(&mut self, account: AccountId) -> Result<Option<Usage>>;
}

impl Facts for Connection {
    fn match_revision(&mut self, id: MatchId) -> Result<Option<i64>> {
        matches::revision(self, id)
    }

    fn club_revision(&mut self, id: ClubId) -> Result<Option<i64>> {
        clubs::revision(self, id)
    }

    fn has_receipt(&mut self, account: AccountId, key: &str) -> Result<bool> {
        Ok(receipts::find(self, account, key)?.is_some())
    }

    fn usage(&mut self, account: AccountId) -> Result<Option<Usage>> {
        storage::usage(self, account)
    }
}

impl Append {
    pub fn new(account: AccountId, allowance: Allowance) -> Self {
        let (premises, players, matches, receipts) = Default::default();
        Self { account, allowance, premises, players, matches, receipts }
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.matches.is_empty() && self.receipts.is_empty()
    }

    fn bytes(&self) -> i64 {
        let players = self.players.iter().filter_map(|player| player.club_id).count() as i64;
        self.matches.iter().map(MatchWrite::bytes).sum::<i64>()
            + self.receipts.iter().map(Receipt::bytes).sum::<i64>()
            + players * players::BYTES
    }

    /// The clubs to which it adds a player. They count as changed, so that two appends cannot add
    /// one name twice.
    fn changed_clubs(&self) -> impl Iterator<Item = ClubId> {
        self.players.iter().filter_map(|player| player.club_id)
    }

    /// Whether the premises are true, and the account is there and has room.
    fn holds(&self, facts: &mut impl Facts) -> Result<bool> {
        for &(id, revision) in &self.premises.matches {
            if facts.match_revision(id)? != revision {
                return Ok(false);
            }
        }
        for &(id, revision) in &self.premises.clubs {
            if facts.club_revision(id)? != Some(revision) {
                return Ok(false);
            }
        }
        for key in &self.premises.unused_keys {
            if facts.has_receipt(self.account, key)? {
                return Ok(false);
            }
        }
        let usage = facts.usage(self.account)?;
        Ok(usage.is_some_and(|usage| usage.bytes + self.bytes() <= self.allowance.of(usage)))
    }

    /// Row by row, where no other write runs beside it. Says whether it held.
    pub(crate) fn store(&self, connection: &mut Connection) -> Result<bool> {
        if !self.holds(connection)? {
            return Ok(false);
        }
        let write = |connection: &mut Connection| {
            self.players.iter().try_for_each(|player| players::insert(connection, player))?;
            self.changed_clubs().try_for_each(|club| clubs::touch(connection, club))?;
            self.matches.iter().try_for_each(|write| write.store(connection))?;
            self.receipts.iter().try_for_each(|receipt| receipts::keep(connection, receipt))?;
            storage::charge(connection, self.account, self.bytes())
        };
        if self.matches.iter().all(|write| write.opening.is_none()) {
            return write(connection).map(|()| true);
        }
        // A new match names players and accounts, and no premise says that those are still there.
        match connection.savepoint(write) {
            Err(Error::Failed(_)) => Ok(false),
            written => written.map(|()| true),
        }
    }
}
