//! What anyone can do with the link. They see their own entries, and of the others only how many.

use db::players::name_key;
use db::tournaments::sign_ups::{self, Entry, EntryId};
use db::{Connection, Day, Json};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{EntryStatus, EntryView, List};
use crate::input::Name;
use crate::secrets::digest;
use crate::tournaments::entrants::take_out;
use crate::tournaments::evening::Evening;
use crate::{Error, Result};

pub(crate) const MOST_ENTRIES: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUpLook {
    token: String,
    /// Your secret: a random UUID, with which you see and withdraw your entries.
    key: Option<Uuid>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSignUpEntry {
    token: String,
    /// Your secret: a random UUID. The same names under the same key count once.
    key: Uuid,
    /// One, or in a tournament of pairs two. A single there is given a partner.
    #[schema(min_items = 1, max_items = 2)]
    names: Vec<Name>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUpWithdrawal {
    token: String,
    key: Uuid,
    entry: EntryId,
}

#[derive(Serialize, ToSchema)]
pub struct SignUpPage {
    /// The club's name.
    club: String,
    name: String,
    day: Day,
    /// The last day to sign up, in the club's time zone.
    closes_on: Option<Day>,
    /// It takes entries: until that day is over, and not after the first draw.
    open: bool,
    in_pairs: bool,
    /// For so many people.
    places: i32,
    free_places: usize,
    /// The entries on the waiting list.
    waiting: usize,
    /// Those that were made with your `key`.
    entries: Vec<EntryView>,
}

impl List {
    fn by_token(connection: &mut Connection, token: &str) -> Result<Self> {
        let unknown = || Error::not_found(text!("watch-link-unknown"));
        // PostgreSQL's text cannot hold a NUL.
        let token = Some(token.trim()).filter(|token| !token.contains('\0')).ok_or_else(unknown)?;
        let link = sign_ups::find_by_token(connection, token)?.ok_or_else(unknown)?;
        let row = db::tournaments::find(connection, link.tournament_id)?.ok_or_else(unknown)?;
        let evening = Evening::read(connection, row)?;
        Self::read(connection, evening, link)
    }
}

pub fn look(
    connection: &mut Connection,
    SignUpLook { token, key }: SignUpLook,
) -> Result<SignUpPage> {
    let list = List::by_token(connection, &token)?;
    let (row, own) = (&list.evening.row, key.map(digest));
    let club = db::clubs::find(connection, row.club_id)?;
    let (views, free_places) = list.placed();
    Ok(SignUpPage {
        club: club.ok_or_else(|| Error::not_found(text!("watch-link-unknown")))?.name,
        name: row.name.clone(),
        day: row.day,
        closes_on: list.link.closes_on,
        open: list.is_open(),
        in_pairs: list.players_per_entrant() > 1,
        places: list.link.places,
        free_places,
        waiting: views.iter().filter(|view| view.status == EntryStatus::Waiting).count(),
        entries: (views.into_iter().zip(&list.entries))
            .filter(|(_, entry)| !entry.withdrawn && Some(&entry.key_hash) == own.as_ref())
            .map(|(view, _)| view)
            .collect(),
    })
}

pub fn enter(connection: &mut Connection, new: NewSignUpEntry) -> Result<SignUpPage> {
    let NewSignUpEntry { token, key, names } = new;
    let (list, key_hash) = (List::by_token(connection, &token)?, digest(key));
    if !(1..=list.players_per_entrant()).contains(&names.len()) {
        let text = text!("entrant-size", needed = list.players_per_entrant());
        return Err(Error::invalid("/names", text));
    }
    let checked = |(at, name): (usize, &Name)| name.checked(&format!("/names/{at}"));
    let names: Vec<_> = names.iter().enumerate().map(checked).collect::<Result<_>>()?;
    let keys = |names: &[String]| Vec::from_iter(names.iter().map(|name| name_key(name)));
    let standing = || list.entries.iter().filter(|entry| !entry.withdrawn);
    let is_repeat = standing()
        .any(|entry| entry.key_hash == key_hash && keys(&list.names_of(entry)) == keys(&names));
    if !is_repeat {
        if !list.is_open() {
            return Err(Error::conflict("sign_up_closed", text!("sign-up-closed")));
        }
        if list.entries.len() >= MOST_ENTRIES {
            return Err(Error::conflict("sign_up_full", text!("sign-up-full")));
        }
        let entered = list.evening.entrants.iter().flat_map(|entrant| &entrant.players);
        let mut taken: Vec<_> = entered.map(|player| name_key(&player.name)).collect();
        taken.extend(standing().flat_map(|entry| keys(&entry.names.0)));
        for (at, name) in names.iter().enumerate() {
            if taken.contains(&name_key(name)) {
                let text = text!("sign-up-name-taken", name = name.as_str());
                return Err(Error::invalid(format!("/names/{at}"), text));
            }
            taken.push(name_key(name));
        }
        let entry = Entry {
            id: EntryId::generate(),
            tournament_id: list.link.tournament_id,
            number: list.entries.last().map_or(1, |last| last.number + 1),
            key_hash,
            names: Json(names),
            entrant: None,
            half: None,
            paid: false,
            withdrawn: false,
        };
        sign_ups::put_entry(connection, &entry)?;
    }
    look(connection, SignUpLook { token, key: Some(key) })
}

pub fn withdraw(connection: &mut Connection, asked: SignUpWithdrawal) -> Result<SignUpPage> {
    let SignUpWithdrawal { token, key, entry: id } = asked;
    let mut list = List::by_token(connection, &token)?;
    let own = list.entries.iter().find(|entry| entry.id == id && entry.key_hash == digest(key));
    if let Some(entry) = own.cloned() {
        let leaving = Entry { withdrawn: true, ..list.unaccepted(&entry) };
        if let Some(number) = entry.entrant {
            if list.evening.drawn() > 0 {
                return Err(Error::conflict("sign_up_drawn", text!("sign-up-drawn")));
            }
            // A partner whom the organiser has given them keeps a place, and wants another.
            for partner in list.entries.iter().filter(|other| other.entrant == Some(number)) {
                sign_ups::put_entry(connection, &list.unaccepted(partner))?;
            }
            take_out(connection, &mut list.evening, number.cast_unsigned())?;
        }
        match leaving.paid {
            true => sign_ups::put_entry(connection, &leaving)?,
            false => sign_ups::delete_entry(connection, id)?,
        }
    }
    look(connection, SignUpLook { token, key: Some(key) })
}
