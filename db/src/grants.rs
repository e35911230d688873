//! Which accounts belong to a match. Whoever changes that also calls [`crate::matches::touch`].

use diesel::prelude::*;
use diesel::upsert::excluded;

use crate::engine::About;
use crate::matches::Match;
use crate::schema::match_grants;
use crate::{AccountId, Connection, MatchId, Result};

word! {
    /// What an account may do in a match; each role may do what those before it may.
    MatchRole { Player, Referee, Owner }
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
    insert!(connection, about About::Grant(row.id, grant.account_id) => {
        diesel::insert_into(match_grants::table)
            .values(values)
            .on_conflict((match_grants::match_id, match_grants::account_id))
            .do_update()
            .set(match_grants::role.eq(excluded(match_grants::role)))
    })
}

/// Gives everyone who belongs to one match the same place in another.
pub fn copy(connection: &mut Connection, from: MatchId, to: &Match) -> Result<()> {
    let held = match_grants::table.filter(match_grants::match_id.eq(from));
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
    query!(connection, about About::Match(id) => grants.select(Grant::as_select()).load(connection))
}

/// Makes the account one of the table, and leaves a higher role as it is.
pub fn join(connection: &mut Connection, row: &Match, account_id: AccountId) -> Result<()> {
    let held = diesel::update(match_grants::table.find((row.id, account_id)))
        .set(match_grants::referees_only.eq(false));
    if query!(connection => held.execute(connection))? == 0 {
        set(connection, row, Grant { account_id, role: MatchRole::Player })?;
    }
    Ok(())
}

pub fn withdraw(connection: &mut Connection, id: MatchId, account: AccountId) -> Result<()> {
    let grant = diesel::delete(match_grants::table.find((id, account)));
    query!(connection => grant.execute(connection))?;
    crate::changes::note_departure(connection, account, id)
}
