//! What one free guest can make the server store, compute and hold in memory.

use crate::support::*;

fn long_match() -> Value {
    let request = with(new_match("klaberjass", 2), json!({"options": {"target": 100_000}}));
    // Each side wins in turn, so that neither goes out.
    let rounds = (0..1000).map(|number| {
        let declarer = number % 2;
        with(
            round(90),
            json!({"declarer": declarer, "card_points": [76, 76], "last_trick": declarer}),
        )
    });
    with(request, json!({"rounds": Value::from_iter(rounds)}))
}

fn stored_bytes(server: &Server) -> usize {
    server.database.select("SELECT '' || sum(stored_bytes) FROM accounts")[0].parse().unwrap()
}

#[test]
fn uploads_end_at_the_allowance_and_deleting_or_registering_makes_room() {
    let server = Server::start_with(&["--guest-storage", "2", "--storage", "4"]);
    let phone = server.guest();
    let fill = |phone: &Client| {
        let mut stored = Vec::new();
        loop {
            match phone.post("/v1/matches", long_match()) {
                reply if reply.status == 201 && stored.len() < 20 => {
                    stored.push(format!("/v1/matches/{}", reply.json()["id"].as_str().unwrap()));
                }
                refusal => return (stored, refusal.problem(429, "storage_full")),
            }
        }
    };
    let (stored, refusal) = fill(&phone);
    assert!(refusal["detail"].as_str().unwrap().contains("guest you can store 2 MB"), "{refusal}");
    let ledgers = server.database.select("SELECT '' || sum(length(body)) FROM events");
    assert!((1_000_000..2_000_000).contains(&ledgers[0].parse().unwrap()), "{ledgers:?}");
    server.guest().open_match(endless_match());

    // The phone keeps its whole queue.
    let id = uuid::Uuid::new_v4();
    let queue = json!({"items": [{"action": "create_match", "match": id, "body": long_match()}]});
    phone.post("/v1/sync", queue.clone()).problem(429, "storage_full");
    phone.with("Idempotency-Key", "one").delete(&stored[0]).expect(204);
    assert_eq!(phone.post("/v1/sync", queue).expect(200)["results"][0]["status"], 201);

    phone.post("/v1/auth/register", json!({"username": "Anna", "password": PASSWORD})).expect(200);
    let (more, refusal) = fill(&phone);
    assert!(!more.is_empty() && refusal["detail"].as_str().unwrap().contains("4 MB"), "{refusal}");
}

#[test]
fn uploads_at_the_same_moment_get_no_further() {
    let server = Server::start_with(&["--guest-storage", "1"]);
    let phone = server.guest();
    let upload = with(endless_match(), json!({"rounds": vec![round(90); 50]}));
    let statuses = at_once(48, |_| phone.post("/v1/matches", upload.clone()).status);
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(statuses)), [201, 429]);
    assert!((900_000..=1_000_000).contains(&stored_bytes(&server)));
}

#[test]
fn an_import_beyond_the_allowance_leaves_nothing_and_costs_next_to_nothing() {
    let server = Server::start_with(&["--guest-storage", "1"]);
    let club = Club::found(&server);
    crate::jobs::import(&club, 1000).problem(429, "storage_full");
    crate::jobs::assert_no_match_counts(&club);
    assert!(stored_bytes(&server) < 5000);
}

#[test]
fn each_author_gets_back_what_a_deleted_match_held() {
    let server = Server::start();
    let (owner, friend) = (server.guest(), server.guest());
    let table = owner.open_match(endless_match());
    owner.let_in(&table, &friend);
    let by_account =
        || server.database.select("SELECT '' || stored_bytes FROM accounts ORDER BY id");
    let before = by_account();
    let other = owner.open_match(with(endless_match(), json!({"rounds": [round(90)]})));
    assert_ne!(by_account(), before);
    owner.delete(&other).expect(204);
    assert_eq!(by_account(), before);

    friend.post(&format!("{table}/rounds"), round(100)).expect(201);
    let strike = json!({"reason": "Zu früh geschrieben"}).to_string();
    friend.with("If-Match", "*").send("DELETE", &format!("{table}/rounds/1"), strike).expect(200);
    assert_ne!(by_account()[1], before[1]);
    owner.delete(&table).expect(204);
    assert_eq!(by_account()[1], before[1]);
}

