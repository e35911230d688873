//! A club's named periods.

use diesel::prelude::*;

use crate::schema::club_seasons as seasons;
use crate::{ClubId, Connection, Day, Result};

id!(SeasonId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = seasons, treat_none_as_default_value = false)]
pub struct Season {
    pub id: SeasonId,
    pub club_id: ClubId,
    pub name: String,
    pub first_day: Day,
    pub last_day: Day,
}

/// Stores the season, in place of any with its id.
pub fn put(connection: &mut Connection, season: &Season) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(seasons::table).values(season);
        insert.on_conflict(seasons::id).do_update().set(season).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, club: ClubId, id: SeasonId) -> Result<Option<Season>> {
    let season = seasons::table.find(id).filter(seasons::club_id.eq(club));
    query!(connection => season.select(Season::as_select()).first(connection).optional())
}

/// The latest first.
pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<Season>> {
    let all = seasons::table
        .filter(seasons::club_id.eq(club))
        .order((seasons::first_day.desc(), seasons::id.desc()));
    query!(connection => all.select(Season::as_select()).load(connection))
}

pub fn delete(connection: &mut Connection, id: SeasonId) -> Result<()> {
    query!(connection => diesel::delete(seasons::table.find(id)).execute(connection)).map(drop)
}
