//! The referee that a match's owner appoints.

use std::sync::Arc;

use db::grants::MatchRole;
use db::{AccountId, Connection, MatchId};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::{Right, open_match};
use super::authority::Capacity;
use super::decided::Decided;
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// Who is to referee: exactly one of the three fields.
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
    fn account(self, connection: &mut Connection, loaded: &LoadedMatch) -> Result<AccountId> {
        let (pointer, found) = match (self.username, self.account, self.seat) {
            // PostgreSQL's text cannot hold a NUL.
            (Some(name), None, None) if name.contains('\0') => ("/username", None),
            (Some(name), None, None) => {
                let named = db::accounts::find_by_username(connection, name.trim())?;
                ("/username", named.map(|account| account.id))
            }
            (None, Some(id), None) => {
                ("/account", db::accounts::find(connection, id)?.map(|account| account.id))
            }
            (None, None, Some(seat)) => {
                let seated = loaded.players.get(usize::from(seat));
                ("/seat", seated.and_then(|player| player.account_id))
            }
            _ => return Err(Error::invalid("", text!("referee-named-once"))),
        };
        match found {
            None => Err(Error::invalid(pointer, text!("referee-unknown"))),
            Some(account) if loaded.role_of(account) == Some(MatchRole::Owner) => {
                Err(Error::invalid(pointer, text!("referee-is-owner")))
            }
            Some(account) => Ok(account),
        }
    }
}

/// Whoever chooses the referee could choose themselves, so it takes someone who could rule.
pub(super) fn open_to_appoint(
    transaction: &mut Transaction,
    id: MatchId,
) -> Result<Arc<LoadedMatch>> {
    let loaded = open_match(transaction, id, Right::Manage)?;
    if loaded.is_the_clubs() { Ok(loaded) } else { open_match(transaction, id, Right::Rule) }
}

pub fn replace(
    transaction: &mut Transaction,
    id: MatchId,
    who: Option<Appointment>,
) -> Result<Decided> {
    let before = open_to_appoint(transaction, id)?;
    let referee = who.map(|who| who.account(transaction.connection, &before)).transpose()?;
    if before.referee().is_some_and(|sitting| Some(sitting) != referee) {
        let capacity = Capacity::of(transaction.connection, &before, transaction.account)?;
        capacity.leave_the_hearing_alone(transaction.connection, &before)?;
    }
    db::referees::replace(transaction.connection, &before.row, referee)?;
    Ok(Decided::whole(open_match(transaction, id, Right::Watch)?, false))
}
