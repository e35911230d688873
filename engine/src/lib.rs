//! The rules behind one call, JSON in and JSON out, so that an app can score without a server.
//! Bodies and answers have the shapes of the HTTP API. `docs/apps.md` lists the calls.

#[cfg(target_family = "wasm")]
mod exports;
mod messages;
mod problem;
mod queue;

use rules::text::{Language, Localize, Players, Wording};
use rules::{Game, Options, Refusal, Round};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use problem::Problem;

/// Tagged like the ledger's events, so that the code which reads a round is compiled only once.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
enum Request {
    Games,
    Game { body: Question },
    Score { body: Question },
    Referee { body: Question },
    Turn { body: Question },
    Match { body: queue::Queue },
}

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
}

#[derive(Serialize)]
struct List<T> {
    items: Vec<T>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Answer(Box<RawValue>),
    Problem(Problem),
}

/// Answers `{call, language?, messages?, body}` with `{answer}` or `{problem}`.
pub fn call(request: &[u8]) -> Vec<u8> {
    let reply = answer(request).map_or_else(Reply::Problem, Reply::Answer);
    serde_json::to_vec(&reply).unwrap_or_default()
}

fn answer(request: &[u8]) -> Result<Box<RawValue>, Problem> {
    let mut request: Value = serde_json::from_slice(request).map_err(Problem::unreadable)?;
    let language = request["language"].as_str().and_then(Language::from_tag);
    let language = language.unwrap_or_default();
    if let Some(messages) = request["messages"].as_str() {
        messages::learn(language, messages.to_owned());
    }
    let wording = messages::wording(language)
        .ok_or_else(|| Problem::unreadable("this language's `messages` were never given"))?;
    queue::lift_reasons(&mut request);
    match Request::deserialize(request).map_err(Problem::unreadable)? {
        Request::Games => json(&List { items: rules::describe_all().localized(wording) }),
        Request::Game { body } => body.answer(wording, |game| Ok(game.describe())),
        Request::Score { body } => body.answer(wording, |game| game.score(&body.round)),
        Request::Referee { body } => {
            body.answer(wording, |game| game.referee(&body.round, body.claimed_score.as_deref()))
        }
        Request::Turn { body } => body.answer(wording, |game| game.turn(&body.round)),
        Request::Match { body } => json(&queue::work_off(body, wording)?),
    }
}

impl Question {
    fn answer<T: Localize + Serialize>(
        &self,
        wording: Wording,
        ask: impl FnOnce(&Game) -> Result<T, Refusal>,
    ) -> Result<Box<RawValue>, Problem> {
        let game = Game::new(&self.game, self.seats, &self.options.clone().unwrap_or_default());
        let game = game.map_err(|refusal| Problem::refused(refusal, wording))?;
        let players = Players { names: self.players.clone(), sides: game.sides().into() };
        players.named_in(|| match ask(&game) {
            Ok(answer) => json(&answer.localized(wording)),
            Err(refusal) => Err(Problem::refused(refusal.under("/round"), wording)),
        })
    }
}

fn json(answer: &impl Serialize) -> Result<Box<RawValue>, Problem> {
    to_raw_value(answer).map_err(Problem::unreadable)
}
