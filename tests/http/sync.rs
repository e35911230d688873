use crate::support::*;

fn id_of(table: &str) -> &str {
    table.rsplit('/').next().unwrap()
}

fn item(action: &str, table: &str, more: Value) -> Value {
    with(json!({"action": action, "match": id_of(table)}), more)
}

fn numbered(table: &str, number: u32, points: i32) -> Value {
    item("record_round", table, json!({"body": with(round(points), json!({"number": number}))}))
}

fn send(phone: &Client, items: &[Value]) -> Value {
    phone.post("/v1/sync", json!({"items": items})).expect(200)
}

fn statuses(reply: &Value) -> Value {
    each(&reply["results"], "status")
}

#[test]
fn a_whole_evening_offline_is_one_request_that_can_be_sent_again() {
    let server = Server::start();
    let phone = server.guest();
    let table = &format!("/v1/matches/{}", uuid::Uuid::new_v4());
    let pass = json!({"seat": 1, "call": "pass"});
    let mut queue = [
        item("create_match", table, json!({"body": endless_match()})),
        numbered(table, 1, 90),
        numbered(table, 2, 100),
        item("correct_round", table, json!({"number": 1, "if_match": 0, "body": round(110)})),
        item("strike_round", table, json!({"number": 2, "if_match": 0})),
        numbered(table, 3, 90),
        item("open_dispute", table, json!({"number": 3, "body": {"reason": "Miscounted"}})),
        item("record_bid", table, json!({"body": pass})),
        item("undo_steps", table, json!({"step": 1, "if_match": 0})),
        item("abandon_match", table, json!({})),
    ];
    for (index, item) in queue.iter_mut().enumerate() {
        item["idempotency_key"] = format!("item-{index}").into();
    }
    // The first try got this far; its reply was lost.
    send(&phone, &queue[..4]);
    let reply = send(&phone, &queue);
    assert_eq!(
        statuses(&reply),
        json!([201, 201, 201, 200, 200, 201, 201, 201, 200, 200]),
        "{reply}"
    );
    assert_eq!(each(&reply["results"], "version"), json!(Vec::from_iter(1..=10)));
    assert_eq!(reply["matches"], json!([phone.get(table).expect(200)]));
    assert_eq!(reply["matches"][0]["totals"], json!([220, 104]));
    assert_eq!(send(&phone, &queue), reply);
}

#[test]
fn a_conflict_comes_with_the_match_and_holds_back_only_that_match() {
    let server = Server::start();
    let (phone, other) = (server.guest(), server.guest());
    let [first, second, third] = &[(); 3].map(|()| phone.open_match(endless_match()));
    let foreign = &other.open_match(endless_match());
    phone.let_in(first, &other);
    send(&other, &[numbered(first, 1, 90), numbered(first, 2, 95)]);

    let misspelt = item("record_round", third, json!({"body": {"last_trik": 0}}));
    let reply = send(
        &phone,
        &[
            numbered(first, 1, 90),
            numbered(first, 2, 100),
            numbered(first, 3, 100),
            misspelt,
            numbered(foreign, 1, 90),
            numbered(second, 1, 90),
        ],
    );
    assert_eq!(statuses(&reply), json!([200, 409, 424, 422, 404, 201]));
    let problems = each(&reply["results"], "problem");
    assert_eq!(problems[1]["code"], "round_conflict");
    assert_eq!(problems[1]["match"], phone.get(first).expect(200));
    assert_eq!(problems[1]["match"]["next_round"], 3);
    assert_eq!(problems[3]["errors"][0]["pointer"], "/last_trik");
    assert!(!reply["matches"].to_string().contains(id_of(foreign)));
}

#[test]
fn a_queued_correction_is_stale_where_another_phone_wrote_meanwhile() {
    let server = Server::start();
    let phone = server.guest();
    let table = &phone.open_match(endless_match());
    send(&phone, &[numbered(table, 1, 90)]);
    let correction =
        item("correct_round", table, json!({"number": 1, "if_match": 2, "body": round(100)}));
    // The same account, so only the queue can tell its own writes from the others.
    phone.with("If-Match", 2).put(&format!("{table}/rounds/1"), round(95)).expect(200);
    let reply = send(&phone, &[numbered(table, 1, 90), numbered(table, 2, 90), correction]);
    assert_eq!(statuses(&reply), json!([200, 201, 412]));
    assert_eq!(reply["results"][2]["problem"]["match"]["totals"], json!([205, 119]));
}

#[test]
fn a_key_is_the_same_alone_and_in_a_queue() {
    let server = Server::start();
    let phone = server.guest();
    let table = &phone.open_match(endless_match());
    let rounds = format!("/v1/matches/{}/rounds", id_of(table).to_uppercase());
    phone.with("Idempotency-Key", "a").post(&rounds, round(90)).expect(201);
    let keyed = |points| {
        item("record_round", table, json!({"idempotency_key": "a", "body": round(points)}))
    };
    let reply = send(&phone, &[keyed(90), keyed(91)]);
    assert_eq!(statuses(&reply), json!([201, 422]));
    assert_eq!(reply["results"][1]["problem"]["code"], "idempotency_key_reused");
    assert_eq!(reply["matches"][0]["next_round"], 2);
}

