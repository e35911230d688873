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
    /// By `lot`; by `standing`, where people move to avoid a repeat; strictly by the `ranking`; by
    /// `rotation`, where one of each table stays and the other moves up; by `hand`; by a `league`'s
    /// schedule; or as the `knockout` has it.
    DrawMethod { Lot, Standing, Ranking, Rotation, Hand, League, Knockout }
}

#[derive(Clone, Debug)]
pub struct Session {
    /// From 1.
    pub number: u32,
    pub method: DrawMethod,
    pub seed: Option<u32>,
    /// By number and game.
    pub tables: Vec<Table>,
    pub sitting_out: Vec<u32>,
    /// Where it is not the tournament's.
    pub day: Option<Day>,
    /// Its rounds or its target, where that is not the tournament's.
    pub length: Option<u32>,
    /// Neither its draw nor an organiser has called people to it.
    pub drawn_ahead: bool,
}

impl Session {
    pub fn without_tables(number: u32, method: DrawMethod) -> Self {
        let (seed, tables, sitting_out, day, length, drawn_ahead) = Default::default();
        Self { number, method, seed, tables, sitting_out, day, length, drawn_ahead }
    }
}

/// One match at a table. A meeting of several games has one for each.
#[derive(Clone, Debug)]
pub struct Table {
    pub match_id: MatchId,
    /// From 1.
    pub number: u32,
    /// From 1.
    pub game: u32,
    /// Start numbers, in playing order.
    pub entrants: Vec<u32>,
    /// In a walkover, those who did not come.
    pub absent: Vec<u32>,
    /// Where it has been put off.
    pub day: Option<Day>,
    /// In a knock-out, the one who went through.
    pub through: Option<u32>,
    /// How its match stands. It is read with the table, and never written with it.
    pub result: Projection,
    /// What its version stands on; see [`crate::restores`].
    pub version_base: i64,
}

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = sessions, treat_none_as_default_value = false)]
struct SessionRow {
    tournament_id: TournamentId,
    number: i32,
    method: DrawMethod,
    seed: Option<i64>,
    sitting_out: Numbers,
    day: Option<Day>,
    length: Option<i32>,
    drawn_ahead: bool,
}

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = tables, treat_none_as_default_value = false)]
struct TableRow {
    match_id: MatchId,
    tournament_id: TournamentId,
    session: i32,
    number: i32,
    game: i32,
    entrants: Numbers,
    absent: Numbers,
    day: Option<Day>,
    through: Option<i32>,
}

type Numbers = Json<Vec<u32>>;

/// Stores the session, in place of any with its number.
pub fn put(connection: &mut Connection, id: TournamentId, session: &Session) -> Result<()> {
    delete(connection, id, session.number)?;
    let row = SessionRow {
        tournament_id: id,
        number: session.number.cast_signed(),
        method: session.method,
        seed: session.seed.map(i64::from),
        sitting_out: Json(session.sitting_out.clone()),
        day: session.day,
        length: session.length.map(u32::cast_signed),
        drawn_ahead: session.drawn_ahead,
    };
    query!(connection => diesel::insert_into(sessions::table).values(&row).execute(connection))?;
    session.tables.iter().try_for_each(|table| add_table(connection, id, session.number, table))
}

pub fn add_table(
    connection: &mut Connection,
    id: TournamentId,
    session: u32,
    table: &Table,
) -> Result<()> {
    let row = TableRow {
        match_id: table.match_id,
        tournament_id: id,
        session: session.cast_signed(),
        number: table.number.cast_signed(),
        game: table.game.cast_signed(),
        entrants: Json(table.entrants.clone()),
        absent: Json(table.absent.clone()),
        day: table.day,
        through: table.through.map(u32::cast_signed),
    };
    query!(connection => diesel::insert_into(tables::table).values(&row).execute(connection))
        .map(drop)
}

/// In order.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Session>> {
    let seated = (tables::table.inner_join(matches::table))
        .filter(tables::tournament_id.eq(id))
        .order((tables::session, tables::number, tables::game));
    let mut seated: Vec<(TableRow, Projection)> = query!(connection => {
        seated.select((TableRow::as_select(), Projection::as_select())).load(connection)
    })?;
    let drawn = sessions::table.filter(sessions::tournament_id.eq(id)).order(sessions::number);
    let drawn = query!(connection => drawn.select(SessionRow::as_select()).load(connection))?;
    let version_base = crate::restores::version_base(connection)?;
    let table = |(row, result): (TableRow, _)| Table {
        match_id: row.match_id,
        number: row.number.cast_unsigned(),
        game: row.game.cast_unsigned(),
        entrants: row.entrants.0,
        absent: row.absent.0,
        day: row.day,
        through: row.through.map(i32::cast_unsigned),
        result,
        version_base,
    };
    let session = |row: SessionRow| Session {
        number: row.number.cast_unsigned(),
        method: row.method,
        seed: row.seed.and_then(|seed| seed.try_into().ok()),
        tables: seated.extract_if(.., |(own, _)| own.session == row.number).map(table).collect(),
        sitting_out: row.sitting_out.0,
        day: row.day,
        length: row.length.map(i32::cast_unsigned),
        drawn_ahead: row.drawn_ahead,
    };
    Ok(drawn.into_iter().map(session).collect())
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

/// From now on, just the sessions after this one are drawn ahead.
pub fn call(connection: &mut Connection, id: TournamentId, number: u32) -> Result<()> {
    let rows = sessions::table.filter(sessions::tournament_id.eq(id));
    let is_later = sessions::number.gt(number.cast_signed());
    let update = diesel::update(rows).set(sessions::drawn_ahead.eq(is_later));
    query!(connection => update.execute(connection)).map(drop)
}

/// Stores who is at the table, who has stayed away, its day and who went through.
pub fn update_table(connection: &mut Connection, table: &Table) -> Result<()> {
    let update = diesel::update(tables::table.find(table.match_id)).set((
        tables::entrants.eq(Json(&table.entrants)),
        tables::absent.eq(Json(&table.absent)),
        tables::day.eq(table.day),
        tables::through.eq(table.through.map(u32::cast_signed)),
    ));
    query!(connection => update.execute(connection)).map(drop)
}
