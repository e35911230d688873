//! Taking a club's record away.

mod json;
mod tables;
mod walk;

use crate::matches::{Right, open_match};
use db::seasons::SeasonId;
use db::{AccountId, ClubId, MatchId};
use importer::words::{self, Word};
use serde::Deserialize;
use sheets::Format;
pub(super) use tables::of_standing;
use utoipa::{IntoParams, ToSchema};
use walk::{Selection, Source};

use super::stream::download;
use super::{Download, FileName, Files, SheetLocale, wording};
use crate::Result;
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, DayOrTime, Period, Zone, open_club, zone};
use crate::store::Transaction;

const LONGEST_CLUB_NAME: usize = 40;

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
    /// What tells this file from the club's others: the game, and the season or the days.
    fn scope(&self, transaction: &mut Transaction, selection: &Selection) -> Result<String> {
        let Selection { club, period, game, .. } = selection;
        let season = self.season.map(|id| db::seasons::find(transaction.connection, club.id, id));
        let day = |time: db::Time| zone(club).day(time).to_string();
        let days = [period.from, period.until.map(|until| until - chrono::TimeDelta::seconds(1))];
        let when = match season.transpose()?.flatten() {
            Some(season) => season.name,
            None => days.into_iter().flatten().map(day).collect::<Vec<_>>().join(" "),
        };
        Ok(format!("{} {when}", game.unwrap_or_default()))
    }

    fn select(&self, transaction: &mut Transaction, id: ClubId) -> Result<Selection> {
        let (club, role) = open_club(transaction, id, ClubRight::Belong)?;
        Ok(Selection {
            for_organiser: ClubRight::Keep.is_held_by(role),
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
        let selection = query.select(transaction, id)?;
        let scope = query.scope(transaction, &selection)?;
        Ok((selection.club.name, scope, query))
    };
    let (club_name, scope, query) = files.store.read(account, checking).await?;
    files.limits.files.take(&account)?;

    let (rows, SheetLocale(locale)) =
        (query.rows.unwrap_or_default(), query.locale.unwrap_or_default());
    let format = match query.format.unwrap_or_default() {
        ExportFormat::Csv => Some(Format::Csv),
        ExportFormat::Xlsx => Some(Format::Xlsx),
        ExportFormat::Json => None,
    };
    // A file's name is cut off at its end.
    let club_name: String = club_name.chars().take(LONGEST_CLUB_NAME).collect();
    let title = format!("{club_name} {} {scope}", rows.title().say(wording(locale).language));
    let name = format.map_or(FileName::of_json(format!("{club_name} {scope}")), |format| {
        FileName::of_table(title, format)
    });
    let writing = download(files, account, move |transaction, pipe| {
        let selection = query.select(transaction, id)?;
        match format {
            Some(format) => tables::write(
                transaction.connection,
                &Source::Club(selection),
                rows,
                format,
                locale,
                pipe,
            ),
            None => json::write(transaction.connection, &selection, pipe),
        }
    });
    Ok((name, writing.await?))
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TableFormat {
    #[default]
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct MatchExportQuery {
    /// `csv` unless given.
    #[param(inline)]
    format: Option<TableFormat>,
    /// As for a club's export.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
}

/// The table of rounds, with one match in it.
pub async fn one_match(
    files: &Files,
    account: AccountId,
    id: MatchId,
    query: MatchExportQuery,
) -> Result<(FileName, Download)> {
    let open = move |transaction: &mut Transaction| {
        let loaded = open_match(transaction, id, Right::Watch)?;
        let club = loaded.row.club_id.map(|club| db::clubs::find(transaction.connection, club));
        Ok((loaded, club.transpose()?.flatten().as_ref().map_or(Zone::UTC, zone)))
    };
    let (loaded, zone) = files.store.read(account, open).await?;
    files.limits.files.take(&account)?;
    let SheetLocale(locale) = query.locale.unwrap_or_default();
    let format = match query.format.unwrap_or_default() {
        TableFormat::Csv => Format::Csv,
        TableFormat::Xlsx => Format::Xlsx,
    };
    let names: Vec<_> = loaded.players.iter().map(|player| &*player.name).collect();
    let played_at = zone.clock(loaded.row.played_at).format("%F %H%M");
    let name = FileName::of_table(format!("{played_at} {}", names.join(" ")), format);
    let writing = download(files, account, move |transaction, pipe| {
        let (loaded, zone) = open(transaction)?;
        tables::write(
            transaction.connection,
            &Source::Match(loaded, zone),
            ExportRows::Rounds,
            format,
            locale,
            pipe,
        )
    });
    Ok((name, writing.await?))
}
