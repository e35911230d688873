//! A club's tournaments.

pub mod entrants;
pub mod latest_draws;
pub mod penalties;
pub mod points;
pub mod series;
pub mod sessions;
pub mod sign_ups;

use diesel::prelude::*;

use crate::schema::tournaments;
use crate::{ClubId, Connection, Day, Result};

id!(TournamentId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(treat_none_as_default_value = false)]
pub struct Tournament {
    pub id: TournamentId,
    pub club_id: ClubId,
    pub name: String,
    pub day: Day,
    /// JSON: how it is played and ranked.
    pub terms: String,
    /// Its terms name tournaments that its entrants come from.
    pub later_stage: bool,
}

/// Stores the tournament, in place of any with its id.
pub fn put(connection: &mut Connection, row: &Tournament) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(tournaments::table).values(row);
        insert.on_conflict(tournaments::id).do_update().set(row).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, id: TournamentId) -> Result<Option<Tournament>> {
    let row = tournaments::table.find(id);
    query!(connection => row.select(Tournament::as_select()).first(connection).optional())
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    pub first_day: Option<Day>,
    pub last_day: Option<Day>,
    /// The last tournament of the page before.
    pub after: Option<(Day, TournamentId)>,
}

/// The latest first.
pub fn list(
    connection: &mut Connection,
    club: ClubId,
    filter: Filter,
    limit: i64,
) -> Result<Vec<Tournament>> {
    use tournaments::{club_id, day, id};
    query!(connection => {
        let rows = tournaments::table.filter(club_id.eq(club)).filter(crate::imports::Counts(id));
        let mut rows = rows.select(Tournament::as_select()).into_boxed();
        if let Some(first) = filter.first_day {
            rows = rows.filter(day.ge(first));
        }
        if let Some(last) = filter.last_day {
            rows = rows.filter(day.le(last));
        }
        if let Some((last_day, last_id)) = filter.after {
            rows = rows.filter(day.le(last_day).and(day.lt(last_day).or(id.lt(last_id))));
        }
        rows.order((day.desc(), id.desc())).limit(limit).load(connection)
    })
}

/// Those whose entrants come from other tournaments, in the order of their creation.
pub fn later_stages(connection: &mut Connection, club: ClubId) -> Result<Vec<Tournament>> {
    let rows =
        tournaments::table.filter(tournaments::club_id.eq(club).and(tournaments::later_stage));
    query!(connection => rows.order(tournaments::id).select(Tournament::as_select()).load(connection))
}

/// Its matches stay.
pub fn delete(connection: &mut Connection, id: TournamentId) -> Result<()> {
    query!(connection => diesel::delete(tournaments::table.find(id)).execute(connection)).map(drop)
}
