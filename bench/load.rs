//! Connections that each send their next request as soon as they have a reply.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::client::Connection;

pub const CONNECTIONS: usize = 64;

pub struct Measured {
    pub per_second: f64,
    pub p99_millis: f64,
}

/// Each list of requests gets a connection, which goes round the list. Connections are spread over
/// the servers. Any reply but a success fails the benchmark.
pub async fn drive(
    servers: &[SocketAddr],
    lists: &[Vec<Vec<u8>>],
    duration: Duration,
) -> Result<Measured> {
    let opening = servers.iter().cycle().take(lists.len()).map(|server| Connection::open(*server));
    let connections = try_join_all(opening).await?;
    let start = Instant::now();
    let sending = connections.into_iter().zip(lists).map(|(mut connection, requests)| async move {
        let mut waits = Vec::new();
        for request in requests.iter().cycle().take_while(|_| start.elapsed() < duration) {
            let sent = Instant::now();
            connection.exchange(request).await?;
            waits.push(sent.elapsed());
        }
        anyhow::Ok(waits)
    });
    let mut waits = try_join_all(sending).await?.concat();
    let per_second = waits.len() as f64 / start.elapsed().as_secs_f64();
    waits.sort_unstable();
    Ok(Measured { per_second, p99_millis: waits[waits.len() * 99 / 100].as_secs_f64() * 1e3 })
}

/// Requests a second, with every connection sending the same one.
pub async fn repeat(server: SocketAddr, request: &[u8], duration: Duration) -> Result<f64> {
    Ok(drive(&[server], &vec![vec![request.to_vec()]; CONNECTIONS], duration).await?.per_second)
}

/// Requests a second, where each is sent only once.
pub async fn once_through(server: SocketAddr, lists: &[Vec<Vec<u8>>]) -> Result<f64> {
    let connections = try_join_all(lists.iter().map(|_| Connection::open(server))).await?;
    let start = Instant::now();
    let sending = connections.into_iter().zip(lists).map(|(mut connection, requests)| async move {
        for request in requests {
            connection.exchange(request).await?;
        }
        anyhow::Ok(requests.len())
    });
    let sent: usize = try_join_all(sending).await?.into_iter().sum();
    Ok(sent as f64 / start.elapsed().as_secs_f64())
}
