//! Who a player is: the member who claims the record, or another player of the club.

use db::merging::Merge;
use db::players::{self, Player};
use db::tournaments::entrants;
use db::{AccountId, ClubId, PlayerId, claims};
use rules::text;
use serde::Deserialize;
use utoipa::ToSchema;

use super::players::{ClubPlayer, find_player, open_own_player};
use super::{ClubRight, open_club, zone};
use crate::store::Transaction;
use crate::{Error, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerClaim {
    /// You, unless an owner or secretary names another member. Their claim, for themselves or for
    /// the member who has the player already, is a confirmed one.
    account: Option<AccountId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerMerge {
    /// The player that stays.
    into: PlayerId,
}

pub fn claim(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
    claim: PlayerClaim,
) -> Result<ClubPlayer> {
    let account = claim.account.unwrap_or(transaction.account);
    let own = account == transaction.account;
    let right = if own { ClubRight::Belong } else { ClubRight::Keep };
    let (_, role) = open_club(transaction, club, right)?;
    let connection = &mut *transaction.connection;
    let player = find_player(connection, club, id)?;
    if db::clubs::role(connection, club, account)?.is_none() {
        return Err(Error::invalid("/account", text!("no-such-member")));
    }
    if player.account_id.is_some_and(|holder| holder != account) {
        let text = text!("player-claimed", name = player.name);
        return Err(Error::conflict("player_claimed", text));
    }
    match players::claimed_by(connection, club, account)? {
        Some(other) if other.id != player.id => {
            let text = text!("member-is-another-player", name = other.name);
            return Err(Error::conflict("already_a_player", text));
        }
        Some(_) => {}
        None => players::set_account(connection, player.id, Some(account))?,
    }
    if ClubRight::Keep.is_held_by(role) {
        claims::confirm(connection, player.id, Some(account))?;
    }
    ClubPlayer::of(connection, Player { account_id: Some(account), ..player })
}

pub fn release(transaction: &mut Transaction, club: ClubId, id: PlayerId) -> Result<ClubPlayer> {
    let player = open_own_player(transaction, club, id)?;
    players::set_account(transaction.connection, player.id, None)?;
    claims::confirm(transaction.connection, player.id, None)?;
    ClubPlayer::of(transaction.connection, Player { account_id: None, ..player })
}

pub fn merge(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
    PlayerMerge { into }: PlayerMerge,
) -> Result<ClubPlayer> {
    let (club, _) = open_club(transaction, club, ClubRight::Keep)?;
    let connection = &mut *transaction.connection;
    let going = find_player(connection, club.id, id)?;
    let staying = players::find(connection, into)?.filter(|player| player.club_id == going.club_id);
    let mut staying = staying.ok_or_else(|| Error::invalid("/into", text!("no-such-player")))?;
    if id == into {
        return Err(Error::invalid("/into", text!("merge-with-itself")));
    }
    if going.id == staying.id {
        // They have been merged before.
        return ClubPlayer::of(connection, staying);
    }
    if Merge::under_way(connection, club.id)?.is_some() {
        // Until its seats have moved, nobody can tell who sat with whom.
        return Err(Error::unavailable("another merge is under way"));
    }
    let (one, other) = (going.name, staying.name.clone());
    if let Some(time) = players::sat_together(connection, going.id, staying.id)? {
        let day = zone(&club).day(time).to_string();
        let text = text!("merge-sat-together", one = one, other = other, day = day);
        return Err(Error::conflict("players_sat_together", text).at("/into"));
    }
    if let Some(name) = entrants::entered_together(connection, going.id, staying.id)? {
        let text = text!("merge-entered-together", one = one, other = other, tournament = name);
        return Err(Error::conflict("players_entered_together", text).at("/into"));
    }
    if going.account_id.is_some() && staying.account_id.is_some() {
        let text = text!("merge-both-claimed", one = one, other = other);
        return Err(Error::conflict("players_both_claimed", text).at("/into"));
    }
    Merge { from: going.id, into: staying.id }.begin(connection, club.id)?;
    if going.account_id.is_some() {
        staying.account_id = going.account_id;
        players::set_account(connection, staying.id, staying.account_id)?;
    }
    ClubPlayer::of(connection, staying)
}
