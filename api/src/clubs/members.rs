//! The accounts that belong to a club, and their roles.

use std::collections::HashMap;

use actix_web::web::{Data, Path};
use db::clubs::{self, ClubRole};
use db::{AccountId, ClubId, Connection, Time, invitations, players};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::players::PlayerName;
use super::{ClubRight, open_club};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};

#[derive(Serialize, ToSchema)]
struct ClubMember {
    account: AccountId,
    /// A guest has none.
    username: Option<String>,
    /// The player that the member has claimed.
    player: Option<PlayerName>,
    role: ClubRole,
    joined_at: Time,
    /// This is your own account.
    you: bool,
}

#[derive(Serialize, ToSchema)]
struct ClubMemberList {
    items: Vec<ClubMember>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoleChange {
    role: ClubRole,
}

fn members(
    connection: &mut Connection,
    club: ClubId,
    caller: AccountId,
) -> Result<Vec<ClubMember>> {
    let mut claimed: HashMap<_, _> = (players::of_club(connection, club)?.iter())
        .filter_map(|player| Some((player.account_id?, PlayerName::from(player))))
        .collect();
    let members = clubs::members(connection, club)?.into_iter().map(|(member, username)| {
        let clubs::Member { account_id: account, role, joined_at, .. } = member;
        let player = claimed.remove(&account);
        ClubMember { account, username, player, role, joined_at, you: account == caller }
    });
    Ok(members.collect())
}

/// The right that it takes to admit someone in this role, or to put them out.
pub(super) fn right_over(role: ClubRole) -> ClubRight {
    if role == ClubRole::Member { ClubRight::Keep } else { ClubRight::Own }
}

/// List a club's members
#[utoipa::path(
    get, path = "/v1/clubs/{id}/members", params(("id" = ClubId, Path)),
    responses((status = 200, description = "In the order in which they joined.", body = ClubMemberList)),
)]
pub async fn list_members(app: Data<App>, caller: Caller, id: Path<ClubId>) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        open_club(connection, caller.account, *id, ClubRight::Belong)?;
        Reply::ok(&ClubMemberList { items: members(connection, *id, caller.account)? })
    });
    listing.await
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
    let changing = write.commit(move |transaction, RoleChange { role }| {
        transaction.open_club(club, ClubRight::Own)?;
        let member = find_member(transaction, club, account)?;
        clubs::set_role(transaction.connection, club, account, role)?;
        after_change_of_role(transaction, club, account, Some(role))?;
        Reply::ok(&ClubMember { role, ..member })
    });
    changing.await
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
    let removing = write.commit(move |transaction, _| {
        transaction.open_club(club, ClubRight::Belong)?;
        let member = find_member(transaction, club, account)?;
        if account != transaction.account {
            transaction.open_club(club, right_over(member.role))?;
        }
        clubs::remove_member(transaction.connection, club, account)?;
        if let Some(player) = member.player {
            players::set_account(transaction.connection, player.id, None)?;
        }
        after_change_of_role(transaction, club, account, None)?;
        Ok(Reply::no_content())
    });
    removing.await
}

fn find_member(
    transaction: &mut Transaction,
    club: ClubId,
    account: AccountId,
) -> Result<ClubMember> {
    let members = members(transaction.connection, club, transaction.account)?;
    let found = members.into_iter().find(|member| member.account == account);
    found.ok_or_else(|| Problem::not_found(text!("no-such-member")))
}

/// The club keeps an owner, and nobody keeps a code that they could no longer give out.
fn after_change_of_role(
    Transaction { connection, now, .. }: &mut Transaction,
    club: ClubId,
    account: AccountId,
    role: Option<ClubRole>,
) -> Result<()> {
    if clubs::members(connection, club)?.iter().all(|(member, _)| member.role != ClubRole::Owner) {
        return Err(Problem::conflict("last_owner", text!("club-last-owner")));
    }
    for invitation in invitations::open(connection, club, *now)? {
        let may_invite = role.is_some_and(|role| right_over(invitation.role).is_held_by(role));
        if invitation.created_by == account && !may_invite {
            invitations::revoke(connection, invitation.id)?;
        }
    }
    Ok(())
}
