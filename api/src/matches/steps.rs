//! A round entered as it is played: bids, melds and cards.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use db::MatchId;
use rules::ledger::{BidStep, MeldStep, PlayStep, StepRequest};
use rules::text::{Localize, Wording};
use rules::{Finding, Turn};
use serde::Serialize;
use utoipa::ToSchema;

use super::access::watch_match;
use super::ledger::Decided;
use super::{IfMatch, MatchView, Right};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Nothing, Reader, Reply, Result, Transaction, Write};

#[derive(Serialize, ToSchema)]
struct StepReply {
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
    r#match: MatchView,
}

fn reply(status: StatusCode, decided: &Decided, wording: Wording) -> Result<Reply> {
    let Decided { loaded, decision, .. } = decided;
    let turn = loaded.state.turn().ok().localized(wording);
    let body = StepReply {
        number: decision.round,
        step: decision.step,
        findings: turn.iter().flat_map(|turn| turn.findings.clone()).collect(),
        turn,
        r#match: MatchView::without_rounds(loaded, wording),
    };
    Ok(Reply::new(status, &body)?.at_version(loaded.version()))
}

pub fn take(transaction: &mut Transaction, id: MatchId, step: StepRequest) -> Result<Reply> {
    let loaded = transaction.open_match(id, Right::Score)?;
    let decided = transaction.decide(loaded, |state| state.take_step(step))?;
    let status = if decided.repeat { StatusCode::OK } else { StatusCode::CREATED };
    reply(status, &decided, transaction.wording)
}

/// Record a bid
///
/// Checked at once. With its `number` and `step`, a step is safe to send again.
#[utoipa::path(
    post, path = "/v1/matches/{id}/bids", params(("id" = MatchId, Path)), request_body = BidStep,
    responses(
        (status = 201, description = "The step is recorded.", body = StepReply),
        (status = 200, description = "This step was recorded before, and counts once.", body = StepReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "As for a round, with the current `match`."),
    ),
)]
pub async fn record_bid(id: Path<MatchId>, write: Write<BidStep>) -> Result<Reply> {
    write.commit(move |transaction, step| take(transaction, *id, step.into())).await
}

/// Record a meld
///
/// Checked at once, against the other melds and the cards played.
#[utoipa::path(
    post, path = "/v1/matches/{id}/melds", params(("id" = MatchId, Path)), request_body = MeldStep,
    responses(
        (status = 201, description = "The step is recorded.", body = StepReply),
        (status = 200, description = "This step was recorded before, and counts once.", body = StepReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "As for a round, with the current `match`."),
    ),
)]
pub async fn record_meld(id: Path<MatchId>, write: Write<MeldStep>) -> Result<Reply> {
    write.commit(move |transaction, step| take(transaction, *id, step.into())).await
}

/// Record a card
///
/// A card that proves an earlier renege is stored, and the reply has the `findings`. Such a round
/// closes only as a `forfeit`, unless the steps are taken back.
#[utoipa::path(
    post, path = "/v1/matches/{id}/plays", params(("id" = MatchId, Path)), request_body = PlayStep,
    responses(
        (status = 201, description = "The step is recorded.", body = StepReply),
        (status = 200, description = "This step was recorded before, and counts once.", body = StepReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "As for a round, with the current `match`."),
    ),
)]
pub async fn record_play(id: Path<MatchId>, write: Write<PlayStep>) -> Result<Reply> {
    write.commit(move |transaction, step| take(transaction, *id, step.into())).await
}

/// Take back steps
///
/// Takes back this step of the round in progress, and those after it.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/current/steps/{step}",
    params(
        ("id" = MatchId, Path), ("step" = u32, Path),
        ("If-Match" = Option<String>, Header, nullable = false, description = "Keeps a late request from taking back newer steps."),
    ),
    responses(
        (status = 200, description = "The steps are taken back.", body = StepReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`match_finished` or `match_abandoned`."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
    ),
)]
pub async fn undo_steps(
    path: Path<(MatchId, u32)>,
    seen: IfMatch,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, step) = *path;
    write.commit(move |transaction, _| undo(transaction, id, step, &seen)).await
}

pub fn undo(
    transaction: &mut Transaction,
    id: MatchId,
    step: u32,
    seen: &IfMatch,
) -> Result<Reply> {
    let loaded = transaction.open_match(id, Right::Score)?;
    seen.honour(&loaded, transaction.wording)?;
    let decided = transaction.decide(loaded, |state| state.undo(step))?;
    reply(StatusCode::OK, &decided, transaction.wording)
}

/// See whose turn it is
///
/// What may come next in the round in progress, or as the first step of the next round.
#[utoipa::path(
    get, path = "/v1/matches/{id}/turn", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "Whose turn it is, and what is allowed.", body = Turn),
        (status = 409, description = "`match_finished` or `match_abandoned`."),
    ),
)]
pub async fn get_turn(
    app: Data<App>,
    caller: Caller,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let loaded = watch_match(&app, caller.account, *id).await?;
    let turn = loaded.state.turn()?;
    Ok(Reply::ok(&turn.localized(wording))?.at_version(loaded.version()))
}
