//! Taking a club's record away.

mod json;
mod tables;
mod walk;

use db::seasons::SeasonId;
use db::{AccountId, ClubId};
use serde::Deserialize;
use sheets::Format;
use utoipa::{IntoParams, ToSchema};
use walk::Selection;

use super::stream::download;
use super::words::{self, Word};
use super::{Download, FileName, Files, SheetLocale, wording};
use crate::Result;
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, DayOrTime, Period, open_club};
use crate::store::Transaction;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Csv,
    Xlsx,
    Json,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportRows {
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
    fn select(&self, transaction: &mut Transaction, id: ClubId) -> Result<Selection> {
        let (club, _) = open_club(transaction, id, ClubRight::Belong)?;
        Ok(Selection {
            period: Period::asked(
                transaction.connection,
                Some(&club),
                self.from,
                self.to,
                self.season,
            )?,
            game: self.game.as_deref().map(|game| known_game(game, "/game")).transpose()?,
            club,
        })
    }
}

pub async fn club(
    files: &Files,
    account: AccountId,
    id: ClubId,
    query: ExportQuery,
) -> Result<(FileName, Download)> {
    // A request that will be refused takes no turn.
    let checking = move |transaction: &mut Transaction| {
        query.select(transaction, id).map(|selection| (selection.club.name, query))
    };
    let (club_name, query) = files.store.read(account, checking).await?;
    files.limits.files.take(&account)?;

    let (rows, SheetLocale(locale)) =
        (query.rows.unwrap_or_default(), query.locale.unwrap_or_default());
    let format = match query.format.unwrap_or_default() {
        ExportFormat::Csv => Some(Format::Csv),
        ExportFormat::Xlsx => Some(Format::Xlsx),
        ExportFormat::Json => None,
    };
    let title = format!("{club_name} {}", rows.title().say(wording(locale).language));
    let name =
        format.map_or(FileName::of_json(club_name), |format| FileName::of_table(title, format));
    let writing = download(files, account, move |transaction, pipe| {
        let selection = query.select(transaction, id)?;
        match format {
            Some(format) => {
                tables::write(transaction.connection, &selection, rows, format, locale, pipe)
            }
            None => json::write(transaction.connection, &selection, pipe),
        }
    });
    Ok((name, writing.await?))
}
