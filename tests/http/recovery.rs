//! Recovery codes.

use crate::rate_limits::passing;
use crate::signing_in::let_pass;
use crate::support::*;

const ISSUE: &str = "/v1/auth/recovery-code";
const CONFIRM: &str = "/v1/auth/recovery-code/confirm";

fn recover(server: &Server, request: &Value) -> Response {
    server.stranger().post("/v1/auth/recover", request.clone())
}

#[test]
fn a_code_restores_a_guest_on_a_new_phone_and_is_stored_nowhere() {
    let server = Server::start();
    let old_phone = server.guest().with("Idempotency-Key", "kept");
    let table = old_phone.open_match(new_match("klaberjass", 2));
    let has_code = || old_phone.get("/v1/account").expect(200)["has_recovery_code"] == true;
    assert!(!has_code());
    let slip = old_phone.post_empty(ISSUE).expect(200);
    assert!(has_code());

    let code = slip["recovery_code"].as_str().unwrap();
    let copied = code.to_lowercase().replace('-', " ").replace('0', "o");
    // The first reply is lost.
    recover(&server, &slip).expect(200);
    let tokens = recover(&server, &json!({"recovery_code": copied})).expect(200);
    server.stranger().signed_in(&tokens).post(&format!("{table}/rounds"), round(90)).expect(201);
    recover(&server, &with(slip.clone(), json!({"password": PASSWORD})))
        .problem(409, "not_registered");
    assert_eq!(server.database.traces_of(code), [""; 0]);
    assert!(!server.log().contains(code));

    old_phone.post_empty("/v1/auth/delete-account").expect(204);
    recover(&server, &slip).problem(401, "invalid_recovery_code");
}

#[test]
fn a_code_replaces_a_forgotten_password_and_shuts_everyone_else_out() {
    let server = Server::start();
    let phone = server.stranger().signed_in(&server.register("Anna"));
    let [slip, other_slip] = [(); 2].map(|()| phone.post_empty(ISSUE).expect(200));
    recover(&server, &with(slip.clone(), json!({"password": "short"}))).refused_at("/password");
    phone.get("/v1/account").expect(200);

    let request = with(slip, json!({"password": "stöck wys stich"}));
    recover(&server, &request).expect(200);
    let tokens = recover(&server, &request).expect(200);
    assert_eq!(server.stranger().signed_in(&tokens).get("/v1/account").json()["username"], "Anna");
    phone.get("/v1/account").problem(401, "invalid_token");
    recover(&server, &other_slip).problem(401, "invalid_recovery_code");
    for (password, status) in [(PASSWORD, 401), ("stöck wys stich", 200)] {
        let login = json!({"username": "anna", "password": password});
        server.stranger().post("/v1/auth/login", login).expect(status);
    }
}

#[test]
fn a_code_lasts_until_a_newer_one_is_confirmed() {
    let server = Server::start();
    let phone = server.guest();
    let kept = phone.post_empty(ISSUE).expect(200);
    phone.post(CONFIRM, kept.clone()).expect(204);
    let mut unconfirmed = [(); 12].map(|()| phone.post_empty(ISSUE).expect(200));
    recover(&server, &kept).expect(200);

    let newest = unconfirmed[11].take();
    server.guest().post(CONFIRM, newest.clone()).refused_at("/recovery_code");
    for _ in 0..2 {
        phone.post(CONFIRM, newest.clone()).expect(204);
    }
    for (slip, status) in [(&kept, 401), (&unconfirmed[10], 401), (&newest, 200)] {
        recover(&server, slip).expect(status);
    }
}

#[test]
fn a_phone_on_the_table_gives_no_code_without_the_password_and_the_operator_ends_all() {
    let server = Server::start();
    let phone = server.stranger().signed_in(&server.register("Anna"));
    let_pass(&server, 11 * 60);
    phone.post_empty(ISSUE).refused_at("/password");
    phone.post(ISSUE, json!({"password": "a wrong guess"})).problem(403, "wrong_password");
    let slip = phone.post(ISSUE, json!({"password": PASSWORD})).expect(200);
    command(&["reset-password", "--database", &server.database.location, "anna"]).unwrap();
    recover(&server, &slip).problem(401, "invalid_recovery_code");
}

#[test]
fn guesses_are_limited_by_address_and_right_codes_cost_nothing() {
    let server = Server::start_with(&["--trusted-proxy", "127.0.0.1"]);
    let slip = server.guest().post_empty(ISSUE).expect(200);
    (0..40).for_each(|_| drop(recover(&server, &slip).expect(200)));
    let guess = |index: usize| recover(&server, &json!({"recovery_code": index.to_string()}));
    assert_eq!(passing(guess), 30);
    let elsewhere = server.stranger().with("X-Forwarded-For", "198.51.100.7");
    elsewhere.post("/v1/auth/recover", slip).expect(200);
}
