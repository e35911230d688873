//! What a club adds to a new match: its house rules before, and its results after.

use std::sync::Arc;

use rules::ledger::{Match, Setup};

use super::access::{ClubRight, open_club};
use super::house_rules;
use super::projection::keep_result;
use crate::ledger::Entry;
use crate::matches::create::{self, NewMatch, Opening};
use crate::store::Transaction;
use crate::{LoadedMatch, Result};

pub fn setup(transaction: &mut Transaction, new: &NewMatch) -> Result<Setup> {
    let mut setup = new.setup();
    if let Some(club) = new.club {
        house_rules::apply(&open_club(transaction, club, ClubRight::Belong)?.0, &mut setup);
    }
    Ok(setup)
}

/// Stores a new match, in a club or outside. `state` is what the `entries` come to.
pub fn store_match(
    transaction: &mut Transaction,
    opening: Opening,
    state: Arc<Match>,
    entries: Vec<Entry>,
) -> Result<LoadedMatch> {
    let created = create::store(transaction, opening, state, entries)?;
    keep_result(transaction.connection, None, &created)?;
    Ok(created)
}
