//! Writers that commit at the same time, on two instances.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use crate::support::*;

const WRITERS: usize = 8;

fn two_instances(database: Arc<TestDatabase>) -> [Server; 2] {
    [(); 2].map(|()| Server::start_on(database.clone(), &["--no-rate-limit", "--log=warn"]))
}

/// One account, with a phone on each instance.
fn guest_of_both(servers: &[Server; 2]) -> [Client; 2] {
    let tokens = servers[0].stranger().post_empty("/v1/auth/guest").expect(200);
    servers.each_ref().map(|server| server.stranger().signed_in(&tokens))
}

/// Has writes overtake each other, both before their commit and during it.
fn make_postgres_dawdle(database: &TestDatabase) {
    if database.is_postgres() {
        database.execute(
            "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN PERFORM pg_sleep(0.04 * random() ^ 4); RETURN NULL; END';
             CREATE TRIGGER before_commit AFTER INSERT ON events EXECUTE FUNCTION dawdle();
             CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON events INITIALLY DEFERRED
                 FOR EACH ROW EXECUTE FUNCTION dawdle()",
        );
    }
}

/// Calls `look` again and again, for as long as the writers write.
fn while_writing(write: impl Fn(usize) + Sync, mut look: impl FnMut()) {
    std::thread::scope(|scope| {
        let writing = scope.spawn(|| at_once(WRITERS, &write));
        while !writing.is_finished() {
            look();
        }
    });
}

#[test]
fn a_cursor_passes_over_no_change() {
    let servers = two_instances(TestDatabase::new().into());
    let follower = guest_of_both(&servers);
    let tables = [(); WRITERS].map(|()| {
        let (writer, table) = (guest_of_both(&servers), follower[0].open_match(endless_match()));
        follower[0].let_in(&table, &writer[0]);
        (writer, table)
    });
    make_postgres_dawdle(&servers[0].database);

    let (versions, times_caught_up) = (Mutex::new(HashMap::new()), AtomicUsize::new(0));
    let write = |index: usize| {
        let (phones, table) = &tables[index];
        for turn in 0..12 {
            let posted = phones[(index + turn / 3) % 2].post(&format!("{table}/rounds"), round(90));
            let now = posted.expect(201)["match"].take();
            // The next round would cover up that this one was passed over.
            let acknowledged_at = times_caught_up.load(SeqCst);
            eventually(|| times_caught_up.load(SeqCst) >= acknowledged_at + 2);
            let seen = versions.lock().unwrap().get(&now["id"]).cloned();
            assert_eq!(seen.as_ref(), Some(&now["version"]), "{table}");
            if index == 0 {
                // A write that waits for all others.
                phones[turn % 2].post_empty(&format!("{table}/join-code"));
            }
        }
    };
    let (mut path, mut phones) = ("/v1/changes".to_owned(), follower.iter().cycle());
    while_writing(write, || {
        let page = phones.next().unwrap().get(&path).expect(200);
        for changed in page["matches"].as_array().unwrap() {
            versions.lock().unwrap().insert(changed["id"].clone(), changed["version"].clone());
        }
        path = format!("/v1/changes?limit=3&cursor={}", page["cursor"].as_str().unwrap());
        times_caught_up.fetch_add(usize::from(page["more"] == false), SeqCst);
    });
    command(&["check", "--database", &servers[0].database.location]).unwrap();
}

#[test]
fn standings_pass_over_no_result_and_a_name_is_one_player() {
    let servers = two_instances(TestDatabase::new().into());
    let club = Club::found(&servers[0]);
    let members = [(); WRITERS].map(|()| {
        let phones = guest_of_both(&servers);
        phones[0]
            .post("/v1/clubs/join", json!({"code": club.invite("member")["code"]}))
            .expect(200);
        phones
    });
    make_postgres_dawdle(&servers[0].database);

    let write = |index: usize| {
        for turn in 0..4 {
            let phone = &members[index][(index + turn) % 2];
            let name = format!("Winner {turn}");
            phone.post("/v1/matches", club.table(&["Refused", "refused"], json!({}))).expect(422);
            let short = club.table(&[&name, "Beat"], json!({"options": {"target": 100}}));
            let posted = phone.post(&format!("{}/rounds", phone.open_match(short)), round(140));
            assert_eq!(posted.expect(201)["match"]["status"], "finished");
        }
    };
    while_writing(write, || drop(club.list("/standings")));

    let names = json!(["Beat", "Winner 0", "Winner 1", "Winner 2", "Winner 3"]);
    assert_eq!(each(&club.list("/players"), "name"), names);
    assert_eq!(each(&club.list("/standings"), "played"), json!([8, 8, 8, 8, 32]));
    command(&["check", "--database", &servers[0].database.location]).unwrap();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_table_does_not_wait_for_another() {
    let cluster = Cluster::start();
    let servers = two_instances(cluster.database());
    let (slow, quick, database) =
        (servers[0].guest(), guest_of_both(&servers), &servers[0].database);
    let [held, free] = [&slow, &quick[0]].map(|phone| phone.open_match(endless_match()));
    database.execute(&format!(
        "CREATE TABLE gate AS SELECT '{}' AS id;
         CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN
             WHILE NEW.match_id IN (SELECT id FROM gate) LOOP PERFORM pg_sleep(0.02); END LOOP;
             RETURN NEW;
         END';
         CREATE TRIGGER hold BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION hold()",
        held.trim_start_matches("/v1/matches/"),
    ));
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| slow.post(&format!("{held}/rounds"), round(90)));
        let sleepers = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        eventually(|| !database.select(sleepers).is_empty());
        for phone in &quick {
            phone.post(&format!("{free}/rounds"), round(90)).expect(201);
        }
        database.execute("DELETE FROM gate");
        waiting.join().unwrap().expect(201);
    });
}

#[test]
fn a_write_of_an_account_that_is_being_deleted_fails_no_other() {
    let server = Server::start();
    let phones = [(); WRITERS].map(|()| server.guest());
    let gone = phones[0].get("/v1/account").expect(200);
    make_postgres_dawdle(&server.database);
    // Behind the server's back, so that it trusts the token for a moment longer.
    server
        .database
        .execute(&format!("DELETE FROM accounts WHERE id = '{}'", gone["id"].as_str().unwrap()));
    at_once(WRITERS, |index| {
        for _ in 0..4 {
            let created = phones[index].post("/v1/matches", endless_match());
            assert_eq!(created.status == 201, index > 0, "{}", created.text());
        }
    });
}
