use crate::support::*;

const COOKIE: &str = "/v1/auth/cookie";

/// The phone's browser with nothing but its cookies.
fn cleared(server: &Server, phone: &Client) -> Client {
    let reply = phone.send("PUT", COOKIE, "");
    let (cookie, attributes) = reply.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(attributes, "Max-Age=34560000; Path=/v1/auth/cookie; HttpOnly; SameSite=Strict");
    server.stranger().with("Cookie", format!("other=1; {cookie}"))
}

#[test]
fn the_cookie_gets_a_guest_back_in_until_its_device_is_signed_out() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(endless_match());
    let browser = cleared(&server, &phone);
    browser.get(&table).problem(401, "unauthorized");

    let again = server.stranger().signed_in(&browser.post_empty(COOKIE).expect(200));
    again.get(&table).expect(200);
    phone.get(&table).expect(200);
    again.delete("/v1/account/devices").expect(204);
    browser.post_empty(COOKIE).problem(401, "invalid_token");
}

#[test]
fn the_cookie_replaces_no_password_and_needs_its_signature() {
    let server = Server::start();
    let registered = server.stranger().signed_in(&server.register("vreni"));
    cleared(&server, &registered).post_empty(COOKIE).problem(401, "invalid_token");

    let devices = server.guest().get("/v1/account/devices").expect(200);
    let session = devices["items"][0]["id"].as_str().unwrap();
    for value in ["", "~", session, &format!("{session}~AAAA")] {
        let browser = server.stranger().with("Cookie", format!("jasskeeper_device={value}"));
        browser.post_empty(COOKIE).problem(401, "invalid_token");
    }
    let behind_tls = server.guest().with("X-Forwarded-Proto", "https");
    assert!(behind_tls.send("PUT", COOKIE, "").header("set-cookie").ends_with("; Secure"));
}
