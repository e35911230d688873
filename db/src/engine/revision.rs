//! Numbers that tell what has changed.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use crate::Time;

static LAST_OF_THIS_PROCESS: AtomicI64 = AtomicI64::new(0);

/// A revision above `last`. It follows the clock where it can, so that none comes again after a
/// failed commit or a restored backup.
pub fn after(last: i64) -> i64 {
    LAST_OF_THIS_PROCESS.fetch_max(last.max(Time::now().micros() - 1), Relaxed);
    LAST_OF_THIS_PROCESS.fetch_add(1, Relaxed) + 1
}
