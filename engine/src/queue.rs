//! A match as it will stand once the server has taken a phone's waiting writes.

use rules::ledger::{
    BoardRow, CurrentRound, Dispute, Event, FinalTotals, Match, MatchRound, Penalty, Setup, Status,
};
use rules::text::{Localize, Players, Wording};
use rules::{Options, Round};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
}

/// As in `POST /v1/sync`. Keys and versions are the server's business, and are passed over.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item {
    CreateMatch { body: NewMatch },
    RecordRound { body: Round },
    CorrectRound { number: u32, body: Round, reason: Option<String> },
    StrikeRound { number: u32, reason: Option<String> },
    EnterTotals { body: FinalTotals, reason: Option<String> },
    AbandonMatch,
    ResumeMatch,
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
    r#match: View,
}

#[derive(Serialize)]
struct ItemResult {
    /// 200, or the problem's.
    status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Problem>,
}

/// The fields of the API's match that follow from its ledger.
#[derive(Serialize)]
struct View {
    game: String,
    options: Options,
    /// Each seat's side.
    sides: Vec<u8>,
    status: Status,
    totals: Vec<i32>,
    winner: Option<u8>,
    places: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<BoardRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strokes: Option<Vec<i32>>,
    first_dealer: u8,
    next_dealer: u8,
    next_round: u32,
    disputed: bool,
    disputes: Vec<Dispute>,
    penalties: Vec<Penalty>,
    carried: i32,
    totals_only: bool,
    changed: bool,
    awaits_confirmation: bool,
    current: Option<CurrentRound>,
    rounds: Vec<MatchRound>,
}

/// Moves each item's `reason` out of its body, which leaves a correction's body a plain round.
pub fn lift_reasons(request: &mut Value) {
    let items = request.get_mut("body").and_then(|body| body.get_mut("items")?.as_array_mut());
    for item in items.into_iter().flatten().filter_map(Value::as_object_mut) {
        let body = item.get_mut("body").and_then(Value::as_object_mut);
        if let Some((name, reason)) = body.and_then(|body| body.remove_entry("reason")) {
            item.insert(name, reason);
        }
    }
}

pub fn work_off(queue: Queue, wording: Wording) -> Result<Outcome, Problem> {
    let Queue { ledger, items, players: names } = queue;
    let state = match items.first() {
        Some(Item::CreateMatch { body }) if ledger.is_empty() => body.start(wording)?,
        _ => Match::replay(&ledger).map_err(Problem::unreadable)?,
    };
    let players = Players { names, sides: state.totals().len() };
    Ok(players.named_in(|| outcome(state, items, wording)))
}

fn outcome(mut state: Match, items: Vec<Item>, wording: Wording) -> Outcome {
    let mut results = Vec::new();
    for item in items {
        let problem = item.carry_out(&mut state, wording).err();
        let status = problem.as_ref().map_or(200, |problem| problem.status);
        results.push(ItemResult { status, problem });
        if status != 200 {
            break;
        }
    }
    Outcome { results, r#match: View::of(&state, wording) }
}

impl NewMatch {
    fn start(&self, wording: Wording) -> Result<Match, Problem> {
        let started = Match::start(Setup {
            game: self.game.clone(),
            seats: u8::try_from(self.players.len()).unwrap_or(u8::MAX),
            options: self.options.clone().unwrap_or_default(),
            first_dealer: self.first_dealer,
        });
        Ok(started.map_err(|refusal| Problem::refused(refusal, wording))?.0)
    }
}

impl Item {
    fn carry_out(self, state: &mut Match, wording: Wording) -> Result<(), Problem> {
        let decision = match self {
            Self::CreateMatch { .. } => return Ok(()),
            Self::RecordRound { body } => state.record(body),
            Self::CorrectRound { number, body, reason } => {
                state.correct(number, body, reason.as_deref())
            }
            Self::StrikeRound { number, reason } => state.strike(number, reason.as_deref()),
            Self::EnterTotals { body, reason } => {
                state.enter_result(FinalTotals { reason, ..body })
            }
            Self::AbandonMatch => state.abandon(),
            Self::ResumeMatch => state.resume(),
        };
        let events = decision.map_err(|rejection| Problem::rejected(rejection, wording))?.events;
        events.iter().try_for_each(|event| state.apply(event)).map_err(Problem::unreadable)
    }
}

impl View {
    fn of(state: &Match, wording: Wording) -> Self {
        let (setup, game) = (state.setup(), state.game());
        Self {
            game: setup.game.clone(),
            options: setup.options.clone(),
            sides: (0..game.seats()).map(|seat| game.side_of(seat)).collect(),
            status: state.status(),
            totals: state.totals().to_vec(),
            winner: state.winner(),
            places: state.places(),
            board: state.board(),
            strokes: state.strokes(),
            first_dealer: setup.first_dealer,
            next_dealer: state.next_dealer(),
            next_round: state.next_round(),
            disputed: state.disputed(),
            disputes: state.disputes().map(|one| one.clone().localized(wording)).collect(),
            penalties: state.penalties(),
            carried: state.carried(),
            totals_only: state.totals_only(),
            changed: state.changed(),
            awaits_confirmation: state.awaits_confirmation(),
            current: state.current().localized(wording),
            rounds: state.rounds().map(|round| round.localized(wording)).collect(),
        }
    }
}
