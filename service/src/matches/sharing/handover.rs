//! A match's owner hands it to someone else at the table.

use db::grants::{self, Grant, MatchRole};
use db::{AccountId, MatchId};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::matches::access::{Right, open_match};
use crate::matches::decided::Decided;
use crate::store::Transaction;
use crate::{Error, Result};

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
    let (loaded, caller) = (open_match(transaction, id, Right::Watch)?, transaction.account);
    match loaded.role_of(heir) {
        // Whoever lost the reply is no longer the owner when they ask again.
        Some(MatchRole::Owner) => return Ok(Decided::whole(loaded, false)),
        _ if loaded.role_of(caller) != Some(MatchRole::Owner) => {
            return Err(Error::forbidden(text!("handover-by-owner")));
        }
        // Nobody opened it: it was imported, or drawn in a tournament.
        _ if loaded.row.request_hash.is_empty() => {
            return Err(Error::conflict("match_of_club", text!("handover-match-of-club")));
        }
        _ if loaded.state.disputed() => {
            return Err(Error::conflict("match_disputed", text!("handover-in-dispute")));
        }
        None => return Err(Error::invalid("/account", text!("handover-to-stranger"))),
        Some(MatchRole::Referee) => {
            return Err(Error::invalid("/account", text!("handover-to-referee")));
        }
        Some(MatchRole::Player) => {}
    }
    for (account_id, role) in [(caller, MatchRole::Player), (heir, MatchRole::Owner)] {
        grants::set(transaction.connection, &loaded.row, Grant { account_id, role })?;
    }
    db::matches::touch(transaction.connection, id)?;
    Ok(Decided::whole(open_match(transaction, id, Right::Watch)?, false))
}
