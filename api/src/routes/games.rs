//! The rules without an account or a match: describe a game, score a round, referee one.

use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use rules::{GameDescription, Report, ScoredRound};
use service::Service;
use service::games::{self, GameList, GamesQuery, HouseRules, RefereeRequest, ScoreRequest};

use crate::http::{Body, Query, Reader, Reply, Result};

/// List the games
#[utoipa::path(get, path = "/v1/games", params(GamesQuery), responses((status = 200, description = "Every game.", body = GameList)))]
pub async fn list_games(
    request: HttpRequest,
    Query(query): Query<GamesQuery>,
    Reader(wording): Reader,
) -> Result<HttpResponse> {
    Reply::ok(games::list(&query, wording))?.gzipped_if_accepted(&request)
}

/// Describe a game
///
/// Options with defaults and ranges, presets, card values, the meld table and the rules: enough
/// for an app to draw its forms.
#[utoipa::path(
    get, path = "/v1/games/{game}",
    params(("game" = String, Path, example = "klaberjass"), HouseRules),
    responses((status = 200, description = "The game.", body = GameDescription)),
)]
pub async fn get_game(
    request: HttpRequest,
    id: Path<String>,
    Query(house): Query<HouseRules>,
    Reader(wording): Reader,
) -> Result<HttpResponse> {
    Reply::ok(games::describe(&id, house, wording)?)?.gzipped_if_accepted(&request)
}

/// Score a round
///
/// Stores nothing. A round in which the referee would find a fault is refused with the `findings`.
#[utoipa::path(
    post, path = "/v1/score", request_body = ScoreRequest,
    responses((status = 200, description = "The score, with a line for every point.", body = ScoredRound)),
)]
pub async fn score_round(
    service: Data<Service>,
    Reader(wording): Reader,
    Body(request): Body<ScoreRequest>,
) -> Result<Reply> {
    Reply::ok(request.score(&service.judges_for_anyone, wording).await?)
}

/// Referee a round
///
/// Evidence may have gaps. The verdict is `fault` only where every way of filling them is one.
#[utoipa::path(
    post, path = "/v1/referee", request_body = RefereeRequest,
    responses((status = 200, description = "The report, whatever its verdict.", body = Report)),
)]
pub async fn referee_round(
    service: Data<Service>,
    Reader(wording): Reader,
    Body(request): Body<RefereeRequest>,
) -> Result<Reply> {
    Reply::ok(service.judges_for_anyone.run(move || request.judge(wording)).await?)
}
