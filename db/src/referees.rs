//! Who referees a match, and which matches wait for them.

use diesel::prelude::*;

use crate::clubs::ClubRole;
use crate::grants::{self, Grant, MatchRole};
use crate::matches::Match;
use crate::schema::{club_members, match_grants, matches};
use crate::{AccountId, Connection, MatchId, Result, Time};

/// For a match without a referee.
pub fn appoint(connection: &mut Connection, row: &Match, account_id: AccountId) -> Result<()> {
    let is_outsider = grants::role(connection, row.id, account_id)? < Some(MatchRole::Player);
    grants::set(connection, row, Grant { account_id, role: MatchRole::Referee })?;
    let marked = diesel::update(match_grants::table.find((row.id, account_id)))
        .set(match_grants::referees_only.eq(is_outsider));
    query!(connection => marked.execute(connection))?;
    crate::matches::touch(connection, row.id)
}

/// A referee who scored in the match before does so again. Any other leaves, or only `looks_on`.
pub fn dismiss(
    connection: &mut Connection,
    row: &Match,
    account_id: AccountId,
    looks_on: bool,
) -> Result<()> {
    let marked = match_grants::table.find((row.id, account_id)).select(match_grants::referees_only);
    let is_outsider: bool = query!(connection => marked.first(connection))?;
    if is_outsider && !looks_on {
        grants::withdraw(connection, row.id, account_id)?;
    } else {
        let role = if is_outsider { MatchRole::Onlooker } else { MatchRole::Player };
        grants::set(connection, row, Grant { account_id, role })?;
    }
    crate::matches::touch(connection, row.id)
}

/// Matches with an open dispute in which the account has one of these roles, or in whose club it
/// has. Oldest first, starting at `from`.
pub fn disputed_matches(
    connection: &mut Connection,
    account: AccountId,
    (in_match, in_club): &(Vec<MatchRole>, Vec<ClubRole>),
    from: Option<(Time, MatchId)>,
    limit: i64,
) -> Result<Vec<MatchId>> {
    let granted = match_grants::table
        .filter(match_grants::match_id.eq(matches::id))
        .filter(match_grants::account_id.eq(account).and(match_grants::role.eq_any(in_match)));
    let clubs = club_members::table
        .filter(club_members::account_id.eq(account).and(club_members::role.eq_any(in_club)))
        .select(club_members::club_id.nullable());
    let mine = diesel::dsl::exists(granted).or(matches::club_id.eq_any(clubs));
    query!(connection => {
        let mut rows = matches::table.filter(matches::disputed).filter(mine).into_boxed();
        if let Some((time, id)) = from {
            let later = matches::played_at.gt(time).or(matches::id.ge(id));
            rows = rows.filter(matches::played_at.ge(time).and(later));
        }
        let oldest_first = rows.order((matches::played_at, matches::id));
        oldest_first.select(matches::id).limit(limit).load(connection)
    })
}
