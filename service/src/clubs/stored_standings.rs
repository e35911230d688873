//! The standings and ratings of a closed season.
//!
//! They keep the ratings with which each player entered the season. So they depend on the season's
//! own matches alone, also when they are worked out again, and no earlier match can move them.

use std::collections::{BTreeMap, HashMap};

use db::clubs::Club;
use db::merging::Merge;
use db::seasons::SeasonId;
use db::{Connection, PlayerId, closed_tables};
use rules::text;
use serde::{Deserialize, Serialize};
use skillratings::weng_lin::WengLinRating;

use super::careers::{Careers, MatchTally, Stretch};
use super::house_rules::known_game;
use super::{Period, Results};
use crate::{Error, Result};

/// It is stored and exported, so a later release must still read it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StoredStandings {
    all_games: Vec<Row>,
    by_game: BTreeMap<String, Vec<Row>>,
    /// The season was closed by a release that stored no table. Its table over the evenings added
    /// up different games, and goes on doing so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_earlier_release: bool,
}

/// Whoever has a rating has a row, with or without matches in the season.
#[derive(Clone, Serialize, Deserialize)]
struct Row {
    player: PlayerId,
    won: u32,
    drawn: u32,
    lost: u32,
    with_points: u32,
    points_for: i64,
    points_against: i64,
    before: Rating,
    after: Rating,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Rating {
    rating: f64,
    uncertainty: f64,
}

impl From<WengLinRating> for Rating {
    /// With no more digits than JSON gives back exactly.
    fn from(WengLinRating { rating, uncertainty }: WengLinRating) -> Self {
        let [rating, uncertainty] =
            [rating, uncertainty].map(|exact| (exact * 1e11).round() / 1e11);
        Self { rating, uncertainty }
    }
}

impl From<Rating> for WengLinRating {
    fn from(Rating { rating, uncertainty }: Rating) -> Self {
        Self { rating, uncertainty }
    }
}

impl Row {
    fn stretch(&self) -> Stretch<'static> {
        let &Self { won, drawn, lost, with_points, points_for, points_against, .. } = self;
        let played = won + drawn + lost;
        Stretch {
            milestones: &[],
            tally: MatchTally { played, won, drawn, lost, points_for, points_against, with_points },
            rating_before: self.before.into(),
            rating_after: self.after.into(),
        }
    }

    /// Far beyond what play gives, and far below what overflows.
    fn is_plausible(&self) -> bool {
        let is_rating =
            |one: &Rating| one.rating.abs() < 1e6 && (0.0..1e3).contains(&one.uncertainty);
        [self.won, self.drawn, self.lost, self.with_points].iter().all(|count| *count < 1 << 24)
            && [self.points_for, self.points_against]
                .iter()
                .all(|points| points.unsigned_abs() < 1 << 44)
            && [self.before, self.after].iter().all(is_rating)
    }
}

fn rows_of(careers: &Careers, period: Period) -> Vec<Row> {
    let row = |player| {
        let Stretch { tally, rating_before, rating_after, .. } = careers.stretch(player, period);
        let MatchTally { won, drawn, lost, with_points, points_for, points_against, .. } = tally;
        let (before, after) = (rating_before.into(), rating_after.into());
        let row = Row {
            player,
            won,
            drawn,
            lost,
            with_points,
            points_for,
            points_against,
            before,
            after,
        };
        (rating_after != WengLinRating::default() || tally.played > 0).then_some(row)
    };
    let mut rows: Vec<_> = careers.players().filter_map(row).collect();
    rows.sort_by_key(|row| row.player);
    rows
}

impl StoredStandings {
    /// `None` unless the period is a closed season.
    pub fn find(connection: &mut Connection, period: Period) -> Result<Option<Self>> {
        let stored = period.season.map(|season| closed_tables::standings(connection, season));
        let rows = stored.transpose()?.flatten();
        rows.map(|rows| serde_json::from_str(&rows).map_err(Error::internal)).transpose()
    }

    pub fn store(&self, connection: &mut Connection, season: SeasonId) -> Result<()> {
        let rows = serde_json::to_string(self).map_err(Error::internal)?;
        Ok(closed_tables::set_standings(connection, season, &rows)?)
    }

