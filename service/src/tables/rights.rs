//! What the caller may do in a match, so that an app offers nothing that would be refused.

use db::MatchId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Result;
use crate::matches::{Right, open_match};
use crate::store::Transaction;
use crate::tournaments::TablePlace;

#[derive(Serialize, ToSchema)]
pub struct MatchRights {
    /// Write and correct rounds, and open disputes.
    score: bool,
    /// Rule on disputes.
    rule: bool,
    /// Let others in and put them out.
    manage: bool,
    /// What you may know of the tournament in which this match is a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<TablePlace>,
}

pub fn of_caller(transaction: &mut Transaction, id: MatchId) -> Result<MatchRights> {
    let loaded = open_match(transaction, id, Right::Watch)?;
    Ok(MatchRights {
        score: loaded.allows(transaction, Right::Score)?,
        rule: loaded.allows(transaction, Right::Rule)?,
        manage: loaded.allows(transaction, Right::Manage)?,
        place: TablePlace::of(transaction.connection, id, transaction.account)?,
    })
}
