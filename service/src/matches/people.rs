//! The names behind the accounts that a ledger mentions.

use db::{AccountId, ClubId, Connection, MatchId};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::{Right, open_match};
use crate::Result;
use crate::store::Transaction;

#[derive(Serialize, ToSchema)]
pub struct Person {
    pub account: AccountId,
    /// The account's player in the club, once the claim is confirmed, or else its username. `null`
    /// for a guest, and for an account that has been deleted.
    pub name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct PersonList {
    items: Vec<Person>,
}

pub fn person(
    connection: &mut Connection,
    club: Option<ClubId>,
    account: AccountId,
) -> Result<Person> {
    let claimed = club.map(|club| db::claims::proven(connection, club, account));
    let name = match claimed.transpose()?.flatten() {
        Some(player) => Some(player.name),
        None => db::accounts::find(connection, account)?.and_then(|account| account.username),
    };
    Ok(Person { account, name })
}

/// Everyone who is in the match or has written in its ledger.
pub fn of_match(transaction: &mut Transaction, id: MatchId) -> Result<PersonList> {
    let loaded = open_match(transaction, id, Right::Watch)?;
    let mut accounts = db::events::authors(transaction.connection, id)?;
    accounts.extend(loaded.grants.iter().map(|grant| grant.account_id));
    accounts.sort();
    accounts.dedup();
    let named = |account| person(transaction.connection, loaded.row.club_id, account);
    Ok(PersonList { items: accounts.into_iter().map(named).collect::<Result<_>>()? })
}
