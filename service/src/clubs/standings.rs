//! A club's table for a period.

use std::cmp::Reverse;

use db::clubs::Club;
use db::seasons::SeasonId;
use db::{AccountId, ClubId, Connection, PlayerId};
use rules::{Direction, Game, Options};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::cache::{Reader, ResultsCache};
use super::careers::{MatchTally, Stretch, rounded};
use super::players::PlayerName;
use super::stored_standings::StoredStandings;
use super::{DayOrTime, Period, Results};
use crate::Result;
use crate::store::Store;

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StandingsOrder {
    /// Most wins, then fewest losses, then the better difference of points.
    #[default]
    Wins,
    /// Most points for, then most wins. In a game that the lowest wins: fewest for each match.
    Points,
    Rating,
    /// The best points for each match, then most wins.
    Average,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StandingsQuery {
    /// Only this game, with a rating of its own.
    pub(crate) game: Option<String>,
    /// The first day, in the club's time zone; or the first moment.
    #[param(value_type = Option<String>, example = "2026-01-01")]
    pub(crate) from: Option<DayOrTime>,
    /// The last day; or a moment, which is itself left out.
    #[param(value_type = Option<String>, example = "2026-12-31")]
    pub(crate) to: Option<DayOrTime>,
    /// In place of `from` and `to`. A closed season gives the table that was stored.
    pub(crate) season: Option<SeasonId>,
    /// `wins` unless given.
    #[param(inline)]
    pub(crate) order: Option<StandingsOrder>,
    /// Players with fewer matches stand behind all the others.
    pub(crate) min_played: Option<u32>,
}

/// Weng and Lin's, from all matches up to the end of the period.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct PlayerRating {
    /// Everyone starts at 25.
    pub rating: f64,
    /// Within the period.
    pub rating_change: f64,
    /// Starts at 8.33, and falls with every match.
    pub uncertainty: f64,
}

impl From<&Stretch<'_>> for PlayerRating {
    fn from(stretch: &Stretch) -> Self {
        let [before, after] =
            [stretch.rating_before, stretch.rating_after].map(|end| rounded(end.rating));
        Self {
            rating: after,
            rating_change: rounded(after - before),
            uncertainty: rounded(stretch.rating_after.uncertainty),
        }
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Standing {
    /// From 1. Players who are level share one.
    pub rank: u32,
    pub player: PlayerName,
    #[serde(flatten)]
    pub tally: MatchTally,
    /// `points_for` for each match, to two decimals.
    pub average: Option<f64>,
    /// Has played fewer matches than `min_played`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub too_few: bool,
    #[serde(flatten)]
    pub rating: PlayerRating,
}

impl Standing {
    fn merit(&self, order: StandingsOrder, direction: Direction) -> [i64; 3] {
        let MatchTally { played, won, lost, points_for, points_against, .. } = self.tally;
        let difference = (points_for - points_against) * i64::from(direction.sign());
        // Staying away must not be the way to have the fewest.
        let points = match direction {
            Direction::Highest => points_for,
            Direction::Lowest => -1000 * points_for / i64::from(played.max(1)),
        };
        match order {
            StandingsOrder::Wins => [won.into(), -i64::from(lost), difference],
            StandingsOrder::Points => [points, won.into(), 0],
            StandingsOrder::Average => {
                let merit =
                    |average: f64| (100.0 * average).round() as i64 * i64::from(direction.sign());
                [self.average.map_or(i64::MIN, merit), won.into(), 0]
            }
            StandingsOrder::Rating => [(self.rating.rating * 100.0).round() as i64, 0, 0],
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Standings {
    pub(crate) items: Vec<Standing>,
}

/// Everyone who finished a match in the period, the best first.
pub fn table(
    connection: &mut Connection,
    results: &mut Results,
    club: &Club,
    game: Option<&str>,
    period: Period,
    order: (StandingsOrder, u32),
) -> Result<Vec<Standing>> {
    let players = db::players::of_club(connection, club.id)?.iter().map(PlayerName::from).collect();
    if let Some(stored) = StoredStandings::find(connection, period)? {
        let mut stretches = stored.stretches(game)?;
        return ranked(players, |player| stretches.remove(&player), game, order);
    }
    let careers = results.careers(connection, club.id, game)?;
    ranked(players, |player| Some(careers.stretch(player, period)), game, order)
}

impl StoredStandings {
    /// Over all games, by wins. It asks for no player, since one may just have been merged away.
    pub fn ranks(&self) -> Result<Vec<(PlayerId, u32)>> {
        let mut stretches = self.stretches(None)?;
        let mut players: Vec<_> =
            stretches.keys().map(|&id| PlayerName { id, name: String::new() }).collect();
        players.sort_by_key(|player| player.id);
        let table = ranked(players, |player| stretches.remove(&player), None, Default::default())?;
        Ok(table.into_iter().map(|row| (row.player.id, row.rank)).collect())
    }
}

fn ranked<'a>(
    players: Vec<PlayerName>,
    mut stretch_of: impl FnMut(PlayerId) -> Option<Stretch<'a>>,
    game: Option<&str>,
    (order, min_played): (StandingsOrder, u32),
) -> Result<Vec<Standing>> {
    let mut table = Vec::new();
    for player in players {
        let Some(stretch) = &stretch_of(player.id) else { continue };
        if stretch.tally.played > 0 {
            let (tally, rating) = (stretch.tally, stretch.into());
            let average = tournament::average(tally.points_for, tally.with_points as usize);
            let too_few = tally.played < min_played;
            table.push(Standing { rank: 0, player, tally, average, too_few, rating });
        }
    }
    let game = game.map(|game| Game::new(game, None, &Options::default())).transpose()?;
    let direction = game.map_or(Direction::Highest, |game| game.direction());
    let merit = |standing: &Standing| (!standing.too_few, standing.merit(order, direction));
    table.sort_by_key(|standing| Reverse(merit(standing)));
    let mut rank = 1;
    for level in table.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        level.iter_mut().for_each(|standing| standing.rank = rank);
        rank += level.len() as u32;
    }
    Ok(table)
}

pub async fn get(
    store: &Store,
    results: &ResultsCache,
    account: AccountId,
    id: ClubId,
    query: StandingsQuery,
) -> Result<Standings> {
    Ok(read(store, results, Reader::Member(account), id, query).await?.1)
}

/// With the club's name.
pub(crate) async fn read(
    store: &Store,
    results: &ResultsCache,
    reader: Reader,
    id: ClubId,
    query: StandingsQuery,
) -> Result<(String, Standings)> {
    let reading = results.read(store, reader, id, move |connection, results, club| {
        let period = Period::asked(connection, Some(club), query.from, query.to, query.season)?;
        let order = (query.order.unwrap_or_default(), query.min_played.unwrap_or(0));
        let items = table(connection, results, club, query.game.as_deref(), period, order)?;
        Ok((club.name.clone(), Standings { items }))
    });
    reading.await
}
