//! Clubs and their members.

use diesel::prelude::*;
use diesel::sql_types::Text;

use crate::jobs::{self, Job};
use crate::schema::tournaments;
use crate::schema::{accounts, club_invitations, club_members, clubs, matches};
use crate::tournaments::TournamentId;
use crate::{AccountId, Connection, Json, MatchId, Notice, Result, Time};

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
    query!(connection => {
        clubs::table.find(id).select(Club::as_select()).first(connection).optional()
    })
}

/// `None` where there is no such club.
pub fn revision(connection: &mut Connection, id: ClubId) -> Result<Option<i64>> {
    query!(connection => clubs::table.find(id).select(clubs::revision).first(connection).optional())
}

/// Marks a change to the club itself: its members, players, seasons, tournaments or settings.
pub fn touch(connection: &mut Connection, id: ClubId) -> Result<()> {
    let update = diesel::update(clubs::table.find(id)).set(clubs::revision.eq(clubs::revision + 1));
    query!(connection => update.execute(connection)).map(drop)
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

pub fn update(connection: &mut Connection, club: &Club) -> Result<()> {
    let update = diesel::update(clubs::table.find(club.id)).set((
        clubs::name.eq(&club.name),
        clubs::time_zone.eq(&club.time_zone),
        clubs::house_rules.eq(&club.house_rules),
    ));
    query!(connection => update.execute(connection)).map(drop)
}

/// In the order in which the account joined them.
pub fn of_account(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Vec<(Club, ClubRole)>> {
    let joined = club_members::table
        .filter(club_members::account_id.eq(account))
        .inner_join(clubs::table)
        .order((club_members::joined_at, clubs::id));
    query!(connection => joined.select((Club::as_select(), club_members::role)).load(connection))
}

/// Each with the username, if any, in the order in which they joined.
pub fn members(connection: &mut Connection, club: ClubId) -> Result<Vec<(Member, Option<String>)>> {
    let members = club_members::table
        .filter(club_members::club_id.eq(club))
        .inner_join(accounts::table)
        .order((club_members::joined_at, club_members::account_id));
    query!(connection => members.select((Member::as_select(), accounts::username)).load(connection))
}

pub fn set_role(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
    role: ClubRole,
) -> Result<()> {
    let member = club_members::table.find((club, account));
    let update = diesel::update(member).set(club_members::role.eq(role));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn remove_member(connection: &mut Connection, club: ClubId, account: AccountId) -> Result<()> {
    connection.announce(Notice::AccessWithdrawn);
    let member = diesel::delete(club_members::table.find((club, account)));
    query!(connection => member.execute(connection)).map(drop)
}

/// Ends every membership and invitation, so that nobody finds the club. A job deletes the rest.
pub fn delete(connection: &mut Connection, club: ClubId) -> Result<()> {
    connection.announce(Notice::AccessWithdrawn);
    let members = club_members::table.filter(club_members::club_id.eq(club));
    query!(connection => diesel::delete(members).execute(connection))?;
    let invitations = club_invitations::table.filter(club_invitations::club_id.eq(club));
    query!(connection => diesel::delete(invitations).execute(connection))?;
    jobs::start(connection, Job::DeleteClub { club }, &())
}

/// Deletes a little of what belongs to the club, and at last the club. Says whether any is left.
pub fn delete_some(connection: &mut Connection, club: ClubId) -> Result<bool> {
    let played = matches::table.filter(matches::club_id.eq(club)).select(matches::id);
    if let Some(id) = query!(connection => played.first::<MatchId>(connection).optional())? {
        return crate::discard_match(connection, id).map(|()| true);
    }
    let held = tournaments::table.filter(tournaments::club_id.eq(club)).select(tournaments::id);
    if let Some(id) = query!(connection => held.first::<TournamentId>(connection).optional())? {
        return crate::tournaments::delete(connection, id).map(|()| true);
    }
    for (table, key) in [("import_items", "number, kind, id"), ("players", "name_key")] {
        let some = diesel::sql_query(format!(
            "DELETE FROM {table} WHERE (club_id, {key}) IN
             (SELECT club_id, {key} FROM {table} WHERE club_id = $1 LIMIT 100)"
        ));
        if query!(connection => some.bind::<Text, _>(club).execute(connection))? > 0 {
            return Ok(true);
        }
    }
    query!(connection => diesel::delete(clubs::table.find(club)).execute(connection)).map(|_| false)
}
