//! From the tables' matches to the ranking.

use std::collections::BTreeMap;
use std::ops::Not;

use db::tournaments::TournamentId;
use db::tournaments::sessions::{Session, Table};
use rules::Direction;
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
    /// It is closed, and no dispute in it is open.
    #[serde(rename = "final")]
    is_final: bool,
    /// Best first.
    items: Vec<TournamentStanding>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// Level entrants share a rank, and the next is skipped.
    rank: usize,
    entrant: EntrantView,
    /// Of the counted sessions, less `penalties`; plus them where the lowest wins.
    points: i64,
    /// The counted sessions at a table, walkovers too.
    played: usize,
    /// `points` for each of those, to two decimals.
    average: Option<f64>,
    /// Has played fewer than the ranking's `min_played`.
    #[serde(skip_serializing_if = "Not::not")]
    too_few: bool,
    wins: usize,
    draws: usize,
    /// How far the points are better than the opponents', or than their average at a table of four singles.
    difference: i64,
    best_session: Option<i32>,
    penalties: i64,
    /// One for each session drawn.
    sessions: Vec<TournamentScore>,
    /// The tie-break that put this entrant behind the one above.
    tie_break: Option<Criterion>,
    /// The entrant has a penalty, or a table whose result was altered after it was written down.
    changed: bool,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentScore {
    attendance: Attendance,
    /// The table was not played: the absent have lost, and their opponents won.
    #[serde(skip_serializing_if = "Not::not")]
    walkover: bool,
    /// 0 until the table has finished, or without one until all have. Where the lowest wins, the
    /// session's average until then.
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
            Outing::SatOut | Outing::Walkover { won: true } => Attendance::SatOut,
            Outing::Absent | Outing::Walkover { won: false } => Attendance::Absent,
        };
        let walkover = matches!(outing, Outing::Walkover { .. });
        Self { attendance, walkover, points, outcome, dropped }
    }
}

impl Evening {
    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        let direction = self.terms.direction();
        // Without opponents there is no win and no difference.
        let listed = |(entrant, points)| {
            (entrant, Outing::Played { points, against: points, outcome: TableOutcome::Loss })
        };
        let all = |session: &Session| {
            let at_tables = outings(session, direction).into_iter();
            at_tables.chain(self.points_in(session.number).map(listed)).collect()
        };
        let sessions: Vec<BTreeMap<_, _>> = self.sessions.iter().map(all).collect();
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
        let cards: Vec<_> = self.ranked().map(|entrant| scorecard(entrant.number)).collect();
        match direction {
            Direction::Highest => tournament::rank(&self.terms.ranking, &cards),
            Direction::Lowest => tournament::rank_lowest_first(&self.terms.ranking, &cards),
        }
    }

    pub fn ranking_view(&self) -> Vec<TournamentStanding> {
        let changed = self.changed_entrants();
        let score = |(score, session): (SessionScore, &Session)| {
            let is_listed = session.tables.is_empty() && score.outing != Outing::SatOut;
            SessionScore { outcome: score.outcome.filter(|_| !is_listed), ..score }.into()
        };
        let shown = |standing: Standing| {
            Some(TournamentStanding {
                rank: standing.rank,
                entrant: self.entrant(standing.entrant)?.into(),
                points: standing.points,
                played: standing.played,
                average: standing.average(),
                too_few: self.terms.ranking.min_played > Some(standing.played as u32),
                wins: standing.wins,
                draws: standing.draws,
                difference: standing.difference,
                best_session: standing.best_session,
                penalties: standing.penalties,
                sessions: standing.sessions.into_iter().zip(&self.sessions).map(score).collect(),
                tie_break: standing.tie_break,
                changed: changed.contains(&standing.entrant),
            })
        };
        self.standings().into_iter().filter_map(shown).collect()
    }
}

fn outings(session: &Session, direction: Direction) -> BTreeMap<u32, Outing> {
    let seated = session.tables.iter().flat_map(|table| {
        let sides = (0..table.result.totals.0.len()).cycle();
        table.entrants.iter().zip(sides).map(move |(&entrant, side)| {
            (
                entrant,
                walkover(table, entrant, side).unwrap_or_else(|| outing(table, side, direction)),
            )
        })
    });
    seated.chain(session.sitting_out.iter().map(|entrant| (*entrant, Outing::SatOut))).collect()
}

/// A drawn partner of someone who stayed away has done no wrong, and sits out.
fn walkover(table: &Table, entrant: u32, side: usize) -> Option<Outing> {
    let mut own_side = table.entrants.iter().skip(side).step_by(table.result.totals.0.len());
    match &table.absent {
        nobody if nobody.is_empty() => None,
        absent if absent.contains(&entrant) => Some(Outing::Walkover { won: false }),
        absent if own_side.any(|one| absent.contains(one)) => Some(Outing::SatOut),
        _ => Some(Outing::Walkover { won: true }),
    }
}

/// A voided table is missed. An abandoned one keeps its points, and nobody wins it. Where the lowest wins it counts as
/// missed, since stopping early would otherwise pay.
fn outing(table: &Table, side: usize, direction: Direction) -> Outing {
    let totals = &table.result.totals.0;
    let winner = table.result.winner.and_then(|side| u8::try_from(side).ok());
    let outcome = match (status_of(table), direction.places(totals, winner)[side]) {
        (Status::Playing, _) => return Outing::StillPlaying,
        (Status::Abandoned, _)
            if totals.iter().all(|total| *total == 0) || direction == Direction::Lowest =>
        {
            return Outing::Absent;
        }
        (Status::Finished, 1) if winner.is_none() => TableOutcome::Draw,
        (Status::Finished, 1) => TableOutcome::Win,
        _ => TableOutcome::Loss,
    };
    let others =
        totals.iter().map(|total| i64::from(*total)).sum::<i64>() - i64::from(totals[side]);
    let against = others / (totals.len() as i64 - 1).max(1);
    Outing::Played { points: totals[side], against: against as i32, outcome }
}

pub fn get(transaction: &mut Transaction, id: TournamentId) -> Result<TournamentRanking> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    Ok(TournamentRanking {
        status: evening.status(),
        is_final: evening.is_final(),
        items: evening.ranking_view(),
    })
}
