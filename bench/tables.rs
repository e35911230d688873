//! The accounts and matches that the load is put on.

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::client::{Connection, request, request_with, text};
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

    /// As the scorepad sends a round: a queue of one item, with its number and a key.
    fn sync_round(&self, id: &str, number: usize) -> Vec<u8> {
        let mut body = round();
        body["number"] = number.into();
        let key = uuid::Uuid::new_v4();
        let item =
            json!({"action": "record_round", "match": id, "idempotency_key": key, "body": body});
        let queue = json!({"items": [item]}).to_string();
        request_with("Prefer: return=minimal\r\n", "POST", "/v1/sync", &self.token, &queue)
    }
}

/// For each connection, its requests.
type Lists = Vec<Vec<Vec<u8>>>;

pub async fn posts(server: &Server, connections: usize) -> Result<Lists> {
    rounds(&[server], connections, |guest, id, _| guest.post_round(id)).await
}

/// The connections go to the servers in turn, as in [`crate::load::drive`].
pub async fn pad_rounds(servers: &[&Server], connections: usize) -> Result<Lists> {
    rounds(servers, connections, Guest::sync_round).await
}

/// One round for each of many matches that are half played. No other instance has seen them.
pub async fn pad_rounds_in_running_matches(server: &Server, connections: usize) -> Result<Lists> {
    const MATCHES: usize = 4096;
    const PLAYED: usize = 6;
    let setting_up = (0..connections).map(async |_| {
        let (mut guest, mut requests) = (Guest::of(server).await?, Vec::new());
        for _ in 0..MATCHES / connections {
            let id = guest.create("/v1/matches", &endless_match(PLAYED)).await?;
            requests.push(guest.sync_round(&id, PLAYED + 1));
        }
        Ok(requests)
    });
    try_join_all(setting_up).await
}

/// For each connection, an account with its share of the tables. It sends a round to each in turn,
/// and after twelve rounds they all start a new match.
async fn rounds(
    servers: &[&Server],
    connections: usize,
    send: fn(&Guest, &str, usize) -> Vec<u8>,
) -> Result<Lists> {
    const TABLES: usize = 1024;
    const MATCHES_A_TABLE: usize = 4;
    const ROUNDS: usize = 12;
    let setting_up = servers.iter().cycle().take(connections).map(async |server| {
        let (mut guest, mut requests) = (Guest::of(server).await?, Vec::new());
        for _ in 0..MATCHES_A_TABLE {
            let mut ids = Vec::new();
            for _ in 0..TABLES / connections {
                ids.push(guest.create("/v1/matches", &endless_match(0)).await?);
            }
            for number in 1..=ROUNDS {
                requests.extend(ids.iter().map(|id| send(&guest, id, number)));
            }
        }
        Ok(requests)
    });
    try_join_all(setting_up).await
}
