//! The rules without an account or a match: describe a game, score a round, referee one.

use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use rules::text::Localize;
use rules::{Game, GameDescription, Options, Refusal, Report, Round, ScoredRound, text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::{Body, Problem, Query, Reader, Reply, Result};

#[derive(Serialize, ToSchema)]
struct GameList {
    items: Vec<GameDescription>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "game": "klaberjass",
    "round": {"declarer": 0, "trump": "H", "card_points": [92, 60], "last_trick": 0, "bela": 0}
})))]
pub struct ScoreRequest {
    game: String,
    /// House rules; the game's defaults fill in the rest.
    options: Option<Options>,
    /// The number of players, where a game has several.
    seats: Option<u8>,
    round: Round,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "game": "schieber",
    "round": {"dealer": 3, "trump": "H", "tricks": [
        {"cards": ["SA", "C6", "S7", "S8"]}, {"cards": ["SK", "S9", "S10", "SJ"]}
    ]}
})))]
pub struct RefereeRequest {
    game: String,
    /// House rules; the game's defaults fill in the rest.
    options: Option<Options>,
    /// The number of players, where a game has several.
    seats: Option<u8>,
    round: Round,
    /// By side, what the table wrote down.
    claimed_score: Option<Vec<i32>>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct HouseRules {
    /// A table's options, as a JSON object. Totals, melds and rule texts then follow them.
    #[param(example = r#"{"target":1000}"#)]
    options: Option<String>,
    /// The number of players, where a game has several.
    seats: Option<u8>,
}

impl RefereeRequest {
    pub fn judge(self) -> Result<Report, Refusal> {
        let game = Game::new(&self.game, self.seats, &self.options.unwrap_or_default())?;
        game.referee(&self.round, self.claimed_score.as_deref())
            .map_err(|refusal| refusal.under("/round"))
    }
}

/// List the games
#[utoipa::path(get, path = "/v1/games", responses((status = 200, description = "Every game.", body = GameList)))]
pub async fn list_games(request: HttpRequest, Reader(wording): Reader) -> Result<HttpResponse> {
    Reply::ok(&GameList { items: rules::describe_all().localized(wording) })?
        .gzipped_if_accepted(&request)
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
    let options = house.options.as_deref().map(serde_json::from_str).transpose();
    let options = options.map_err(|_| Problem::invalid("/options", text!("options-not-json")))?;
    let game =
        Game::new(&id, house.seats, &options.unwrap_or_default()).map_err(
            |refusal| match refusal.code {
                "unknown_game" => Problem::not_found(text!("no-such-game")),
                _ => refusal.into(),
            },
        )?;
    Reply::ok(&game.describe().localized(wording))?.gzipped_if_accepted(&request)
}

/// Score a round
///
/// Stores nothing. A round in which the referee would find a fault is refused with the `findings`.
#[utoipa::path(
    post, path = "/v1/score", request_body = ScoreRequest,
    responses((status = 200, description = "The score, with a line for every point.", body = ScoredRound)),
)]
pub async fn score_round(
    Reader(wording): Reader,
    Body(request): Body<ScoreRequest>,
) -> Result<Reply> {
    let game = Game::new(&request.game, request.seats, &request.options.unwrap_or_default())?;
    let scored = game.score(&request.round).map_err(|refusal| refusal.under("/round"))?;
    Reply::ok(&scored.localized(wording))
}

/// Referee a round
///
/// Evidence may have gaps. The verdict is `fault` only where every way of filling them is one.
#[utoipa::path(
    post, path = "/v1/referee", request_body = RefereeRequest,
    responses((status = 200, description = "The report, whatever its verdict.", body = Report)),
)]
pub async fn referee_round(
    Reader(wording): Reader,
    Body(request): Body<RefereeRequest>,
) -> Result<Reply> {
    Reply::ok(&request.judge()?.localized(wording))
}
