//! An import is there whole or not at all: when it is taken back, fails, or its sender hangs up.

use std::io::Write;
use std::net::TcpStream;

use super::*;

const HEADER: &str = "Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2\n";

fn sheet_of(matches: usize) -> String {
    let rows =
        (0..matches).map(|row| format!("4.3.2025;Ada {};Ben;{};300\n", row % 7, 500 + row % 2000));
    HEADER.to_owned() + &rows.collect::<String>()
}

/// Also those of an import that is not whole, which the API does not show.
fn has_matches(server: &Server) -> bool {
    !server.database.select("SELECT id FROM matches LIMIT 1").is_empty()
}

#[test]
fn taking_back_leaves_the_club_as_it_was() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2025-03-01T19:00:00Z", &["Anna", "Beat"], &[152, 300]);
    let state = || json!([club.record(), club.list("/standings"), club.list("/players")]);
    let (before, file) =
        (state(), format!("{HEADER}4.3.2025;Anna;Daan;512;300\n1.3.2025;Anna;Beat;152;300"));
    let keyed = || {
        club.owner
            .with("Idempotency-Key", "once")
            .send("POST", &club.path("/import"), &file)
            .expect(200)
    };
    assert_eq!(counts(&keyed()), [1, 0, 1]);
    assert_ne!(state(), before);
    let changes = club.owner.get("/v1/changes").expect(200);
    let id = club.matches()[1]["id"].take();

    let totals = format!("/v1/matches/{}/totals", id.as_str().unwrap());
    club.owner.with("If-Match", "\"2\"").put(&totals, json!({"totals": [521, 300]})).expect(200);
    club.take_back(1).problem(409, "import_changed");
    club.owner.delete(&club.path("/imports/1?with_changes=true")).expect(204);
    club.take_back(1).expect(204);
    club.take_back(2).problem(404, "not_found");
    assert_eq!(state(), before);
    let since =
        club.owner.get(&format!("/v1/changes?cursor={}", changes["cursor"].as_str().unwrap()));
    assert_eq!(since.expect(200)["removed"], json!([id]));

    // A retry that comes late brings nothing back; a new request does.
    assert_eq!(counts(&keyed()), [1, 0, 1]);
    assert_eq!(state(), before);
    assert_eq!(club.import("", &file).expect(200)["import"], 2);
    assert_eq!(each(&club.list("/imports"), "taken_back"), json!([false, true]));
    command(&["check", "--database", &server.database.location]).unwrap();
}

#[test]
fn a_whole_club_says_that_it_renames_and_is_taken_back_with_its_name() {
    let server = Server::start();
    let (club, empty) = (busy_club(&server), Club::found(&server));
    club.owner.patch(&club.path(""), json!({"name": "Löwen"})).expect(200);
    club.owner
        .post(
            &club.path("/seasons"),
            json!({"name": "Winter", "from": "2025-10-01", "to": "2026-03-31"}),
        )
        .expect(201);
    let file = club.export("format=json").body;
    let notes = empty.import("dry_run=true", &file).json()["notes"].take();
    assert_eq!(
        each(&notes, "detail"),
        json!(["The club “Jassclub Rössli” takes the file's name, “Löwen”."])
    );
    let state = || {
        json!([
            empty.owner.get(&empty.path("")).json()["name"],
            empty.record(),
            empty.list("/seasons"),
            empty.list("/players")
        ])
    };
    let before = state();
    empty.import("", &file).expect(200);
    assert_eq!(state()[0], "Löwen");
    empty.take_back(1).expect(204);
    assert_eq!(state(), before);
}

#[test]
fn an_import_lets_other_writes_in_and_leaves_nothing_when_it_fails() {
    let server = Server::start();
    let club = Club::found(&server);
    let (secretary, membership) = club.admit(&server, "secretary");
    std::thread::scope(|scope| {
        let importing =
            scope.spawn(|| secretary.send("POST", &club.path("/import"), sheet_of(1500)));
        eventually(|| has_matches(&server));
        club.owner.put(&membership, json!({"role": "member"})).expect(200);
        importing.join().unwrap().problem(403, "forbidden");
    });
    assert!(!has_matches(&server));
    assert_eq!(
        [club.list("/players"), club.list("/imports"), club.list("/standings")],
        [json!([]), json!([]), json!([])]
    );
}

/// Sends the head of an import, and as much of its body as is given.
fn begin_import(
    server: &Server,
    tokens: &Value,
    club: &str,
    length: usize,
    body: &str,
) -> TcpStream {
    let mut socket = TcpStream::connect(server.url().trim_start_matches("http://")).unwrap();
    let token = tokens["access_token"].as_str().unwrap();
    let head = format!("Host: x\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
    write!(socket, "POST /v1/clubs/{club}/import HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
    socket
}

fn guests_club(server: &Server) -> (Value, Club) {
    let tokens = server.stranger().post_empty("/v1/auth/guest").expect(200);
    let owner = server.stranger().signed_in(&tokens);
    let id = owner.post("/v1/clubs", json!({"name": "Slow", "time_zone": "UTC"})).expect(201)["id"]
        .take();
    (tokens, Club { id: id.as_str().unwrap().into(), owner })
}

#[test]
fn one_guests_stalled_uploads_hold_up_no_other_club() {
    let server = Server::start();
    let (tokens, slow) = guests_club(&server);
    let _stalled: Vec<_> =
        (0..6).map(|_| begin_import(&server, &tokens, &slow.id, 50 << 20, "Datum")).collect();
    let large = format!("{HEADER}4.3.2025;A;B;1;2{}", " ".repeat(2 << 20));
    assert_eq!(counts(&Club::found(&server).import("", large).expect(200)), [1, 0, 0]);
}

#[test]
fn a_file_is_not_read_on_once_its_sender_has_hung_up() {
    let server = Server::start();
    let (tokens, club) = guests_club(&server);
    let file = sheet_of(100_000);
    let socket = begin_import(&server, &tokens, &club.id, file.len(), &file);
    eventually(|| server.log().contains("reading an import"));
    drop(socket);
    // This one waits for the first to end, either way.
    assert_eq!(club.import("dry_run=true", HEADER).expect(200)["import"], 1);
    assert!(!has_matches(&server));
}
