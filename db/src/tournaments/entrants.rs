//! Who has entered a tournament.

use std::ops::Not;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TournamentId;
use crate::players::Player;
use crate::schema::{players, tournament_entrants as entrants, tournaments};
use crate::{Connection, Json, PlayerId, Result};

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
    pub marks: Marks,
}

/// What the organiser has noted about an entrant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = TournamentEntrantMarks)]
pub struct Marks {
    #[serde(skip_serializing_if = "EntrantStatus::is_active")]
    pub status: EntrantStatus,
    /// Their meetings count for nobody.
    #[serde(skip_serializing_if = "Not::not")]
    pub annulled: bool,
    /// Whatever they miss, they miss with notice.
    #[serde(skip_serializing_if = "Not::not")]
    pub excused: bool,
    /// Or only these sessions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excused_sessions: Vec<u32>,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<u32>,
    /// The table that they keep.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<u32>,
    /// Among those who are level, the lower goes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lot: Option<u32>,
    /// In a knock-out, they are out only at the second loss.
    #[serde(skip_serializing_if = "Not::not")]
    pub second_life: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub qualified: Option<Qualification>,
}

/// One who has `withdrawn` is drawn no more, and keeps their rank. One who is `disqualified` also
/// stands last, and gets nothing in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    #[default]
    Active,
    Withdrawn,
    Disqualified,
}

impl EntrantStatus {
    pub fn is_active(&self) -> bool {
        *self == Self::Active
    }
}

/// How an entrant came from an earlier stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Qualification {
    /// A position in `entrants_from`, from 0.
    pub source: u32,
    pub pool: Option<u32>,
    pub place: u32,
    /// From 1, the strongest.
    pub seed: u32,
}

impl Entrant {
    pub fn new(number: u32, players: Vec<Player>) -> Self {
        let substitutes = vec![None; players.len()];
        Self { number, players, present: true, filler: false, substitutes, marks: Marks::default() }
    }

    pub fn is_in_the_draw(&self) -> bool {
        self.present && self.marks.status.is_active()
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
            entrants::marks.eq(Json(&entrant.marks)),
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
    type Row = (i32, bool, bool, Json<Marks>, Option<PlayerId>, Player);
    let rows: Vec<Row> = query!(connection => {
        use entrants::{filler, marks, number, present, substitute_id};
        rows.select((number, present, filler, marks, substitute_id, Player::as_select())).load(connection)
    })?;
    let mut all = Vec::new();
    for rows in rows.chunk_by(|one, other| one.0 == other.0) {
        let (number, present, filler, Json(ref marks), ..) = rows[0];
        let players = rows.iter().map(|(.., player)| player.clone()).collect();
        let mut substitutes = Vec::new();
        for (.., substitute, _) in rows {
            let found = substitute.map(|id| crate::players::find(connection, id));
            substitutes.push(found.transpose()?.flatten());
        }
        let (number, marks) = (number.cast_unsigned(), marks.clone());
        all.push(Entrant { number, players, present, filler, substitutes, marks });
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

/// Stores these entrants, in place of all that the tournament has.
pub fn replace_all(connection: &mut Connection, id: TournamentId, all: &[Entrant]) -> Result<()> {
    let entered = entrants::table.filter(entrants::tournament_id.eq(id));
    query!(connection => diesel::delete(entered).execute(connection))?;
    all.iter().try_for_each(|entrant| insert(connection, id, entrant))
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
