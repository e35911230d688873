//! Reaching PostgreSQL where `psql` does, and giving up on one that is silent.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Stdio;

use crate::released::released_backup;
use crate::support::*;
use crate::troubles::{assert_unavailable, until_ready};

/// A database with its tables, which `check` can be asked to connect to.
fn served_once(cluster: &Cluster) -> std::sync::Arc<TestDatabase> {
    Server::start_on(cluster.database(), &[]).database.clone()
}

fn connect(database: &TestDatabase, host: &str, query: &str) -> Result<String, String> {
    let url = format!("{}?{query}", database.location.replace("127.0.0.1", host));
    command(&["check", "--database", &url])
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_self_signed_certificate_can_be_its_own_sslrootcert() {
    let cluster = Cluster::start_with_certificate(
        "for name in stranger data/server; do
             openssl req -new -x509 -days 2 -nodes -out $name.crt -keyout $name.key -subj /CN=localhost
         done
         echo \"ssl_max_protocol_version = 'TLSv1.2'\" >> data/postgresql.conf",
    );
    let database = served_once(&cluster);
    let trusting = |host, mode, file| {
        let root = cluster.file(file);
        connect(&database, host, &format!("sslmode={mode}&sslrootcert={}", root.display()))
    };
    trusting("localhost", "verify-full", "data/server.crt").unwrap();
    trusting("127.0.0.1", "verify-ca", "data/server.crt").unwrap();
    let other_name = trusting("127.0.0.1", "verify-full", "data/server.crt").unwrap_err();
    assert!(other_name.contains("not valid for name"), "{other_name}");
    for mode in ["prefer", "verify-ca"] {
        let said = trusting("localhost", mode, "stranger.crt").unwrap_err();
        assert!(said.contains("invalid peer certificate"), "{said}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_of_version_1_connects_or_is_explained() {
    // From 3.2 on, OpenSSL must be asked for version 1, and only `req` can be.
    let cluster = Cluster::start_with_certificate(
        "openssl req -new -x509 -days 2 -nodes -out root.crt -keyout root.key -subj /CN=root
         openssl req -new -days 2 -nodes -config /dev/null -CA root.crt -CAkey root.key \
             $(openssl req -help 2>&1 | grep -o -m 1 -e -x509v1) \
             -out data/server.crt -keyout data/server.key -subj /CN=localhost
         openssl x509 -in data/server.crt -text | grep 'Version: 1'",
    );
    let database = served_once(&cluster);
    connect(&database, "localhost", "sslmode=require").unwrap();
    let trusting = |file| {
        connect(&database, "localhost", &format!("sslrootcert={}", cluster.file(file).display()))
    };
    assert!(trusting("root.crt").unwrap_err().contains("Add that certificate itself"));
    trusting("data/server.crt").unwrap();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn prefer_does_without_tls_where_the_server_admits_nothing_else() {
    let cluster = Cluster::start_with_certificate(
        "openssl req -new -x509 -days 2 -nodes -out data/server.crt -keyout data/server.key -subj /CN=db
         echo 'hostnossl all all all trust' > data/pg_hba.conf",
    );
    let said = connect(&served_once(&cluster), "127.0.0.1", "sslmode=require").unwrap_err();
    assert!(said.contains("no pg_hba.conf entry"), "{said}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_password_may_come_from_pgpassword() {
    let cluster = Cluster::start();
    let database = served_once(&cluster);
    database.execute("CREATE ROLE jass SUPERUSER LOGIN PASSWORD 'nell & buur'");
    cluster.stop("fast");
    let rules = cluster.file("data/pg_hba.conf");
    std::fs::write(rules, "host all jass all scram-sha-256\nhost all all all trust").unwrap();
    cluster.resume();
    let connects = |password| {
        let mut check = jasskeeper();
        let url = database.location.replace("postgres@", "jass@");
        check.args(["check", "--database", &url]).env("PGPASSWORD", password);
        check.output().unwrap().status.success()
    };
    assert_eq!([connects("nell & buur"), connects("stich")], [true, false]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_restore_is_not_held_to_the_time_limit_of_its_role() {
    let cluster = Cluster::start();
    let database = cluster.database();
    // Makes the first table take longer than the limit.
    database.execute(
        "CREATE FUNCTION dawdle() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
             IF to_regclass('accounts') IS NULL THEN PERFORM pg_sleep(2.5); END IF;
         END $$;
         CREATE EVENT TRIGGER slowly ON ddl_command_start EXECUTE FUNCTION dawdle();
         ALTER ROLE postgres SET statement_timeout = '2s'",
    );
    command(&["restore", &released_backup().location, "--database", &database.location]).unwrap();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_silent_host_is_passed_over() {
    let cluster = Cluster::start();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let hosts = format!("{},127.0.0.1", silent.local_addr().unwrap());
    let database = served_once(&cluster);
    connect(&database, &hosts, "").unwrap();
    cluster.stop("fast");
    let said = connect(&database, &hosts, "connect_timeout=1").unwrap_err();
    assert!(said.contains("host 1: no answer in 1s; host 2: error connecting"), "{said}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn serve_waits_for_a_postgres_that_is_not_up_yet_but_not_for_a_wrong_setting() {
    let cluster = Cluster::start();
    let database = cluster.database();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--database"];
    let misspelt = command(&[&serve[..], &[&format!("{}x", database.location)]].concat());
    assert!(misspelt.is_err_and(|said| said.contains("not exist") && !said.contains("waiting")));

    cluster.stop("fast");
    let mut early = jasskeeper();
    early.args(serve).arg(&database.location).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut early = early.spawn().unwrap();
    let (mut logged, mut greeting) = (String::new(), String::new());
    BufReader::new(early.stderr.as_mut().unwrap()).read_line(&mut logged).unwrap();
    cluster.resume();
    BufReader::new(early.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    early.kill().unwrap();
    early.wait().unwrap();
    assert!(logged.contains("waiting for the database"), "{logged}");
    assert!(greeting.contains("is serving"), "{greeting}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_frozen_postgres_gives_503_until_it_runs_again() {
    let cluster = Cluster::start();
    let server = Server::start_on(cluster.database(), &["--no-rate-limit"]);
    let phone = server.guest();
    let table = phone.open_match(endless_match());
    let post = || phone.post(&format!("{table}/rounds"), with(round(90), json!({"number": 1})));
    phone.get(&table).expect(200);

    cluster.signal("STOP");
    // More than there are connections, so that some wait for one.
    let replies = at_once(60, |index| match index % 3 {
        0 => post(),
        1 => phone.get(&table),
        _ => phone.get("/readyz"),
    });
    replies.iter().for_each(assert_unavailable);
    phone.get("/healthz").expect(200);

    cluster.signal("CONT");
    until_ready(&server);
    eventually(|| post().status < 300);
    eventually(|| phone.get(&table).json()["next_round"] == 2);
}
