//! Letting others into a match: to score by a code, or to watch by a link.

use actix_web::web::{Data, Path};
use db::watch_links::WatchLinkId;
use db::{AccountId, MatchId};
use service::commands::members::{self as membership, Handover};
use service::matches::sharing::Linked;
use service::matches::sharing::join::{JoinCode, JoinCodeRequest, JoinRequest};
use service::matches::sharing::members::MatchAccess;
use service::matches::sharing::watch::{WatchLink, WatchRequest, WatchedMatch};
use service::matches::sharing::{join, members, watch};
use service::{MatchView, Service};

use crate::http::{Body, Nothing, Origin, Peer, Reader, Reply, Result, Visitor, Write};

/// Get a join code
///
/// Whoever has the code can score in the match. While it is valid, asking again gives the same code
/// and never shortens its life.
#[utoipa::path(
    post, path = "/v1/matches/{id}/join-code", params(("id" = MatchId, Path)),
    request_body = Option<JoinCodeRequest>,
    responses(
        (status = 200, description = "The match's code.", body = JoinCode),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn issue_join_code(
    Origin(origin): Origin,
    id: Path<MatchId>,
    write: Write<JoinCodeRequest>,
) -> Result<Reply> {
    write
        .commit(move |transaction, asked| join::issue_code(transaction, *id, asked))
        .await
        .and_then(|linked| Reply::ok(linked.at(&origin)))
}

/// Revoke the join code
///
/// Those who have joined stay.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/join-code", params(("id" = MatchId, Path)),
    responses(
        (status = 204, description = "The match has no code."),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn revoke_join_code(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write
        .commit(move |transaction, _| join::revoke_code(transaction, *id))
        .await
        .map(Reply::no_content)
}

/// Join a match
///
/// From now on it is among your matches, and you can score in it. Who joins a match of a closed
/// evening or season only looks.
#[utoipa::path(
    post, path = "/v1/join", request_body = JoinRequest,
    responses(
        (status = 200, description = "The match that you are now in.", body = MatchView),
        (status = 404, description = "`join_code_unknown`: mistyped, expired or revoked."),
        (status = 409, description = "`match_full`: 50 accounts are in it."),
    ),
)]
pub async fn join_match(Peer(address): Peer, write: Write<JoinRequest>) -> Result<Reply> {
    let showing = write.showing;
    showing.of(write.commit_guess(address, membership::join).await?).whole()
}

/// See who has access
#[utoipa::path(
    get, path = "/v1/matches/{id}/access", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The accounts, the code and the links.", body = MatchAccess),
        (status = 403, description = "You may watch this match, but not score it."),
    ),
)]
pub async fn get_match_access(
    Origin(origin): Origin,
    visitor: Visitor,
    id: Path<MatchId>,
) -> Result<Reply> {
    visitor
        .read(move |transaction| members::access(transaction, *id))
        .await
        .and_then(|linked| Reply::ok(linked.at(&origin)))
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
    write
        .commit(move |transaction, _| membership::remove(transaction, id, member))
        .await
        .map(Reply::no_content)
}

/// Hand a match over
///
/// Its owner makes another member the owner, and stays as a player. It is safe to send again.
#[utoipa::path(
    put, path = "/v1/matches/{id}/owner", params(("id" = MatchId, Path)), request_body = Handover,
    responses(
        (status = 200, description = "The match, which this account owns.", body = MatchView),
        (status = 403, description = "You are not the owner."),
        (status = 409, description = "`match_disputed`, or `match_of_club`: it was imported or drawn in a tournament."),
    ),
)]
pub async fn hand_over_match(id: Path<MatchId>, write: Write<Handover>) -> Result<Reply> {
    write.decide(move |transaction, to| membership::hand_over(transaction, *id, to)).await?.whole()
}

/// Create a watch link
///
/// Anyone who has it can see the match and its ledger, live, until the link is revoked.
#[utoipa::path(
    post, path = "/v1/matches/{id}/watch-links", params(("id" = MatchId, Path)),
    responses(
        (status = 201, description = "The new link.", body = WatchLink),
        (status = 403, description = "You may not let others into this match."),
        (status = 409, description = "`too_many_watch_links`: the match has 20."),
    ),
)]
pub async fn create_watch_link(
    Origin(origin): Origin,
    id: Path<MatchId>,
    write: Write<Nothing>,
) -> Result<Reply> {
    write
        .commit(move |transaction, _| watch::create_link(transaction, *id))
        .await
        .and_then(|linked| Reply::created(linked.at(&origin)))
}

/// Revoke a watch link
///
/// The live feeds that were opened with it end.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/watch-links/{link}",
    params(("id" = MatchId, Path), ("link" = WatchLinkId, Path)),
    responses(
        (status = 204, description = "The link does not open this match."),
        (status = 403, description = "You may not let others into this match."),
    ),
)]
pub async fn revoke_watch_link(
    path: Path<(MatchId, WatchLinkId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, link) = *path;
    write
        .commit(move |transaction, _| watch::revoke_link(transaction, id, link))
        .await
        .map(Reply::no_content)
}

/// Open a watch link
///
/// Needs no account, and changes nothing.
#[utoipa::path(
    post, path = "/v1/watch", request_body = WatchRequest,
    responses(
        (status = 200, description = "The match, and a ticket for its live feed.", body = WatchedMatch),
        (status = 404, description = "There is no such link, or it has been revoked."),
    ),
)]
pub async fn open_watch_link(
    service: Data<Service>,
    Reader(wording): Reader,
    Body(request): Body<WatchRequest>,
) -> Result<Reply> {
    Reply::ok(watch::open_link(&service.store, &service.tickets, request, wording).await?)
}
