//! Disputes: opening one, ruling on it, who may, and what waits for a ruling.

use actix_web::web::Path;
use db::{AccountId, MatchId};
use rules::ledger::{Command, Dispute, Evidence, NewDispute, NewRuling, RefereeChange};
use serde::Deserialize;
use service::MatchView;
use service::commands::open_disputes::{self, OpenDisputePage, OpenDisputesQuery};
use service::commands::referee::{self, Appointment};
use service::matches::disputes::{DisputeList, DisputeReply, EvidenceTrial};
use service::matches::{Seen, disputes};
use utoipa::ToSchema;

use crate::http::{Body, IfMatch, Nothing, Query, Reader, Reply, Result, Visitor, Write};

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
    write.command(id, Seen::Unsaid, |new| Command::Dispute { number, new }).await?.dispute()
}

/// Add evidence
///
/// It is laid over your own earlier evidence, and over nobody else's. Where the `accounts` differ,
/// each has its own `report`, and the dispute's has only what holds under all of them.
#[utoipa::path(
    post, path = "/v1/matches/{id}/disputes/{dispute}/evidence",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)), request_body = Evidence,
    responses(
        (status = 201, description = "The dispute, with its new report.", body = DisputeReply),
        (status = 200, description = "This was the last evidence that you added.", body = DisputeReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`dispute_ruled`, with the current `match`."),
    ),
)]
pub async fn add_evidence(path: Path<(MatchId, u32)>, write: Write<Evidence>) -> Result<Reply> {
    let (id, dispute) = *path;
    write
        .command(id, Seen::Unsaid, |evidence| Command::Testify {
            dispute,
            evidence,
            replaces: false,
        })
        .await?
        .dispute()
}

/// Replace your evidence
///
/// It takes the place of all that you have given in this dispute.
#[utoipa::path(
    put, path = "/v1/matches/{id}/disputes/{dispute}/evidence",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)), request_body = Evidence,
    responses(
        (status = 200, description = "The dispute, with its new report.", body = DisputeReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`dispute_ruled`, with the current `match`."),
    ),
)]
pub async fn replace_evidence(path: Path<(MatchId, u32)>, write: Write<Evidence>) -> Result<Reply> {
    let (id, dispute) = *path;
    let replace = |evidence| Command::Testify { dispute, evidence, replaces: true };
    write.command(id, Seen::Unsaid, replace).await?.dispute()
}

/// Try evidence out
///
/// Stores nothing. The reply has the reports that giving this evidence would lead to.
#[utoipa::path(
    post, path = "/v1/matches/{id}/rounds/{number}/evidence-preview",
    params(("id" = MatchId, Path), ("number" = u32, Path)), request_body = EvidenceTrial,
    responses(
        (status = 200, description = "The dispute as it would stand.", body = Dispute),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`dispute_ruled`, with the current `match`."),
    ),
)]
pub async fn preview_evidence(
    Visitor { service, caller }: Visitor,
    path: Path<(MatchId, u32)>,
    Reader(wording): Reader,
    Body(trial): Body<EvidenceTrial>,
) -> Result<Reply> {
    Reply::ok(service.commands.preview(caller.account, *path, trial, wording).await?)
}

/// Withdraw your evidence
///
/// The dispute stays open, and the ledger keeps what you had said.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/disputes/{dispute}/evidence",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)),
    responses(
        (status = 200, description = "The dispute, without your evidence.", body = DisputeReply),
        (status = 403, description = "You may watch this match, but not score it."),
        (status = 409, description = "`dispute_ruled`, with the current `match`."),
    ),
)]
pub async fn withdraw_evidence(path: Path<(MatchId, u32)>, write: Write<Nothing>) -> Result<Reply> {
    let (id, dispute) = *path;
    write.command(id, Seen::Unsaid, |_| Command::WithdrawEvidence { dispute }).await?.dispute()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Review {
    #[schema(example = "Hans ruled on his own case.")]
    reason: String,
}

/// Review a ruling
///
/// A referee or owner of the club who does not sit at the table sets aside the ruling of the match's
/// owner or appointed referee. Its penalty, correction or forfeit is undone, and the dispute is open
/// again, for the club to rule on. A struck round stays struck.
#[utoipa::path(
    post, path = "/v1/matches/{id}/disputes/{dispute}/review",
    params(("id" = MatchId, Path), ("dispute" = u32, Path)), request_body = Review,
    responses(
        (status = 200, description = "The dispute is open again.", body = DisputeReply),
        (status = 403, description = "You may not review this ruling."),
        (status = 409, description = "`dispute_open`, or `ruled_since` where a later dispute on the round has a ruling; with the current `match`."),
    ),
)]
pub async fn review_ruling(path: Path<(MatchId, u32)>, write: Write<Review>) -> Result<Reply> {
    let (id, dispute) = *path;
    let review = |Review { reason }| Command::Review { dispute, reason };
    write.command(id, Seen::Unsaid, review).await?.dispute()
}

/// Rule on a dispute
///
/// For the appointed referee, or the match's owner until a referee has ruled, and for the referees and
/// owners of its club who do not sit at the table. The ruling's `judge` says who it was.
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
    write.command(id, seen, |ruling| Command::Rule { dispute, ruling }).await?.dispute()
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
/// The open ones, in your own matches and in those of your clubs. The oldest match comes first.
#[utoipa::path(
    get, path = "/v1/disputes", params(OpenDisputesQuery),
    responses((status = 200, description = "A page of open disputes.", body = OpenDisputePage)),
)]
pub async fn list_open_disputes(
    visitor: Visitor,
    Query(query): Query<OpenDisputesQuery>,
    Reader(wording): Reader,
) -> Result<Reply> {
    visitor
        .read(move |transaction| open_disputes::list(transaction, query, wording))
        .await
        .and_then(Reply::ok)
}

/// Appoint a referee
///
/// The referee sees the match, scores in it and rules on its disputes, and takes the place of any
/// appointed before. They must be in the match or its club already. While a dispute is open, nobody
/// at the table replaces or dismisses a referee.
///
/// Once a referee has ruled, any scorer who was there may call that referee back. Another one is
/// only `proposed_referee` until a second of those scorers sends the same request.
#[utoipa::path(
    put, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)), request_body = Appointment,
    responses(
        (status = 200, description = "The match, with its `referee` or `proposed_referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn appoint_referee(id: Path<MatchId>, write: Write<Appointment>) -> Result<Reply> {
    write.decide(move |transaction, who| referee::appoint(transaction, *id, who)).await?.whole()
}

/// Dismiss the referee
///
/// Rulings stand. A referee who belonged to the match before stays in it, and so does one who
/// has ruled, to read. Any other leaves. The ledger has a `referee_changed`.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/referee", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The match, without a `referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn dismiss_referee(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write.decide(move |transaction, _| referee::dismiss(transaction, *id)).await?.whole()
}

/// Withdraw a proposed referee
///
/// Whoever may appoint one may. The referee who sits stays.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/proposed-referee/{account}",
    params(("id" = MatchId, Path), ("account" = AccountId, Path)),
    responses(
        (status = 200, description = "The match, without this `proposed_referee`.", body = MatchView),
        (status = 403, description = "You may not appoint a referee for this match."),
    ),
)]
pub async fn withdraw_proposed_referee(
    path: Path<(MatchId, AccountId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, referee) = (path.0, path.1.to_string());
    let withdraw = |_| Command::Referee { change: RefereeChange::Withdrawn, referee };
    write.command(id, Seen::Unsaid, withdraw).await?.whole()
}
