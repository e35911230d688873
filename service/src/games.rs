//! The rules without an account or a match: describe a game, score a round, referee one.

use rules::text::{Localize, Players, Wording};
use rules::{Game, GameDescription, Options, Refusal, Report, Round, ScoredRound, text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::input::Name;
use crate::slow_work::SlowWork;
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct GameList {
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
    /// By seat, for the sentences to use. Without names they count seats and sides from 0.
    #[schema(max_items = 4)]
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    players: Option<Vec<Name>>,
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
    /// By seat, for the sentences to use. Without names they count seats and sides from 0.
    #[schema(max_items = 4)]
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
    players: Option<Vec<Name>>,
    round: Round,
    /// By side, what the table wrote down.
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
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
    pub fn judge(self, wording: Wording) -> Result<Report> {
        let game = Game::new(&self.game, self.seats, &self.options.unwrap_or_default())?;
        let players = players_at(&game, self.players)?;
        worded(game.referee(&self.round, self.claimed_score.as_deref()), players, wording)
    }
}

impl ScoreRequest {
    pub async fn score(self, judges: &SlowWork, wording: Wording) -> Result<ScoredRound> {
        let may_take_long = may_search(&self.round);
        let score = move || {
            let game = Game::new(&self.game, self.seats, &self.options.unwrap_or_default())?;
            let players = players_at(&game, self.players)?;
            worded(game.score(&self.round), players, wording)
        };
        if may_take_long { judges.run(score).await } else { score() }
    }
}

fn players_at(game: &Game, given: Option<Vec<Name>>) -> Result<Players> {
    let Some(given) = given else { return Ok(Players::default()) };
    if given.len() != usize::from(game.seats()) {
        let text =
            text!("round-by-seat", field = "players", wanted = game.seats(), given = given.len());
        return Err(Error::invalid("/players", text));
    }
    let names = (0..).zip(&given).map(|(seat, name)| name.checked(&format!("/players/{seat}")));
    Ok(Players { names: names.collect::<Result<_>>()?, sides: game.sides().into() })
}

fn worded<T: Localize>(
    outcome: Result<T, Refusal>,
    players: Players,
    wording: Wording,
) -> Result<T> {
    players.named_in(|| match outcome {
        Ok(answer) => Ok(answer.localized(wording)),
        Err(refusal) => Err(Error::from(refusal.under("/round")).in_words(wording)),
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesQuery {
    /// Enough to choose a game by: `card_values`, `fields`, `melds`, `options`, `presets` and
    /// `rules` are left empty.
    brief: Option<bool>,
}

pub fn list(query: &GamesQuery, wording: Wording) -> GameList {
    let mut games = rules::describe_all();
    for game in games.iter_mut().filter(|_| query.brief == Some(true)) {
        game.card_values.clear();
        game.fields.clear();
        game.melds.clear();
        game.options.clear();
        game.presets.clear();
        game.rules.clear();
    }
    GameList { items: games.localized(wording) }
}

pub fn describe(id: &str, house: HouseRules, wording: Wording) -> Result<GameDescription> {
    let options = house.options.as_deref().map(serde_json::from_str).transpose();
    let options = options.map_err(|_| Error::invalid("/options", text!("options-not-json")))?;
    match Game::new(id, house.seats, &options.unwrap_or_default()) {
        Ok(game) => Ok(game.describe().localized(wording)),
        Err(refusal) if refusal.code == "unknown_game" => {
            Err(Error::not_found(text!("no-such-game")))
        }
        Err(refusal) => Err(refusal.into()),
    }
}

/// Whether the referee may have to try ways of playing this round. A bare count never takes long.
pub(crate) fn may_search(round: &Round) -> bool {
    round.tricks.is_some()
        || round.hands.is_some()
        || round.piles.is_some()
        || round.recalled.is_some()
}
