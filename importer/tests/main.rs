#![cfg(test)]

mod accounting;
mod by_pairs;

use chrono::NaiveDate;
use jasskeeper_importer::{Context, Kept, Memory, Reading};
use sheets::Limits;

struct FirstImport;

impl Memory for FirstImport {
    fn sheet(&self, _: &str) -> Option<Kept> {
        None
    }

    fn players(&self, _: &str) -> Option<Vec<String>> {
        None
    }
}

fn with<T>(reading: &Reading, work: impl FnOnce(&Context) -> T) -> T {
    work(&Context {
        reading,
        memory: &FirstImport,
        usual_games: Vec::new(),
        now: NaiveDate::from_ymd_opt(2026, 12, 1).unwrap().into(),
        limits: Limits { unpacked_bytes: 128 << 20, cells: 2_500_000 },
        shown: (0, 0),
        stop: &false.into(),
    })
}
