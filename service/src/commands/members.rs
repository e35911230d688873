//! Coming into a match, leaving it, and handing it to someone else at the table.

use db::grants::{self, Grant, MatchRole};
use db::{AccountId, MatchId};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::referee::dismiss_sitting;
use crate::matches::authority::{Action, Facts, has_refereed, is_refereed};
use crate::matches::sharing::join::JoinRequest;
use crate::matches::{Decided, Right, open_match};
use crate::store::Transaction;
use crate::{Error, Result};

const MOST_MEMBERS: usize = 50;

/// Who joins a closed match only looks.
pub fn join(transaction: &mut Transaction, request: JoinRequest) -> Result<Decided> {
    let table = request.opens(transaction)?;
    let (facts, account_id) = (Facts::of(transaction, &table)?, transaction.account);
    let (connection, role) = (&mut *transaction.connection, facts.role());
    if role.is_none() && table.grants.len() >= MOST_MEMBERS {
        return Err(Error::conflict("match_full", text!("match-full", most = MOST_MEMBERS)));
    }
    if role > Some(MatchRole::Onlooker) {
        grants::join(connection, &table.row, account_id)?;
        return Ok(Decided::whole(table, false));
    }
    let role =
        if facts.in_club.closed_with.is_some() { MatchRole::Onlooker } else { MatchRole::Player };
    grants::set(connection, &table.row, Grant { account_id, role })?;
    // The first player to join the owner is the opponent, and no latecomer even during a dispute.
    let has_other_side = table.grants.iter().any(|grant| grant.role == MatchRole::Player);
    if is_refereed(&table.state) || (table.state.disputed() && has_other_side) {
        grants::mark_latecomer(connection, table.row.id, account_id)?;
    }
    db::matches::touch(connection, table.row.id)?;
    Ok(Decided::whole(table, false))
}

pub fn remove(transaction: &mut Transaction, id: MatchId, member: AccountId) -> Result<()> {
    let table = open_match(transaction, id, Right::Watch)?;
    let role = table.role_of(member);
    if member != transaction.account || role == Some(MatchRole::Owner) {
        Facts::of(transaction, &table)?.ask(transaction.connection, Action::PutOut(member))?;
        if role.is_some() {
            db::join_codes::revoke(transaction.connection, id)?;
        }
    }
    if role == Some(MatchRole::Referee) {
        dismiss_sitting(transaction, table.clone())?;
    }
    match role {
        None => return Ok(()),
        Some(MatchRole::Referee)
            if member != transaction.account && has_refereed(&table, member) =>
        {
            let onlooker = Grant { account_id: member, role: MatchRole::Onlooker };
            grants::set(transaction.connection, &table.row, onlooker)?;
        }
        Some(_) if member == transaction.account => {
            db::erasure::leave_freely(transaction.connection, id, member)?
        }
        Some(_) => grants::withdraw(transaction.connection, id, member)?,
    }
    Ok(db::matches::touch(transaction.connection, id)?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Handover {
    /// One of the match's members.
    account: AccountId,
}

/// The old owner stays as a player.
pub fn hand_over(
    transaction: &mut Transaction,
    id: MatchId,
    Handover { account: heir }: Handover,
) -> Result<Decided> {
    let table = open_match(transaction, id, Right::Watch)?;
    // Whoever lost the reply is no longer the owner when they ask again.
    if table.role_of(heir) == Some(MatchRole::Owner) {
        return Ok(Decided::whole(table, false));
    }
    Facts::of(transaction, &table)?.ask(transaction.connection, Action::HandOver)?;
    match table.role_of(heir) {
        Some(MatchRole::Player) => {}
        Some(MatchRole::Referee) => {
            return Err(Error::invalid("/account", text!("handover-to-referee")));
        }
        _ => return Err(Error::invalid("/account", text!("handover-to-stranger"))),
    }
    for (account_id, role) in [(transaction.account, MatchRole::Player), (heir, MatchRole::Owner)] {
        grants::set(transaction.connection, &table.row, Grant { account_id, role })?;
    }
    db::matches::touch(transaction.connection, id)?;
    Ok(Decided::whole(open_match(transaction, id, Right::Watch)?, false))
}
