//! Phones on a network that duplicates, reorders and drops, against a plain model.
//!
//! `JASSKEEPER_SIMULATION=0..500 cargo test --test http simulation -- --nocapture` runs those seeds.

mod model;
mod phone;

use std::collections::{BTreeMap, HashSet};

use model::{Answer, Intent, Sheet, TARGET};
use phone::{Phone, summary};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const TABLES: usize = 3;
const PHONES: usize = 3;
const MOMENTS: usize = 900;

/// A request on its way.
#[derive(Clone)]
struct Packet {
    phone: usize,
    intents: Vec<Intent>,
}

struct Evening<'a> {
    seed: u64,
    random: StdRng,
    phones: Vec<Phone>,
    sheets: [Sheet; TABLES],
    network: Vec<Packet>,
    /// How often each answer came.
    tally: &'a mut BTreeMap<String, usize>,
}

impl Evening<'_> {
    fn moment(&mut self, id: usize) {
        let index = self.random.random_range(..PHONES);
        let phone = &mut self.phones[index];
        match self.random.random_range(0..20) {
            0..4 => phone.act(id, &mut self.random),
            4..8 => drop(phone.fetch_changes(self.random.random_bool(0.2))),
            // Whatever has no answer yet is sent again.
            8..13 if !phone.outbox.is_empty() => {
                let count = if self.random.random() { 1 } else { phone.outbox.len() };
                self.network.push(Packet { phone: index, intents: phone.outbox[..count].to_vec() });
            }
            _ if self.network.is_empty() => {}
            _ => {
                let packet =
                    self.network.swap_remove(self.random.random_range(..self.network.len()));
                match self.random.random_range(0..10) {
                    0 => {}
                    1 | 2 => drop(self.deliver(&packet)),
                    3 => self.network.extend([packet.clone(), packet]),
                    4 => self.deliver_twice_at_once(&packet),
                    _ => self.exchange(&packet),
                }
            }
        }
    }

    fn deliver(&mut self, Packet { phone, intents }: &Packet) -> Vec<Answer> {
        let answers = self.phones[*phone].send(intents);
        let expected = model::take(&mut self.sheets, intents);
        assert_eq!(answers, expected, "seed {}: {intents:?}", self.seed);
        for answer in &answers {
            let kind = match answer {
                Answer::Done { status, .. } => status.to_string(),
                Answer::Refused { code } => code.clone(),
            };
            *self.tally.entry(kind).or_default() += 1;
        }
        answers
    }

    fn deliver_twice_at_once(&mut self, Packet { phone, intents }: &Packet) {
        let mut answers = at_once(2, |_| self.phones[*phone].send(intents));
        let expected = [(); 2].map(|()| model::take(&mut self.sheets, intents));
        if answers[0] != expected[0] {
            answers.reverse();
        }
        assert_eq!(answers, expected, "seed {}: {intents:?}", self.seed);
    }

    fn exchange(&mut self, packet: &Packet) {
        let answers = self.deliver(packet);
        self.phones[packet.phone].hear(&packet.intents, &answers);
    }

    /// Reception is back: the outboxes empty, the last stray copies arrive, and everyone syncs.
    fn settle(&mut self) {
        for phone in 0..PHONES {
            while !self.phones[phone].outbox.is_empty() {
                self.exchange(&Packet { phone, intents: self.phones[phone].outbox.clone() });
            }
        }
        while let Some(packet) = self.network.pop() {
            self.deliver(&packet);
        }
        for phone in &mut self.phones {
            while phone.fetch_changes(false) {}
        }
    }
}

fn play(server: &Server, seed: u64, tally: &mut BTreeMap<String, usize>) {
    // The first two phones share an account.
    let (owner, visitor) = (server.guest(), server.guest());
    let new = with(new_match("klaberjass", 2), json!({"options": {"target": TARGET}}));
    let tables = [(); TABLES].map(|()| owner.open_match(new.clone()));
    tables.iter().for_each(|table| owner.let_in(table, &visitor));
    let feeds = tables.each_ref().map(|table| visitor.follow(&format!("{table}/events")));
    let ids = tables.each_ref().map(|table| table.replace("/v1/matches/", ""));
    let phones = [&owner, &owner, &visitor].map(|client| Phone::new(client.clone(), ids.to_vec()));

    let (random, sheets) = (StdRng::seed_from_u64(seed), Default::default());
    let mut evening =
        Evening { seed, random, phones: phones.into(), sheets, network: vec![], tally };
    (0..MOMENTS).for_each(|id| evening.moment(id));
    evening.settle();

    for (table, (sheet, mut feed)) in evening.sheets.iter().zip(feeds).enumerate() {
        let state = owner.get(&tables[table]).expect(200);
        assert_eq!(summary(&state), sheet.summary(), "seed {seed}");
        for phone in &evening.phones {
            assert_eq!(*phone.copy(table), state, "seed {seed}");
        }
        let intents = HashSet::<_>::from_iter(&sheet.written);
        assert_eq!(intents.len(), sheet.written.len(), "seed {seed}: something was written twice");
        let version = sheet.version() as i64;
        assert_eq!(feed.ids_until(version), Vec::from_iter(1..=version), "seed {seed}");
    }
}

#[test]
fn phones_on_a_bad_network_end_where_the_model_does() {
    let seeds = std::env::var("JASSKEEPER_SIMULATION").unwrap_or("0..2".into());
    let (first, end) = seeds.split_once("..").expect("a range of seeds, such as 0..500");
    let server = Server::start();
    let mut tally = BTreeMap::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        play(&server, seed, &mut tally);
    }
    println!("{tally:?}");
    for kind in ["200", "201", "round_conflict", "precondition_failed", "held_back"] {
        assert!(tally.contains_key(kind), "{kind} never happened: {tally:?}");
    }
    command(&["check", "--database", &server.database.location]).unwrap();
}
