//! A club, its members and its invitations.

use actix_web::web::Path;
use db::invitations::InvitationId;
use db::{AccountId, ClubId};
use service::clubs::invitations::{
    InvitationCode, InvitationList, InvitationPreview, InvitationView, NewInvitation,
};
use service::clubs::members::{ClubMember, ClubMemberList, RoleChange};
use service::clubs::settings::{ClubChange, ClubList, ClubView, GameHouseRules, NewClub};
use service::clubs::{invitations, members, settings};

use crate::http::{Body, Nothing, Peer, Reply, Result, Visitor, Write};

/// Found a club
///
/// You become its owner.
#[utoipa::path(
    post, path = "/v1/clubs", request_body = NewClub,
    responses((status = 201, description = "The new club.", body = ClubView)),
)]
pub async fn create_club(write: Write<NewClub>) -> Result<Reply> {
    write.commit(settings::create).await.and_then(Reply::created)
}

/// List your clubs
#[utoipa::path(
    get, path = "/v1/clubs",
    responses((status = 200, description = "Every club that you belong to.", body = ClubList)),
)]
pub async fn list_clubs(visitor: Visitor) -> Result<Reply> {
    visitor.read(settings::list).await.and_then(Reply::ok)
}

/// Read a club
#[utoipa::path(
    get, path = "/v1/clubs/{id}", params(("id" = ClubId, Path)),
    responses((status = 200, description = "The club.", body = ClubView)),
)]
pub async fn get_club(visitor: Visitor, id: Path<ClubId>) -> Result<Reply> {
    visitor.read(move |transaction| settings::get(transaction, *id)).await.and_then(Reply::ok)
}

/// Change a club's settings
#[utoipa::path(
    patch, path = "/v1/clubs/{id}", params(("id" = ClubId, Path)), request_body = ClubChange,
    responses(
        (status = 200, description = "The club as it is now.", body = ClubView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn update_club(id: Path<ClubId>, write: Write<ClubChange>) -> Result<Reply> {
    write
        .commit(move |transaction, change| settings::update(transaction, *id, change))
        .await
        .and_then(Reply::ok)
}

/// List a club's members
#[utoipa::path(
    get, path = "/v1/clubs/{id}/members", params(("id" = ClubId, Path)),
    responses((status = 200, description = "In the order in which they joined.", body = ClubMemberList)),
)]
pub async fn list_members(visitor: Visitor, id: Path<ClubId>) -> Result<Reply> {
    visitor.read(move |transaction| members::list(transaction, *id)).await.and_then(Reply::ok)
}

/// Give a member a role
#[utoipa::path(
    put, path = "/v1/clubs/{id}/members/{account}", request_body = RoleChange,
    params(("id" = ClubId, Path), ("account" = AccountId, Path)),
    responses(
        (status = 200, description = "The member.", body = ClubMember),
        (status = 403, description = "You are not an owner."),
        (status = 409, description = "`last_owner`: the club would have no owner."),
    ),
)]
pub async fn set_member_role(
    path: Path<(ClubId, AccountId)>,
    write: Write<RoleChange>,
) -> Result<Reply> {
    let (club, account) = *path;
    write
        .commit(move |transaction, body| members::set_role(transaction, club, account, body))
        .await
        .and_then(Reply::ok)
}

/// Leave a club, or put a member out
///
/// The account loses all of the club's matches, its own too. Its player stays, unclaimed.
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/members/{account}",
    params(("id" = ClubId, Path), ("account" = AccountId, Path)),
    responses(
        (status = 204, description = "The account no longer belongs to the club."),
        (status = 403, description = "A secretary puts out plain members, and an owner anyone."),
        (status = 409, description = "`last_owner`: the club would have no owner."),
    ),
)]
pub async fn remove_member(
    path: Path<(ClubId, AccountId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (club, account) = *path;
    write
        .commit(move |transaction, _| members::remove(transaction, club, account))
        .await
        .map(Reply::no_content)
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
    write
        .commit(move |transaction, new| invitations::invite(transaction, *id, new))
        .await
        .and_then(Reply::created)
}

/// List a club's open invitations
#[utoipa::path(
    get, path = "/v1/clubs/{id}/invitations", params(("id" = ClubId, Path)),
    responses(
        (status = 200, description = "Oldest first, without their codes.", body = InvitationList),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn list_invitations(visitor: Visitor, id: Path<ClubId>) -> Result<Reply> {
    visitor.read(move |transaction| invitations::list(transaction, *id)).await.and_then(Reply::ok)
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
    write
        .commit(move |transaction, _| invitations::revoke(transaction, club, id))
        .await
        .map(Reply::no_content)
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
pub async fn join_club(Peer(address): Peer, write: Write<InvitationCode>) -> Result<Reply> {
    write.commit_guess(address, invitations::join).await.and_then(Reply::ok)
}

/// See what an invitation is to
///
/// It joins nothing. A wrong code counts as a guess.
#[utoipa::path(
    post, path = "/v1/invitations/preview", request_body = InvitationCode,
    responses(
        (status = 200, description = "The club's name, and the role.", body = InvitationPreview),
        (status = 404, description = "The code is wrong, spent or too old."),
    ),
)]
pub async fn preview_invitation(
    Peer(address): Peer,
    Visitor { service, caller }: Visitor,
    Body(code): Body<InvitationCode>,
) -> Result<Reply> {
    let reading =
        service.store.read(caller.account, |transaction| invitations::preview(transaction, code));
    Reply::ok(service.limits.guess_code(address, caller.account, reading).await?)
}

/// Set a club's house rules for one game
///
/// The other games' stay as they are. Matches that have begun keep their own.
#[utoipa::path(
    put, path = "/v1/clubs/{id}/house-rules/{game}", request_body = GameHouseRules,
    params(("id" = ClubId, Path), ("game" = String, Path, example = "schieber")),
    responses(
        (status = 200, description = "The club.", body = ClubView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn set_house_rules(
    path: Path<(ClubId, String)>,
    write: Write<GameHouseRules>,
) -> Result<Reply> {
    let (id, game) = path.into_inner();
    let saving = write.commit(move |transaction, rules| {
        settings::set_house_rules(transaction, id, game, rules.options)
    });
    saving.await.and_then(Reply::ok)
}
