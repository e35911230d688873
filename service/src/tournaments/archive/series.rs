//! Series in the whole club's JSON.

use db::tournaments::series::{self, Series, SeriesId};
use db::{ClubId, Connection, Time};
use rules::text;
use serde::{Deserialize, Serialize};

use super::restore::Ids;
use crate::tournaments::series::{MOST_SERIES, SeriesSettings, check_nesting, hold_parts};
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
pub struct ArchivedSeries {
    id: SeriesId,
    closed_at: Option<Time>,
    settings: SeriesSettings,
}

impl ArchivedSeries {
    /// Oldest first.
    pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<Self>> {
        let archived = |row: Series| {
            Ok(Self { id: row.id, closed_at: row.closed_at, settings: SeriesSettings::of(&row)? })
        };
        series::of_club(connection, club)?.into_iter().rev().map(archived).collect()
    }

    /// How much there is to store.
    pub fn rows(&self) -> usize {
        1 + self.settings.parts.len()
    }

    pub fn checked(self) -> Result<Self> {
        let settings = self.settings.checked().map_err(super::check::under("/settings".into()))?;
        Ok(Self { settings, ..self })
    }

    /// Adds it, unless the club has it already.
    pub fn restore(mut self, connection: &mut Connection, ids: Ids) -> Result<Option<SeriesId>> {
        let id = ids.series(connection, self.id)?;
        if series::find(connection, id)?.is_some() {
            return Ok(None);
        }
        for part in &mut self.settings.parts {
            part.tournament =
                part.tournament.map(|id| ids.tournament(connection, id)).transpose()?;
            part.series = part.series.map(|id| ids.series(connection, id)).transpose()?;
        }
        let settings = serde_json::to_string(&self.settings).map_err(Error::internal)?;
        series::put(
            connection,
            &Series { id, club_id: ids.club, settings, closed_at: self.closed_at },
        )?;
        let all = series::of_club(connection, ids.club)?;
        if all.len() > MOST_SERIES {
            return Err(Error::invalid("/series", text!("series-too-many", most = MOST_SERIES)));
        }
        check_nesting(&all)
            .map_err(|problem| Error::invalid("/series", problem.into_fault().text))?;
        Ok(Some(id))
    }

    /// Once all series of the file are there: a closed one holds the rankings within it.
    pub fn hold(connection: &mut Connection, id: SeriesId) -> Result<()> {
        match series::find(connection, id)?.filter(|row| row.closed_at.is_some()) {
            Some(row) => hold_parts(connection, &row),
            None => Ok(()),
        }
    }
}
