//! Who has access to a match, and taking it away.

use actix_web::web::{Data, Path};
use db::grants::MatchRole;
use db::{AccountId, MatchId, Time, join_codes, watch_links};
use rules::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::join::JoinCode;
use super::watch::WatchLink;
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};
use crate::matches::{Right, open_match};

#[derive(Serialize, ToSchema)]
struct MatchAccess {
    /// The owner first. In a club's match, the club's members have their rights besides.
    members: Vec<MatchMember>,
    /// `null` where there is none, or you may not let others in.
    join_code: Option<JoinCode>,
    /// Empty unless you may let others in.
    watch_links: Vec<WatchLink>,
}

#[derive(Serialize, ToSchema)]
struct MatchMember {
    account: AccountId,
    /// `null` for a guest.
    username: Option<String>,
    role: MatchRole,
    you: bool,
}

/// See who has access
#[utoipa::path(
    get, path = "/v1/matches/{id}/access", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The accounts, the code and the links.", body = MatchAccess),
        (status = 403, description = "You may watch this match, but not score it."),
    ),
)]
pub async fn get_match_access(app: Data<App>, caller: Caller, id: Path<MatchId>) -> Result<Reply> {
    let shared = app.clone();
    let reading = app.database.read(move |connection| {
        let loaded = open_match(&shared, connection, caller.account, *id, Right::Score)?;
        let mut access = MatchAccess { members: vec![], join_code: None, watch_links: vec![] };
        for grant in loaded.grants.iter() {
            let account = db::accounts::find(connection, grant.account_id)?;
            access.members.push(MatchMember {
                account: grant.account_id,
                username: account.and_then(|account| account.username),
                role: grant.role,
                you: grant.account_id == caller.account,
            });
        }
        access.members.sort_by_key(|member| (std::cmp::Reverse(member.role), member.account));
        if loaded.allows(connection, caller.account, Right::Manage)? {
            access.join_code = join_codes::valid_for(connection, *id, Time::now())?.map(Into::into);
            let links = watch_links::of_match(connection, *id)?;
            access.watch_links = links.into_iter().map(Into::into).collect();
        }
        Reply::ok(&access)
    });
    reading.await
}

/// Put an account out, or leave
///
/// What the account wrote stays, and its live feeds end. Putting another out also revokes the join
/// code, which would let them straight back in.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/members/{account}",
    params(("id" = MatchId, Path), ("account" = AccountId, Path)),
    responses(
        (status = 204, description = "The account is not in the match."),
        (status = 403, description = "You may not put this account out."),
        (status = 409, description = "`owner_stays`: a match keeps its owner."),
    ),
)]
pub async fn remove_match_member(
    path: Path<(MatchId, AccountId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, member) = *path;
    write.commit(move |transaction, _| remove(transaction, id, member)).await
}

fn remove(transaction: &mut Transaction, id: MatchId, member: AccountId) -> Result<Reply> {
    let leaving = member == transaction.account;
    let loaded = transaction.open_match(id, if leaving { Right::Watch } else { Right::Manage })?;
    match loaded.role_of(member) {
        None => return Ok(Reply::no_content()),
        Some(MatchRole::Owner) => {
            return Err(Problem::conflict("owner_stays", text!("match-owner-stays")));
        }
        // The same right as dismissing the referee.
        Some(MatchRole::Referee) if !leaving => drop(transaction.open_match(id, Right::Rule)?),
        Some(_) => {}
    }
    if !leaving {
        join_codes::revoke(transaction.connection, id)?;
    }
    db::grants::withdraw(transaction.connection, id, member)?;
    db::matches::touch(transaction.connection, id)?;
    Ok(Reply::no_content())
}
