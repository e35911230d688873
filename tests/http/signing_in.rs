use crate::support::*;

fn credentials(username: &str) -> Value {
    json!({"username": username, "password": "nell and buur"})
}

/// Makes every device so much older.
pub fn let_pass(server: &Server, seconds: i64) {
    let micros = seconds * 1_000_000;
    server.database.execute(&format!(
        "UPDATE sessions SET created_at = created_at - {micros}, refreshed_at = refreshed_at - {micros}"
    ));
}

pub fn refresh(server: &Server, tokens: &Value) -> Response {
    server.stranger().post("/v1/auth/refresh", json!({"refresh_token": tokens["refresh_token"]}))
}

#[test]
fn a_guest_who_registers_keeps_everything() {
    let server = Server::start();
    let (guest, stranger) = (server.guest(), server.stranger());
    let table = guest.open_match(new_match("klaberjass", 2));
    guest.post("/v1/auth/register", credentials("Jürg")).expect(200);
    guest.post("/v1/auth/register", credentials("Urs")).problem(409, "already_registered");
    stranger.post("/v1/auth/register", credentials("JÜRG")).problem(409, "username_taken");

    let tokens = stranger.post("/v1/auth/login", credentials("ju\u{308}rg")).expect(200);
    stranger.signed_in(&tokens).get(&table).expect(200);
    let wrong = with(credentials("Jürg"), json!({"password": "nell and bauer"}));
    stranger.post("/v1/auth/login", wrong).problem(401, "invalid_credentials");
    stranger.post("/v1/auth/login", credentials("Urs")).problem(401, "invalid_credentials");
    let short = with(credentials("Urs"), json!({"password": "nell"}));
    stranger.post("/v1/auth/register", short).refused_at("/password");
}

#[test]
fn a_phone_that_lost_the_refresh_reply_stays_signed_in() {
    let server = Server::start();
    let first = server.stranger().post_empty("/v1/auth/guest").expect(200);
    let table = server.stranger().signed_in(&first).open_match(new_match("klaberjass", 2));
    for seconds in [0, 35, 399 * 86_400, 399 * 86_400] {
        refresh(&server, &first).expect(200);
        let_pass(&server, seconds);
    }
    let second = refresh(&server, &first).expect(200);
    let third = refresh(&server, &second).expect(200);
    server.stranger().signed_in(&third).get(&table).expect(200);
    let_pass(&server, 401 * 86_400);
    refresh(&server, &third).problem(401, "invalid_refresh_token");
}

#[test]
fn the_reply_to_an_earlier_try_is_good_but_two_holders_cannot_take_turns() {
    let server = Server::start();
    let first = server.guest_with_tokens().1;
    let [early, late] = [(); 2].map(|()| refresh(&server, &first).expect(200));
    let_pass(&server, 3600);
    let next = refresh(&server, &early).expect(200);
    let_pass(&server, 3600);
    refresh(&server, &late).problem(401, "invalid_refresh_token");
    refresh(&server, &next).problem(401, "invalid_refresh_token");
}

#[test]
fn a_reused_refresh_token_revokes_its_family() {
    let server = Server::start();
    let first = server.stranger().post_empty("/v1/auth/guest").expect(200);
    let second = refresh(&server, &first).expect(200);
    let third = refresh(&server, &second).expect(200);
    let phone = server.stranger().signed_in(&third);
    phone.get("/v1/matches").expect(200);

    refresh(&server, &first).problem(401, "invalid_refresh_token");
    refresh(&server, &third).problem(401, "invalid_refresh_token");
    phone.get("/v1/matches").problem(401, "invalid_token");
}

#[test]
fn a_guest_who_refreshed_since_the_backup_is_still_known_after_a_restore() {
    let (server, backup) = (Server::start(), TestDatabase::sqlite());
    let first = server.stranger().post_empty("/v1/auth/guest").expect(200);
    command(&["backup", "--database", &server.database.location, &backup.location]).unwrap();
    let second = refresh(&server, &first).expect(200);
    let third = refresh(&server, &second).expect(200);

    let restored = Server::start_on(backup.into(), &[]);
    let forged = third["refresh_token"].as_str().unwrap().replace("~2~", "~3~");
    refresh(&restored, &json!({"refresh_token": forged})).problem(401, "invalid_refresh_token");
    let fourth = refresh(&restored, &third).expect(200);
    assert_eq!(fourth["account_id"], first["account_id"]);
    refresh(&restored, &second).problem(401, "invalid_refresh_token");
    refresh(&restored, &fourth).problem(401, "invalid_refresh_token");
}

#[test]
fn a_new_secret_ends_the_access_tokens_and_signs_nobody_out() {
    let before = Server::start();
    let tokens = before.stranger().post_empty("/v1/auth/guest").expect(200);
    let after = Server::start_on(before.database.clone(), &["--jwt-secret", &"new".repeat(11)]);
    after.stranger().signed_in(&tokens).get("/v1/account").problem(401, "invalid_token");
    refresh(&after, &tokens).expect(200);
}

#[test]
fn no_two_servers_share_a_secret() {
    let (one, other) = (Server::start(), Server::start());
    let tokens = one.stranger().post_empty("/v1/auth/guest").expect(200);
    other.stranger().signed_in(&tokens).get("/v1/matches").problem(401, "invalid_token");
}
