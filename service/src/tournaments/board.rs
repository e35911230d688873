//! The projector's board.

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
    /// The last one drawn, unless given.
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
    let asked = query.session.map(|number| evening.session(number)).transpose()?;
    Ok(TournamentBoard {
        name: evening.row.name.clone(),
        status: evening.status(),
        is_final: evening.is_final(),
        planned_sessions: evening.terms.planned_sessions,
        session: asked.or(evening.sessions.last()).map(|shown| evening.session_view(shown)),
        ranked_by: evening.terms.ranking.by,
        ranking: evening.ranking_view(),
    })
}
