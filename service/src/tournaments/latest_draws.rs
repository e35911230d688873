//! What tells an app that a session has been drawn.

use db::tournaments::{TournamentId, latest_draws};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Result;
use crate::store::Transaction;

const MOST_TOURNAMENTS: i64 = 20;

#[derive(Serialize, ToSchema)]
pub struct LatestDraws {
    /// Of the 20 latest tournaments of your clubs, those with a draw; the latest first.
    items: Vec<LatestDraw>,
}

#[derive(Serialize, ToSchema)]
pub struct LatestDraw {
    tournament: TournamentId,
    name: String,
    /// The last that has been drawn.
    session: i32,
}

pub fn list(transaction: &mut Transaction) -> Result<LatestDraws> {
    let rows =
        latest_draws::of_account(transaction.connection, transaction.account, MOST_TOURNAMENTS)?;
    let draw = |(tournament, name, session)| LatestDraw { tournament, name, session };
    Ok(LatestDraws { items: rows.into_iter().map(draw).collect() })
}
