//! A season's table over several evenings.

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

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SeasonQuery {
    /// In place of `from` and `to`.
    #[param(inline)]
    season: Option<SeasonId>,
    /// The first day.
    #[param(inline)]
    from: Option<Day>,
    /// The last day.
    #[param(inline)]
    to: Option<Day>,
    game: Option<String>,
    #[param(inline)]
    by: Option<SeasonBy>,
    /// How many of each player's evenings count; all unless given.
    #[param(value_type = Option<u32>, minimum = 1)]
    best: Option<NonZeroU32>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTable {
    /// The finished tournaments of the period, oldest first.
    tournaments: Vec<TournamentSummary>,
    /// Best first. On level totals the better best evening decides, then the second best.
    items: Vec<SeasonTableRow>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonTableRow {
    rank: usize,
    player: PlayerName,
    total: i64,
    /// The evenings attended.
    scores: Vec<EveningScore>,
}

#[derive(Serialize, ToSchema)]
pub struct EveningScore {
    /// A position in `tournaments`, from 0.
    tournament: usize,
    score: i64,
    counted: bool,
}

pub fn get(transaction: &mut Transaction, id: ClubId, query: SeasonQuery) -> Result<SeasonTable> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    table(transaction.connection, &club, &query)
}

fn table(connection: &mut Connection, club: &Club, query: &SeasonQuery) -> Result<SeasonTable> {
    let game = query.game.as_deref().map(|game| known_game(game, "/game")).transpose()?;
    let days = days(connection, club, query)?;
    let rows = tournaments::list(connection, club.id, days, (MOST_EVENINGS + 1).into())?;
    if rows.len() > MOST_EVENINGS as usize {
        return Err(Error::invalid("/from", text!("evenings-too-many", most = MOST_EVENINGS)));
    }
    let (mut tournaments, mut evenings, mut names) = (Vec::new(), Vec::new(), BTreeMap::new());
    for row in rows.into_iter().rev() {
        let evening = Evening::read(connection, row)?;
        if evening.status() == TournamentStatus::Finished
            && game.is_none_or(|game| game == evening.terms.game)
        {
            evenings.push(placings(&evening));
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
        let scores = scores.into_iter().map(score).collect();
        Some(SeasonTableRow { rank, player: names.remove(&player)?, total, scores })
    };
    let best = query.best.map(|best| best.get() as usize);
    let standings = tournament::season(&evenings, query.by.unwrap_or_default(), best);
    Ok(SeasonTable { tournaments, items: standings.into_iter().filter_map(row).collect() })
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
fn placings(evening: &Evening) -> Vec<Placing<PlayerId>> {
    let came = |standing: &Standing| standing.sessions.iter().any(|s| s.outing != Outing::Absent);
    let standings: Vec<_> = evening.standings().into_iter().filter(came).collect();
    let highest = standings.iter().map(|standing| standing.points).max();
    let highest = highest.filter(|_| evening.terms.direction() == Direction::Lowest);
    let placing = |Standing { entrant, rank, points, .. }| {
        let players = evening.entrant(entrant)?.players.iter().map(|player| player.id).collect();
        Some(Placing { players, rank, points: highest.map_or(points, |highest| highest - points) })
    };
    standings.into_iter().filter_map(placing).collect()
}
