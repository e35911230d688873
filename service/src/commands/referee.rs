//! Appointing and dismissing a match's referee.

use std::sync::Arc;

use db::grants::MatchRole;
use db::{AccountId, Connection, MatchId};
use rules::ledger::{Author, Command, RefereeChange};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::matches::authority::{Action, Facts, has_refereed};
use crate::matches::{Decided, Effect, Right, no_such_match, open_match};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, clubs};

/// Who is to referee: exactly one of the three fields, for someone in the match or its club.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"username": "chloe"})))]
pub struct Appointment {
    username: Option<String>,
    account: Option<AccountId>,
    /// The account that has claimed this seat's player.
    seat: Option<u8>,
}

impl Appointment {
    fn candidate(self, connection: &mut Connection, facts: &Facts) -> Result<AccountId> {
        let table = &facts.table;
        let (pointer, found) = match (self.username, self.account, self.seat) {
            // PostgreSQL's text cannot hold a NUL.
            (Some(name), None, None) if name.contains('\0') => ("/username", None),
            (Some(name), None, None) => {
                let named = db::accounts::find_by_username(connection, name.trim())?;
                ("/username", named.map(|account| account.id))
            }
            (None, Some(id), None) => ("/account", Some(id)),
            (None, None, Some(seat)) => {
                let seated = table.players.get(usize::from(seat));
                ("/seat", seated.and_then(|player| player.account_id))
            }
            _ => return Err(Error::invalid("", text!("referee-named-once"))),
        };
        let in_club =
            table.row.club_id.zip(found).map(|(club, one)| db::clubs::role(connection, club, one));
        let is_in_club = in_club.transpose()?.flatten().is_some();
        // An appointment would put the match, and what its people write, into a stranger's lists.
        let why = match found.filter(|one| is_in_club || table.role_of(*one).is_some()) {
            None => text!("referee-unknown"),
            Some(one) if table.role_of(one) == Some(MatchRole::Owner) => text!("referee-is-owner"),
            Some(one) if facts.is_barred(one) => text!("referee-is-party"),
            Some(one) => return Ok(one),
        };
        Err(Error::invalid(pointer, why))
    }
}

pub fn appoint(transaction: &mut Transaction, id: MatchId, who: Appointment) -> Result<Decided> {
    let table = open_match(transaction, id, Right::Score)?;
    let facts = Facts::of(transaction, &table)?;
    let candidate = who.candidate(transaction.connection, &facts);
    if candidate.as_ref().is_ok_and(|one| table.referee() == Some(*one)) {
        return Ok(Decided::whole(table, false));
    }
    facts.ask(transaction.connection, Action::Appoint)?;
    let candidate = candidate?;
    if facts.needs_consent(candidate) {
        return record(transaction, &table, RefereeChange::Proposed, candidate);
    }
    let table = dismiss_sitting(transaction, table)?.loaded;
    db::referees::appoint(transaction.connection, &table.row, candidate)?;
    let table = transaction.load_match(id)?.ok_or_else(no_such_match)?;
    record(transaction, &table, RefereeChange::Appointed, candidate)
}

pub fn dismiss(transaction: &mut Transaction, id: MatchId) -> Result<Decided> {
    let table = open_match(transaction, id, Right::Watch)?;
    Facts::of(transaction, &table)?.ask(transaction.connection, Action::Dismiss)?;
    dismiss_sitting(transaction, table)
}

/// One who has ruled can still read the match.
pub(super) fn dismiss_sitting(
    transaction: &mut Transaction,
    table: Arc<LoadedMatch>,
) -> Result<Decided> {
    let Some(referee) = table.referee() else { return Ok(Decided::whole(table, false)) };
    db::referees::dismiss(
        transaction.connection,
        &table.row,
        referee,
        has_refereed(&table, referee),
    )?;
    let table = transaction.load_match(table.row.id)?.ok_or_else(no_such_match)?;
    record(transaction, &table, RefereeChange::Dismissed, referee)
}

fn record(
    transaction: &mut Transaction,
    table: &Arc<LoadedMatch>,
    change: RefereeChange,
    referee: AccountId,
) -> Result<Decided> {
    let by = Author { account: Some(transaction.account.to_string()), ..Author::default() };
    let command = Command::Referee { change, referee: referee.to_string() };
    clubs::store_effect(transaction, table, Effect::of(&table.state, command, &by)?)
}
