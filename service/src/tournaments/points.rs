//! An evening of which only each entrant's points are known, as an old ranking list has them.

use std::collections::HashMap;

use db::clubs::Club;
use db::players::Player;
use db::tournaments::entrants::{self, Entrant};
use db::tournaments::points::{self, Points};
use db::tournaments::sessions::{self, DrawMethod, Session};
use db::tournaments::{self, Filter, TournamentId};
use db::{ClubId, Connection, Day, PlayerId};
use rules::{Game, Options, text};
use tournament::{Format, RankingRules};

use super::entrants::{MOST_ENTRANTS, too_many};
use super::evening::{Evening, new_row};
use super::terms::Terms;
use crate::{Error, Result};

/// No club holds more on one day.
const MOST_ON_A_DAY: i64 = 20;

pub struct PointsList {
    pub name: String,
    pub day: Day,
    terms: Terms,
    /// By entrant and session.
    pub points: Vec<Vec<Option<i32>>>,
}

impl PointsList {
    /// `sizes` is how many players each entrant is.
    pub fn new(
        club: &Club,
        name: String,
        day: Day,
        game: &str,
        sizes: &[usize],
        points: Vec<Vec<Option<i32>>>,
    ) -> Result<Self> {
        let of_four = Game::new(game, Some(4), &Options::default());
        let format = match (sizes.first(), of_four.map(|game| game.sides())) {
            (Some(2), _) => Format::FixedPairs,
            (_, Ok(4)) => Format::FourSingles,
            (_, Ok(_)) => Format::DrawnPartners,
            (_, Err(_)) => Format::Singles,
        };
        let needed = format.players_per_entrant();
        if sizes.len() > MOST_ENTRANTS {
            return Err(Error::invalid("", too_many()));
        } else if sizes.iter().any(|size| *size != needed) {
            return Err(Error::invalid("", text!("entrant-size", needed = needed)));
        }
        let mut terms = Terms {
            planned_sessions: points.first().map_or(0, |sessions| sessions.len() as u32),
            // The list does not say how level entrants were parted.
            ranking: RankingRules { tie_breaks: Vec::new(), ..RankingRules::default() },
            ..Terms::plain(game, format)
        };
        terms.settle_options(club, Options::default())?;
        terms.check().map(|()| Self { name, day, terms, points })
    }

    pub fn game(&self) -> &str {
        &self.terms.game
    }

    pub fn total(&self, entrant: usize) -> i64 {
        self.points[entrant].iter().flatten().copied().map(i64::from).sum()
    }

    /// Each player's points in the club's tournaments of this day: of this game, or of the others.
    pub fn rivals(
        &self,
        connection: &mut Connection,
        club: ClubId,
        of_this_game: bool,
    ) -> Result<HashMap<PlayerId, i64>> {
        let day = Filter { first_day: Some(self.day), last_day: Some(self.day), after: None };
        let mut all = HashMap::new();
        for row in tournaments::list(connection, club, day, MOST_ON_A_DAY)? {
            let evening = Evening::read(connection, row)?;
            if (evening.terms.game == self.terms.game) != of_this_game
                || evening.sessions.is_empty()
            {
                continue;
            }
            for standing in evening.standings() {
                let players =
                    evening.entrant(standing.entrant).into_iter().flat_map(|it| &it.players);
                all.extend(players.map(|player| (player.id, standing.points)));
            }
        }
        Ok(all)
    }

    /// Stores the tournament with its sessions, for [`Self::enter`] to fill.
    pub fn open(
        &self,
        connection: &mut Connection,
        club_id: ClubId,
        id: TournamentId,
    ) -> Result<()> {
        tournaments::put(
            connection,
            &new_row((club_id, id), self.name.clone(), self.day, &self.terms)?,
        )?;
        for number in 1..=self.terms.planned_sessions {
            sessions::put(connection, id, &Session::without_tables(number, DrawMethod::Hand))?;
        }
        Ok(())
    }

    pub fn enter(
        &self,
        connection: &mut Connection,
        id: TournamentId,
        index: usize,
        players: Vec<Player>,
    ) -> Result<()> {
        let number = index as u32 + 1;
        entrants::insert(connection, id, &Entrant::new(number, players))?;
        for (session, points) in (1..).zip(&self.points[index]) {
            if let Some(points) = *points {
                points::insert(
                    connection,
                    id,
                    Points { session, entrant: number.cast_signed(), points },
                )?;
            }
        }
        Ok(())
    }
}
