//! Writing a round, and giving a match up.

use actix_web::web::Path;
use db::MatchId;
use rules::Round;
use rules::ledger::Command;
use service::MatchView;
use service::matches::{RoundReply, Seen};

use crate::http::{IfMatch, Nothing, Reply, Result, Write};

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
    write.command(*id, Seen::Unsaid, Command::Record).await?.round()
}

/// Abandon or void a match
///
/// Its rounds stay, and nobody wins. A finished match is voided: its totals go back to 0, and its
/// result stays only in its ledger. A queue's item may arrive late, so without `if_match` it gets
/// `match_finished` where the rounds have decided the match.
#[utoipa::path(
    post, path = "/v1/matches/{id}/abandon",
    params(
        ("id" = MatchId, Path),
        ("If-Match" = Option<String>, Header, nullable = false, description = "Keeps a late request from voiding a result that you have not seen."),
    ),
    responses(
        (status = 200, description = "The match is abandoned.", body = MatchView),
        (status = 403, description = "You may not score this match, or its result is its owner's or its club's to void."),
        (status = 409, description = "`table_is_a_walkover`, with the current `match`."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
    ),
)]
pub async fn abandon_match(
    id: Path<MatchId>,
    IfMatch { seen }: IfMatch,
    write: Write<Nothing>,
) -> Result<Reply> {
    write.command(*id, seen, |_| Command::Abandon { may_be_late: false }).await?.whole()
}

/// Resume an abandoned match
///
/// It goes on where it stopped. Voided rounds or totals count again.
#[utoipa::path(
    post, path = "/v1/matches/{id}/resume", params(("id" = MatchId, Path)),
    responses(
        (status = 200, description = "The match goes on.", body = MatchView),
        (status = 403, description = "You may not abandon this match either."),
        (status = 409, description = "`match_finished`, with the current `match`."),
    ),
)]
pub async fn resume_match(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    write.command(*id, Seen::Unsaid, |_| Command::Resume).await?.whole()
}
