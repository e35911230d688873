//! Ten thousand phones on the live feed.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use crate::client::Connection;
use crate::report::{Goal, state_one};
use crate::server::Server;
use crate::tables::{Guest, endless_match};

const MATCHES: usize = 1000;
const PHONES_A_MATCH: usize = 10;
const ROUNDS: u64 = 5;

pub async fn measure() -> Result<()> {
    let server = Server::jasskeeper()?;
    let mut guest = Guest::of(&server).await?;
    let mut ids = Vec::new();
    for _ in 0..MATCHES {
        ids.push(guest.create("/v1/matches", &endless_match(0)).await?);
    }
    let before = server.megabytes()?;
    let mut phones = Vec::new();
    for id in ids.iter().cycle().take(MATCHES * PHONES_A_MATCH) {
        let request = String::from_utf8(guest.get(&format!("/v1/matches/{id}/events")))?;
        let mut phone = server.connect().await?;
        phone
            .begin(request.replacen("\r\n", "\r\nAccept: text/event-stream\r\n", 1).as_bytes())
            .await?;
        ensure!(event_ids(&mut phone, 1).await? == [1], "the feed did not open with the match");
        phones.push(phone);
    }

    let start = Instant::now();
    let posting = async {
        for id in ids.iter().cycle().take(MATCHES * ROUNDS as usize) {
            guest.connection.exchange(&guest.post_round(id)).await?;
        }
        anyhow::Ok(())
    };
    let listening = try_join_all(phones.iter_mut().map(|phone| event_ids(phone, 1 + ROUNDS)));
    let both = async { tokio::try_join!(posting, listening) };
    let ((), heard) = tokio::time::timeout(Duration::from_secs(120), both).await??;
    let per_second = (heard.len() as u64 * ROUNDS) as f64 / start.elapsed().as_secs_f64();

    let wrong = heard.iter().filter(|ids| !ids.iter().copied().eq(2..=1 + ROUNDS)).count();
    state_one(
        "of 10,000 live subscribers, missed or repeated an event",
        wrong as f64,
        Goal::AtMost(0.0),
    );
    state_one("events delivered, /s", per_second, Goal::None);
    let each = (server.megabytes()? - before) * 1e3 / phones.len() as f64;
    state_one("memory for each subscriber, KB", each, Goal::AtMost(20.0));
    Ok(())
}

/// Reads until the event `last` has come.
async fn event_ids(phone: &mut Connection, last: u64) -> Result<Vec<u64>> {
    let mut ids = Vec::new();
    while ids.last().is_none_or(|id| *id < last) && phone.next_chunk().await? {
        let lines = str::from_utf8(&phone.body)?.lines();
        ids.extend(lines.filter_map(|line| line.strip_prefix("id:")?.trim().parse::<u64>().ok()));
    }
    Ok(ids)
}
