//! A sign-up list in the whole club's JSON. Its link and its callers' keys are secrets, and stay.

use db::tournaments::TournamentId;
use db::tournaments::sign_ups::{self, Entry, EntryId, SignUp};
use db::{Connection, Day, Json};
use rules::text;
use serde::{Deserialize, Serialize};

use super::ArchivedTournament;
use crate::input::Name;
use crate::tournaments::entrants::MOST_ENTRANTS;
use crate::tournaments::sign_up::public::MOST_ENTRIES;
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
pub(super) struct ArchivedSignUp {
    places: u16,
    closes_on: Option<Day>,
    pub entries: Vec<ArchivedEntry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ArchivedEntry {
    /// None, once it is an `entrant`.
    names: Vec<String>,
    entrant: Option<i32>,
    half: Option<i32>,
    paid: bool,
    withdrawn: bool,
}

impl ArchivedSignUp {
    pub fn of(connection: &mut Connection, id: TournamentId) -> Result<Option<Self>> {
        let Some(link) = sign_ups::find(connection, id)? else { return Ok(None) };
        let archived = |Entry { names: Json(names), entrant, half, paid, withdrawn, .. }| {
            ArchivedEntry { names, entrant, half, paid, withdrawn }
        };
        let entries = sign_ups::entries(connection, id)?.into_iter().map(archived).collect();
        Ok(Some(Self { places: link.places as u16, closes_on: link.closes_on, entries }))
    }

    pub fn checked(mut self, tournament: &ArchivedTournament) -> Result<Self> {
        if !(1..=MOST_ENTRANTS).contains(&self.places.into()) {
            return Err(Error::invalid("/places", text!("sign-up-places", most = MOST_ENTRANTS)));
        } else if self.entries.len() > MOST_ENTRIES {
            return Err(Error::invalid("/entries", text!("sign-up-full")));
        }
        let needed = tournament.terms.format.players_per_entrant();
        for (index, ArchivedEntry { names, entrant, .. }) in self.entries.iter_mut().enumerate() {
            let pointer = format!("/entries/{index}");
            let fits = match entrant.map(i32::cast_unsigned) {
                Some(number) => names.is_empty() && tournament.players_of(number).is_some(),
                None => (1..=needed).contains(&names.len()),
            };
            if !fits {
                return Err(Error::invalid(pointer, text!("entrant-size", needed = needed)));
            }
            for name in names {
                *name = Name::legible(name).checked(&pointer)?;
            }
        }
        Ok(self)
    }

    pub fn restore(self, connection: &mut Connection, tournament_id: TournamentId) -> Result<()> {
        let (places, closes_on) = (self.places.into(), self.closes_on);
        sign_ups::put(connection, &SignUp { tournament_id, token: None, places, closes_on })?;
        for (number, archived) in (1..).zip(self.entries) {
            let ArchivedEntry { names, entrant, half, paid, withdrawn } = archived;
            let (id, key_hash, names) = (EntryId::generate(), String::new(), Json(names));
            let entry = Entry {
                id,
                tournament_id,
                number,
                key_hash,
                names,
                entrant,
                half,
                paid,
                withdrawn,
            };
            sign_ups::put_entry(connection, &entry)?;
        }
        Ok(())
    }
}
