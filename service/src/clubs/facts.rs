//! Gathering the facts on which authority in a match is decided. Outside a club, and until a
//! referee has ruled, that asks the database nothing.

use std::sync::Arc;

use db::clubs::ClubRole;
use db::grants::MatchRole;
use db::{AccountId, Connection, MatchId, Time};
use rules::ledger::Status;

use super::seasons;
use crate::matches::Right;
use crate::matches::authority::{
    Action, Actor, Denial, Facts, InClub, TIME_TO_CORRECT, is_refereed, may,
};
use crate::matches::people::person;
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result};

/// A refusal names so many people to ask.
const MOST_NAMED: usize = 3;

impl Facts {
    pub(crate) fn of(transaction: &mut Transaction, table: &Arc<LoadedMatch>) -> Result<Self> {
        let (connection, row) = (&mut *transaction.connection, &table.row);
        let in_club = row.club_id.map(|_| in_club(connection, table, transaction.now));
        let latecomers =
            is_refereed(&table.state).then(|| db::grants::latecomers(connection, row.id));
        Ok(Self {
            table: table.clone(),
            actor: actor(connection, table, transaction.account)?,
            in_club: in_club.transpose()?.unwrap_or_default(),
            latecomers: latecomers.transpose()?.unwrap_or_default(),
        })
    }

    /// [`may`], with a refusal that names some of those who may.
    pub(crate) fn ask(&self, connection: &mut Connection, action: Action) -> Result<()> {
        let why = match may(self, action) {
            Err(Denial::Forbidden(why)) => why,
            verdict => return Ok(verdict?),
        };
        let (club, grants) = (self.table.row.club_id, self.table.grants.iter());
        let hosts = grants.filter(|grant| grant.role > MatchRole::Player);
        let mut accounts: Vec<_> = hosts.map(|grant| grant.account_id).collect();
        let members = club.map(|club| db::clubs::members(connection, club)).transpose()?;
        for (member, _) in members.into_iter().flatten() {
            if member.role != ClubRole::Member && !accounts.contains(&member.account_id) {
                accounts.push(member.account_id);
            }
        }
        let mut names = Vec::new();
        for account in accounts {
            let other = Self { actor: actor(connection, &self.table, account)?, ..self.clone() };
            // In a disputed match, also name those who can rule on the dispute.
            let rules = self.table.state.disputed() && other.office().is_some();
            if may(&other, action).is_ok() || (rules && may(&other, Action::Unseat).is_ok()) {
                names.extend(person(connection, club, account)?.name);
            }
            if names.len() == MOST_NAMED {
                break;
            }
        }
        Err(Error::forbidden(why).asking(names))
    }
}

fn actor(connection: &mut Connection, table: &LoadedMatch, account: AccountId) -> Result<Actor> {
    let mut actor = Actor { account, club_role: None, has_claimed: false, has_left: false };
    let Some(club) = table.row.club_id else { return Ok(actor) };
    actor.club_role = db::clubs::role(connection, club, account)?;
    if actor.club_role.is_some_and(|role| Right::Rule.comes_with_club_role(role)) {
        actor.has_claimed = db::claims::proven(connection, club, account)?.is_some();
        actor.has_left = table.role_of(account).is_none()
            && db::erasure::has_played(connection, account, table.row.id)?;
    }
    Ok(actor)
}

fn in_club(connection: &mut Connection, table: &LoadedMatch, now: Time) -> Result<InClub> {
    let LoadedMatch { row, state, .. } = table;
    let mut facts = InClub { closed_with: closed_with(connection, table)?, ..InClub::default() };
    // Most writes go to a match that has never had a result.
    if state.status() == Status::Playing && !state.changed() {
        return Ok(facts);
    }
    let sheets = db::events::written(connection, row.id, "totals_entered")?;
    facts.totals_by = sheets.last().filter(|_| state.totals_only()).map(|(author, _)| *author);
    facts.has_counted = db::results::find(connection, row.id)?.is_some();
    let is_given_up = row.club_owned && state.status() == Status::Abandoned;
    if facts.has_counted || is_given_up {
        // The last round or the first totals: correcting a result does not make it younger.
        let end = if facts.has_counted { "round_recorded" } else { "match_abandoned" };
        let ends = db::events::written(connection, row.id, end)?;
        let written = ends.last().into_iter().chain(sheets.first()).map(|(_, at)| *at).max();
        facts.age_of_result = Some(now.utc() - written.unwrap_or(row.created_at).utc());
        if facts.has_counted && state.changed() {
            facts.old_rounds = old_rounds(connection, row.id, &ends)?;
        }
    }
    facts.is_walkover = is_given_up && db::tournaments::sessions::is_walkover(connection, row.id)?;
    Ok(facts)
}

/// The rounds before the last long pause in which a change can have made the match run again.
fn old_rounds(
    connection: &mut Connection,
    id: MatchId,
    rounds: &[(AccountId, Time)],
) -> Result<u32> {
    const REOPENING: [&str; 4] =
        ["round_struck", "round_corrected", "penalty_given", "match_resumed"];
    let changes = db::events::of_kinds(connection, id, &REOPENING, i64::MAX)?;
    let is_a_break = |pair: &[(AccountId, Time)]| {
        let (from, to) = (pair[0].1, pair[1].1);
        to > from + TIME_TO_CORRECT && changes.iter().any(|one| (from..to).contains(&one.at))
    };
    Ok(rounds.windows(2).rposition(is_a_break).map_or(0, |index| index as u32 + 1))
}

fn closed_with(connection: &mut Connection, table: &LoadedMatch) -> Result<Option<String>> {
    let row = &table.row;
    let evening = row.club_owned.then(|| db::closing::evening_over(connection, row.id));
    match (evening.transpose()?.flatten(), row.club_id) {
        (None, Some(club)) => seasons::closed_over(connection, club, row.played_at),
        (evening, _) => Ok(evening),
    }
}
