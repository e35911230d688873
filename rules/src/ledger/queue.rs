//! The commands that can wait in a phone's queue. The server and the engine read them alike.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::{BidStep, Command, MeldStep, PlayStep};
use crate::Round;

/// The operation of the same name.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum QueueAction {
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
pub struct ChangeReason {
    /// Kept in the ledger, beside the old value.
    #[schema(example = "Misdeal")]
    pub reason: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoBody {}

/// The parts of a queue's item.
pub trait QueuedRequest {
    type Error;

    fn number(&self) -> Result<u32, Self::Error>;
    fn step(&self) -> Result<u32, Self::Error>;
    fn names_a_version(&self) -> bool;
    fn body<T: DeserializeOwned>(&self) -> Result<T, Self::Error>;
    /// A body that is a round with a `reason` among its fields.
    fn correction(&self) -> Result<(Round, ChangeReason), Self::Error>;
}

impl QueueAction {
    /// `None` for `create_match`, which has no match to command yet.
    pub fn command<R: QueuedRequest>(self, item: &R) -> Result<Option<Command>, R::Error> {
        Ok(Some(match self {
            Self::CreateMatch => return Ok(None),
            Self::RecordRound => Command::Record(item.body()?),
            Self::RecordBid => Command::Step(item.body::<BidStep>()?.into()),
            Self::RecordMeld => Command::Step(item.body::<MeldStep>()?.into()),
            Self::RecordPlay => Command::Step(item.body::<PlayStep>()?.into()),
            Self::UndoSteps => {
                item.body::<NoBody>().and(item.step()).map(|step| Command::Undo { step })?
            }
            Self::CorrectRound => {
                let (round, ChangeReason { reason }) = item.correction()?;
                Command::Correct { number: item.number()?, round, reason }
            }
            Self::StrikeRound => {
                let ChangeReason { reason } = item.body()?;
                Command::Strike { number: item.number()?, reason }
            }
            Self::EnterTotals => Command::Totals(item.body()?),
            Self::OpenDispute => Command::Dispute { number: item.number()?, new: item.body()? },
            Self::AbandonMatch => {
                let NoBody {} = item.body()?;
                Command::Abandon { may_be_late: !item.names_a_version() }
            }
            Self::ResumeMatch => item.body().map(|NoBody {}| Command::Resume)?,
        }))
    }
}