#[test]
fn an_account_that_causes_much_work_must_wait_and_no_other() {
    let server = Server::start_with(&["--work", "1"]);
    let club = Club::found(&server);
    let rows = (0..3000).map(|row| format!("2025-03-04,Ada,Ben,{},300\n", 500 + row));
    let sheet = "Date,Player 1,Player 2,Total 1,Total 2\n".to_owned() + &String::from_iter(rows);
    let trial = club.path("/import?game=klaberjass&dry_run=true");
    // Too few for the rate limit on files.
    let mut replies = (0..150).map(|_| club.owner.send("POST", &trial, &sheet));
    replies.find(|reply| reply.status != 200).unwrap().problem(429, "rate_limited");
    server.guest().open_match(endless_match());
}

#[test]
fn an_account_belongs_to_so_many_clubs() {
    let server = Server::start();
    let phone = server.guest();
    let found = || phone.post("/v1/clubs", json!({"name": "Bären"}));
    (0..200).for_each(|_| drop(found().expect(201)));
    found().problem(422, "limit_reached");
}

#[cfg(target_os = "linux")]
mod memory {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::process::Command;

    use super::*;

    fn megabytes(server: &Server, field: &str) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim().trim_end_matches(" kB").parse::<usize>().unwrap() / 1000
    }

    /// Sends the request, and reads only the first line of its reply.
    fn ask_and_stall(server: &Server, token: &Value, line: &str, body: &str) -> TcpStream {
        let mut socket = TcpStream::connect(server.url().trim_start_matches("http://")).unwrap();
        let token = token.as_str().unwrap();
        let head = format!("Host: x\r\nAuthorization: Bearer {token}\r\nContent-Length");
        write!(socket, "{line} HTTP/1.1\r\n{head}: {}\r\n\r\n{body}", body.len()).unwrap();
        let mut status = [0; 12];
        socket.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
        socket
    }

    #[test]
    fn queues_that_conflict_and_are_never_read_fit_in_little_memory() {
        // Its time is another test's subject, and depends on the machine.
        let mut server = Server::start_with(&["--work", "3600"]);
        // The allocator would otherwise reserve a gigabyte before the cap is set.
        server.restart_under(&["env", "MIMALLOC_ARENA_RESERVE=32MiB"]);
        let (phone, tokens) = server.guest_with_tokens();
        let conflict = |_| {
            let id = phone.post("/v1/matches", long_match()).expect(201)["id"].take();
            json!({"action": "record_round", "match": id, "body": with(round(120), json!({"number": 1}))})
        };
        let queue = json!({"items": Value::from_iter((0..10).map(conflict))});
        let reply = phone.post("/v1/sync", queue.clone());
        let results = reply.expect(200)["results"].take();
        assert_eq!(each(&results, "status"), json!(vec![409; 10]));
        assert_eq!(results[0]["problem"]["match"]["rounds"].as_array().unwrap().len(), 1000);
        assert!(reply.body.len() < 3_000_000, "{}", reply.body.len());

        let before = megabytes(&server, "RssAnon:");
        // Past this cap, an allocation fails and ends the server. It also counts untouched stacks.
        let cap = format!("--data={}", (megabytes(&server, "VmData:") + 200) * 1_000_000);
        let capping =
            Command::new("prlimit").args([format!("--pid={}", server.id()), cap]).status();
        assert!(capping.unwrap().success());
        let (token, queue) = (&tokens["access_token"], queue.to_string());
        let _stalled =
            Vec::from_iter((0..36).map(|_| ask_and_stall(&server, token, "POST /v1/sync", &queue)));
        let grown = megabytes(&server, "RssAnon:").saturating_sub(before);
        assert!(grown < 80, "{grown} MB");
        assert_eq!(phone.send("POST", "/v1/sync", queue).body, reply.body);
    }
}
