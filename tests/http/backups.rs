use std::sync::Arc;

use crate::support::*;

/// A server with something in its tables, and the tokens of the account that put it there.
pub fn busy_server(database: Arc<TestDatabase>) -> (Server, Value) {
    let server = Server::start_on(database, &["--no-rate-limit"]);
    let tokens = server.register("Jürg");
    let phone = server.stranger().signed_in(&tokens);
    for number in 0..3 {
        let upload = with(new_match("klaberjass", 2), json!({"rounds": [round(90), round(100)]}));
        let table = phone.with("Idempotency-Key", number).open_match(upload);
        let dispute = json!({"reason": "He said \"Stöck\"; it's 100% \\ wrong 🃏"});
        phone.post(&format!("{table}/rounds/1/disputes"), dispute).expect(201);
    }
    let club = Club::found(&server);
    club.admit(&server, "secretary");
    club.enter("2026-03-14T19:30:00Z", &["Anna", "Beat"], &[510, 320]);
    let tournament = json!({"name": "Preisjassen", "preset": "swiss_schieber"});
    club.owner.post(&club.path("/tournaments"), tournament).expect(201);
    (server, tokens)
}

/// The rows, but for the mark that every backup carries.
pub fn unmarked(backup: &TestDatabase) -> Vec<String> {
    let (marks, rows): (Vec<_>, _) =
        backup.dump().into_iter().partition(|row| row.contains("is_restored"));
    assert_eq!(marks.len(), 1);
    rows
}

/// The old tokens and password work, everything reads the same on its base, and play goes on.
pub fn assert_restored(original: &Server, database: Arc<TestDatabase>, tokens: &Value) {
    let restored = Server::start_on(database, &["--no-rate-limit"]);
    let [before, after] = [original, &restored].map(|server| {
        let mut export = server.stranger().signed_in(tokens).get("/v1/account/export").expect(200);
        for entry in export["matches"].as_array_mut().unwrap() {
            let base = entry["match"]["version_base"].take().as_i64().unwrap();
            let lower = |number: &mut Value| *number = (number.as_i64().unwrap() - base).into();
            lower(&mut entry["match"]["version"]);
            for event in entry["events"].as_array_mut().unwrap() {
                lower(&mut event["seq"]);
            }
        }
        with(export, json!({"exported_at": null}))
    });
    assert_eq!(before, after);
    let phone = restored.log_in("Jürg");
    let id = after["matches"][0]["match"]["id"].as_str().unwrap();
    phone.post(&format!("/v1/matches/{id}/rounds"), round(95)).expect(201);
    command(&["check", "--database", &restored.database.location]).unwrap();
}

#[test]
fn a_backup_taken_while_serving_is_restored() {
    let (server, tokens) = busy_server(TestDatabase::new().into());
    let (backup, restored) = (TestDatabase::sqlite(), TestDatabase::new());
    command(&["backup", "--database", &server.database.location, &backup.location]).unwrap();
    assert_eq!(std::fs::read_dir(backup.folder()).unwrap().count(), 1);
    command(&["restore", "--database", &restored.location, &backup.location]).unwrap();
    assert_eq!(unmarked(&restored), server.database.dump());
    assert_restored(&server, restored.into(), &tokens);
}

#[test]
fn a_backup_among_writers_is_one_moment() {
    let server = Server::start();
    let (phone, backup) = (server.guest(), TestDatabase::sqlite());
    let upload = with(new_match("klaberjass", 2), json!({"rounds": [round(90), round(100)]}));
    phone.open_match(upload.clone());
    let words = ["backup", "--database", &server.database.location, &backup.location];
    std::thread::scope(|scope| {
        let backing_up = scope.spawn(|| command(&words).unwrap());
        while !backing_up.is_finished() {
            phone.open_match(upload.clone());
        }
    });
    let checked = command(&["check", "--database", &backup.location]).unwrap();
    assert!(!checked.contains("checked: 0,"), "{checked}");
}

#[test]
fn nothing_is_overwritten_and_nothing_is_made_of_a_bad_file() {
    let (server, backup, target) =
        (Server::start(), TestDatabase::sqlite(), TestDatabase::sqlite());
    let refusal = |verb, database: &TestDatabase| {
        command(&[verb, "--database", &database.location, &backup.location]).unwrap_err()
    };
    assert!(refusal("backup", &target).contains("no jasskeeper database"));
    assert!(refusal("restore", &target).contains("no jasskeeper database"));
    command(&["backup", "--database", &server.database.location, &backup.location]).unwrap();
    assert!(refusal("backup", &server.database).contains("already"));
    assert!(refusal("restore", &server.database).contains("already"));

    let whole = std::fs::read(&backup.location).unwrap();
    std::fs::write(&backup.location, &whole[..whole.len() / 2]).unwrap();
    assert!(refusal("restore", &target).contains("malformed"));
    assert_eq!(std::fs::read_dir(target.folder()).unwrap().count(), 0);

    std::fs::write(&backup.location, whole).unwrap();
    std::fs::write(format!("{}-wal", target.location), "left by the old database").unwrap();
    assert!(refusal("restore", &target).contains("-wal is there already"));
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_database_and_its_backup() {
    use std::os::unix::fs::MetadataExt;
    let (server, backup) =
        (Server::start_on(TestDatabase::sqlite().into(), &[]), TestDatabase::sqlite());
    command(&["backup", "--database", &server.database.location, &backup.location]).unwrap();
    for file in [&server.database.location, &backup.location] {
        assert_eq!(std::fs::metadata(file).unwrap().mode() & 0o777, 0o600);
    }
}
