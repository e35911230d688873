//! Entering, arriving late and leaving early.

use std::collections::HashSet;

use db::Connection;
use db::players::Player;
use db::tournaments::TournamentId;
use db::tournaments::entrants::{self, Entrant};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in, organise, put_tournament};
use super::substitutes::{plays_already, stands_in};
use super::terms::MOST_SESSIONS;
use super::view::TournamentView;
use crate::matches::{PlayerChoice, add_namesake, choose_player};
use crate::store::{Added, Transaction};
use crate::{Error, Result};

pub const MOST_ENTRANTS: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entrants": [{"players": [{"name": "Müller"}]}, {"players": [{"name": "Vreni"}]}]})))]
pub struct NewEntrants {
    #[schema(max_items = 500)]
    pub(super) entrants: Vec<NewEntrant>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    /// One, or two in a tournament of fixed pairs.
    pub(super) players: Vec<PlayerChoice>,
    /// `false` for someone who has signed up and not yet come.
    pub(super) present: Option<bool>,
    /// Plays only where a table would otherwise be short, and is not ranked.
    pub(super) filler: Option<bool>,
    /// Where a name is an entrant's already, this is another person: `Name (2)`, until renamed.
    pub(super) namesake: Option<bool>,
}

/// [`organise`], for a change that names an entrant: those from earlier stages are stored first.
pub(super) fn organise_entrants(
    transaction: &mut Transaction,
    id: TournamentId,
) -> Result<Evening> {
    let mut evening = organise(transaction, id)?;
    if evening.follows_earlier_stages() {
        entrants::replace_all(transaction.connection, id, &evening.entrants)?;
        put_tournament(transaction.connection, &mut evening)?;
    }
    Ok(evening)
}

pub fn add(
    transaction: &mut Transaction,
    id: TournamentId,
    new: NewEntrants,
) -> Result<Added<TournamentView>> {
    let mut evening = organise_entrants(transaction, id)?;
    let (before, field_before) = (evening.entrants.len(), evening.league_pools());
    if new.entrants.len() > MOST_ENTRANTS {
        return Err(Error::invalid("/entrants", too_many()));
    }
    let (mut named, mut already_entered) = (HashSet::new(), Vec::new());
    for (index, entrant) in new.entrants.into_iter().enumerate() {
        let pointer = format!("/entrants/{index}/players");
        let mut players = choose(transaction, &evening, &entrant.players, &pointer)?;
        for player in players.iter_mut().filter(|_| entrant.namesake == Some(true)) {
            if entry_of(&evening, player).is_some() {
                *player = add_namesake(transaction, evening.row.club_id, &player.name)?;
            }
        }
        // Two people of one name must not silently become one entrant.
        if let Some(place) = players.iter().position(|player| !named.insert(player.id)) {
            let text = text!("entrant-named-twice", name = players[place].name.as_str());
            return Err(Error::invalid(format!("{pointer}/{place}"), text));
        }
        let (present, filler) = (entrant.present.unwrap_or(true), entrant.filler == Some(true));
        let number = evening.entrants.last().map_or(1, |last| last.number + 1);
        let entrant = Entrant { present, filler, ..Entrant::new(number, players) };
        already_entered.extend(enter(transaction, &mut evening, entrant, &pointer)?);
    }
    let is_unchanged = evening.entrants.len() == before;
    if !is_unchanged && evening.terms.knockout.is_some() && evening.drawn() > 0 {
        return Err(Error::conflict("knockout_has_begun", text!("knockout-has-begun")));
    }
    evening.arrange();
    if !is_unchanged || evening.league_pools() != field_before {
        fit_the_league(transaction.connection, &mut evening)?;
    }
    Added::unless(is_unchanged, evening.view()?.telling(already_entered))
}

/// Its schedule rests on its entrants, so those decide its length, and stay once it is drawn.
pub(super) fn fit_the_league(connection: &mut Connection, evening: &mut Evening) -> Result<()> {
    if !evening.terms.league {
        return Ok(());
    }
    if evening.drawn() > 0 {
        return Err(Error::conflict("league_has_begun", text!("league-has-begun")));
    }
    evening.terms.planned_sessions = checked_league_length(evening)?;
    put_tournament(connection, evening)
}

pub(super) fn checked_league_length(evening: &Evening) -> Result<u32> {
    let refusal =
        || Error::conflict("too_many_entrants", text!("league-too-large", most = MOST_SESSIONS));
    Some(evening.league_length()).filter(|sessions| *sessions <= MOST_SESSIONS).ok_or_else(refusal)
}

/// The start number under which the player has entered.
pub(super) fn entry_of(evening: &Evening, player: &Player) -> Option<u32> {
    let has = |entrant: &&Entrant| entrant.players.iter().any(|own| own.id == player.id);
    evening.entrants.iter().find(has).map(|entrant| entrant.number)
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

/// Someone who has left is back. For one who is there already, it gives the start number.
fn enter(
    transaction: &mut Transaction,
    evening: &mut Evening,
    entrant: Entrant,
    pointer: &str,
) -> Result<Option<u32>> {
    let numbers: Vec<_> = entrant.players.iter().map(|player| entry_of(evening, player)).collect();
    if let Some((place, number)) = (0..).zip(&numbers).find_map(|(at, one)| Some((at, (*one)?))) {
        if numbers.iter().any(|other| *other != Some(number)) {
            let text = text!("entered-with-another", name = entrant.players[place].name.as_str());
            return Err(Error::invalid(format!("{pointer}/{place}"), text));
        }
        let (id, at) = (evening.row.id, place_of(evening, number)?);
        let known = &mut evening.entrants[at];
        if known.present || !entrant.present {
            return Ok(Some(number));
        }
        known.present = true;
        return Ok(entrants::replace(transaction.connection, id, known).map(|()| None)?);
    }
    if evening.entrants.len() >= MOST_ENTRANTS {
        return Err(Error::conflict("too_many_entrants", too_many()));
    }
    if let Some(player) = entrant.players.iter().find(|player| stands_in(evening, player)) {
        return Err(plays_already(player));
    }
    entrants::insert(transaction.connection, evening.row.id, &entrant)?;
    evening.entrants.push(entrant);
    Ok(None)
}

/// The entrant's place in the list.
pub(super) fn place_of(evening: &Evening, number: u32) -> Result<usize> {
    let place = evening.entrants.iter().position(|entrant| entrant.number == number);
    place.ok_or_else(|| Error::not_found(text!("no-such-entrant", number = number)))
}

pub fn remove(transaction: &mut Transaction, id: TournamentId, number: u32) -> Result<()> {
    let mut evening = organise_entrants(transaction, id)?;
    take_out(transaction.connection, &mut evening, number)
}

pub(super) fn take_out(
    connection: &mut Connection,
    evening: &mut Evening,
    number: u32,
) -> Result<()> {
    let (id, place) = (evening.row.id, place_of(evening, number)?);
    if evening.follows_earlier_stages() && evening.entrants[place].marks.qualified.is_some() {
        return Err(Error::conflict("entrant_has_qualified", text!("entrant-has-qualified")));
    }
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
    entrants::delete(connection, id, number)?;
    db::tournaments::sign_ups::forget_entrant(connection, id, number)?;
    evening.entrants.remove(place);
    evening.arrange();
    fit_the_league(connection, evening)
}
