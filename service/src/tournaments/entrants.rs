//! Entering, arriving late and leaving early.

use std::collections::HashSet;

use db::players::Player;
use db::tournaments::TournamentId;
use db::tournaments::entrants::{self, Entrant};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in, organise};
use super::view::TournamentView;
use crate::matches::{PlayerChoice, choose_player};
use crate::store::{Added, Transaction};
use crate::{Error, Result};

pub const MOST_ENTRANTS: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entrants": [{"players": [{"name": "Müller"}]}, {"players": [{"name": "Vreni"}]}]})))]
pub struct NewEntrants {
    #[schema(max_items = 500)]
    entrants: Vec<NewEntrant>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    /// One, or two in a tournament of fixed pairs.
    players: Vec<PlayerChoice>,
    /// `false` for someone who has signed up and not yet come.
    present: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntrantChange {
    /// Whether the next draw includes them.
    present: bool,
}

pub fn add(
    transaction: &mut Transaction,
    id: TournamentId,
    new: NewEntrants,
) -> Result<Added<TournamentView>> {
    let mut evening = organise(transaction, id)?;
    let before = evening.entrants.len();
    if new.entrants.len() > MOST_ENTRANTS {
        return Err(Error::invalid("/entrants", too_many()));
    }
    let mut named = HashSet::new();
    for (index, entrant) in new.entrants.into_iter().enumerate() {
        let pointer = format!("/entrants/{index}/players");
        let players = choose(transaction, &evening, &entrant.players, &pointer)?;
        // Two people of one name must not silently become one entrant.
        if let Some(place) = players.iter().position(|player| !named.insert(player.id)) {
            let text = text!("entrant-named-twice", name = players[place].name.as_str());
            return Err(Error::invalid(format!("{pointer}/{place}"), text));
        }
        enter(transaction, &mut evening, players, entrant.present.unwrap_or(true), &pointer)?;
    }
    Added::unless(evening.entrants.len() == before, evening.view()?)
}

pub(crate) fn too_many() -> text::Text {
    text!("entrants-too-many", most = MOST_ENTRANTS)
}

fn choose(
    transaction: &mut Transaction,
    evening: &Evening,
    choices: &[PlayerChoice],
    pointer: &str,
) -> Result<Vec<Player>> {
    let needed = evening.terms.format.players_per_entrant();
    if choices.len() != needed {
        return Err(Error::invalid(pointer, text!("entrant-size", needed = needed)));
    }
    let club = Some(evening.row.club_id);
    let player =
        |(place, choice)| choose_player(transaction, club, choice, &format!("{pointer}/{place}"));
    choices.iter().enumerate().map(player).collect()
}

fn enter(
    transaction: &mut Transaction,
    evening: &mut Evening,
    players: Vec<Player>,
    present: bool,
    pointer: &str,
) -> Result<()> {
    let entered_as = |id| {
        let entry = evening.entrants.iter().find(|other| other.players.iter().any(|p| p.id == id));
        entry.map(|entry| entry.number)
    };
    let numbers: Vec<_> = players.iter().map(|player| entered_as(player.id)).collect();
    if let Some(place) = numbers.iter().position(Option::is_some) {
        if numbers.iter().all(|number| *number == numbers[place]) {
            return Ok(());
        }
        let text = text!("entered-with-another", name = players[place].name.as_str());
        return Err(Error::invalid(format!("{pointer}/{place}"), text));
    }
    if evening.entrants.len() >= MOST_ENTRANTS {
        return Err(Error::conflict("too_many_entrants", too_many()));
    }
    let number = evening.entrants.last().map_or(1, |last| last.number + 1);
    let entrant = Entrant { number, players, present };
    entrants::insert(transaction.connection, evening.row.id, &entrant)?;
    evening.entrants.push(entrant);
    Ok(())
}

/// The entrant's place in the list.
fn place_of(evening: &Evening, number: u32) -> Result<usize> {
    let place = evening.entrants.iter().position(|entrant| entrant.number == number);
    place.ok_or_else(|| Error::not_found(text!("no-such-entrant", number = number)))
}

pub fn update(
    transaction: &mut Transaction,
    id: TournamentId,
    number: u32,
    change: EntrantChange,
) -> Result<TournamentView> {
    let mut evening = organise(transaction, id)?;
    let place = place_of(&evening, number)?;
    entrants::set_present(transaction.connection, id, number, change.present)?;
    evening.entrants[place].present = change.present;
    evening.view()
}

pub fn remove(transaction: &mut Transaction, id: TournamentId, number: u32) -> Result<()> {
    let evening = organise(transaction, id)?;
    place_of(&evening, number)?;
    let penalised = evening.penalties.iter().map(|penalty| penalty.entrant.cast_unsigned());
    let listed = evening.points.iter().map(|row| row.entrant.cast_unsigned());
    if evening
        .sessions
        .iter()
        .flat_map(everyone_in)
        .chain(penalised)
        .chain(listed)
        .any(|n| n == number)
    {
        return Err(Error::conflict("entrant_took_part", text!("entrant-took-part")));
    }
    entrants::delete(transaction.connection, id, number)?;
    Ok(())
}
