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
    winner: Option<i32>,
    next_round: i32,
    disputed: bool,
}

impl MatchSummary {
    pub fn of(connection: &mut Connection, row: db::matches::Match) -> Result<Self> {
        let db::matches::Projection {
            version, status, totals, winner, next_round, disputed, ..
        } = row.projection;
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
            winner,
            next_round,
            disputed,
        })
    }
}
