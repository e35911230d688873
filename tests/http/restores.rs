//! Nothing that a phone holds from before a restore passes for current.

use crate::support::*;

/// Phone A has seen a round 2 that the backup lacks.
struct Loss {
    server: Server,
    backup: TestDatabase,
    a: Client,
    b: Client,
    table: String,
}

/// What phone A holds.
struct Held {
    version: i64,
    etag: String,
    cursor: String,
    ledger_cursor: String,
}

impl Loss {
    fn new() -> Self {
        let server = Server::start();
        let (a, b) = (server.guest(), server.guest());
        let table = a.open_match(with(endless_match(), json!({"rounds": [round(90)]})));
        a.let_in(&table, &b);
        Self { backup: server.back_up(), server, a, b, table }
    }

    fn write(&self, phone: &Client, number: u32, points: i32) -> Response {
        phone
            .post(&format!("{}/rounds", self.table), with(round(points), json!({"number": number})))
    }

    fn a_plays_on(&self) -> Held {
        self.write(&self.a, 2, 100).expect(201);
        let text =
            |path: &str, field: &str| self.a.get(path).json()[field].as_str().unwrap().into();
        let copy = self.a.get(&self.table);
        Held {
            version: copy.json()["version"].as_i64().unwrap(),
            etag: copy.header("etag").into(),
            cursor: text("/v1/changes", "cursor"),
            ledger_cursor: text(&format!("{}/events?limit=2", self.table), "next_cursor"),
        }
    }

    fn assert_noticed(&self, held: &Held) {
        let Self { a, b, table, .. } = self;
        self.write(b, 2, 120).expect(201);

        let now = a.with("If-None-Match", &held.etag).get(table).expect(200);
        // Released apps keep the copy with the higher version.
        assert!(now["version"].as_i64().unwrap() > held.version);
        assert_eq!(now["rounds"][1]["card_points"][0], 120);
        assert_eq!(a.get("/v1/matches").expect(200)["items"][0]["version"], now["version"]);
        assert_eq!(a.get("/healthz").expect(200)["version_base"], now["version_base"]);

        let first =
            a.with("Last-Event-ID", held.version).follow(&format!("{table}/events")).event();
        assert_eq!((first.name.as_deref(), &first.data), (Some("match"), &now));
        let changes = a.get(&format!("/v1/changes?cursor={}", held.cursor)).expect(200);
        assert_eq!(json!([changes["restored"], changes["matches"]]), json!([true, [now]]));
        let later = a.get(&format!("/v1/changes?cursor={}", changes["cursor"].as_str().unwrap()));
        assert_eq!(json!([later.json()["restored"], later.json()["matches"]]), json!([false, []]));
        a.get(&format!("{table}/events?cursor={}", held.ledger_cursor))
            .problem(422, "stale_cursor");

        let correction =
            a.with("If-Match", &held.etag).put(&format!("{table}/rounds/2"), round(95));
        correction.problem(412, "precondition_failed");
        assert_eq!(self.queue_strike(&json!(held.version))["status"], 412);
        self.write(a, 2, 100).problem(409, "round_conflict");
    }

    fn queue_strike(&self, seen: &Value) -> Value {
        let id = &self.table["/v1/matches/".len()..];
        let item = json!({"action": "strike_round", "match": id, "number": 2, "if_match": seen});
        self.a.post("/v1/sync", json!({"items": [item]})).expect(200)["results"][0].take()
    }
}

#[test]
fn a_phone_notices_a_restore_and_also_a_second_one_from_the_same_backup() {
    let mut loss = Loss::new();
    let held = loss.a_plays_on();
    loss.server.restore(&loss.backup);
    loss.assert_noticed(&held);

    loss.server.restore(&loss.backup);
    let held = loss.a_plays_on();
    loss.server.restore(&loss.backup);
    loss.assert_noticed(&held);
}

#[test]
fn a_backup_that_is_served_as_it_is_counts_as_restored() {
    let mut loss = Loss::new();
    let (held, in_place) = (loss.a_plays_on(), TestDatabase::sqlite());
    std::fs::copy(&loss.backup.location, &in_place.location).unwrap();
    loss.server.restart_on(in_place);
    loss.assert_noticed(&held);
}

#[test]
fn a_database_that_was_put_back_by_other_means_can_be_marked() {
    let mut loss = Loss::new();
    let (held, dumped) = (loss.a_plays_on(), TestDatabase::new());
    command(&["copy", "--database", &dumped.location, &loss.backup.location]).unwrap();
    dumped.execute("DELETE FROM settings WHERE name = 'is_restored'");
    command(&["mark-restored", "--database", &dumped.location]).unwrap();
    loss.server.restart_on(dumped);
    loss.assert_noticed(&held);
}

#[test]
fn what_was_lost_is_sent_again_and_the_new_versions_work_and_last() {
    let mut loss = Loss::new();
    loss.a_plays_on();
    let id = uuid::Uuid::new_v4();
    let newer = with(endless_match(), json!({"id": id, "rounds": [round(90)]}));
    let lost_whole = loss.a.open_match(newer.clone());
    loss.server.restore(&loss.backup);

    let base = loss.a.get(&loss.table).expect(200)["version_base"].as_i64().unwrap();
    let events = format!("{}/events", loss.table);
    let mut feed = loss.b.with("Last-Event-ID", base + 1).follow(&events);
    loss.write(&loss.a, 1, 90).expect(200);
    let written = loss.write(&loss.a, 2, 100);
    assert_eq!(written.header("etag"), format!("\"{}\"", base + 3));
    assert_eq!(loss.queue_strike(&json!(base + 3))["version"], base + 4);
    assert_eq!(feed.ids_until(base + 4), [base + 2, base + 3, base + 4]);
    let page = loss.a.get(&format!("{events}?limit=3")).expect(200);
    let rest = loss.a.get(&format!("{events}?cursor={}", page["next_cursor"].as_str().unwrap()));
    assert_eq!(each(&rest.expect(200)["items"], "seq"), json!([base + 4]));

    loss.a.get(&lost_whole).expect(404);
    let items = json!([
        {"action": "create_match", "match": id, "body": newer},
        {"action": "strike_round", "match": id, "number": 1, "if_match": 0},
    ]);
    let results = &loss.a.post("/v1/sync", json!({"items": items})).expect(200)["results"];
    assert_eq!(each(results, "version"), json!([base + 2, base + 3]));

    drop(feed);
    loss.server.restart();
    loss.a.with("If-None-Match", format!("\"{}\"", base + 4)).get(&loss.table).expect(304);
    command(&["check", "--database", &loss.server.database.location]).unwrap();
}
