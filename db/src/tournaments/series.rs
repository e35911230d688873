//! A club's named tables over several tournaments.

use diesel::prelude::*;

use crate::schema::club_series as series;
use crate::{ClubId, Connection, Result, Time};

id!(SeriesId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = series, treat_none_as_default_value = false, treat_none_as_null = true)]
pub struct Series {
    pub id: SeriesId,
    pub club_id: ClubId,
    /// JSON: its name, its parts and how they are added up.
    pub settings: String,
    pub closed_at: Option<Time>,
}

/// Stores the series, in place of any with its id.
pub fn put(connection: &mut Connection, row: &Series) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(series::table).values(row);
        insert.on_conflict(series::id).do_update().set(row).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, id: SeriesId) -> Result<Option<Series>> {
    query!(connection => series::table.find(id).select(Series::as_select()).first(connection).optional())
}

/// The newest first.
pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<Series>> {
    let all = series::table.filter(series::club_id.eq(club)).order(series::id.desc());
    query!(connection => all.select(Series::as_select()).load(connection))
}

pub fn delete(connection: &mut Connection, id: SeriesId) -> Result<()> {
    query!(connection => diesel::delete(series::table.find(id)).execute(connection)).map(drop)
}
