//! Writing a round, and giving a match up.

use actix_web::web::Path;
use db::MatchId;
use rules::Round;
use rules::ledger::{Match, MatchRound};
use rules::text::{Localize, Wording};
use serde::Serialize;
use utoipa::ToSchema;

use super::ledger::Decided;
use super::{MatchView, Right};
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};

#[derive(Serialize, ToSchema)]
pub struct RoundReply {
    round: MatchRound,
    /// Without its `rounds`.
    r#match: MatchView,
}

impl RoundReply {
    pub fn of(Decided { loaded, decision, .. }: &Decided, wording: Wording) -> Result<Self> {
        let round = decision.round.and_then(|number| loaded.state.round(number));
        Ok(Self {
            round: round
                .ok_or_else(|| Problem::internal("no round was decided"))?
                .localized(wording),
            r#match: MatchView::without_rounds(loaded, wording),
        })
    }
}

/// Record a round
///
/// With its `number`, a round is safe to send again, from any phone at the table. After steps it
/// needs only what is still missing.
#[utoipa::path(
    post, path = "/v1/matches/{id}/rounds", params(("id" = MatchId, Path)),
    request_body(content = Round, example = json!({
        "number": 1, "declarer": 0, "trump": "H", "card_points": [92, null], "last_trick": 0
    })),
    responses(
        (status = 201, description = "The round is recorded.", body = RoundReply),
        (status = 200, description = "This round was recorded before, and counts once.", body = RoundReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`round_conflict`, `round_gap`, `match_finished` or `match_abandoned`, with the current `match`."),
    ),
)]
pub async fn record_round(id: Path<MatchId>, write: Write<Round>) -> Result<Reply> {
    write.commit_then(move |transaction, round| record(transaction, *id, round), recorded).await
}

pub fn record(transaction: &mut Transaction, id: MatchId, round: Round) -> Result<Decided> {
    let loaded = transaction.open_match(id, Right::Score)?;
    transaction.decide(loaded, |state| state.record(round))
}

pub fn recorded(decided: &Decided, wording: Wording) -> Result<Reply> {
    let reply = Reply::created_unless(decided.repeat, &RoundReply::of(decided, wording)?)?;
    Ok(reply.at_version(decided.loaded.version()))
}

/// Abandon a match
///
/// Its rounds stay, and nobody wins. A match that is kept as final totals is voided: they no longer
/// count and stay only in its ledger, until totals are entered again.
#[utoipa::path(
    post, path = "/v1/matches/{id}/abandon", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The match is abandoned.", body = MatchView),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`match_finished`, with the current `match`."),
    ),
)]
pub async fn abandon_match(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write.commit(move |transaction, _| abandon(transaction, *id)).await
}

pub fn abandon(transaction: &mut Transaction, id: MatchId) -> Result<Reply> {
    let loaded = transaction.open_match(id, Right::Score)?;
    let loaded = transaction.decide(loaded, Match::abandon)?.loaded;
    Ok(Reply::ok(&MatchView::whole(&loaded, transaction.wording))?.at_version(loaded.version()))
}
