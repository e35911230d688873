//! The sessions that have been drawn, and their tables.

use diesel::prelude::*;

use super::TournamentId;
use crate::matches::Projection;
use crate::players::Player;
use crate::schema::{
    match_seats, matches, players, tournament_sessions as sessions, tournament_tables as tables,
};
use crate::{Connection, Day, Json, MatchId, Result};

word! {
    /// By `lot`, by `standing` (first and fourth play second and third), by `hand`, or by a
    /// `league`'s schedule.
    DrawMethod { Lot, Standing, Hand, League }
}

#[derive(Clone, Debug)]
pub struct Session {
    /// From 1.
    pub number: u32,
    pub method: DrawMethod,
    pub seed: Option<u32>,
    pub tables: Vec<Table>,
    pub sitting_out: Vec<u32>,
    /// Where it is not the tournament's.
    pub day: Option<Day>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub match_id: MatchId,
    /// Start numbers, in playing order.
    pub entrants: Vec<u32>,
    /// In a walkover, those who did not come.
    pub absent: Vec<u32>,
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
        sessions::day.eq(session.day),
    ));
    query!(connection => insert.execute(connection))?;
    for (number, table) in (1..).zip(&session.tables) {
        let insert = diesel::insert_into(tables::table).values((
            tables::match_id.eq(table.match_id),
            tables::tournament_id.eq(id),
            tables::session.eq(session.number.cast_signed()),
            tables::number.eq(number),
            tables::entrants.eq(Json(&table.entrants)),
            tables::absent.eq(Json(&table.absent)),
        ));
        query!(connection => insert.execute(connection))?;
    }
    Ok(())
}

type Numbers = Json<Vec<u32>>;

/// In order.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Session>> {
    let seated = (tables::table.inner_join(matches::table))
        .filter(tables::tournament_id.eq(id))
        .order((tables::session, tables::number));
    let mut seated: Vec<(i32, MatchId, (Numbers, Numbers), Projection)> = query!(connection => {
        let row = (tables::session, tables::match_id, (tables::entrants, tables::absent), Projection::as_select());
        seated.select(row).load(connection)
    })?;
    let drawn = sessions::table.filter(sessions::tournament_id.eq(id)).order(sessions::number);
    let drawn = drawn.select((
        sessions::number,
        sessions::method,
        sessions::seed,
        sessions::sitting_out,
        sessions::day,
    ));
    let version_base = crate::restores::version_base(connection)?;
    let session =
        |(number, method, seed, Json(sitting_out), day): (i32, _, Option<i64>, _, _)| Session {
            number: number.cast_unsigned(),
            method,
            seed: seed.and_then(|seed| seed.try_into().ok()),
            tables: (seated.extract_if(.., |table| table.0 == number))
                .map(|(_, match_id, (Json(entrants), Json(absent)), result)| Table {
                    match_id,
                    entrants,
                    absent,
                    result,
                    version_base,
                })
                .collect(),
            sitting_out,
            day,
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

/// Who really sits at the session's tables, each table's by seat.
pub fn seats(
    connection: &mut Connection,
    id: TournamentId,
    session: u32,
) -> Result<Vec<(MatchId, Player)>> {
    let at_tables = tables::table
        .filter(tables::tournament_id.eq(id).and(tables::session.eq(session.cast_signed())))
        .select(tables::match_id);
    let seats = (match_seats::table.inner_join(players::table))
        .filter(match_seats::match_id.eq_any(at_tables))
        .order((match_seats::match_id, match_seats::seat));
    query!(connection => seats.select((match_seats::match_id, Player::as_select())).load(connection))
}

pub fn is_walkover(connection: &mut Connection, id: MatchId) -> Result<bool> {
    let absent = tables::table.find(id).select(tables::absent);
    let absent: Option<Numbers> = query!(connection => absent.first(connection).optional())?;
    Ok(absent.is_some_and(|Json(absent)| !absent.is_empty()))
}

pub fn set_day(connection: &mut Connection, id: TournamentId, number: u32, day: Day) -> Result<()> {
    let row = sessions::table.find((id, number.cast_signed()));
    let update = diesel::update(row).set(sessions::day.eq(day));
    query!(connection => update.execute(connection)).map(drop)
}

/// Stores who is at the table, and who has stayed away.
pub fn update_table(connection: &mut Connection, table: &Table) -> Result<()> {
    let update = diesel::update(tables::table.find(table.match_id))
        .set((tables::entrants.eq(Json(&table.entrants)), tables::absent.eq(Json(&table.absent))));
    query!(connection => update.execute(connection)).map(drop)
}
