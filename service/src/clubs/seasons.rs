//! A club's named periods. They may overlap, and changing one changes no match.

use db::seasons::{self, Season, SeasonId};
use db::{ClubId, Day};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ClubRight, open_club};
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
}

kept_whole!(SeasonView);

impl From<Season> for SeasonView {
    fn from(season: Season) -> Self {
        Self { id: season.id, name: season.name, from: season.first_day, to: season.last_day }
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
    let found = seasons::find(transaction.connection, club, id)?;
    found.ok_or_else(|| Error::not_found(text!("no-such-season")))
}

pub fn list(transaction: &mut Transaction, id: ClubId) -> Result<SeasonList> {
    open_club(transaction, id, ClubRight::Belong)?;
    let items = seasons::of_club(transaction.connection, id)?.into_iter().map(Into::into).collect();
    Ok(SeasonList { items })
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
