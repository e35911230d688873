//! Who has entered a tournament.

use diesel::prelude::*;

use super::TournamentId;
use crate::players::Player;
use crate::schema::{players, tournament_entrants as entrants, tournaments};
use crate::{Connection, PlayerId, Result};

#[derive(Clone, Debug)]
pub struct Entrant {
    /// The start number.
    pub number: u32,
    /// One, or a fixed pair.
    pub players: Vec<Player>,
    /// Takes part in the next draw.
    pub present: bool,
}

pub fn insert(connection: &mut Connection, id: TournamentId, entrant: &Entrant) -> Result<()> {
    for (place, player) in (0..).zip(&entrant.players) {
        let insert = diesel::insert_into(entrants::table).values((
            entrants::tournament_id.eq(id),
            entrants::number.eq(entrant.number.cast_signed()),
            entrants::place.eq(place),
            entrants::player_id.eq(player.id),
            entrants::present.eq(entrant.present),
        ));
        query!(connection => insert.execute(connection))?;
    }
    Ok(())
}

/// By start number.
pub fn of_tournament(connection: &mut Connection, id: TournamentId) -> Result<Vec<Entrant>> {
    let rows = (entrants::table.inner_join(players::table))
        .filter(entrants::tournament_id.eq(id))
        .order((entrants::number, entrants::place));
    let rows: Vec<(i32, bool, Player)> = query!(connection => {
        rows.select((entrants::number, entrants::present, Player::as_select())).load(connection)
    })?;
    let entrant = |rows: &[(i32, bool, Player)]| Entrant {
        number: rows[0].0.cast_unsigned(),
        present: rows[0].1,
        players: rows.iter().map(|(.., player)| player.clone()).collect(),
    };
    Ok(rows.chunk_by(|one, other| one.0 == other.0).map(entrant).collect())
}

#[diesel::dsl::auto_type(no_type_alias)]
fn numbered(id: TournamentId, number: u32) -> _ {
    let number: i32 = number.cast_signed();
    entrants::table.filter(entrants::tournament_id.eq(id).and(entrants::number.eq(number)))
}

pub fn set_present(
    connection: &mut Connection,
    id: TournamentId,
    number: u32,
    present: bool,
) -> Result<()> {
    let update = diesel::update(numbered(id, number)).set(entrants::present.eq(present));
    query!(connection => update.execute(connection)).map(drop)
}

pub fn delete(connection: &mut Connection, id: TournamentId, number: u32) -> Result<()> {
    query!(connection => diesel::delete(numbered(id, number)).execute(connection)).map(drop)
}

/// The name of a tournament that both have entered, if there is one.
pub fn entered_together(
    connection: &mut Connection,
    one: PlayerId,
    other: PlayerId,
) -> Result<Option<String>> {
    let entered_by = |player| {
        let entries = entrants::table.filter(entrants::player_id.eq(player));
        tournaments::id.eq_any(entries.select(entrants::tournament_id))
    };
    let shared = tournaments::table.filter(entered_by(one).and(entered_by(other)));
    query!(connection => shared.select(tournaments::name).first(connection).optional())
}
