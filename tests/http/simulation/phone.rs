//! A scorepad that follows the recipe of `docs/apps.md`.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::StdRng;

use super::model::{Answer, Deed, Intent};
use crate::support::*;

pub struct Phone {
    pub client: Client,
    /// The ids of the matches, by table.
    tables: Vec<String>,
    /// The server's last word on each, by id.
    copies: HashMap<String, Value>,
    cursor: String,
    pub outbox: Vec<Intent>,
}

/// A match in the terms of [`super::model::Sheet::summary`].
pub fn summary(state: &Value) -> Value {
    let rounds = state["rounds"].as_array().unwrap().iter();
    let rows = rounds.map(|round| json!([round["card_points"][0], round["struck"]]));
    json!([state["version"], state["totals"], state["winner"], Value::from_iter(rows)])
}

impl Phone {
    pub fn new(client: Client, tables: Vec<String>) -> Self {
        let mut phone =
            Self { client, tables, copies: HashMap::new(), cursor: String::new(), outbox: vec![] };
        while phone.fetch_changes(false) {}
        phone
    }

    pub fn copy(&self, table: usize) -> &Value {
        &self.copies[&self.tables[table]]
    }

    /// One page; says whether more follow.
    pub fn fetch_changes(&mut self, reply_is_lost: bool) -> bool {
        let page = self.client.get(&format!("/v1/changes?limit=2{}", self.cursor)).expect(200);
        if !reply_is_lost {
            self.cursor = format!("&cursor={}", page["cursor"].as_str().unwrap());
            for state in page["matches"].as_array().unwrap() {
                self.copies.insert(state["id"].as_str().unwrap().to_owned(), state.clone());
            }
        }
        page["more"] == true
    }

    /// A player does something, going by what this phone shows.
    pub fn act(&mut self, id: usize, random: &mut StdRng) {
        let table = random.random_range(..self.tables.len());
        let known = |field: &str| self.copy(table)[field].as_u64().unwrap() as usize;
        let waiting = (self.outbox.iter())
            .filter(|intent| intent.table == table && matches!(intent.deed, Deed::Record { .. }));
        let next = known("next_round") + waiting.count();
        // Few values, so that two phones often mean the same round.
        let points = [40, 90, 120][random.random_range(..3usize)];
        let number = random.random_range(1..next.max(2));
        let deed = match random.random_range(0..10) {
            0 | 1 => Deed::Correct { number, points },
            2 => Deed::Strike { number },
            3 | 4 => Deed::Record { number: None, points },
            _ => Deed::Record { number: Some(next), points },
        };
        let keyed = !matches!(deed, Deed::Record { number: Some(_), .. }) || random.random();
        self.outbox.push(Intent { id, table, deed, seen: known("version"), keyed });
    }

    /// A refused item is given up, as when the player accepts the other version.
    pub fn hear(&mut self, sent: &[Intent], answers: &[Answer]) {
        for (intent, answer) in sent.iter().zip(answers) {
            if !matches!(answer, Answer::Refused { code } if code == "held_back") {
                self.outbox.retain(|waiting| waiting.id != intent.id);
            }
            for waiting in self.outbox.iter_mut().filter(|waiting| waiting.table == intent.table) {
                if answer.own_version(intent) == Some(waiting.seen + 1) {
                    waiting.seen += 1;
                }
            }
        }
    }

    /// One intent goes to its own route, and several to the queue's.
    pub fn send(&self, intents: &[Intent]) -> Vec<Answer> {
        let items: Vec<_> = intents.iter().map(|intent| self.item(intent)).collect();
        if let [item] = &*items {
            return vec![self.send_alone(item)];
        }
        let reply = self.client.post("/v1/sync", json!({"items": items})).expect(200);
        let results = reply["results"].as_array().unwrap().iter();
        results
            .map(|result| answer(&result["status"], &result["version"], &result["problem"]))
            .collect()
    }

    fn item(&self, Intent { id, table, deed, seen, keyed }: &Intent) -> Value {
        let item = match *deed {
            Deed::Record { number, points } => {
                json!({"action": "record_round", "body": with(round(points), json!({"number": number}))})
            }
            Deed::Correct { number, points } => {
                json!({"action": "correct_round", "number": number, "if_match": seen, "body": round(points)})
            }
            Deed::Strike { number } => {
                json!({"action": "strike_round", "number": number, "if_match": seen, "body": {}})
            }
        };
        let key = keyed.then(|| id.to_string());
        with(item, json!({"match": self.tables[*table], "idempotency_key": key}))
    }

    fn send_alone(&self, item: &Value) -> Answer {
        let mut client = self.client.clone();
        if let Some(key) = item["idempotency_key"].as_str() {
            client = client.with("Idempotency-Key", key);
        }
        let rounds = format!("/v1/matches/{}/rounds", item["match"].as_str().unwrap());
        let body = item["body"].to_string();
        let reply = match item["action"].as_str().unwrap() {
            "record_round" => client.send("POST", &rounds, body),
            action => client.with("If-Match", format!("\"{}\"", item["if_match"])).send(
                if action == "correct_round" { "PUT" } else { "DELETE" },
                &format!("{rounds}/{}", item["number"]),
                body,
            ),
        };
        let body = reply.json();
        answer(&reply.status.into(), &body["match"]["version"], &body)
    }
}

fn answer(status: &Value, version: &Value, problem: &Value) -> Answer {
    match status.as_u64().unwrap() as u16 {
        status @ ..300 => Answer::Done { status, version: version.as_u64().unwrap() as usize },
        _ => Answer::Refused { code: problem["code"].as_str().unwrap().to_owned() },
    }
}
