//! What only PostgreSQL has. `.ci/run postgres` runs these, each on a server of its own.

use std::sync::Arc;

use crate::backups::{assert_restored, busy_server, unmarked};
use crate::released::released_backup;
use crate::support::*;
use crate::troubles::{assert_unavailable, until_ready};

const NO_LIMIT: &[&str] = &["--no-rate-limit"];

#[test]
#[ignore = "needs PostgreSQL"]
fn sslmode_means_what_it_means_to_psql() {
    let cluster = Cluster::start_with_tls();
    let database = cluster.database();
    Server::start_on(database.clone(), NO_LIMIT).guest().get("/v1/account").expect(200);

    let connect = |host: &str, mode: &str, root: Option<&str>| {
        let mut url = format!("{}?sslmode={mode}", database.location.replace("127.0.0.1", host));
        if let Some(root) = root {
            url += &format!("&sslrootcert={}", cluster.file(root).display());
        }
        command(&["check", "--database", &url])
    };
    connect("127.0.0.1", "require", None).unwrap();
    connect("127.0.0.1", "verify-ca", Some("authority.pem")).unwrap();
    connect("localhost", "verify-full", Some("authority.pem")).unwrap();
    for (host, mode, root, complaint) in [
        ("127.0.0.1", "verify-full", Some("authority.pem"), "not valid for name"),
        ("localhost", "verify-full", Some("stranger.pem"), "UnknownIssuer"),
        ("localhost", "verify-full", None, "UnknownIssuer"),
        ("localhost", "require", Some("stranger.pem"), "UnknownIssuer"),
        ("localhost", "verify-ca", Some("missing.pem"), "cannot read sslrootcert"),
        ("localhost", "disable", None, "no encryption"),
        ("localhost", "verify", None, "no sslmode"),
    ] {
        let said = connect(host, mode, root).unwrap_err();
        assert!(said.contains(complaint), "{host} {mode} {root:?}: {said}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_without_tls_or_without_utf8_is_refused_and_no_password_is_shown() {
    let cluster = Cluster::start();
    let database = cluster.database();
    let url = database.location.replace("postgres@", "postgres:hunter22@") + "?sslmode=require";
    let said = command(&["check", "--database", &url]).unwrap_err();
    assert!(said.contains("does not support TLS") && !said.contains("hunter22"), "{said}");

    database.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    let latin = format!("{}/latin", database.location.rsplit_once('/').unwrap().0);
    assert!(command(&["check", "--database", &latin]).unwrap_err().contains("UTF8"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lost_postgres_gives_503_until_it_is_back() {
    let cluster = Cluster::start();
    let server = Server::start_on(cluster.database(), NO_LIMIT);
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let rounds = format!("{table}/rounds");

    cluster.stop("fast");
    assert_unavailable(&phone.post(&rounds, round(90)));
    assert_unavailable(&phone.get(&table));
    assert_unavailable(&phone.get("/readyz"));
    phone.get("/healthz").expect(200);
    phone.post("/v1/score", json!({"game": "klaberjass", "round": round(90)})).expect(200);

    cluster.resume();
    until_ready(&server);
    assert_eq!(phone.post(&rounds, round(90)).expect(201)["round"]["number"], 1);

    // Between two requests, a restart goes unnoticed.
    phone.get(&table).expect(200);
    cluster.stop("immediate");
    cluster.resume();
    assert_eq!(phone.get(&table).expect(200)["next_round"], 2);
    phone.post(&rounds, round(90)).expect(201);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tables_that_are_still_small_are_not_scanned() {
    let cluster = Cluster::start();
    let server = Server::start_on(cluster.database(), NO_LIMIT);
    let (phone, database) = (server.guest(), &server.database);
    let tables: Vec<_> = (0..10).map(|_| phone.open_match(endless_match())).collect();
    // A connection hands in its statistics as it ends.
    database.cut_connections();
    database.execute("ANALYZE; SELECT pg_stat_reset()");

    let without_a_cache = Server::start_on(database.clone(), NO_LIMIT);
    let tokens = without_a_cache.register("anna");
    let other = without_a_cache.stranger().signed_in(&tokens);
    for table in &tables {
        phone.let_in(table, &other);
        other.post(&format!("{table}/rounds"), round(90)).expect(201);
    }
    other.get("/v1/matches").expect(200);
    database.cut_connections();

    let read_by = |way: &str| {
        database.select(&format!(
            "SELECT relname FROM pg_stat_user_tables WHERE {way} > 0 AND relname IN
             ('events', 'match_grants', 'match_seats', 'matches', 'players') ORDER BY 1"
        ))
    };
    assert_eq!(read_by("idx_scan").len(), 5);
    assert_eq!(read_by("seq_scan"), [""; 0]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_command_copies_sqlite_into_postgres_and_nothing_is_lost_on_the_way_back() {
    let cluster = Cluster::start();
    let (sqlite, postgres) = (TestDatabase::sqlite().into(), cluster.database());
    let (server, tokens) = busy_server(sqlite);
    let copy = ["copy", &server.database.location, "--database", &postgres.location];
    command(&copy).unwrap();
    assert!(command(&copy).unwrap_err().contains("give an empty database"));

    let back = TestDatabase::sqlite();
    command(&["backup", "--database", &postgres.location, &back.location]).unwrap();
    assert_eq!(unmarked(&back), server.database.dump());
    assert_restored(&server, postgres, &tokens);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_cursor_depends_on_the_collation() {
    let cluster = Cluster::start();
    let norwegian = "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'nb-NO'";
    for made_by_the_release in [false, true] {
        let database = Arc::new(TestDatabase::postgres_with(cluster.url(), norwegian));
        assert_eq!(database.select("SELECT 'aa' > 'ff'"), ["t"]);
        if made_by_the_release {
            command(&["copy", &released_backup().location, "--database", &database.location])
                .unwrap();
            database.execute("ALTER TABLE matches ALTER id TYPE TEXT COLLATE \"default\"");
        }
        let server = Server::start_on(database, NO_LIMIT);
        let club = Club::found(&server);
        let ids = ["0a", "aa", "ab", "ff"]
            .map(|start| format!("{start}000000-0000-4000-8000-000000000000"));
        for id in &ids {
            let same_moment = json!({"id": id, "played_at": "2026-03-14T19:30:00Z"});
            club.owner.open_match(club.table(&["Anna", "Beat"], same_moment));
        }
        // Now they share one revision.
        club.owner.patch(&club.player_path("Anna", ""), json!({"name": "Anne"})).expect(200);

        let (mut seen, mut cursor) = (Vec::new(), String::new());
        for _ in &ids {
            let page = club.owner.get(&format!("/v1/changes?limit=1{cursor}")).expect(200);
            seen.push(page["matches"][0]["id"].clone());
            cursor = format!("&cursor={}", page["cursor"].as_str().unwrap());
        }
        assert_eq!(json!(seen), json!(ids));
        let mut listed = each(&club.owner.get("/v1/matches").expect(200)["items"], "id");
        listed.as_array_mut().unwrap().reverse();
        assert_eq!(listed, json!(ids));
    }
}
