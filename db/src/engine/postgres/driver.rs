//! Runs the asynchronous driver on the thread that queries, and hangs up on a silent server.

use std::cell::Cell;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::{AsyncConnectionWrapper, BlockOn};
use tokio::runtime::Runtime;
use tokio::task::AbortHandle;

use super::connect::connect;
use crate::{Error, Result};

/// A frozen server's kernel still answers, so TCP notices nothing.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub type Queries = AsyncConnectionWrapper<AsyncPgConnection, Driver>;

#[derive(Clone)]
pub struct Driver(Arc<Parts>);

struct Parts {
    runtime: OwnRuntime,
    socket: AbortHandle,
    in_a_hurry: bool,
    fell_silent: AtomicBool,
}

thread_local! {
    /// diesel asks for a connection's driver through a function without arguments.
    static HANDED_OVER: Cell<Option<Driver>> = const { Cell::new(None) };
}

impl Driver {
    pub fn connect(url: &str, in_a_hurry: bool) -> Result<(Self, Queries)> {
        let runtime = OwnRuntime::new()?;
        let (client, socket) = runtime.block_on(async {
            let (client, socket) = connect(url).await?;
            Ok::<_, Error>((client, tokio::spawn(socket).abort_handle()))
        })?;
        let driver =
            Self(Arc::new(Parts { runtime, socket, in_a_hurry, fell_silent: false.into() }));
        let connection = (driver.block_on(AsyncPgConnection::try_from(client)))
            .map_err(|error| Error::Unavailable(error.to_string()))?;
        HANDED_OVER.set(Some(driver.clone()));
        Ok((driver, connection.into()))
    }

    pub fn fell_silent(&self) -> bool {
        self.0.fell_silent.load(Ordering::Relaxed)
    }
}

impl BlockOn for Driver {
    fn block_on<F: Future>(&self, query: F) -> F::Output {
        let mut query = pin!(query);
        let mut answer = None;
        // One copy of the runtime's code serves all of diesel's many types of query.
        self.0.wait_for(pin!(async { answer = Some(query.as_mut().await) }));
        answer.expect("the query has been awaited")
    }

    fn get_runtime() -> Self {
        HANDED_OVER.take().expect("only `connect` makes connections")
    }
}

impl Parts {
    fn wait_for(&self, mut query: std::pin::Pin<&mut dyn Future<Output = ()>>) {
        self.runtime.block_on(async {
            if self.in_a_hurry {
                if tokio::time::timeout(LONGEST_SILENCE, &mut query).await.is_ok() {
                    return;
                }
                tracing::warn!("PostgreSQL has not answered for {LONGEST_SILENCE:?}; hanging up");
                self.fell_silent.store(true, Ordering::Relaxed);
                // The query then fails as on any lost connection.
                self.socket.abort();
            }
            query.await;
        });
    }
}

/// Unlike a plain runtime, it may be dropped inside another.
pub struct OwnRuntime(Option<Runtime>);

impl OwnRuntime {
    pub fn new() -> Result<Self> {
        let built = tokio::runtime::Builder::new_current_thread().enable_all().build();
        Ok(Self(Some(built.map_err(|error| Error::Unavailable(error.to_string()))?)))
    }

    pub fn block_on<F: Future>(&self, work: F) -> F::Output {
        self.0.as_ref().expect("it is there until dropped").block_on(work)
    }
}

impl Drop for OwnRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}
