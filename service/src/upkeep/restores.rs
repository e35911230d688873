//! After a restore, versions go on from a base above all that phones can have seen.

use std::time::Duration;

use db::{Database, Time};
use rules::ledger::limits::EVENTS;

use crate::Result;

/// 2026-01-01, UTC.
const ORIGIN: Time = Time::from_micros(1_767_225_600_000_000);
/// At this pace, versions fit the 31 bits of a generated client's `if_match` until 2042.
const TICK: Duration = Duration::from_millis(250);
/// A script that restores one backup twice must not get the same base.
const PAUSE: Duration = Duration::from_secs(2);

/// Each restore that the database knows of leaves room for the longest ledger. Of an earlier
/// restore from the same backup it knows nothing, so there the clock makes the room.
fn next_base(base: i64, restores: i64, now: Time) -> i64 {
    let ticks = (now.micros() - ORIGIN.micros()) / TICK.as_micros() as i64;
    (ticks + restores * EVENTS as i64).max(base + EVENTS as i64)
}

/// Raises the base where the database has been restored, and gives the base.
pub(crate) async fn settle(database: &Database) -> Result<i64> {
    let next = |base, restores| next_base(base, restores, Time::now());
    let raising = database.write(move |connection| {
        // Nobody can sign in as these guests, so the sweep would delete their matches. Hand them
        // over again.
        for (guest, heir) in db::restores::take_heirs(connection)? {
            while db::takeover::move_some(connection, guest, heir)? {}
        }
        db::restores::settle(connection, next)
    });
    if let Some(version_base) = raising.await? {
        tracing::warn!(version_base, "the database has been restored, so all versions move on");
        tokio::time::sleep(PAUSE).await;
    }
    Ok(database.read(db::restores::version_base).await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(text: &str) -> Time {
        Time::try_from(text.to_owned()).unwrap()
    }

    #[test]
    fn a_base_lies_above_every_earlier_version_whatever_the_clock_says() {
        let first = next_base(0, 1, time("2027-03-01T12:00:00Z"));
        for now in ["2027-03-01T12:00:00Z", "2000-01-01T00:00:00Z"].map(time) {
            assert!(next_base(0, 1, now) >= EVENTS as i64);
            assert!(next_base(first, 2, now) >= first + EVENTS as i64);
        }
    }

    #[test]
    fn versions_fit_31_bits_for_years() {
        assert!(next_base(0, 100, time("2042-06-01T00:00:00Z")) < i64::from(i32::MAX));
    }
}
