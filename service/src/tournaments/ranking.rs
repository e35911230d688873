//! From the tables' matches to the ranking.

use std::collections::BTreeMap;
use std::ops::Not;

use db::tournaments::TournamentId;
use db::tournaments::entrants::{Entrant, EntrantStatus};
use db::tournaments::sessions::Session;
use rules::Direction;
use rules::text::Wording;
use serde::Serialize;
use tournament::{Criterion, Outing, Ranking, Scorecard, SessionScore, Standing, TableOutcome};
use utoipa::ToSchema;

use super::evening::{Evening, TournamentStatus};
use super::explain;
use super::schedule::RoundView;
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
    /// How it is worked out.
    rule: String,
    /// Best first, pool by pool.
    items: Vec<TournamentStanding>,
    /// Of a knock-out: every round, with those to come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bracket: Vec<RoundView>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// In the pool, where there are pools. Level entrants share a rank, and the next is skipped.
    rank: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pool: Option<u32>,
    /// With pools: the rank among all entrants, by the average for each session of their pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    overall_rank: Option<usize>,
    entrant: EntrantView,
    /// Of the counted sessions, less `penalties`; plus them where the lowest wins.
    points: i64,
    /// Where the ranking has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    match_points: Option<i64>,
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
    /// Where the ranking counts them: the deals with all tricks, in dropped sessions too.
    #[serde(skip_serializing_if = "Option::is_none")]
    all_tricks: Option<u32>,
    /// The rank by those alone, for whoever has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    all_tricks_rank: Option<usize>,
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
    /// Absent with notice.
    #[serde(skip_serializing_if = "Not::not")]
    excused: bool,
    /// 0 until the table has finished, or without one until all have. Where the lowest wins, the
    /// session's average until then.
    points: i32,
    outcome: Option<TableOutcome>,
    /// It is not among the sessions that count.
    dropped: bool,
}

/// `free`: there was nothing to play, or the meeting has been annulled.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    Played,
    Playing,
    SatOut,
    Absent,
    Free,
}

impl From<SessionScore> for TournamentScore {
    fn from(SessionScore { outing, points, outcome, dropped, excused, .. }: SessionScore) -> Self {
        let attendance = match outing {
            Outing::Played { .. } => Attendance::Played,
            Outing::StillPlaying => Attendance::Playing,
            Outing::SatOut | Outing::Walkover { won: true } => Attendance::SatOut,
            Outing::Absent | Outing::Walkover { won: false } => Attendance::Absent,
            Outing::Free => Attendance::Free,
        };
        let walkover = matches!(outing, Outing::Walkover { .. });
        Self { attendance, walkover, excused, points, outcome, dropped }
    }
}

impl Evening {
    /// Best first, pool by pool.
    pub fn standings(&self) -> Vec<Standing> {
        if let Some(held) = &self.afterwards.held {
            return held.ranking.clone();
        }
        let direction = self.terms.direction();
        let reached = self.knockout().map(|knockout| BTreeMap::from_iter(knockout.places()));
        let is_in =
            |one: &&Entrant| self.terms.pools.is_none() || self.pools.contains_key(&one.number);
        let card = |Entrant { number, marks, .. }: &Entrant| {
            let own = self.penalties.iter().filter(|it| it.entrant.cast_unsigned() == *number);
            let is_excused =
                |at: &usize| marks.excused || marks.excused_sessions.contains(&(*at as u32 + 1));
            let card = Scorecard {
                entrant: *number,
                excused: (0..self.sessions.len()).filter(is_excused).collect(),
                penalties: own.map(|penalty| i64::from(penalty.points)).sum(),
                pool: self.pools.get(number).copied(),
                reached: reached.as_ref().and_then(|places| places.get(number).copied()),
                lot: marks.lot,
                struck_off: marks.annulled || marks.status == EntrantStatus::Disqualified,
                ..Scorecard::default()
            };
            (*number, card)
        };
        let mut cards: BTreeMap<_, _> = self.ranked().filter(is_in).map(card).collect();
        for session in &self.sessions {
            self.write_down(session, direction, &mut cards);
        }
        let averages = |session: &Session| self.terms.averages_sit_out(session.length);
        let ranking = Ranking {
            averaged: &Vec::from_iter(self.sessions.iter().map(averages)),
            rules: &self.terms.ranking,
            lowest_wins: direction == Direction::Lowest,
            by_earlier_release: self.afterwards.by_earlier_release,
            seed: self.terms.seed.unwrap_or(0).into(),
        };
        ranking.of(&cards.into_values().collect::<Vec<_>>())
    }

