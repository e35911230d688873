//! What has come of a write to a match, and the ways of showing it.

use std::sync::Arc;

use db::MatchId;
use rules::ledger::MatchRound;
use rules::text::Wording;
use rules::{Finding, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::no_such_match;
use crate::store::{Repeatable, Transaction};
use crate::{Error, LoadedMatch, MatchView, Result, ledger};

pub struct Decided {
    /// The match after the write.
    pub loaded: Arc<LoadedMatch>,
    /// Something was added: this is neither a repeat nor a change to what was there.
    pub created: bool,
    pub(crate) round: Option<u32>,
    pub(crate) step: Option<u32>,
    pub(crate) dispute: Option<u32>,
}

/// The ledger never changes, so a version is enough to show the match as it was.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DecidedAt {
    pub(crate) r#match: MatchId,
    /// Without the base, which a restore changes.
    pub version: i64,
    pub created: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) round: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dispute: Option<u32>,
}

impl Repeatable for Decided {
    type Receipt = DecidedAt;

    fn receipt(&self) -> DecidedAt {
        let Self { ref loaded, created, round, step, dispute } = *self;
        DecidedAt {
            r#match: loaded.row.id,
            version: loaded.length(),
            created,
            round,
            step,
            dispute,
        }
    }

    fn recall(transaction: &mut Transaction, receipt: DecidedAt) -> Result<Self> {
        let DecidedAt { r#match: id, version, created, round, step, dispute } = receipt;
        let loaded = Self::match_at(transaction, id, version)?.ok_or_else(no_such_match)?;
        Ok(Self { loaded, created, round, step, dispute })
    }
}

#[derive(Serialize, ToSchema)]
pub struct RoundReply {
    round: MatchRound,
    /// Without its `rounds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = MatchView, required)]
    r#match: Option<MatchView>,
}

#[derive(Serialize, ToSchema)]
pub struct StepReply {
    /// The round of the step.
    #[schema(required, nullable = false)]
    number: Option<u32>,
    #[schema(required, nullable = false)]
    step: Option<u32>,
    /// Whose turn it is now, and what is allowed; `null` once the match is over.
    turn: Option<Turn>,
    /// The faults that the round in progress has proved so far.
    findings: Vec<Finding>,
    /// Without its `rounds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = MatchView, required)]
    r#match: Option<MatchView>,
}

impl Decided {
    /// Of the match as a whole.
    pub(crate) fn whole(loaded: Arc<LoadedMatch>, created: bool) -> Self {
        Self { loaded, created, round: None, step: None, dispute: None }
    }

    /// It checks no right: the caller was shown this version before.
    pub(crate) fn match_at(
        transaction: &mut Transaction,
        id: MatchId,
        version: i64,
    ) -> Result<Option<Arc<LoadedMatch>>> {
        match transaction.load_match(id)? {
            Some(now) if now.length() > version => Ok(Some(Arc::new(ledger::read_at(
                transaction.connection,
                now.row.clone(),
                version,
            )?))),
            now => Ok(now),
        }
    }

    pub fn round_reply(&self, wording: Wording, with_match: bool) -> Result<RoundReply> {
        let round = self.round.and_then(|number| self.loaded.state.round(number));
        let round = round.ok_or_else(|| Error::internal("no round was decided"))?;
        Ok(RoundReply {
            round: self.loaded.worded(round, wording),
            r#match: with_match.then(|| MatchView::without_rounds(&self.loaded, wording)),
        })
    }

    pub fn step_reply(&self, wording: Wording, with_match: bool) -> StepReply {
        let turn = self.loaded.worded(self.loaded.state.turn().ok(), wording);
        StepReply {
            number: self.round,
            step: self.step,
            findings: turn.iter().flat_map(|turn| turn.findings.clone()).collect(),
            turn,
            r#match: with_match.then(|| MatchView::without_rounds(&self.loaded, wording)),
        }
    }
}
