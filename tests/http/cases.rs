//! Requests with their right answers. A case is a JSON line `{name, post, body, status, expect}`;
//! the reply must hold everything in `expect`.

use std::io::Read;
use std::path::Path;

use crate::support::*;

fn holds(key: &str, want: &Value, got: &Value) -> bool {
    match (want, got) {
        (Value::Object(want), _) if want.contains_key("not") => !holds(key, &want["not"], got),
        (Value::Object(want), Value::Object(_)) => {
            want.iter().all(|(key, want)| holds(key, want, &got[key]))
        }
        (Value::Array(want), Value::Array(got)) => {
            let all_among = || want.iter().all(|want| got.iter().any(|got| holds("", want, got)));
            let in_order = || want.iter().zip(got).all(|(want, got)| holds("", want, got));
            match key {
                "legal" => want.len() == got.len() && all_among(),
                "notes" if !want.is_empty() => all_among(),
                "findings" | "suspicions" if !want.is_empty() => {
                    want.len() <= got.len() && in_order()
                }
                _ => want.len() == got.len() && in_order(),
            }
        }
        // A report leaves out an empty list of them.
        (Value::Array(want), Value::Null) if key == "suspicions" => want.is_empty(),
        _ => want == got,
    }
}

fn lines_add_up(reply: &Value) -> bool {
    let lines = || reply["lines"].as_array().into_iter().flatten();
    reply["score"].as_array().into_iter().flatten().enumerate().all(|(side, score)| {
        let points = lines()
            .filter(|line| line["side"] == side)
            .map(|line| line["points"].as_i64().unwrap());
        *score == points.sum::<i64>()
    })
}

fn check(file: &Path) {
    let bytes = std::fs::read(file).unwrap();
    let mut text = String::new();
    if file.extension().is_some_and(|extension| extension == "gz") {
        flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    } else {
        text = String::from_utf8(bytes).unwrap();
    }
    assert!(!text.trim().is_empty(), "{} holds no case", file.display());
    let server = Server::start();
    let phone = server.guest();
    let failures: Vec<_> = (text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()))
        .filter_map(|case| {
            let response = phone.post(case["post"].as_str().unwrap(), case["body"].clone());
            let reply = response.json();
            let right = case["status"] == response.status && holds("", &case["expect"], &reply);
            (!right || !lines_add_up(&reply)).then(|| format!("{}: {reply:.400}", case["name"]))
        })
        .collect();
    assert!(
        failures.is_empty(),
        "{} fail: {:#?}",
        failures.len(),
        &failures[..failures.len().min(5)]
    );
}

macro_rules! case_files {
    ($($test:ident: $file:literal,)+) => {$(
        #[test]
        fn $test() {
            check(&project_file(concat!("tests/cases/", $file)));
        }
    )+};
}

case_files! {
    bad_input: "bad-input.jsonl",
    family: "family.jsonl",
    generated_memory: "generated-memory.jsonl.gz",
    generated_referee: "generated-referee.jsonl.gz",
    generated_scores: "generated-scores.jsonl.gz",
    matches: "matches.jsonl",
    more_games: "more-games.jsonl",
    referee: "referee.jsonl",
    first_games: "seed-games.jsonl",
}
