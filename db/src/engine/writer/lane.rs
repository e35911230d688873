//! One thread with its connection, and the groups of writes that it commits.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::request::Request;
use crate::Result;
use crate::append::batch;
use crate::engine::notice::Listeners;
use crate::engine::{Connection, Location, Notice, Purpose};

const LARGEST_GROUP: usize = 256;
/// A group that has run for this long takes no more, since all of it waits for its last request.
const LONGEST_GROUP: Duration = Duration::from_millis(20);
/// PostgreSQL's table of locks has room for 64 for each connection that it allows.
const MOST_LOCKS: usize = 256;

pub struct Lane {
    pub queue: Arc<Mutex<Receiver<Request>>>,
    /// It takes only appends, beside other such lanes. Otherwise no other write runs beside this
    /// lane's, on any instance.
    pub in_batches: bool,
    pub location: Location,
    pub listeners: Arc<Listeners>,
    pub idle: Option<Connection>,
}

impl Lane {
    /// Until the queue is closed and empty.
    pub fn serve(mut self) -> Result<()> {
        while let Some(mut group) = self.next_group() {
            // After any failure the connection is dropped, which ends its transaction for certain.
            let committed = match self.in_batches {
                true => self.commit_batch(&mut group),
                false => self.commit(&mut group),
            };
            let committed = committed.map(|notices| self.announce(&mut group, notices));
            // Those that queued behind a stalled database should not each wait as long again. Where
            // another lane is at the queue, it is empty.
            if let (Err(_), Ok(queue)) = (&committed, self.queue.try_lock()) {
                group.extend(queue.try_iter());
            }
            group.into_iter().for_each(|request| request.reply(committed.clone()));
        }
        match (self.idle, &self.location) {
            (Some(connection), _) => connection.close(),
            (None, Location::Sqlite(_)) => {
                Connection::open(&self.location, Purpose::Write)?.close()
            }
            (None, Location::Postgres(_)) => Ok(()),
        }
    }

    /// A batch must know all its writes before it locks; any other group grows while it runs.
    fn next_group(&self) -> Option<Vec<Request>> {
        let queue = self.queue();
        let (mut group, mut locks) = (Vec::new(), 0);
        let mut next = Some(queue.recv().ok()?);
        while let Some(mut request) = next {
            locks += request.as_append().map_or(0, |it| it.append.locks().count());
            group.push(request);
            next = (self.in_batches && locks < MOST_LOCKS).then(|| queue.try_recv().ok()).flatten();
        }
        Some(group)
    }

    fn commit(&mut self, group: &mut Vec<Request>) -> Result<Vec<Notice>> {
        let (idle, begin) = (self.idle.take(), Connection::begin_writing);
        let mut connection = Connection::resume(idle, &self.location, Purpose::Write, begin)?;
        let (started, mut done) = (Instant::now(), 0);
        while let Some(request) = group.get_mut(done) {
            request.run(&mut connection)?;
            done += 1;
            if done < LARGEST_GROUP && started.elapsed() < LONGEST_GROUP {
                group.extend(self.queue().try_recv());
            }
        }
        let notices = connection.finish_writing()?;
        self.idle = Some(connection);
        Ok(notices)
    }

    fn commit_batch(&mut self, group: &mut [Request]) -> Result<Vec<Notice>> {
        let mut requests = Vec::from_iter(group.iter_mut().filter_map(Request::as_append));
        let appends = Vec::from_iter(requests.iter().map(|request| &request.append));
        let mut facts = batch::Found::default();
        let begin = |connection: &mut Connection| {
            batch::begin(connection.line()?, &appends).map(|found| facts = found)
        };
        let mut connection =
            Connection::resume(self.idle.take(), &self.location, Purpose::Write, begin)?;
        let (verdicts, notices) = batch::commit(connection.line()?, &appends, facts)?;
        requests.iter_mut().zip(verdicts).for_each(|(request, holds)| request.holds = holds);
        self.idle = Some(connection);
        Ok(notices)
    }

    fn announce(&self, group: &mut [Request], notices: Vec<Notice>) {
        let stored = group.iter_mut().filter_map(Request::as_append).filter(|it| it.holds);
        stored.filter_map(|it| it.once_stored.take()).for_each(|once_stored| once_stored());
        notices.into_iter().for_each(|notice| self.listeners.tell(notice));
    }

    fn queue(&self) -> MutexGuard<'_, Receiver<Request>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
