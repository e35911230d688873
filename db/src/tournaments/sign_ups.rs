//! A tournament's sign-up link, and the entries that have come through it.

use diesel::prelude::*;

use super::TournamentId;
use crate::schema::{sign_up_entries as entries, sign_ups};
use crate::{Connection, Day, Json, Result};

id!(EntryId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(
    primary_key(tournament_id),
    treat_none_as_default_value = false,
    treat_none_as_null = true
)]
pub struct SignUp {
    pub tournament_id: TournamentId,
    pub token: Option<String>,
    pub places: i32,
    pub closes_on: Option<Day>,
}

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = entries, treat_none_as_default_value = false, treat_none_as_null = true)]
pub struct Entry {
    pub id: EntryId,
    pub tournament_id: TournamentId,
    pub number: i32,
    pub key_hash: String,
    /// Empty once it is an `entrant`.
    pub names: Json<Vec<String>>,
    pub entrant: Option<i32>,
    /// Of a single who has been given a partner: which of the entrant's two players.
    pub half: Option<i32>,
    pub paid: bool,
    pub withdrawn: bool,
}

pub fn put(connection: &mut Connection, row: &SignUp) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(sign_ups::table).values(row);
        insert.on_conflict(sign_ups::tournament_id).do_update().set(row).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, id: TournamentId) -> Result<Option<SignUp>> {
    let row = sign_ups::table.find(id);
    query!(connection => row.select(SignUp::as_select()).first(connection).optional())
}

pub fn find_by_token(connection: &mut Connection, token: &str) -> Result<Option<SignUp>> {
    let row = sign_ups::table.filter(sign_ups::token.eq(token));
    query!(connection => row.select(SignUp::as_select()).first(connection).optional())
}

/// In the order of signing up.
pub fn entries(connection: &mut Connection, id: TournamentId) -> Result<Vec<Entry>> {
    let rows = entries::table.filter(entries::tournament_id.eq(id)).order(entries::number);
    query!(connection => rows.select(Entry::as_select()).load(connection))
}

pub fn put_entry(connection: &mut Connection, row: &Entry) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(entries::table).values(row);
        insert.on_conflict(entries::id).do_update().set(row).execute(connection)
    })
    .map(drop)
}

pub fn delete_entry(connection: &mut Connection, id: EntryId) -> Result<()> {
    query!(connection => diesel::delete(entries::table.find(id)).execute(connection)).map(drop)
}

/// Deletes the entries that have become this entrant.
pub fn forget_entrant(connection: &mut Connection, id: TournamentId, number: u32) -> Result<()> {
    let own = entries::tournament_id.eq(id).and(entries::entrant.eq(number.cast_signed()));
    query!(connection => diesel::delete(entries::table.filter(own)).execute(connection)).map(drop)
}
