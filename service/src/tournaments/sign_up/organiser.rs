//! Opening the link, accepting entries, and noting who has paid.

use db::tournaments::TournamentId;
use db::tournaments::sign_ups::{self, Entry, EntryId, SignUp};
use db::{Day, Json};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryView, List};
use crate::clubs::ClubRight;
use crate::input::Name;
use crate::matches::PlayerChoice;
use crate::secrets::random_secret;
use crate::store::{Repeatable, Transaction};
use crate::tournaments::entrants::{self, MOST_ENTRANTS, NewEntrant, NewEntrants, entry_of};
use crate::tournaments::evening::{Evening, organise};
use crate::{Error, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUpTerms {
    /// For so many people, with those entered by hand. Whoever comes later is on the waiting list.
    #[schema(minimum = 1, maximum = 500, example = 32)]
    places: u32,
    /// The last day to sign up. Without one, it closes at the first draw.
    closes_on: Option<Day>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUpAcceptance {
    /// In a tournament of pairs, each single becomes the partner of the next single in this list.
    #[schema(max_items = 500)]
    entries: Vec<EntryId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUpEntryChange {
    paid: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SignUp)]
pub struct SignUpView {
    #[serde(skip)]
    tournament: TournamentId,
    /// The page `/#/sign-up/TOKEN` takes entries. `null` while there is no link.
    token: Option<String>,
    places: i32,
    closes_on: Option<Day>,
    open: bool,
    free_places: usize,
    /// In the order of signing up.
    entries: Vec<EntryView>,
}

impl Repeatable for SignUpView {
    type Receipt = TournamentId;

    fn receipt(&self) -> TournamentId {
        self.tournament
    }

    fn recall(transaction: &mut Transaction, id: TournamentId) -> Result<Self> {
        get(transaction, id)
    }
}

fn open(transaction: &mut Transaction, id: TournamentId) -> Result<List> {
    let evening = Evening::open(transaction, id, ClubRight::Keep)?;
    let none = SignUp { tournament_id: id, token: None, places: 0, closes_on: None };
    let link = sign_ups::find(transaction.connection, id)?.unwrap_or(none);
    List::read(transaction.connection, evening, link)
}

impl List {
    fn entry(&self, id: EntryId) -> Result<&Entry> {
        let found = self.entries.iter().find(|entry| entry.id == id);
        found.ok_or_else(|| Error::not_found(text!("no-such-sign-up-entry")))
    }
}

pub fn get(transaction: &mut Transaction, id: TournamentId) -> Result<SignUpView> {
    let list = open(transaction, id)?;
    let ((entries, free_places), open) = (list.placed(), list.is_open());
    let SignUp { token, places, closes_on, .. } = list.link;
    Ok(SignUpView { tournament: id, token, places, closes_on, open, free_places, entries })
}

/// A link that there is already stays the same.
pub fn offer(
    transaction: &mut Transaction,
    id: TournamentId,
    SignUpTerms { places, closes_on }: SignUpTerms,
) -> Result<SignUpView> {
    if organise(transaction, id)?.row.later_stage {
        return Err(Error::conflict("sign_up_later_stage", text!("sign-up-later-stage")));
    }
    if !(1..=MOST_ENTRANTS).contains(&(places as usize)) {
        return Err(Error::invalid("/places", text!("sign-up-places", most = MOST_ENTRANTS)));
    }
    let token = sign_ups::find(transaction.connection, id)?.and_then(|link| link.token);
    let token = Some(token.unwrap_or_else(random_secret));
    let link = SignUp { tournament_id: id, token, places: places.cast_signed(), closes_on };
    sign_ups::put(transaction.connection, &link)?;
    get(transaction, id)
}

/// The entries stay.
pub fn end_link(transaction: &mut Transaction, id: TournamentId) -> Result<()> {
    let List { link, .. } = open(transaction, id)?;
    if link.token.is_some() {
        sign_ups::put(transaction.connection, &SignUp { token: None, ..link })?;
    }
    Ok(())
}

pub fn accept(
    transaction: &mut Transaction,
    id: TournamentId,
    SignUpAcceptance { entries: chosen }: SignUpAcceptance,
) -> Result<SignUpView> {
    let list = open(transaction, id)?;
    if chosen.len() > MOST_ENTRANTS {
        return Err(Error::invalid("/entries", entrants::too_many()));
    }
    let mut due = chosen.iter().map(|id| list.entry(*id)).collect::<Result<Vec<_>>>()?;
    due.retain(|entry| entry.entrant.is_none() && !entry.withdrawn);
    let (whole, singles): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|entry| entry.names.0.len() >= list.players_per_entrant());
    if let [odd] = singles.chunks_exact(2).remainder() {
        let text = text!("sign-up-needs-partner", name = odd.names.0.concat());
        return Err(Error::invalid("/entries", text));
    }
    let teams: Vec<_> = whole.chunks(1).chain(singles.chunks(2)).collect();
    let entrant = |team: &&[&Entry]| {
        let names = team.iter().flat_map(|entry| &entry.names.0);
        let named = |name: &String| PlayerChoice { name: Some(Name(name.clone())), id: None };
        NewEntrant { players: names.map(named).collect(), ..NewEntrant::default() }
    };
    entrants::add(transaction, id, NewEntrants { entrants: teams.iter().map(entrant).collect() })?;

    let evening = organise(transaction, id)?;
    for team in teams {
        for entry in team {
            let name = entry.names.0.first().map_or("", String::as_str);
            let player =
                db::players::find_by_name(transaction.connection, evening.row.club_id, name)?;
            let player = player.ok_or_else(|| Error::internal("an entrant has no player"))?;
            let number = entry_of(&evening, &player);
            let players = number.and_then(|number| evening.entrant(number)).map(|one| &one.players);
            let half = players.and_then(|players| players.iter().position(|it| it.id == player.id));
            let accepted = Entry {
                names: Json(Vec::new()),
                entrant: number.map(u32::cast_signed),
                half: half.filter(|_| team.len() > 1).map(|half| half as i32),
                ..Entry::clone(entry)
            };
            sign_ups::put_entry(transaction.connection, &accepted)?;
        }
    }
    get(transaction, id)
}

pub fn change_entry(
    transaction: &mut Transaction,
    (id, entry): (TournamentId, EntryId),
    SignUpEntryChange { paid }: SignUpEntryChange,
) -> Result<SignUpView> {
    let entry = Entry { paid, ..open(transaction, id)?.entry(entry)?.clone() };
    sign_ups::put_entry(transaction.connection, &entry)?;
    get(transaction, id)
}

/// An entrant that has come of it stays.
pub fn remove_entry(
    transaction: &mut Transaction,
    (id, entry): (TournamentId, EntryId),
) -> Result<()> {
    if open(transaction, id)?.entry(entry).is_ok() {
        sign_ups::delete_entry(transaction.connection, entry)?;
    }
    Ok(())
}