    /// Adds the session to every card.
    fn write_down(
        &self,
        session: &Session,
        direction: Direction,
        cards: &mut BTreeMap<u32, Scorecard>,
    ) {
        // A bye that the schedule gives is no result, unless the ranking gives it points.
        let rules = &self.terms.ranking;
        let is_pooled_league = self.terms.league && self.terms.pools.is_some();
        let bye_has_points =
            rules.sit_out_points.is_some() || rules.match_points.is_some_and(|it| it.bye.is_some());
        let (bye, not_drawn) = match self.terms.knockout.is_some() || is_pooled_league {
            true if bye_has_points && is_pooled_league => (Outing::SatOut, Outing::Free),
            true => (Outing::Free, Outing::Free),
            false => (Outing::SatOut, Outing::Absent),
        };
        let mut outings: BTreeMap<_, _> =
            session.sitting_out.iter().map(|one| (*one, bye)).collect();
        // Without opponents there is no win and no difference.
        outings.extend(self.points_in(session.number).map(|(entrant, points)| {
            (entrant, Outing::Played { points, against: points, outcome: TableOutcome::Loss })
        }));
        for meeting in self.meetings(session) {
            let entrants = &meeting.first().entrants;
            if entrants.iter().filter_map(|one| self.entrant(*one)).any(|one| one.marks.annulled) {
                outings.extend(entrants.iter().map(|one| (*one, Outing::Free)));
                continue;
            }
            for &entrant in entrants {
                let Some(card) = cards.get_mut(&entrant) else { continue };
                let outing = *outings.entry(entrant).or_insert(meeting.outing(entrant, direction));
                let outcome = match outing {
                    Outing::Played { outcome, .. } => outcome,
                    Outing::Walkover { won: true } => TableOutcome::Win,
                    Outing::Walkover { won: false } => TableOutcome::Loss,
                    _ => continue,
                };
                card.opponents.extend(meeting.opponents(entrant).map(|other| (other, outcome)));
                card.games_won += meeting.games_won(entrant);
                card.all_tricks += meeting.all_tricks(entrant);
            }
        }
        for (entrant, card) in cards {
            card.sessions.push(outings.get(entrant).copied().unwrap_or(not_drawn));
        }
    }

    pub fn rule(&self, wording: Wording) -> String {
        let (terms, drawn) = (&self.terms, self.sessions.iter().map(|session| session.length));
        let to_come = terms.session_lengths.iter().skip(self.sessions.len()).copied().map(Some);
        let averages = drawn.chain(to_come).any(|length| terms.averages_sit_out(length));
        explain::ranking(terms, averages, wording)
    }

    pub fn ranking_view(&self) -> Vec<TournamentStanding> {
        let (changed, rules) = (self.changed_entrants(), &self.terms.ranking);
        let score = |(score, session): (SessionScore, &Session)| {
            let is_listed = session.tables.is_empty() && score.outing != Outing::SatOut;
            SessionScore { outcome: score.outcome.filter(|_| !is_listed), ..score }.into()
        };
        let shown = |standing: Standing| {
            Some(TournamentStanding {
                rank: standing.rank,
                pool: standing.pool,
                overall_rank: standing.pool.and(Some(standing.overall_rank)),
                entrant: self.entrant_view(self.entrant(standing.entrant)?),
                points: standing.points,
                match_points: rules.counts_match_points().then_some(standing.match_points),
                played: standing.played,
                average: standing.average(),
                too_few: standing.too_few,
                wins: standing.wins,
                draws: standing.draws,
                difference: standing.difference,
                best_session: standing.best_session,
                all_tricks: rules.counts_all_tricks().then_some(standing.all_tricks),
                all_tricks_rank: standing.all_tricks_rank.filter(|_| rules.counts_all_tricks()),
                penalties: standing.penalties,
                sessions: standing.sessions.into_iter().zip(&self.sessions).map(score).collect(),
                tie_break: standing.tie_break,
                changed: changed.contains(&standing.entrant),
            })
        };
        self.standings().into_iter().filter_map(shown).collect()
    }
}

pub fn get(
    transaction: &mut Transaction,
    id: TournamentId,
    wording: Wording,
) -> Result<TournamentRanking> {
    let evening = Evening::open(transaction, id, ClubRight::Belong)?;
    Ok(TournamentRanking {
        status: evening.status(),
        is_final: evening.is_final(),
        rule: evening.rule(wording),
        items: evening.ranking_view(),
        bracket: evening.bracket(),
    })
}
