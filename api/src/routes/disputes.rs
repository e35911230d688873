//! Disputes: opening one, ruling on it, who may, and what waits for a ruling.

use actix_web::web::Path;
use db::MatchId;
use rules::ledger::{Evidence, NewDispute, NewRuling};
use service::MatchView;
use service::matches::disputes::{DisputeList, DisputeReply};
use service::matches::docket::{DocketQuery, OpenDisputePage};
use service::matches::referee::Appointment;
use service::matches::{Change, Seen, disputes, docket, referee};

use crate::http::{IfMatch, Nothing, Query, Reader, Reply, Result, Visitor, Write};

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
    write.change(id, Seen::Unsaid, |new| Change::Dispute { number, new }).await?.dispute()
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
    write
        .change(id, Seen::Unsaid, |evidence| Change::Evidence { dispute, evidence })
        .await?
        .dispute()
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
    IfMatch { seen }: IfMatch,
    write: Write<NewRuling>,
) -> Result<Reply> {
    let (id, dispute) = *path;
    write.change(id, seen, |ruling| Change::Rule { dispute, ruling }).await?.dispute()
}

/// Read a dispute
#[utoipa::path(
    get, path = "/v1/matches/{id}/disputes/{dispute}",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)),
    responses((status = 200, description = "The dispute.", body = DisputeReply)),
)]
pub async fn get_dispute(
    visitor: Visitor,
    path: Path<(MatchId, u32)>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let (id, dispute) = *path;
    let loaded = visitor.watch(id).await?;
    Ok(Reply::ok(disputes::show(&loaded, dispute, wording, true)?)?.at_version(loaded.version()))
}

/// List a match's disputes
#[utoipa::path(
    get, path = "/v1/matches/{id}/disputes", params(("id" = MatchId, Path)),
    responses((status = 200, description = "Open and settled ones, oldest first.", body = DisputeList)),
)]
pub async fn list_disputes(
    visitor: Visitor,
    id: Path<MatchId>,
    Reader(wording): Reader,
) -> Result<Reply> {
    let loaded = visitor.watch(*id).await?;
    Ok(Reply::ok(disputes::list(&loaded, wording))?.at_version(loaded.version()))
}

/// List the disputes that you may rule on
///
/// The open ones in the matches that you own or referee, and in the clubs that you own or referee
/// for. The oldest match comes first.
#[utoipa::path(
    get, path = "/v1/disputes", params(DocketQuery),
    responses((status = 200, description = "A page of open disputes.", body = OpenDisputePage)),
)]
pub async fn list_open_disputes(
    visitor: Visitor,
    Query(query): Query<DocketQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor
        .read(move |transaction| docket::list(transaction, query, wording))
        .await
        .and_then(Reply::ok)
}

/// Appoint a referee
///
/// The referee sees the match, scores in it and rules on its disputes, and takes the place of any
/// appointed before.
#[utoipa::path(
    put, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)), request_body = Appointment,
    responses(
        (status = 200, description = "The match, with its `referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn appoint_referee(id: Path<MatchId>, write: Write<Appointment>) -> Result<Reply> {
    write
        .decide(move |transaction, who| referee::replace(transaction, *id, Some(who)))
        .await?
        .whole()
}

/// Dismiss the referee
///
/// Rulings stand. A referee who belonged to the match before stays in it; any other leaves.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The match, without a `referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn dismiss_referee(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write.decide(move |transaction, _| referee::replace(transaction, *id, None)).await?.whole()
}
