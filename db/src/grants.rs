//! Which accounts belong to a match. Whoever changes that also calls [`crate::matches::touch`].

use diesel::prelude::*;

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
    query!(connection => {
        diesel::insert_into(match_grants::table)
            .values(values)
            .on_conflict((match_grants::match_id, match_grants::account_id))
            .do_update()
            .set(match_grants::role.eq(grant.role))
            .execute(connection)
    })
    .map(drop)
}

pub fn of_match(connection: &mut Connection, id: MatchId) -> Result<Vec<Grant>> {
    let grants = match_grants::table.filter(match_grants::match_id.eq(id));
    query!(connection => grants.select(Grant::as_select()).load(connection))
}
