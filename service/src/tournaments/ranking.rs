//! From the tables' matches to the ranking.

use std::collections::BTreeMap;

use db::tournaments::TournamentId;
use db::tournaments::sessions::{Session, Table};
use rules::ledger::Status;
use serde::Serialize;
use tournament::{Criterion, Outing, Scorecard, SessionScore, Standing, TableOutcome};
use utoipa::ToSchema;

use super::evening::{Evening, TournamentStatus, status_of};
use super::view::EntrantView;
use crate::Result;
use crate::clubs::ClubRight;
use crate::store::Transaction;

#[derive(Serialize, ToSchema)]
pub struct TournamentRanking {
    status: TournamentStatus,
    /// Best first.
    items: Vec<TournamentStanding>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// Level entrants share a rank, and the next is skipped.
    rank: usize,
    entrant: EntrantView,
    /// Of the counted sessions, less `penalties`.
    points: i64,
    wins: usize,
    draws: usize,
    /// Points less the opponents' points.
    difference: i64,
    best_session: Option<i32>,
    penalties: i64,
    /// One for each session drawn.
    sessions: Vec<TournamentScore>,
    /// The tie-break that put this entrant behind the one above.
    tie_break: Option<Criterion>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentScore {
    attendance: Attendance,
    /// 0 until the table has finished.
    points: i32,
    outcome: Option<TableOutcome>,
    /// The worst session, where that is left out.
    dropped: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    Played,
    Playing,
    SatOut,
    Absent,
}

impl From<SessionScore> for TournamentScore {
    fn from(SessionScore { outing, points, outcome, dropped }: SessionScore) -> Self {
        let attendance = match outing {
            Outing::Played { .. } => Attendance::Played,
            Outing::StillPlaying => Attendance::Playing,
            Outing::SatOut => Attendance::SatOut,
            Outing::Absent => Attendance::Absent,
        };
        Self { attendance, points, outcome, dropped }
    }
}

impl Evening {
    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let sessions: Vec<_> = self.sessions.iter().map(outings).collect();
        let scorecard = |entrant: u32| Scorecard {
            entrant,
            sessions: (sessions.iter())
                .map(|outings| outings.get(&entrant).copied().unwrap_or(Outing::Absent))
                .collect(),
            penalties: (self.penalties.iter())
                .filter(|penalty| penalty.entrant.cast_unsigned() == entrant)
                .map(|penalty| i64::from(penalty.points))
                .sum(),
        };
        let cards: Vec<_> = self.entrants.iter().map(|entrant| scorecard(entrant.number)).collect();
        tournament::rank(&self.terms.ranking, &cards)
    }

    pub fn ranking_view(&self) -> Vec<TournamentStanding> {
        let shown = |standing: Standing| {
            Some(TournamentStanding {
                rank: standing.rank,
                entrant: self.entrant(standing.entrant)?.into(),
                points: standing.points,
                wins: standing.wins,
                draws: standing.draws,
                difference: standing.difference,
                best_session: standing.best_session,
                penalties: standing.penalties,
                sessions: standing.sessions.into_iter().map(Into::into).collect(),
                tie_break: standing.tie_break,
            })
        };
        self.standings().into_iter().filter_map(shown).collect()
    }
}

fn outings(session: &Session) -> BTreeMap<u32, Outing> {
    let seated = session.tables.iter().flat_map(|table| {
        table
            .entrants
            .iter()
            .copied()
            .zip([0, 1].map(|side| outing(table, side)).into_iter().cycle())
    });
    seated.chain(session.sitting_out.iter().map(|entrant| (*entrant, Outing::SatOut))).collect()
}

/// An abandoned table keeps its points, and nobody wins it.
fn outing(table: &Table, side: u8) -> Outing {
    let total = |side: u8| table.result.totals.0.get(usize::from(side)).copied().unwrap_or(0);
    let outcome = match (status_of(table), table.result.winner) {
        (Status::Playing, _) => return Outing::StillPlaying,
        (Status::Abandoned, _) if table.result.next_round == 1 => return Outing::Absent,
        (Status::Finished, None) => TableOutcome::Draw,
        (Status::Finished, Some(winner)) if winner == i32::from(side) => TableOutcome::Win,
        _ => TableOutcome::Loss,
    };
    Outing::Played { points: total(side), against: total(1 - side), outcome }
}

pub fn get(transaction: &mut Transaction, id: TournamentId) -> Result<TournamentRanking> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    Ok(TournamentRanking { status: evening.status(), items: evening.ranking_view() })
}
