//! A club's matches in playing order, for work that passes over all of them.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::matches::Match;
use crate::players::Player;
use crate::schema::{match_seats, matches, players};
use crate::{ClubId, Connection, Error, MatchId, Result, Time};

const PAGE: i64 = 100;

/// Oldest first, each with its players by seat. The period's end is not included.
pub fn each<E: From<Error>>(
    connection: &mut Connection,
    club: ClubId,
    mut period: (Time, Time),
    mut visit: impl FnMut(&mut Connection, &Match, &[Player]) -> Result<(), E>,
) -> Result<(), E> {
    let mut after = None;
    loop {
        let page = page(connection, club, period, after)?;
        page.iter().try_for_each(|(row, players)| visit(connection, row, players))?;
        let Some((last, _)) = page.get(PAGE as usize - 1) else { return Ok(()) };
        (period.0, after) = (last.played_at, Some(last.id));
    }
}

pub fn is_empty(connection: &mut Connection, club: ClubId) -> Result<bool> {
    let any = diesel::select(diesel::dsl::exists(matches::table.filter(matches::club_id.eq(club))));
    query!(connection => any.get_result(connection)).map(|any: bool| !any)
}

/// `after` is the last match of the page before, which was played at `from`.
fn page(
    connection: &mut Connection,
    club: ClubId,
    (from, until): (Time, Time),
    after: Option<MatchId>,
) -> Result<Vec<(Match, Vec<Player>)>> {
    let rows: Vec<Match> = query!(connection => {
        let mut rows = matches::table
            .filter(matches::club_id.eq(club))
            .filter(matches::played_at.ge(from).and(matches::played_at.lt(until)))
            .filter(crate::imports::Counts(matches::id))
            .select(Match::as_select())
            .into_boxed();
        if let Some(id) = after {
            rows = rows.filter(matches::played_at.gt(from).or(matches::id.gt(id)));
        }
        rows.order((matches::played_at, matches::id)).limit(PAGE).load(connection)
    })?;
    let seats = match_seats::table
        .filter(match_seats::match_id.eq_any(rows.iter().map(|row| row.id)))
        .inner_join(players::table)
        .order((match_seats::match_id, match_seats::seat));
    let seats: Vec<(MatchId, Player)> = query!(connection => {
        seats.select((match_seats::match_id, Player::as_select())).load(connection)
    })?;
    let mut seated = HashMap::<_, Vec<_>>::new();
    for (id, player) in seats {
        seated.entry(id).or_default().push(player);
    }
    let with_players = |row: Match| {
        let players = seated.remove(&row.id).unwrap_or_default();
        (row, players)
    };
    Ok(rows.into_iter().map(with_players).collect())
}
