//! Which events of a club's ledgers its list of recent changes shows.

use diesel::prelude::*;

use crate::events::Event;
use crate::matches::Match;
use crate::schema::{club_changes as changes, club_results, events, matches, tournament_tables};
use crate::tournaments::TournamentId;
use crate::{ClubId, Connection, MatchId, Result, Time};

pub type Place = (Time, MatchId, i64);

#[derive(Insertable)]
#[diesel(table_name = changes, treat_none_as_default_value = false)]
pub struct Note {
    pub match_id: MatchId,
    pub seq: i64,
    pub club_id: ClubId,
    pub at: Time,
    /// It alters a score or an end, which a ruling or a confirmation does not by itself.
    pub alters: bool,
}

pub(crate) fn note(connection: &mut Connection, note: &Note) -> Result<()> {
    query!(connection => diesel::insert_into(changes::table).values(note).execute(connection))
        .map(drop)
}

/// Newest first.
pub fn before(
    connection: &mut Connection,
    club: ClubId,
    place: Option<Place>,
    limit: i64,
) -> Result<Vec<Event>> {
    let noted = events::match_id.eq(changes::match_id).and(events::seq.eq(changes::seq));
    query!(connection => {
        let mut rows = (changes::table.inner_join(events::table.on(noted)))
            .filter(changes::club_id.eq(club))
            .select(Event::as_select())
            .into_boxed();
        if let Some((at, id, seq)) = place {
            let in_the_match = changes::match_id.eq(id).and(changes::seq.lt(seq));
            let earlier = changes::at.lt(at).or(changes::match_id.lt(id)).or(in_the_match);
            rows = rows.filter(changes::at.le(at).and(earlier));
        }
        let newest_first = (changes::at.desc(), changes::match_id.desc(), changes::seq.desc());
        rows.order(newest_first).limit(limit).load(connection)
    })
}

/// The tables at which something has been altered.
pub fn altered_tables(connection: &mut Connection, id: TournamentId) -> Result<Vec<MatchId>> {
    let tables = tournament_tables::table
        .filter(tournament_tables::tournament_id.eq(id))
        .select(tournament_tables::match_id);
    let altered = changes::table.filter(changes::match_id.eq_any(tables).and(changes::alters));
    query!(connection => altered.select(changes::match_id).distinct().load(connection))
}

/// The club's matches that have this status of being over, and no result that counts. Oldest first.
pub fn uncounted(
    connection: &mut Connection,
    club: ClubId,
    finished: &str,
    limit: i64,
) -> Result<Vec<Match>> {
    let noted = changes::table.filter(changes::club_id.eq(club)).select(changes::match_id);
    let counted = club_results::table
        .filter(club_results::match_id.eq(matches::id).and(club_results::outcome.is_not_null()));
    let waiting = matches::table
        .filter(matches::id.eq_any(noted).and(matches::status.eq(finished)))
        .filter(diesel::dsl::not(diesel::dsl::exists(counted)))
        .order((matches::played_at, matches::id))
        .limit(limit);
    query!(connection => waiting.select(Match::as_select()).load(connection))
}
