//! Codes that admit to a club. Only their hashes are stored.

use diesel::prelude::*;

use crate::clubs::ClubRole;
use crate::schema::club_invitations as invitations;
use crate::{AccountId, ClubId, Connection, Result, Time};

id!(InvitationId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = invitations, treat_none_as_default_value = false)]
pub struct Invitation {
    pub id: InvitationId,
    pub club_id: ClubId,
    pub code_hash: String,
    pub role: ClubRole,
    pub created_by: AccountId,
    pub expires_at: Time,
    /// Who has spent a code that admits only one.
    pub used_by: Option<AccountId>,
}

pub fn insert(connection: &mut Connection, invitation: &Invitation) -> Result<()> {
    let insert = diesel::insert_into(invitations::table).values(invitation);
    query!(connection => insert.execute(connection)).map(drop)
}

pub fn find(connection: &mut Connection, code_hash: &str, now: Time) -> Result<Option<Invitation>> {
    let valid = invitations::table
        .filter(invitations::code_hash.eq(code_hash).and(invitations::expires_at.gt(now)));
    query!(connection => valid.select(Invitation::as_select()).first(connection).optional())
}

/// Those that still admit someone, oldest first.
pub fn open(connection: &mut Connection, club: ClubId, now: Time) -> Result<Vec<Invitation>> {
    let open = invitations::table
        .filter(invitations::club_id.eq(club).and(invitations::expires_at.gt(now)))
        .filter(invitations::used_by.is_null())
        .order(invitations::id);
    query!(connection => open.select(Invitation::as_select()).load(connection))
}

pub fn spend(connection: &mut Connection, id: InvitationId, account: AccountId) -> Result<()> {
    let update = diesel::update(invitations::table.find(id)).set(invitations::used_by.eq(account));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn revoke(connection: &mut Connection, id: InvitationId) -> Result<()> {
    query!(connection => diesel::delete(invitations::table.find(id)).execute(connection)).map(drop)
}

pub fn forget_expired(connection: &mut Connection, club: ClubId, now: Time) -> Result<()> {
    let expired = invitations::club_id.eq(club).and(invitations::expires_at.le(now));
    query!(connection => diesel::delete(invitations::table.filter(expired)).execute(connection))
        .map(drop)
}
