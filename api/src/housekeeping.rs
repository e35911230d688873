//! Forgets what has expired, once an hour.

use std::time::Duration;

use actix_web::web::Data;
use db::Time;

use crate::app::App;
use crate::auth::SESSION_LIFE;
use crate::http::REPLIES_ARE_KEPT;

/// Rows to a write, so that other writes get their turn.
const PORTION: i64 = 1000;

pub async fn run(app: Data<App>) {
    loop {
        if let Err(error) = sweep(&app, Time::now()).await {
            tracing::warn!(%error, "housekeeping failed");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

async fn sweep(app: &App, now: Time) -> db::Result<()> {
    let forget_replies = move |connection: &mut db::Connection| {
        db::kept_replies::forget_before(connection, now - REPLIES_ARE_KEPT, PORTION)
    };
    while app.database.write(forget_replies).await? > 0 {}
    app.database.write(move |connection| db::join_codes::forget_expired(connection, now)).await?;
    app.database
        .write(move |connection| db::sessions::forget_unused_since(connection, now - SESSION_LIFE))
        .await
}
