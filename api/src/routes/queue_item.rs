//! An item of a queue, read as the request that it stands for.

use db::MatchId;
use rules::ledger::{BidStep, MeldStep, PlayStep, StepRequest};
use rules::text;
use serde::Deserialize;
use serde_json::value::RawValue;
use service::matches::Change;
use service::matches::create::NewMatch;
use service::store::Attempt;
use service::tables::{self, Wish};
use service::{Error, Result};
use utoipa::ToSchema;

use super::corrections::{RoundCorrection, Why};
use super::queue_body::{QueueBody, without_unused_blanks};
use crate::http::{FromBody, Nothing, operation};

/// The operation of the same name.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QueueAction)]
pub(super) enum Action {
    CreateMatch,
    RecordRound,
    RecordBid,
    RecordMeld,
    RecordPlay,
    UndoSteps,
    CorrectRound,
    StrikeRound,
    EnterTotals,
    OpenDispute,
    AbandonMatch,
    ResumeMatch,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QueueItem {
    action: Action,
    /// For `create_match`, the new match's `id`.
    r#match: MatchId,
    /// The round, for `correct_round`, `strike_round` and `open_dispute`.
    number: Option<u32>,
    /// For `undo_steps`.
    step: Option<u32>,
    /// For `correct_round`, `strike_round`, `enter_totals` and `undo_steps`: the last `version`
    /// that the server showed you, or 0 for a match that this queue creates. What earlier items of
    /// the queue write does not make it stale.
    if_match: Option<u32>,
    /// As `Idempotency-Key`. The operation's own route knows the same key.
    #[schema(min_length = 1, max_length = 255)]
    idempotency_key: Option<String>,
    #[schema(value_type = Option<QueueBody>)]
    #[serde(default, deserialize_with = "rules::json::unread")]
    body: Option<Box<RawValue>>,
}

impl QueueItem {
    /// Fails where the item does not say which request it is: that is the app's fault.
    pub fn read(mut self, pointer: &str) -> Result<tables::QueueItem> {
        let (id, if_match) = (self.r#match, self.if_match.map(i64::from));
        self.body = self.body.map(|body| without_unused_blanks(self.action, body));
        let (method, below, wish) = self.request(pointer)?;
        let unused = [("number", self.number), ("step", self.step), ("if_match", self.if_match)];
        if let Some((field, _)) = unused.into_iter().find(|(_, value)| value.is_some()) {
            let text = text!("queue-field-unused", field = field);
            return Err(Error::invalid(format!("{pointer}/{field}"), text));
        }
        let attempt = self.idempotency_key.as_ref().map(|key| {
            let path =
                if below.is_empty() { "/v1/matches" } else { &format!("/v1/matches/{id}/{below}") };
            let pointer = format!("{pointer}/idempotency_key");
            Attempt::new(&operation(method, path, ""), key.as_bytes(), &pointer, self.json())
        });
        Ok(tables::QueueItem { id, if_match, attempt: attempt.transpose()?, wish })
    }

    /// The method, the path below the match, and what the route would ask for. It takes the fields
    /// that the action uses, so that what is left over can be refused.
    fn request(&mut self, pointer: &str) -> Result<(&'static str, String, Result<Wish>)> {
        let needed = |value: &mut Option<u32>, field: &str| {
            let missing = || {
                Error::invalid(format!("{pointer}/{field}"), text!("field-missing", field = field))
            };
            value.take().ok_or_else(missing)
        };
        Ok(match self.action {
            Action::CreateMatch => ("POST", String::new(), self.creation()),
            Action::RecordRound => ("POST", "rounds".into(), self.change(Change::Record)),
            Action::RecordBid => ("POST", "bids".into(), self.step::<BidStep>()),
            Action::RecordMeld => ("POST", "melds".into(), self.step::<MeldStep>()),
            Action::RecordPlay => ("POST", "plays".into(), self.step::<PlayStep>()),
            Action::UndoSteps => {
                let step = needed(&mut self.step, "step")?;
                self.if_match = None;
                (
                    "DELETE",
                    format!("current/steps/{step}"),
                    self.change(|_: Nothing| Change::Undo { step }),
                )
            }
            Action::CorrectRound => {
                needed(&mut self.if_match, "if_match")?;
                let number = needed(&mut self.number, "number")?;
                (
                    "PUT",
                    format!("rounds/{number}"),
                    self.change(|new: RoundCorrection| new.of_round(number)),
                )
            }
            Action::StrikeRound => {
                needed(&mut self.if_match, "if_match")?;
                let number = needed(&mut self.number, "number")?;
                ("DELETE", format!("rounds/{number}"), self.change(|why: Why| why.strikes(number)))
            }
            Action::EnterTotals => {
                needed(&mut self.if_match, "if_match")?;
                ("PUT", "totals".into(), self.change(Change::Totals))
            }
            Action::OpenDispute => {
                let number = needed(&mut self.number, "number")?;
                (
                    "POST",
                    format!("rounds/{number}/disputes"),
                    self.change(|new| Change::Dispute { number, new }),
                )
            }
            Action::AbandonMatch => {
                ("POST", "abandon".into(), self.change(|_: Nothing| Change::Abandon))
            }
            Action::ResumeMatch => {
                ("POST", "resume".into(), self.change(|_: Nothing| Change::Resume))
            }
        })
    }

    fn creation(&self) -> Result<Wish> {
        let new = NewMatch::from_body(self.json().to_vec().into())?;
        if new.id.is_some_and(|other| other != self.r#match) {
            return Err(Error::invalid("/id", text!("queue-other-match")));
        }
        Ok(Wish::Create(NewMatch { id: Some(self.r#match), ..new }))
    }

    fn step<T: FromBody + Into<StepRequest>>(&self) -> Result<Wish> {
        self.change(|step: T| Change::Step(step.into()))
    }

    fn change<T: FromBody>(&self, change: impl FnOnce(T) -> Change) -> Result<Wish> {
        T::from_body(self.json().to_vec().into()).map(change).map(Wish::Change)
    }

    fn json(&self) -> &[u8] {
        self.body.as_ref().map_or(&[], |json| json.get().as_bytes())
    }
}
