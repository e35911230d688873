//! Links with which anyone may watch a match.

use diesel::prelude::*;

use crate::schema::watch_links;
use crate::{Connection, MatchId, Notice, Result, Time};

id!(WatchLinkId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct WatchLink {
    pub id: WatchLinkId,
    pub match_id: MatchId,
    pub token: String,
    pub created_at: Time,
}

pub fn insert(connection: &mut Connection, link: &WatchLink) -> Result<()> {
    query!(connection => diesel::insert_into(watch_links::table).values(link).execute(connection))
        .map(drop)
}

pub fn find_by_token(connection: &mut Connection, token: &str) -> Result<Option<WatchLink>> {
    let found = watch_links::table.filter(watch_links::token.eq(token));
    query!(connection => found.select(WatchLink::as_select()).first(connection).optional())
}

pub fn opens(connection: &mut Connection, link: WatchLinkId, id: MatchId) -> Result<bool> {
    let link = watch_links::table.find(link).filter(watch_links::match_id.eq(id));
    query!(connection => diesel::select(diesel::dsl::exists(link)).get_result(connection))
}

/// Oldest first.
pub fn of_match(connection: &mut Connection, id: MatchId) -> Result<Vec<WatchLink>> {
    let links = watch_links::table.filter(watch_links::match_id.eq(id));
    let links = links.order((watch_links::created_at, watch_links::id));
    query!(connection => links.select(WatchLink::as_select()).load(connection))
}

pub fn revoke(connection: &mut Connection, link: WatchLinkId, id: MatchId) -> Result<()> {
    connection.announce(Notice::Match(id));
    let link = watch_links::table.find(link).filter(watch_links::match_id.eq(id));
    query!(connection => diesel::delete(link).execute(connection)).map(drop)
}
