//! "Download my data" and "delete my account".

use crate::support::*;
use crate::tournaments::Evening;

/// Zoë and Beat, with a club and matches in and outside it.
struct Friends {
    server: Server,
    zoe: Client,
    beat: Client,
    beat_id: Value,
    club: String,
    /// Of the club; Zoë's name has been merged from two spellings.
    club_match: String,
    /// Zoë's, with Beat as its referee.
    shared_match: String,
}

fn path(under: &str, thing: &Value) -> String {
    format!("{under}/{}", thing["id"].as_str().unwrap())
}

fn match_of(one: &str, other: &str) -> Value {
    let players = json!([{"name": one}, {"name": other}]);
    json!({"game": "klaberjass", "players": players, "rounds": [round(90)]})
}

fn friends() -> Friends {
    let server = Server::start();
    let zoe = server.stranger().signed_in(&server.register("zoë.z"));
    let beat = server.guest().with("Idempotency-Key", "kept");
    let beat_id = beat.get("/v1/account").expect(200)["id"].take();

    let founded = zoe.post("/v1/clubs", json!({"name": "Rössli"})).expect(201);
    let club = path("/v1/clubs", &founded);
    let code = zoe.post_empty(&format!("{club}/invitations")).expect(201)["code"].take();
    beat.post("/v1/clubs/join", json!({"code": code})).expect(200);
    let players = format!("{club}/players");
    let [kept, merged] =
        ["Zoë", "Zoë Z"].map(|name| zoe.post(&players, json!({"name": name})).expect(201));
    zoe.post_empty(&format!("{}/claim", path(&players, &kept))).expect(200);
    zoe.post(&format!("{}/merge", path(&players, &merged)), json!({"into": kept["id"]}))
        .expect(200);
    let club_match = beat.open_match(with(match_of("Zoë", "Beat"), json!({"club": founded["id"]})));

    let shared_match = zoe.open_match(match_of("Aunt Zoë", "Beat"));
    zoe.let_in(&shared_match, &beat);
    zoe.put(&format!("{shared_match}/referee"), json!({"account": beat_id})).expect(200);
    let dispute = json!({"reason": "I, Zoë, counted 95"});
    zoe.post(&format!("{shared_match}/rounds/1/disputes"), dispute).expect(201);
    beat.post(&format!("{shared_match}/rounds"), round(100)).expect(201);
    Friends { server, zoe, beat, beat_id, club, club_match, shared_match }
}

#[test]
fn the_download_has_all_that_is_mine_and_no_secret() {
    let Friends { server, zoe, shared_match, .. } = friends();
    for _ in 0..25 {
        zoe.open_match(match_of("Zoë", "Urs"));
    }
    server.guest().open_match(match_of("A stranger", "Urs"));
    let download = zoe.get("/v1/account/export");
    let export = download.expect(200);
    assert!(download.header("content-disposition").starts_with("attachment"));
    assert_eq!(export["account"]["username"], "zoë.z");
    assert_eq!(each(&export["devices"], "current"), json!([true]));
    assert_eq!(each(&export["clubs"], "role"), json!(["owner"]));
    assert_eq!(each(&export["players"], "name"), json!(["Zoë"]));
    assert_eq!(export["matches"].as_array().unwrap().len(), 27);
    let shared = &export["matches"][25];
    assert_eq!(shared["match"], zoe.get(&shared_match).expect(200));
    assert_eq!(shared["events"], zoe.get(&format!("{shared_match}/events")).expect(200)["items"]);
    assert!(!download.text().contains("argon2") && !download.text().contains("A stranger"));
    assert_eq!(server.guest().get("/v1/account/export").expect(200)["matches"], json!([]));
}

