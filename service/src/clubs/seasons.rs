//! A club's named periods. They may overlap, and changing one changes no match.

use db::seasons::{self, Season, SeasonId};
use db::{ClubId, Connection, Day, Time, closing};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ClubRight, Period, open_club};
use crate::input::Name;
use crate::store::{Transaction, kept_whole};
use crate::{Error, Result};

pub const MOST: usize = 1000;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Season)]
pub struct SeasonView {
    id: SeasonId,
    name: String,
    from: Day,
    to: Day,
    /// Since then its tables are stored, and players can only dispute its matches.
    #[serde(default)]
    closed_at: Option<Time>,
    /// It is closed, and no dispute in it is open.
    #[serde(default, rename = "final")]
    is_final: bool,
}

kept_whole!(SeasonView);

impl From<Season> for SeasonView {
    fn from(season: Season) -> Self {
        let Season { id, name, first_day: from, last_day: to, .. } = season;
        Self { id, name, from, to, closed_at: None, is_final: false }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SeasonList {
    items: Vec<SeasonView>,
}

/// Both days are included, and are those of the club's time zone.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Winter 2025/26", "from": "2025-10-01", "to": "2026-03-31"})))]
pub struct NewSeason {
    name: Name,
    from: Day,
    to: Day,
}

fn put_season(
    transaction: &mut Transaction,
    club_id: ClubId,
    id: SeasonId,
    new: NewSeason,
) -> Result<SeasonView> {
    let name = new.name.checked("/name")?;
    if new.to < new.from {
        return Err(Error::invalid("/to", text!("period-backwards")));
    }
    let mut others = seasons::of_club(transaction.connection, club_id)?;
    others.retain(|other| other.id != id);
    if others.iter().any(|other| other.name == name) {
        let text = text!("season-name-taken", name = name);
        return Err(Error::conflict("name_taken", text).at("/name"));
    }
    if others.len() >= MOST {
        return Err(Error::conflict("too_many_seasons", text!("seasons-too-many", most = MOST)));
    }
    let season = Season { id, club_id, name, first_day: new.from, last_day: new.to };
    seasons::put(transaction.connection, &season)?;
    Ok(season.into())
}

fn open_season(transaction: &mut Transaction, club: ClubId, id: SeasonId) -> Result<Season> {
    open_club(transaction, club, ClubRight::Keep)?;
    let closed = closing::seasons(transaction.connection, club)?;
    if let Some((season, _)) = closed.into_iter().find(|(season, _)| season.id == id) {
        return Err(Error::conflict("season_closed", text!("reopen-first", name = season.name)));
    }
    let found = seasons::find(transaction.connection, club, id)?;
    found.ok_or_else(|| Error::not_found(text!("no-such-season")))
}

pub fn list(transaction: &mut Transaction, id: ClubId) -> Result<SeasonList> {
    let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
    let closed = closing::seasons(transaction.connection, id)?;
    let disputed = closing::disputed(transaction.connection, id)?;
    let view = |season: Season| {
        let closed_at = closed.iter().find(|(one, _)| one.id == season.id).map(|(_, at)| *at);
        let is_final = closed_at.is_some()
            && !disputed.iter().any(|(_, at)| Period::of_season(&club, &season).holds(*at));
        SeasonView { closed_at, is_final, ..season.into() }
    };
    Ok(SeasonList {
        items: seasons::of_club(transaction.connection, id)?.into_iter().map(view).collect(),
    })
}

/// The name of a closed season in which this time lies.
pub(crate) fn closed_over(
    connection: &mut Connection,
    club: ClubId,
    time: Time,
) -> Result<Option<String>> {
    let closed = closing::seasons(connection, club)?;
    if closed.is_empty() {
        return Ok(None);
    }
    let Some(club) = db::clubs::find(connection, club)? else { return Ok(None) };
    let found = closed.into_iter().find(|(season, _)| Period::of_season(&club, season).holds(time));
    Ok(found.map(|(season, _)| season.name))
}

pub(crate) fn get(transaction: &mut Transaction, club: ClubId, id: SeasonId) -> Result<SeasonView> {
    let found = list(transaction, club)?.items.into_iter().find(|season| season.id == id);
    found.ok_or_else(|| Error::not_found(text!("no-such-season")))
}

pub fn create(transaction: &mut Transaction, id: ClubId, new: NewSeason) -> Result<SeasonView> {
    open_club(transaction, id, ClubRight::Keep)?;
    put_season(transaction, id, SeasonId::generate(), new)
}

pub fn update(
    transaction: &mut Transaction,
    club: ClubId,
    id: SeasonId,
    new: NewSeason,
) -> Result<SeasonView> {
    open_season(transaction, club, id)?;
    put_season(transaction, club, id, new)
}

pub fn delete(transaction: &mut Transaction, club: ClubId, id: SeasonId) -> Result<()> {
    open_season(transaction, club, id)?;
    seasons::delete(transaction.connection, id)?;
    Ok(())
}
