//! What the caller may do in a match, so that an app offers nothing that would be refused.

use db::grants::MatchRole;
use db::{AccountId, ClubId, MatchId};
use rules::ledger::Status;
use serde::Serialize;
use utoipa::ToSchema;

use crate::clubs::{ClubRight, open_club};
use crate::matches::authority::{Action, Facts, may};
use crate::matches::people::{Person, person};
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
    /// The open disputes that you may rule on. One on a locked round you may only uphold.
    rule_on: Vec<u32>,
    /// The rounds that a dispute, a ruling or their age has put beyond you.
    locked_rounds: Vec<u32>,
    /// The disputes whose ruling you may set aside.
    review: Vec<u32>,
    /// Enter or correct final totals.
    totals: bool,
    /// Abandon or void the match or, where it is abandoned, resume it.
    abandon: bool,
    /// Correct the players.
    mend: bool,
    /// Correct the day.
    redate: bool,
    /// Delete the match.
    delete: bool,
    /// Confirm a result.
    confirm: bool,
    /// Its evening or season is closed, or its result confirmed or an hour old: players can only dispute.
    closed: bool,
    /// Let others in.
    manage: bool,
    /// The accounts that you may put out.
    put_out: Vec<AccountId>,
    /// Hand the match over.
    hand_over: bool,
    /// Appoint or propose a referee.
    appoint: bool,
    /// Those in the match whom you may appoint or propose.
    candidates: Vec<AccountId>,
    /// Dismiss the referee.
    dismiss: bool,
    /// The proposed referee, if it is your consent that they wait for.
    #[serde(skip_serializing_if = "Option::is_none")]
    consent_to: Option<Person>,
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
    /// In which its days are counted.
    #[schema(example = "Europe/Zurich")]
    time_zone: String,
}

pub fn of_caller(transaction: &mut Transaction, id: MatchId) -> Result<MatchRights> {
    let table = open_match(transaction, id, Right::Watch)?;
    let (facts, state) = (Facts::of(transaction, &table)?, &table.state);
    let may = |action| may(&facts, action).is_ok();
    let disputes = |is_open: bool, action: fn(u32) -> Action| {
        let fitting = state.disputes().filter(|dispute| dispute.is_open() == is_open);
        fitting.map(|dispute| dispute.id).filter(|id| may(action(*id))).collect()
    };
    let (score, is_abandoned) = (may(Action::Score), state.status() == Status::Abandoned);
    let mut locked_rounds = facts.author().locked_rounds;
    locked_rounds
        .extend((1..state.next_round()).filter(|round| score && !may(Action::Alter(*round))));
    locked_rounds.sort_unstable();
    locked_rounds.dedup();
    let members = table.grants.iter().map(|grant| grant.account_id);
    let candidates = table.grants.iter().filter(|grant| {
        grant.role < MatchRole::Referee
            && may(Action::Appoint)
            && !facts.is_barred(grant.account_id)
    });
    let proposed = state.proposal().and_then(|proposal| proposal.referee.parse().ok());
    let consent_to = proposed
        .filter(|one| {
            may(Action::Appoint) && !facts.witnesses().is_empty() && !facts.needs_consent(*one)
        })
        .map(|one| person(transaction.connection, table.row.club_id, one));
    let club = match table.row.club_id.map(|id| open_club(transaction, id, ClubRight::Belong)) {
        Some(Err(error)) if error.kind() == Kind::NotFound => None,
        opened => opened.transpose()?,
    };
    Ok(MatchRights {
        account: transaction.account,
        score,
        dispute: may(Action::Dispute),
        rule: facts.office().is_some(),
        rule_on: disputes(true, |dispute| Action::Rule { dispute, upholds: true }),
        locked_rounds,
        review: disputes(false, Action::Review),
        totals: may(Action::EnterTotals),
        abandon: may(if is_abandoned { Action::Resume } else { Action::Abandon }),
        mend: may(Action::Reseat),
        redate: may(Action::Redate),
        delete: may(Action::Delete),
        confirm: may(Action::Confirm),
        closed: facts.finality().is_some(),
        manage: facts.has(Right::Manage),
        put_out: members.filter(|member| may(Action::PutOut(*member))).collect(),
        hand_over: may(Action::HandOver),
        appoint: may(Action::Appoint),
        candidates: candidates.map(|grant| grant.account_id).collect(),
        dismiss: may(Action::Dismiss),
        consent_to: consent_to.transpose()?,
        place: TablePlace::of(transaction.connection, id, transaction.account)?,
        club: club.map(|(club, _)| ClubName {
            id: club.id,
            name: club.name,
            time_zone: club.time_zone,
        }),
    })
}