#[test]
fn a_deleted_account_leaves_the_scores_and_no_trace_of_the_name() {
    let Friends { server, zoe, beat, beat_id, club, club_match, shared_match } = friends();
    zoe.open_match(match_of("Zoë alone", "Zoë's cat"));
    let own_club = zoe.post("/v1/clubs", json!({"name": "Zoë's kitchen"})).expect(201);
    zoe.open_match(with(match_of("Zoë", "Zoë's dog"), json!({"club": own_club["id"]})));
    let before = [&club_match, &shared_match].map(|table| beat.get(table).expect(200));

    let delete = |password: Value| {
        zoe.post(
            "/v1/auth/delete-account",
            json!({"password": password, "played_as": ["aunt zoë"]}),
        )
    };
    delete(Value::Null).refused_at("/password");
    delete(json!("a wrong guess")).problem(403, "wrong_password");
    let refusal = delete(json!(PASSWORD)).problem(409, "last_owner");
    assert!(refusal["detail"].as_str().unwrap().contains("Rössli"));
    let member = format!("{club}/members/{}", beat_id.as_str().unwrap());
    zoe.put(&member, json!({"role": "owner"})).expect(200);
    delete(json!(PASSWORD)).expect(204);
    delete(json!(PASSWORD)).expect(401);

    assert_eq!(server.database.traces_of("Zoë"), [""; 0]);
    for (table, before) in [&club_match, &shared_match].into_iter().zip(before) {
        let after = beat.get(table).expect(200);
        assert_eq!((&after["totals"], &after["rounds"]), (&before["totals"], &before["rounds"]));
        assert!(after["players"][0]["name"].as_str().unwrap().starts_with("Anonymous "));
        assert_eq!(after["players"][1]["name"], "Beat");
    }
    // Beat's retry is still known for one, and the match is his now.
    let retried = beat.post(&format!("{shared_match}/rounds"), round(100)).expect(201);
    assert_eq!(retried["round"]["number"], 2);
    assert_eq!(beat.get(&format!("{shared_match}/rights")).expect(200)["manage"], true);
    command(&["check", "--database", &server.database.location]).unwrap();
    server.register("zoë.z");
}

#[test]
fn a_deleted_accounts_words_go_from_other_peoples_events_too_and_theirs_stay() {
    let server = Server::start();
    let (zoe, beat) = (server.guest(), server.guest().with("If-Match", "*"));
    let table = zoe.open_match(match_of("Anna", "Beat"));
    zoe.appoint(&table, &beat).expect(200);
    let forfeit = |seat: u8, reason: &str| json!({"forfeit": {"seat": seat, "reason": reason}});
    let at = |rest: &str| format!("{table}/rounds{rest}");

    zoe.post(&at(""), forfeit(1, "Zoë saw it")).expect(201);
    let objection = json!({"reason": "Untrue", "evidence": forfeit(1, "Zoë saw it")});
    beat.post(&at("/2/disputes"), objection).expect(201);
    beat.with("Idempotency-Key", "kept").put(&at("/2"), forfeit(0, "Zoë saw it")).expect(200);
    beat.delete(&at("/2")).expect(200);
    beat.post(&at(""), forfeit(0, "Beat saw it")).expect(201);
    zoe.with("If-Match", "*").delete(&at("/3")).expect(200);
    zoe.post(&at(""), forfeit(1, "Misdeal")).expect(201);
    beat.post(&at("/4/disputes"), json!({"reason": "Misdeal"})).expect(201);
    zoe.post_empty("/v1/auth/delete-account").expect(204);

    assert_eq!(server.database.traces_of("Zoë"), [""; 0]);
    let shown = beat.get(&table);
    assert!(!shown.text().contains("Zoë") && shown.text().contains("Beat saw it"));
    let disputes = beat.get(&format!("{table}/disputes")).expect(200);
    assert_eq!(each(&disputes["items"], "reason"), json!(["Untrue", "Misdeal"]));
}

#[test]
fn the_last_guest_leaves_an_empty_database() {
    let server = Server::start();
    let phone = server.guest().with("Idempotency-Key", "kept");
    let club = phone.post("/v1/clubs", json!({"name": "Rössli"})).expect(201);
    phone.open_match(match_of("Anna", "Beat"));
    let finished = json!({"club": club["id"], "options": {"target": 100}});
    phone.with("Idempotency-Key", "too").open_match(with(match_of("Anna", "Beat"), finished));
    phone.post_empty("/v1/auth/delete-account").expect(204);
    let rows = server.database.dump();
    let mut tables: Vec<_> = rows.iter().filter_map(|row| row.split(' ').next()).collect();
    tables.dedup();
    assert_eq!(tables, ["last_revision", "settings"]);
}

