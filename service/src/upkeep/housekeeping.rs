//! Forgets what has expired, once an hour.

use std::sync::Arc;
use std::time::Duration;

use db::{Database, Time};

use crate::accounts::{SESSION_LIFE, deletion};
use crate::store::RECEIPTS_ARE_KEPT;

/// Rows to a write, so that other writes get their turn.
const PORTION: i64 = 1000;

pub async fn run(database: Arc<Database>) {
    loop {
        if let Err(error) = sweep(&database, Time::now()).await {
            tracing::warn!(%error, "housekeeping failed");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

async fn sweep(database: &Database, now: Time) -> db::Result<()> {
    let forget_receipts = move |connection: &mut db::Connection| {
        db::receipts::forget_before(connection, now - RECEIPTS_ARE_KEPT, PORTION)
    };
    while database.write(forget_receipts).await? > 0 {}
    database.write(move |connection| db::join_codes::forget_expired(connection, now)).await?;
    database
        .write(move |connection| db::sessions::forget_unused_since(connection, now - SESSION_LIFE))
        .await?;
    deletion::remove_unreachable(database).await
}
