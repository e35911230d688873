//! The sessions that have been drawn, and their tables.

use diesel::prelude::*;

use super::TournamentId;
use crate::matches::Projection;
use crate::schema::{matches, tournament_sessions as sessions, tournament_tables as tables};
use crate::{Connection, Json, MatchId, Result};

word! {
    /// By `lot`, by `standing` (first and fourth play second and third), or by `hand`.
    DrawMethod { Lot, Standing, Hand }
}

#[derive(Clone, Debug)]
pub struct Session {
    /// From 1.
    pub number: u32,
    pub method: DrawMethod,
    pub seed: Option<u32>,
    pub tables: Vec<Table>,
    pub sitting_out: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub match_id: MatchId,
    /// Start numbers, in playing order.
    pub entrants: Vec<u32>,
    /// How its match stands. It is read with the table, and never written with it.
    pub result: Projection,
    /// What its version stands on; see [`crate::restores`].
    pub version_base: i64,
}

/// Stores the session, in place of any with its number.
pub fn put(connection: &mut Connection, id: TournamentId, session: &Session) -> Result<()> {
    delete(connection, id, session.number)?;
    let insert = diesel::insert_into(sessions::table).values((
        sessions::tournament_id.eq(id),
        sessions::number.eq(session.number.cast_signed()),
        sessions::method.eq(session.method),
        sessions::seed.eq(session.seed.map(i64::from)),
        sessions::sitting_out.eq(Json(&session.sitting_out)),
    ));
    query!(connection => insert.execute(connection))?;
    for (number, table) in (1..).zip(&session.tables) {
        let insert = diesel::insert_into(tables::table).values((
            tables::match_id.eq(table.match_id),
            tables::tournament_id.eq(id),
            tables::session.eq(session.number.cast_signed()),
            tables::number.eq(number),
            tables::entrants.eq(Json(&table.entrants)),
        ));
        query!(connection => insert.execute(connection))?;
    }
    Ok(())
}

/// In order.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Session>> {
    let seated = (tables::table.inner_join(matches::table))
        .filter(tables::tournament_id.eq(id))
        .order((tables::session, tables::number));
    let mut seated: Vec<(i32, MatchId, Json<Vec<u32>>, Projection)> = query!(connection => {
        let row = (tables::session, tables::match_id, tables::entrants, Projection::as_select());
        seated.select(row).load(connection)
    })?;
    let drawn = sessions::table.filter(sessions::tournament_id.eq(id)).order(sessions::number);
    let drawn =
        drawn.select((sessions::number, sessions::method, sessions::seed, sessions::sitting_out));
    let version_base = crate::restores::version_base(connection)?;
    let session = |(number, method, seed, Json(sitting_out)): (i32, _, Option<i64>, _)| Session {
        number: number.cast_unsigned(),
        method,
        seed: seed.and_then(|seed| seed.try_into().ok()),
        tables: (seated.extract_if(.., |table| table.0 == number))
            .map(|(_, match_id, Json(entrants), result)| Table {
                match_id,
                entrants,
                result,
                version_base,
            })
            .collect(),
        sitting_out,
    };
    Ok(query!(connection => drawn.load(connection))?.into_iter().map(session).collect())
}

/// Its matches stay.
pub fn delete(connection: &mut Connection, id: TournamentId, number: u32) -> Result<()> {
    let number = number.cast_signed();
    let seated = tables::table.filter(tables::tournament_id.eq(id).and(tables::session.eq(number)));
    query!(connection => diesel::delete(seated).execute(connection))?;
    query!(connection => diesel::delete(sessions::table.find((id, number))).execute(connection))
        .map(drop)
}

/// The tournament of which the match is a table, the session's number and the table's.
pub fn place_of(
    connection: &mut Connection,
    id: MatchId,
) -> Result<Option<(TournamentId, i32, i32)>> {
    let place = (tables::tournament_id, tables::session, tables::number);
    query!(connection => tables::table.find(id).select(place).first(connection).optional())
}