#[test]
fn a_name_goes_from_a_club_that_was_left_and_so_does_an_earlier_name() {
    let server = Server::start();
    let club = Club::found(&server);
    let [(zoe, zoes_place), (beat, beats_place)] = [(); 2].map(|()| club.admit(&server, "member"));
    let player = club.player_path("Zoë Old", "");
    club.owner.post(&format!("{player}/claim"), json!({"account": zoe.account()})).expect(200);
    // All of these replies name her, and Beat's outlast his membership.
    let (keyed, upload) = (beat.with("Idempotency-Key", "kept"), json!({"rounds": [round(90)]}));
    let table = keyed.open_match(club.table(&["Zoë Old", "Beat"], upload));
    let item = |body| json!({"action": "record_round", "match": table[12..], "body": body});
    let items = [item(round(100)), item(with(round(95), json!({"number": 1})))];
    assert!(keyed.post("/v1/sync", json!({"items": items})).text().contains("Zoë Old"));
    keyed.post(&club.path("/players"), json!({"name": "Zoë Old"})).expect(200);
    let organiser = Club { id: club.id.clone(), owner: club.owner.with("Idempotency-Key", "kept") };
    Evening::open(&organiser, json!({"game": "klaberjass"}), &["Zoë Old", "Beat"]).draw(json!({}));
    organiser.owner.patch(&player, json!({"name": "Zoë New"})).expect(200);
    beat.delete(&beats_place).expect(204);
    zoe.delete(&zoes_place).expect(204);

    zoe.post("/v1/auth/delete-account", json!({"played_as": ["Zoë New", "Beat"]})).expect(204);
    assert_eq!(server.database.traces_of("Zoë"), [""; 0]);
    for format in ["json", "csv"] {
        let export = club.owner.get(&club.path(&format!("/export?format={format}"))).text();
        assert!(export.contains("Anonymous") && export.contains("Beat"), "{export}");
    }
}

#[test]
fn a_player_whom_another_has_claimed_since_keeps_the_name() {
    let server = Server::start();
    let club = Club::found(&server);
    let (mistaken, place) = club.admit(&server, "member");
    let who = json!({"account": mistaken.account()});
    club.owner.post(&club.player_path("Anna", "/claim"), who).expect(200);
    mistaken.delete(&place).expect(204);
    club.owner.post_empty(&club.player_path("Anna", "/claim")).expect(200);
    mistaken.post("/v1/auth/delete-account", json!({"played_as": ["Anna"]})).expect(204);
    assert_eq!(each(&club.list("/players"), "name"), json!(["Anna"]));
}

#[test]
fn a_deletion_goes_over_many_matches_and_those_that_were_left() {
    let server = Server::start();
    let (zoe, beat) = (server.guest(), server.guest());
    for index in 0..45 {
        let table = beat.open_match(match_of("Zoë", "Beat"));
        beat.let_in(&table, &zoe);
        zoe.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Zoë says"})).expect(201);
        if index % 9 == 0 {
            let ruling = json!({"decision": "uphold", "reason": "No proof"});
            beat.post(&format!("{table}/disputes/1/ruling"), ruling).expect(201);
            zoe.delete(&zoe.membership(&table)).expect(204);
        }
    }
    zoe.post("/v1/auth/delete-account", json!({"played_as": ["Zoë"]})).expect(204);
    assert_eq!(server.database.traces_of("Zoë"), [""; 0]);
    assert_eq!(beat.get("/v1/matches").expect(200)["items"].as_array().unwrap().len(), 45);
}

#[test]
fn a_deletion_that_a_crash_cut_short_is_finished() {
    let Friends { mut server, zoe, beat, beat_id, club, shared_match, .. } = friends();
    let member = format!("{club}/members/{}", beat_id.as_str().unwrap());
    zoe.put(&member, json!({"role": "owner"})).expect(200);
    // As its first write leaves it.
    server.database.execute(
        r#"DELETE FROM sessions WHERE account_id IN (SELECT id FROM accounts WHERE username <> '');
           UPDATE accounts SET username = NULL, username_key = NULL, password_hash = NULL,
           erased_names = '["Aunt Zoë"]' WHERE username <> ''"#,
    );
    server.restart();
    eventually(|| server.database.traces_of("Zoë").is_empty());
    assert_eq!(beat.get(&shared_match).expect(200)["owner"], beat_id);
}
