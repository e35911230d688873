//! A short way to write rounds down for the worked examples.

use jasskeeper_rules::{Finding, Forfeit, Game, Refusal, Report, Round, ScoredRound};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::wording::{assert_explained, assert_worded};

pub fn parsed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn forfeit(seat: u8) -> Option<Forfeit> {
    Some(Forfeit { seat, reason: String::new() })
}

/// `"SA ? S7"`, where `?` is a gap.
pub fn cards(written: &str) -> Value {
    written.split_whitespace().map(|card| json!((card != "?").then_some(card))).collect()
}

/// `"0: SA S7 | ? | SK ?"`: a trick with its leader, a forgotten one, and one with a gap.
pub fn tricks(written: &str) -> Value {
    let trick = |trick: &str| match trick.trim().split_once(':') {
        Some((leader, rest)) => {
            json!({"leader": leader.parse::<u8>().unwrap(), "cards": cards(rest)})
        }
        None if trick.trim() == "?" => Value::Null,
        None => json!({"cards": cards(trick)}),
    };
    written.split('|').map(trick).collect()
}

pub fn meld(seat: u8, written: &str) -> Value {
    json!({"seat": seat, "cards": cards(written)})
}

/// `"0 pass, 1 name D, 2 points 90 H"`.
pub fn bids(written: &str) -> Value {
    let bid = |bid: &str| {
        let words: Vec<_> = bid.split_whitespace().collect();
        let mut bid = json!({"seat": words[0].parse::<u8>().unwrap(), "call": words[1]});
        for word in &words[2..] {
            match word.parse::<i32>() {
                Ok(number) => {
                    bid[if words[1] == "name" { "row" } else { words[1] }] = json!(number)
                }
                Err(_) => bid["trump"] = json!(word),
            }
        }
        bid
    };
    written.split(',').map(bid).collect()
}

/// Unless a round says otherwise, the last seat deals, and seat 0 declares with hearts.
pub struct Table(Game);

pub fn table(game: &str, options: Value) -> Table {
    Table(Game::new(game, None, &parsed(options)).unwrap())
}

pub fn classic(seats: u8, options: Value) -> Table {
    table_of("klaberjass-classic", seats, options)
}

pub fn table_of(game: &str, seats: u8, options: Value) -> Table {
    Table(Game::new(game, Some(seats), &parsed(options)).unwrap())
}

impl Table {
    fn round(&self, given: Value) -> Round {
        let mut round = json!({"dealer": self.0.seats() - 1});
        if given.get("bids").is_none() {
            (round["declarer"], round["trump"]) =
                (json!((self.0.id() != "differenzler").then_some(0)), json!("H"));
            round["tricks_bid"] = json!((self.0.id() == "jass").then_some(1));
        }
        round.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
        parsed(round)
    }

    fn in_words(&self, result: Value) {
        assert_worded(&result);
        assert_explained(&self.0, &result);
    }

    #[track_caller]
    pub fn scored(&self, round: Value) -> ScoredRound {
        let scored = self.0.score(&self.round(round)).unwrap();
        self.in_words(json!(scored));
        scored
    }

    #[track_caller]
    pub fn score(&self, round: Value) -> Vec<i32> {
        self.scored(round).score
    }

    #[track_caller]
    pub fn refusal(&self, round: Value) -> Refusal {
        let refusal = self.0.score(&self.round(round)).unwrap_err();
        self.in_words(json!({"text": refusal.faults[0].text, "findings": refusal.findings}));
        refusal
    }

    /// The pointer of the refusal.
    #[track_caller]
    pub fn refused_at(&self, round: Value) -> String {
        self.refusal(round).faults.remove(0).pointer
    }

    #[track_caller]
    pub fn report(&self, round: Value, claimed: Option<&[i32]>) -> Report {
        let report = self.0.referee(&self.round(round), claimed).unwrap();
        self.in_words(json!(report));
        report
    }

    /// Each finding as `code trick seat card [legal]`, with `-` for what it does not name.
    #[track_caller]
    pub fn findings(&self, round: Value) -> Vec<String> {
        fn or_dash(value: Option<impl ToString>) -> String {
            value.map_or("-".into(), |value| value.to_string())
        }
        let short = |Finding { code, trick, seat, card, legal, .. }| {
            let legal = legal.map_or(String::new(), |legal| format!(" {legal:?}"));
            let code: String = parsed(json!(code));
            format!("{code} {} {} {}{legal}", or_dash(trick), or_dash(seat), or_dash(card))
        };
        self.report(round, None).findings.into_iter().map(short).collect()
    }
}

pub const NOTHING: [&str; 0] = [];
