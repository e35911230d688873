//! Runs long work in portions, between which other writes get their turn. [`db::jobs`] says what a
//! job is, and `upkeep::jobs` lists their steps.

use std::time::{Duration, Instant};

use db::jobs::{self, Job};
use db::{AccountId, Connection};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::task::JoinHandle;

use super::Store;
use crate::Result;

/// No further step is begun in a write that has lasted this long.
pub(crate) const PORTION: Duration = Duration::from_millis(20);

/// Does one portion of any job, and says whether more is left.
pub type Worker = fn(&Store, &mut Connection, Job) -> Result<bool>;

/// Jobs that are running on tasks of their own, so that they go on when their caller hangs up.
#[must_use = "the caller waits for its jobs"]
pub(super) struct Started(Vec<JoinHandle<()>>);

impl Started {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub async fn finished(self) {
        for job in self.0 {
            // It fails only while the server stops, and goes on at the next start.
            let _ = job.await;
        }
    }
}

/// One portion of `job`. A `step` is small, such as one match, and says whether more is left.
pub(crate) fn portion<State: Serialize + DeserializeOwned>(
    connection: &mut Connection,
    job: Job,
    mut step: impl FnMut(&mut Connection, &mut State) -> Result<bool>,
) -> Result<bool> {
    let started = Instant::now();
    let Some(mut state) = jobs::state(connection, job)? else { return Ok(false) };
    while step(connection, &mut state)? {
        if started.elapsed() >= PORTION {
            return Ok(jobs::save(connection, job, &state).map(|()| true)?);
        }
    }
    Ok(jobs::end(connection, job).map(|()| false)?)
}

impl Store {
    /// At the end of a write. The jobs' first portions queue up behind it, and find nothing to do if
    /// it fails.
    pub(super) fn run_started(
        &self,
        connection: &mut Connection,
        payer: Option<AccountId>,
    ) -> Started {
        let started = jobs::take_started(connection).into_iter();
        Started(started.map(|job| self.runtime.spawn(self.clone().finish(job, payer))).collect())
    }

    /// Runs the job to its end. It has been decided already, so a failure is not its caller's: the
    /// job is tried again later.
    pub(crate) async fn finish(self, job: Job, payer: Option<AccountId>) {
        loop {
            let store = self.clone();
            let portion = self.database.write(move |connection| {
                let _charged = payer.map(|account| store.limits.work.measure(account));
                let goes_on = (store.worker)(&store, connection, job)?;
                Result::<_>::Ok((goes_on, store.run_started(connection, payer)))
            });
            match self.in_turn(portion).await {
                Ok((goes_on, started)) => {
                    started.finished().await;
                    if !goes_on {
                        return;
                    }
                }
                Err(error) => return tracing::warn!(%error, ?job, "a job must wait"),
            }
        }
    }

    /// However many jobs there are, a table waits for one portion only.
    pub(crate) async fn in_turn<T>(&self, portion: impl Future<Output = T>) -> T {
        let _turn = self.turn_of_jobs.lock().await;
        portion.await
    }
}
