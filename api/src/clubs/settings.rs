//! Founding a club, and its name, time zone and house rules.

use actix_web::web::{Data, Path};
use chrono_tz::Tz;
use db::clubs::{self, Club, ClubRole, Member};
use db::{AccountId, ClubId, Connection, Json, PlayerId, Time};
use rules::{Options, text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

use super::{ClubRight, house_rules, open_club};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Name, Problem, Reply, Result, Write};

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
pub struct ClubView {
    id: ClubId,
    name: String,
    #[schema(example = "Europe/Zurich")]
    time_zone: String,
    /// By game, the options that new matches take unless they give their own.
    house_rules: BTreeMap<String, Options>,
    created_at: Time,
    /// Yours.
    role: ClubRole,
    /// The player that you have claimed.
    player: Option<PlayerId>,
}

impl ClubView {
    pub fn of(
        connection: &mut Connection,
        account: AccountId,
        (club, role): (Club, ClubRole),
    ) -> Result<Self> {
        Ok(Self {
            player: db::players::claimed_by(connection, club.id, account)?.map(|player| player.id),
            house_rules: house_rules::of(&club),
            id: club.id,
            name: club.name,
            time_zone: club.time_zone,
            created_at: club.created_at,
            role,
        })
    }
}

#[derive(Serialize, ToSchema)]
struct ClubList {
    items: Vec<ClubView>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Jassclub Rössli", "time_zone": "Europe/Zurich"})))]
pub struct NewClub {
    name: Name,
    /// An IANA name. It decides on which day a match was played. UTC unless given.
    time_zone: Option<String>,
    /// By game, the options that new matches take unless they give their own.
    #[serde(default)]
    house_rules: BTreeMap<String, Options>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"house_rules": {"klaberjass": {"target": 1000}}})))]
pub struct ClubChange {
    name: Option<Name>,
    time_zone: Option<String>,
    /// Replaces the house rules of all games. Matches that have begun keep their own.
    house_rules: Option<BTreeMap<String, Options>>,
}

pub fn checked_zone(name: &str) -> Result<String> {
    let zone = name.parse::<Tz>().map(|zone| zone.name().to_owned());
    zone.map_err(|_| Problem::invalid("/time_zone", text!("no-such-time-zone")))
}

/// Found a club
///
/// You become its owner.
#[utoipa::path(
    post, path = "/v1/clubs", request_body = NewClub,
    responses((status = 201, description = "The new club.", body = ClubView)),
)]
pub async fn create_club(write: Write<NewClub>) -> Result<Reply> {
    let founding = write.commit(|transaction, new| {
        let (account_id, now) = (transaction.account, transaction.now);
        let club = Club {
            id: ClubId::generate(),
            name: new.name.checked("/name")?,
            time_zone: checked_zone(new.time_zone.as_deref().unwrap_or("UTC"))?,
            house_rules: Json(house_rules::checked(new.house_rules)?),
            created_at: now,
        };
        clubs::insert(transaction.connection, &club)?;
        let owner = Member { club_id: club.id, account_id, role: ClubRole::Owner, joined_at: now };
        clubs::add_member(transaction.connection, &owner)?;
        let view = ClubView::of(transaction.connection, account_id, (club, owner.role))?;
        Reply::created_unless(false, &view)
    });
    founding.await
}

/// List your clubs
#[utoipa::path(
    get, path = "/v1/clubs",
    responses((status = 200, description = "Every club that you belong to.", body = ClubList)),
)]
pub async fn list_clubs(app: Data<App>, Caller { account, .. }: Caller) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        let joined = clubs::of_account(connection, account)?.into_iter();
        let items = joined.map(|club| ClubView::of(connection, account, club));
        Reply::ok(&ClubList { items: items.collect::<Result<_>>()? })
    });
    listing.await
}

/// Read a club
#[utoipa::path(
    get, path = "/v1/clubs/{id}", params(("id" = ClubId, Path)),
    responses((status = 200, description = "The club.", body = ClubView)),
)]
pub async fn get_club(app: Data<App>, caller: Caller, id: Path<ClubId>) -> Result<Reply> {
    let reading = app.database.read(move |connection| {
        let club = open_club(connection, caller.account, *id, ClubRight::Belong)?;
        Reply::ok(&ClubView::of(connection, caller.account, club)?)
    });
    reading.await
}

/// Change a club's settings
#[utoipa::path(
    patch, path = "/v1/clubs/{id}", params(("id" = ClubId, Path)), request_body = ClubChange,
    responses(
        (status = 200, description = "The club as it is now.", body = ClubView),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn update_club(id: Path<ClubId>, write: Write<ClubChange>) -> Result<Reply> {
    let changing = write.commit(move |transaction, change| {
        let (mut club, role) = transaction.open_club(*id, ClubRight::Keep)?;
        if let Some(name) = change.name {
            club.name = name.checked("/name")?;
        }
        if let Some(zone) = change.time_zone {
            club.time_zone = checked_zone(&zone)?;
        }
        if let Some(rules) = change.house_rules {
            club.house_rules = Json(house_rules::checked(rules)?);
        }
        clubs::update(transaction.connection, &club)?;
        Reply::ok(&ClubView::of(transaction.connection, transaction.account, (club, role))?)
    });
    changing.await
}
