//! Codes that admit to a club.

use actix_web::HttpRequest;
use actix_web::web::{Data, Path};
use chrono::TimeDelta;
use db::clubs::{self, ClubRole, Member};
use db::invitations::{self, Invitation, InvitationId};
use db::{AccountId, ClubId, Time};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members::right_over;
use super::settings::ClubView;
use super::{ClubRight, open_club};
use crate::app::App;
use crate::auth::{Caller, codes};
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write, digest};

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

#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
struct InvitationView {
    id: InvitationId,
    /// Shown only when the invitation is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "7K3M-Q9XW-B2DF")]
    code: Option<String>,
    role: ClubRole,
    created_by: AccountId,
    expires_at: Time,
}

impl From<Invitation> for InvitationView {
    fn from(Invitation { id, role, created_by, expires_at, .. }: Invitation) -> Self {
        Self { id, code: None, role, created_by, expires_at }
    }
}

#[derive(Serialize, ToSchema)]
struct InvitationList {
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

/// Invite to a club
#[utoipa::path(
    post, path = "/v1/clubs/{id}/invitations", params(("id" = ClubId, Path)),
    request_body = NewInvitation,
    responses(
        (status = 201, description = "The invitation, with its code.", body = InvitationView),
        (status = 403, description = "A secretary invites plain members, and an owner anyone."),
        (status = 409, description = "`too_many_invitations`: 100 are open."),
    ),
)]
pub async fn create_invitation(id: Path<ClubId>, write: Write<NewInvitation>) -> Result<Reply> {
    write.commit(move |transaction, new| invite(transaction, *id, new)).await
}

fn invite(transaction: &mut Transaction, club: ClubId, new: NewInvitation) -> Result<Reply> {
    let (role, days) = (new.role.unwrap_or(ClubRole::Member), new.days.unwrap_or(USUAL_DAYS));
    transaction.open_club(club, right_over(role))?;
    if !(1..=MOST_DAYS).contains(&days) {
        return Err(Problem::invalid(
            "/days",
            text!("invitation-days", most = i32::from(MOST_DAYS)),
        ));
    }
    invitations::forget_expired(transaction.connection, club, transaction.now)?;
    if invitations::open(transaction.connection, club, transaction.now)?.len() >= MOST_OPEN {
        let text = text!("invitations-too-many", most = MOST_OPEN);
        return Err(Problem::conflict("too_many_invitations", text));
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
    Reply::created_unless(false, &InvitationView { code: Some(code), ..invitation.into() })
}

/// List a club's open invitations
#[utoipa::path(
    get, path = "/v1/clubs/{id}/invitations", params(("id" = ClubId, Path)),
    responses(
        (status = 200, description = "Oldest first, without their codes.", body = InvitationList),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn list_invitations(app: Data<App>, caller: Caller, id: Path<ClubId>) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        open_club(connection, caller.account, *id, ClubRight::Keep)?;
        let open = invitations::open(connection, *id, Time::now())?;
        Reply::ok(&InvitationList { items: open.into_iter().map(Into::into).collect() })
    });
    listing.await
}

/// Revoke an invitation
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/invitations/{invitation}",
    params(("id" = ClubId, Path), ("invitation" = InvitationId, Path)),
    responses(
        (status = 204, description = "Its code admits nobody any more."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn revoke_invitation(
    path: Path<(ClubId, InvitationId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (club, id) = *path;
    let revoking = write.commit(move |transaction, _| {
        transaction.open_club(club, ClubRight::Keep)?;
        let open = invitations::open(transaction.connection, club, transaction.now)?;
        if open.iter().all(|invitation| invitation.id != id) {
            return Err(Problem::not_found(text!("no-such-invitation")));
        }
        invitations::revoke(transaction.connection, id)?;
        Ok(Reply::no_content())
    });
    revoking.await
}

/// Join a club
///
/// A plain member takes the invitation's role; any other member keeps their own.
#[utoipa::path(
    post, path = "/v1/clubs/join", request_body = InvitationCode,
    responses(
        (status = 200, description = "The club, to which you now belong.", body = ClubView),
        (status = 404, description = "The code is wrong, spent, revoked or expired."),
    ),
)]
pub async fn join_club(request: HttpRequest, write: Write<InvitationCode>) -> Result<Reply> {
    write.commit_guess(&request, |transaction, body| join(transaction, &body.code)).await
}

fn join(transaction: &mut Transaction, code: &str) -> Result<Reply> {
    let (account_id, now) = (transaction.account, transaction.now);
    let connection = &mut *transaction.connection;
    let unknown = || Problem::not_found(text!("invitation-code-wrong")).at("/code");
    let Invitation { id, club_id, role, used_by, .. } =
        invitations::find(connection, &hash(code), now)?.ok_or_else(unknown)?;
    let admitted = match (used_by, clubs::role(connection, club_id, account_id)?) {
        (None, None) => {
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
    let club = open_club(connection, account_id, club_id, ClubRight::Belong)?;
    Reply::ok(&ClubView::of(connection, account_id, club)?)
}
