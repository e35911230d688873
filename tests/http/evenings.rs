use crate::support::*;

const FOUR: [&str; 4] = ["Müller", "Bjørn", "Chloé", "Daan"];

fn path(of: &Value) -> String {
    format!("/v1/matches/{}", of["id"].as_str().unwrap())
}

/// The request for a match after this one.
fn sequel(before: &Value, names: [&str; 4]) -> Value {
    let players = names.map(|name| json!({"name": name}));
    json!({"game": "schieber", "players": players, "follows": before["id"]})
}

fn finished(phone: &Client, request: Value) -> Value {
    phone.post("/v1/matches", with(request, json!({"totals": [2500, 1800]}))).expect(201)
}

#[test]
fn phones_that_all_ask_for_the_rematch_get_one_match() {
    let server = Server::start();
    let phones = [server.guest(), server.guest(), server.guest()];
    let first = finished(&phones[0], new_match("schieber", 4));
    phones[1..].iter().for_each(|phone| phones[0].let_in(&path(&first), phone));

    let replies = at_once(3, |index| {
        let tapped = json!({"played_at": format!("2026-03-01T20:00:0{index}Z")});
        phones[index].post("/v1/matches", with(sequel(&first, FOUR), tapped)).json()
    });
    let next = phones[0].get(&path(&first)).expect(200)["followed_by"].clone();
    assert_eq!(each(&json!(replies), "id"), json!([next, next, next]));
    assert_eq!(replies[0]["follows"], first["id"]);
    assert_eq!(phones[2].get("/v1/matches").expect(200)["items"].as_array().unwrap().len(), 2);

    let otherwise = sequel(&first, ["Müller", "Chloé", "Daan", "Bjørn"]);
    let refusal = phones[1].post("/v1/matches", otherwise).problem(409, "already_followed");
    assert_eq!(refusal["match"]["followed_by"], next);
}

#[test]
fn members_codes_and_links_move_on_whoever_opens_the_next_match() {
    let server = Server::start();
    let (owner, other, late) = (server.guest(), server.guest(), server.guest());
    let first = finished(&owner, new_match("schieber", 4));
    owner.let_in(&path(&first), &other);
    let code = owner.post_empty(&format!("{}/join-code", path(&first))).expect(200);
    let link = owner.post_empty(&format!("{}/watch-links", path(&first))).expect(201);
    let watch = || server.stranger().post("/v1/watch", json!({"token": link["token"]}));

    let next = other.post("/v1/matches", sequel(&first, FOUR)).expect(201);
    assert_eq!(next["owner"], first["owner"]);
    let access = other.get(&format!("{}/access", path(&next))).expect(200);
    assert_eq!(each(&access["members"], "role"), json!(["owner", "player"]));
    assert_eq!(each(&access["members"], "you"), json!([false, true]));
    assert_eq!(watch().expect(200)["match"]["id"], next["id"]);
    assert_eq!(late.post("/v1/join", json!({"code": code["code"]})).expect(200)["id"], next["id"]);
    late.get(&path(&first)).problem(404, "not_found");

    let revoke = format!("{}/watch-links/{}", path(&next), link["id"].as_str().unwrap());
    owner.delete(&revoke).expect(204);
    watch().problem(404, "not_found");
}

#[test]
fn a_name_is_the_same_player_all_evening() {
    let server = Server::start();
    let phone = server.guest();
    let twins = ["Hans", "Hans", "Chloé", "Daan"];
    let players = twins.map(|name| json!({"name": name}));
    let first = finished(&phone, json!({"game": "schieber", "players": players}));
    let second = finished(&phone, sequel(&first, ["hans", "Hans", "Eva", "Chloé"]));
    let third = finished(&phone, sequel(&second, ["Daan", "Eva", "Chloé", "Hans"]));

    let [first, second, third] = [first, second, third].map(|one| each(&one["players"], "id"));
    assert_eq!([&second[0], &second[1], &second[3]], [&first[0], &first[1], &first[2]]);
    assert!(!first.as_array().unwrap().contains(&second[2]));
    assert_eq!(third, json!([first[3], second[2], first[2], first[0]]));
}

#[test]
fn only_a_match_that_is_over_is_followed_and_only_by_its_table() {
    let server = Server::start();
    let (owner, stranger) = (server.guest(), server.guest());
    let first = owner.post("/v1/matches", new_match("schieber", 4)).expect(201);
    owner.post("/v1/matches", sequel(&first, FOUR)).problem(409, "match_not_over");
    owner.post_empty(&format!("{}/abandon", path(&first))).expect(200);
    stranger.post("/v1/matches", sequel(&first, FOUR)).problem(404, "not_found");
    let club = owner.post("/v1/clubs", json!({"name": "Jassclub"})).expect(201);
    let elsewhere = with(sequel(&first, FOUR), json!({"club": club["id"]}));
    owner.post("/v1/matches", elsewhere).refused_at("/club");
    owner.post("/v1/matches", sequel(&first, FOUR)).expect(201);
}

#[test]
fn paper_totals_are_queued_like_any_write() {
    let server = Server::start();
    let phone = server.guest();
    let id = phone.post("/v1/matches", new_match("schieber", 4)).expect(201)["id"].clone();
    let send = |key: &str, totals: [i32; 2]| {
        let item = json!({"action": "enter_totals", "match": id, "if_match": 1,
            "idempotency_key": key, "body": {"totals": totals}});
        phone.post("/v1/sync", json!({"items": [item]})).expect(200)
    };
    for _ in 0..2 {
        assert_eq!(send("a", [2500, 900])["results"], json!([{"status": 200, "version": 2}]));
    }
    let stale = send("b", [900, 2500]);
    assert_eq!(stale["results"][0]["status"], 412);
    assert_eq!(stale["matches"][0]["totals"], json!([2500, 900]));
}

#[test]
fn an_evening_goes_on_without_a_match_that_is_deleted() {
    let server = Server::start();
    let (owner, late) = (server.guest(), server.guest());
    let first = finished(&owner, new_match("schieber", 4));
    let code = owner.post_empty(&format!("{}/join-code", path(&first))).expect(200);
    let link = owner.post_empty(&format!("{}/watch-links", path(&first))).expect(201);
    let watched = || {
        let watch = server.stranger().post("/v1/watch", json!({"token": link["token"]}));
        watch.expect(200)["match"].take()
    };
    let middle = finished(&owner, sequel(&first, FOUR));
    let last = finished(&owner, sequel(&middle, FOUR));

    owner.delete(&path(&middle)).expect(204);
    assert_eq!((&watched()["id"], &watched()["follows"]), (&last["id"], &first["id"]));
    assert_eq!(owner.get(&path(&first)).expect(200)["followed_by"], last["id"]);

    owner.delete(&path(&last)).expect(204);
    assert_eq!((&watched()["id"], &watched()["followed_by"]), (&first["id"], &Value::Null));
    assert_eq!(late.post("/v1/join", json!({"code": code["code"]})).expect(200)["id"], first["id"]);
}

#[test]
fn deleting_a_match_opens_none_that_belongs_to_someone_else() {
    let server = Server::start();
    let (owner, late) = (server.guest(), server.guest());
    let first = finished(&owner, new_match("schieber", 4));
    let next = path(&finished(&owner, sequel(&first, FOUR)));
    owner.let_in(&next, &late);
    owner.put(&format!("{next}/owner"), json!({"account": late.account_id()})).expect(200);
    let link = late.post_empty(&format!("{next}/watch-links")).expect(201);

    late.delete(&next).expect(204);
    server.stranger().post("/v1/watch", json!({"token": link["token"]})).problem(404, "not_found");
}
