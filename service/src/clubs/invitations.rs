//! Codes that admit to a club.

use chrono::TimeDelta;
use db::clubs::{self, ClubRole, Member};
use db::invitations::{self, Invitation, InvitationId};
use db::{AccountId, ClubId, Time};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members::right_over;
use super::settings::{self, ClubView};
use super::{ClubRight, open_club};
use crate::secrets::{codes, digest};
use crate::store::{Transaction, kept_whole};
use crate::{Error, Result};

const USUAL_DAYS: u16 = 14;
const MOST_DAYS: u16 = 366;
const MOST_OPEN: usize = 100;
/// 60 random bits.
const CODE_GROUPS: usize = 3;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewInvitation {
    /// `member` unless given. Such a code admits any number of people; a code for another role
    /// admits one, and only an owner makes it.
    role: Option<ClubRole>,
    /// How long the code is valid: 14 days unless given.
    #[schema(minimum = 1, maximum = 366)]
    days: Option<u16>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Invitation)]
pub struct InvitationView {
    id: InvitationId,
    /// Shown only when the invitation is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "7K3M-Q9XW-B2DF")]
    code: Option<String>,
    role: ClubRole,
    created_by: AccountId,
    expires_at: Time,
}

kept_whole!(InvitationView);

impl From<Invitation> for InvitationView {
    fn from(Invitation { id, role, created_by, expires_at, .. }: Invitation) -> Self {
        Self { id, code: None, role, created_by, expires_at }
    }
}

#[derive(Serialize, ToSchema)]
pub struct InvitationList {
    items: Vec<InvitationView>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InvitationCode {
    /// Letter case, spaces and hyphens do not matter.
    #[schema(example = "7K3M-Q9XW-B2DF")]
    code: String,
}

fn hash(code: &str) -> String {
    digest(codes::as_issued(code))
}

pub fn invite(
    transaction: &mut Transaction,
    club: ClubId,
    new: NewInvitation,
) -> Result<InvitationView> {
    let (role, days) = (new.role.unwrap_or(ClubRole::Member), new.days.unwrap_or(USUAL_DAYS));
    open_club(transaction, club, right_over(role))?;
    if !(1..=MOST_DAYS).contains(&days) {
        return Err(Error::invalid("/days", text!("invitation-days", most = i32::from(MOST_DAYS))));
    }
    invitations::forget_expired(transaction.connection, club, transaction.now)?;
    if invitations::open(transaction.connection, club, transaction.now)?.len() >= MOST_OPEN {
        let text = text!("invitations-too-many", most = MOST_OPEN);
        return Err(Error::conflict("too_many_invitations", text));
    }
    let code = codes::generate(CODE_GROUPS);
    let invitation = Invitation {
        id: InvitationId::generate(),
        club_id: club,
        code_hash: hash(&code),
        role,
        created_by: transaction.account,
        expires_at: transaction.now + TimeDelta::days(days.into()),
        used_by: None,
    };
    invitations::insert(transaction.connection, &invitation)?;
    Ok(InvitationView { code: Some(code), ..invitation.into() })
}

pub fn list(transaction: &mut Transaction, id: ClubId) -> Result<InvitationList> {
    open_club(transaction, id, ClubRight::Keep)?;
    let open = invitations::open(transaction.connection, id, transaction.now)?;
    Ok(InvitationList { items: open.into_iter().map(Into::into).collect() })
}

pub fn revoke(transaction: &mut Transaction, club: ClubId, id: InvitationId) -> Result<()> {
    open_club(transaction, club, ClubRight::Keep)?;
    let open = invitations::open(transaction.connection, club, transaction.now)?;
    if open.iter().all(|invitation| invitation.id != id) {
        return Err(Error::not_found(text!("no-such-invitation")));
    }
    invitations::revoke(transaction.connection, id)?;
    Ok(())
}

/// What a code invites to.
#[derive(Serialize, ToSchema)]
pub struct InvitationPreview {
    /// The club's.
    name: String,
    role: ClubRole,
}

pub fn preview(
    transaction: &mut Transaction,
    InvitationCode { code }: InvitationCode,
) -> Result<InvitationPreview> {
    let found = invitations::find(transaction.connection, &hash(&code), transaction.now)?;
    let unspent = found.filter(|one| one.used_by.is_none_or(|user| user == transaction.account));
    let Invitation { club_id, role, .. } = unspent.ok_or_else(unknown)?;
    let club = clubs::find(transaction.connection, club_id)?.ok_or_else(unknown)?;
    Ok(InvitationPreview { name: club.name, role })
}

fn unknown() -> Error {
    Error::not_found(text!("invitation-code-wrong")).at("/code")
}

pub fn join(
    transaction: &mut Transaction,
    InvitationCode { code }: InvitationCode,
) -> Result<ClubView> {
    let (account_id, now) = (transaction.account, transaction.now);
    let connection = &mut *transaction.connection;
    let Invitation { id, club_id, role, used_by, .. } =
        invitations::find(connection, &hash(&code), now)?.ok_or_else(unknown)?;
    let admitted = match (used_by, clubs::role(connection, club_id, account_id)?) {
        (None, None) => {
            crate::limits::sizes::room_for_a_member(connection, club_id, account_id)?;
            clubs::add_member(connection, &Member { club_id, account_id, role, joined_at: now })?;
            true
        }
        (None, Some(ClubRole::Member)) => {
            clubs::set_role(connection, club_id, account_id, role)?;
            true
        }
        (None, Some(_)) => false,
        // The phone that spent the code has lost the reply.
        (Some(user), Some(_)) if user == account_id => false,
        (Some(_), _) => return Err(unknown()),
    };
    if admitted && role != ClubRole::Member {
        invitations::spend(connection, id, account_id)?;
    }
    settings::get(transaction, club_id)
}
