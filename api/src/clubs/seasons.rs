//! A club's named periods. They may overlap, and changing one changes no match.

use actix_web::web::{Data, Path};
use db::seasons::{self, Season, SeasonId};
use db::{ClubId, Day};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ClubRight, open_club};
use crate::app::App;
use crate::auth::Caller;
use crate::http::{Name, Nothing, Problem, Reply, Result, Transaction, Write};

pub const MOST: usize = 1000;

#[derive(Serialize, ToSchema)]
#[schema(as = Season)]
struct SeasonView {
    id: SeasonId,
    name: String,
    from: Day,
    to: Day,
}

impl From<Season> for SeasonView {
    fn from(season: Season) -> Self {
        Self { id: season.id, name: season.name, from: season.first_day, to: season.last_day }
    }
}

#[derive(Serialize, ToSchema)]
struct SeasonList {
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

impl Transaction<'_> {
    fn put_season(&mut self, club_id: ClubId, id: SeasonId, new: NewSeason) -> Result<SeasonView> {
        let name = new.name.checked("/name")?;
        if new.to < new.from {
            return Err(Problem::invalid("/to", text!("period-backwards")));
        }
        let mut others = seasons::of_club(self.connection, club_id)?;
        others.retain(|other| other.id != id);
        if others.iter().any(|other| other.name == name) {
            let text = text!("season-name-taken", name = name);
            return Err(Problem::conflict("name_taken", text).at("/name"));
        }
        if others.len() >= MOST {
            return Err(Problem::conflict(
                "too_many_seasons",
                text!("seasons-too-many", most = MOST),
            ));
        }
        let season = Season { id, club_id, name, first_day: new.from, last_day: new.to };
        seasons::put(self.connection, &season)?;
        Ok(season.into())
    }

    fn open_season(&mut self, club: ClubId, id: SeasonId) -> Result<Season> {
        self.open_club(club, ClubRight::Keep)?;
        let found = seasons::find(self.connection, club, id)?;
        found.ok_or_else(|| Problem::not_found(text!("no-such-season")))
    }
}

/// List a club's seasons
#[utoipa::path(
    get, path = "/v1/clubs/{id}/seasons", params(("id" = ClubId, Path)),
    responses((status = 200, description = "The latest first.", body = SeasonList)),
)]
pub async fn list_seasons(app: Data<App>, caller: Caller, id: Path<ClubId>) -> Result<Reply> {
    let listing = app.database.read(move |connection| {
        open_club(connection, caller.account, *id, ClubRight::Belong)?;
        let items = seasons::of_club(connection, *id)?.into_iter().map(Into::into).collect();
        Reply::ok(&SeasonList { items })
    });
    listing.await
}

/// Add a season
#[utoipa::path(
    post, path = "/v1/clubs/{id}/seasons", params(("id" = ClubId, Path)), request_body = NewSeason,
    responses(
        (status = 201, description = "The new season.", body = SeasonView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`name_taken`, or `too_many_seasons`: the club has 1,000."),
    ),
)]
pub async fn create_season(id: Path<ClubId>, write: Write<NewSeason>) -> Result<Reply> {
    let adding = write.commit(move |transaction, new| {
        transaction.open_club(*id, ClubRight::Keep)?;
        Reply::created_unless(false, &transaction.put_season(*id, SeasonId::generate(), new)?)
    });
    adding.await
}

/// Change a season
#[utoipa::path(
    put, path = "/v1/clubs/{id}/seasons/{season}", request_body = NewSeason,
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 200, description = "The season.", body = SeasonView),
        (status = 403, description = "You are neither owner nor secretary."),
        (status = 409, description = "`name_taken`: another season has this name."),
    ),
)]
pub async fn update_season(
    path: Path<(ClubId, SeasonId)>,
    write: Write<NewSeason>,
) -> Result<Reply> {
    let (club, id) = *path;
    let changing = write.commit(move |transaction, new| {
        transaction.open_season(club, id)?;
        Reply::ok(&transaction.put_season(club, id, new)?)
    });
    changing.await
}

/// Delete a season
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/seasons/{season}",
    params(("id" = ClubId, Path), ("season" = SeasonId, Path)),
    responses(
        (status = 204, description = "The season is gone; its matches stay."),
        (status = 403, description = "You are neither owner nor secretary."),
    ),
)]
pub async fn delete_season(path: Path<(ClubId, SeasonId)>, write: Write<Nothing>) -> Result<Reply> {
    let (club, id) = *path;
    let deleting = write.commit(move |transaction, _| {
        transaction.open_season(club, id)?;
        seasons::delete(transaction.connection, id)?;
        Ok(Reply::no_content())
    });
    deleting.await
}
