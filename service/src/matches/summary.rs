//! A match in a list.

use db::{ClubId, Connection, MatchId, Time};
use rules::ledger::Status;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Result, SeatedPlayer};

#[derive(Serialize, ToSchema)]
pub struct MatchSummary {
    id: MatchId,
    version: i64,
    game: String,
    players: Vec<SeatedPlayer>,
    club: Option<ClubId>,
    played_at: Time,
    #[schema(value_type = Status)]
    status: String,
    totals: Vec<i32>,
    /// `null` while the result waits to be confirmed.
    winner: Option<i32>,
    /// Its club has yet to confirm the result, which does not count until then.
    awaits_confirmation: bool,
    next_round: i32,
    disputed: bool,
    /// A tournament's table that is `abandoned` because someone did not come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    walkover: bool,
}

/// Asks without folding the ledger.
pub(crate) fn awaits_confirmation(
    connection: &mut Connection,
    row: &db::matches::Match,
) -> Result<bool> {
    let is_a_clubs_result =
        row.club_id.is_some() && row.projection.status == Status::Finished.as_str();
    Ok(is_a_clubs_result && !db::results::counts(connection, row.id)?)
}

impl MatchSummary {
    pub fn of(connection: &mut Connection, row: db::matches::Match) -> Result<Self> {
        let waits = awaits_confirmation(connection, &row)?;
        let db::matches::Projection {
            version, status, totals, winner, next_round, disputed, ..
        } = row.projection;
        let walkover = row.club_owned
            && status == Status::Abandoned.as_str()
            && db::tournaments::sessions::is_walkover(connection, row.id)?;
        Ok(Self {
            id: row.id,
            version: db::restores::version_base(connection)? + version,
            game: row.game,
            players: SeatedPlayer::all(
                &db::players::seated_at(connection, row.id)?,
                totals.0.len(),
            ),
            club: row.club_id,
            played_at: row.played_at,
            status,
            totals: totals.0,
            winner: winner.filter(|_| !waits),
            awaits_confirmation: waits,
            next_round,
            disputed,
            walkover,
        })
    }
}
