//! The people on a club's sheets, who need no account.

use std::collections::HashSet;

use db::players::{self, Player};
use db::{AccountId, ClubId, Connection, PlayerId, claims};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClubRight, open_club};
use crate::input::Name;
use crate::matches::add_namesake;
use crate::store::{Added, Repeatable, Transaction};
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct ClubPlayer {
    pub(crate) id: PlayerId,
    name: String,
    /// No longer offered for new matches; the record stays.
    archived: bool,
    /// The member who has claimed this player.
    account: Option<AccountId>,
    /// A secretary has confirmed the claim, so that member may rename the player, and erases the
    /// name by deleting their account.
    claim_confirmed: bool,
}

impl ClubPlayer {
    fn new(Player { id, name, archived, account_id, .. }: Player, claim_confirmed: bool) -> Self {
        Self { id, name, archived, account: account_id, claim_confirmed }
    }

    pub(super) fn of(connection: &mut Connection, player: Player) -> Result<Self> {
        let is_confirmed = player.account_id.is_some()
            && claims::confirmed_for(connection, player.id)? == player.account_id;
        Ok(Self::new(player, is_confirmed))
    }
}

impl Repeatable for ClubPlayer {
    type Receipt = PlayerId;

    fn receipt(&self) -> PlayerId {
        self.id
    }

    fn recall(transaction: &mut Transaction, id: PlayerId) -> Result<Self> {
        let player = players::find(transaction.connection, id)?;
        let Some(player @ Player { club_id: Some(club), .. }) = player else {
            return Err(Error::not_found(text!("no-such-player")));
        };
        open_club(transaction, club, ClubRight::Belong)?;
        Self::of(transaction.connection, player)
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlayerName {
    pub id: PlayerId,
    pub name: String,
}

impl From<&Player> for PlayerName {
    fn from(player: &Player) -> Self {
        Self { id: player.id, name: player.name.clone() }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClubPlayerList {
    items: Vec<ClubPlayer>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PlayerQuery {
    /// Include the archived players.
    archived: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    name: Name,
    /// Another person than the player who has this name. The new one is `Name (2)` until renamed.
    namesake: Option<bool>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Hans Müller"})))]
pub struct PlayerChange {
    name: Option<Name>,
    archived: Option<bool>,
}

pub(super) fn find_player(
    connection: &mut Connection,
    club: ClubId,
    id: PlayerId,
) -> Result<Player> {
    let found = players::find(connection, id)?.filter(|player| player.club_id == Some(club));
    found.ok_or_else(|| Error::not_found(text!("no-such-player")))
}

/// A player that the caller has claimed, or any for those who keep the club's records.
pub(super) fn open_own_player(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
) -> Result<Player> {
    open_club(transaction, club, ClubRight::Belong)?;
    let player = find_player(transaction.connection, club, id)?;
    if player.account_id != Some(transaction.account) {
        open_club(transaction, club, ClubRight::Keep)?;
    }
    Ok(player)
}

pub fn list(
    transaction: &mut Transaction,
    id: ClubId,
    query: PlayerQuery,
) -> Result<ClubPlayerList> {
    open_club(transaction, id, ClubRight::Belong)?;
    let mut all = players::of_club(transaction.connection, id)?;
    all.retain(|player| !player.archived || query.archived == Some(true));
    let confirmed: HashSet<_> =
        claims::confirmed_in(transaction.connection, id)?.into_iter().collect();
    let shown = |player: Player| {
        let is_confirmed = confirmed.contains(&player.id);
        ClubPlayer::new(player, is_confirmed)
    };
    Ok(ClubPlayerList { items: all.into_iter().map(shown).collect() })
}

pub fn add(transaction: &mut Transaction, id: ClubId, new: NewPlayer) -> Result<Added<ClubPlayer>> {
    open_club(transaction, id, ClubRight::Belong)?;
    let name = new.name.checked("/name")?;
    let known = players::find_by_name(transaction.connection, id, &name)?;
    let repeat = known.is_some() && new.namesake != Some(true);
    let player = match known {
        Some(_) if !repeat => add_namesake(transaction, id, &name)?,
        Some(player) => player,
        None => transaction.add_player(Some(id), name)?,
    };
    Added::unless(repeat, ClubPlayer::of(transaction.connection, player)?)
}

pub fn update(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
    change: PlayerChange,
) -> Result<ClubPlayer> {
    let mut player = open_own_player(transaction, club, id)?;
    let (_, role) = open_club(transaction, club, ClubRight::Belong)?;
    let connection = &mut *transaction.connection;
    if !ClubRight::Keep.is_held_by(role)
        && claims::confirmed_for(connection, player.id)? != Some(transaction.account)
    {
        return Err(Error::forbidden(text!("renaming-not-yours")));
    }
    if let Some(name) = change.name {
        let name = name.checked("/name")?;
        if let Some(other) = players::find_by_name(connection, club, &name)?
            && other.id != player.id
        {
            let text = text!("player-name-taken", name = other.name);
            return Err(Error::conflict("name_taken", text).at("/name"));
        }
        super::former_names::keep(connection, club, &player, transaction.now)?;
        players::rename(connection, &player, &name)?;
        player.name = name;
    }
    if let Some(archived) = change.archived {
        players::set_archived(connection, player.id, archived)?;
        player.archived = archived;
    }
    ClubPlayer::of(connection, player)
}

/// One who has played is archived or merged instead.
pub fn delete(transaction: &mut Transaction, club: ClubId, id: PlayerId) -> Result<()> {
    open_club(transaction, club, ClubRight::Keep)?;
    let player = find_player(transaction.connection, club, id)?;
    if players::has_played(transaction.connection, player.id)? {
        let text = text!("player-has-played", name = player.name);
        return Err(Error::conflict("player_has_played", text));
    }
    db::imports::memory::forget_player(transaction.connection, club, player.id)?;
    Ok(players::delete(transaction.connection, player.id)?)
}
