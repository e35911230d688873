//! What is stored about one person beside their matches, for them to download.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::clubs::ClubRole;
use crate::schema::{club_members, clubs, players};
use crate::{AccountId, ClubId, Connection, PlayerId, Result, Time};

#[derive(Queryable, Serialize, ToSchema)]
#[schema(as = ExportedMembership)]
pub struct Membership {
    club: ClubId,
    name: String,
    role: ClubRole,
    joined_at: Time,
}

#[derive(Queryable, Serialize, ToSchema)]
#[schema(as = ExportedPlayer)]
pub struct OwnPlayer {
    id: PlayerId,
    club: Option<ClubId>,
    name: String,
}

pub fn memberships(connection: &mut Connection, account: AccountId) -> Result<Vec<Membership>> {
    let joined = (club_members::table.inner_join(clubs::table))
        .filter(club_members::account_id.eq(account))
        .order(club_members::joined_at)
        .select((clubs::id, clubs::name, club_members::role, club_members::joined_at));
    query!(connection => joined.load(connection))
}

pub fn players(connection: &mut Connection, account: AccountId) -> Result<Vec<OwnPlayer>> {
    let claimed = (players::table.filter(players::account_id.eq(account)).order(players::id))
        .select((players::id, players::club_id, players::name));
    query!(connection => claimed.load(connection))
}
