//! One thing that a phone asks for.

use db::MatchId;

use crate::matches::Change;
use crate::matches::create::NewMatch;
use crate::store::Attempt;
use crate::{Error, Result};

#[expect(clippy::large_enum_variant, reason = "a request holds one, or one list of them")]
pub enum Wish {
    Create(NewMatch),
    Change(Change),
}

pub struct QueueItem {
    pub id: MatchId,
    /// The last version that the server showed the phone.
    pub if_match: Option<i64>,
    pub attempt: Option<Attempt>,
    /// A wish that cannot be read fails its own item, and no other match's.
    pub wish: Result<Wish>,
}

impl QueueItem {
    pub(super) fn wish(&self) -> Result<&Wish> {
        self.wish.as_ref().map_err(Error::clone)
    }

    pub(super) fn is_slow(&self) -> bool {
        match &self.wish {
            Ok(Wish::Create(new)) => new.is_slow(),
            Ok(Wish::Change(change)) => change.is_slow(),
            Err(_) => false,
        }
    }
}

/// A refusal is an item's result. The server's own failure fails the queue, which is then sent again.
pub fn refusal_apart<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(failure) if !failure.is_refusal() => Err(failure),
        outcome => Ok(outcome),
    }
}
