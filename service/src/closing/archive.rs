//! A closed season's tables in the whole club's JSON. Each tournament carries its own ranking.

use db::closed_tables::{self, Closing, ClosingId};
use db::clubs::Club;
use db::seasons::Season;
use db::tournaments::TournamentId;
use db::{Connection, PlayerId};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::clubs::stored_standings::StoredStandings;
use crate::clubs::{Period, Results};

#[derive(Serialize, Deserialize)]
pub struct ArchivedTables {
    standings: StoredStandings,
    /// Those that the season's table is made of.
    tournaments: Vec<TournamentId>,
}

impl ArchivedTables {
    /// `None` unless the season is closed.
    pub fn of(connection: &mut Connection, club: &Club, season: &Season) -> Result<Option<Self>> {
        let Some(standings) = StoredStandings::find(connection, Period::of_season(club, season))?
        else {
            return Ok(None);
        };
        Ok(Some(Self {
            standings,
            tournaments: closed_tables::parts(connection, ClosingId(season.id.0))?,
        }))
    }

    pub fn checked(self) -> Result<Self> {
        self.standings.check("/tables/standings").map(|()| self)
    }

    /// For a closed season that has just been added, with what the file's ids stand for in this
    /// club. A file of an earlier release has no tables, so they come from the club's `results`.
    pub fn restore(
        tables: Option<Self>,
        connection: &mut Connection,
        (season, results): (&Season, &mut Results),
        player: impl Fn(PlayerId) -> Option<PlayerId>,
        possible_ids: impl Fn(TournamentId) -> [TournamentId; 3],
    ) -> Result<()> {
        let Some(Self { standings, tournaments }) = tables else {
            return super::seasons::store_late(connection, results, season);
        };
        let closing = Closing::from(season);
        closed_tables::add(connection, &closing)?;
        standings.for_players(player).store(connection, season.id)?;
        for id in tournaments.into_iter().flat_map(possible_ids) {
            let is_ours = db::tournaments::find(connection, id)?
                .is_some_and(|row| row.club_id == season.club_id);
            if is_ours && closed_tables::has_ranking(connection, id)? {
                closed_tables::add_part(connection, closing.id, id)?;
            }
        }
        Ok(())
    }
}
