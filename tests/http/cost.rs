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

#[test]
fn an_upload_counts_by_its_rounds() {
    let server = Server::start_with(&[]);
    let phone = server.guest();
    assert!(crate::rate_limits::passing(|_| phone.post("/v1/matches", long_match())) < 100);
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
        let server = Server::start();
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
        let (token, queue) = (&tokens["access_token"], queue.to_string());
        let _stalled =
            Vec::from_iter((0..36).map(|_| ask_and_stall(&server, token, "POST /v1/sync", &queue)));
        let grown = megabytes(&server, "RssAnon:").saturating_sub(before);
        assert!(grown < 80, "{grown} MB");
        assert_eq!(phone.send("POST", "/v1/sync", queue).body, reply.body);
    }
}
