//! A tournament's ranking and board, and the season's table of tournaments.

use actix_web::HttpResponse;
use actix_web::web::Path;
use db::ClubId;
use db::tournaments::TournamentId;
use service::files::prize_list;
use service::files::prize_list::RankingFileQuery;
use service::tournaments::board::{BoardQuery, TournamentBoard};
use service::tournaments::ranking::TournamentRanking;
use service::tournaments::season::{SeasonQuery, SeasonTable};
use service::tournaments::{board, ranking, season};

use crate::http::{File, Query, Reply, Result, Visitor, attachment};

/// Read the ranking
///
/// It follows the tables' matches, so a correction shows at once and changes no draw.
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/ranking", params(("id" = TournamentId, Path)),
    responses((status = 200, description = "Every entrant.", body = TournamentRanking)),
)]
pub async fn get_ranking(visitor: Visitor, id: Path<TournamentId>) -> Result<Reply> {
    visitor.read(move |transaction| ranking::get(transaction, *id)).await.and_then(Reply::ok)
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
) -> Result<Reply> {
    visitor.read(move |transaction| board::get(transaction, *id, query)).await.and_then(Reply::ok)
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

/// Read the season's table of tournaments
///
/// It adds up the finished tournaments of a period, at most 400. Both players of a pair are credited.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/tournament-standings", params(("id" = ClubId, Path), SeasonQuery),
    responses((status = 200, description = "Everyone who took part.", body = SeasonTable)),
)]
pub async fn get_season_table(
    visitor: Visitor,
    id: Path<ClubId>,
    Query(query): Query<SeasonQuery>,
) -> Result<Reply> {
    visitor.read(move |transaction| season::get(transaction, *id, query)).await.and_then(Reply::ok)
}
