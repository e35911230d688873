//! A match as it will stand once the server has taken a phone's waiting writes.

use rules::json::read_value;
use rules::ledger::{Author, ChangeReason, Event, Match, QueueAction, QueuedRequest, Setup, View};
use rules::text::{Localize, Players, Wording};
use rules::{Options, Round};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::problem::Problem;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Queue {
    /// The server's events. Empty where the first item creates the match.
    #[serde(default)]
    ledger: Vec<Event>,
    #[serde(default)]
    items: Vec<Item>,
    /// Their names by seat, for the sentences.
    #[serde(default)]
    players: Vec<String>,
    /// Who sends the items, and so signs a dispute.
    account: Option<String>,
}

/// As in `POST /v1/sync`. Keys and versions are the server's business, and are not checked.
#[derive(Deserialize)]
struct Item {
    action: QueueAction,
    number: Option<u32>,
    step: Option<u32>,
    if_match: Option<IgnoredAny>,
    body: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
struct NewMatch {
    game: String,
    options: Option<Options>,
    players: Vec<IgnoredAny>,
    #[serde(default)]
    first_dealer: u8,
}

#[derive(Serialize)]
pub struct Outcome {
    /// One for each item, up to the first that is refused.
    results: Vec<ItemResult>,
    r#match: SeatedView,
}

#[derive(Serialize)]
struct ItemResult {
    /// 200, or the problem's.
    status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Problem>,
}

#[derive(Serialize)]
struct SeatedView {
    /// Each seat's side.
    sides: Vec<u8>,
    #[serde(flatten)]
    view: View,
}

pub fn work_off(queue: Queue, wording: Wording) -> Result<Outcome, Problem> {
    let Queue { ledger, items, players: names, account } = queue;
    let state = match items.first() {
        Some(item) if item.action == QueueAction::CreateMatch && ledger.is_empty() => {
            item.body::<NewMatch>()?.start(wording)?
        }
        _ => Match::replay(&ledger).map_err(Problem::unreadable)?,
    };
    let players = Players { names, sides: state.totals().len() };
    players.named_in(|| outcome(state, &items, &Author { account, ..Author::default() }, wording))
}

fn outcome(
    mut state: Match,
    items: &[Item],
    by: &Author,
    wording: Wording,
) -> Result<Outcome, Problem> {
    let mut results = Vec::new();
    for item in items {
        let command = item.action.command(item)?;
        match command.map(|command| state.decide(command, by)).transpose() {
            Ok(decision) => {
                let mut events = decision.iter().flat_map(|decision| &decision.events);
                events.try_for_each(|event| state.apply(event)).map_err(Problem::unreadable)?;
                results.push(ItemResult { status: 200, problem: None });
            }
            Err(rejection) => {
                let problem = Problem::rejected(rejection, wording);
                results.push(ItemResult { status: problem.status, problem: Some(problem) });
                break;
            }
        }
    }
    let game = state.game();
    let sides = (0..game.seats()).map(|seat| game.side_of(seat)).collect();
    Ok(Outcome {
        results,
        r#match: SeatedView { sides, view: state.view(true).localized(wording) },
    })
}

impl NewMatch {
    fn start(self, wording: Wording) -> Result<Match, Problem> {
        let started = Match::start(Setup {
            game: self.game,
            seats: u8::try_from(self.players.len()).unwrap_or(u8::MAX),
            options: self.options.unwrap_or_default(),
            first_dealer: self.first_dealer,
        });
        Ok(started.map_err(|refusal| Problem::refused(refusal, wording))?.0)
    }
}

impl QueuedRequest for Item {
    type Error = Problem;

    fn number(&self) -> Result<u32, Problem> {
        self.number.ok_or_else(|| Problem::unreadable("missing field `number`"))
    }

    fn step(&self) -> Result<u32, Problem> {
        self.step.ok_or_else(|| Problem::unreadable("missing field `step`"))
    }

    fn names_a_version(&self) -> bool {
        self.if_match.is_some()
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        read(self.body.clone().unwrap_or_default())
    }

    fn correction(&self) -> Result<(Round, ChangeReason), Problem> {
        let mut round = self.body.clone().unwrap_or_default();
        let reason = round.remove_entry("reason").into_iter().collect();
        Ok((read(round)?, read(reason)?))
    }
}

fn read<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, Problem> {
    read_value(&Value::Object(fields)).map_err(Problem::unreadable)
}
