//! Signing up for a tournament by a link, without an account. An entry is only a request: it becomes
//! an entrant, and its names players of the club, when the organiser accepts it.

pub mod organiser;
pub mod public;

use db::tournaments::sign_ups::{self, Entry, EntryId, SignUp};
use db::{Connection, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::evening::Evening;
use crate::Result;

/// A tournament with its link and its entries.
struct List {
    evening: Evening,
    link: SignUp,
    entries: Vec<Entry>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SignUpEntry)]
pub struct EntryView {
    id: EntryId,
    /// One, or a pair.
    names: Vec<String>,
    status: EntryStatus,
    /// On the waiting list: 1 for the next to move up.
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting_number: Option<u32>,
    /// A single in a tournament of pairs, who has not been given a partner yet.
    wants_partner: bool,
    paid: bool,
}

/// `placed`: within the limit, and not yet accepted. `withdrawn`: kept only because it was paid.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SignUpStatus)]
pub enum EntryStatus {
    Accepted,
    Placed,
    Waiting,
    Withdrawn,
}

impl List {
    fn read(connection: &mut Connection, evening: Evening, link: SignUp) -> Result<Self> {
        Ok(Self { entries: sign_ups::entries(connection, link.tournament_id)?, evening, link })
    }

    fn players_per_entrant(&self) -> usize {
        self.evening.terms.format.players_per_entrant()
    }

    fn is_open(&self) -> bool {
        self.link.token.is_some()
            && self.evening.drawn() == 0
            && self.link.closes_on.is_none_or(|last| self.evening.today <= last)
    }

    fn names_of(&self, entry: &Entry) -> Vec<String> {
        let entrant = entry.entrant.and_then(|number| self.evening.entrant(number.cast_unsigned()));
        let Some(entrant) = entrant else { return entry.names.0.clone() };
        let own =
            (0..).zip(&entrant.players).filter(|(at, _)| entry.half.is_none_or(|it| it == *at));
        own.map(|(_, player)| player.name.clone()).collect()
    }

    /// The entry as it was before it was accepted.
    fn unaccepted(&self, entry: &Entry) -> Entry {
        Entry { names: Json(self.names_of(entry)), entrant: None, half: None, ..entry.clone() }
    }

    /// Each entry as it stands, and the places that a newcomer could still get. Entrants have theirs,
    /// and the others follow in order: nobody passes a pair that waits for a second place.
    fn placed(&self) -> (Vec<EntryView>, usize) {
        let entered: usize = self.evening.ranked().map(|entrant| entrant.players.len()).sum();
        let mut free = (self.link.places as usize).saturating_sub(entered);
        let mut waiting = 0;
        let view = |entry: &Entry| {
            let names = self.names_of(entry);
            let status = if entry.withdrawn {
                EntryStatus::Withdrawn
            } else if entry.entrant.is_some() {
                EntryStatus::Accepted
            } else if names.len() <= free {
                free -= names.len();
                EntryStatus::Placed
            } else {
                (free, waiting) = (0, waiting + 1);
                EntryStatus::Waiting
            };
            EntryView {
                id: entry.id,
                wants_partner: entry.entrant.is_none() && names.len() < self.players_per_entrant(),
                names,
                status,
                waiting_number: (status == EntryStatus::Waiting).then_some(waiting),
                paid: entry.paid,
            }
        };
        let views = self.entries.iter().map(view).collect();
        (views, free)
    }
}
