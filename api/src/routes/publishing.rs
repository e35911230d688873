//! Standings, rankings and boards for those who have no account.

use actix_web::web::{Data, Path};
use db::ClubId;
use db::tournaments::TournamentId;
use db::watch_links::WatchLinkId;
use service::Service;
use service::clubs::links::{self, WatchLinkList};
use service::matches::sharing::Linked;
use service::matches::sharing::watch::WatchLink;
use service::tournaments::published::{self, LiveRequest, LiveView, subject};

use crate::http::{Body, Nothing, Origin, Reader, Reply, Result, Visitor, Write};

/// Follow a club or a tournament by its link
///
/// Needs no account, and changes nothing. A screen asks again every few seconds.
#[utoipa::path(
    post, path = "/v1/live", request_body = LiveRequest,
    responses(
        (status = 200, description = "What the link shows now.", body = LiveView),
        (status = 404, description = "There is no such link, or it has been revoked."),
    ),
)]
pub async fn open_live_link(
    service: Data<Service>,
    Reader(wording): Reader,
    Body(asked): Body<LiveRequest>,
) -> Result<Reply> {
    let _turn = service.onlookers.turn().await?;
    Reply::ok(published::open(&service.store, &service.results, asked, wording).await?)
}

/// Make a link to a club's standings
///
/// Anyone who has it sees the standings and the season's table, and nothing more. It ends when it is revoked, or
/// when one of the club's owners or secretaries loses that role.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/watch-links", params(("id" = ClubId, Path)),
    responses(
        (status = 201, description = "The new link.", body = WatchLink),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_watch_links`: there are 20."),
    ),
)]
pub async fn create_club_link(
    Origin(origin): Origin,
    id: Path<ClubId>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let creating = write.commit(move |transaction, _| links::create(transaction, (*id, None)));
    creating.await.and_then(|linked| Reply::created(linked.at(&origin)))
}

/// List the links to a club's standings
#[utoipa::path(
    get, path = "/v1/clubs/{id}/watch-links", params(("id" = ClubId, Path)),
    responses(
        (status = 200, description = "Those that have not been revoked.", body = WatchLinkList),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn list_club_links(
    Origin(origin): Origin,
    visitor: Visitor,
    id: Path<ClubId>,
) -> Result<Reply> {
    let listing = visitor.read(move |transaction| links::list(transaction, (*id, None)));
    listing.await.and_then(|linked| Reply::ok(linked.at(&origin)))
}

/// Revoke a link to a club's standings
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/watch-links/{link}",
    params(("id" = ClubId, Path), ("link" = WatchLinkId, Path)),
    responses(
        (status = 204, description = "The link shows nothing any more."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn revoke_club_link(
    path: Path<(ClubId, WatchLinkId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, link) = *path;
    let revoking = write.commit(move |transaction, _| links::revoke(transaction, (id, None), link));
    revoking.await.map(Reply::no_content)
}

/// Make a link to a tournament
///
/// Anyone who has it sees the board and the ranking, and nothing more. It ends when it is revoked, or
/// when one of the club's owners or secretaries loses that role.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/watch-links", params(("id" = TournamentId, Path)),
    responses(
        (status = 201, description = "The new link.", body = WatchLink),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_watch_links`: there are 20."),
    ),
)]
pub async fn create_tournament_link(
    Origin(origin): Origin,
    id: Path<TournamentId>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let creating = write.commit(move |transaction, _| {
        let subject = subject(transaction, *id)?;
        links::create(transaction, subject)
    });
    creating.await.and_then(|linked| Reply::created(linked.at(&origin)))
}

/// List the links to a tournament
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/watch-links", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "Those that have not been revoked.", body = WatchLinkList),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn list_tournament_links(
    Origin(origin): Origin,
    visitor: Visitor,
    id: Path<TournamentId>,
) -> Result<Reply> {
    let listing = visitor.read(move |transaction| {
        let subject = subject(transaction, *id)?;
        links::list(transaction, subject)
    });
    listing.await.and_then(|linked| Reply::ok(linked.at(&origin)))
}

/// Revoke a link to a tournament
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/watch-links/{link}",
    params(("id" = TournamentId, Path), ("link" = WatchLinkId, Path)),
    responses(
        (status = 204, description = "The link shows nothing any more."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn revoke_tournament_link(
    path: Path<(TournamentId, WatchLinkId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, link) = *path;
    let revoking = write.commit(move |transaction, _| {
        let subject = subject(transaction, id)?;
        links::revoke(transaction, subject, link)
    });
    revoking.await.map(Reply::no_content)
}
