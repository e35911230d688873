//! A round entered as it is played: bids, melds and cards.

use actix_web::web::Path;
use db::MatchId;
use rules::Turn;
use rules::ledger::{BidStep, Command, MeldStep, PlayStep};
use service::matches::{Seen, StepReply};

use crate::http::{IfMatch, Nothing, Reader, Reply, Result, Visitor, Write};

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
    write.command(*id, Seen::Unsaid, |step| Command::Step(step.into())).await?.step()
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
    write.command(*id, Seen::Unsaid, |step| Command::Step(step.into())).await?.step()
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
    write.command(*id, Seen::Unsaid, |step| Command::Step(step.into())).await?.step()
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
    IfMatch { seen }: IfMatch,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, step) = *path;
    write.command(id, seen, |_| Command::Undo { step }).await?.step()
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
    visitor: Visitor,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let loaded = visitor.watch(*id).await?;
    Ok(Reply::ok(loaded.worded(loaded.state.turn()?, wording))?.at_version(loaded.version()))
}
