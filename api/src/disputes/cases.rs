//! One dispute, from the objection to the ruling.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use db::MatchId;
use rules::ledger::{Dispute, Evidence, NewDispute, NewRuling};
use rules::text::{Localize, Wording};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::http::{Reader, Reply, Result, Transaction, Write};
use crate::matches::ledger::Decided;
use crate::matches::{IfMatch, LoadedMatch, MatchView, Right, watch_match};

#[derive(Serialize, ToSchema)]
struct DisputeReply {
    #[serde(flatten)]
    dispute: Dispute,
    /// Without its `rounds`.
    r#match: MatchView,
}

#[derive(Serialize, ToSchema)]
struct DisputeList {
    items: Vec<Dispute>,
}

fn reply(status: StatusCode, loaded: &LoadedMatch, id: u32, wording: Wording) -> Result<Reply> {
    let body = DisputeReply {
        dispute: loaded.state.dispute(id)?.clone().localized(wording),
        r#match: MatchView::without_rounds(loaded, wording),
    };
    Ok(Reply::new(status, &body)?.at_version(loaded.version()))
}

fn written(decided: &Decided, wording: Wording) -> Result<Reply> {
    let status = if decided.repeat { StatusCode::OK } else { StatusCode::CREATED };
    reply(status, &decided.loaded, decided.decision.dispute.unwrap_or_default(), wording)
}

/// Dispute a round
///
/// The referee's report on the record and the evidence is attached. Evidence that contradicts the
/// record is a finding, not a refusal. The score stands until someone rules.
#[utoipa::path(
    post, path = "/v1/matches/{id}/rounds/{number}/disputes",
    params(("id" = MatchId, Path), ("number" = u32, Path)), request_body = NewDispute,
    responses(
        (status = 201, description = "The dispute is open.", body = DisputeReply),
        (status = 200, description = "This objection is open already.", body = DisputeReply),
        (status = 403, description = "You may watch this match, but not score it."),
    ),
)]
pub async fn open_dispute(path: Path<(MatchId, u32)>, write: Write<NewDispute>) -> Result<Reply> {
    let (id, number) = *path;
    write.commit(move |transaction, new| open(transaction, id, number, new)).await
}

pub fn open(
    transaction: &mut Transaction,
    id: MatchId,
    number: u32,
    new: NewDispute,
) -> Result<Reply> {
    let loaded = transaction.open_match(id, Right::Score)?;
    let decided = transaction.decide(loaded, |state| state.open_dispute(number, new))?;
    written(&decided, transaction.wording)
}

/// Add evidence
///
/// It fills the gaps of the earlier evidence, and the round is refereed again on all of it.
#[utoipa::path(
    post, path = "/v1/matches/{id}/disputes/{dispute}/evidence",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)), request_body = Evidence,
    responses(
        (status = 201, description = "The dispute, with its new report.", body = DisputeReply),
        (status = 200, description = "This evidence was the last to be added.", body = DisputeReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`dispute_ruled`, with the current `match`."),
    ),
)]
pub async fn add_evidence(path: Path<(MatchId, u32)>, write: Write<Evidence>) -> Result<Reply> {
    let (id, dispute) = *path;
    let work = move |transaction: &mut Transaction, evidence| {
        let loaded = transaction.open_match(id, Right::Score)?;
        let decided = transaction.decide(loaded, |state| state.add_evidence(dispute, evidence))?;
        written(&decided, transaction.wording)
    };
    write.commit(work).await
}

/// Rule on a dispute
///
/// For the match's owner, its appointed referee, and the owner and referees of its club. After
/// that, only they can change the round.
#[utoipa::path(
    post, path = "/v1/matches/{id}/disputes/{dispute}/ruling",
    params(
        ("id" = MatchId, Path), ("dispute" = u32, Path),
        ("If-Match" = Option<String>, Header, nullable = false, description = "Makes sure that you have seen all the evidence."),
    ),
    request_body = NewRuling,
    responses(
        (status = 201, description = "The dispute is settled, and the match decided again.", body = DisputeReply),
        (status = 200, description = "This ruling was made before, and counts once.", body = DisputeReply),
        (status = 403, description = "You may not rule in this match."),
        (status = 409, description = "`dispute_ruled`, or `round_struck` for a `correct` or `forfeit` on a struck round; with the current `match`."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
    ),
)]
pub async fn rule_on_dispute(
    path: Path<(MatchId, u32)>,
    seen: IfMatch,
    write: Write<NewRuling>,
) -> Result<Reply> {
    let (id, dispute) = *path;
    let work = move |transaction: &mut Transaction, ruling| {
        let loaded = transaction.open_match(id, Right::Rule)?;
        seen.honour(&loaded, transaction.wording)?;
        let decided = transaction.decide(loaded, |state| state.rule(dispute, ruling))?;
        written(&decided, transaction.wording)
    };
    write.commit(work).await
}

/// Read a dispute
#[utoipa::path(
    get, path = "/v1/matches/{id}/disputes/{dispute}",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)),
    responses((status = 200, description = "The dispute.", body = DisputeReply)),
)]
pub async fn get_dispute(
    app: Data<App>,
    caller: Caller,
    path: Path<(MatchId, u32)>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let (id, dispute) = *path;
    let loaded = watch_match(&app, caller.account, id).await?;
    reply(StatusCode::OK, &loaded, dispute, wording)
}

/// List a match's disputes
#[utoipa::path(
    get, path = "/v1/matches/{id}/disputes", params(("id" = MatchId, Path)),
    responses((status = 200, description = "Open and settled ones, oldest first.", body = DisputeList)),
)]
pub async fn list_disputes(
    app: Data<App>,
    caller: Caller,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let loaded = watch_match(&app, caller.account, *id).await?;
    let items = loaded.state.disputes().map(|dispute| dispute.clone().localized(wording)).collect();
    Ok(Reply::ok(&DisputeList { items })?.at_version(loaded.version()))
}
