//! What the caller may do in a match, so that an app offers nothing that would be refused.

use db::{AccountId, ClubId, MatchId};
use serde::Serialize;
use utoipa::ToSchema;

use super::permit::{Asker, closed, still_rules};
use crate::clubs::{ClubRight, open_club};
use crate::matches::{Right, open_match};
use crate::store::Transaction;
use crate::tournaments::TablePlace;
use crate::{Kind, Result};

#[derive(Serialize, ToSchema)]
pub struct MatchRights {
    /// Yours.
    account: AccountId,
    /// Write and correct rounds.
    score: bool,
    /// Open disputes and give evidence.
    dispute: bool,
    /// Rule on disputes.
    rule: bool,
    /// The rounds that a dispute or a ruling has put beyond you.
    locked_rounds: Vec<u32>,
    /// The disputes whose ruling you may set aside.
    review: Vec<u32>,
    /// Enter or correct final totals.
    totals: bool,
    /// Abandon, void and resume the match.
    abandon: bool,
    /// Correct the players, and void or restore a match that its rounds have decided.
    mend: bool,
    /// Confirm a result.
    confirm: bool,
    /// Its evening or season is closed, or its result confirmed: players can only dispute.
    closed: bool,
    /// Let others in and put them out.
    manage: bool,
    /// What you may know of the tournament in which this match is a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<TablePlace>,
    /// The match's club, if you belong to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    club: Option<ClubName>,
}

#[derive(Serialize, ToSchema)]
pub struct ClubName {
    id: ClubId,
    name: String,
}

pub fn of_caller(transaction: &mut Transaction, id: MatchId) -> Result<MatchRights> {
    let loaded = open_match(transaction, id, Right::Watch)?;
    let writes = loaded.allows(transaction, Right::Score)?;
    let (account, now, table) = (transaction.account, transaction.now, &*loaded);
    let mut asker = Asker { connection: transaction.connection, table, account };
    let (capacity, closed) = (asker.capacity()?, closed(asker.connection, table, now)?.is_some());
    let score = writes && (!closed || capacity.is_official);
    let totals = score && (capacity.is_official || !asker.totals_are_the_clubs()?);
    let abandon = totals && (capacity.is_official || !asker.has_counted()?);
    let mut locked_rounds = Vec::new();
    for number in table.state.disputes().map(|dispute| dispute.round) {
        if !locked_rounds.contains(&number)
            && !capacity.may_change(asker.connection, table, number)?
        {
            locked_rounds.push(number);
        }
    }
    let mend =
        abandon && locked_rounds.is_empty() && (capacity.is_official || capacity.owns(table));
    let reviewable =
        table.state.disputes().filter(|one| !one.is_open() && capacity.may_review(one));
    let club = match table.row.club_id.map(|id| open_club(transaction, id, ClubRight::Belong)) {
        Some(Err(error)) if error.kind() == Kind::NotFound => None,
        opened => opened.transpose()?,
    };
    Ok(MatchRights {
        account,
        score,
        dispute: writes,
        rule: still_rules(capacity, table, closed),
        locked_rounds,
        review: reviewable.map(|dispute| dispute.id).collect(),
        totals,
        abandon,
        mend,
        confirm: capacity.is_official,
        closed,
        manage: loaded.allows(transaction, Right::Manage)?,
        place: TablePlace::of(transaction.connection, id, transaction.account)?,
        club: club.map(|(club, _)| ClubName { id: club.id, name: club.name }),
    })
}
