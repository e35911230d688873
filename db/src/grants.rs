//! Which accounts belong to a match. Whoever changes that also calls [`crate::matches::touch`].

use diesel::dsl::exists;
use diesel::prelude::*;
use diesel::upsert::excluded;

use crate::matches::Match;
use crate::schema::{events, match_grants, match_seats};
use crate::{AccountId, Connection, MatchId, PlayerId, Result};

word! {
    /// What an account may do in a match; each role may do what those before it may.
    MatchRole { Onlooker, Player, Referee, Owner }
}

#[derive(Clone, Copy, Debug, Queryable, Selectable)]
#[diesel(table_name = match_grants)]
pub struct Grant {
    pub account_id: AccountId,
    pub role: MatchRole,
}

/// Gives the account this role, in place of any that it had.
pub fn set(connection: &mut Connection, row: &Match, grant: Grant) -> Result<()> {
    let values = (
        match_grants::match_id.eq(row.id),
        match_grants::account_id.eq(grant.account_id),
        match_grants::role.eq(grant.role),
        match_grants::played_at.eq(row.played_at),
    );
    query!(connection => {
        diesel::insert_into(match_grants::table)
            .values(values)
            .on_conflict((match_grants::match_id, match_grants::account_id))
            .do_update()
            .set(match_grants::role.eq(excluded(match_grants::role)))
            .execute(connection)
    })
    .map(drop)
}

/// Gives everyone who scores in one match the same place in another.
pub fn copy(connection: &mut Connection, from: MatchId, to: &Match) -> Result<()> {
    let held = match_grants::table
        .filter(match_grants::match_id.eq(from))
        .filter(match_grants::role.ne(MatchRole::Onlooker));
    let held: Vec<(Grant, bool)> = query!(connection => {
        held.select((Grant::as_select(), match_grants::referees_only)).load(connection)
    })?;
    for (grant, referees_only) in held {
        set(connection, to, grant)?;
        let marked = diesel::update(match_grants::table.find((to.id, grant.account_id)))
            .set(match_grants::referees_only.eq(referees_only));
        query!(connection => marked.execute(connection))?;
    }
    Ok(())
}

pub fn role(
    connection: &mut Connection,
    id: MatchId,
    account: AccountId,
) -> Result<Option<MatchRole>> {
    let role = match_grants::table.find((id, account)).select(match_grants::role);
    query!(connection => role.first(connection).optional())
}

pub fn of_match(connection: &mut Connection, id: MatchId) -> Result<Vec<Grant>> {
    let grants = match_grants::table.filter(match_grants::match_id.eq(id));
    query!(connection => grants.select(Grant::as_select()).load(connection))
}

/// Makes the account one of the table, and leaves a higher role as it is.
pub fn join(connection: &mut Connection, row: &Match, account_id: AccountId) -> Result<()> {
    let held = match_grants::table.find((row.id, account_id));
    let held = diesel::update(held.filter(match_grants::role.ne(MatchRole::Onlooker)))
        .set(match_grants::referees_only.eq(false));
    if query!(connection => held.execute(connection))? == 0 {
        set(connection, row, Grant { account_id, role: MatchRole::Player })?;
    }
    Ok(())
}

pub fn mark_latecomer(connection: &mut Connection, id: MatchId, account: AccountId) -> Result<()> {
    let marked = diesel::update(match_grants::table.find((id, account)))
        .set(match_grants::latecomer.eq(true));
    query!(connection => marked.execute(connection)).map(drop)
}

pub fn latecomers(connection: &mut Connection, id: MatchId) -> Result<Vec<AccountId>> {
    let late =
        match_grants::table.filter(match_grants::match_id.eq(id).and(match_grants::latecomer));
    query!(connection => late.select(match_grants::account_id).load(connection))
}

/// Whether the player sits in another match that is not this account's alone to correct: one that
/// others are in, and that is disputed, ruled or theirs.
pub fn others_rely_on(
    connection: &mut Connection,
    player: PlayerId,
    account: AccountId,
    beside: MatchId,
) -> Result<bool> {
    let seats = match_seats::table
        .filter(match_seats::player_id.eq(player).and(match_seats::match_id.ne(beside)))
        .select(match_seats::match_id);
    let disputes = events::table
        .filter(events::match_id.eq(match_grants::match_id))
        .filter(events::kind.eq("dispute_opened"));
    let others = match_grants::table
        .filter(match_grants::match_id.eq_any(seats).and(match_grants::account_id.ne(account)))
        .filter(match_grants::role.eq(MatchRole::Owner).or(exists(disputes)));
    query!(connection => diesel::select(exists(others)).get_result(connection))
}

pub fn withdraw(connection: &mut Connection, id: MatchId, account: AccountId) -> Result<()> {
    let grant = diesel::delete(match_grants::table.find((id, account)));
    query!(connection => grant.execute(connection))?;
    crate::changes::note_departure(connection, account, id)
}
