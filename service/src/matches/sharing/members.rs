//! Who has access to a match.

use db::grants::MatchRole;
use db::{AccountId, MatchId, join_codes, watch_links};
use serde::Serialize;
use utoipa::ToSchema;

use super::Linked;
use super::join::JoinCode;
use super::watch::WatchLink;
use crate::Result;
use crate::matches::access::{Right, open_match};
use crate::store::Transaction;

#[derive(Serialize, ToSchema)]
pub struct MatchAccess {
    /// The owner first. In a club's match, the club's members have their rights besides.
    members: Vec<MatchMember>,
    /// `null` where there is none, or you may not let others in.
    join_code: Option<JoinCode>,
    /// Empty unless you may let others in.
    watch_links: Vec<WatchLink>,
}

impl Linked for MatchAccess {
    fn urls(&mut self) -> impl Iterator<Item = &mut String> {
        let links = self.watch_links.iter_mut().flat_map(Linked::urls);
        self.join_code.iter_mut().flat_map(Linked::urls).chain(links)
    }
}

#[derive(Serialize, ToSchema)]
pub struct MatchMember {
    account: AccountId,
    /// `null` for a guest.
    username: Option<String>,
    role: MatchRole,
    you: bool,
}

pub fn access(transaction: &mut Transaction, id: MatchId) -> Result<MatchAccess> {
    let is_in = db::grants::role(transaction.connection, id, transaction.account)?.is_some();
    let loaded = open_match(transaction, id, if is_in { Right::Watch } else { Right::Score })?;
    let mut access = MatchAccess { members: vec![], join_code: None, watch_links: vec![] };
    for grant in loaded.grants.iter() {
        let account = db::accounts::find(transaction.connection, grant.account_id)?;
        access.members.push(MatchMember {
            account: grant.account_id,
            username: account.and_then(|account| account.username),
            role: grant.role,
            you: grant.account_id == transaction.account,
        });
    }
    access.members.sort_by_key(|member| (std::cmp::Reverse(member.role), member.account));
    if loaded.allows(transaction, Right::Manage)? {
        access.join_code =
            join_codes::valid_for(transaction.connection, id, transaction.now)?.map(Into::into);
        let links = watch_links::of_match(transaction.connection, id)?;
        access.watch_links = links.into_iter().map(Into::into).collect();
    }
    Ok(access)
}
