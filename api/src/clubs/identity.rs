//! Who a player is: the member who claims the record, or another player of the club.

use actix_web::web::Path;
use db::players::{self, Player};
use db::tournaments::entrants;
use db::{AccountId, ClubId, PlayerId};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::players::{ClubPlayer, find_player};
use super::{ClubRight, zone};
use crate::http::{Nothing, Problem, Reply, Result, Transaction, Write};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerClaim {
    /// You, unless an owner or secretary names another member.
    account: Option<AccountId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerMerge {
    /// The player that stays.
    into: PlayerId,
}

impl Transaction<'_> {
    /// A player that the caller has claimed, or any for those who keep the club's records.
    pub(super) fn open_own_player(&mut self, club: ClubId, id: PlayerId) -> Result<Player> {
        self.open_club(club, ClubRight::Belong)?;
        let player = find_player(self.connection, club, id)?;
        if player.account_id != Some(self.account) {
            self.open_club(club, ClubRight::Keep)?;
        }
        Ok(player)
    }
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
    let claiming = write.commit(move |transaction, claim| {
        let account = claim.account.unwrap_or(transaction.account);
        let own = account == transaction.account;
        transaction.open_club(club, if own { ClubRight::Belong } else { ClubRight::Keep })?;
        let connection = &mut *transaction.connection;
        let player = find_player(connection, club, id)?;
        if db::clubs::role(connection, club, account)?.is_none() {
            return Err(Problem::invalid("/account", text!("no-such-member")));
        }
        if player.account_id.is_some_and(|holder| holder != account) {
            let text = text!("player-claimed", name = player.name);
            return Err(Problem::conflict("player_claimed", text));
        }
        match players::claimed_by(connection, club, account)? {
            Some(other) if other.id != player.id => {
                let text = text!("member-is-another-player", name = other.name);
                return Err(Problem::conflict("already_a_player", text));
            }
            Some(_) => {}
            None => players::set_account(connection, player.id, Some(account))?,
        }
        Reply::ok(&ClubPlayer::from(Player { account_id: Some(account), ..player }))
    });
    claiming.await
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
    let releasing = write.commit(move |transaction, _| {
        let player = transaction.open_own_player(club, id)?;
        players::set_account(transaction.connection, player.id, None)?;
        Reply::ok(&ClubPlayer::from(Player { account_id: None, ..player }))
    });
    releasing.await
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
    write.commit(move |transaction, body| merge(transaction, club, id, body.into)).await
}

fn merge(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
    into: PlayerId,
) -> Result<Reply> {
    let (club, _) = transaction.open_club(club, ClubRight::Keep)?;
    let connection = &mut *transaction.connection;
    let going = find_player(connection, club.id, id)?;
    let staying = players::find(connection, into)?.filter(|player| player.club_id == going.club_id);
    let mut staying = staying.ok_or_else(|| Problem::invalid("/into", text!("no-such-player")))?;
    if id == into {
        return Err(Problem::invalid("/into", text!("merge-with-itself")));
    }
    if going.id == staying.id {
        // They have been merged before.
        return Reply::ok(&ClubPlayer::from(staying));
    }
    let (one, other) = (going.name, staying.name.clone());
    if let Some(time) = players::sat_together(connection, going.id, staying.id)? {
        let day = time.utc().with_timezone(&zone(&club)).date_naive().to_string();
        let text = text!("merge-sat-together", one = one, other = other, day = day);
        return Err(Problem::conflict("players_sat_together", text).at("/into"));
    }
    if let Some(name) = entrants::entered_together(connection, going.id, staying.id)? {
        let text = text!("merge-entered-together", one = one, other = other, tournament = name);
        return Err(Problem::conflict("players_entered_together", text).at("/into"));
    }
    if going.account_id.is_some() && staying.account_id.is_some() {
        let text = text!("merge-both-claimed", one = one, other = other);
        return Err(Problem::conflict("players_both_claimed", text).at("/into"));
    }
    players::merge(connection, going.id, staying.id)?;
    if going.account_id.is_some() {
        staying.account_id = going.account_id;
        players::set_account(connection, staying.id, staying.account_id)?;
    }
    Reply::ok(&ClubPlayer::from(staying))
}
