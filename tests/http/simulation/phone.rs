//! A scorepad that follows the recipe of `docs/apps.md`.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::StdRng;

use super::model::{Answer, Deed, Intent};
use crate::support::*;
use crate::tokens::expired;

pub struct Phone {
    client: Client,
    tokens: Value,
    pub has_expired: bool,
    /// The ids of the matches, by table.
    tables: Vec<String>,
    /// The server's last word on each, by id.
    copies: HashMap<String, Value>,
    cursor: String,
    pub outbox: Vec<Intent>,
    /// The id of its last intent.
    last_id: usize,
    /// How many rounds it has found missing after a restore.
    pub sent_again: usize,
}

/// A match in the terms of [`super::model::Sheet::summary`].
pub fn summary(state: &Value) -> Value {
    let rounds = state["rounds"].as_array().unwrap().iter();
    let rows = rounds.map(|round| json!([round["card_points"][0], round["struck"]]));
    json!([state["version"], state["totals"], state["winner"], Value::from_iter(rows)])
}

impl Phone {
    pub fn new(server: &Server, number: usize, tokens: Value, tables: Vec<String>) -> Self {
        let mut phone = Self {
            client: server.stranger().signed_in(&tokens),
            tokens,
            has_expired: false,
            tables,
            copies: HashMap::new(),
            cursor: String::new(),
            outbox: vec![],
            last_id: number * 1_000_000,
            sent_again: 0,
        };
        while phone.fetch_changes(false) {}
        phone
    }

    pub fn expire(&mut self) {
        self.client = self.client.signed_in(&expired(&self.tokens));
        self.has_expired = true;
    }

    /// Is refused for its token, and asks for a new one.
    pub fn refresh(&mut self, reply_is_lost: bool) {
        let items: Vec<_> = self.outbox.iter().map(|intent| self.item(intent)).collect();
        self.client.post("/v1/sync", json!({"items": items})).problem(401, "token_expired");
        let request = json!({"refresh_token": self.tokens["refresh_token"]});
        let tokens = self.client.post("/v1/auth/refresh", request).expect(200);
        if !reply_is_lost {
            (self.client, self.has_expired) = (self.client.signed_in(&tokens), false);
            self.tokens = tokens;
        }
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
                let id = state["id"].as_str().unwrap().to_owned();
                let old = self.copies.insert(id, state.clone());
                if let Some(old) = old.filter(|old| old["version_base"] != state["version_base"]) {
                    self.send_again(&old, state);
                }
            }
        }
        page["more"] == true
    }

    /// The rounds that the server has lost go before all that waits.
    fn send_again(&mut self, old: &Value, restored: &Value) {
        let table = self.tables.iter().position(|id| old["id"] == *id).unwrap();
        let whole = |number: &Value| number.as_u64().unwrap() as usize;
        let rounds = old["rounds"].as_array().unwrap().iter();
        for round in rounds.skip(whole(&restored["next_round"]) - 1).rev() {
            let points = whole(&round["card_points"][0]) as i32;
            let deed = Deed::Record { number: Some(whole(&round["number"])), points };
            (self.last_id, self.sent_again) = (self.last_id + 1, self.sent_again + 1);
            let (id, seen) = (self.last_id, whole(&restored["version"]));
            self.outbox.insert(0, Intent { id, table, deed, seen, keyed: true });
        }
    }

    /// A player does something, going by what this phone shows.
    pub fn act(&mut self, random: &mut StdRng) {
        self.last_id += 1;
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
        self.outbox.push(Intent { id: self.last_id, table, deed, seen: known("version"), keyed });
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
