use crate::support::*;

fn join(phone: &Client, code: &Value) -> Response {
    phone.post("/v1/join", json!({"code": code}))
}

#[test]
fn a_code_seats_another_phone_which_scores_but_lets_nobody_in() {
    let server = Server::start();
    let (owner, other) = (server.guest(), server.guest());
    let table = owner.open_match(endless_match());
    let (codes, access) = (format!("{table}/join-code"), format!("{table}/access"));
    other.post_empty(&codes).problem(404, "not_found");
    let issued = owner.post_empty(&codes).expect(200);
    assert_eq!(owner.post(&codes, json!({"valid_for": 60})).expect(200), issued);

    let typed = issued["code"].as_str().unwrap().to_lowercase();
    let typed = json!(typed.replace('-', " ").replace('0', "o").replace('1', "l"));
    for phone in [&other, &other, &owner] {
        assert_eq!(join(phone, &typed).expect(200), owner.get(&table).expect(200));
    }
    other.post(&format!("{table}/rounds"), round(90)).expect(201);
    assert_eq!(each(&other.get("/v1/matches").expect(200)["items"], "next_round"), json!([2]));

    let seen = other.get(&access).expect(200);
    assert_eq!(each(&seen["members"], "role"), json!(["owner", "player"]));
    assert_eq!(each(&seen["members"], "you"), json!([false, true]));
    assert_eq!(seen["join_code"], Value::Null);
    assert_eq!(owner.get(&access).expect(200)["join_code"], issued);
    other.post_empty(&codes).problem(403, "forbidden");
    other.post_empty(&format!("{table}/watch-links")).problem(403, "forbidden");
    other.delete(&owner.membership(&table)).problem(403, "forbidden");
}

#[test]
fn a_code_that_is_wrong_revoked_or_expired_opens_nothing() {
    let server = Server::start();
    let (owner, other) = (server.guest(), server.guest());
    let table = owner.open_match(endless_match());
    let codes = format!("{table}/join-code");
    for life in [0, 604_801] {
        owner.post(&codes, json!({"valid_for": life})).refused_at("/valid_for");
    }
    let revoked = owner.post_empty(&codes).expect(200)["code"].clone();
    owner.delete(&codes).expect(204);
    let expired = owner.post(&codes, json!({"valid_for": 1})).expect(200)["code"].clone();
    std::thread::sleep(std::time::Duration::from_millis(1100));
    for code in [&revoked, &expired, &json!(""), &json!("ü\0%"), &json!("A".repeat(9000))] {
        join(&other, code).problem(404, "join_code_unknown");
    }
    assert_ne!(owner.post_empty(&codes).expect(200)["code"], expired);
}

#[test]
fn wrong_codes_are_limited_and_right_ones_are_not() {
    let server = Server::start_with(&[]);
    let (owner, other) = (server.guest(), server.guest());
    let table = owner.open_match(endless_match());
    let code = owner.post_empty(&format!("{table}/join-code")).expect(200)["code"].clone();
    for _ in 0..20 {
        join(&other, &code).expect(200);
    }
    let wrong = std::iter::repeat_with(|| join(&other, &json!("UUUU-UUUU")).status);
    assert!(wrong.take(20).any(|status| status == 429));
    let refusal = join(&other, &code);
    refusal.problem(429, "rate_limited");
    assert_ne!(refusal.header("retry-after"), "");
    join(&server.guest(), &code).expect(200);
}

#[test]
fn who_is_put_out_cannot_come_back_with_the_old_code() {
    let server = Server::start();
    let [owner, leaver, nuisance] = [(); 3].map(|()| server.guest());
    let table = owner.open_match(endless_match());
    let code = owner.post_empty(&format!("{table}/join-code")).expect(200)["code"].clone();
    join(&leaver, &code).expect(200);
    leaver.delete(&leaver.membership(&table)).expect(204);
    leaver.get(&table).problem(404, "not_found");

    join(&nuisance, &code).expect(200);
    nuisance.post(&format!("{table}/rounds"), round(90)).expect(201);
    let membership = nuisance.membership(&table);
    owner.delete(&membership).expect(204);
    owner.delete(&membership).expect(204);
    nuisance.get(&table).problem(404, "not_found");
    join(&nuisance, &code).problem(404, "join_code_unknown");
    assert_eq!(owner.get(&table).expect(200)["next_round"], 2);
    owner.delete(&owner.membership(&table)).problem(409, "owner_stays");
}

