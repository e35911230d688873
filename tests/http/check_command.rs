use db::{Connection, Database, MatchId};

use crate::corrections::up_to_date;
use crate::support::*;

fn check(location: &str) -> (Option<i32>, String) {
    let output = jasskeeper().args(["check", "--database", location]).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Writes to the database behind the server's back.
fn damage(
    server: &Server,
    table: &str,
    work: fn(&mut Connection, db::matches::Match) -> db::Result<()>,
) {
    let id: MatchId = serde_json::from_value(json!(table.rsplit('/').next())).unwrap();
    let database = Database::open(&server.database.location.parse().unwrap()).unwrap();
    let write = database.write(move |connection| {
        let row = db::matches::find(connection, id)?.unwrap();
        work(connection, row)
    });
    actix_web::rt::System::new().block_on(write).unwrap();
}

#[test]
fn check_replays_every_ledger_and_names_each_match_that_differs() {
    let server = Server::start();
    let phone = server.guest();
    let request = with(new_match("klaberjass", 2), json!({"rounds": [round(90), round(100)]}));
    let tables = [(); 3].map(|()| phone.open_match(request.clone()));
    up_to_date(&phone, &tables[0]).delete(&format!("{}/rounds/2", tables[0])).expect(200);
    let all_well = "matches checked: 3, differing from their ledger: 0\n";
    assert_eq!(check(&server.database.location), (Some(0), all_well.into()));

    let [first, _, last] = tables.each_ref().map(|table| table.rsplit('/').next().unwrap());
    server.database.execute(&format!(
        "UPDATE matches SET totals = '[101,62]' WHERE id = '{first}';
         INSERT INTO events SELECT match_id, seq + 1, kind, at, author, format, body, free_text
         FROM events WHERE match_id = '{last}' AND seq = 3"
    ));
    let (code, said) = check(&server.database.location);
    let named = tables.map(|table| said.contains(table.rsplit('/').next().unwrap()));
    assert_eq!((code, named), (Some(1), [true, false, true]), "{said}");
    assert!(said.contains("totals stored as [101,62], but the ledger gives [100,62]"), "{said}");
    assert!(said.contains("event 4: its round is out of order"), "{said}");
}

#[test]
fn a_misspelt_database_is_not_created_and_found_sound() {
    let missing = TestDatabase::sqlite();
    let (code, said) = check(&missing.location);
    assert_eq!(code, Some(2), "{said}");
    assert!(!std::path::Path::new(&missing.location).exists());
}

#[test]
fn check_proves_what_a_clubs_standings_rest_on() {
    let server = Server::start();
    let club = Club::found(&server);
    let tables = [(); 3].map(|()| club.enter("2026-01-01T20:00:00Z", &["A", "B"], &[510, 300]));
    assert_eq!(check(&server.database.location).0, Some(0));

    damage(&server, &tables[0], |connection, row| {
        db::results::put(connection, row.club_id.unwrap(), &row, None)
    });
    damage(&server, &tables[1], |connection, row| {
        let (stored, feats) = db::results::find(connection, row.id)?.unwrap();
        let mut outcome = stored.outcome.unwrap().0;
        outcome.players.reverse();
        db::results::put(connection, row.club_id.unwrap(), &row, Some((outcome, feats)))
    });
    let (code, said) = check(&server.database.location);
    let named = tables.map(|table| said.contains(table.rsplit('/').next().unwrap()));
    assert_eq!((code, named), (Some(1), [true, true, false]), "{said}");
}
