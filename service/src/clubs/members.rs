//! The accounts that belong to a club, and their roles.

use std::collections::HashMap;

use db::clubs::{self, ClubRole};
use db::{AccountId, ClubId, Connection, Time, invitations, players};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::players::PlayerName;
use super::{ClubRight, departure, open_club};
use crate::matches::Right;
use crate::store::{Repeatable, Transaction};
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct ClubMember {
    #[serde(skip)]
    club: ClubId,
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

impl Repeatable for ClubMember {
    type Receipt = (ClubId, AccountId);

    fn receipt(&self) -> Self::Receipt {
        (self.club, self.account)
    }

    fn recall(transaction: &mut Transaction, (club, account): Self::Receipt) -> Result<Self> {
        open_club(transaction, club, ClubRight::Belong)?;
        find_member(transaction, club, account)
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClubMemberList {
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
        ClubMember { club, account, username, player, role, joined_at, you: account == caller }
    });
    Ok(members.collect())
}

/// The right that it takes to admit someone in this role, or to put them out.
pub(super) fn right_over(role: ClubRole) -> ClubRight {
    if role == ClubRole::Member { ClubRight::Keep } else { ClubRight::Own }
}

pub fn list(transaction: &mut Transaction, id: ClubId) -> Result<ClubMemberList> {
    open_club(transaction, id, ClubRight::Belong)?;
    Ok(ClubMemberList { items: members(transaction.connection, id, transaction.account)? })
}

pub fn set_role(
    transaction: &mut Transaction,
    club: ClubId,
    account: AccountId,
    RoleChange { role }: RoleChange,
) -> Result<ClubMember> {
    open_club(transaction, club, ClubRight::Own)?;
    let member = find_member(transaction, club, account)?;
    let loses = |holds: &dyn Fn(ClubRole) -> bool| holds(member.role) && !holds(role);
    let steps_down = loses(&|role| ClubRight::Keep.is_held_by(role));
    if steps_down || loses(&|role| Right::Rule.comes_with_club_role(role)) {
        departure::spare_the_hearings(transaction, club, account, member.role)?;
    }
    clubs::set_role(transaction.connection, club, account, role)?;
    after_change_of_role(transaction, club, account, Some(role))?;
    if steps_down {
        departure::step_down(transaction, club, account)?;
    }
    Ok(ClubMember { role, ..member })
}

pub fn remove(transaction: &mut Transaction, club: ClubId, account: AccountId) -> Result<()> {
    open_club(transaction, club, ClubRight::Belong)?;
    let member = find_member(transaction, club, account)?;
    if account != transaction.account {
        open_club(transaction, club, right_over(member.role))?;
    }
    departure::leave(transaction, club, account, member.role)?;
    clubs::remove_member(transaction.connection, club, account)?;
    if let Some(player) = member.player {
        players::set_account(transaction.connection, player.id, None)?;
    }
    after_change_of_role(transaction, club, account, None)?;
    Ok(())
}

fn find_member(
    transaction: &mut Transaction,
    club: ClubId,
    account: AccountId,
) -> Result<ClubMember> {
    let members = members(transaction.connection, club, transaction.account)?;
    let found = members.into_iter().find(|member| member.account == account);
    found.ok_or_else(|| Error::not_found(text!("no-such-member")))
}

/// The club keeps an owner, and nobody keeps a code that they could no longer give out.
fn after_change_of_role(
    Transaction { connection, now, .. }: &mut Transaction,
    club: ClubId,
    account: AccountId,
    role: Option<ClubRole>,
) -> Result<()> {
    if clubs::members(connection, club)?.iter().all(|(member, _)| member.role != ClubRole::Owner) {
        return Err(Error::conflict("last_owner", text!("club-last-owner")));
    }
    for invitation in invitations::open(connection, club, *now)? {
        let may_invite = role.is_some_and(|role| right_over(invitation.role).is_held_by(role));
        if invitation.created_by == account && !may_invite {
            invitations::revoke(connection, invitation.id)?;
        }
    }
    Ok(())
}
