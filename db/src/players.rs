//! The people at a table, who need no account.

use diesel::prelude::*;

use crate::schema::{match_seats, players};
use crate::{AccountId, ClubId, Connection, MatchId, Result};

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

pub fn create(
    connection: &mut Connection,
    club_id: Option<ClubId>,
    name: String,
    created_by: AccountId,
) -> Result<Player> {
    let id = PlayerId::generate();
    let player = Player { id, club_id, name, account_id: None, archived: false, created_by };
    let row = (&player, players::name_key.eq(name_key(&player.name)));
    query!(connection => diesel::insert_into(players::table).values(row).execute(connection))?;
    Ok(player)
}

pub fn find(connection: &mut Connection, id: PlayerId) -> Result<Option<Player>> {
    query!(connection => {
        players::table.find(id).select(Player::as_select()).first(connection).optional()
    })
}

pub fn find_by_name(
    connection: &mut Connection,
    club: ClubId,
    name: &str,
) -> Result<Option<Player>> {
    let named =
        players::table.filter(players::club_id.eq(club).and(players::name_key.eq(name_key(name))));
    query!(connection => named.select(Player::as_select()).first(connection).optional())
}

pub fn seat(connection: &mut Connection, id: MatchId, players: &[Player]) -> Result<()> {
    for (seat, player) in (0..).zip(players) {
        let insert = diesel::insert_into(match_seats::table).values((
            match_seats::match_id.eq(id),
            match_seats::seat.eq(seat),
            match_seats::player_id.eq(player.id),
        ));
        query!(connection => insert.execute(connection))?;
    }
    Ok(())
}

/// In the order of their seats.
pub fn seated_at(connection: &mut Connection, id: MatchId) -> Result<Vec<Player>> {
    let seated = match_seats::table
        .filter(match_seats::match_id.eq(id))
        .inner_join(players::table)
        .order(match_seats::seat);
    query!(connection => seated.select(Player::as_select()).load(connection))
}
