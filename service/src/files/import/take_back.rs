//! A club's imports, and taking one back: at its user's wish, or because it broke off.

use db::closed_tables::Reach;
use db::imports::{self, Import, ImportStatus, ItemKind};
use db::jobs::{self, Job};
use db::seasons::SeasonId;
use db::tournaments::TournamentId;
use db::tournaments::series::{self, SeriesId};
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::contents::Settings;
use super::origin::{self, ImportOrigin};
use super::{open, refuse_while_busy};
use crate::clubs::acts::{ActKind, Deed};
use crate::store::{Sender, Store, Transaction};
use crate::{Error, Result, closing};

const MOST_LISTED: i64 = 200;

#[derive(Serialize, ToSchema)]
pub struct ClubImports {
    /// The latest 200, newest first.
    items: Vec<ClubImport>,
}

#[derive(Serialize, ToSchema)]
struct ClubImport {
    number: i32,
    created_at: Time,
    /// How many it added.
    matches: i32,
    /// Tournaments, with or without tables.
    evenings: i32,
    taken_back: bool,
    #[serde(flatten)]
    origin: ImportOrigin,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TakeBackQuery {
    /// Also where matches of the import have been corrected, disputed or played on since.
    with_changes: Option<bool>,
}

pub fn list(transaction: &mut Transaction, club: ClubId) -> Result<ClubImports> {
    open(transaction, club)?;
    let all = imports::of_club(transaction.connection, club, MOST_LISTED)?;
    let mut origins =
        origin::shown(transaction.connection, club, all.last().map_or(0, |it| it.number))?;
    let shown = |Import { number, created_at, status, matches, evenings, .. }| {
        let taken_back = matches!(status, ImportStatus::TakingBack | ImportStatus::TakenBack);
        (taken_back || status == ImportStatus::Stored).then_some(ClubImport {
            number,
            created_at,
            matches,
            evenings,
            taken_back,
            origin: origins.remove(&number).unwrap_or_default(),
        })
    };
    Ok(ClubImports { items: all.into_iter().filter_map(shown).collect() })
}

/// Returns once nothing of it is left. Sent again, it changes nothing.
pub async fn take_back(
    store: &Store,
    sender: Sender,
    club: ClubId,
    number: i32,
    query: TakeBackQuery,
) -> Result<()> {
    let find = move |transaction: &mut Transaction| {
        open(transaction, club)?;
        let found = imports::find(transaction.connection, club, number)?;
        let is_listed = |it: &Import| {
            matches!(
                it.status,
                ImportStatus::Stored | ImportStatus::TakingBack | ImportStatus::TakenBack
            )
        };
        found.filter(is_listed).ok_or_else(|| Error::not_found(text!("import-no-such")))
    };
    let checking = store.read(sender.account, move |transaction| {
        let import = find(transaction)?;
        let is_asked = import.status == ImportStatus::Stored && query.with_changes != Some(true);
        match if is_asked { imports::changed_matches(transaction.connection, &import)? } else { 0 }
        {
            0 => Ok(()),
            count => {
                Err(Error::conflict("import_changed", text!("import-changed-since", count = count)))
            }
        }
    });
    checking.await?;
    let taking_back = store.write(sender, move |transaction| {
        let import = find(transaction)?;
        let connection = &mut *transaction.connection;
        let mut reach = Reach::default();
        match import.status {
            ImportStatus::TakenBack => return Ok(()),
            ImportStatus::Stored => {
                refuse_while_busy(connection, club)?;
                restore_settings(connection, &import)?;
                reach = Reach::of_import(connection, club, number)?;
            }
            _ => {}
        }
        imports::put(connection, &Import { status: ImportStatus::TakingBack, ..import })?;
        closing::follow(transaction, club, reach, Deed::new(ActKind::TakeBack))?;
        Ok(jobs::start(
            transaction.connection,
            Job::RemoveImport { club, number },
            &Removal::default(),
        )?)
    });
    taking_back.await
}

/// The state of the job that removes an import.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Removal {
    /// Whoever is still storing the import must give up.
    pub has_begun: bool,
}

impl Removal {
    /// Removes one thing. Says whether more is left.
    pub fn step(&mut self, connection: &mut Connection, club: ClubId, number: i32) -> Result<bool> {
        self.has_begun = true;
        let Some((kind, id)) = imports::take_item(connection, club, number)? else {
            let Some(import) = imports::find(connection, club, number)? else { return Ok(false) };
            let status = match import.status {
                ImportStatus::Storing => ImportStatus::Failed,
                _ => ImportStatus::TakenBack,
            };
            return Ok(imports::put(connection, &Import { status, ..import }).map(|()| false)?);
        };
        // An id may have gone to another club's match or tournament since this one was deleted.
        match kind {
            ItemKind::Series => {
                if series::find(connection, SeriesId(id))?.is_some_and(|row| row.club_id == club) {
                    db::closed_tables::remove(connection, db::closed_tables::ClosingId(id))?;
                    series::delete(connection, SeriesId(id))?;
                }
            }
            ItemKind::Tournament => {
                let found = db::tournaments::find(connection, TournamentId(id))?;
                if found.is_some_and(|row| row.club_id == club) {
                    db::tournaments::delete(connection, TournamentId(id))?;
                }
            }
            ItemKind::Match => {
                let found = db::matches::find(connection, MatchId(id))?;
                if found.is_some_and(|row| row.club_id == Some(club)) {
                    db::discard_match(connection, MatchId(id))?;
                }
            }
            ItemKind::Season => db::seasons::delete(connection, SeasonId(id))?,
            ItemKind::Player => imports::remove_idle_player(connection, club, PlayerId(id))?,
        }
        Ok(true)
    }
}

/// Unless someone has changed them since.
fn restore_settings(connection: &mut Connection, import: &Import) -> Result<()> {
    let Some(change) = &import.settings else { return Ok(()) };
    let [before, after]: [Settings; 2] = serde_json::from_str(change).map_err(Error::internal)?;
    if let Some(club) = db::clubs::find(connection, import.club_id)?
        && after == Settings::of(connection, &club)?
    {
        before.apply(connection, club)?;
    }
    Ok(())
}
