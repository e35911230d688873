use crate::support::*;

fn log_in(phone: &Client, username: &str, password: &str) -> Response {
    phone.post("/v1/auth/login", json!({"username": username, "password": password}))
}

/// How many requests pass before the first 429.
#[track_caller]
pub fn passing(mut send: impl FnMut(usize) -> Response) -> usize {
    let refusal =
        (0..20_000).map(|index| (index, send(index))).find(|(_, sent)| sent.status == 429);
    let (passed, refusal) = refusal.expect("there is no limit");
    refusal.problem(429, "rate_limited");
    assert!((1..=61).contains(&refusal.header("retry-after").parse::<u32>().unwrap()));
    passed
}

#[test]
fn sixty_phones_on_one_wifi_never_notice_even_beside_a_guesser() {
    let server = Server::start_with(&[]);
    server.register("club");
    server.register("victim");
    passing(|_| log_in(&server.stranger(), "victim", "a wrong guess"));
    at_once(60, |_| {
        let tokens = server.stranger().post_empty("/v1/auth/guest").expect(200);
        let refresh = json!({"refresh_token": tokens["refresh_token"]});
        server.stranger().post("/v1/auth/refresh", refresh).expect(200);
        let phone = server.log_in("club");
        let table = phone.open_match(new_match("klaberjass", 2));
        for points in [90, 100] {
            phone.post(&format!("{table}/rounds"), round(points)).expect(201);
        }
    });
}

#[test]
fn a_password_guesser_gets_ten_tries_and_cannot_lock_the_owner_out() {
    let server = Server::start_with(&["--trusted-proxy", "127.0.0.0/8,10.0.0.1"]);
    server.register("Anna");
    let from = |hops: &str| server.stranger().with("X-Forwarded-For", hops);
    // Only what the proxies appended is believed, and an IPv6 household is one address.
    let guesser = |index| from(&format!("192.0.2.{index}, 2001:db8::{index}, 10.0.0.1"));
    let guesses = at_once(30, |index| log_in(&guesser(index), "ANNA", "a wrong guess").status);
    assert_eq!(guesses.iter().filter(|status| **status != 429).count(), 10);
    log_in(&guesser(99), "anna", PASSWORD).problem(429, "rate_limited");
    log_in(&from("198.51.100.7"), "Anna", PASSWORD).expect(200);

    let everywhere = |index| log_in(&from(&format!("203.0.113.{index}")), "Anna", "a wrong guess");
    assert!((40..50).contains(&passing(everywhere)));
}

#[test]
fn a_forwarding_header_from_anyone_else_is_ignored() {
    let server = Server::start_with(&[]);
    let from = |index| server.stranger().with("X-Forwarded-For", format!("192.0.2.{index}"));
    assert_eq!(passing(|index| log_in(&from(index), "nobody", "a wrong guess")), 10);
}

#[test]
fn guests_are_limited_by_address_and_writes_by_account() {
    let server = Server::start_with(&["--log=warn"]);
    let (flooder, neighbour, stranger) = (server.guest(), server.guest(), server.stranger());
    assert!(passing(|_| stranger.post_empty("/v1/auth/guest")) >= 298);
    assert!(passing(|_| flooder.post("/v1/matches", json!({}))) >= 600);
    assert_eq!(passing(|_| flooder.get("/v1/account/export")), 5);
    flooder.get("/v1/matches").expect(200);
    neighbour.open_match(new_match("klaberjass", 2));
    eventually(|| flooder.post("/v1/matches", json!({})).status == 422);
}

#[test]
fn only_wrong_codes_count_and_new_guests_bring_few_new_tries() {
    let server = Server::start_with(&[]);
    let join = |phone: &Client, code: &Value| phone.post("/v1/clubs/join", json!({"code": code}));
    let (owner, wrong) = (server.guest(), json!("0000-0000-0000"));
    let club = owner.post("/v1/clubs", json!({"name": "Rössli"})).expect(201);
    let invitations = format!("/v1/clubs/{}/invitations", club["id"].as_str().unwrap());
    let code = &owner.post_empty(&invitations).expect(201)["code"];
    for _ in 0..120 {
        join(&owner, code).expect(200);
    }
    assert_eq!(passing(|_| join(&owner, &wrong)), 10);
    join(&owner, code).problem(429, "rate_limited");
    owner.post("/v1/join", json!({"code": "0000-0000"})).problem(429, "rate_limited");
    assert!((90..100).contains(&passing(|_| join(&server.guest(), &wrong))));
}

#[test]
fn no_rate_limit_lifts_the_limits() {
    let server = Server::start_with(&["--no-rate-limit"]);
    for _ in 0..12 {
        log_in(&server.stranger(), "nobody", "a wrong guess").expect(401);
    }
}
