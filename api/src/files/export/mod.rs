//! Taking a club's record away.

mod json;
mod tables;
mod walk;

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use db::seasons::SeasonId;
use db::{ClubId, Connection};
use serde::Deserialize;
use sheets::Format;
use utoipa::{IntoParams, ToSchema};

use super::reply::attachment;
use super::stream::download;
use super::words::{self, Word};
use super::{SheetLocale, wording};
use crate::app::App;
use crate::auth::Caller;
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, DayOrTime, Period, open_club};
use crate::http::{Query, Result};
use walk::Selection;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ExportFormat {
    #[default]
    Csv,
    Xlsx,
    Json,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ExportRows {
    #[default]
    Matches,
    Rounds,
    Standings,
}

impl ExportRows {
    fn title(self) -> Word {
        match self {
            Self::Matches => words::MATCHES,
            Self::Rounds => words::ROUNDS,
            Self::Standings => words::STANDINGS,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ExportQuery {
    /// `csv` unless given.
    #[param(inline)]
    format: Option<ExportFormat>,
    /// `matches` unless given. JSON always holds all three.
    #[param(inline)]
    rows: Option<ExportRows>,
    /// Picks headings, separator and decimal mark: `en` (the default), `en-GB`, `en-US`, `de`,
    /// `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
    /// The first day, in the club's time zone; or the first moment.
    #[param(value_type = Option<String>, example = "2026-01-01")]
    from: Option<DayOrTime>,
    /// The last day; or a moment, which is itself left out.
    #[param(value_type = Option<String>, example = "2026-12-31")]
    to: Option<DayOrTime>,
    /// In place of `from` and `to`.
    season: Option<SeasonId>,
    /// Only this game.
    #[param(example = "klaberjass")]
    game: Option<String>,
}

impl ExportQuery {
    fn select(&self, connection: &mut Connection, caller: Caller, id: ClubId) -> Result<Selection> {
        let (club, _) = open_club(connection, caller.account, id, ClubRight::Belong)?;
        Ok(Selection {
            period: Period::asked(connection, Some(&club), self.from, self.to, self.season)?,
            game: self.game.as_deref().map(|game| known_game(game, "/game")).transpose()?,
            club,
        })
    }
}

/// A file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct File(pub actix_web::web::Bytes);

/// Export a club's record
///
/// The file shows one moment, however long it takes to arrive. JSON is the whole club: settings,
/// players, seasons, standings, and every match with its ledger.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/export", params(("id" = ClubId, Path), ExportQuery),
    responses((status = 200, description = "The file, as an attachment.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
        (Object = "application/json"),
    ))),
)]
pub async fn export_club(
    app: Data<App>,
    caller: Caller,
    id: Path<ClubId>,
    Query(query): Query<ExportQuery>,
) -> Result<HttpResponse> {
    let id = *id;
    // A request that will be refused takes no turn.
    let checking = move |connection: &mut Connection| {
        query.select(connection, caller, id).map(|selection| (selection.club.name, query))
    };
    let (club_name, query) = app.database.read(checking).await?;
    app.limits.files.take(&caller.account)?;

    let (rows, SheetLocale(locale)) =
        (query.rows.unwrap_or_default(), query.locale.unwrap_or_default());
    let format = match query.format.unwrap_or_default() {
        ExportFormat::Csv => Some(Format::Csv),
        ExportFormat::Xlsx => Some(Format::Xlsx),
        ExportFormat::Json => None,
    };
    let title = format!("{club_name} {}", rows.title().say(wording(locale).language));
    let head = match format {
        Some(format) => attachment(&title, format.extension(), format.media_type()),
        None => attachment(&club_name, "json", "application/json"),
    };
    let writing = download(app, head, move |snapshot, pipe| {
        let selection = query.select(snapshot, caller, id)?;
        match format {
            Some(format) => tables::write(snapshot, &selection, rows, format, locale, pipe),
            None => json::write(snapshot, &selection, pipe),
        }
    });
    writing.await
}
