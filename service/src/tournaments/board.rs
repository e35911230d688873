//! The projector's board.

use db::Connection;
use db::tournaments::TournamentId;
use rules::Direction;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use tournament::RankBy;
use utoipa::{IntoParams, ToSchema};

use super::evening::{Evening, TournamentStatus};
use super::ranking::TournamentStanding;
use super::schedule::RoundView;
use super::stages::{self, Stage};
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
    id: TournamentId,
    name: String,
    /// Of its event, with itself.
    stages: Vec<Stage>,
    status: TournamentStatus,
    /// It is closed, and no dispute in it is open.
    #[serde(rename = "final")]
    is_final: bool,
    planned_sessions: u32,
    /// `null` before the first draw.
    session: Option<SessionView>,
    /// The one after it, if that has been drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_session: Option<SessionView>,
    drawn_sessions: u32,
    ranked_by: RankBy,
    /// Then a penalty is added to the points.
    lowest_wins: bool,
    /// How the ranking is worked out.
    rule: String,
    ranking: Vec<TournamentStanding>,
    /// Of a knock-out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bracket: Vec<RoundView>,
}

pub fn get(
    transaction: &mut Transaction,
    id: TournamentId,
    query: BoardQuery,
    wording: Wording,
) -> Result<TournamentBoard> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    evening.board(transaction.connection, query.session, wording)
}

impl Evening {
    pub(super) fn board(
        &self,
        connection: &mut Connection,
        session: Option<u32>,
        wording: Wording,
    ) -> Result<TournamentBoard> {
        let shown = session.map(|number| self.session(number)).transpose()?.or(self.current());
        let next = shown.and_then(|shown| self.session(shown.number + 1).ok());
        Ok(TournamentBoard {
            id: self.row.id,
            name: self.row.name.clone(),
            stages: stages::rows(connection, &self.row)?.iter().map(Stage::from).collect(),
            status: self.status(),
            is_final: self.is_final(),
            planned_sessions: self.terms.planned_sessions,
            session: shown.map(|shown| self.session_view(connection, shown)).transpose()?,
            next_session: next.map(|next| self.session_view(connection, next)).transpose()?,
            drawn_sessions: self.drawn(),
            ranked_by: self.terms.ranking.by,
            lowest_wins: self.terms.direction() == Direction::Lowest,
            rule: self.rule(wording),
            ranking: self.ranking_view(),
            bracket: self.bracket(),
        })
    }
}
