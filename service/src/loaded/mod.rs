//! A match in memory, and how it is shown.

mod view;

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use db::AccountId;
use db::grants::{Grant, MatchRole};
use db::players::Player;
use db::sequels::Neighbours;
use rules::ledger::Match;
use rules::text::{Language, Localize, Players, Wording};
pub use view::{MatchView, SeatedPlayer};

/// A match at one revision.
#[derive(Clone)]
pub struct LoadedMatch {
    pub row: db::matches::Match,
    /// What is added to a stored `seq` where it is shown; see [`db::restores`].
    pub version_base: i64,
    /// By seat.
    pub players: Arc<[Player]>,
    pub grants: Arc<[Grant]>,
    pub neighbours: Neighbours,
    pub state: Arc<Match>,
    /// The length of its ledger as stored, from which the cache guesses its size.
    pub stored_bytes: usize,
    /// The whole match as JSON, by language, for whoever shows it first to leave here.
    pub shown: [OnceLock<Bytes>; Language::ALL.len()],
}

impl LoadedMatch {
    /// As phones know it.
    pub fn version(&self) -> i64 {
        self.version_base + self.length()
    }

    /// The number of its events, which is the last stored `seq`. No restore changes it.
    pub fn length(&self) -> i64 {
        self.row.projection.version
    }

    pub fn role_of(&self, account: AccountId) -> Option<MatchRole> {
        self.grants.iter().find(|grant| grant.account_id == account).map(|grant| grant.role)
    }

    /// Whether the account has claimed one of its players.
    pub(crate) fn seats(&self, account: AccountId) -> bool {
        self.players.iter().any(|player| player.account_id == Some(account))
    }

    pub(crate) fn referee(&self) -> Option<AccountId> {
        let appointed = self.grants.iter().find(|grant| grant.role == MatchRole::Referee);
        appointed.map(|grant| grant.account_id)
    }

    /// Words something that belongs to this match, with its players called by their names.
    pub fn worded<T: Localize>(&self, value: T, wording: Wording) -> T {
        let names = self.players.iter().map(|player| player.name.clone()).collect();
        Players { names, sides: self.state.totals().len() }.named_in(|| value.localized(wording))
    }
}
