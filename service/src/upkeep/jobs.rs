//! The steps of every kind of job, and finishing those that were interrupted.

use std::time::Duration;

use db::jobs::Job;
use db::merging::Merge;
use db::{Connection, MatchId};

use crate::accounts::{deletion, takeover};
use crate::clubs::departure::Leaving;
use crate::files::import::take_back;
use crate::store::Store;
use crate::store::jobs::portion;
use crate::{Result, tournaments};

/// After a start, another instance has this long to show that it is at work on a job.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_secs(10);

pub(crate) fn work(store: &Store, connection: &mut Connection, job: Job) -> Result<bool> {
    match job {
        Job::RemoveImport { club, number } => portion(connection, job, |connection, removal| {
            take_back::Removal::step(removal, connection, club, number)
        }),
        Job::DeleteClub { club } => portion(connection, job, |connection, &mut ()| {
            Ok(db::clubs::delete_some(connection, club)?)
        }),
        Job::DeleteAccount { account } => portion(connection, job, |connection, &mut ()| {
            deletion::remove_some(connection, account)
        }),
        Job::TakeOver { guest, heir } => portion(connection, job, |connection, &mut ()| {
            takeover::move_some(connection, guest, heir)
        }),
        Job::LeaveMatches { club, account } => portion(connection, job, |connection, leaving| {
            Leaving::step(leaving, connection, club, account)
        }),
        Job::MergePlayers { .. } => portion(connection, job, |connection, merge: &mut Merge| {
            Ok(merge.move_some(connection)?)
        }),
        Job::TouchMatches { player } => portion(connection, job, |connection, last| {
            Ok(db::matches::touch_some_of(connection, player, last)?)
        }),
        Job::MoveTables { .. } => portion(connection, job, |connection, moving| {
            tournaments::TableMove::step(moving, store, connection)
        }),
        Job::DiscardTables { .. } => {
            portion(connection, job, |connection, left: &mut Vec<MatchId>| {
                let Some(id) = left.pop() else { return Ok(false) };
                // Its players may have begun meanwhile.
                if db::matches::find(connection, id)?.is_some_and(|it| it.projection.version == 1) {
                    db::discard_match(connection, id)?;
                }
                Ok(true)
            })
        }
    }
}

/// Takes up every job that has not moved since the last look: after a crash, on this instance or
/// another, or after the database has failed.
pub async fn finish_interrupted(store: Store) {
    let (mut seen, mut pause) = (Vec::new(), FIRST_PAUSE);
    loop {
        // Where the database is out of reach, every request says so.
        let jobs = store.database.read(db::jobs::under_way).await.unwrap_or_default();
        for &(job, _) in jobs.iter().filter(|job| seen.contains(*job)) {
            tracing::info!(?job, "taking up an interrupted job");
            store.clone().finish(job, None).await;
            if matches!(job, Job::DeleteAccount { .. }) {
                deletion::scrub(&store.database).await;
            }
        }
        seen = jobs;
        tokio::time::sleep(std::mem::replace(&mut pause, PAUSE)).await;
    }
}