    /// From the club's whole history.
    pub fn of_history(
        connection: &mut Connection,
        results: &mut Results,
        club: &Club,
        season: Period,
    ) -> Result<Self> {
        let all_games = rows_of(results.careers(connection, club.id, None)?, season);
        let mut by_game = BTreeMap::new();
        for game in results.games(connection, club.id)? {
            let rows = rows_of(results.careers(connection, club.id, Some(game))?, season);
            by_game.extend((!rows.is_empty()).then(|| (game.to_owned(), rows)));
        }
        Ok(Self { all_games, by_game, by_earlier_release: false })
    }

    /// From the same opening ratings, and the season's matches as they are now.
    pub fn worked_out_again(
        &self,
        connection: &mut Connection,
        club: &Club,
        season: Period,
    ) -> Result<Self> {
        let mut again = Self { by_earlier_release: self.by_earlier_release, ..Self::default() };
        for (game, careers) in self.careers(connection, club, season)? {
            let rows = rows_of(&careers, season);
            match game {
                None => again.all_games = rows,
                Some(game) => again.by_game.extend((!rows.is_empty()).then_some((game, rows))),
            }
        }
        Ok(again)
    }

    /// By game, and under `None` over all games.
    pub(super) fn careers(
        &self,
        connection: &mut Connection,
        club: &Club,
        season: Period,
    ) -> Result<HashMap<Option<String>, Careers>> {
        let mut survivors: HashMap<_, _> = (db::players::of_club(connection, club.id)?.iter())
            .map(|player| (player.id, player.id))
            .collect();
        for row in &self.all_games {
            if !survivors.contains_key(&row.player) {
                let found = db::players::find(connection, row.player)?;
                survivors.extend(found.map(|survivor| (row.player, survivor.id)));
            }
        }
        let opening = |rows: &[Row]| {
            // Of two who have been merged, the later row holds: the better known rating.
            let mut rows: Vec<_> = rows.iter().collect();
            rows.sort_by(|one, other| other.before.uncertainty.total_cmp(&one.before.uncertainty));
            let rating = |row: &Row| Some((*survivors.get(&row.player)?, row.before.into()));
            Careers::starting_with(rows.into_iter().filter_map(rating))
        };
        let by_game = self.by_game.iter().map(|(game, rows)| (Some(game.clone()), opening(rows)));
        let mut all: HashMap<_, _> = by_game.chain([(None, opening(&self.all_games))]).collect();
        let merge = Merge::under_way(connection, club.id)?;
        for result in db::results::between(connection, club.id, season.bounds())? {
            let Some(db::Json(mut outcome)) = result.outcome else { continue };
            merge.inspect(|merge| merge.apply(&mut outcome));
            for game in [None, Some(result.game)] {
                let one_game = game.is_some();
                all.entry(game).or_default().add(result.played_at, &outcome, one_game);
            }
        }
        Ok(all)
    }

    pub(super) fn stretches(
        &self,
        game: Option<&str>,
    ) -> Result<HashMap<PlayerId, Stretch<'static>>> {
        let rows = match game {
            Some(game) => self.by_game.get(known_game(game, "/game")?),
            None => Some(&self.all_games),
        };
        Ok(rows.into_iter().flatten().map(|row| (row.player, row.stretch())).collect())
    }

    /// For those of a file.
    pub fn check(&self, pointer: &str) -> Result<()> {
        self.by_game.keys().try_for_each(|game| known_game(game, pointer).map(drop))?;
        let mut rows = self.all_games.iter().chain(self.by_game.values().flatten());
        match rows.all(Row::is_plausible) {
            true => Ok(()),
            false => Err(Error::invalid(pointer, text!("stored-table-impossible"))),
        }
    }

    /// With the ids that a file's players have in this club.
    pub fn for_players(mut self, here: impl Fn(PlayerId) -> Option<PlayerId>) -> Self {
        for rows in self.by_game.values_mut().chain([&mut self.all_games]) {
            rows.retain_mut(|row| here(row.player).map(|id| row.player = id).is_some());
        }
        self
    }
}
