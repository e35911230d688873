//! A season's table over several evenings.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZeroU32;

use db::clubs::Club;
use db::seasons::SeasonId;
use db::tournaments::{self, Filter};
use db::{ClubId, Connection, Day, PlayerId, Time};
use rules::{Direction, text};
use serde::{Deserialize, Serialize};
use tournament::{Outing, Placing, SeasonBy, SeasonScore, SeasonStanding, Standing};
use utoipa::{IntoParams, ToSchema};

use super::evening::{Evening, TournamentStatus};
use super::settings::TournamentSummary;
use crate::clubs::house_rules::known_game;
use crate::clubs::players::PlayerName;
use crate::clubs::{ClubRight, DayOrTime, Period, open_club, zone};
use crate::store::Transaction;
use crate::{Error, Result};

const MOST_EVENINGS: u32 = 400;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeasonOrder {
    #[default]
    Total,
    /// The total for each session played, or `by=places` for each evening.
    Average,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SeasonQuery {
    /// In place of `from` and `to`.
    #[param(inline)]
    pub(super) season: Option<SeasonId>,
    /// The first day.
    #[param(inline)]
    pub(super) from: Option<Day>,
    /// The last day.
    #[param(inline)]
    pub(super) to: Option<Day>,
    pub(super) game: Option<String>,
    #[param(inline)]
    pub(super) by: Option<SeasonBy>,
    /// How many of each player's evenings count; all unless given.
    #[param(value_type = Option<u32>, minimum = 1)]
    pub(super) best: Option<NonZeroU32>,
    #[param(inline)]
    pub(super) order: Option<SeasonOrder>,
    /// Players with fewer sessions, or `by=places` evenings, stand behind all the others.
    pub(super) min_played: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTable {
    /// The finished tournaments of the period, oldest first.
    pub(crate) tournaments: Vec<TournamentSummary>,
    /// Best first. On level totals the better best evening decides, then the second best.
    pub(crate) items: Vec<SeasonTableRow>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTableRow {
    pub(crate) rank: usize,
    pub(crate) player: PlayerName,
    pub(crate) total: i64,
    /// The sessions of the counted evenings, or `by=places` those evenings.
    pub(crate) played: usize,
    /// `total` for each of those, to two decimals.
    pub(crate) average: Option<f64>,
    /// Has played fewer than `min_played`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    too_few: bool,
    /// The evenings attended.
    pub(crate) scores: Vec<EveningScore>,
}

#[derive(Serialize, ToSchema)]
pub struct EveningScore {
    /// A position in `tournaments`, from 0.
    pub(crate) tournament: usize,
    pub(crate) score: i64,
    pub(crate) counted: bool,
}

pub fn get(transaction: &mut Transaction, id: ClubId, query: SeasonQuery) -> Result<SeasonTable> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    table(transaction.connection, &club, &query)
}

pub(crate) fn table(
    connection: &mut Connection,
    club: &Club,
    query: &SeasonQuery,
) -> Result<SeasonTable> {
    let game = query.game.as_deref().map(|game| known_game(game, "/game")).transpose()?;
    let days = days(connection, club, query)?;
    let rows = tournaments::list(connection, club.id, days, (MOST_EVENINGS + 1).into())?;
    if rows.len() > MOST_EVENINGS as usize {
        return Err(Error::invalid("/from", text!("evenings-too-many", most = MOST_EVENINGS)));
    }
    let (mut tournaments, mut evenings, mut names) = (Vec::new(), Vec::new(), BTreeMap::new());
    let (by, mut sessions) = (query.by.unwrap_or_default(), BTreeMap::new());
    for row in rows.into_iter().rev() {
        let evening = Evening::read(connection, row)?;
        if evening.status() == TournamentStatus::Finished
            && game.is_none_or(|game| game == evening.terms.game)
        {
            let standings = evening.standings();
            for standing in &standings {
                let scored = standing.sessions.iter().filter(|s| !s.dropped && s.outcome.is_some());
                let count = if by == SeasonBy::Places { 1 } else { scored.count() };
                let players =
                    evening.entrant(standing.entrant).into_iter().flat_map(|one| &one.players);
                sessions.extend(players.map(|player| ((player.id, evenings.len()), count)));
            }
            evenings.push(placings(&evening, standings));
            let players = evening.entrants.iter().flat_map(|entrant| &entrant.players);
            names.extend(players.map(|player| (player.id, PlayerName::from(player))));
            tournaments.push(TournamentSummary::of(evening.row, evening.terms));
        }
    }
    let score = |SeasonScore { evening, score, counted }| EveningScore {
        tournament: evening,
        score,
        counted,
    };
    let row = |SeasonStanding { rank, player, total, scores }| {
        let counted = scores.iter().filter(|score| score.counted);
        let played = counted.filter_map(|score| sessions.get(&(player, score.evening))).sum();
        Some(SeasonTableRow {
            rank,
            player: names.remove(&player)?,
            total,
            played,
            average: tournament::average(total, played),
            too_few: played < query.min_played.unwrap_or(0) as usize,
            scores: scores.into_iter().map(score).collect(),
        })
    };
    let best = query.best.map(|best| best.get() as usize);
    let items = tournament::season(&evenings, by, best).into_iter().filter_map(row).collect();
    Ok(SeasonTable { tournaments, items: in_order(items, query.order.unwrap_or_default()) })
}

/// The rows come ranked by their totals, which then part level averages.
fn in_order(mut rows: Vec<SeasonTableRow>, order: SeasonOrder) -> Vec<SeasonTableRow> {
    let place = |row: &SeasonTableRow| {
        let average = row.average.filter(|_| order == SeasonOrder::Average);
        (row.too_few, Reverse(average.map(|average| (100.0 * average).round() as i64)), row.rank)
    };
    rows.sort_by_key(place);
    let mut rank = 1;
    for level in rows.chunk_by_mut(|one, next| place(one) == place(next)) {
        level.iter_mut().for_each(|row| row.rank = rank);
        rank += level.len();
    }
    rows
}

fn days(connection: &mut Connection, club: &Club, query: &SeasonQuery) -> Result<Filter> {
    let [from, to] = [query.from, query.to].map(|day| day.map(DayOrTime::Day));
    let Period { from, until } = Period::asked(connection, Some(club), from, to, query.season)?;
    let day = |time: Time| Day(time.utc().with_timezone(&zone(club)).date_naive());
    let last = until.map(|until| until - chrono::TimeDelta::seconds(1));
    Ok(Filter { first_day: from.map(day), last_day: last.map(day), after: None })
}

/// Signing up and staying away earns nothing. Where the lowest wins, an evening is worth the lead
/// over its highest total.
fn placings(evening: &Evening, mut standings: Vec<Standing>) -> Vec<Placing<PlayerId>> {
    let is_away = |outing| matches!(outing, Outing::Absent | Outing::Walkover { won: false });
    standings.retain(|standing| standing.sessions.iter().any(|one| !is_away(one.outing)));
    let highest = standings.iter().map(|standing| standing.points).max();
    let highest = highest.filter(|_| evening.terms.direction() == Direction::Lowest);
    let placing = |Standing { entrant, rank, points, .. }| {
        let players = evening.entrant(entrant)?.players.iter().map(|player| player.id).collect();
        Some(Placing { players, rank, points: highest.map_or(points, |highest| highest - points) })
    };
    standings.into_iter().filter_map(placing).collect()
}
