//! Signing up for a tournament: the organiser's list, and the link that needs no account.

use actix_web::web::{Data, Path};
use db::tournaments::TournamentId;
use db::tournaments::sign_ups::EntryId;
use service::Service;
use service::tournaments::sign_up::organiser::{
    self, SignUpAcceptance, SignUpEntryChange, SignUpTerms, SignUpView,
};
use service::tournaments::sign_up::public::{
    self, NewSignUpEntry, SignUpLook, SignUpPage, SignUpWithdrawal,
};

use crate::http::{Body, Nothing, Peer, Reply, Result, Visitor, Write};

/// Look at a sign-up link
#[utoipa::path(
    post, path = "/v1/sign-up/look", request_body = SignUpLook,
    responses(
        (status = 200, description = "The tournament, its free places and your entries.", body = SignUpPage),
        (status = 404, description = "There is no such link, or it has been ended."),
    ),
)]
pub async fn look_at_sign_up(
    service: Data<Service>,
    Body(asked): Body<SignUpLook>,
) -> Result<Reply> {
    let _turn = service.onlookers.turn().await?;
    Reply::ok(service.store.database.read(move |connection| public::look(connection, asked)).await?)
}

/// Sign up for a tournament
///
/// Needs no account. Beyond the limit, the entry is on the waiting list, and moves up by itself.
#[utoipa::path(
    post, path = "/v1/sign-up", request_body = NewSignUpEntry,
    responses(
        (status = 200, description = "You are on the list.", body = SignUpPage),
        (status = 404, description = "There is no such link, or it has been ended."),
        (status = 409, description = "`sign_up_closed`, or `sign_up_full` at 1,000 entries."),
    ),
)]
pub async fn sign_up(
    service: Data<Service>,
    Peer(address): Peer,
    Body(new): Body<NewSignUpEntry>,
) -> Result<Reply> {
    service.limits.sign_ups.take(&address)?;
    Reply::ok(service.store.database.write(move |connection| public::enter(connection, new)).await?)
}

/// Withdraw from a tournament
///
/// An entry that has been accepted leaves the entrants too.
#[utoipa::path(
    post, path = "/v1/sign-up/withdraw", request_body = SignUpWithdrawal,
    responses(
        (status = 200, description = "No such entry of yours is on the list any more.", body = SignUpPage),
        (status = 404, description = "There is no such link, or it has been ended."),
        (status = 409, description = "`sign_up_drawn`: only the organiser can take you out now."),
    ),
)]
pub async fn withdraw_sign_up(
    service: Data<Service>,
    Peer(address): Peer,
    Body(asked): Body<SignUpWithdrawal>,
) -> Result<Reply> {
    service.limits.sign_ups.take(&address)?;
    let database = &service.store.database;
    Reply::ok(database.write(move |connection| public::withdraw(connection, asked)).await?)
}

/// See who has signed up
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/sign-up", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The link, if there is one, and the entries.", body = SignUpView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn get_sign_up(visitor: Visitor, id: Path<TournamentId>) -> Result<Reply> {
    visitor.read(move |transaction| organiser::get(transaction, *id)).await.and_then(Reply::ok)
}

/// Open a sign-up link, or change its limit and closing date
#[utoipa::path(
    put, path = "/v1/tournaments/{id}/sign-up", params(("id" = TournamentId, Path)),
    request_body = SignUpTerms,
    responses(
        (status = 200, description = "The link and the entries.", body = SignUpView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`evening_closed`, or `sign_up_later_stage`."),
    ),
)]
pub async fn offer_sign_up(id: Path<TournamentId>, write: Write<SignUpTerms>) -> Result<Reply> {
    let offering =
        write.commit(move |transaction, terms| organiser::offer(transaction, *id, terms));
    offering.await.and_then(Reply::ok)
}

/// End a sign-up link
///
/// The entries stay. The next link is another one.
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/sign-up", params(("id" = TournamentId, Path)),
    responses(
        (status = 204, description = "The link shows nothing any more."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn end_sign_up(id: Path<TournamentId>, write: Write<Nothing>) -> Result<Reply> {
    let ending = write.commit(move |transaction, _| organiser::end_link(transaction, *id));
    ending.await.map(Reply::no_content)
}

/// Accept entries
///
/// They become entrants, also from the waiting list. A name that the club knows is that player.
#[utoipa::path(
    post, path = "/v1/tournaments/{id}/sign-up/accept", params(("id" = TournamentId, Path)),
    request_body = SignUpAcceptance,
    responses(
        (status = 200, description = "The entries as they now stand.", body = SignUpView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "The tournament takes no more entrants."),
    ),
)]
pub async fn accept_sign_ups(
    id: Path<TournamentId>,
    write: Write<SignUpAcceptance>,
) -> Result<Reply> {
    let accepting =
        write.commit(move |transaction, chosen| organiser::accept(transaction, *id, chosen));
    accepting.await.and_then(Reply::ok)
}

/// Note who has paid
#[utoipa::path(
    patch, path = "/v1/tournaments/{id}/sign-up/entries/{entry}",
    params(("id" = TournamentId, Path), ("entry" = EntryId, Path)),
    request_body = SignUpEntryChange,
    responses(
        (status = 200, description = "The entries as they now stand.", body = SignUpView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn update_sign_up_entry(
    path: Path<(TournamentId, EntryId)>,
    write: Write<SignUpEntryChange>,
) -> Result<Reply> {
    let changing = write
        .commit(move |transaction, change| organiser::change_entry(transaction, *path, change));
    changing.await.and_then(Reply::ok)
}

/// Take an entry off the list
///
/// An entrant that has come of it stays.
#[utoipa::path(
    delete, path = "/v1/tournaments/{id}/sign-up/entries/{entry}",
    params(("id" = TournamentId, Path), ("entry" = EntryId, Path)),
    responses(
        (status = 204, description = "It is off the list."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn remove_sign_up_entry(
    path: Path<(TournamentId, EntryId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let removing = write.commit(move |transaction, _| organiser::remove_entry(transaction, *path));
    removing.await.map(Reply::no_content)
}
