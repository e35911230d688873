//! What a club's officers have done that stands in no ledger.

use diesel::prelude::*;

use crate::club_changes::Place;
use crate::schema::{
    club_acts as acts, tournament_entrants as entrants, tournament_penalties as penalties,
    tournaments,
};
use crate::tournaments::penalties::Penalty;
use crate::tournaments::{Tournament, TournamentId};
use crate::{AccountId, ClubId, Connection, PlayerId, Result, Time};

id!(ActId);

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = acts, treat_none_as_default_value = false)]
pub struct Act {
    pub id: ActId,
    pub club_id: ClubId,
    pub at: Time,
    /// `None` once the account is deleted.
    pub author: Option<AccountId>,
    /// JSON.
    pub body: String,
}

pub fn insert(connection: &mut Connection, act: &Act) -> Result<()> {
    query!(connection => diesel::insert_into(acts::table).values(act).execute(connection)).map(drop)
}

/// Newest first.
pub fn before(
    connection: &mut Connection,
    club: ClubId,
    place: Option<Place>,
    limit: i64,
) -> Result<Vec<Act>> {
    query!(connection => {
        let mut rows = acts::table.filter(acts::club_id.eq(club)).select(Act::as_select()).into_boxed();
        if let Some((at, id, _)) = place {
            rows = rows.filter(acts::at.le(at).and(acts::at.lt(at).or(acts::id.lt(id))));
        }
        rows.order((acts::at.desc(), acts::id.desc())).limit(limit).load(connection)
    })
}

/// The penalties that stand in the club's tournaments, newest first.
pub fn penalties_before(
    connection: &mut Connection,
    club: ClubId,
    place: Option<Place>,
    limit: i64,
) -> Result<Vec<(Penalty, Tournament)>> {
    use penalties::given_at;
    query!(connection => {
        let mut rows = penalties::table
            .inner_join(tournaments::table.on(tournaments::id.eq(penalties::tournament_id)))
            .filter(tournaments::club_id.eq(club))
            .select((Penalty::as_select(), Tournament::as_select()))
            .into_boxed();
        if let Some((at, id, _)) = place {
            rows = rows.filter(given_at.le(at).and(given_at.lt(at).or(penalties::id.lt(id))));
        }
        rows.order((given_at.desc(), penalties::id.desc())).limit(limit).load(connection)
    })
}

/// The one or two players who have this start number.
pub fn entered_as(
    connection: &mut Connection,
    id: TournamentId,
    number: i32,
) -> Result<Vec<PlayerId>> {
    let rows =
        entrants::table.filter(entrants::tournament_id.eq(id).and(entrants::number.eq(number)));
    query!(connection => rows.order(entrants::place).select(entrants::player_id).load(connection))
}
