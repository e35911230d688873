//! Bringing a file in: read it (`sheet`, `json`), compare it with the club (`plan`), and add what
//! is new in one transaction (`store`). Only the last holds up other writers.

mod columns;
mod contents;
mod games;
mod json;
mod plan;
mod play;
mod report;
mod row;
mod sheet;
mod sides;
mod store;

use bytes::Bytes;
use contents::Contents;
use db::clubs::Club;
use db::{AccountId, ClubId};
use plan::Plan;
pub use report::ImportReport;
use serde::Deserialize;
use sheets::Locale;
use tokio::sync::OwnedSemaphorePermit;
use utoipa::{IntoParams, ToSchema};

use super::{Files, SheetLocale};
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, open_club};
use crate::store::{Sender, Transaction};
use crate::{Error, Result};

/// Who plays with player 1, where a sheet numbers four players.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Partners {
    Adjacent,
    Opposite,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Only say what would happen.
    dry_run: Option<bool>,
    /// How the file writes dates and numbers, where that is ambiguous: `en-GB`, `en-US`, `de`,
    /// `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
    /// The game of rows that name none.
    #[param(example = "klaberjass")]
    game: Option<String>,
    /// For a sheet with players 1 to 4: `adjacent` if 1 and 2 play together, `opposite` if 1 and 3.
    #[param(inline)]
    partners: Option<Partners>,
}

/// What a sheet leaves open.
struct Context {
    club: Club,
    locale: Option<Locale>,
    game: Option<&'static str>,
    partners: Option<Partners>,
}

/// Leave to send a file, which is given before the file is let into memory.
pub struct Upload {
    context: Context,
    dry_run: bool,
    _turn: OwnedSemaphorePermit,
}

pub async fn admit(
    files: &Files,
    account: AccountId,
    id: ClubId,
    query: ImportQuery,
) -> Result<Upload> {
    let context = Context {
        club: files.store.read(account, move |transaction| open(transaction, id)).await?,
        locale: query.locale.map(|locale| locale.0),
        game: query.game.as_deref().map(|game| known_game(game, "/game")).transpose()?,
        partners: query.partners,
    };
    files.limits.files.take(&account)?;
    Ok(Upload {
        context,
        dry_run: query.dry_run == Some(true),
        _turn: files.turns.uploads.take().await?,
    })
}

impl Upload {
    pub async fn import(self, files: &Files, sender: Sender, file: Bytes) -> Result<ImportReport> {
        // The turn travels with the work, which goes on even if the caller hangs up.
        let (id, context, turn) =
            (self.context.club.id, self.context, files.turns.imports.take().await?);
        let reading = tokio::task::spawn_blocking(move || (read(&file, &context), turn));
        let (contents, turn) = reading.await.map_err(Error::internal)?;
        let planning = files.store.read(sender.account, move |transaction| {
            let club = open(transaction, id)?;
            Plan::of(transaction.connection, &club, contents?).map(|plan| (plan, turn))
        });
        let (plan, turn) = planning.await?;
        if self.dry_run {
            return Ok(plan.report());
        }
        let storing = files.store.write(sender, move |transaction| {
            let (_turn, club) = (turn, open(transaction, id)?);
            store::store(transaction, club, plan)
        });
        storing.await
    }
}

fn open(transaction: &mut Transaction, id: ClubId) -> Result<Club> {
    open_club(transaction, id, ClubRight::Keep).map(|(club, _)| club)
}

/// Fails only where the file is over a limit. What is wrong in it is part of its contents.
fn read(file: &[u8], context: &Context) -> Result<Contents> {
    let mut contents = Contents::default();
    match json::text(file) {
        Some(json) => json::read(&json, &mut contents)?,
        None => sheet::read(file, context, &mut contents)?,
    }
    Ok(contents)
}

/// Reads a file as an import does, and keeps nothing.
#[cfg(feature = "fuzz")]
pub fn read_import(file: &[u8]) {
    let club = Club {
        id: ClubId(Default::default()),
        name: String::new(),
        time_zone: "Europe/Zurich".into(),
        house_rules: Default::default(),
        created_at: db::Time::from_micros(0),
    };
    drop(read(file, &Context { club, locale: None, game: None, partners: None }));
}
