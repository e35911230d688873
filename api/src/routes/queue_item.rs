//! An item of a queue, read as the request that it stands for.

use db::MatchId;
use rules::ledger::{ChangeReason, QueueAction, QueuedRequest};
use rules::{Round, text};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use service::commands::{self, Request};
use service::matches::create::NewMatch;
use service::store::IdempotencyKey;
use service::{Error, Result};
use utoipa::ToSchema;

use super::corrections::RoundCorrection;
use super::queue_body::{QueueBody, without_unused_blanks};
use crate::http::{FromBody, operation};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QueueItem {
    action: QueueAction,
    /// For `create_match`, the new match's `id`.
    r#match: MatchId,
    /// The round, for `correct_round`, `strike_round` and `open_dispute`.
    number: Option<u32>,
    /// For `undo_steps`.
    step: Option<u32>,
    /// For `correct_round`, `strike_round`, `enter_totals`, and optional for `undo_steps` and
    /// `abandon_match`: the last `version` that the server showed you, or 0 for a match that this
    /// queue creates. What earlier items of the queue write does not make it stale.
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
    pub fn read(mut self, pointer: &str) -> Result<commands::QueueItem> {
        self.body = self.body.map(|body| without_unused_blanks(self.action, body));
        let (method, below, takes_version) = route(self.action);
        let mut path = format!("/v1/matches{below}").replace("{id}", &self.r#match.to_string());
        for (field, value, is_due) in [
            ("if_match", self.if_match, takes_version),
            ("number", self.number, Some(below.contains("{number}"))),
            ("step", self.step, Some(below.contains("{step}"))),
        ] {
            if is_due.is_some_and(|is_due| is_due != value.is_some()) {
                let message = if value.is_some() { "queue-field-unused" } else { "field-missing" };
                let text = text!(message, field = field);
                return Err(Error::invalid(format!("{pointer}/{field}"), text));
            }
            if let Some(value) = value {
                path = path.replace(&format!("{{{field}}}"), &value.to_string());
            }
        }
        let key = self.idempotency_key.as_ref().map(|key| {
            let (operation, pointer) =
                (operation(method, &path, ""), format!("{pointer}/idempotency_key"));
            IdempotencyKey::new(&operation, key.as_bytes(), &pointer, self.json())
        });
        let (id, if_match) = (self.r#match, self.if_match.map(i64::from));
        Ok(commands::QueueItem { id, if_match, key: key.transpose()?, request: self.request() })
    }

    fn request(&self) -> Result<Request> {
        if let Some(command) = self.action.command(self)? {
            return Ok(Request::Command(command));
        }
        let new: NewMatch = self.body()?;
        if new.id.is_some_and(|other| other != self.r#match) {
            return Err(Error::invalid("/id", text!("queue-other-match")));
        }
        Ok(Request::Create(NewMatch { id: Some(self.r#match), ..new }))
    }

    fn json(&self) -> &[u8] {
        self.body.as_ref().map_or(&[], |json| json.get().as_bytes())
    }
}

/// The action's own route, which knows the same key, and whether it takes `if_match`: `None` where
/// that is optional.
fn route(action: QueueAction) -> (&'static str, &'static str, Option<bool>) {
    match action {
        QueueAction::CreateMatch => ("POST", "", Some(false)),
        QueueAction::RecordRound => ("POST", "/{id}/rounds", Some(false)),
        QueueAction::RecordBid => ("POST", "/{id}/bids", Some(false)),
        QueueAction::RecordMeld => ("POST", "/{id}/melds", Some(false)),
        QueueAction::RecordPlay => ("POST", "/{id}/plays", Some(false)),
        QueueAction::UndoSteps => ("DELETE", "/{id}/current/steps/{step}", None),
        QueueAction::CorrectRound => ("PUT", "/{id}/rounds/{number}", Some(true)),
        QueueAction::StrikeRound => ("DELETE", "/{id}/rounds/{number}", Some(true)),
        QueueAction::EnterTotals => ("PUT", "/{id}/totals", Some(true)),
        QueueAction::OpenDispute => ("POST", "/{id}/rounds/{number}/disputes", Some(false)),
        QueueAction::AbandonMatch => ("POST", "/{id}/abandon", None),
        QueueAction::ResumeMatch => ("POST", "/{id}/resume", Some(false)),
    }
}

/// [`QueueItem::read`] has made sure of `number` and `step` where the action needs them.
impl QueuedRequest for QueueItem {
    type Error = Error;

    fn number(&self) -> Result<u32> {
        Ok(self.number.unwrap_or_default())
    }

    fn step(&self) -> Result<u32> {
        Ok(self.step.unwrap_or_default())
    }

    fn names_a_version(&self) -> bool {
        self.if_match.is_some()
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T> {
        service::input::from_json(self.json())
    }

    fn correction(&self) -> Result<(Round, ChangeReason)> {
        let RoundCorrection(round, reason) = FromBody::from_body(self.json().to_vec().into())?;
        Ok((round, reason))
    }
}
