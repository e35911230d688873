//! How disputes are shown.

use rules::ledger::Dispute;
use rules::text::Wording;
use serde::Serialize;
use utoipa::ToSchema;

use super::decided::Decided;
use crate::{LoadedMatch, MatchView, Result};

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
