//! The people at a table, who need no account.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use crate::matches::Match;
use crate::schema::{match_seats, players, tournament_entrants as entrants};
use crate::{AccountId, ClubId, Connection, MatchId, Result, Time};

id!(PlayerId);

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(treat_none_as_default_value = false)]
pub struct Player {
    pub id: PlayerId,
    pub club_id: Option<ClubId>,
    pub name: String,
    /// The account that has claimed this record.
    pub account_id: Option<AccountId>,
    pub archived: bool,
    pub created_by: AccountId,
}

/// In a club, names that differ only in letter case are one player.
pub fn name_key(name: &str) -> String {
    name.to_lowercase()
}

/// What a club's player is charged. Any other comes and goes with a match.
pub const BYTES: i64 = 2 * crate::storage::ROW;

impl Player {
    pub fn new(club_id: Option<ClubId>, name: String, created_by: AccountId) -> Self {
        Self {
            id: PlayerId::generate(),
            club_id,
            name,
            account_id: None,
            archived: false,
            created_by,
        }
    }
}

/// With the spellings that merges have left behind.
pub fn count_in(connection: &mut Connection, club: ClubId) -> Result<usize> {
    let all = players::table.filter(players::club_id.eq(club)).count();
    query!(connection => all.get_result::<i64>(connection)).map(|count| count as usize)
}

pub fn insert(connection: &mut Connection, player: &Player) -> Result<()> {
    let row = (player, players::name_key.eq(name_key(&player.name)));
    let insert = diesel::insert_into(players::table).values(row);
    query!(connection => insert.execute(connection)).map(drop)
}

/// After a merge, the player that is left.
pub fn find(connection: &mut Connection, id: PlayerId) -> Result<Option<Player>> {
    let found = query!(connection => {
        let row = players::table.find(id).select((Player::as_select(), players::merged_into));
        row.first(connection).optional()
    })?;
    survivor(connection, found)
}

/// After a merge, the player that is left.
pub fn find_by_name(
    connection: &mut Connection,
    club: ClubId,
    name: &str,
) -> Result<Option<Player>> {
    let named =
        players::table.filter(players::club_id.eq(club).and(players::name_key.eq(name_key(name))));
    let found = query!(connection => {
        named.select((Player::as_select(), players::merged_into)).first(connection).optional()
    })?;
    survivor(connection, found)
}

fn survivor(
    connection: &mut Connection,
    found: Option<(Player, Option<PlayerId>)>,
) -> Result<Option<Player>> {
    match found {
        Some((_, Some(merged_into))) => find(connection, merged_into),
        _ => Ok(found.map(|(player, _)| player)),
    }
}

pub(crate) fn seat(connection: &mut Connection, row: &Match, players: &[PlayerId]) -> Result<()> {
    for (seat, player) in (0..).zip(players) {
        let insert = diesel::insert_into(match_seats::table).values((
            match_seats::match_id.eq(row.id),
            match_seats::played_at.eq(row.played_at),
            match_seats::seat.eq(seat),
            match_seats::player_id.eq(*player),
        ));
        query!(connection => insert.execute(connection))?;
    }
    Ok(())
}

/// [`seat`] in place of those who sat there. Whoever calls this also calls [`crate::matches::touch`].
pub fn reseat(connection: &mut Connection, row: &Match, players: &[Player]) -> Result<()> {
    let before = seated_at(connection, row.id)?;
    let seats = match_seats::table.filter(match_seats::match_id.eq(row.id));
    query!(connection => diesel::delete(seats).execute(connection))?;
    seat(connection, row, &Vec::from_iter(players.iter().map(|player| player.id)))?;
    forget_seatless(connection, &before)
}

/// Outside a club, a player goes with their last seat.
pub(crate) fn forget_seatless(connection: &mut Connection, those: &[Player]) -> Result<()> {
    for player in those.iter().filter(|player| player.club_id.is_none()) {
        let seats = match_seats::table.filter(match_seats::player_id.eq(player.id));
        let seatless = players::table.find(player.id).filter(not(exists(seats)));
        query!(connection => diesel::delete(seatless).execute(connection))?;
    }
    Ok(())
}

