//! Points from sessions of which no tables are known, as on an old ranking list.

use diesel::prelude::*;

use super::TournamentId;
use crate::schema::tournament_points as points;
use crate::{Connection, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable)]
pub struct Points {
    pub session: i32,
    /// The start number.
    pub entrant: i32,
    pub points: i32,
}

/// The session must be there, and takes its points with it when it is deleted.
pub fn insert(connection: &mut Connection, id: TournamentId, row: Points) -> Result<()> {
    let insert = diesel::insert_into(points::table).values((
        points::tournament_id.eq(id),
        points::session.eq(row.session),
        points::entrant.eq(row.entrant),
        points::points.eq(row.points),
    ));
    query!(connection => insert.execute(connection)).map(drop)
}

/// By session and start number.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Points>> {
    let rows = points::table
        .filter(points::tournament_id.eq(id))
        .order((points::session, points::entrant));
    query!(connection => rows.select((points::session, points::entrant, points::points)).load(connection))
}
