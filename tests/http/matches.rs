use crate::support::*;

#[test]
fn klaberjass_is_played_to_500_across_a_restart() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let post = |round| phone.post(&format!("{table}/rounds"), round).expect(201);

    let first = post(with(round(92), json!({"bela": 0})));
    assert_eq!(first["round"]["score"], json!([122, 60]));
    assert_eq!(first["match"]["next_dealer"], 1);
    assert!(first["match"].get("rounds").is_none());
    let failed = post(round(76));
    assert_eq!(failed["round"]["outcome"], "failed");
    assert_eq!(failed["match"]["totals"], json!([122, 222]));
    let passes = [1, 0, 1, 0].map(|seat| json!({"seat": seat, "call": "pass"}));
    assert_eq!(post(json!({"bids": passes}))["round"]["outcome"], "passed");

    let before = phone.get(&table).expect(200);
    server.restart();
    assert_eq!(phone.get(&table).expect(200), before);

    post(round(130));
    assert_eq!(post(round(130))["match"]["status"], "playing");
    let last = post(round(88))["match"].clone();
    assert_eq!(last["totals"], json!([500, 330]));
    assert_eq!((&last["status"], &last["winner"]), (&json!("finished"), &json!(0)));
    phone.post(&format!("{table}/rounds"), round(90)).problem(409, "match_finished");
}

#[test]
fn jass_is_played_to_1000_across_a_restart() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("jass", 4));
    let post = |round| phone.post(&format!("{table}/rounds"), round).expect(201)["match"].clone();
    let made = json!({"declarer": 1, "trump": "C", "tricks_bid": 5, "card_points": [53, 100],
        "tricks_won": [3, 6], "last_trick": 3});

    let jacks = json!({"melds": [{"seat": 1, "kind": "four", "rank": "J"}]});
    assert_eq!(post(with(made.clone(), jacks))["totals"], json!([53, 355]));
    assert_eq!(post(with(made.clone(), json!({"tricks_bid": 8})))["totals"], json!([106, 420]));
    server.restart();
    let all_nine = json!({"declarer": 3, "trump": "S", "tricks_bid": 9, "all_tricks": 3});
    assert_eq!(post(all_nine.clone())["totals"], json!([106, 678]));
    assert_eq!(post(all_nine)["status"], "playing");
    let last = post(made);
    assert_eq!((&last["totals"], &last["winner"]), (&json!([159, 1041]), &json!(1)));
}

#[test]
fn someone_elses_match_does_not_exist() {
    let server = Server::start();
    let id = uuid::Uuid::new_v4();
    let request = with(new_match("klaberjass", 2), json!({"id": id}));
    let table = server.guest().open_match(request.clone());
    let other = server.guest();
    other.get(&table).problem(404, "not_found");
    other.get(&format!("{table}/events")).problem(404, "not_found");
    other.post(&format!("{table}/rounds"), round(90)).problem(404, "not_found");
    assert!(
        other.post("/v1/matches", request).problem(409, "match_conflict").get("match").is_none()
    );
    assert_eq!(other.get("/v1/matches").expect(200)["items"], json!([]));
    server.stranger().get(&table).problem(401, "unauthorized");
}

#[test]
fn the_ledger_tells_who_wrote_what() {
    let server = Server::start();
    let tokens = server.stranger().post_empty("/v1/auth/guest").expect(200);
    let phone = server.stranger().signed_in(&tokens);
    let table = phone.open_match(with(new_match("klaberjass", 2), json!({"rounds": [round(90)]})));
    for _ in 0..2 {
        assert_eq!(
            phone.post_empty(&format!("{table}/abandon")).expect(200)["status"],
            "abandoned"
        );
    }
    phone.post(&format!("{table}/rounds"), round(90)).problem(409, "match_abandoned");

    let first = phone.get(&format!("{table}/events?limit=2")).expect(200);
    assert_eq!(each(&first["items"], "type"), json!(["match_created", "round_recorded"]));
    assert_eq!(first["items"][1]["by"], tokens["account_id"]);
    let cursor = first["next_cursor"].as_str().unwrap();
    let rest = phone.get(&format!("{table}/events?cursor={cursor}")).expect(200);
    assert_eq!((each(&rest["items"], "seq"), &rest["next_cursor"]), (json!([3]), &Value::Null));

    assert_eq!(phone.get(&table).header("etag"), "\"3\"");
    phone.with("If-None-Match", "\"3\"").get(&table).expect(304);
    phone.with("If-None-Match", "\"2\"").get(&table).expect(200);
}

#[test]
fn pages_neither_skip_nor_repeat_while_matches_are_added() {
    let server = Server::start();
    let phone = server.guest();
    let add = |day: u32| {
        let played_at = json!({"played_at": format!("2026-03-{day:02}T20:00:00+01:00")});
        phone.open_match(with(new_match("klaberjass", 2), played_at))
    };
    let mut expected = [1, 2, 2, 2, 3].map(add);
    expected.reverse();

    let (mut seen, mut query) = (Vec::new(), "limit=2".to_owned());
    loop {
        let page = phone.get(&format!("/v1/matches?{query}")).expect(200);
        let items = page["items"].as_array().unwrap();
        seen.extend(
            items.iter().map(|item| format!("/v1/matches/{}", item["id"].as_str().unwrap())),
        );
        add(4);
        let Some(cursor) = page["next_cursor"].as_str() else { break };
        query = format!("limit=2&cursor={cursor}");
    }
    assert_eq!(seen, expected);

    let count = |filter| {
        phone.get(&format!("/v1/matches?{filter}")).expect(200)["items"].as_array().unwrap().len()
    };
    assert_eq!(count("from=2026-03-02T00:00:00Z&to=2026-03-03T00:00:00Z"), 3);
    assert_eq!((count("game=jass"), count("status=playing"), count("status=finished")), (0, 8, 0));
}

#[test]
fn a_player_of_my_earlier_match_can_be_seated_by_id() {
    let server = Server::start();
    let phone = server.guest();
    let id =
        phone.get(&phone.open_match(new_match("klaberjass", 2))).expect(200)["players"][1]["id"]
            .clone();
    let again = json!({"game": "klaberjass", "players": [{"id": id}, {"name": "Chloé"}]});
    let players = &phone.post("/v1/matches", again.clone()).expect(201)["players"];
    assert_eq!(each(players, "name"), json!(["Bjørn", "Chloé"]));
    server.guest().post("/v1/matches", again).refused_at("/players/0/id");
    let twice = json!({"game": "klaberjass", "players": [{"id": id}, {"id": id}]});
    phone.post("/v1/matches", twice).refused_at("/players/1");
}

#[test]
fn whoever_opens_a_match_has_every_right_in_it() {
    let server = Server::start();
    let phone = server.guest();
    let rights = format!("{}/rights", phone.open_match(new_match("klaberjass", 2)));
    let held = phone.get(&rights).expect(200);
    for right in ["score", "rule", "manage", "dispute", "totals", "abandon", "mend"] {
        assert_eq!(held[right], true, "{right}");
    }
    server.guest().get(&rights).problem(404, "not_found");
}
