//! A club's standings, a player's record, and the seasons that they can be asked for.

use actix_web::web::Path;
use db::seasons::SeasonId;
use db::{ClubId, PlayerId};
use service::clubs::record::{PlayerRecord, RecordQuery};
use service::clubs::seasons::{NewSeason, SeasonList, SeasonView};
use service::clubs::standings::{Standings, StandingsQuery};
use service::clubs::{record, seasons, standings};

use crate::http::{Nothing, Query, Reply, Result, Visitor, Write};

/// Read a club's standings
///
/// Finished matches count, on the day they were played.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/standings", params(("id" = ClubId, Path), StandingsQuery),
    responses((status = 200, description = "Everyone who finished a match in the period.", body = Standings)),
)]
pub async fn get_standings(
    Visitor { service, caller }: Visitor,
    id: Path<ClubId>,
    Query(query): Query<StandingsQuery>,
) -> Result<Reply> {
    Reply::ok(standings::get(&service.store, &service.results, caller.account, *id, query).await?)
}

/// Read a player's record
#[utoipa::path(
    get, path = "/v1/clubs/{id}/players/{player}/record",
    params(("id" = ClubId, Path), ("player" = PlayerId, Path), RecordQuery),
    responses((status = 200, description = "From the finished matches of the period.", body = PlayerRecord)),
)]
pub async fn get_player_record(
    Visitor { service, caller }: Visitor,
    path: Path<(ClubId, PlayerId)>,
    Query(query): Query<RecordQuery>,
) -> Result<Reply> {
    Reply::ok(record::get(&service.store, &service.results, caller.account, *path, query).await?)
}

/// List a club's seasons
#[utoipa::path(
    get, path = "/v1/clubs/{id}/seasons", params(("id" = ClubId, Path)),
    responses((status = 200, description = "The latest first.", body = SeasonList)),
)]
pub async fn list_seasons(visitor: Visitor, id: Path<ClubId>) -> Result<Reply> {
    visitor.read(move |transaction| seasons::list(transaction, *id)).await.and_then(Reply::ok)
}

/// Add a season
#[utoipa::path(
    post, path = "/v1/clubs/{id}/seasons", params(("id" = ClubId, Path)), request_body = NewSeason,
    responses(
        (status = 201, description = "The new season.", body = SeasonView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`name_taken`, or `too_many_seasons`: the club has 1,000."),
    ),
)]
pub async fn create_season(id: Path<ClubId>, write: Write<NewSeason>) -> Result<Reply> {
    write
        .commit(move |transaction, new| seasons::create(transaction, *id, new))
        .await
        .and_then(Reply::created)
}

/// Change a season
#[utoipa::path(
    put, path = "/v1/clubs/{id}/seasons/{season}", request_body = NewSeason,
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 200, description = "The season.", body = SeasonView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`name_taken`: another season has this name."),
    ),
)]
pub async fn update_season(
    path: Path<(ClubId, SeasonId)>,
    write: Write<NewSeason>,
) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, new| seasons::update(transaction, club, id, new))
        .await
        .and_then(Reply::ok)
}

/// Delete a season
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/seasons/{season}",
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 204, description = "The season is gone; its matches stay."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn delete_season(path: Path<(ClubId, SeasonId)>, write: Write<Nothing>) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, _| seasons::delete(transaction, club, id))
        .await
        .map(Reply::no_content)
}
