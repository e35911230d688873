//! A club's named tables over tournaments.

use actix_web::HttpResponse;
use actix_web::web::Path;
use db::ClubId;
use db::tournaments::series::SeriesId;
use service::files::prize_list::RankingFileQuery;
use service::files::rankings;
use service::tournaments::series::{self, SeriesList, SeriesSettings, SeriesTable, SeriesView};

use crate::http::{File, Nothing, Query, Reader, Reply, Result, Visitor, Write, attachment};

type Place = Path<(ClubId, SeriesId)>;

/// Create a series
#[utoipa::path(
    post, path = "/v1/clubs/{id}/series", params(("id" = ClubId, Path)), request_body = SeriesSettings,
    responses(
        (status = 201, description = "The new series.", body = SeriesView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_series`: a club has at most 500."),
    ),
)]
pub async fn create_series(id: Path<ClubId>, write: Write<SeriesSettings>) -> Result<Reply> {
    Reply::created(
        write.commit(move |transaction, new| series::create(transaction, *id, new)).await?,
    )
}

/// List a club's series
#[utoipa::path(
    get, path = "/v1/clubs/{id}/series", params(("id" = ClubId, Path)),
    responses((status = 200, description = "The newest first.", body = SeriesList)),
)]
pub async fn list_series(visitor: Visitor, id: Path<ClubId>) -> Result<Reply> {
    Reply::ok(visitor.read(move |transaction| series::list(transaction, *id)).await?)
}

/// Read a series' settings
#[utoipa::path(
    get, path = "/v1/clubs/{id}/series/{series}",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses((status = 200, description = "The series.", body = SeriesView)),
)]
pub async fn get_series(visitor: Visitor, place: Place) -> Result<Reply> {
    Reply::ok(visitor.read(move |transaction| series::get(transaction, *place)).await?)
}

/// Replace a series' settings
#[utoipa::path(
    put, path = "/v1/clubs/{id}/series/{series}", request_body = SeriesSettings,
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses(
        (status = 200, description = "The series.", body = SeriesView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`series_closed`: it is closed, or a part of one that is."),
    ),
)]
pub async fn replace_series(place: Place, write: Write<SeriesSettings>) -> Result<Reply> {
    Reply::ok(
        write.commit(move |transaction, new| series::replace(transaction, *place, new)).await?,
    )
}

/// Delete a series
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/series/{series}",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses(
        (status = 204, description = "It is gone, and its parts stay."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`series_closed`."),
    ),
)]
pub async fn delete_series(place: Place, write: Write<Nothing>) -> Result<Reply> {
    write
        .commit(move |transaction, _| series::delete(transaction, *place))
        .await
        .map(Reply::no_content)
}

/// Read a series' table
#[utoipa::path(
    get, path = "/v1/clubs/{id}/series/{series}/table",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses((status = 200, description = "Everyone who has a score.", body = SeriesTable)),
)]
pub async fn get_series_table(
    visitor: Visitor,
    place: Place,
    Reader(wording): Reader,
) -> Result<Reply> {
    Reply::ok(visitor.read(move |transaction| series::table(transaction, *place, wording)).await?)
}

/// Download a series' table
#[utoipa::path(
    get, path = "/v1/clubs/{id}/series/{series}/table/export",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path), RankingFileQuery),
    responses((status = 200, description = "A row for each player or pair.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_series_table(
    visitor: Visitor,
    place: Place,
    Query(query): Query<RankingFileQuery>,
) -> Result<HttpResponse> {
    let (name, file) =
        visitor.read(move |transaction| rankings::series_table(transaction, *place, query)).await?;
    Ok(attachment(&name).body(file))
}

/// Close a series
///
/// Its settings, and the rankings of all tournaments in it, then stay as they are.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/series/{series}/close",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses(
        (status = 200, description = "The closed series.", body = SeriesView),
        (status = 403, description = "You are a plain member."),
        (status = 409, description = "`series_not_finished`."),
    ),
)]
pub async fn close_series(place: Place, write: Write<Nothing>) -> Result<Reply> {
    Reply::ok(
        write.commit(move |transaction, _| series::set_closed(transaction, *place, true)).await?,
    )
}

/// Reopen a series
#[utoipa::path(
    post, path = "/v1/clubs/{id}/series/{series}/reopen",
    params(("id" = ClubId, Path), ("series" = SeriesId, Path)),
    responses(
        (status = 200, description = "The series, no longer closed.", body = SeriesView),
        (status = 403, description = "You are a plain member."),
    ),
)]
pub async fn reopen_series(place: Place, write: Write<Nothing>) -> Result<Reply> {
    Reply::ok(
        write.commit(move |transaction, _| series::set_closed(transaction, *place, false)).await?,
    )
}
