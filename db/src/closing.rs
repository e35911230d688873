//! Evenings and seasons that are closed, and clubs in which a result must be confirmed.

use diesel::prelude::*;

use crate::schema::{
    closing_parts, closings, club_seasons as seasons, clubs, matches, tournament_tables,
    tournaments,
};
use crate::seasons::{Season, SeasonId};
use crate::tournaments::TournamentId;
use crate::{ClubId, Connection, MatchId, Result, Time};

pub fn of_evening(connection: &mut Connection, id: TournamentId) -> Result<Option<Time>> {
    let closed_at = tournaments::table.find(id).select(tournaments::closed_at);
    query!(connection => closed_at.first::<Option<Time>>(connection).optional())
        .map(Option::flatten)
}

/// `None` opens it again.
pub fn set_evening(connection: &mut Connection, id: TournamentId, at: Option<Time>) -> Result<()> {
    let update = diesel::update(tournaments::table.find(id)).set(tournaments::closed_at.eq(at));
    query!(connection => update.execute(connection)).map(drop)
}

/// The name of a closed evening, season or series that holds the match's tournament.
pub fn evening_over(connection: &mut Connection, id: MatchId) -> Result<Option<String>> {
    let evening = tournament_tables::table.find(id).select(tournament_tables::tournament_id);
    let holders = (closing_parts::table.inner_join(closings::table))
        .filter(closing_parts::tournament_id.eq_any(evening))
        .order(closings::tournament_id.is_null());
    query!(connection => holders.select(closings::name).first(connection).optional())
}

/// The club's closed seasons, each with the time of its closing.
pub fn seasons(connection: &mut Connection, club: ClubId) -> Result<Vec<(Season, Time)>> {
    let closed =
        seasons::table.filter(seasons::club_id.eq(club).and(seasons::closed_at.is_not_null()));
    query!(connection => {
        closed.select((Season::as_select(), seasons::closed_at.assume_not_null())).load(connection)
    })
}

/// `None` opens it again.
pub fn set_season(connection: &mut Connection, id: SeasonId, at: Option<Time>) -> Result<()> {
    let update = diesel::update(seasons::table.find(id)).set(seasons::closed_at.eq(at));
    query!(connection => update.execute(connection)).map(drop)
}

/// The club's matches with an open dispute, and when each was played.
pub fn disputed(connection: &mut Connection, club: ClubId) -> Result<Vec<(MatchId, Time)>> {
    let disputed = matches::table.filter(matches::disputed).filter(matches::club_id.eq(club));
    query!(connection => disputed.select((matches::id, matches::played_at)).load(connection))
}

pub fn confirms_results(connection: &mut Connection, club: ClubId) -> Result<bool> {
    query!(connection => clubs::table.find(club).select(clubs::confirms_results).first(connection))
}

pub fn set_confirms_results(connection: &mut Connection, club: ClubId, on: bool) -> Result<()> {
    let update = diesel::update(clubs::table.find(club)).set(clubs::confirms_results.eq(on));
    query!(connection => update.execute(connection)).map(drop)
}
