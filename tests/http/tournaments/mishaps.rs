//! The evening that goes wrong.

use super::*;

fn seated(table: &Value, phone: &Client) -> Value {
    each(&phone.get(&match_of(table)).expect(200)["players"], "name")
}

#[test]
fn a_filler_plays_only_to_complete_a_table_and_is_not_ranked() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..7]);
    let filler = json!({"entrants": [{"players": [{"name": "Wirt"}], "filler": true}]});
    evening.post("/entrants", filler).expect(201);
    let full = evening.draw(json!({}));
    assert_eq!((items(&full["tables"]).count(), &full["sitting_out"]), (2, &json!([])));
    items(&full["tables"]).for_each(|table| drop(evening.hand_in(table, [1000, 884]).expect(200)));
    assert_eq!(items(&evening.ranking()).count(), 7);
    assert!(!evening.ranking().to_string().contains("Wirt"));

    evening.set_present(1, false);
    let short = evening.draw(json!({"method": "standing"}));
    assert!(!short.to_string().contains("Wirt"));
    let ranking = evening.read("/ranking")["items"].take();
    let present = items(&ranking).filter(|row| row["entrant"]["present"] == true);
    let last_two: Vec<_> = present.skip(4).map(|row| row["entrant"]["number"].clone()).collect();
    assert_eq!(each(&short["sitting_out"], "number"), json!(last_two));
}

#[test]
fn sitting_out_is_credited_once_the_session_is_over() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..5]);
    let session = evening.draw(json!({"tables": [[1, 2, 3, 4]]}));
    assert_eq!(each(&evening.read("/ranking")["items"], "points"), json!([0, 0, 0, 0, 0]));
    evening.hand_in(&session["tables"][0], [1000, 884]).expect(200);
    assert_eq!(evening.ranking()[2], json!([3, "Elin", 942]));
}

#[test]
fn a_walkover_counts_in_the_evening_alone_and_can_be_taken_back() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    let table = evening.draw(json!({"tables": [[1, 2, 3, 4]]}))["tables"][0].take();
    let player = server.guest();
    player.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
    let walkover = evening.at("/sessions/1/tables/1/walkover");
    club.owner.put(&walkover, json!({"absent": [9]})).refused_at("/absent");
    for _ in 0..2 {
        club.owner.put(&walkover, json!({"absent": [1]})).expect(200);
    }
    let expected = json!([[1, "Beat", 942], [1, "Daan", 942], [3, "Chloé", 942], [4, "Anna", 0]]);
    assert_eq!((evening.ranking(), club.list("/standings")), (expected.clone(), json!([])));
    let listed = || player.get("/v1/matches").expect(200)["items"][0].take();
    assert_eq!((&listed()["status"], &listed()["walkover"]), (&json!("abandoned"), &json!(true)));
    player.post_empty(&format!("{}/resume", match_of(&table))).problem(409, "table_is_a_walkover");
    evening.hand_in(&table, [1000, 884]).problem(409, "table_is_a_walkover");

    let copy = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    copy.owner.send("POST", &copy.path("/import"), file).expect(200);
    let path = format!("/v1/tournaments/{}", copy.list("/tournaments")[0]["id"].as_str().unwrap());
    assert_eq!(Evening { path, organiser: copy.owner }.ranking(), expected);

    club.owner.delete(&walkover).expect(200);
    assert_eq!(listed()["walkover"], Value::Null);
    evening.hand_in(&table, [1000, 884]).expect(200);
    assert_eq!(evening.ranking()[0], json!([1, "Anna", 1000]));
    club.owner.put(&walkover, json!({"absent": [1]})).problem(409, "table_has_result");
}

#[test]
fn a_substitute_plays_for_the_entrants_points_and_their_own_rating() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    let substitute = |name: &str| {
        club.owner.put(&evening.at("/entrants/1/substitute"), json!({"player": {"name": name}}))
    };
    let first = evening.draw(json!({"tables": [[1, 2, 3, 4]]}))["tables"][0].take();
    substitute("Beat").problem(409, "player_plays_already");
    substitute("Sepp").expect(200);
    evening.enter(&["Sepp"]).problem(409, "player_plays_already");
    assert_eq!(seated(&first, &club.owner), json!(["Sepp", "Beat", "Chloé", "Daan"]));
    assert_eq!(evening.read("/sessions/1")["tables"][0]["begun"], false);
    evening.hand_in(&first, [1000, 884]).expect(200);
    assert_eq!(evening.ranking()[0], json!([1, "Anna", 1000]));
    assert!(!club.list("/standings").to_string().contains("Anna"));

    let second = evening.draw(json!({"tables": [[2, 1, 3, 4]]}))["tables"][0].take();
    assert_eq!(second["entrants"][1]["substitutes"][0]["player"]["name"], "Sepp");
    substitute("Anna").expect(200);
    assert_eq!(
        [&seated(&first, &club.owner)[0], &seated(&second, &club.owner)[1]],
        ["Sepp", "Anna"]
    );
    let copy = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    copy.owner.send("POST", &copy.path("/import"), file).expect(200);
    assert_eq!(each(&copy.list("/tournaments"), "name"), json!(["Preisjassen"]));
}

