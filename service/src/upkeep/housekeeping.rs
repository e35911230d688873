//! Forgets what has expired, once an hour.

use std::time::Duration;

use db::Time;

use crate::Result;
use crate::accounts::{SESSION_LIFE, deletion};
use crate::store::{RECEIPTS_ARE_KEPT, Store};

/// Rows to a write, so that other writes get their turn.
const PORTION: i64 = 1000;

pub async fn run(store: Store) {
    loop {
        if let Err(error) = sweep(&store, Time::now()).await {
            tracing::warn!(%error, "housekeeping failed");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

async fn sweep(store: &Store, now: Time) -> Result<()> {
    let database = &store.database;
    let forget_receipts = move |connection: &mut db::Connection| {
        db::receipts::forget_before(connection, now - RECEIPTS_ARE_KEPT, PORTION)
    };
    while database.write(forget_receipts).await? > 0 {}
    database.write(move |connection| db::join_codes::forget_expired(connection, now)).await?;
    database
        .write(move |connection| db::sessions::forget_unused_since(connection, now - SESSION_LIFE))
        .await?;
    deletion::remove_unreachable(store).await?;
    Ok(database.scrub().await.map(drop)?)
}
