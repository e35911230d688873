//! Entering, arriving late and leaving early.

use std::collections::HashSet;

use actix_web::web::Path;
use db::players::Player;
use db::tournaments::TournamentId;
use db::tournaments::entrants::{self, Entrant};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in};
use super::view::TournamentView;
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};
use crate::matches::PlayerChoice;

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

/// Add entrants
///
/// At any time: a late arrival plays from the next draw on. Each gets the next start number. One
/// who has entered already is left as they are, so the request is safe to send again.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/entrants", params(("id" = TournamentId, Path)),
    request_body = NewEntrants,
    responses(
        (status = 201, description = "The tournament with its new entrants.", body = TournamentView),
        (status = 200, description = "All of them had entered before.", body = TournamentView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`too_many_entrants`: a tournament has at most 500."),
    ),
)]
pub async fn add_entrants(id: Path<TournamentId>, write: Write<NewEntrants>) -> Result<Reply> {
    let adding = write.commit(move |transaction, new| {
        let mut evening = transaction.organise(*id)?;
        let before = evening.entrants.len();
        if new.entrants.len() > MOST_ENTRANTS {
            return Err(Problem::invalid("/entrants", too_many()));
        }
        let mut named = HashSet::new();
        for (index, entrant) in new.entrants.into_iter().enumerate() {
            let pointer = format!("/entrants/{index}/players");
            let players = choose(transaction, &evening, &entrant.players, &pointer)?;
            // Two people of one name must not silently become one entrant.
            if let Some(place) = players.iter().position(|player| !named.insert(player.id)) {
                let text = text!("entrant-named-twice", name = players[place].name.as_str());
                return Err(Problem::invalid(format!("{pointer}/{place}"), text));
            }
            enter(transaction, &mut evening, players, entrant.present.unwrap_or(true), &pointer)?;
        }
        Reply::created_unless(evening.entrants.len() == before, &evening.view()?)
    });
    adding.await
}

pub(super) fn too_many() -> text::Text {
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
        return Err(Problem::invalid(pointer, text!("entrant-size", needed = needed)));
    }
    let club = Some(evening.row.club_id);
    let player =
        |(place, choice)| transaction.choose_player(club, choice, &format!("{pointer}/{place}"));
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
        return Err(Problem::invalid(format!("{pointer}/{place}"), text));
    }
    if evening.entrants.len() >= MOST_ENTRANTS {
        return Err(Problem::conflict("too_many_entrants", too_many()));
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
    place.ok_or_else(|| Problem::not_found(text!("no-such-entrant", number = number)))
}

/// Mark an entrant as present or away
///
/// Someone who leaves keeps their results and their place in the ranking. Sessions that are drawn
/// already stay as they are.
#[utoipa::path(
    patch, path = "/v1/tournaments/{id}/entrants/{entrant}", request_body = EntrantChange,
    params(("id" = TournamentId, Path), ("entrant" = u32, Path, description = "The start number.")),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn update_entrant(
    path: Path<(TournamentId, u32)>,
    write: Write<EntrantChange>,
) -> Result<Reply> {
    let (id, number) = *path;
    let changing = write.commit(move |transaction, change| {
        let mut evening = transaction.organise(id)?;
        let place = place_of(&evening, number)?;
        entrants::set_present(transaction.connection, id, number, change.present)?;
        evening.entrants[place].present = change.present;
        Reply::ok(&evening.view()?)
    });
    changing.await
}

/// Remove an entrant
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/entrants/{entrant}",
    params(("id" = TournamentId, Path), ("entrant" = u32, Path, description = "The start number.")),
    responses(
        (status = 204, description = "The entry is gone."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`entrant_took_part`: they are in a session, or have a penalty."),
    ),
)]
pub async fn remove_entrant(
    path: Path<(TournamentId, u32)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (id, number) = *path;
    let removing = write.commit(move |transaction, _| {
        let evening = transaction.organise(id)?;
        place_of(&evening, number)?;
        let penalised = evening.penalties.iter().map(|penalty| penalty.entrant.cast_unsigned());
        if evening.sessions.iter().flat_map(everyone_in).chain(penalised).any(|n| n == number) {
            return Err(Problem::conflict("entrant_took_part", text!("entrant-took-part")));
        }
        entrants::delete(transaction.connection, id, number)?;
        Ok(Reply::no_content())
    });
    removing.await
}
