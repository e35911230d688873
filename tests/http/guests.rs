//! What becomes of a guest: taken into an account, or removed once nobody can reach it.

use crate::signing_in::{let_pass, refresh};
use crate::support::*;

fn log_in_taking(server: &Server, guest: &Value, password: &str) -> Response {
    let token = &guest["refresh_token"];
    let login = json!({"username": "anna", "password": password, "guest_refresh_token": token});
    server.stranger().post("/v1/auth/login", login)
}

#[test]
fn a_guest_who_logs_in_takes_everything_along() {
    let server = Server::start();
    let laptop = server.stranger().signed_in(&server.register("Anna"));
    let (guest, tokens) = server.guest_with_tokens();
    let tables = [(); 25].map(|()| guest.open_match(endless_match()));
    guest.let_in(&tables[0], &laptop);
    let rounds = format!("{}/rounds", tables[1]);
    guest.with("Idempotency-Key", "unanswered").post(&rounds, round(90)).expect(201);
    let club = Club::found(&server);
    guest.post("/v1/clubs/join", json!({"code": club.invite("secretary")["code"]})).expect(200);
    guest.post_empty(&club.player_path("Anna", "/claim")).expect(200);
    let cursor = laptop.get("/v1/changes").expect(200)["cursor"].take();

    log_in_taking(&server, &tokens, "a wrong guess").problem(401, "invalid_credentials");
    guest.get(&tables[1]).expect(200);
    // The first reply is lost.
    log_in_taking(&server, &tokens, PASSWORD).expect(200);
    let phone = server.stranger().signed_in(&log_in_taking(&server, &tokens, PASSWORD).expect(200));

    let changes = laptop.get(&format!("/v1/changes?cursor={}", cursor.as_str().unwrap()));
    assert_eq!(each(&changes.expect(200)["matches"], "owner"), json!(vec![phone.account_id(); 25]));
    let again = phone.with("Idempotency-Key", "unanswered").post(&rounds, round(90)).expect(201);
    assert_eq!(again["round"]["number"], 1);
    let member = &club.list("/members")[1];
    assert_eq!(
        json!([member["username"], member["role"], member["player"]["name"]]),
        json!(["Anna", "secretary", "Anna"])
    );
    guest.get(&tables[1]).problem(401, "invalid_token");
    refresh(&server, &tokens).problem(401, "invalid_refresh_token");
    command(&["check", "--database", &server.database.location]).unwrap();
}

#[test]
fn what_was_taken_along_is_erased_with_the_account() {
    let server = Server::start();
    server.register("Anna");
    let ((guest, tokens), beat) = (server.guest_with_tokens(), server.guest());
    let table = beat.open_match(with(endless_match(), json!({"rounds": [round(90)]})));
    beat.let_in(&table, &guest);
    guest.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Zoë says"})).expect(201);
    let phone = server.stranger().signed_in(&log_in_taking(&server, &tokens, PASSWORD).expect(200));
    phone.post("/v1/auth/delete-account", json!({"password": PASSWORD})).expect(204);
    assert_eq!(server.database.traces_of("Zoë"), [""; 0]);
}

#[test]
fn what_a_new_phone_played_before_its_recovery_comes_along() {
    let server = Server::start();
    let (lost_phone, (new_phone, tokens)) = (server.guest(), server.guest_with_tokens());
    let tables = [&lost_phone, &new_phone].map(|phone| phone.open_match(endless_match()));
    let slip = lost_phone.post_empty("/v1/auth/recovery-code").expect(200);
    let request = with(slip, json!({"guest_refresh_token": tokens["refresh_token"]}));
    let recovered = server.stranger().post("/v1/auth/recover", request).expect(200);
    for table in tables {
        let shown = new_phone.signed_in(&recovered).get(&table).expect(200);
        assert_eq!(shown["owner"], lost_phone.account_id());
    }
}

#[test]
fn only_a_guest_is_taken_along() {
    let server = Server::start();
    server.register("Anna");
    let beat = server.register("Beat");
    let table = server.stranger().signed_in(&beat).open_match(endless_match());
    log_in_taking(&server, &beat, PASSWORD).problem(409, "already_registered");
    server.log_in("Anna").get(&table).expect(404);
    refresh(&server, &beat).expect(200);
}

#[test]
fn guests_that_nobody_can_reach_go_with_what_nobody_else_can_open() {
    let mut server = Server::start();
    let table_of = |phone: &Client, name: &str| {
        let players = json!([{"name": name}, {"name": "Beat"}]);
        phone.open_match(json!({"game": "klaberjass", "players": players}))
    };
    table_of(&server.guest(), "Lost long ago");
    let with_code = server.guest();
    let slip = with_code.post_empty("/v1/auth/recovery-code").expect(200);
    let recoverable = table_of(&with_code, "On paper");
    let registered = table_of(&server.stranger().signed_in(&server.register("Anna")), "Anna");
    let_pass(&server, 401 * 86_400);
    let (leaver, stayer) = (Club::found(&server), server.guest());
    leaver.enter("2026-03-14T19:30:00Z", &["Lost in a club", "Beat"], &[510, 320]);
    table_of(&leaver.owner, "Lost by logging out");
    let shared = table_of(&leaver.owner, "Shared");
    leaver.owner.let_in(&shared, &stayer);
    leaver.owner.post_empty("/v1/auth/logout").expect(204);

    server.restart();
    eventually(|| server.database.select("SELECT id FROM accounts").len() == 3);
    assert_eq!(server.database.traces_of("Lost"), [""; 0]);
    let kept = stayer.get(&shared).expect(200);
    assert_eq!(
        json!([kept["players"][0]["name"], kept["owner"]]),
        json!(["Shared", stayer.account_id()])
    );
    server.log_in("Anna").get(&registered).expect(200);
    let tokens = server.stranger().post("/v1/auth/recover", slip).expect(200);
    server.stranger().signed_in(&tokens).get(&recoverable).expect(200);
}
