//! An item of a queue, read as the request that it stands for.

use db::{AccountId, MatchId};
use rules::ledger::{BidStep, MeldStep, PlayStep, StepRequest};
use rules::text;
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::disputes::cases;
use crate::http::{Attempt, FromBody, Nothing, Problem, Reply, Result, Transaction};
use crate::matches::create::{self, NewMatch};
use crate::matches::{IfMatch, corrections, rounds, steps};

/// The operation of the same name.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QueueAction)]
enum Action {
    CreateMatch,
    RecordRound,
    RecordBid,
    RecordMeld,
    RecordPlay,
    UndoSteps,
    CorrectRound,
    StrikeRound,
    OpenDispute,
    AbandonMatch,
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
    /// For `correct_round`, `strike_round` and `undo_steps`: the last `version` that the server
    /// showed you, or 0 for a match that this queue creates. What earlier items of the queue write
    /// does not make it stale.
    if_match: Option<u32>,
    /// As `Idempotency-Key`. The operation's own route knows the same key.
    #[schema(min_length = 1, max_length = 255)]
    idempotency_key: Option<String>,
    /// The body of the operation.
    #[schema(value_type = Option<Object>)]
    body: Option<Box<RawValue>>,
}

type Work = Box<dyn FnOnce(&mut Transaction, IfMatch) -> Result<Reply> + Send>;

/// An item that has been read, so that the writer has only the writing left to do.
pub struct Prepared {
    pub id: MatchId,
    pub if_match: Option<i64>,
    pub creates: bool,
    pub attempt: Option<Attempt>,
    /// A body that cannot be read fails its own item, and no other match's.
    pub work: Result<Work>,
}

/// Hands out the fields that an action uses, so that what is left over can be refused.
struct Reading<'a> {
    item: QueueItem,
    pointer: &'a str,
}

impl QueueItem {
    /// Fails where the item does not say which request it is: that is the app's fault.
    pub fn prepare(self, account: AccountId, pointer: &str) -> Result<Prepared> {
        let (id, if_match) = (self.r#match, self.if_match.map(i64::from));
        let creates = matches!(self.action, Action::CreateMatch);
        let mut reading = Reading { item: self, pointer };
        let (method, below, work) = reading.request()?;
        let QueueItem { number, step, if_match: unused_version, idempotency_key, .. } =
            &reading.item;
        let unused = [("number", number), ("step", step), ("if_match", unused_version)];
        if let Some((field, _)) = unused.into_iter().find(|(_, value)| value.is_some()) {
            let text = text!("queue-field-unused", field = field);
            return Err(Problem::invalid(format!("{pointer}/{field}"), text));
        }
        let attempt = idempotency_key.as_ref().map(|key| {
            let key = Attempt::checked_key(key.as_bytes(), &format!("{pointer}/idempotency_key"))?;
            let path = if creates { "/v1/matches" } else { &format!("/v1/matches/{id}/{below}") };
            Ok::<_, Problem>(Attempt::new(account, key, (method, path, ""), reading.body()))
        });
        Ok(Prepared { id, if_match, creates, attempt: attempt.transpose()?, work })
    }
}

impl Reading<'_> {
    /// The method, the path below the match, and what the route would do.
    fn request(&mut self) -> Result<(&'static str, String, Result<Work>)> {
        let id = self.item.r#match;
        Ok(match self.item.action {
            Action::CreateMatch => {
                let work = self.work(move |within, _, new: NewMatch| {
                    if new.id.is_some_and(|other| other != id) {
                        return Err(Problem::invalid("/id", text!("queue-other-match")));
                    }
                    create::create(within, NewMatch { id: Some(id), ..new })
                });
                ("POST", String::new(), work)
            }
            Action::RecordRound => {
                let work = self.work(move |within, _, round| {
                    rounds::recorded(&rounds::record(within, id, round)?, within.wording)
                });
                ("POST", "rounds".into(), work)
            }
            Action::RecordBid => ("POST", "bids".into(), self.step_work::<BidStep>()),
            Action::RecordMeld => ("POST", "melds".into(), self.step_work::<MeldStep>()),
            Action::RecordPlay => ("POST", "plays".into(), self.step_work::<PlayStep>()),
            Action::UndoSteps => {
                let step = self.needed("step", |item| &mut item.step)?;
                self.item.if_match = None;
                let work =
                    self.work(move |within, seen, _: Nothing| steps::undo(within, id, step, &seen));
                ("DELETE", format!("current/steps/{step}"), work)
            }
            Action::CorrectRound => {
                let number = self.round_to_change()?;
                let work = self.work(move |within, seen, round| {
                    corrections::correct(within, id, number, &seen, round)
                });
                ("PUT", format!("rounds/{number}"), work)
            }
            Action::StrikeRound => {
                let number = self.round_to_change()?;
                let work = self.work(move |within, seen, why| {
                    corrections::strike(within, id, number, &seen, why)
                });
                ("DELETE", format!("rounds/{number}"), work)
            }
            Action::OpenDispute => {
                let number = self.needed("number", |item| &mut item.number)?;
                let work = self.work(move |within, _, new| cases::open(within, id, number, new));
                ("POST", format!("rounds/{number}/disputes"), work)
            }
            Action::AbandonMatch => {
                let work = self.work(move |within, _, _: Nothing| rounds::abandon(within, id));
                ("POST", "abandon".into(), work)
            }
        })
    }

    fn round_to_change(&mut self) -> Result<u32> {
        self.needed("if_match", |item| &mut item.if_match)?;
        self.needed("number", |item| &mut item.number)
    }

    fn needed(&mut self, field: &str, of: fn(&mut QueueItem) -> &mut Option<u32>) -> Result<u32> {
        of(&mut self.item).take().ok_or_else(|| {
            let text = text!("field-missing", field = field);
            Problem::invalid(format!("{}/{field}", self.pointer), text)
        })
    }

    fn step_work<T: FromBody + Into<StepRequest> + Send + 'static>(&self) -> Result<Work> {
        let id = self.item.r#match;
        self.work(move |within, _, step: T| steps::take(within, id, step.into()))
    }

    fn work<T: FromBody + Send + 'static>(
        &self,
        work: impl FnOnce(&mut Transaction, IfMatch, T) -> Result<Reply> + Send + 'static,
    ) -> Result<Work> {
        let body = T::from_body(self.body().to_vec().into())?;
        Ok(Box::new(move |transaction, seen| work(transaction, seen, body)))
    }

    fn body(&self) -> &[u8] {
        self.item.body.as_ref().map_or(&[], |json| json.get().as_bytes())
    }
}
