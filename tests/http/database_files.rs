//! What is on the disk after a stop, and after a command that only reads.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::released::released_backup;
use crate::support::*;

/// The database and what SQLite has put beside it.
fn files(database: &TestDatabase) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(database.folder()).unwrap().map(Result::unwrap);
    let named = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    (named.filter(|(name, _)| name.starts_with("jasskeeper.db")))
        .map(|(name, path)| (name, fs::read(path).unwrap()))
        .collect()
}

fn assert_one_file(database: &TestDatabase) {
    assert_eq!(Vec::from_iter(files(database).into_keys()), ["jasskeeper.db"]);
}

fn server_with_matches(count: usize) -> (Server, Client, String) {
    let server = Server::start_on(TestDatabase::sqlite().into(), &["--no-rate-limit"]);
    let phone = server.guest();
    let mut tables = Vec::from_iter((0..count).map(|_| phone.open_match(endless_match())));
    phone.get("/v1/matches").expect(200);
    (server, phone, tables.pop().unwrap())
}

fn assert_checked(database: &TestDatabase, matches: usize) {
    let said = command(&["check", "--database", &database.location]).unwrap();
    assert!(said.contains(&format!("checked: {matches},")), "{said}");
}

#[test]
fn a_stopped_server_leaves_one_whole_file() {
    for feed_is_open in [false, true] {
        let (mut server, phone, table) = server_with_matches(30);
        let _feed =
            feed_is_open.then(|| phone.begin("GET", &format!("{table}/live"), b"").unwrap());
        server.terminate();
        assert!(server.wait().success());
        assert_one_file(&server.database);
        assert_checked(&server.database, 30);

        command(&["add-user", "anna", "--database", &server.database.location]).unwrap();
        assert_one_file(&server.database);
        assert_eq!(server.database.select("SELECT max(username) FROM accounts"), ["anna"]);
    }
}

#[test]
fn closing_the_terminal_leaves_one_whole_file_and_nohup_is_honoured() {
    let (mut server, phone, table) = server_with_matches(3);
    server.restart_under(&["nohup"]);
    server.signal("HUP");
    // A handler would have closed the port long before these are through.
    (0..20).for_each(|_| drop(phone.post(&format!("{table}/rounds"), round(90)).expect(201)));

    server.restart_under(&["env", "--default-signal=HUP"]);
    phone.open_match(endless_match());
    server.signal("HUP");
    assert!(server.wait().success());
    assert_one_file(&server.database);
    assert_checked(&server.database, 4);
}

/// Runs the binary with no right to write to the database or its folder.
fn without_writing(database: &TestDatabase, words: &[&str]) -> String {
    let allow = |file, folder| {
        fs::set_permissions(&database.location, Permissions::from_mode(file)).unwrap();
        fs::set_permissions(database.folder(), Permissions::from_mode(folder)).unwrap();
    };
    allow(0o400, 0o500);
    let mut run = Command::new("setpriv");
    run.args(is_root().then_some("--bounding-set=-dac_override"));
    let output = run.arg(jasskeeper().get_program()).args(words).output().unwrap();
    allow(0o600, 0o700);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn check_backup_and_restore_only_read() {
    let (mut server, ..) = server_with_matches(4);
    let backup = TestDatabase::sqlite();
    command(&["backup", "--database", &server.database.location, &backup.location]).unwrap();
    server.terminate();
    server.wait();
    // The release's `check` left its backups like this.
    let in_wal_mode = released_backup();
    in_wal_mode.execute("PRAGMA journal_mode = WAL");

    for source in [&backup, &server.database, &released_backup(), &in_wal_mode] {
        let before = files(source);
        assert_checked(source, 4);
        assert!(files(source) == before);

        let said = without_writing(source, &["check", "--database", &source.location]);
        assert!(said.contains("checked: 4,"), "{said}");
        let (copy, restored) = (TestDatabase::sqlite(), TestDatabase::new());
        without_writing(source, &["backup", "--database", &source.location, &copy.location]);
        without_writing(source, &["restore", "--database", &restored.location, &source.location]);
        assert_checked(&copy, 4);
        let rows = restored.dump();
        assert_checked(&restored, 4);
        assert_eq!(restored.dump(), rows);
    }
}

#[test]
fn check_reads_the_log_of_a_killed_server_and_leaves_it() {
    let (server, ..) = server_with_matches(4);
    let database = server.database.clone();
    drop(server);
    let data = || files(&database).into_iter().filter(|(name, _)| !name.ends_with("-shm"));
    let before = Vec::from_iter(data());
    assert_eq!(before.len(), 2);
    assert_checked(&database, 4);
    assert!(data().eq(before.clone()));

    // As someone would have copied the two files to a stick.
    fs::remove_file(format!("{}-shm", database.location)).unwrap();
    let said = without_writing(&database, &["check", "--database", &database.location]);
    assert!(said.contains("checked: 4,"), "{said}");
    let restored = TestDatabase::new();
    without_writing(&database, &["restore", "--database", &restored.location, &database.location]);
    assert_checked(&restored, 4);
    assert!(files(&database).into_iter().eq(before));
}

#[test]
fn check_passes_neither_an_empty_nor_a_damaged_file() {
    let file = released_backup();
    let complaint = || command(&["check", "--database", &file.location]).unwrap_err();
    // A page that no replay of a ledger would read.
    let page = file.select("SELECT '' || rootpage FROM sqlite_schema WHERE name = 'sessions'");
    let mut bytes = fs::read(&file.location).unwrap();
    bytes[(page[0].parse::<usize>().unwrap() - 1) * 4096..][..4096].fill(0xff);
    fs::write(&file.location, bytes).unwrap();
    assert!(complaint().contains("damaged"), "{}", complaint());

    fs::write(&file.location, "").unwrap();
    assert!(complaint().contains("no jasskeeper database"));
    assert_eq!(files(&file)["jasskeeper.db"], b"");
}
