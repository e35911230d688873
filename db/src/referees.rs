//! Who referees a match, and which matches wait for them.

use diesel::prelude::*;

use crate::clubs::ClubRole;
use crate::grants::{self, Grant, MatchRole};
use crate::matches::Match;
use crate::schema::{club_members, match_grants, matches};
use crate::{AccountId, Connection, MatchId, Result, Time};

/// Makes this account the match's only referee, or leaves it with none.
pub fn replace(connection: &mut Connection, row: &Match, referee: Option<AccountId>) -> Result<()> {
    let in_match = match_grants::table.filter(match_grants::match_id.eq(row.id));
    let referees = in_match.filter(match_grants::role.eq(MatchRole::Referee));
    let outsiders = referees.filter(match_grants::referees_only).select(match_grants::account_id);
    for outsider in query!(connection => outsiders.load(connection))? {
        grants::withdraw(connection, row.id, outsider)?;
    }
    let players = diesel::update(referees).set(match_grants::role.eq(MatchRole::Player));
    query!(connection => players.execute(connection))?;

    if let Some(account_id) = referee {
        let members = grants::of_match(connection, row.id)?;
        let outsider = members.iter().all(|member| member.account_id != account_id);
        grants::set(connection, row, Grant { account_id, role: MatchRole::Referee })?;
        let marked = diesel::update(referees).set(match_grants::referees_only.eq(outsider));
        query!(connection => marked.execute(connection))?;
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
