//! A match and its ledger, kept the way the server keeps them.

use jasskeeper_rules::Round;
use jasskeeper_rules::ledger::{Author, Decision, Event, Match, Rejection, Setup};
use jasskeeper_rules::text::{CATALOG, Language, Text};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Every game, at every size of table.
pub const GAMES: [(&str, u8); 16] = [
    ("klaberjass", 2),
    ("jass", 4),
    ("klaberjass-classic", 2),
    ("klaberjass-classic", 3),
    ("klaberjass-classic", 4),
    ("schieber", 4),
    ("klaverjas", 4),
    ("belote", 4),
    ("differenzler", 3),
    ("differenzler", 4),
    ("coiffeur", 4),
    ("coinche", 4),
    ("bela", 2),
    ("bela", 3),
    ("bela", 4),
    ("sidi-barrani", 4),
];

#[derive(Clone)]
pub struct Table {
    pub state: Match,
    pub ledger: Vec<Event>,
}

pub fn parsed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// A round of Klaberjass that seat 0 makes: it scores `points` + 10, and seat 1 the rest of 152.
pub fn made(points: i32) -> Value {
    json!({"declarer": 0, "trump": "H", "card_points": [points, 152 - points], "last_trick": 0})
}

/// A round of Belote that seat 1 makes, 60 to 102.
pub fn taken_in_hearts() -> Value {
    json!({"declarer": 1, "trump": "H", "trick_points": [60, 102]})
}

pub fn with(mut round: Value, more: Value) -> Value {
    round.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    round
}

impl Table {
    pub fn new(game: &str, seats: u8, options: Value) -> Self {
        let setup = Setup { game: game.into(), seats, options: parsed(options), first_dealer: 0 };
        let (state, created) = Match::start(setup).unwrap();
        Self { state, ledger: vec![created] }
    }

    pub fn klaberjass(options: Value) -> Self {
        Self::new("klaberjass", 2, options)
    }

    /// Appends what a command decides, after a trip through storage.
    pub fn run(
        &mut self,
        command: impl FnOnce(&Match) -> Result<Decision, Rejection>,
    ) -> Result<Decision, Rejection> {
        let decision = command(&self.state)?;
        for event in &decision.events {
            let mut stored = event.clone();
            let words = stored.take_free_text();
            let json = serde_json::to_string(&stored).unwrap();
            let mut read: Event = serde_json::from_str(&json).unwrap();
            read.restore_free_text(words);
            assert_eq!(read, *event);
            assert!(json.starts_with(&format!(r#"{{"type":"{}""#, event.kind())));
            self.state.apply(&read).unwrap();
            self.ledger.push(read);
        }
        Ok(decision)
    }

    pub fn send(&mut self, round: Value) -> Result<Decision, Rejection> {
        self.run(|state| state.record(parsed(round)))
    }

    pub fn play(&mut self, rounds: impl IntoIterator<Item = Value>) -> &mut Self {
        for round in rounds {
            assert!(!self.send(round).unwrap().is_repeat());
        }
        self
    }

    pub fn correct(&mut self, number: u32, round: Value) -> Result<Decision, Rejection> {
        self.run(|state| state.correct(number, parsed::<Round>(round), Some("miscounted")))
    }

    pub fn strike(&mut self, number: u32) -> Decision {
        self.run(|state| state.strike(number, None)).unwrap()
    }

    pub fn dispute(&mut self, number: u32, evidence: Value) -> u32 {
        let new =
            json!({"reason": format!("objection {}", self.ledger.len()), "evidence": evidence});
        self.run(|state| state.open_dispute(number, parsed(new))).unwrap().dispute.unwrap()
    }

    pub fn rule(&mut self, dispute: u32, ruling: Value) -> Result<Decision, Rejection> {
        let ruling = with(json!({"reason": "so ruled"}), ruling);
        self.run(|state| state.rule(dispute, parsed(ruling), &Author::default()))
    }

    /// Totals, winner and status.
    pub fn standing(&self) -> Value {
        json!([self.state.totals(), self.state.winner(), self.state.status()])
    }

    /// An import decides every event again, and must come to the same ledger.
    pub fn check_that_it_is_reenacted(&self) {
        let mut state = Match::replay(&self.ledger[..1]).unwrap();
        for event in &self.ledger[1..] {
            assert_eq!(state.reenact(event.clone()).as_ref(), Ok(event));
            state.apply(event).unwrap();
        }
    }

    pub fn notes(&self, number: u32) -> Vec<String> {
        let notes = self.state.round(number).unwrap().round.notes;
        notes.iter().inspect(|note| worded(&note.text)).map(|note| note.code.to_string()).collect()
    }
}

/// A rejection as `code pointer`. Its sentence must exist.
pub fn why(result: Result<Decision, Rejection>) -> String {
    let (summary, text) = match result.unwrap_err() {
        Rejection::Refused(mut refusal) => {
            let fault = refusal.faults.remove(0);
            (format!("{} {}", refusal.code, fault.pointer), fault.text)
        }
        Rejection::Conflict { code, text } => (code.to_owned(), text),
        Rejection::NotFound(text) => ("not_found".to_owned(), text),
    };
    worded(&text);
    summary.trim().to_owned()
}

pub fn worded(text: &Text) {
    let sentence = CATALOG.wording(Language::English).say(text);
    assert!(sentence.contains(' ') && !sentence.contains('{'), "{sentence}");
}
