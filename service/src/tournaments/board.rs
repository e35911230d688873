//! The projector's board.

use db::Connection;
use db::tournaments::TournamentId;
use serde::{Deserialize, Serialize};
use tournament::RankBy;
use utoipa::{IntoParams, ToSchema};

use super::evening::{Evening, TournamentStatus};
use super::ranking::TournamentStanding;
use super::view::SessionView;
use crate::Result;
use crate::clubs::ClubRight;
use crate::store::Transaction;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct BoardQuery {
    /// The tournament's `current_session`, unless given.
    session: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentBoard {
    name: String,
    status: TournamentStatus,
    /// It is closed, and no dispute in it is open.
    #[serde(rename = "final")]
    is_final: bool,
    planned_sessions: u32,
    /// `null` before the first draw.
    session: Option<SessionView>,
    ranked_by: RankBy,
    ranking: Vec<TournamentStanding>,
}

pub fn get(
    transaction: &mut Transaction,
    id: TournamentId,
    query: BoardQuery,
) -> Result<TournamentBoard> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    evening.board(transaction.connection, query.session)
}

impl Evening {
    pub(super) fn board(
        &self,
        connection: &mut Connection,
        session: Option<u32>,
    ) -> Result<TournamentBoard> {
        let shown = session.map(|number| self.session(number)).transpose()?.or(self.current());
        Ok(TournamentBoard {
            name: self.row.name.clone(),
            status: self.status(),
            is_final: self.is_final(),
            planned_sessions: self.terms.planned_sessions,
            session: shown.map(|shown| self.session_view(connection, shown)).transpose()?,
            ranked_by: self.terms.ranking.by,
            ranking: self.ranking_view(),
        })
    }
}
