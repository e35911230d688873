//! The people on a club's sheets, who need no account.

use actix_web::web::Path;
use db::{ClubId, PlayerId};
use service::clubs::identity::{PlayerClaim, PlayerMerge};
use service::clubs::players::{ClubPlayer, ClubPlayerList, NewPlayer, PlayerChange, PlayerQuery};
use service::clubs::{identity, players};

use crate::http::{Nothing, Query, Reply, Result, Visitor, Write};

/// List a club's players
#[utoipa::path(
    get, path = "/v1/clubs/{id}/players", params(("id" = ClubId, Path), PlayerQuery),
    responses((status = 200, description = "The players, by name.", body = ClubPlayerList)),
)]
pub async fn list_players(
    visitor: Visitor,
    id: Path<ClubId>,
    Query(query): Query<PlayerQuery>,
) -> Result<Reply> {
    visitor
        .read(move |transaction| players::list(transaction, *id, query))
        .await
        .and_then(Reply::ok)
}

/// Add a player
///
/// A new name in one of the club's matches does the same.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/players", params(("id" = ClubId, Path)), request_body = NewPlayer,
    responses(
        (status = 201, description = "The new player.", body = ClubPlayer),
        (status = 200, description = "The player who already has this name.", body = ClubPlayer),
    ),
)]
pub async fn add_player(id: Path<ClubId>, write: Write<NewPlayer>) -> Result<Reply> {
    write
        .commit(move |transaction, new| players::add(transaction, *id, new))
        .await
        .and_then(Reply::added)
}

/// Rename or archive a player
#[utoipa::path(
    patch, path = "/v1/clubs/{id}/players/{player}", request_body = PlayerChange,
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)),
    responses(
        (status = 200, description = "The player.", body = ClubPlayer),
        (status = 403, description = "You are neither owner nor secretary, nor this player."),
        (status = 409, description = "`name_taken`: another player has this name."),
    ),
)]
pub async fn update_player(
    path: Path<(ClubId, PlayerId)>,
    write: Write<PlayerChange>,
) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, change| players::update(transaction, club, id, change))
        .await
        .and_then(Reply::ok)
}

/// Claim a player's record
///
/// From then on you may score every new match in which that player sits. A claim gives no right
/// to change earlier matches.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/players/{player}/claim", request_body = PlayerClaim,
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)),
    responses(
        (status = 200, description = "The player.", body = ClubPlayer),
        (status = 403, description = "Only an owner or secretary claims for another."),
        (status = 409, description = "`player_claimed` by someone else, or `already_a_player` in this club."),
    ),
)]
pub async fn claim_player(
    path: Path<(ClubId, PlayerId)>,
    write: Write<PlayerClaim>,
) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, claim| identity::claim(transaction, club, id, claim))
        .await
        .and_then(Reply::ok)
}

/// Undo the claim on a player
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/players/{player}/claim",
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)),
    responses(
        (status = 200, description = "The player, unclaimed.", body = ClubPlayer),
        (status = 403, description = "You are neither owner nor secretary, nor this player."),
    ),
)]
pub async fn release_player(
    path: Path<(ClubId, PlayerId)>,
    write: Write<Nothing>,
) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, _| identity::release(transaction, club, id))
        .await
        .and_then(Reply::ok)
}

/// Merge two players that are one person
///
/// This player's matches and claim go to the other, and its id and name lead there from now on.
/// It cannot be undone.
#[utoipa::path(
    post, path = "/v1/clubs/{id}/players/{player}/merge", request_body = PlayerMerge,
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)),
    responses(
        (status = 200, description = "The player that stays.", body = ClubPlayer),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`players_sat_together` in a match, `players_entered_together` in a tournament, or `players_both_claimed`."),
    ),
)]
pub async fn merge_player(
    path: Path<(ClubId, PlayerId)>,
    write: Write<PlayerMerge>,
) -> Result<Reply> {
    let (club, id) = *path;
    write
        .commit(move |transaction, body| {
            service::closing::merge_players(transaction, club, id, body)
        })
        .await
        .and_then(Reply::ok)
}
