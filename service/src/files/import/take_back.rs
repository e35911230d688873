//! A club's imports, and taking one back: at its user's wish, or because it broke off.

use std::time::{Duration, Instant};

use chrono::TimeDelta;
use db::imports::{self, Import, ImportStatus, ItemKind};
use db::seasons::SeasonId;
use db::tournaments::TournamentId;
use db::{ClubId, Connection, MatchId, PlayerId, Time};
use rules::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::contents::Settings;
use super::{open, refuse_while_busy};
use crate::store::{Sender, Store, Transaction};
use crate::{Error, Result};

/// How long one write of an import, or of its taking back, goes on.
pub const PORTION: Duration = Duration::from_millis(25);
const MOST_LISTED: i64 = 200;
/// A server that starts gives another one this long to show that it is still storing.
const SIGN_OF_LIFE: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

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
    let shown = |Import { number, created_at, status, matches, evenings, .. }| {
        let taken_back = matches!(status, ImportStatus::TakingBack | ImportStatus::TakenBack);
        (taken_back || status == ImportStatus::Stored).then_some(ClubImport {
            number,
            created_at,
            matches,
            evenings,
            taken_back,
        })
    };
    let all = imports::of_club(transaction.connection, club, MOST_LISTED)?;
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
    let store = store.clone();
    // On its own task, since it must not stop halfway when its caller hangs up.
    let removing = tokio::spawn(async move {
        let beginning = store.write(sender, move |transaction| {
            let import = find(transaction)?;
            if import.status == ImportStatus::Stored {
                refuse_while_busy(transaction.connection, club)?;
                let (status, worked_at) = (ImportStatus::TakingBack, transaction.now);
                imports::put(transaction.connection, &Import { status, worked_at, ..import })?;
            }
            Ok(())
        });
        beginning.await?;
        abandon(&store, club, number, |_| false).await
    });
    removing.await.map_err(Error::internal)?
}

/// Removes what is left of an import that is being taken back, or that `has_failed`.
pub(super) async fn abandon(
    store: &Store,
    club: ClubId,
    number: i32,
    has_failed: impl Fn(&Import) -> bool + Copy + Send + 'static,
) -> Result<()> {
    let portion = move |connection: &mut Connection| {
        let Some(mut import) = imports::find(connection, club, number)? else { return Ok(true) };
        let done = match import.status {
            ImportStatus::TakingBack => ImportStatus::TakenBack,
            ImportStatus::Failing => ImportStatus::Failed,
            ImportStatus::Storing if has_failed(&import) => {
                import.status = ImportStatus::Failing;
                ImportStatus::Failed
            }
            _ => return Ok(true),
        };
        let is_done = remove_some(connection, &mut import)?;
        if is_done {
            import.status = done;
            restore_settings(connection, &import)?;
        }
        import.worked_at = Time::now();
        imports::put(connection, &import).map(|()| is_done).map_err(Error::from)
    };
    while !store.database.write(portion).await? {}
    Ok(())
}

/// True once nothing is left.
fn remove_some(connection: &mut Connection, import: &mut Import) -> Result<bool> {
    let started = Instant::now();
    for kind in [ItemKind::Tournament, ItemKind::Match, ItemKind::Season, ItemKind::Player] {
        while let ids @ [_, ..] = &imports::some_items(connection, import, kind, 50)?[..] {
            for id in ids.iter().copied() {
                match kind {
                    ItemKind::Tournament => {
                        // Its id may have gone to another club's since it was deleted.
                        let found = db::tournaments::find(connection, TournamentId(id))?;
                        if found.is_some_and(|row| row.club_id == import.club_id) {
                            db::tournaments::delete(connection, TournamentId(id))?;
                        }
                    }
                    ItemKind::Match => {
                        let found = db::matches::find(connection, MatchId(id))?;
                        if found.is_some_and(|row| row.club_id == Some(import.club_id)) {
                            db::matches::discard(connection, MatchId(id))?;
                            import.removed += 1;
                        }
                    }
                    ItemKind::Season => db::seasons::delete(connection, SeasonId(id))?,
                    ItemKind::Player => {
                        imports::remove_idle_player(connection, import.club_id, PlayerId(id))?
                    }
                }
                imports::remove_item(connection, import, kind, id)?;
                if started.elapsed() > PORTION {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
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

/// Before a server takes requests: removes what a crash has left half-stored or half taken back.
pub async fn clear_up(store: &Store) -> Result<()> {
    let under_way = store.database.read(imports::under_way).await?;
    if !under_way.is_empty() {
        tokio::time::sleep(SIGN_OF_LIFE).await;
    }
    for Import { club_id, number, worked_at, .. } in under_way {
        abandon(store, club_id, number, move |import| import.worked_at == worked_at).await?;
    }
    Ok(())
}

/// The same while serving, for what another instance or a failing database has left.
pub async fn keep_clearing_up(store: Store) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        let sweep = async {
            let long_ago = Time::now() - TimeDelta::seconds(SWEEP_EVERY.as_secs().cast_signed());
            let is_left = move |import: &Import| import.worked_at < long_ago;
            for import in store.database.read(imports::under_way).await?.into_iter().filter(is_left)
            {
                abandon(&store, import.club_id, import.number, is_left).await?;
            }
            Ok::<_, Error>(())
        };
        if let Err(error) = sweep.await {
            tracing::warn!(%error, "a broken-off import is not yet taken back");
        }
    }
}
