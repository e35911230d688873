//! Founding a club, its name, time zone and house rules, and its end.

use std::collections::BTreeMap;

use db::clubs::{self, Club, ClubRole, Member};
use db::{AccountId, ClubId, Connection, Json, PlayerId, Time};
use rules::{Game, Options, text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClubRight, house_rules, open_club};
use crate::input::Name;
use crate::limits::sizes;
use crate::store::{Repeatable, Transaction};
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
pub struct ClubView {
    id: ClubId,
    name: String,
    #[schema(example = "Europe/Zurich")]
    time_zone: String,
    /// By game, the options that new matches take unless they give their own.
    house_rules: BTreeMap<String, Options>,
    /// What a plain member enters by hand counts only once it is confirmed.
    confirms_results: bool,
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
            confirms_results: db::closing::confirms_results(connection, club.id)?,
            id: club.id,
            name: club.name,
            time_zone: club.time_zone,
            created_at: club.created_at,
            role,
        })
    }
}

impl Repeatable for ClubView {
    type Receipt = ClubId;

    fn receipt(&self) -> ClubId {
        self.id
    }

    fn recall(transaction: &mut Transaction, id: ClubId) -> Result<Self> {
        get(transaction, id)
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClubList {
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
    #[serde(default, deserialize_with = "rules::json::or_left_out")]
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
    /// From now on, final totals and backdated matches that a plain member enters count only once a
    /// secretary, referee or owner has confirmed them.
    confirms_results: Option<bool>,
}

pub fn checked_zone(name: &str) -> Result<String> {
    let zone = super::Zone::named(name).and_then(|zone| zone.name().map(str::to_owned));
    zone.ok_or_else(|| Error::invalid("/time_zone", text!("no-such-time-zone")))
}

pub fn create(transaction: &mut Transaction, new: NewClub) -> Result<ClubView> {
    let (account_id, now) = (transaction.account, transaction.now);
    let club = Club {
        id: ClubId::generate(),
        name: new.name.checked("/name")?,
        time_zone: checked_zone(new.time_zone.as_deref().unwrap_or("UTC"))?,
        house_rules: Json(house_rules::checked(new.house_rules)?),
        created_at: now,
    };
    sizes::room_for_a_member(transaction.connection, club.id, account_id)?;
    clubs::insert(transaction.connection, &club)?;
    let owner = Member { club_id: club.id, account_id, role: ClubRole::Owner, joined_at: now };
    clubs::add_member(transaction.connection, &owner)?;
    let view = ClubView::of(transaction.connection, account_id, (club, owner.role))?;
    Ok(view)
}

pub fn list(transaction: &mut Transaction) -> Result<ClubList> {
    let joined = clubs::of_account(transaction.connection, transaction.account)?.into_iter();
    let items = joined.map(|club| ClubView::of(transaction.connection, transaction.account, club));
    Ok(ClubList { items: items.collect::<Result<_>>()? })
}

pub fn get(transaction: &mut Transaction, id: ClubId) -> Result<ClubView> {
    let club = open_club(transaction, id, ClubRight::Belong)?;
    ClubView::of(transaction.connection, transaction.account, club)
}

pub fn update(transaction: &mut Transaction, id: ClubId, change: ClubChange) -> Result<ClubView> {
    let (mut club, role) = open_club(transaction, id, ClubRight::Keep)?;
    if let Some(name) = change.name {
        club.name = name.checked("/name")?;
    }
    if let Some(zone) = change.time_zone {
        club.time_zone = checked_zone(&zone)?;
    }
    if let Some(rules) = change.house_rules {
        club.house_rules = Json(house_rules::checked(rules)?);
    }
    if let Some(on) = change.confirms_results {
        db::closing::set_confirms_results(transaction.connection, id, on)?;
    }
    clubs::update(transaction.connection, &club)?;
    ClubView::of(transaction.connection, transaction.account, (club, role))
}

/// Leaves the other games' as they are, whoever has saved those meanwhile.
pub fn set_house_rules(
    transaction: &mut Transaction,
    id: ClubId,
    game: String,
    options: Options,
) -> Result<ClubView> {
    let (mut club, role) = open_club(transaction, id, ClubRight::Keep)?;
    let game =
        house_rules::known_game(&game, "").map_err(|_| Error::not_found(text!("no-such-game")))?;
    Game::new(game, None, &options)?;
    club.house_rules.0.insert(game.into(), options.0.into_iter().collect());
    clubs::update(transaction.connection, &club)?;
    ClubView::of(transaction.connection, transaction.account, (club, role))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameHouseRules {
    /// What the game's new matches take unless they give their own.
    pub options: Options,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubDeletion {
    /// The club's, so that no slip deletes another.
    name: String,
}

pub fn delete(transaction: &mut Transaction, id: ClubId, asked: ClubDeletion) -> Result<()> {
    if open_club(transaction, id, ClubRight::Own)?.0.name != asked.name.trim() {
        return Err(Error::invalid("/name", text!("club-other-name")));
    }
    super::links::revoke_all(transaction.connection, id)?;
    Ok(clubs::delete(transaction.connection, id)?)
}
