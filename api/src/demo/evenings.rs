//! What the demonstration club has played.

use anyhow::{Context, Result, anyhow};
use chrono::{DateTime, TimeDelta, Utc};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::ledger::{Match, Setup, Status};
use rules::{Round, simulate};
use serde_json::{Value, json};

use super::phone::{Phone, text};

const PLAYERS: [&str; 13] = [
    "Vreni", "Müller", "Bjørn", "Chloé", "Daan", "Ueli", "Ingrid", "Marcel", "Saskia", "Reto",
    "Anouk", "Kari", "Sepp",
];
const WEEKS: i64 = 26;
/// The tables of an ordinary evening, by game and seats.
const EVENINGS: [[(&str, u8); 3]; 4] = [
    [("schieber", 4), ("klaberjass", 2), ("jass", 4)],
    [("schieber", 4), ("klaberjass-classic", 3), ("belote", 4)],
    [("coiffeur", 4), ("klaberjass", 2), ("differenzler", 4)],
    [("sidi-barrani", 4), ("bela", 3), ("coinche", 4)],
];

/// By start number.
const PENALTIES: [(u32, i32, &str); 2] =
    [(4, 50, "Talked across the table"), (10, 20, "Came late to the second session")];

pub fn house_rules() -> Value {
    json!({"klaberjass": {"target": 750}, "schieber": {"target": 1500, "strokes": true, "berg_by": "round_total"}})
}

pub struct Season<'a> {
    phone: &'a Phone,
    club: &'a str,
    luck: StdRng,
}

impl<'a> Season<'a> {
    pub fn new(phone: &'a Phone, club: &'a str) -> Self {
        Self { phone, club, luck: StdRng::seed_from_u64(162) }
    }

    pub async fn play(mut self) -> Result<()> {
        let today = Utc::now();
        let weeks_ago = |weeks| today - TimeDelta::weeks(weeks);
        let (from, to) = (weeks_ago(WEEKS + 1).date_naive(), weeks_ago(-WEEKS).date_naive());
        let season = json!({"name": "This season", "from": from, "to": to});
        self.phone.post(&format!("/v1/clubs/{}/seasons", self.club), season).await?;
        for (week, tables) in (1..=WEEKS).rev().zip(EVENINGS.iter().cycle()) {
            for (game, seats) in tables {
                self.table(game, *seats, weeks_ago(week), usize::MAX).await?;
            }
        }
        for (name, weeks) in [("Lindencup", 20), ("Vereinsjass", 11), ("Preisjassen", 2)] {
            self.tournament(name, json!({"preset": "swiss_schieber"}), weeks_ago(weeks), 4).await?;
        }
        let differenzler = json!({"game": "differenzler", "options": {"rounds": 4}});
        self.tournament("Differenzler-Abend", differenzler, weeks_ago(6), 3).await?;
        self.tournament("Klaverjas drive", json!({"preset": "klaverjas_drive"}), today, 2).await?;
        // The latest, so that they head the start page.
        self.dispute(Utc::now()).await?;
        self.table("klaberjass", 2, Utc::now(), 3).await.map(drop)
    }

    /// Uploads a match, played to its end or for so many rounds.
    async fn table(
        &mut self,
        game: &str,
        seats: u8,
        played_at: DateTime<Utc>,
        most: usize,
    ) -> Result<String> {
        let options = house_rules().get(game).cloned().map(serde_json::from_value).transpose()?;
        let options = options.unwrap_or_default();
        let setup = Setup { game: game.into(), seats, options, first_dealer: 0 };
        let players = PLAYERS.sample(&mut self.luck, seats.into());
        let players: Vec<_> = players.map(|name| json!({"name": name})).collect();
        let rounds = self.rounds(setup, most)?;
        let upload = json!({"club": self.club, "game": game, "players": players, "played_at": played_at, "rounds": rounds});
        text(&self.phone.post("/v1/matches", upload).await?["id"])
    }

    fn rounds(&mut self, setup: Setup, most: usize) -> Result<Vec<Round>> {
        let (mut table, _) = Match::start(setup).map_err(|refusal| anyhow!("{refusal:?}"))?;
        let mut rounds = Vec::new();
        while table.status() == Status::Playing && rounds.len() < most {
            let deal = simulate::deal(&table.game_now(), table.next_dealer(), &mut self.luck);
            let round = Round { hands: None, talon: None, ..deal };
            let decision = table.record(round.clone()).map_err(|refusal| anyhow!("{refusal:?}"))?;
            for event in &decision.events {
                table.apply(event).map_err(|broken| anyhow!("{broken}"))?;
            }
            rounds.push(round);
        }
        Ok(rounds)
    }

    /// The last of the sessions is left in play where more are planned.
    async fn tournament(
        &mut self,
        name: &str,
        mut new: Value,
        day: DateTime<Utc>,
        sessions: u64,
    ) -> Result<()> {
        (new["name"], new["day"]) = (json!(name), json!(day.date_naive()));
        let evening = self.phone.post(&format!("/v1/clubs/{}/tournaments", self.club), new).await?;
        let path = format!("/v1/tournaments/{}", text(&evening["id"])?);
        let entrants = PLAYERS.map(|name| json!({"players": [{"name": name}]}));
        self.phone.post(&format!("{path}/entrants"), json!({"entrants": entrants})).await?;
        let options = serde_json::from_value(evening["options"].clone())?;
        let setup = Setup { game: text(&evening["game"])?, seats: 4, options, first_dealer: 0 };
        for number in 1..=sessions {
            let draw =
                json!({"number": number, "method": "lot", "seed": self.luck.random::<u16>()});
            let session = self.phone.post(&format!("{path}/sessions"), draw).await?;
            let in_play = number == sessions && evening["planned_sessions"] != sessions;
            for (table, most) in
                session["tables"].as_array().context("no tables")?.iter().zip((7..).step_by(5))
            {
                let path = format!("/v1/matches/{}/rounds", text(&table["match"])?);
                for round in self.rounds(setup.clone(), if in_play { most } else { usize::MAX })? {
                    self.phone.post(&path, json!(round)).await?;
                }
            }
        }
        for (entrant, points, reason) in PENALTIES {
            let penalty = json!({"entrant": entrant, "points": points, "reason": reason});
            self.phone.post(&format!("{path}/penalties"), penalty).await?;
        }
        Ok(())
    }

    /// A round that was written as a count, and two tricks that somebody remembers of it.
    async fn dispute(&mut self, today: DateTime<Utc>) -> Result<()> {
        let id = self.table("schieber", 4, today, 0).await?;
        let counted =
            json!({"declarer": 1, "trump": "H", "trick_points": [66, 91], "last_trick": 1});
        self.phone.post(&format!("/v1/matches/{id}/rounds"), counted).await?;
        let tricks =
            json!([{"cards": ["SA", "C6", "S6", "S7"]}, {"cards": ["SK", "SQ", "S8", "S9"]}]);
        let dispute =
            json!({"reason": "The first trick was not followed.", "evidence": {"tricks": tricks}});
        self.phone.post(&format!("/v1/matches/{id}/rounds/1/disputes"), dispute).await.map(drop)
    }
}
