//! The people on a club's sheets, who need no account.

use actix_web::web::{Data, Path};
use db::players::{self, Player};
use db::{AccountId, ClubId, Connection, PlayerId};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClubRight, open_club};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Name, Problem, Query, Reply, Result, Write};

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
struct ClubPlayerList {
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
    found.ok_or_else(|| Problem::not_found(text!("no-such-player")))
}

/// List a club's players
#[utoipa::path(
    get, path = "/v1/clubs/{id}/players", params(("id" = ClubId, Path), PlayerQuery),
    responses((status = 200, description = "The players, by name.", body = ClubPlayerList)),
)]
pub async fn list_players(
    app: Data<App>,
    caller: Caller,
    id: Path<ClubId>,
    Query(query): Query<PlayerQuery>,
) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        open_club(connection, caller.account, *id, ClubRight::Belong)?;
        let mut all = players::of_club(connection, *id)?;
        all.retain(|player| !player.archived || query.archived == Some(true));
        Reply::ok(&ClubPlayerList { items: all.into_iter().map(Into::into).collect() })
    });
    listing.await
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
    let adding = write.commit(move |transaction, new| {
        transaction.open_club(*id, ClubRight::Belong)?;
        let name = new.name.checked("/name")?;
        let known = players::find_by_name(transaction.connection, *id, &name)?;
        let repeat = known.is_some();
        let player = match known {
            Some(player) => player,
            None => players::create(transaction.connection, Some(*id), name, transaction.account)?,
        };
        Reply::created_unless(repeat, &ClubPlayer::from(player))
    });
    adding.await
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
    let changing = write.commit(move |transaction, change| {
        let mut player = transaction.open_own_player(club, id)?;
        let connection = &mut *transaction.connection;
        if let Some(name) = change.name {
            let name = name.checked("/name")?;
            if let Some(other) = players::find_by_name(connection, club, &name)?
                && other.id != player.id
            {
                let text = text!("player-name-taken", name = other.name);
                return Err(Problem::conflict("name_taken", text).at("/name"));
            }
            players::rename(connection, &player, &name)?;
            player.name = name;
        }
        if let Some(archived) = change.archived {
            players::set_archived(connection, player.id, archived)?;
            player.archived = archived;
        }
        Reply::ok(&ClubPlayer::from(player))
    });
    changing.await
}
