//! One thing that a phone asks for.

use db::MatchId;
use rules::ledger::Command;

use crate::matches::create::NewMatch;
use crate::store::IdempotencyKey;
use crate::{Error, Kind, Result, matches};

#[expect(clippy::large_enum_variant, reason = "a request holds one, or one list of them")]
pub enum Request {
    Create(NewMatch),
    Command(Command),
}

pub struct QueueItem {
    pub id: MatchId,
    /// The last version that the server showed the phone.
    pub if_match: Option<i64>,
    pub key: Option<IdempotencyKey>,
    /// A request that cannot be read fails its own item, and no other match's.
    pub request: Result<Request>,
}

impl QueueItem {
    pub(super) fn request(&self) -> Result<&Request> {
        self.request.as_ref().map_err(Error::clone)
    }

    pub(super) fn opens_a_match(&self) -> bool {
        matches!(self.request, Ok(Request::Create(_)))
    }

    pub(super) fn is_slow(&self) -> bool {
        match &self.request {
            Ok(Request::Create(new)) => new.is_slow(),
            Ok(Request::Command(command)) => matches::is_slow(command),
            Err(_) => false,
        }
    }
}

/// A refusal is an item's result. The server's own failure, or an allowance that is used up, fails
/// the queue, which is then sent again.
pub fn refusal_apart<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(failure) if !failure.is_refusal() || failure.kind() == Kind::TooMany => Err(failure),
        outcome => Ok(outcome),
    }
}
