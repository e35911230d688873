//! `kill -9` at random moments, under writers who retry as an app does.
//! `JASSKEEPER_KILLS` sets how many, and `JASSKEEPER_SEED` another run of moments.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const WRITERS: usize = 6;
const ROUNDS_IN_A_MATCH: i32 = 5;
const FLAGS: &[&str] = &["--no-rate-limit", "--log=warn"];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// What the writers share with the thread that does the damage.
#[derive(Default)]
struct Hall {
    /// One account, on each instance.
    phones: Vec<Client>,
    closing: AtomicBool,
    acknowledged: AtomicUsize,
    retries: AtomicUsize,
}

impl Hall {
    /// Sends the request to one instance after another until it is acknowledged.
    fn insist(&self, writer: usize, key: Option<String>, path: &str, body: Value) -> Value {
        let mut phones = self.phones.iter().cycle().skip(writer);
        let mut reply = Value::Null;
        eventually(|| {
            let phone = phones.next().unwrap();
            let phone =
                key.as_ref().map_or(phone.clone(), |key| phone.with("Idempotency-Key", key));
            match phone.try_send("POST", path, body.to_string()) {
                Ok(response) if response.status != 503 => {
                    assert!(matches!(response.status, 200 | 201), "{}", response.text());
                    reply = response.json();
                }
                _ => drop(self.retries.fetch_add(1, SeqCst)),
            }
            !reply.is_null()
        });
        self.acknowledged.fetch_add(1, SeqCst);
        reply
    }

    /// Gives each match with the rounds that were acknowledged. Half of the writers mark a retry
    /// by the round's number, the others only by a key.
    fn play(&self, writer: usize) -> Vec<(String, Vec<Value>)> {
        let mut played = Vec::new();
        while !self.closing.load(SeqCst) {
            let id = uuid::Uuid::new_v4();
            let request = json!({"id": id, "options": {"target": 1000}});
            self.insist(writer, None, "/v1/matches", with(new_match("klaberjass", 2), request));
            let rounds = format!("/v1/matches/{id}/rounds");
            let record = |number: i32| {
                let (key, round) = match (writer < WRITERS / 2, round(80 + number)) {
                    (true, round) => (None, with(round, json!({"number": number}))),
                    (false, round) => (Some(format!("round {number}")), round),
                };
                self.insist(writer, key, &rounds, round)["round"].take()
            };
            played.push((id.to_string(), (1..=ROUNDS_IN_A_MATCH).map(record).collect()));
        }
        played
    }
}

/// Lets the writers stop if the damage itself fails.
struct CloseOnDrop<'a>(&'a Hall);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.closing.store(true, SeqCst);
    }
}

fn survive(mut servers: Vec<Server>, mut damage: impl FnMut(&mut [Server], u64, &mut StdRng)) {
    let kills = setting("JASSKEEPER_KILLS", 6);
    let mut dice = StdRng::seed_from_u64(setting("JASSKEEPER_SEED", 162));
    let tokens = servers[0].register("Anna");
    let phones = servers.iter().map(|server| server.stranger().signed_in(&tokens)).collect();
    let hall = &Hall { phones, ..Hall::default() };

    let played: Vec<_> = std::thread::scope(|scope| {
        let writers: Vec<_> =
            (0..WRITERS).map(|writer| scope.spawn(move || hall.play(writer))).collect();
        let closing = CloseOnDrop(hall);
        for kill in 0..kills {
            let enough = hall.acknowledged.load(SeqCst) + dice.random_range(1..30);
            eventually(|| hall.acknowledged.load(SeqCst) >= enough);
            std::thread::sleep(Duration::from_micros(dice.random_range(0..20_000)));
            damage(&mut servers, kill, &mut dice);
        }
        drop(closing);
        writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    });

    let phone = servers[0].log_in("Anna");
    for (id, acknowledged) in &played {
        let stored = phone.get(&format!("/v1/matches/{id}")).expect(200);
        assert_eq!(stored["rounds"], json!(acknowledged), "match {id}");
        assert_eq!(stored["version"], 1 + ROUNDS_IN_A_MATCH, "match {id}");
    }
    let checked = command(&["check", "--database", &servers[0].database.location]).unwrap();
    assert!(checked.contains(&format!("checked: {},", played.len())), "{checked}");
    let (rounds, retries) = (played.len() as i32 * ROUNDS_IN_A_MATCH, hall.retries.load(SeqCst));
    assert!(retries > 0, "no request was ever cut off");
    println!("{kills} kills, {retries} retries, {rounds} rounds, each there once; {checked}");
}

#[test]
fn every_acknowledged_round_outlives_the_server() {
    survive(vec![Server::start_with(FLAGS)], |servers, _, _| servers[0].restart());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_acknowledged_round_outlives_two_instances_and_their_postgres() {
    let cluster = Cluster::start();
    let database = cluster.database();
    survive(at_once(2, |_| Server::start_on(database.clone(), FLAGS)), |servers, kill, dice| {
        if kill % 3 == 0 {
            cluster.stop(if kill % 2 == 0 { "immediate" } else { "fast" });
            cluster.resume();
        }
        servers[dice.random_range(0..2)].restart();
    });
}