/// Whether the player sits in a match, or has a part in a tournament.
pub fn has_played(connection: &mut Connection, id: PlayerId) -> Result<bool> {
    let seats = match_seats::table.filter(match_seats::player_id.eq(id));
    let entries =
        entrants::table.filter(entrants::player_id.eq(id).or(entrants::substitute_id.eq(id)));
    query!(connection => diesel::select(exists(seats).or(exists(entries))).get_result(connection))
}

/// With the spellings that were merged into the player.
pub fn delete(connection: &mut Connection, id: PlayerId) -> Result<()> {
    let rows = players::table.filter(players::id.eq(id).or(players::merged_into.eq(id)));
    query!(connection => diesel::delete(rows).execute(connection)).map(drop)
}

/// In the order of their seats.
pub fn seated_at(connection: &mut Connection, id: MatchId) -> Result<Vec<Player>> {
    let seated = match_seats::table
        .filter(match_seats::match_id.eq(id))
        .inner_join(players::table)
        .order(match_seats::seat);
    query!(connection => seated.select(Player::as_select()).load(connection))
}

/// By name, the archived ones too.
pub fn of_club(connection: &mut Connection, club: ClubId) -> Result<Vec<Player>> {
    let all = players::table.filter(players::club_id.eq(club).and(players::merged_into.is_null()));
    let mut all = query!(connection => all.select(Player::as_select()).load(connection))?;
    // The two databases collate differently.
    all.sort_by_cached_key(|player: &Player| name_key(&player.name));
    Ok(all)
}

pub fn claimed_by(
    connection: &mut Connection,
    club: ClubId,
    account: AccountId,
) -> Result<Option<Player>> {
    let claimed =
        players::table.filter(players::account_id.eq(account).and(players::club_id.eq(club)));
    query!(connection => claimed.select(Player::as_select()).first(connection).optional())
}

/// The name must not be another player's; one that a merge left behind is taken over.
pub fn rename(connection: &mut Connection, player: &Player, name: &str) -> Result<()> {
    let key = name_key(name);
    let left_behind = players::table
        .filter(players::club_id.eq(player.club_id).and(players::name_key.eq(&key)))
        .filter(players::merged_into.is_not_null());
    let release =
        diesel::update(left_behind).set((players::name.eq(""), players::name_key.eq(players::id)));
    query!(connection => release.execute(connection))?;
    let update = diesel::update(players::table.find(player.id))
        .set((players::name.eq(name), players::name_key.eq(&key)));
    query!(connection => update.execute(connection))?;
    crate::matches::touch_all_of(connection, player.id)
}

pub fn set_archived(connection: &mut Connection, id: PlayerId, archived: bool) -> Result<()> {
    let update = diesel::update(players::table.find(id)).set(players::archived.eq(archived));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn set_account(
    connection: &mut Connection,
    id: PlayerId,
    account: Option<AccountId>,
) -> Result<()> {
    let update = diesel::update(players::table.find(id)).set(players::account_id.eq(account));
    query!(connection => update.execute(connection))?;
    if let Some(account) = account {
        crate::claims::note_claim(connection, id, account)?;
    }
    crate::matches::touch_all_of(connection, id)
}

/// When a match was played in which both sat, if there is one.
pub fn sat_together(
    connection: &mut Connection,
    one: PlayerId,
    other: PlayerId,
) -> Result<Option<Time>> {
    let shared = match_seats::table
        .filter(match_seats::player_id.eq(one).or(match_seats::player_id.eq(other)))
        .group_by(match_seats::match_id)
        .having(diesel::dsl::count_star().gt(1))
        .select(diesel::dsl::min(match_seats::played_at));
    Ok(query!(connection => shared.first::<Option<Time>>(connection).optional())?.flatten())
}
