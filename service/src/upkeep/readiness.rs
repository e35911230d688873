//! Whether the database commits writes. Anyone may ask, and a probe makes every table wait for a
//! moment, so those who ask together share one.

use std::time::Duration;

use db::Database;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::Result;

const PAUSE: Duration = Duration::from_millis(100);

/// The last probe: when it began, and what it found.
#[derive(Default)]
pub struct Readiness(Mutex<Option<(Instant, db::Result<()>)>>);

impl Readiness {
    /// The answer is that of a probe which began after the question.
    pub async fn check(&self, database: &Database) -> Result<()> {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        match &*last {
            Some((began, found)) if *began >= asked => return Ok(found.clone()?),
            Some((began, _)) => sleep_until(*began + PAUSE).await,
            None => {}
        }
        let began = Instant::now();
        Ok(last.insert((began, database.probe().await)).1.clone()?)
    }
}
