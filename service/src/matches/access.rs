//! Who may do what with a match.

use std::sync::Arc;

use db::clubs::ClubRole;
use db::grants::MatchRole;
use db::{AccountId, ClubId, Connection, MatchId};
use rules::text;

use crate::store::{Store, Transaction};
use crate::{Error, LoadedMatch, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    Watch,
    /// Write and correct rounds, and open disputes.
    Score,
    /// The roles from which someone may rule. Who does in one match is for `authority` to say.
    Rule,
    /// Let others in and put them out.
    Manage,
}

impl Right {
    /// The roles that have this right, for a query that looks across matches.
    pub fn roles(self) -> (Vec<MatchRole>, Vec<ClubRole>) {
        let mut in_match =
            vec![MatchRole::Onlooker, MatchRole::Player, MatchRole::Referee, MatchRole::Owner];
        in_match.retain(|role| self.comes_with_match_role(*role));
        let mut in_club =
            vec![ClubRole::Member, ClubRole::Referee, ClubRole::Secretary, ClubRole::Owner];
        in_club.retain(|role| self.comes_with_club_role(*role));
        (in_match, in_club)
    }

    pub(crate) fn comes_with_match_role(self, role: MatchRole) -> bool {
        match self {
            Self::Watch => true,
            Self::Score => role >= MatchRole::Player,
            Self::Rule => role >= MatchRole::Referee,
            Self::Manage => role == MatchRole::Owner,
        }
    }

    pub(crate) fn comes_with_club_role(self, role: ClubRole) -> bool {
        match self {
            Self::Watch => true,
            Self::Score => role != ClubRole::Member,
            Self::Rule => matches!(role, ClubRole::Referee | ClubRole::Owner),
            Self::Manage => matches!(role, ClubRole::Secretary | ClubRole::Owner),
        }
    }
}

impl LoadedMatch {
    pub(crate) fn allows(&self, transaction: &mut Transaction, right: Right) -> Result<bool> {
        let Transaction { connection, account, .. } = transaction;
        let account = *account;
        let granted = self.role_of(account).is_some_and(|role| right.comes_with_match_role(role));
        Ok(granted || club_allows(connection, self.row.club_id, account, right)?)
    }
}

fn club_allows(
    connection: &mut Connection,
    club: Option<ClubId>,
    account: AccountId,
    right: Right,
) -> Result<bool> {
    let Some(club) = club else { return Ok(false) };
    let role = db::clubs::role(connection, club, account)?;
    Ok(role.is_some_and(|role| right.comes_with_club_role(role)))
}

/// Asks without folding the ledger, for feeds that ask again and again.
pub fn may_watch(connection: &mut Connection, account: AccountId, id: MatchId) -> Result<bool> {
    let role = db::grants::role(connection, id, account)?;
    if role.is_some_and(|role| Right::Watch.comes_with_match_role(role)) {
        return Ok(true);
    }
    let club = db::matches::find(connection, id)?.and_then(|row| row.club_id);
    club_allows(connection, club, account, Right::Watch)
}

/// The only way to a match on an account's behalf. To a stranger it does not exist.
pub fn open_match(
    transaction: &mut Transaction,
    id: MatchId,
    right: Right,
) -> Result<Arc<LoadedMatch>> {
    match transaction.load_match(id)? {
        Some(loaded) if loaded.allows(transaction, right)? => Ok(loaded),
        Some(loaded) if loaded.allows(transaction, Right::Watch)? => {
            Err(Error::forbidden(text!("match-right-lacking")))
        }
        _ => Err(no_such_match()),
    }
}

/// [`open_match`] to watch, which for a player of a cached match costs one lookup.
pub async fn watch_match(
    store: &Store,
    account: AccountId,
    id: MatchId,
) -> Result<Arc<LoadedMatch>> {
    let revision =
        store.database.look_up(move |connection| db::matches::revision(connection, id)).await?;
    match store.matches.at(id, revision.ok_or_else(no_such_match)?) {
        Some(loaded) if loaded.role_of(account).is_some() => Ok(loaded),
        _ => {
            store.read(account, move |transaction| open_match(transaction, id, Right::Watch)).await
        }
    }
}

pub fn no_such_match() -> Error {
    Error::not_found(text!("no-such-match"))
}
