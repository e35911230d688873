//! A tournament's ranking and board, the season's table of tournaments, and rankings as files.

use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use db::ClubId;
use db::tournaments::TournamentId;
use serde::de::DeserializeOwned;
use service::clubs::standings::StandingsQuery;
use service::files::prize_list::RankingFileQuery;
use service::files::{prize_list, rankings};
use service::tournaments::board::{BoardQuery, TournamentBoard};
use service::tournaments::ranking::TournamentRanking;
use service::tournaments::season::{SeasonQuery, SeasonTable};
use service::tournaments::stages::TournamentStages;
use service::tournaments::{board, ranking, season, stages};

use crate::http::{File, Query, Reader, Reply, Result, Visitor, attachment};

/// Read the ranking
///
/// It follows the tables' matches, so a correction shows at once and changes no draw.
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/ranking", params(("id" = TournamentId, Path)),
    responses((status = 200, description = "Every entrant.", body = TournamentRanking)),
)]
pub async fn get_ranking(
    visitor: Visitor,
    id: Path<TournamentId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor
        .read(move |transaction| ranking::get(transaction, *id, wording))
        .await
        .and_then(Reply::ok)
}

/// Read the board
///
/// Who sits where, which tables are still playing, and the ranking, all at one moment and without
/// join codes. A projector asks every few seconds.
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/board", params(("id" = TournamentId, Path), BoardQuery),
    responses((status = 200, description = "The board.", body = TournamentBoard)),
)]
pub async fn get_tournament_board(
    visitor: Visitor,
    id: Path<TournamentId>,
    Query(query): Query<BoardQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor
        .read(move |transaction| board::get(transaction, *id, query, wording))
        .await
        .and_then(Reply::ok)
}

/// Download the ranking
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/ranking/export",
    params(("id" = TournamentId, Path), RankingFileQuery),
    responses((status = 200, description = "A row for each entrant.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_ranking(
    visitor: Visitor,
    id: Path<TournamentId>,
    Query(query): Query<RankingFileQuery>,
) -> Result<HttpResponse> {
    let (name, file) =
        visitor.read(move |transaction| prize_list::write(transaction, *id, query)).await?;
    Ok(attachment(&name).body(file))
}

/// Read the stages of a tournament's event
///
/// All tournaments that hand entrants on to each other, and one ranking over them.
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/stages", params(("id" = TournamentId, Path)),
    responses((status = 200, description = "The event.", body = TournamentStages)),
)]
pub async fn get_stages(
    visitor: Visitor,
    id: Path<TournamentId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    Reply::ok(visitor.read(move |transaction| stages::get(transaction, *id, wording)).await?)
}

/// Download the ranking over all stages
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/stages/export",
    params(("id" = TournamentId, Path), RankingFileQuery),
    responses((status = 200, description = "A row for each entrant.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_stages(
    visitor: Visitor,
    id: Path<TournamentId>,
    Query(query): Query<RankingFileQuery>,
) -> Result<HttpResponse> {
    let (name, file) =
        visitor.read(move |transaction| rankings::event(transaction, *id, query)).await?;
    Ok(attachment(&name).body(file))
}

/// Read the season's table of tournaments
///
/// It adds up the finished tournaments of a period, at most 400, and by points those of one game.
/// Both players of a pair are credited.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/tournament-standings", params(("id" = ClubId, Path), SeasonQuery),
    responses((status = 200, description = "Everyone who took part.", body = SeasonTable)),
)]
pub async fn get_season_table(
    visitor: Visitor,
    id: Path<ClubId>,
    Query(query): Query<SeasonQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor
        .read(move |transaction| season::get(transaction, *id, query, wording))
        .await
        .and_then(Reply::ok)
}

/// Download the season's table of tournaments
#[utoipa::path(
    get, path = "/v1/clubs/{id}/tournament-standings/export",
    params(("id" = ClubId, Path), SeasonQuery, RankingFileQuery),
    responses((status = 200, description = "A row for each player.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_season_table(
    visitor: Visitor,
    id: Path<ClubId>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let query = with_file(&request)?;
    let (name, file) =
        visitor.read(move |transaction| rankings::season_table(transaction, *id, query)).await?;
    Ok(attachment(&name).body(file))
}

/// Download a club's standings
#[utoipa::path(
    get, path = "/v1/clubs/{id}/standings/export",
    params(("id" = ClubId, Path), StandingsQuery, RankingFileQuery),
    responses((status = 200, description = "A row for each player.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_standings(
    Visitor { service, caller }: Visitor,
    id: Path<ClubId>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let (whose, query) = ((caller.account, *id), with_file(&request)?);
    let (name, file) = rankings::standings(&service.store, &service.results, whose, query).await?;
    Ok(attachment(&name).body(file))
}

/// A table's own query, and the file's. `#[serde(flatten)]` would let a misspelt name through.
fn with_file<T: DeserializeOwned>(request: &HttpRequest) -> Result<(T, RankingFileQuery)> {
    let is_the_files = |pair: &&str| pair.starts_with("format=") || pair.starts_with("locale=");
    let (file, own): (Vec<_>, Vec<_>) = request.query_string().split('&').partition(is_the_files);
    Ok((Query::read(own.join("&").as_bytes())?.0, Query::read(file.join("&").as_bytes())?.0))
}
