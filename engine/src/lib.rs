//! The rules behind one call, JSON in and JSON out, so that an app can score without a server.
//! Bodies and answers have the shapes of the HTTP API. `docs/apps.md` lists the calls.

#[cfg(target_family = "wasm")]
mod exports;
mod messages;
mod problem;
mod queue;

use rules::json::read_value;
use rules::text::{Language, Localize, Players, Wording};
use rules::{Game, Options, Refusal, Round};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use problem::Problem;

/// About one game, and perhaps one round of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    game: String,
    options: Option<Options>,
    seats: Option<u8>,
    /// Their names by seat, for the sentences.
    #[serde(default)]
    players: Vec<String>,
    #[serde(default)]
    round: Box<Round>,
    claimed_score: Option<Vec<i32>>,
    /// By side, in a game with a board.
    #[serde(default)]
    filled_rows: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct List<T> {
    items: Vec<T>,
}

/// Answers `{call, language?, messages?, body}` with `{answer}` or `{problem}`.
pub fn call(request: &[u8]) -> Vec<u8> {
    let reply = match answer(request) {
        Ok(answer) => Value::from_iter([("answer", answer)]),
        Err(problem) => json!({"problem": problem}),
    };
    serde_json::to_vec(&reply).unwrap_or_default()
}

fn answer(request: &[u8]) -> Result<Value, Problem> {
    let request: Value = serde_json::from_slice(request).map_err(Problem::unreadable)?;
    let language = request["language"].as_str().and_then(Language::from_tag);
    let language = language.unwrap_or_default();
    if let Some(messages) = request["messages"].as_str() {
        messages::learn(language, messages.to_owned());
    }
    let wording = messages::wording(language)
        .ok_or_else(|| Problem::unreadable("this language's `messages` were never given"))?;
    let question = || read_value::<Question>(&request["body"]).map_err(Problem::unreadable);
    match request["call"].as_str() {
        Some("games") => json(&List { items: rules::describe_all().localized(wording) }),
        Some("game") => question()?.answer(wording, |game, _| Ok(game.describe())),
        Some("score") => question()?.answer(wording, |game, asked| game.score(&asked.round)),
        Some("referee") => question()?.answer(wording, |game, asked| {
            game.referee(&asked.round, asked.claimed_score.as_deref())
        }),
        Some("turn") => question()?.answer(wording, |game, asked| {
            game.with_filled_rows(&asked.filled_rows).turn(&asked.round)
        }),
        Some("match") => {
            let queue = read_value(&request["body"]).map_err(Problem::unreadable)?;
            json(&queue::work_off(queue, wording)?)
        }
        _ => Err(Problem::unreadable(
            "`call` is none of games, game, score, referee, turn and match",
        )),
    }
}

impl Question {
    fn answer<T: Localize + Serialize>(
        &self,
        wording: Wording,
        ask: impl FnOnce(&Game, &Self) -> Result<T, Refusal>,
    ) -> Result<Value, Problem> {
        let game = Game::new(&self.game, self.seats, &self.options.clone().unwrap_or_default());
        let game = game.map_err(|refusal| Problem::refused(refusal, wording))?;
        let players = Players { names: self.players.clone(), sides: game.sides().into() };
        players.named_in(|| match ask(&game, self) {
            Ok(answer) => json(&answer.localized(wording)),
            Err(refusal) => Err(Problem::refused(refusal.under("/round"), wording)),
        })
    }
}

/// By way of a `Value`, since the rules hold that code already.
fn json(answer: &impl Serialize) -> Result<Value, Problem> {
    serde_json::to_value(answer).map_err(Problem::unreadable)
}
