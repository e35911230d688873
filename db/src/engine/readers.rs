//! The few connections that read.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Connection, Location, Purpose};
use crate::{Error, Result};

const CONCURRENT_READS: usize = 8;
/// On PostgreSQL, where all turns may be taken by connections that wait for a frozen server.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Readers {
    location: Location,
    purpose: Purpose,
    idle: Mutex<Vec<Connection>>,
    pub turns: Arc<Semaphore>,
    pub turns_of_writes: Arc<Semaphore>,
}

impl Readers {
    pub fn new(location: Location, purpose: Purpose) -> Arc<Self> {
        let [turns, turns_of_writes] = [(); 2].map(|()| Arc::new(Semaphore::new(CONCURRENT_READS)));
        Arc::new(Self { location, purpose, idle: Mutex::default(), turns, turns_of_writes })
    }

    pub fn connect(&self) -> Result<Connection> {
        Connection::resume(None, &self.location, self.purpose, |_| Ok(()))
    }

    pub async fn read<T, E>(
        self: &Arc<Self>,
        turns: &Arc<Semaphore>,
        work: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (turn, readers) = (self.take_turn(turns).await?, self.clone());
        let reading = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            let mut connection = readers.begin()?;
            let result = work(&mut connection);
            connection.rollback()?;
            readers.put_back(connection);
            result
        });
        reading.await.map_err(|error| Error::Failed(error.to_string()))?
    }

    /// An idle connection to SQLite, to be put back.
    pub fn at_hand(&self) -> Option<Connection> {
        matches!(self.location, Location::Sqlite(_)).then(|| self.idle().pop()).flatten()
    }

    pub fn put_back(&self, connection: Connection) {
        let mut idle = self.idle();
        if !self.turns.is_closed() {
            idle.push(connection);
        }
    }

    pub fn close(&self) {
        self.turns.close();
        self.turns_of_writes.close();
        self.idle().clear();
    }

    async fn take_turn(&self, turns: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
        let waiting = turns.clone().acquire_owned();
        let turn = match self.location {
            Location::Sqlite(_) => waiting.await,
            Location::Postgres(_) => (tokio::time::timeout(LONGEST_WAIT, waiting).await)
                .map_err(|_| Error::Unavailable("too many reads are waiting".into()))?,
        };
        turn.map_err(|_| Error::Unavailable("it has been closed".into()))
    }

    fn begin(&self) -> Result<Connection> {
        let idle = self.idle().pop();
        // The other idle connections have most likely gone the same way.
        Connection::resume(idle, &self.location, self.purpose, Connection::begin_reading)
            .inspect_err(|_| self.idle().clear())
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
