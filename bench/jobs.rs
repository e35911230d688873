//! How long an ordinary table waits during each kind of job.

use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::Settings;
use crate::client::{request, text};
use crate::heavy::longest_wait;
use crate::report::{Goal, Samples, state};
use crate::server::Server;
use crate::tables::{Guest, endless_match};

const MATCHES: i64 = 8000;
const ENTRANTS: usize = 500;
const SESSIONS: usize = 12;

pub async fn measure(settings: &Settings) -> Result<()> {
    on("SQLite", settings, || Ok((Server::jasskeeper()?, None))).await?;
    let Some(url) = &settings.postgres else { return Ok(()) };
    let instances = || Ok((Server::jasskeeper_on(url)?, Some(Server::jasskeeper_on(url)?)));
    on("PostgreSQL, at a second instance", settings, instances).await
}

async fn on(
    database: &str,
    settings: &Settings,
    start: impl Fn() -> Result<(Server, Option<Server>)>,
) -> Result<()> {
    let mut waits = Vec::new();
    for _ in 0..settings.runs {
        let (working, second) = &start()?;
        let playing = second.as_ref().unwrap_or(working);
        let mut hall = Hall { working, playing, waits: &mut waits };
        hall.with_a_club().await?;
        hall.with_a_tournament().await?;
        hall.with_an_account().await?;
    }
    for (job, waits) in &waits {
        state(&format!("longest wait during {job}, on {database}, ms"), waits, Goal::AtMost(250.0));
    }
    Ok(())
}

struct Hall<'a> {
    working: &'a Server,
    playing: &'a Server,
    waits: &'a mut Vec<(&'static str, Samples)>,
}

impl Hall<'_> {
    /// The requests are sent at the same time.
    async fn during(&mut self, job: &'static str, requests: &[Vec<u8>]) -> Result<()> {
        // A reply without content has no length either, so only heads are read.
        let sending = requests.iter().map(async |it| self.working.connect().await?.begin(it).await);
        let all = async { try_join_all(sending).await.map(drop) };
        let wait = longest_wait(self.playing, all).await?;
        match self.waits.iter_mut().find(|(name, _)| *name == job) {
            Some((_, waits)) => waits.push(wait),
            None => self.waits.push((job, Samples(vec![wait]))),
        }
        Ok(())
    }

    async fn found_club(&self) -> Result<(Guest, String)> {
        let mut secretary = Guest::of(self.working).await?;
        let id = secretary.create("/v1/clubs", &json!({"name": "Benchmark"})).await?;
        Ok((secretary, format!("/v1/clubs/{id}")))
    }

    async fn with_a_club(&mut self) -> Result<()> {
        let (mut secretary, club) = self.found_club().await?;
        let mut player = async |name: &str| {
            secretary.create(&format!("{club}/players"), &json!({"name": name})).await
        };
        let (ada, other) = (player("Ada").await?, player("Adelheid").await?);
        let season = json!({"name": "2010", "from": "2010-01-01", "to": "2010-12-31"});
        let season = secretary.create(&format!("{club}/seasons"), &season).await?;
        let ask = |method, rest: &str, body: &str| {
            [request(method, &format!("{club}{rest}"), &secretary.token, body)]
        };
        let mut sheet = String::from("Date,Player 1,Player 2,Points 1,Points 2\n");
        for row in 0..MATCHES {
            let day = (DateTime::UNIX_EPOCH + TimeDelta::days(14_610 + row / 30)).date_naive();
            sheet += &format!("{day},Ada,Player B{},510,{}\n", row % 30, 200 + row % 250);
        }
        let import = ask("POST", "/import?game=klaberjass", &sheet);
        self.during("an import of 8,000 matches", &import).await?;
        self.during("taking it back", &ask("DELETE", "/imports/1", "")).await?;
        self.working.connect().await?.exchange(&import[0]).await?;
        let rename = ask("PATCH", &format!("/players/{ada}"), r#"{"name":"Adda"}"#);
        self.during("renaming a player with 8,000 matches", &rename).await?;
        let into = json!({"into": other}).to_string();
        let merge = ask("POST", &format!("/players/{ada}/merge"), &into);
        self.during("merging that player", &merge).await?;
        let close = ask("POST", &format!("/seasons/{season}/close"), "");
        self.during("closing a season of those matches", &close).await?;
        self.during("deleting that club", &ask("DELETE", "?name=Benchmark", "")).await
    }

    async fn with_a_tournament(&mut self) -> Result<()> {
        let (mut secretary, club) = self.found_club().await?;
        let new = json!({"name": "Cup", "game": "klaberjass", "planned_sessions": SESSIONS});
        let id = secretary.create(&format!("{club}/tournaments"), &new).await?;
        let ask = |method, rest: &str, body: Value| {
            let path = format!("/v1/tournaments/{id}{rest}");
            request(method, &path, &secretary.token, &body.to_string())
        };
        let entrant = |number| json!({"players": [{"name": format!("Player {number}")}]});
        let entrants = json!({"entrants": Value::from_iter((0..ENTRANTS).map(entrant))});
        self.during("entering 500 players", &[ask("POST", "/entrants", entrants)]).await?;
        let draw = [ask("POST", "/sessions", json!({"method": "lot"}))];
        for _ in 1..SESSIONS {
            secretary.connection.exchange(&draw[0]).await?;
        }
        self.during("drawing their twelfth session", &draw).await?;
        let again = ask("PUT", &format!("/sessions/{SESSIONS}"), json!({"method": "lot"}));
        self.during("drawing it again, eight times at once", &vec![again; 8]).await?;
        let days = (1..=6).map(|day| ask("PATCH", "", json!({"day": format!("2026-03-0{day}")})));
        self.during("six changes of that tournament's day", &Vec::from_iter(days)).await?;
        self.during("deleting that tournament", &[ask("DELETE", "", json!({}))]).await
    }

    async fn with_an_account(&mut self) -> Result<()> {
        let mut connection = self.working.connect().await?;
        let tokens = connection.json("POST", "/v1/auth/guest", "", &Value::Null).await?;
        let mut guest = Guest { connection, token: text(&tokens["access_token"])? };
        let mut friend = Guest::of(self.working).await?;
        for _ in 0..1000 {
            let id = guest.create("/v1/matches", &endless_match(1)).await?;
            let path = format!("/v1/matches/{id}/join-code");
            let code = guest.connection.json("POST", &path, &guest.token, &Value::Null).await?;
            friend.create("/v1/join", &json!({"code": code["code"]})).await?;
        }
        let password = "nell and buur";
        let mut login = json!({"username": uuid::Uuid::new_v4().simple(), "password": password});
        let user = friend.connection.json("POST", "/v1/auth/register", "", &login).await?;
        login["guest_refresh_token"] = tokens["refresh_token"].clone();
        let login = request("POST", "/v1/auth/login", "", &login.to_string());
        self.during("signing in as a guest with 1,000 shared matches", &[login]).await?;
        let deletion = json!({"password": password, "played_as": ["Müller"]}).to_string();
        let token = text(&user["access_token"])?;
        let deletion = request("POST", "/v1/auth/delete-account", &token, &deletion);
        self.during("deleting that account", &[deletion]).await
    }
}
