//! Points that the organiser takes off an entrant. A referee's penalty in a match counts too,
//! through that table's totals.

use actix_web::web::Path;
use db::tournaments::TournamentId;
use db::tournaments::penalties::{self, Penalty, PenaltyId};
use rules::ledger::limits::{self, PENALTY_POINTS};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::{Nothing, Problem, Reply, Result, Write};

pub(super) const MOST: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewTournamentPenalty, examples(json!({"entrant": 1, "points": 50, "reason": "Talked across the table"})))]
pub struct NewPenalty {
    /// A start number.
    entrant: u32,
    #[schema(minimum = 1, maximum = 10_000)]
    points: i32,
    reason: String,
}

/// Give a penalty
///
/// It is taken off the entrant's points, and changes no table's result.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/penalties", params(("id" = TournamentId, Path)),
    request_body = NewPenalty,
    responses(
        (status = 201, description = "The penalty.", body = Penalty),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_penalties`: a tournament has at most 1,000."),
    ),
)]
pub async fn give_penalty(id: Path<TournamentId>, write: Write<NewPenalty>) -> Result<Reply> {
    let giving = write.commit(move |transaction, new| {
        let evening = transaction.organise(*id)?;
        check(new.entrant, evening.entrant(new.entrant).is_some(), new.points)?;
        if evening.penalties.len() >= MOST {
            return Err(Problem::conflict("too_many_penalties", too_many()));
        }
        let penalty = Penalty {
            id: PenaltyId::generate(),
            tournament_id: *id,
            entrant: new.entrant.cast_signed(),
            points: new.points,
            reason: limits::reason(&new.reason)?,
            given_by: Some(transaction.account),
            given_at: transaction.now,
        };
        penalties::insert(transaction.connection, &penalty)?;
        Reply::created_unless(false, &penalty)
    });
    giving.await
}

pub(super) fn check(entrant: u32, has_entered: bool, points: i32) -> Result<()> {
    if !has_entered {
        return Err(Problem::invalid("/entrant", text!("no-such-entrant", number = entrant)));
    }
    if !(1..=PENALTY_POINTS).contains(&points) {
        let text = text!("tournament-penalty-range", most = PENALTY_POINTS);
        return Err(Problem::invalid("/points", text));
    }
    Ok(())
}

pub(super) fn too_many() -> text::Text {
    text!("tournament-penalties-too-many", most = MOST)
}

/// Withdraw a penalty
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/penalties/{penalty}",
    params(("id" = TournamentId, Path), ("penalty" = PenaltyId, Path)),
    responses(
        (status = 204, description = "The penalty is gone."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn withdraw_penalty(
    path: Path<(TournamentId, PenaltyId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (tournament, id) = *path;
    let withdrawing = write.commit(move |transaction, _| {
        if transaction.organise(tournament)?.penalties.iter().all(|penalty| penalty.id != id) {
            return Err(Problem::not_found(text!("no-such-penalty")));
        }
        penalties::delete(transaction.connection, id)?;
        Ok(Reply::no_content())
    });
    withdrawing.await
}
