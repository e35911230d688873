//! The ways into a club's matches, for when one of its members loses a role.

use diesel::dsl::exists;
use diesel::prelude::*;

use crate::join_codes::JoinCode;
use crate::schema::{join_codes, match_departures, match_grants, matches, watch_links};
use crate::watch_links::WatchLink;
use crate::{AccountId, ClubId, Connection, MatchId, Result, Time};

/// Whether the account is in the match, or was and has left.
pub fn has_been_in(connection: &mut Connection, id: MatchId, account: AccountId) -> Result<bool> {
    let is_in = exists(match_grants::table.find((id, account)));
    let has_left = exists(match_departures::table.find((account, id)));
    query!(connection => diesel::select(is_in.or(has_left)).get_result(connection))
}

/// Those that are valid.
pub fn codes(connection: &mut Connection, club: ClubId, now: Time) -> Result<Vec<JoinCode>> {
    let valid = (join_codes::table
        .inner_join(matches::table.on(matches::id.eq(join_codes::match_id))))
    .filter(matches::club_id.eq(club).and(join_codes::expires_at.gt(now)));
    query!(connection => valid.select(JoinCode::as_select()).load(connection))
}

pub fn links(connection: &mut Connection, club: ClubId) -> Result<Vec<WatchLink>> {
    let links = (watch_links::table
        .inner_join(matches::table.on(matches::id.eq(watch_links::match_id))))
    .filter(matches::club_id.eq(club));
    query!(connection => links.select(WatchLink::as_select()).load(connection))
}
