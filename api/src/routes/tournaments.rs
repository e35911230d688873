//! Setting a tournament up, and its entrants.

use actix_web::web::Path;
use db::ClubId;
use db::tournaments::TournamentId;
use service::tournaments::entrants::NewEntrants;
use service::tournaments::marks::EntrantChange;
use service::tournaments::presets::TournamentPresetList;
use service::tournaments::settings::{
    NewTournament, TournamentChange, TournamentList, TournamentQuery,
};
use service::tournaments::substitutes::Substitution;
use service::tournaments::{TournamentView, entrants, marks, presets, settings, substitutes};

use crate::http::{Nothing, Query, Reader, Reply, Result, Visitor, Write};

/// Create a tournament
#[utoipa::path(
    post, path = "/v1/clubs/{id}/tournaments", params(("id" = ClubId, Path)),
    request_body = NewTournament,
    responses(
        (status = 201, description = "The new tournament.", body = TournamentView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn create_tournament(
    id: Path<ClubId>,
    Reader(wording): Reader,
    write: Write<NewTournament>,
) -> Result<Reply> {
    write
        .commit(move |transaction, new| settings::create(transaction, *id, new, wording))
        .await
        .and_then(Reply::created)
}

/// List a club's tournaments
#[utoipa::path(
    get, path = "/v1/clubs/{id}/tournaments", params(("id" = ClubId, Path), TournamentQuery),
    responses((status = 200, description = "The latest first.", body = TournamentList)),
)]
pub async fn list_tournaments(
    visitor: Visitor,
    id: Path<ClubId>,
    Query(query): Query<TournamentQuery>,
) -> Result<Reply> {
    visitor
        .read(move |transaction| settings::list(transaction, *id, query))
        .await
        .and_then(Reply::ok)
}

/// Read a tournament
#[utoipa::path(
    get, path = "/v1/tournaments/{id}", params(("id" = TournamentId, Path)),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub async fn get_tournament(visitor: Visitor, id: Path<TournamentId>) -> Result<Reply> {
    visitor.read(move |transaction| settings::get(transaction, *id)).await.and_then(Reply::ok)
}

/// Change a tournament
///
/// Its game, options and format never change.
#[utoipa::path(
    patch, path = "/v1/tournaments/{id}", params(("id" = TournamentId, Path)),
    request_body = TournamentChange,
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn update_tournament(
    id: Path<TournamentId>,
    write: Write<TournamentChange>,
) -> Result<Reply> {
    write
        .commit(move |transaction, change| settings::update(transaction, *id, change))
        .await
        .and_then(Reply::ok)
}

/// Delete a tournament
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}", params(("id" = TournamentId, Path)),
    responses(
        (status = 204, description = "It is gone. Tables that had begun stay as matches of the club."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn delete_tournament(id: Path<TournamentId>, write: Write<Nothing>) -> Result<Reply> {
    write
        .commit(move |transaction, _| settings::delete(transaction, *id))
        .await
        .map(Reply::no_content)
}

/// List the tournament presets
#[utoipa::path(
    get, path = "/v1/tournament-presets",
    responses((status = 200, description = "Every preset.", body = TournamentPresetList)),
)]
pub async fn list_tournament_presets(Reader(wording): Reader) -> Result<Reply> {
    Reply::ok(presets::list(wording))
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
    write
        .commit(move |transaction, new| entrants::add(transaction, *id, new))
        .await
        .and_then(Reply::added)
}

/// Change an entrant
///
/// Someone who is no longer `present` keeps their results and their place in the ranking, and sessions
/// that are drawn already stay as they are.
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
    write
        .commit(move |transaction, change| marks::update(transaction, id, number, change))
        .await
        .and_then(Reply::ok)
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
    write
        .commit(move |transaction, _| entrants::remove(transaction, id, number))
        .await
        .map(Reply::no_content)
}

/// Let someone else play for an entrant
///
/// The entrant keeps the points. The club's history and ratings name who really played.
#[utoipa::path(
    put, path = "/v1/tournaments/{id}/entrants/{entrant}/substitute", request_body = Substitution,
    params(("id" = TournamentId, Path), ("entrant" = u32, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`player_plays_already`."),
    ),
)]
pub async fn set_substitute(
    path: Path<(TournamentId, u32)>,
    write: Write<Substitution>,
) -> Result<Reply> {
    let seating = write.commit(move |transaction, who| substitutes::set(transaction, *path, who));
    seating.await.and_then(Reply::ok)
}
