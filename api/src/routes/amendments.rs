//! Correcting a match's day and players, and deleting what nobody needs.

use actix_web::web::Path;
use db::{ClubId, MatchId, PlayerId};
use service::MatchView;
use service::clubs::settings::ClubDeletion;
use service::clubs::{players, settings};
use service::commands::amendment::{self, MatchChange};

use crate::http::{IfMatch, Nothing, Query, Reply, Result, Write};

/// Correct a match's day or players
///
/// The rounds stay with their seats, and the ledger keeps what was changed, by whom and why. It is
/// for the match's owner; in a club, the day and a match that counts are for those who hold an
/// office. `If-Match` is optional.
#[utoipa::path(
    patch, path = "/v1/matches/{id}", request_body = MatchChange,
    params(("id" = MatchId, Path), ("If-Match" = Option<String>, Header, nullable = false)),
    responses(
        (status = 200, description = "The match.", body = MatchView),
        (status = 403, description = "It is not yours to correct, or a round of it is disputed or ruled and you may not rule on it."),
        (status = 412, description = "The match has changed; the current `match` is attached."),
    ),
)]
pub async fn update_match(
    id: Path<MatchId>,
    IfMatch { seen }: IfMatch,
    write: Write<MatchChange>,
) -> Result<Reply> {
    let amendment =
        write.decide(move |transaction, change| amendment::update(transaction, *id, &seen, change));
    amendment.await?.whole()
}

/// Delete a match outside a club
///
/// For good, and for everyone who shares it.
#[utoipa::path(
    delete, path = "/v1/matches/{id}", params(("id" = MatchId, Path)),
    responses(
        (status = 204, description = "The match is gone."),
        (status = 403, description = "You do not own it, or a round of it is disputed or ruled and you may not rule on it."),
        (status = 409, description = "`match_of_club`: void it instead."),
    ),
)]
pub async fn delete_match(id: Path<MatchId>, write: Write<Nothing>) -> Result<Reply> {
    let deleting = write.commit(move |transaction, _| amendment::delete(transaction, *id));
    deleting.await.map(Reply::no_content)
}

/// Delete a player who has not played
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/players/{player}",
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)),
    responses(
        (status = 204, description = "The player is gone."),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`player_has_played`: archive or merge the player instead."),
    ),
)]
pub async fn delete_player(path: Path<(ClubId, PlayerId)>, write: Write<Nothing>) -> Result<Reply> {
    let (club, id) = *path;
    let deleting = write.commit(move |transaction, _| players::delete(transaction, club, id));
    deleting.await.map(Reply::no_content)
}

/// Delete a club
///
/// For good, with its players, matches and tournaments. Export it first.
#[utoipa::path(
    delete, path = "/v1/clubs/{id}", params(("id" = ClubId, Path), ClubDeletion),
    responses(
        (status = 204, description = "The club is gone."),
        (status = 403, description = "You are not an owner."),
    ),
)]
pub async fn delete_club(
    id: Path<ClubId>,
    Query(asked): Query<ClubDeletion>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let deleting = write.commit(move |transaction, _| settings::delete(transaction, *id, asked));
    deleting.await.map(Reply::no_content)
}
