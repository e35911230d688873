//! The people on a club's sheets, who need no account.

use db::players::{self, Player};
use db::{AccountId, ClubId, Connection, PlayerId};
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
    id: PlayerId,
    name: String,
    /// No longer offered for new matches; the record stays.
    archived: bool,
    /// The member who has claimed this player.
    account: Option<AccountId>,
}

impl From<Player> for ClubPlayer {
    fn from(Player { id, name, archived, account_id, .. }: Player) -> Self {
        Self { id, name, archived, account: account_id }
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
        open_club(transaction, club, ClubRight::Belong).map(|_| player.into())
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
    Ok(ClubPlayerList { items: all.into_iter().map(Into::into).collect() })
}

pub fn add(transaction: &mut Transaction, id: ClubId, new: NewPlayer) -> Result<Added<ClubPlayer>> {
    open_club(transaction, id, ClubRight::Belong)?;
    let name = new.name.checked("/name")?;
    let known = players::find_by_name(transaction.connection, id, &name)?;
    let repeat = known.is_some() && new.namesake != Some(true);
    let player = match known {
        Some(_) if !repeat => add_namesake(transaction, id, &name)?,
        Some(player) => player,
        None => players::create(transaction.connection, Some(id), name, transaction.account)?,
    };
    Added::unless(repeat, ClubPlayer::from(player))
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
    if let Some(name) = change.name {
        let name = name.checked("/name")?;
        // Anyone can claim a free player, and two names swapped would swap two places.
        if name != player.name
            && !ClubRight::Keep.is_held_by(role)
            && db::closing::any(connection, club)?
            && players::has_played(connection, player.id)?
        {
            return Err(Error::forbidden(text!("renaming-not-yours")));
        }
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
    Ok(ClubPlayer::from(player))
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
