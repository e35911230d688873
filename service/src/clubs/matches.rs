//! What a club adds to a new match: its house rules before, and its results after.

use std::sync::Arc;

use chrono::TimeDelta;
use db::append::MatchWrite;
use db::clubs::ClubRole;
use db::{AccountId, ClubId, Connection, Time};
use rules::ledger::{Event, Match, Setup};
use rules::text;

use super::access::{ClubRight, open_club};
use super::projection::changed_result;
use super::{house_rules, seasons};
use crate::ledger::Entry;
use crate::matches::amendment::{Admission, Amending, amend};
use crate::matches::create::{self, NewMatch, Opening, Played};
use crate::matches::{Decided, Effect, prepare};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// A match that is opened later than this after it was played is entered from memory or paper.
const STILL_LIVE: TimeDelta = TimeDelta::days(1);

pub fn setup(transaction: &mut Transaction, new: &NewMatch) -> Result<Setup> {
    let mut setup = new.setup();
    if let Some(club) = new.club {
        house_rules::apply(&open_club(transaction, club, ClubRight::Belong)?.0, &mut setup);
    }
    Ok(setup)
}

/// A member's match stays out of closed seasons, and one that is entered by hand may have to be
/// confirmed. It is the same for a new match and for one that is moved in.
pub fn admit(
    transaction: &mut Transaction,
    club: ClubId,
    played_at: Time,
    is_totals_only: bool,
) -> Result<Admission> {
    let Transaction { connection, account, now, .. } = transaction;
    if let Some(name) = seasons::closed_over(connection, club, played_at)?
        && is_plain_member(connection, club, *account)?
    {
        return Err(Error::forbidden(text!("season-takes-no-match", name = name)));
    }
    let is_by_hand = is_totals_only || (played_at.utc() - now.utc()).abs() > STILL_LIVE;
    Ok(Admission {
        club,
        needs_confirmation: is_by_hand && must_confirm(connection, club, *account)?,
    })
}

pub fn admit_match(
    transaction: &mut Transaction,
    new: &NewMatch,
    mut played: Played,
) -> Result<Played> {
    let Some(club) = new.club else { return Ok(played) };
    let played_at = new.played_at.unwrap_or(transaction.now);
    if admit(transaction, club, played_at, new.totals.is_some())?.needs_confirmation {
        let asked = Event::ConfirmationAsked;
        Arc::make_mut(&mut played.state).apply(&asked).map_err(Error::internal)?;
        played.events.push(asked);
    }
    Ok(played)
}

/// Whether a result that this account enters by hand waits for a confirmation.
pub fn must_confirm(connection: &mut Connection, club: ClubId, account: AccountId) -> Result<bool> {
    Ok(db::closing::confirms_results(connection, club)?
        && is_plain_member(connection, club, account)?)
}

/// A table's guest is one too.
fn is_plain_member(connection: &mut Connection, club: ClubId, account: AccountId) -> Result<bool> {
    let role = db::clubs::role(connection, club, account)?.unwrap_or(ClubRole::Member);
    Ok(!ClubRight::Decide.is_held_by(role))
}

/// Stores a new match, in a club or outside. `state` is what the `entries` come to.
pub fn store_match(
    transaction: &mut Transaction,
    opening: Opening,
    state: Arc<Match>,
    entries: Vec<Entry>,
) -> Result<Arc<LoadedMatch>> {
    let (created, write) = create::prepare(transaction, opening, state, entries)?;
    let (result, created) = (changed_result(None, &created), Arc::new(created));
    transaction.append(MatchWrite { result, ..write }, &created)?;
    Ok(created)
}

/// Appends what a command has come to, in a club or outside.
pub fn store_effect(
    transaction: &mut Transaction,
    before: &Arc<LoadedMatch>,
    effect: Effect,
) -> Result<Decided> {
    let (decided, write) = prepare(transaction, before, effect)?;
    if let Some(write) = write {
        let result = changed_result(Some(before), &decided.loaded);
        transaction.append(MatchWrite { result, ..write }, &decided.loaded)?;
    }
    Ok(decided)
}

/// Amends a match, in a club or outside. It checks no right.
pub fn amend_match(
    transaction: &mut Transaction,
    before: &Arc<LoadedMatch>,
    amending: Amending,
) -> Result<Arc<LoadedMatch>> {
    let after = amend(transaction, before, amending)?;
    if let Some((club, result)) = after.row.club_id.zip(changed_result(Some(before), &after)) {
        db::results::put(transaction.connection, club, &after.row, result)?;
    }
    Ok(after)
}
