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
    /// Plays where a table would otherwise be short, and is not ranked.
    pub filler: bool,
    /// For each of the `players`, who takes their seat.
    pub substitutes: Vec<Option<Player>>,
}

impl Entrant {
    pub fn new(number: u32, players: Vec<Player>) -> Self {
        let substitutes = vec![None; players.len()];
        Self { number, players, present: true, filler: false, substitutes }
    }

    /// Who sits down for this entrant.
    pub fn at_table(&self) -> Vec<Player> {
        let places = self.players.iter().zip(&self.substitutes);
        places.map(|(own, substitute)| substitute.as_ref().unwrap_or(own).clone()).collect()
    }
}

pub fn insert(connection: &mut Connection, id: TournamentId, entrant: &Entrant) -> Result<()> {
    for (place, (player, substitute)) in (0..).zip(entrant.players.iter().zip(&entrant.substitutes))
    {
        let insert = diesel::insert_into(entrants::table).values((
            entrants::tournament_id.eq(id),
            entrants::number.eq(entrant.number.cast_signed()),
            entrants::place.eq(place),
            entrants::player_id.eq(player.id),
            entrants::present.eq(entrant.present),
            entrants::filler.eq(entrant.filler),
            entrants::substitute_id.eq(substitute.as_ref().map(|player| player.id)),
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
    let rows: Vec<(i32, bool, bool, Option<PlayerId>, Player)> = query!(connection => {
        use entrants::{filler, number, present, substitute_id};
        rows.select((number, present, filler, substitute_id, Player::as_select())).load(connection)
    })?;
    let mut all = Vec::new();
    for rows in rows.chunk_by(|one, other| one.0 == other.0) {
        let (number, present, filler, ..) = rows[0];
        let players = rows.iter().map(|(.., player)| player.clone()).collect();
        let mut substitutes = Vec::new();
        for (.., substitute, _) in rows {
            let found = substitute.map(|id| crate::players::find(connection, id));
            substitutes.push(found.transpose()?.flatten());
        }
        all.push(Entrant { number: number.cast_unsigned(), players, present, filler, substitutes });
    }
    Ok(all)
}

#[diesel::dsl::auto_type(no_type_alias)]
fn numbered(id: TournamentId, number: u32) -> _ {
    let number: i32 = number.cast_signed();
    entrants::table.filter(entrants::tournament_id.eq(id).and(entrants::number.eq(number)))
}

/// Stores the entrant, in place of the one with its number.
pub fn replace(connection: &mut Connection, id: TournamentId, entrant: &Entrant) -> Result<()> {
    delete(connection, id, entrant.number)?;
    insert(connection, id, entrant)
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
