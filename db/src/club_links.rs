//! Links with which anyone may follow a club's standings, or one of its tournaments.

use diesel::prelude::*;

use crate::schema::club_links as links;
use crate::tournaments::TournamentId;
use crate::watch_links::WatchLinkId;
use crate::{ClubId, Connection, Result, Time};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = links, treat_none_as_default_value = false)]
pub struct ClubLink {
    pub id: WatchLinkId,
    pub club_id: ClubId,
    pub tournament_id: Option<TournamentId>,
    pub token: String,
    pub created_at: Time,
}

pub fn insert(connection: &mut Connection, link: &ClubLink) -> Result<()> {
    query!(connection => diesel::insert_into(links::table).values(link).execute(connection))
        .map(drop)
}

pub fn find_by_token(connection: &mut Connection, token: &str) -> Result<Option<ClubLink>> {
    let found = links::table.filter(links::token.eq(token));
    query!(connection => found.select(ClubLink::as_select()).first(connection).optional())
}

/// Those of its tournaments too. Oldest first.
pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<ClubLink>> {
    let all = links::table.filter(links::club_id.eq(club)).order((links::created_at, links::id));
    query!(connection => all.select(ClubLink::as_select()).load(connection))
}

pub fn revoke(connection: &mut Connection, id: WatchLinkId) -> Result<()> {
    query!(connection => diesel::delete(links::table.find(id)).execute(connection)).map(drop)
}
