//! Work that outlasts one turn of the writer.
//!
//! The write that decides on it records a job, and already makes the outcome count. The job then
//! brings the many rows into line, in portions. Each portion reads the job's row and stores how far
//! it has come, so any instance can go on with it, also after a crash.

use diesel::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::schema::jobs;
use crate::tournaments::TournamentId;
use crate::{AccountId, ClubId, Connection, Error, Json, PlayerId, Result, Time};

/// What is to be done, and to what. It is stored, so a later release must still read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// One that is taken back, or that broke off while it was stored.
    RemoveImport {
        club: ClubId,
        number: i32,
    },
    DeleteClub {
        club: ClubId,
    },
    DeleteAccount {
        account: AccountId,
    },
    /// An account gets all that a guest has.
    TakeOver {
        guest: AccountId,
        heir: AccountId,
    },
    /// Takes someone who has left a club, or an office in it, out of its matches.
    LeaveMatches {
        club: ClubId,
        account: AccountId,
    },
    MergePlayers {
        club: ClubId,
    },
    /// Tells caches and phones that the matches of a player show something new.
    TouchMatches {
        player: PlayerId,
    },
    /// Puts a tournament's matches on their new days.
    MoveTables {
        tournament: TournamentId,
    },
    /// Deletes the unused tables of a tournament that is gone.
    DiscardTables {
        tournament: TournamentId,
    },
}

/// Records the job, for the caller of this write to run. Where it is under way already, it begins
/// again from `state`.
pub fn start(connection: &mut Connection, job: Job, state: &impl Serialize) -> Result<()> {
    connection.started_jobs.push(job);
    save(connection, job, state)
}

/// Those that the running write has started.
pub fn take_started(connection: &mut Connection) -> Vec<Job> {
    std::mem::take(&mut connection.started_jobs)
}

/// Records the job, and that someone is at work on it.
pub fn save(connection: &mut Connection, job: Job, state: &impl Serialize) -> Result<()> {
    let state = serde_json::to_string(state).map_err(|error| Error::Failed(error.to_string()))?;
    let changing = (jobs::state.eq(&state), jobs::worked_at.eq(Time::now()));
    query!(connection => {
        let insert = diesel::insert_into(jobs::table).values((jobs::job.eq(Json(job)), changing));
        insert.on_conflict(jobs::job).do_update().set(changing).execute(connection)
    })
    .map(drop)
}

/// `None` unless the job is under way.
pub fn state<T: DeserializeOwned>(connection: &mut Connection, job: Job) -> Result<Option<T>> {
    let state = jobs::table.find(Json(job)).select(jobs::state);
    let state = query!(connection => state.first::<String>(connection).optional())?;
    let read = state.map(|state| serde_json::from_str(&state)).transpose();
    read.map_err(|error| Error::Failed(format!("the state of {job:?}: {error}")))
}

pub fn end(connection: &mut Connection, job: Job) -> Result<()> {
    query!(connection => diesel::delete(jobs::table.find(Json(job))).execute(connection)).map(drop)
}

/// Each with the time of its last portion.
pub fn under_way(connection: &mut Connection) -> Result<Vec<(Job, Time)>> {
    let all = jobs::table.select((jobs::job, jobs::worked_at)).order(jobs::worked_at);
    let all: Vec<(Json<Job>, Time)> = query!(connection => all.load(connection))?;
    Ok(all.into_iter().map(|(Json(job), worked_at)| (job, worked_at)).collect())
}
