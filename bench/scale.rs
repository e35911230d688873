//! What a large club costs: waits beside a small one, an export, and a backdated match.

use std::cell::Cell;
use std::time::Instant;

use anyhow::{Result, ensure};
use chrono::{DateTime, TimeDelta};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::Settings;
use crate::client::request;
use crate::load::drive;
use crate::report::{Goal, Samples, compare, state, state_one};
use crate::server::Server;
use crate::tables::{Guest, posts, round};

const SMALL: usize = 10_000;
const ROUNDS_A_MATCH: usize = 10;
const PLAYERS: usize = 60;
/// Few enough that a wait is the server's work, and not the queue before it.
const CONNECTIONS: usize = 8;

struct Club {
    server: Server,
    secretary: Guest,
    id: String,
    matches: Vec<String>,
}

/// The `index`th finished match of the club, played `hour` hours after 2010 began.
fn club_match(club: &str, index: usize, hour: i64) -> Value {
    let first = index % PLAYERS;
    let second = (first + 1 + index / PLAYERS % (PLAYERS - 1)) % PLAYERS;
    json!({
        "game": "klaberjass", "club": club, "options": {"target": 1000},
        "played_at": DateTime::UNIX_EPOCH + TimeDelta::days(14_610) + TimeDelta::hours(hour),
        "players": ([first, second].map(|player| json!({"name": format!("Player {player}")}))),
        "rounds": vec![round(); ROUNDS_A_MATCH],
    })
}

impl Club {
    async fn with(rounds: usize) -> Result<Self> {
        let server = Server::jasskeeper()?;
        let mut secretary = Guest::of(&server).await?;
        let id = secretary.create("/v1/clubs", &json!({"name": "Benchmark"})).await?;
        let next = Cell::new(0);
        let uploading = (0..32).map(async |_| {
            let mut phone =
                Guest { connection: server.connect().await?, token: secretary.token.clone() };
            let mut ids = Vec::new();
            while next.get() < rounds / ROUNDS_A_MATCH {
                let index = next.replace(next.get() + 1);
                ids.push(phone.create("/v1/matches", &club_match(&id, index, index as i64)).await?);
            }
            anyhow::Ok(ids)
        });
        let matches = try_join_all(uploading).await?.concat();
        secretary.connection = server.connect().await?;
        let mut club = Self { server, secretary, id, matches };
        club.secretary.connection.exchange(&club.standings()).await?;
        Ok(club)
    }

    fn standings(&self) -> Vec<u8> {
        self.secretary.get(&format!("/v1/clubs/{}/standings", self.id))
    }

    async fn p99(&self, lists: &[Vec<Vec<u8>>], settings: &Settings) -> Result<f64> {
        Ok(drive(&[self.server.address], lists, settings.duration()).await?.p99_millis)
    }

    /// Of post, read, history and standings.
    async fn p99s(&self, settings: &Settings) -> Result<[f64; 4]> {
        // As many matches in either club, spread over all its years.
        let sample = self.matches.iter().step_by((self.matches.len() / 200).max(1));
        let reads = sample.map(|id| self.secretary.get(&format!("/v1/matches/{id}"))).collect();
        let history = self.secretary.get(&format!("/v1/matches?club={}", self.id));
        let mut p99s = [self.p99(&posts(&self.server, CONNECTIONS).await?, settings).await?; 4];
        for (p99, list) in p99s[1..].iter_mut().zip([reads, vec![history], vec![self.standings()]])
        {
            *p99 = self.p99(&vec![list; CONNECTIONS], settings).await?;
        }
        Ok(p99s)
    }

    /// Gives the number of lines.
    async fn export(&self) -> Result<usize> {
        let (mut connection, mut lines) = (self.server.connect().await?, 0);
        connection
            .begin(
                &self
                    .secretary
                    .get(&format!("/v1/clubs/{}/export?format=csv&rows=rounds", self.id)),
            )
            .await?;
        while connection.next_chunk().await? {
            lines += connection.body.iter().filter(|byte| **byte == b'\n').count();
        }
        Ok(lines)
    }

    /// Exports and logs in until it is dropped.
    async fn keep_busy(&self, login: &[u8]) -> Result<()> {
        let exporting = async {
            while self.export().await? > 0 {}
            anyhow::Ok(())
        };
        let logins = vec![vec![login.to_vec()]; 4];
        let address = [self.server.address];
        tokio::try_join!(exporting, drive(&address, &logins, std::time::Duration::MAX)).map(drop)
    }
}

pub async fn measure(settings: &Settings) -> Result<()> {
    let mut large = Club::with(settings.rounds).await?;
    beside_a_small_club(&large, settings).await?;
    export(&large, settings).await?;
    backdate(&mut large, settings).await
}

async fn beside_a_small_club(large: &Club, settings: &Settings) -> Result<()> {
    let small = Club::with(SMALL).await?;
    let mut samples = <[[Samples; 4]; 2]>::default();
    for _ in 0..settings.runs {
        for (club, samples) in [large, &small].into_iter().zip(&mut samples) {
            samples
                .iter_mut()
                .zip(club.p99s(settings).await?)
                .for_each(|(samples, p99)| samples.push(p99));
        }
    }
    for (index, work) in ["post", "read", "history page", "standings"].into_iter().enumerate() {
        let work = format!("p99 of {work} with {} rounds stored, ms", settings.rounds);
        compare(
            &work,
            &samples[0][index],
            &format!("with {SMALL}"),
            &samples[1][index],
            Goal::AtMost(1.2),
        );
    }
    Ok(())
}

async fn export(club: &Club, settings: &Settings) -> Result<()> {
    let (before, start) = (club.server.megabytes()?, Instant::now());
    club.server.forget_peak()?;
    ensure!(club.export().await? > settings.rounds, "the export is short");
    state_one("export those rounds as CSV, s", start.elapsed().as_secs_f64(), Goal::None);
    state_one(
        "more memory during the export, MB",
        club.server.peak_megabytes()? - before,
        Goal::AtMost(64.0),
    );

    let credentials = json!({"username": "secretary", "password": "nell and buur"});
    club.server.connect().await?.json("POST", "/v1/auth/register", "", &credentials).await?;
    let login = request("POST", "/v1/auth/login", "", &credentials.to_string());
    let [mut quiet, mut busy] = <[Samples; 2]>::default();
    for _ in 0..settings.runs {
        quiet.push(club.p99(&posts(&club.server, CONNECTIONS).await?, settings).await?);
        let lists = posts(&club.server, CONNECTIONS).await?;
        tokio::select! {
            p99 = club.p99(&lists, settings) => busy.push(p99?),
            stopped = club.keep_busy(&login) => return stopped,
        }
    }
    compare("p99 of post during export and logins, ms", &busy, "quiet", &quiet, Goal::AtMost(2.0));
    Ok(())
}

async fn backdate(club: &mut Club, settings: &Settings) -> Result<()> {
    club.secretary.connection = club.server.connect().await?;
    let [mut writes, mut tables] = <[Samples; 2]>::default();
    for run in 0..settings.runs {
        let start = Instant::now();
        club.secretary.create("/v1/matches", &club_match(&club.id, 0, -1 - i64::from(run))).await?;
        writes.push(start.elapsed().as_secs_f64() * 1e3);
        let start = Instant::now();
        club.secretary.connection.exchange(&club.standings()).await?;
        tables.push(start.elapsed().as_secs_f64() * 1e3);
    }
    state(
        &format!("enter a match older than {} others, ms", club.matches.len()),
        &writes,
        Goal::None,
    );
    state("the first standings after it, ms", &tables, Goal::None);
    Ok(())
}