#[test]
fn entrants_follow_their_players_to_other_seats() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    evening.play(&[(&[1, 2, 3, 4], [1000, 884])]);
    let table = match_of(&evening.read("/sessions/1")["tables"][0]);
    let players = ["Beat", "Anna", "Chloé", "Daan"].map(|name| json!({"name": name}));
    club.owner.patch(&table, json!({"players": players})).expect(200);
    let ranking =
        json!([[1, "Beat", 1000], [1, "Chloé", 1000], [3, "Anna", 884], [3, "Daan", 884]]);
    assert_eq!(evening.ranking(), ranking);
}

#[test]
fn a_paper_sheet_takes_over_from_a_dead_phone() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    let table = evening.draw(json!({"tables": [[1, 2, 3, 4]]}))["tables"][0].take();
    let (path, phone) = (match_of(&table), club.owner.with("If-Match", "*"));
    for _ in 0..3 {
        phone
            .post(&format!("{path}/rounds"), json!({"trump": "H", "trick_points": [100, 57]}))
            .expect(201);
    }
    evening.hand_in(&table, [884, 1000]).problem(409, "match_has_rounds");
    let hand_in = |totals: [i32; 2]| {
        phone.put(&format!("{path}/totals"), json!({"totals": totals, "replaces_rounds": true}))
    };
    hand_in([884, 900]).problem(422, "sheet_does_not_add_up");
    assert_eq!(phone.get(&path).expect(200)["totals"], json!([300, 171]));
    let version = hand_in([884, 1000]).expect(200)["version"].take();
    assert_eq!(hand_in([884, 1000]).expect(200)["version"], version);
    assert_eq!(evening.ranking()[0], json!([1, "Beat", 1000]));
    let marked = || each(&evening.read("/ranking")["items"], "changed");
    assert_eq!(marked(), json!([false, false, false, false]));
    hand_in([984, 900]).expect(200);
    assert_eq!(marked(), json!([true, true, true, true]));
}

#[test]
fn a_differenzler_sheet_stays_within_what_its_deals_can_cost() {
    let server = Server::start();
    let (club, terms) =
        (Club::found(&server), json!({"game": "differenzler", "options": {"rounds": 12}}));
    let evening = Evening::open(&club, terms, &NAMES[..4]);
    let table = evening.draw(json!({}))["tables"][0].take();
    let hand_in = |first: i32| {
        let phone = club.owner.with("If-Match", "*");
        phone.put(&format!("{}/totals", match_of(&table)), json!({"totals": [first, 80, 95, 60]}))
    };
    for impossible in [7100, 12 * 157 + 1] {
        assert_eq!(hand_in(impossible).expect(422)["errors"][0]["pointer"], "/totals/0");
    }
    hand_in(12 * 157).expect(200);
    assert_eq!(evening.read("/board")["lowest_wins"], true);
}

#[test]
fn someone_who_is_back_or_has_an_entrants_name_is_not_passed_over() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..2]);
    evening.set_present(1, false);
    let again = evening.enter(&["Anna", "Beat"]).expect(200);
    assert_eq!(each(&again["entrants"], "present"), json!([true, true]));
    assert_eq!(again["already_entered"], json!([2]));
    let other = json!({"entrants": [{"players": [{"name": "Beat"}], "namesake": true}]});
    assert_eq!(name_of(&evening.post("/entrants", other).expect(201)["entrants"][2]), "Beat (2)");
}

#[test]
fn the_matches_move_with_the_tournaments_day() {
    let server = Server::start();
    let club = Club::found(&server);
    let terms = json!({"preset": "swiss_schieber", "day": "2025-12-30"});
    let evening = Evening::open(&club, terms, &NAMES[..4]);
    evening.play(&[(&[1, 2, 3, 4], [1000, 884])]);
    evening.draw(json!({}));
    let ranked_in =
        |year| items(&club.list(&format!("/standings?from={year}-01-01&to={year}-12-31"))).count();
    assert_eq!([2025, 2026].map(ranked_in), [4, 0]);
    club.owner.patch(&evening.path, json!({"day": "2026-01-02"})).expect(200);
    assert_eq!([2025, 2026].map(ranked_in), [0, 4]);
    assert_eq!(each(&evening.read("/ranking")["items"], "changed"), json!(vec![false; 4]));
    club.owner.delete(&evening.at("/sessions/2")).expect(204);
}

#[test]
fn a_substitute_and_a_walkover_cover_every_open_game_of_a_meeting() {
    let server = Server::start();
    let settings = json!({"game": "klaberjass", "meeting": {"games": 3}, "planned_sessions": 1});
    let evening = Evening::open(&Club::found(&server), settings, &NAMES[..2]);
    let first = evening.draw(json!({"tables": [[1, 2]]}))["tables"][0].take();
    evening.hand_in(&first, [520, 400]).expect(200);
    let sepp = json!({"player": {"name": "Sepp"}});
    evening.organiser.put(&evening.at("/entrants/1/substitute"), sepp).expect(200);
    let walkover = evening.at("/sessions/1/tables/1/walkover");
    let games =
        evening.organiser.put(&walkover, json!({"absent": [1]})).expect(200)["tables"].take();
    let seated =
        items(&games).map(|game| game["entrants"][0]["substitutes"][0]["player"]["name"].clone());
    assert_eq!(Value::from_iter(seated), json!([null, "Sepp", "Sepp"]));
    assert_eq!(each(&games, "status"), json!(["finished", "abandoned", "abandoned"]));
    assert_eq!(each(&evening.read("/ranking")["items"], "wins"), json!([1, 0]));
    let resumed = evening.organiser.delete(&walkover).expect(200);
    assert_eq!(each(&resumed["tables"], "status"), json!(["finished", "playing", "playing"]));
}