#[test]
fn a_failed_item_leaves_nothing_and_a_malformed_queue_stores_nothing() {
    let server = Server::start();
    let phone = server.guest();
    let club = phone.post("/v1/clubs", json!({"name": "Stich"})).expect(201)["id"].clone();
    let twice = json!({"club": club, "players": [{"name": "Daan"}, {"name": "daan"}]});
    let fresh = || uuid::Uuid::new_v4().to_string();
    let create = item("create_match", &fresh(), json!({"body": with(endless_match(), twice)}));
    assert_eq!(statuses(&send(&phone, &[create])), json!([422]));
    let players = phone.get(&format!("/v1/clubs/{}/players", club.as_str().unwrap())).expect(200);
    assert_eq!(players["items"], json!([]));

    let table = &phone.open_match(endless_match());
    let refused = |items: Vec<Value>, pointer: &str| {
        let items = [vec![numbered(table, 1, 90)], items].concat();
        phone.post("/v1/sync", json!({"items": items})).refused_at(pointer);
    };
    refused(vec![item("cheat", table, json!({}))], "/items/1/action");
    refused(vec![item("strike_round", table, json!({"number": 1}))], "/items/1/if_match");
    refused(vec![item("record_round", table, json!({"number": 2}))], "/items/1/number");
    let bad_key = item("abandon_match", table, json!({"idempotency_key": "\0"}));
    refused(vec![bad_key], "/items/1/idempotency_key");
    refused(vec![numbered(table, 1, 90); 200], "/items");
    refused((0..20).map(|_| numbered(&fresh(), 1, 90)).collect(), "/items");
    assert_eq!(phone.get(table).expect(200)["version"], 1);
}

#[test]
fn every_item_counts_for_the_rate_limit() {
    let server = Server::start_with(&[]);
    let phone = server.guest();
    let items = vec![numbered(&phone.open_match(endless_match()), 1, 90); 200];
    let send = || phone.post("/v1/sync", json!({"items": items})).status;
    assert!(std::iter::repeat_with(send).take(20).any(|status| status == 429));
}

/// Follows the cursor to its end, a match at a time; gives the ids changed and removed.
fn catch_up(phone: &Client, cursor: &mut String) -> [Vec<String>; 2] {
    let [mut changed, mut removed] = [vec![], vec![]];
    loop {
        let page = phone.get(&format!("/v1/changes?limit=1{cursor}")).expect(200);
        *cursor = format!("&cursor={}", page["cursor"].as_str().unwrap());
        let path = |id: &Value| format!("/v1/matches/{}", id.as_str().unwrap());
        for state in page["matches"].as_array().unwrap() {
            assert_eq!(*state, phone.get(&path(&state["id"])).expect(200));
            changed.push(path(&state["id"]));
        }
        removed.extend(page["removed"].as_array().unwrap().iter().map(path));
        if page["more"] == false {
            return [changed, removed];
        }
    }
}

#[test]
fn one_cursor_brings_every_change_in_my_matches() {
    let server = Server::start();
    let (phone, host) = (server.guest(), server.guest());
    let cursor = &mut String::new();
    let theirs = host.open_match(endless_match());
    assert_eq!(catch_up(&phone, cursor), [[""; 0]; 2]);
    let [first, second] = [(); 2].map(|()| phone.open_match(endless_match()));
    assert_eq!(catch_up(&phone, cursor), [vec![&*first, &second], vec![]]);

    // A match that is older than the cursor is news to a phone that has just joined.
    host.let_in(&theirs, &phone);
    phone.post(&format!("{first}/rounds"), round(90)).expect(201);
    assert_eq!(catch_up(&phone, cursor), [vec![&*theirs, &first], vec![]]);
    assert_eq!(catch_up(&phone, cursor), [[""; 0]; 2]);

    let before = &mut cursor.clone();
    host.delete(&phone.membership(&theirs)).expect(204);
    assert_eq!(catch_up(&phone, cursor), [vec![], vec![&*theirs]]);
    host.let_in(&theirs, &phone);
    assert_eq!(catch_up(&phone, cursor), [vec![&*theirs], vec![]]);
    assert_eq!(catch_up(&phone, before), [vec![&*theirs], vec![]]);
    phone.get("/v1/changes?cursor=yesterday").refused_at("/cursor");
}

#[test]
fn a_new_name_reaches_every_match_and_its_feed() {
    let server = Server::start_with(&["--heartbeat", "3600"]);
    let phone = server.guest();
    let club = phone.post("/v1/clubs", json!({"name": "Stich"})).expect(201)["id"].clone();
    let tables = [(); 3].map(|()| phone.open_match(with(endless_match(), json!({"club": club}))));
    let cursor = &mut String::new();
    catch_up(&phone, cursor);
    let mut feed = phone.follow(&format!("{}/events", tables[0]));
    let player = feed.event().data["players"][0]["id"].clone();

    let path = format!("/v1/clubs/{}/players/{}", club.as_str().unwrap(), player.as_str().unwrap());
    phone.patch(&path, json!({"name": "Meier"})).expect(200);
    assert_eq!(catch_up(&phone, cursor), [tables.to_vec(), vec![]]);
    assert_eq!(feed.event().data["players"][0]["name"], "Meier");
}

#[test]
fn an_unchanged_match_is_not_sent_again() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(endless_match());
    let tag = phone.get(&table).header("etag").to_owned();
    for held in [tag.clone(), format!("\"7\", W/{tag}")] {
        let reply = phone.with("If-None-Match", held).get(&table);
        assert_eq!((reply.status, reply.header("etag"), reply.body.len()), (304, &*tag, 0));
    }
    server.guest().with("If-None-Match", &tag).get(&table).problem(404, "not_found");
    phone.post(&format!("{table}/rounds"), round(90)).expect(201);
    assert_eq!(phone.with("If-None-Match", tag).get(&table).expect(200)["version"], 2);
}
