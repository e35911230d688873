//! The ways into a club's matches, for when one of its members loses a role.

use diesel::prelude::*;

use crate::grants::MatchRole;
use crate::join_codes::JoinCode;
use crate::matches::Match;
use crate::schema::{join_codes, match_departures, match_grants, matches, watch_links};
use crate::watch_links::WatchLink;
use crate::{AccountId, ClubId, Connection, MatchId, Result, Time};

/// The club's matches in which the account has a role of its own.
pub fn granted(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
) -> Result<Vec<(Match, MatchRole)>> {
    let granted = (match_grants::table.inner_join(matches::table))
        .filter(match_grants::account_id.eq(account).and(matches::club_id.eq(club)));
    query!(connection => granted.select((Match::as_select(), match_grants::role)).load(connection))
}

/// The matches, of any club, that the account was in and has left.
pub fn departed(connection: &mut Connection, account: AccountId) -> Result<Vec<MatchId>> {
    let left = match_departures::table.filter(match_departures::account_id.eq(account));
    query!(connection => left.select(match_departures::match_id).load(connection))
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
