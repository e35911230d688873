//! Putting the past right: a round replaced or struck, and final totals entered again.

use actix_web::web::{Bytes, Path};
use db::MatchId;
use rules::Round;
use rules::ledger::{ChangeReason, Command, FinalTotals};
use serde_json::{Map, Value};
use service::MatchView;
use service::matches::RoundReply;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::http::{FromBody, IfMatch, Reply, Result, Write};

/// A round, with one field more. `#[serde(flatten)]` would let a misspelt field through.
pub struct RoundCorrection(pub Round, pub ChangeReason);

impl FromBody for RoundCorrection {
    fn from_body(body: Bytes) -> service::Result<Self> {
        let mut fields = Map::<String, Value>::from_body(body.clone())?;
        let Some(reason) = fields.remove_entry("reason") else {
            return Ok(Self(Round::from_body(body)?, ChangeReason { reason: None }));
        };
        let json = |fields| Value::Object(fields).to_string().into();
        Ok(Self(
            Round::from_body(json(fields))?,
            ChangeReason::from_body(json(Map::from_iter([reason])))?,
        ))
    }
}

impl PartialSchema for RoundCorrection {
    fn schema() -> RefOr<Schema> {
        let mut schema = Round::schema();
        if let (RefOr::T(Schema::Object(round)), RefOr::T(Schema::Object(why))) =
            (&mut schema, ChangeReason::schema())
        {
            round.properties.extend(why.properties);
        }
        schema
    }
}

impl ToSchema for RoundCorrection {}

/// Correct a round
///
/// Replaces the round whole, its steps too; a struck round counts again. Totals, carried points,
/// next dealer and winner are decided again, so the match may end earlier or open again. Later
/// rounds keep their dealers. The ledger keeps the old value, who changed it, when and why.
#[utoipa::path(
    put, path = "/v1/matches/{id}/rounds/{number}",
    params(("id" = MatchId, Path), ("number" = u32, Path), IfMatch),
    request_body(content = RoundCorrection, example = json!({
        "declarer": 0, "trump": "H", "card_points": [82, 70], "last_trick": 0, "reason": "Recounted"
    })),
    responses(
        (status = 200, description = "The round as it now stands.", body = RoundReply),
        (status = 403, description = "You may not score this match, it is closed, or the round is disputed or ruled and you may not rule on it."),
        (status = 409, description = "`match_totals_only`, or `round_locked` where it would change what a later round is worth that you may not change."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
        (status = 428, description = "`If-Match` is missing."),
    ),
)]
pub async fn correct_round(
    path: Path<(MatchId, u32)>,
    IfMatch { seen }: IfMatch,
    write: Write<RoundCorrection>,
) -> Result<Reply> {
    let (id, number) = *path;
    let correct = |RoundCorrection(round, ChangeReason { reason })| Command::Correct {
        number,
        round,
        reason,
    };
    write.command(id, seen, correct).await?.round()
}

/// Strike a round
///
/// It stays, with `struck: true`, and no longer counts. Numbers never shift.
#[utoipa::path(
    delete, path = "/v1/matches/{id}/rounds/{number}",
    params(("id" = MatchId, Path), ("number" = u32, Path), IfMatch),
    request_body = Option<ChangeReason>,
    responses(
        (status = 200, description = "The struck round.", body = RoundReply),
        (status = 403, description = "You may not score this match, it is closed, or the round is disputed or ruled and you may not rule on it."),
        (status = 409, description = "`round_locked`, as for a correction."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
        (status = 428, description = "`If-Match` is missing."),
    ),
)]
pub async fn strike_round(
    path: Path<(MatchId, u32)>,
    IfMatch { seen }: IfMatch,
    write: Write<ChangeReason>,
) -> Result<Reply> {
    let (id, number) = *path;
    write
        .command(id, seen, |ChangeReason { reason }| Command::Strike { number, reason })
        .await?
        .round()
}

/// Enter or correct final totals
///
/// For a match that is kept without its rounds, such as one from a paper sheet; with
/// `replaces_rounds`, also for one that began on a phone. At a tournament's table,
/// totals or a winner that no play gives get 422 `sheet_does_not_add_up`.
#[utoipa::path(
    put, path = "/v1/matches/{id}/totals", params(("id" = MatchId, Path), IfMatch),
    request_body = FinalTotals,
    responses(
        (status = 200, description = "The finished match.", body = MatchView),
        (status = 403, description = "You may not score this match, it is closed, or its totals are the club's to change."),
        (status = 409, description = "`match_has_rounds`, with the current `match`."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
        (status = 428, description = "`If-Match` is missing."),
    ),
)]
pub async fn enter_totals(
    id: Path<MatchId>,
    IfMatch { seen }: IfMatch,
    write: Write<FinalTotals>,
) -> Result<Reply> {
    write.command(*id, seen, Command::Totals).await?.whole()
}
