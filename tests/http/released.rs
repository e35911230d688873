//! What each release stored and answered, as `tests/released/record.py` recorded it.

use std::io::Read;

use crate::support::*;

fn recorded(release: &str, name: &str) -> Vec<u8> {
    let file = std::fs::File::open(project_file(&format!("tests/released/{release}/{name}.gz")));
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file.unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A backup that the first release took of four matches.
pub fn released_backup() -> TestDatabase {
    backup_by("d2e9140")
}

fn backup_by(release: &str) -> TestDatabase {
    let backup = TestDatabase::sqlite();
    std::fs::write(&backup.location, recorded(release, "database.db")).unwrap();
    backup
}

/// Fields may be added and sentences reworded.
fn assert_holds(now: &Value, was: &Value, at: &str) {
    match (now, was) {
        (Value::Object(now), Value::Object(was)) => {
            for (name, was) in was {
                // A dispute's pieces of evidence are now shown only as its `accounts`.
                if let (Some(accounts), "evidence") = (now.get("accounts"), name.as_str()) {
                    let latest =
                        |all: &Value| all.as_array()?.last().map(|one| one["evidence"].clone());
                    assert_holds(&json!(latest(accounts)), &json!(latest(was)), at);
                    continue;
                }
                let now = now.get(name).unwrap_or_else(|| panic!("{at}/{name} is gone"));
                if !["text", "detail", "title"].contains(&name.as_str()) {
                    assert_holds(now, was, &format!("{at}/{name}"));
                }
            }
        }
        (Value::Array(now), Value::Array(was)) if now.len() == was.len() => {
            for (index, (now, was)) in now.iter().zip(was).enumerate() {
                assert_holds(now, was, &format!("{at}/{index}"));
            }
        }
        _ => assert_eq!(now, was, "{at}"),
    }
}

#[test]
fn a_database_of_d2e9140_opens_whole_and_play_goes_on() {
    opens_whole_and_play_goes_on("d2e9140");
}

#[test]
fn a_database_of_ee3cb84_opens_whole_and_play_goes_on() {
    opens_whole_and_play_goes_on("ee3cb84");
}

#[test]
fn a_ruling_that_was_stored_without_a_judge_is_its_authors() {
    const UMPIRE: &str = "0198c5f2-7b1e-7c3a-9d42-6f0e8a1b2c3d";
    let recorded: Value = serde_json::from_slice(&recorded("d2e9140", "replies.json")).unwrap();
    let mut replies = recorded["replies"].as_object().unwrap().iter();
    let (disputed, _) = replies.find(|(_, reply)| reply["disputed"] == true).unwrap();
    let backup = released_backup();
    let ruled = json!({"type": "dispute_ruled", "dispute": 1, "decision": "uphold", "reason": ""});
    backup.execute(&format!(
        "INSERT INTO events SELECT id, version + 1, 'dispute_ruled', created_at, '{UMPIRE}', 1,
            '{ruled}', NULL FROM matches WHERE disputed;
        UPDATE matches SET version = version + 1, disputed = FALSE WHERE disputed"
    ));
    let server = Server::start_on(backup.into(), &[]);
    let owner = server.log_in(recorded["user"]["username"].as_str().unwrap());
    let dispute = owner.get(disputed).expect(200)["disputes"][0].take();
    assert_eq!(dispute["ruling"]["judge"], json!({"account": UMPIRE, "office": "referee"}));
    let round = format!("{disputed}/rounds/{}", dispute["round"]);
    owner.with("If-Match", "*").delete(&round).problem(403, "forbidden");
}

fn opens_whole_and_play_goes_on(release: &str) {
    let recorded: Value = serde_json::from_slice(&recorded(release, "replies.json")).unwrap();
    let (backup, database) = (backup_by(release), TestDatabase::new());
    if database.is_postgres() {
        command(&["copy", &backup.location, "--database", &database.location]).unwrap();
    } else {
        std::fs::copy(&backup.location, &database.location).unwrap();
    }
    let server = Server::start_on(database.into(), &[]);
    let phone = server.log_in(recorded["user"]["username"].as_str().unwrap());
    for (path, was) in recorded["replies"].as_object().unwrap() {
        assert_holds(&phone.get(path).expect(200), was, path);
    }

    let running = recorded["running"].as_str().unwrap();
    let posted = phone.post(&format!("{running}/rounds"), round(90)).expect(201);
    assert_eq!(posted["round"]["number"], 4);
    let changes =
        phone.get(&format!("/v1/changes?cursor={}", recorded["cursor"].as_str().unwrap()));
    let changed = each(&changes.expect(200)["matches"], "id");
    assert!(changed.as_array().unwrap().contains(&posted["match"]["id"]), "{changed}");
    let checked = command(&["check", "--database", &server.database.location]).unwrap();
    assert!(checked.contains("checked: 4,"), "{checked}");
}

#[test]
fn of_the_claims_that_a_release_stored_only_a_secretarys_own_count_as_confirmed() {
    let (database, member) = (backup_by("ee3cb84"), uuid::Uuid::new_v4());
    let player = |end| format!("(SELECT {end}(id) FROM players WHERE club_id IS NOT NULL)");
    let owner =
        "SELECT account_id FROM club_members WHERE club_id = players.club_id AND role = 'owner'";
    database.execute(&format!(
        "INSERT INTO accounts (id, username, username_key, created_at) VALUES ('{member}', 'm', 'm', 0);
         INSERT INTO club_members SELECT id, '{member}', 'member', 0 FROM clubs;
         UPDATE players SET account_id = NULL, former_account_id = '{member}';
         UPDATE players SET account_id = '{member}' WHERE id = {};
         UPDATE players SET account_id = ({owner}) WHERE id = {}",
        player("min"),
        player("max"),
    ));
    let server = Server::start_on(database.into(), &[]);
    let players =
        |condition| server.database.select(&format!("SELECT id FROM players WHERE {condition}"));
    assert_eq!(players("account_id IS NOT NULL".to_owned()).len(), 2);
    let confirmed = players("confirmed_account_id IS NOT NULL".to_owned());
    assert_eq!(confirmed, players(format!("id = {}", player("max"))));
}
