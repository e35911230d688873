//! Clubs and their members.

use diesel::prelude::*;

use crate::schema::{club_members, clubs};
use crate::{AccountId, Connection, Json, Result, Time};

id!(ClubId);

word! {
    /// What a member may do in a club.
    ClubRole { Member, Referee, Secretary, Owner }
}

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
    /// An IANA name such as `Europe/Zurich`.
    pub time_zone: String,
    /// Options by game.
    pub house_rules: Json<serde_json::Map<String, serde_json::Value>>,
    pub created_at: Time,
}

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = club_members, treat_none_as_default_value = false)]
pub struct Member {
    pub club_id: ClubId,
    pub account_id: AccountId,
    pub role: ClubRole,
    pub joined_at: Time,
}

pub fn insert(connection: &mut Connection, club: &Club) -> Result<()> {
    query!(connection => diesel::insert_into(clubs::table).values(club).execute(connection))
        .map(drop)
}

pub fn find(connection: &mut Connection, id: ClubId) -> Result<Option<Club>> {
    query!(connection => clubs::table.find(id).select(Club::as_select()).first(connection).optional())
}

pub fn add_member(connection: &mut Connection, member: &Member) -> Result<()> {
    query!(connection => diesel::insert_into(club_members::table).values(member).execute(connection))
        .map(drop)
}

pub fn role(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
) -> Result<Option<ClubRole>> {
    let role = club_members::table.find((club, account)).select(club_members::role);
    query!(connection => role.first(connection).optional())
}
