//! How instances tell each other what they have committed.

use std::pin::pin;
use std::sync::Weak;
use std::time::Duration;

use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
use futures_util::StreamExt;
use tokio::time::timeout;

use super::connect::connect;
use super::driver::{LONGEST_SILENCE, OwnRuntime};
use crate::engine::notice::{Listeners, Notice};
use crate::{Error, Json, Result};

/// A payload must stay below 8,000 bytes.
const NOTICES_IN_A_PAYLOAD: usize = 100;

/// Statements whose notices PostgreSQL delivers when the open transaction commits.
pub fn notifying(notices: &[Notice]) -> String {
    let notify = |notices| format!("NOTIFY jasskeeper, $json${}$json$;", Json(notices));
    notices.chunks(NOTICES_IN_A_PAYLOAD).map(notify).collect()
}

/// Passes on what any instance announces, for as long as the listeners exist.
pub fn relay_notices(url: String, listeners: Weak<Listeners>) -> Result<()> {
    let runtime = OwnRuntime::new()?;
    let relay = move || {
        while listeners.strong_count() > 0 {
            if let Err(error) = runtime.block_on(listen(&url, &listeners)) {
                tracing::warn!(%error, "not listening to the other instances");
            }
            std::thread::sleep(Duration::from_secs(1));
        }
    };
    let started = std::thread::Builder::new().name("notices".into()).spawn(relay);
    started.map(drop).map_err(|error| Error::Failed(error.to_string()))
}

async fn listen(url: &str, listeners: &Weak<Listeners>) -> Result<()> {
    let (client, socket) = connect(url).await?;
    let silent = |_| Error::Unavailable("PostgreSQL does not answer".into());
    let opening = AsyncPgConnection::try_from_client_and_connection(client, socket);
    let mut connection = (timeout(LONGEST_SILENCE, opening).await.map_err(silent)?)
        .map_err(|error| Error::Unavailable(error.to_string()))?;
    let mut missed = Some(Notice::Missed);
    while listeners.strong_count() > 0 {
        // Said again after each quiet spell, which tells a quiet server from a frozen one.
        let listening = connection.batch_execute("LISTEN jasskeeper");
        timeout(LONGEST_SILENCE, listening).await.map_err(silent)??;
        let tell = |notice| listeners.upgrade().map(|listeners| listeners.tell(notice));
        missed.take().map(tell);
        let mut arriving = pin!(connection.notifications_stream());
        while let Ok(next) = timeout(LONGEST_SILENCE, arriving.next()).await {
            let Some(next) = next else { return Ok(()) };
            // A newer instance may announce things that this one has no word for.
            let notices = serde_json::from_str(&next?.payload).unwrap_or(vec![Notice::Missed]);
            notices.into_iter().for_each(|notice| _ = tell(notice));
        }
    }
    Ok(())
}
