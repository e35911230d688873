//! Phones on a network that duplicates, reorders and drops, against a plain model. Their tokens
//! expire, and once in an evening the server is restored from a backup.
//!
//! `JASSKEEPER_SIMULATION=0..500 cargo test --test http simulation -- --nocapture` runs those seeds.

mod model;
mod phone;

use std::array::from_fn;
use std::collections::{BTreeMap, HashSet};

use model::{Answer, Intent, Sheet, TARGET};
use phone::{Phone, summary};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::signing_in::let_pass;
use crate::support::*;
use crate::tokens::SECRET;

const TABLES: usize = 3;
const PHONES: usize = 3;
const MOMENTS: usize = 900;
const MOMENTS_LOST: usize = 150;

/// A request on its way.
#[derive(Clone)]
struct Packet {
    phone: usize,
    intents: Vec<Intent>,
}

struct Evening<'a> {
    server: &'a mut Server,
    seed: u64,
    random: StdRng,
    phones: Vec<Phone>,
    sheets: [Sheet; TABLES],
    network: Vec<Packet>,
    /// How often each answer came.
    tally: &'a mut BTreeMap<String, usize>,
}

impl Evening<'_> {
    fn pass(&mut self, moments: usize) {
        (0..moments).for_each(|_| self.moment());
    }

    fn moment(&mut self) {
        let index = self.random.random_range(..PHONES);
        let phone = &mut self.phones[index];
        if self.random.random_bool(0.02) {
            phone.expire();
        }
        match self.random.random_range(0..20) {
            0..4 => phone.act(&mut self.random),
            4..8 => {
                if self.is_signed_in(index) {
                    self.phones[index].fetch_changes(self.random.random_bool(0.2));
                }
            }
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
                    _ if !self.is_signed_in(packet.phone) => {}
                    0 => {}
                    1 | 2 => drop(self.deliver(&packet)),
                    3 => self.network.extend([packet.clone(), packet]),
                    4 => self.deliver_twice_at_once(&packet),
                    _ => self.exchange(&packet),
                }
            }
        }
    }

    /// A phone whose token has expired tries one refresh. After a lost reply, an hour passes.
    fn is_signed_in(&mut self, phone: usize) -> bool {
        let phone = &mut self.phones[phone];
        if phone.has_expired {
            phone.refresh(self.random.random());
        }
        if phone.has_expired {
            let_pass(self.server, 3600);
            *self.tally.entry("refresh_lost".into()).or_default() += 1;
        }
        !phone.has_expired
    }

    fn adopt_base(&mut self) {
        let base = self.server.stranger().get("/healthz").expect(200)["version_base"].as_u64();
        self.sheets.iter_mut().for_each(|sheet| sheet.stand_on(base.unwrap() as usize));
    }

    /// Each feed, opened at these versions, has had every event since, once and in order.
    fn assert_fed(&self, feeds: [(Feed, usize); TABLES]) {
        for (sheet, (mut feed, first)) in self.sheets.iter().zip(feeds) {
            let ids = Vec::from_iter(first as i64..=sheet.version() as i64);
            assert_eq!(feed.ids_until(sheet.version() as i64), ids, "seed {}", self.seed);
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
            while !self.is_signed_in(phone) {}
            while self.phones[phone].fetch_changes(false) {}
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

fn play(server: &mut Server, seed: u64, tally: &mut BTreeMap<String, usize>) {
    let [(owner, first), (visitor, third)] = [(); 2].map(|()| server.guest_with_tokens());
    // The first two phones share an account.
    let slip = owner.post_empty("/v1/auth/recovery-code").expect(200);
    let second = server.stranger().post("/v1/auth/recover", slip).expect(200);
    let new = with(new_match("klaberjass", 2), json!({"options": {"target": TARGET}}));
    let tables = [(); TABLES].map(|()| owner.open_match(new.clone()));
    tables.iter().for_each(|table| owner.let_in(table, &visitor));
    let ids = tables.each_ref().map(|table| table.replace("/v1/matches/", ""));
    let phone = |(number, tokens)| Phone::new(server, number, tokens, ids.to_vec());
    let phones = [first, second, third].into_iter().enumerate().map(phone).collect();
    let events = |table: usize| format!("{}/events", tables[table]);

    let (mut random, sheets) = (StdRng::seed_from_u64(seed), Default::default());
    let before_backup = random.random_range(..MOMENTS / 2);
    let mut evening = Evening { server, seed, random, phones, sheets, network: vec![], tally };
    evening.adopt_base();
    let feeds = from_fn(|table| (visitor.follow(&events(table)), evening.sheets[table].version()));
    evening.pass(before_backup);
    let (backup, backed_up) = (evening.server.back_up(), evening.sheets.clone());
    evening.pass(MOMENTS_LOST);
    evening.assert_fed(feeds);

    evening.server.restore(&backup);
    let lost = std::mem::replace(&mut evening.sheets, backed_up);
    evening.adopt_base();
    let feeds = from_fn(|table| {
        let (before, now) = (lost[table].version(), evening.sheets[table].version());
        assert!(before < now, "seed {seed}");
        (visitor.with("Last-Event-ID", before).follow(&events(table)), now)
    });
    let on_phones: [_; TABLES] = from_fn(|table| {
        let rounds = |phone: &Phone| phone.copy(table)["rounds"].as_array().unwrap().len();
        evening.phones.iter().map(rounds).max().unwrap()
    });
    evening.pass(MOMENTS - MOMENTS_LOST - before_backup);
    evening.settle();

    evening.assert_fed(feeds);
    for (table, sheet) in evening.sheets.iter().enumerate() {
        let state = owner.get(&tables[table]).expect(200);
        assert_eq!(summary(&state), sheet.summary(), "seed {seed}");
        for phone in &evening.phones {
            assert_eq!(*phone.copy(table), state, "seed {seed}");
        }
        let intents = HashSet::<_>::from_iter(&sheet.written);
        assert_eq!(intents.len(), sheet.written.len(), "seed {seed}: something was written twice");
        assert!(sheet.rounds() >= on_phones[table] || sheet.was_full, "seed {seed}");
    }
    let sent_again = evening.phones.iter().map(|phone| phone.sent_again).sum::<usize>();
    *tally.entry("sent_again".into()).or_default() += sent_again;
}

#[test]
fn phones_on_a_bad_network_end_where_the_model_does() {
    let seeds = std::env::var("JASSKEEPER_SIMULATION").unwrap_or("0..2".into());
    let (first, end) = seeds.split_once("..").expect("a range of seeds, such as 0..500");
    let mut server = Server::start_with(&["--no-rate-limit", "--jwt-secret", SECRET]);
    let mut tally = BTreeMap::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        play(&mut server, seed, &mut tally);
    }
    println!("{tally:?}");
    let answers = ["200", "201", "round_conflict", "precondition_failed", "held_back"];
    for kind in answers.into_iter().chain(["refresh_lost", "sent_again"]) {
        assert!(tally.get(kind) > Some(&0), "{kind} never happened: {tally:?}");
    }
    command(&["check", "--database", &server.database.location]).unwrap();
}
