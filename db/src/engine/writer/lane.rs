//! One thread with its connection, and the groups of writes that it commits.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::job::Job;
use crate::Result;
use crate::engine::notice::Listeners;
use crate::engine::{Connection, Location, Purpose};

const LARGEST_GROUP: usize = 256;
/// PostgreSQL's table of locks has room for 64 for each connection that it allows.
const MOST_LOCKS: usize = 256;

type Group = Vec<Box<dyn Job>>;

pub struct Lane {
    pub jobs: Arc<Mutex<Receiver<Box<dyn Job>>>>,
    /// Otherwise no other write runs beside this lane's, on any instance.
    pub in_batches: bool,
    pub location: Location,
    pub listeners: Arc<Listeners>,
    pub idle: Option<Connection>,
}

impl Lane {
    /// Until the queue is closed and empty.
    pub fn serve(mut self) -> Result<()> {
        while let Some(mut group) = self.next_group() {
            let committed = self.commit(&mut group);
            // Those that queued behind a stalled database should not each wait as long again. Where
            // another lane is at the queue, it is empty.
            if let (Err(_), Ok(jobs)) = (&committed, self.jobs.try_lock()) {
                group.extend(jobs.try_iter());
            }
            group.into_iter().for_each(|job| job.reply(committed.clone()));
        }
        match (self.idle, &self.location) {
            (Some(connection), _) => connection.close(),
            (None, Location::Sqlite(_)) => {
                Connection::open(&self.location, Purpose::Serve)?.close()
            }
            (None, Location::Postgres(_)) => Ok(()),
        }
    }

    /// A batch must know all its writes before it locks; any other group grows while it runs.
    fn next_group(&self) -> Option<Group> {
        let jobs = self.jobs();
        let (mut group, mut locks) = (Vec::new(), 0);
        let mut next = Some(jobs.recv().ok()?);
        while let Some(job) = next {
            locks += job.scope().map_or(0, |scope| scope.locks().count());
            group.push(job);
            next = (self.in_batches && locks < MOST_LOCKS).then(|| jobs.try_recv().ok()).flatten();
        }
        Some(group)
    }

    /// After any failure the connection is dropped, which ends its transaction for certain.
    fn commit(&mut self, group: &mut Group) -> Result<()> {
        let idle = self.idle.take();
        let mut connection =
            Connection::resume(idle, &self.location, Purpose::Serve, |connection| {
                match self.in_batches {
                    true => connection
                        .begin_batch(&Vec::from_iter(group.iter().flat_map(|job| job.scope()))),
                    false => connection.begin_writing(),
                }
            })?;
        let mut done = 0;
        while let Some(job) = group.get_mut(done) {
            job.run(&mut connection)?;
            done += 1;
            if !self.in_batches && done < LARGEST_GROUP {
                group.extend(self.jobs().try_recv());
            }
        }
        connection.finish_writing()?.into_iter().for_each(|notice| self.listeners.tell(notice));
        self.idle = Some(connection);
        Ok(())
    }

    fn jobs(&self) -> MutexGuard<'_, Receiver<Box<dyn Job>>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
