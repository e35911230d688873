//! A database that is full, locked or too new.

use diesel::Connection;
use diesel::connection::SimpleConnection;

use crate::support::*;

#[track_caller]
pub fn assert_unavailable(response: &Response) {
    response.problem(503, "unavailable");
    assert!(response.header("retry-after").parse::<u32>().unwrap() > 0);
}

pub fn until_ready(server: &Server) {
    eventually(|| server.stranger().get("/readyz").status == 200);
}

fn sqlite_server() -> (Server, Client, String) {
    let server = Server::start_on(TestDatabase::sqlite().into(), &["--no-rate-limit", "--log=off"]);
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    (server, phone, table)
}

#[test]
fn a_locked_file_gives_503_until_it_is_free() {
    let (server, phone, table) = sqlite_server();
    let post = || phone.post(&format!("{table}/rounds"), round(90));
    let mut other = diesel::SqliteConnection::establish(&server.database.location).unwrap();
    other.batch_execute("PRAGMA busy_timeout = 60000; BEGIN EXCLUSIVE").unwrap();
    let refused = at_once(2, |index| if index == 0 { post() } else { phone.get("/readyz") });
    refused.iter().for_each(assert_unavailable);
    phone.get(&table).expect(200);

    other.batch_execute("ROLLBACK").unwrap();
    assert_eq!(post().expect(201)["round"]["number"], 1);
    phone.get("/readyz").expect(200);
}

/// A limit on the size of the process's files stands in for the disk.
#[cfg(target_os = "linux")]
fn allow_files_of(server: &Server, bytes: &str) {
    let limit = [format!("--pid={}", server.id()), format!("--fsize={bytes}:")];
    assert!(std::process::Command::new("prlimit").args(limit).status().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_that_fills_the_disk_does_not_count_and_the_server_starts_and_is_read() {
    let (mut server, ..) = sqlite_server();
    let club = Club::found(&server);
    let (_, mut tokens) = server.guest_with_tokens();
    // Enough for SQLite's `-shm` file, and for no write. With any room left, the machine's speed
    // would decide whether the import can be undone in it.
    let full = "32768";
    let has_matches = |server: &Server| {
        !server.database.select("SELECT id FROM matches WHERE club_id > ''").is_empty()
    };
    std::thread::scope(|scope| {
        scope.spawn(|| assert_unavailable(&crate::jobs::import(&club, 10_000)));
        eventually(|| has_matches(&server));
        allow_files_of(&server, full);
    });
    assert!(has_matches(&server));
    crate::jobs::assert_no_match_counts(&club);

    server.restart_under(&["prlimit", &format!("--fsize={full}:")]);
    eventually(|| server.stranger().get("/readyz").status == 503);
    crate::jobs::assert_no_match_counts(&club);
    let mut refresh = |server: &Server| {
        let sent = json!({"refresh_token": tokens["refresh_token"]});
        tokens = server.stranger().post("/v1/auth/refresh", sent.clone()).expect(200);
        server.stranger().signed_in(&tokens).get("/v1/matches").expect(200);
        tokens["refresh_token"] != sent["refresh_token"]
    };
    assert_eq!([refresh(&server), refresh(&server)], [false; 2], "nothing can be rotated");

    server.restart();
    assert!(refresh(&server));
    eventually(|| server.database.select("SELECT job FROM jobs").is_empty());
    assert!(!has_matches(&server));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_503_until_there_is_room() {
    let (server, phone, _) = sqlite_server();
    let allow = |bytes: &str| allow_files_of(&server, bytes);
    let upload = with(new_match("klaberjass", 2), json!({"rounds": [round(90), round(100)]}));
    let log = std::fs::metadata(format!("{}-wal", server.database.location)).unwrap();
    allow(&(log.len() + 200_000).to_string());
    let mut stored = 1;
    let refusal = loop {
        match phone.post("/v1/matches", upload.clone()) {
            response if response.status == 201 && stored < 50 => stored += 1,
            response => break response,
        }
    };
    assert_unavailable(&refusal);
    eventually(|| phone.get("/readyz").status == 503);
    assert_eq!(phone.get("/v1/matches").expect(200)["items"].as_array().unwrap().len(), stored);

    allow("unlimited");
    phone.post("/v1/matches", upload).expect(201);
    phone.get("/readyz").expect(200);
    let checked = command(&["check", "--database", &server.database.location]).unwrap();
    assert!(checked.contains(&format!("checked: {},", stored + 1)), "{checked}");
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut server = Server::start();
    server.guest();
    server.terminate();
    server.wait();
    let database = &server.database;
    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    // A newer release may also have dropped a migration that this one would run.
    database.execute("DELETE FROM __diesel_schema_migrations WHERE version = '0002'");
    let contents = || (std::fs::read(&database.location).ok(), database.dump());
    let before = contents();

    let backup = database.folder().join("backup.db");
    for words in [
        &["serve", "--listen", "127.0.0.1:0"][..],
        &["check"],
        &["add-user", "anna"],
        &["backup", backup.to_str().unwrap()],
    ] {
        let said = command(&[words, &["--database", &database.location]].concat()).unwrap_err();
        assert!(said.contains("newer jasskeeper"), "{said}");
    }
    assert!(contents() == before);
}
