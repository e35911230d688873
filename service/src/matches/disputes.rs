//! How disputes are shown, and how they would be with other evidence.

use std::sync::Arc;

use db::AccountId;
use rules::Round;
use rules::ledger::{Author, Command, Dispute, Evidence, NewDispute};
use rules::text;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::decided::Decided;
use super::effect::Effect;
use crate::{Error, LoadedMatch, MatchView, Result};

#[derive(Serialize, ToSchema)]
pub struct DisputeReply {
    #[serde(flatten)]
    dispute: Dispute,
    /// Without its `rounds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = MatchView, required)]
    r#match: Option<MatchView>,
}

#[derive(Serialize, ToSchema)]
pub struct DisputeList {
    items: Vec<Dispute>,
}

/// An account of a round that is not given yet.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EvidenceTrial {
    evidence: Round,
    /// The round's open dispute in which it would replace yours. Without one, it would open a dispute.
    dispute: Option<u32>,
}

impl EvidenceTrial {
    pub(crate) fn on(
        self,
        loaded: &Arc<LoadedMatch>,
        number: u32,
        by: AccountId,
        wording: Wording,
    ) -> Result<Dispute> {
        let Self { evidence, dispute } = self;
        let command = match dispute {
            Some(id) if loaded.state.dispute(id)?.round != number => {
                return Err(Error::invalid("/dispute", text!("dispute-on-other-round", id = id)));
            }
            Some(dispute) => {
                let evidence = Evidence { evidence, reason: None };
                Command::Testify { dispute, evidence, replaces: true }
            }
            None => {
                let new = NewDispute { reason: "…".into(), evidence: Some(evidence) };
                Command::Dispute { number, new }
            }
        };
        let by = Author { account: Some(by.to_string()), ..Author::default() };
        let effect =
            Effect::of(&loaded.state, command, &by).map_err(|error| error.in_match(loaded))?;
        Ok(loaded.worded(effect.dispute()?.clone(), wording))
    }
}

impl Decided {
    pub fn dispute_reply(&self, wording: Wording, with_match: bool) -> Result<DisputeReply> {
        show(&self.loaded, self.dispute.unwrap_or_default(), wording, with_match)
    }
}

pub fn show(
    loaded: &LoadedMatch,
    id: u32,
    wording: Wording,
    with_match: bool,
) -> Result<DisputeReply> {
    Ok(DisputeReply {
        dispute: loaded.worded(loaded.state.dispute(id)?.clone(), wording),
        r#match: with_match.then(|| MatchView::without_rounds(loaded, wording)),
    })
}

pub fn list(loaded: &LoadedMatch, wording: Wording) -> DisputeList {
    DisputeList { items: loaded.worded(loaded.state.disputes().cloned().collect(), wording) }
}
