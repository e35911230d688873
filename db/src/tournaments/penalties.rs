//! Points that an organiser has taken off an entrant.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::TournamentId;
use crate::schema::tournament_penalties as penalties;
use crate::{AccountId, Connection, Result, Time};

id!(PenaltyId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable, Serialize, ToSchema)]
#[diesel(table_name = penalties, treat_none_as_default_value = false)]
#[schema(as = TournamentPenalty)]
pub struct Penalty {
    pub id: PenaltyId,
    #[serde(rename = "tournament")]
    pub tournament_id: TournamentId,
    /// A start number.
    pub entrant: i32,
    pub points: i32,
    /// Empty once its author has deleted their account.
    pub reason: String,
    pub given_by: Option<AccountId>,
    pub given_at: Time,
}

pub fn insert(connection: &mut Connection, penalty: &Penalty) -> Result<()> {
    query!(connection => diesel::insert_into(penalties::table).values(penalty).execute(connection))
        .map(drop)
}

/// Oldest first.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Penalty>> {
    let given = penalties::table.filter(penalties::tournament_id.eq(id)).order(penalties::id);
    query!(connection => given.select(Penalty::as_select()).load(connection))
}

/// Oldest first.
pub fn given_by(connection: &mut Connection, account: AccountId) -> Result<Vec<Penalty>> {
    let given = penalties::table.filter(penalties::given_by.eq(account)).order(penalties::id);
    query!(connection => given.select(Penalty::as_select()).load(connection))
}

pub fn delete(connection: &mut Connection, id: PenaltyId) -> Result<()> {
    query!(connection => diesel::delete(penalties::table.find(id)).execute(connection)).map(drop)
}

pub(crate) fn erase_reasons(connection: &mut Connection, author: AccountId) -> Result<()> {
    let given = penalties::table.filter(penalties::given_by.eq(author));
    let erase = diesel::update(given).set(penalties::reason.eq(""));
    query!(connection => erase.execute(connection)).map(drop)
}
