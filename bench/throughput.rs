//! Requests a second on the three busiest routes.

use anyhow::Result;
use serde_json::json;

use crate::client::request;
use crate::load::{CONNECTIONS, drive, repeat};
use crate::report::{Goal, Samples, compare, state_one};
use crate::server::Server;
use crate::tables::{Guest, endless_match, pad_rounds, posts, round};
use crate::{Settings, pocketbase};

async fn posts_a_second(server: &Server, settings: &Settings) -> Result<f64> {
    let lists = posts(server, CONNECTIONS).await?;
    Ok(drive(&[server.address], &lists, settings.duration()).await?.per_second)
}

pub async fn pad_rounds_a_second(servers: &[&Server], settings: &Settings) -> Result<f64> {
    let lists = pad_rounds(servers, CONNECTIONS).await?;
    let addresses: Vec<_> = servers.iter().map(|server| server.address).collect();
    Ok(drive(&addresses, &lists, settings.duration()).await?.per_second)
}

pub async fn post(settings: &Settings) -> Result<()> {
    let (server, bare) = (Server::jasskeeper()?, Server::bare()?);
    let health = request("GET", "/healthz", "", "");
    server.connect().await?.exchange(&health).await?;
    state_one("memory when idle, MB", server.megabytes()?, Goal::AtMost(20.0));
    state_one("of that, not mapped from files, MB", server.own_megabytes()?, Goal::None);
    let peer = match &settings.pocketbase {
        Some(binary) => Some(pocketbase::start(binary).await?),
        None => None,
    };
    let insert = |path| request("POST", path, "", &round().to_string());
    let [mut pads, mut plain, mut healths, mut bares, mut peers] = <[Samples; 5]>::default();
    for _ in 0..settings.runs {
        healths.push(repeat(server.address, &health, settings.duration()).await?);
        pads.push(pad_rounds_a_second(&[&server], settings).await?);
        if let Some(peer) = &peer {
            peers.push(
                repeat(peer.address, &insert(pocketbase::INSERT), settings.duration()).await?,
            );
        }
        plain.push(posts_a_second(&server, settings).await?);
        bares.push(repeat(bare.address, &insert("/insert"), settings.duration()).await?);
    }
    state_one(
        "peak memory under the write load, MB",
        server.peak_megabytes()?,
        Goal::AtMost(100.0),
    );
    compare("the pad's round, /s", &pads, "`/healthz`", &healths, Goal::AtLeast(0.18));
    compare("a plain post, /s", &plain, "bare group commit", &bares, Goal::AtLeast(0.5));
    if peer.is_some() {
        compare("the pad's round, /s", &pads, "PocketBase insert", &peers, Goal::AtLeast(2.5));
        compare("a plain post, /s", &plain, "PocketBase insert", &peers, Goal::None);
    }
    Ok(())
}

async fn alternate(sides: [(&Server, Vec<u8>); 2], settings: &Settings) -> Result<[Samples; 2]> {
    let mut samples = <[Samples; 2]>::default();
    for _ in 0..settings.runs {
        for ((server, request), samples) in sides.iter().zip(&mut samples) {
            samples.push(repeat(server.address, request, settings.duration()).await?);
        }
    }
    Ok(samples)
}

pub async fn read(settings: &Settings) -> Result<()> {
    let (server, bare) = (Server::jasskeeper()?, Server::bare()?);
    let mut guest = Guest::of(&server).await?;
    let id = guest.create("/v1/matches", &endless_match(12)).await?;
    let read = guest.get(&format!("/v1/matches/{id}"));
    guest.connection.exchange(&read).await?;
    let same_bytes = request("PUT", "/bytes", "", str::from_utf8(&guest.connection.body)?);
    bare.connect().await?.exchange(&same_bytes).await?;
    let [ours, bares] =
        alternate([(&server, read), (&bare, request("GET", "/bytes", "", ""))], settings).await?;
    compare("read a match of 12 rounds, /s", &ours, "bare, same bytes", &bares, Goal::AtLeast(0.5));
    Ok(())
}

pub async fn score(settings: &Settings) -> Result<()> {
    let (server, bare) = (Server::jasskeeper()?, Server::bare()?);
    let body = json!({"game": "klaberjass", "round": round()}).to_string();
    let post = |path| request("POST", path, "", &body);
    let [ours, bares] =
        alternate([(&server, post("/v1/score")), (&bare, post("/echo"))], settings).await?;
    compare("`POST /v1/score`, /s", &ours, "bare echo", &bares, Goal::AtLeast(0.65));
    Ok(())
}
