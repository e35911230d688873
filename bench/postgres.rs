//! The pad's round on PostgreSQL: with one instance, with two, and with a database that is far away.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use url::Url;

use crate::Settings;
use crate::load::{CONNECTIONS, drive, once_through};
use crate::report::{Goal, Samples, compare};
use crate::server::Server;
use crate::tables::{Guest, endless_match, pad_rounds_in_running_matches};
use crate::throughput::pad_rounds_a_second;

/// Added to each round trip.
const DELAY: Duration = Duration::from_millis(2);

pub async fn measure(settings: &Settings) -> Result<()> {
    let Some(url) = &settings.postgres else { return Ok(()) };
    let (first, second) = (Server::jasskeeper_on(url)?, Server::jasskeeper_on(url)?);
    let (on_sqlite, far_away) = (Server::jasskeeper()?, Server::jasskeeper_on(&delayed(url)?)?);
    let mut guest = Guest::of(&first).await?;
    let id = guest.create("/v1/matches", &endless_match(12)).await?;
    let reads = vec![vec![guest.get(&format!("/v1/matches/{id}"))]; CONNECTIONS];
    let [mut sqlite, mut one, mut two, mut far, mut cold, mut read_one, mut read_two] =
        <[Samples; 7]>::default();
    for _ in 0..settings.runs {
        sqlite.push(pad_rounds_a_second(&[&on_sqlite], settings).await?);
        one.push(pad_rounds_a_second(&[&first], settings).await?);
        two.push(pad_rounds_a_second(&[&first, &second], settings).await?);
        far.push(pad_rounds_a_second(&[&far_away], settings).await?);
        let unseen = pad_rounds_in_running_matches(&first, CONNECTIONS).await?;
        cold.push(once_through(far_away.address, &unseen).await?);
        let both = [first.address, second.address];
        read_one.push(drive(&both[..1], &reads, settings.duration()).await?.per_second);
        read_two.push(drive(&both, &reads, settings.duration()).await?.per_second);
    }
    compare("the pad's round on PostgreSQL, /s", &one, "on SQLite", &sqlite, Goal::AtLeast(0.6));
    compare("with two instances, /s", &two, "one instance", &one, Goal::AtLeast(1.0));
    compare("with 2 ms of delay to the database, /s", &far, "without", &one, Goal::AtLeast(0.5));
    compare("the same with a cold cache, /s", &cold, "without either", &one, Goal::AtLeast(0.25));
    compare(
        "read on PostgreSQL, two instances, /s",
        &read_two,
        "one instance",
        &read_one,
        Goal::None,
    );
    Ok(())
}

/// The URL of the same database behind a slow line.
fn delayed(url: &str) -> Result<String> {
    let mut url = Url::parse(url)?;
    let database = (url.host_str().context("no host")?.to_owned(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0")?;
    url.set_host(Some("127.0.0.1"))?;
    url.set_port(Some(listener.local_addr()?.port())).ok().context("no room for a port")?;
    thread::spawn(move || {
        listener.incoming().try_for_each(|client| relay(client?, TcpStream::connect(&database)?))
    });
    Ok(url.into())
}

/// With threads, because tokio's timers count in whole milliseconds.
fn relay(mut client: TcpStream, mut server: TcpStream) -> io::Result<()> {
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (mut replies, mut back) = (server.try_clone()?, client.try_clone()?);
    thread::spawn(move || io::copy(&mut replies, &mut back));
    let (line, under_way) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = client.read(&mut buffer)
            && line.send((Instant::now() + DELAY, buffer[..length].to_vec())).is_ok()
        {}
    });
    thread::spawn(move || {
        for (due, bytes) in under_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            server.write_all(&bytes)?;
        }
        server.shutdown(Shutdown::Both)
    });
    Ok(())
}
