//! Making results final: closing evenings and seasons, confirming, and seeing what has changed.

use actix_web::web::Path;
use db::seasons::SeasonId;
use db::tournaments::TournamentId;
use db::{ClubId, MatchId};
use rules::ledger::Command;
use service::MatchView;
use service::closing::seasons;
use service::clubs::changes::{self, ClubChangesQuery, RecentChanges};
use service::clubs::seasons::SeasonView;
use service::matches::people::{self, PersonList};
use service::tournaments::{TournamentView, closing};

use crate::http::{IfMatch, Nothing, Query, Reader, Reply, Result, Visitor, Write};

/// Close an evening
///
/// Its ranking is stored. Its players can then only dispute, and its entrants, draws, penalties and settings stay as they
/// are. The ranking is `final` while no dispute is open.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/close", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The closed tournament.", body = TournamentView),
        (status = 403, description = "You are a plain member."),
        (status = 409, description = "`evening_not_finished`."),
    ),
)]
pub async fn close_tournament(id: Path<TournamentId>, write: Write<Nothing>) -> Result<Reply> {
    Reply::ok(
        write.commit(move |transaction, _| closing::set_closed(transaction, *id, true)).await?,
    )
}

/// Reopen an evening
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/reopen", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament, no longer closed.", body = TournamentView),
        (status = 403, description = "You are a plain member."),
    ),
)]
pub async fn reopen_tournament(id: Path<TournamentId>, write: Write<Nothing>) -> Result<Reply> {
    Reply::ok(
        write.commit(move |transaction, _| closing::set_closed(transaction, *id, false)).await?,
    )
}

/// Close a season
///
/// Its standings, its ratings and the rankings of its finished evenings are stored. Players can then only
/// dispute its matches, and add none.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/seasons/{season}/close",
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 200, description = "The closed season.", body = SeasonView),
        (status = 403, description = "You are a plain member."),
    ),
)]
pub async fn close_season(path: Path<(ClubId, SeasonId)>, write: Write<Nothing>) -> Result<Reply> {
    let service = &write.visitor.service;
    Reply::ok(seasons::close(&service.store, &service.results, write.sender, *path).await?)
}

/// Reopen a season
#[utoipa::path(
    post, path = "/v1/clubs/{id}/seasons/{season}/reopen",
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 200, description = "The season, no longer closed.", body = SeasonView),
        (status = 403, description = "You are a plain member."),
    ),
)]
pub async fn reopen_season(path: Path<(ClubId, SeasonId)>, write: Write<Nothing>) -> Result<Reply> {
    let (club, id) = *path;
    Reply::ok(write.commit(move |transaction, _| seasons::reopen(transaction, club, id)).await?)
}

/// Confirm a result
///
/// In a club that `confirms_results`, it counts from now on, and its players can only dispute it.
/// To turn a result down, abandon the match.
#[utoipa::path(
    post, path = "/v1/matches/{id}/confirm", params(("id" = MatchId, Path), IfMatch),
    responses(
        (status = 200, description = "The match, whose result counts.", body = MatchView),
        (status = 403, description = "You are no referee, secretary or owner of its club."),
        (status = 409, description = "`no_result`, with the current `match`."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
        (status = 428, description = "`If-Match` is missing."),
    ),
)]
pub async fn confirm_result(
    id: Path<MatchId>,
    IfMatch { seen }: IfMatch,
    write: Write<Nothing>,
) -> Result<Reply> {
    write.command(*id, seen, |_| Command::Confirm).await?.whole()
}

/// List a club's recent changes
///
/// Corrections, strikes, penalties, rulings and confirmations, and matches abandoned or resumed. `acts` has
/// closings, changes to closed tables, and the penalties of tournaments.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/changes", params(("id" = ClubId, Path), ClubChangesQuery),
    responses((status = 200, description = "A page of changes.", body = RecentChanges)),
)]
pub async fn list_club_changes(
    visitor: Visitor,
    id: Path<ClubId>,
    Query(query): Query<ClubChangesQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    Reply::ok(
        visitor.read(move |transaction| changes::list(transaction, *id, query, wording)).await?,
    )
}

/// Name the people of a match
///
/// The accounts that are in it, or that its ledger gives as `by`.
#[utoipa::path(
    get, path = "/v1/matches/{id}/people", params(("id" = MatchId, Path)),
    responses((status = 200, description = "Each account with its name.", body = PersonList)),
)]
pub async fn list_match_people(visitor: Visitor, id: Path<MatchId>) -> Result<Reply> {
    Reply::ok(visitor.read(move |transaction| people::of_match(transaction, *id)).await?)
}
