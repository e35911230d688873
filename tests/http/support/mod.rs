mod client;
mod club;
mod cluster;
mod database;
mod feed;
mod server;

pub use client::{Client, Response};
pub use club::Club;
pub use cluster::{Cluster, is_root};
pub use database::TestDatabase;
pub use feed::{Feed, FeedEvent};
pub use serde_json::{Value, json};
pub use server::{PASSWORD, Server, command, jasskeeper};

/// A file of the checkout.
pub fn project_file(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A Klaberjass round in which seat 0 declares, counts `points` and takes the last trick.
pub fn round(points: i32) -> Value {
    json!({"declarer": 0, "trump": "H", "card_points": [points, null], "last_trick": 0})
}

/// `object` with the fields of `more`.
pub fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// The request for a match of `game` with so many players.
pub fn new_match(game: &str, seats: usize) -> Value {
    let players = ["Müller", "Bjørn", "Chloé", "Daan"].map(|name| json!({"name": name}));
    json!({"game": game, "players": players[..seats]})
}

/// The request for a Klaberjass match that no test plays to its end.
pub fn endless_match() -> Value {
    with(new_match("klaberjass", 2), json!({"options": {"target": 100_000}}))
}

/// One field of every item of a list.
pub fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Waits for something that happens by itself. The deadline only ends a test that would hang.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !has_happened() {
        assert!(started.elapsed().as_secs() < 120, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// Runs `work(0)`, `work(1)`, … at the same moment.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let run = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        let threads: Vec<_> = (0..count).map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
