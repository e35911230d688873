//! The accounts and matches that the load is put on.

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::client::{Connection, request, text};
use crate::server::Server;

pub fn round() -> Value {
    json!({"declarer": 0, "trump": "H", "card_points": [92, 60], "last_trick": 0})
}

/// A match of Klaberjass that does not end while it is measured.
pub fn endless_match(rounds: usize) -> Value {
    json!({
        "game": "klaberjass", "options": {"target": 100_000},
        "players": [{"name": "Müller"}, {"name": "Bjørn"}], "rounds": vec![round(); rounds],
    })
}

pub struct Guest {
    pub connection: Connection,
    pub token: String,
}

impl Guest {
    pub async fn of(server: &Server) -> Result<Self> {
        let mut connection = server.connect().await?;
        let tokens = connection.json("POST", "/v1/auth/guest", "", &Value::Null).await?;
        Ok(Self { connection, token: text(&tokens["access_token"])? })
    }

    /// Posts to a collection, and gives the new thing's id.
    pub async fn create(&mut self, collection: &str, body: &Value) -> Result<String> {
        text(&self.connection.json("POST", collection, &self.token, body).await?["id"])
    }

    pub fn get(&self, path: &str) -> Vec<u8> {
        request("GET", path, &self.token, "")
    }

    pub fn post_round(&self, id: &str) -> Vec<u8> {
        request("POST", &format!("/v1/matches/{id}/rounds"), &self.token, &round().to_string())
    }
}

/// For each connection, an account with its share of the tables. It posts a round to each in turn,
/// and after twelve rounds they all start a new match.
pub async fn posts(server: &Server, connections: usize) -> Result<Vec<Vec<Vec<u8>>>> {
    const TABLES: usize = 1024;
    const MATCHES_A_TABLE: usize = 4;
    const ROUNDS: usize = 12;
    let setting_up = (0..connections).map(async |_| {
        let (mut guest, mut posts) = (Guest::of(server).await?, Vec::new());
        for _ in 0..MATCHES_A_TABLE {
            let mut turn = Vec::new();
            for _ in 0..TABLES / connections {
                let id = guest.create("/v1/matches", &endless_match(0)).await?;
                turn.push(guest.post_round(&id));
            }
            posts.extend(std::iter::repeat_n(turn, ROUNDS).flatten());
        }
        Ok(posts)
    });
    try_join_all(setting_up).await
}