#[test]
fn a_referee_who_joins_by_code_stays_when_dismissed() {
    let server = Server::start();
    let owner = server.guest();
    let chloe = server.stranger().signed_in(&server.register("chloe"));
    let table = owner.open_match(endless_match());
    owner.appoint(&table, &chloe).expect(200);
    owner.let_in(&table, &chloe);
    assert_eq!(chloe.get(&format!("{table}/rights")).expect(200)["rule"], true);
    owner.delete(&format!("{table}/referee")).expect(200);
    let members = &chloe.get(&format!("{table}/access")).expect(200)["members"];
    assert_eq!((&members[1]["username"], &members[1]["role"]), (&json!("chloe"), &json!("player")));
}

#[test]
fn a_match_has_room_for_so_many_accounts_and_links() {
    let server = Server::start();
    let owner = server.guest();
    let table = owner.open_match(endless_match());
    let code = owner.post_empty(&format!("{table}/join-code")).expect(200)["code"].clone();
    for _ in 1..50 {
        join(&server.guest(), &code).expect(200);
    }
    join(&server.guest(), &code).problem(409, "match_full");
    for _ in 0..20 {
        owner.post_empty(&format!("{table}/watch-links")).expect(201);
    }
    owner.post_empty(&format!("{table}/watch-links")).problem(409, "too_many_watch_links");
}

#[test]
fn a_link_lets_anyone_watch_until_it_is_revoked() {
    let server = Server::start();
    let (owner, anyone) = (server.guest(), server.stranger());
    let table = owner.open_match(endless_match());
    let link = owner.post_empty(&format!("{table}/watch-links")).expect(201);
    assert_eq!(owner.get(&format!("{table}/access")).expect(200)["watch_links"], json!([link]));
    let watch = || anyone.post("/v1/watch", json!({"token": link["token"]}));
    let watched = watch().expect(200);
    assert_eq!(watched["match"], owner.get(&table).expect(200));

    let ticket = watched["ticket"].as_str().unwrap();
    anyone.get(&format!("{table}/events?ticket={ticket}")).expect(200);
    anyone.post(&format!("{table}/rounds?ticket={ticket}"), round(90)).expect(401);
    anyone.signed_in(&json!({"access_token": link["token"]})).get(&table).expect(401);
    join(&server.guest(), &link["token"]).problem(404, "join_code_unknown");

    // Only through its own match.
    let (id, other) = (link["id"].as_str().unwrap(), server.guest());
    other.delete(&format!("{}/watch-links/{id}", other.open_match(endless_match()))).expect(204);
    watch().expect(200);
    owner.delete(&format!("{table}/watch-links/{id}")).expect(204);
    watch().problem(404, "not_found");
    anyone.get(&format!("{table}/events?ticket={ticket}")).problem(404, "not_found");
    anyone.post("/v1/watch", json!({"token": "\0"})).problem(404, "not_found");
}

#[test]
fn a_qr_code_is_a_drawing_without_its_text() {
    let server = Server::start();
    let draw = |text: &str| server.stranger().post("/v1/qr", json!({"text": text}));
    let drawing = draw("<script>ü</script>");
    assert_eq!((drawing.status, drawing.header("content-type")), (200, "image/svg+xml"));
    assert!(drawing.text().starts_with("<svg") && !drawing.text().contains("script"));
    assert_ne!(drawing.body, draw("<script>ö</script>").body);
    draw(&"ü".repeat(250)).expect(200);
    draw(&"ü".repeat(251)).refused_at("/text");
    draw("").refused_at("/text");
}

#[test]
fn codes_and_links_come_with_the_url_under_which_the_server_was_reached() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.owner.open_match(endless_match());
    let url = |page: &str, secret: &Value| {
        json!(format!("{}/#/{page}/{}", server.url(), secret.as_str().unwrap()))
    };
    let code = club.owner.post_empty(&format!("{table}/join-code")).expect(200);
    let keyed = club.owner.with("Idempotency-Key", "once");
    let link = keyed.post_empty(&format!("{table}/watch-links")).expect(201);
    let standings = club.owner.post_empty(&club.path("/watch-links")).expect(201);
    assert_eq!(code["url"], url("join", &code["code"]));
    assert_eq!(link["url"], url("watch", &link["token"]));
    assert_eq!(standings["url"], url("live", &standings["token"]));
    assert_eq!(keyed.post_empty(&format!("{table}/watch-links")).expect(201), link);
    assert_eq!(club.list("/watch-links"), json!([standings]));

    let proxied =
        club.owner.with("X-Forwarded-Proto", "https").with("X-Forwarded-Host", "jass.example");
    let access = proxied.get(&format!("{table}/access")).expect(200);
    let urls = [&access["join_code"]["url"], &access["watch_links"][0]["url"]];
    assert!(urls.iter().all(|url| url.as_str().unwrap().starts_with("https://jass.example/#/")));
}
