use super::*;

#[test]
fn the_seed_of_a_draw_gives_that_draw_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let [one, other] = [(); 2].map(|()| Evening::swiss(&club, &NAMES));
    let drawn = one.draw(json!({}));
    assert_eq!(seats(&other.draw(json!({"seed": drawn["seed"]}))), seats(&drawn));

    let again =
        |seed| other.organiser.put(&other.at("/sessions/1"), json!({"seed": seed})).expect(200);
    assert_ne!(seats(&again(1)), seats(&again(2)));
    one.post("/sessions", json!({"number": 1})).problem(409, "session_not_next");
}

#[test]
fn by_standing_first_and_fourth_play_second_and_third() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..8]);
    let first = evening.draw(json!({"tables": [[1, 2, 3, 4], [5, 6, 7, 8]]}));
    evening.hand_in(&first["tables"][0], [800, 1084]).expect(200);
    evening.post("/sessions", json!({"method": "standing"})).problem(409, "tables_playing");
    evening.hand_in(&first["tables"][1], [1000, 884]).expect(200);

    // The standing is 2, 4, 5, 7, 6, 8, 1, 3.
    let second = evening.draw(json!({"method": "standing"}));
    assert_eq!(seats(&second), json!([[2, 4, 7, 5], [6, 8, 3, 1]]));
}

#[test]
fn moving_players_replaces_only_their_tables_and_none_that_has_begun() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES);
    let path = evening.at("/sessions/1");
    let before = evening.draw(json!({"tables": [[1, 2, 3, 4], [5, 6, 7, 8]]}));
    let [stays, goes] = [0, 1].map(|table| &before["tables"][table]);
    let phone = server.guest();
    phone.post("/v1/join", json!({"code": goes["join_code"]})).expect(200);
    let cursor = phone.get("/v1/changes").expect(200)["cursor"].take();
    evening.hand_in(stays, [1000, 884]).expect(200);

    let moved = |tables| evening.organiser.put(&path, json!({"tables": tables}));
    moved(json!([[9, 2, 3, 4], [5, 6, 7, 8]])).problem(409, "table_has_begun");
    evening.organiser.delete(&path).problem(409, "table_has_begun");
    let after = moved(json!([[1, 2, 3, 4], [5, 6, 7, 9]])).expect(200);
    assert_eq!(after["tables"][0]["join_code"], stays["join_code"]);
    assert_eq!(after["tables"][0]["totals"], json!([1000, 884]));
    assert_eq!(each(&after["sitting_out"], "number"), json!([8]));

    phone.get(&match_of(goes)).problem(404, "not_found");
    phone.post("/v1/join", json!({"code": goes["join_code"]})).problem(404, "join_code_unknown");
    let changes = phone.get(&format!("/v1/changes?cursor={}", cursor.as_str().unwrap()));
    assert_eq!(changes.expect(200)["removed"], json!([goes["match"]]));
}

#[test]
fn only_the_last_session_is_taken_back_and_its_matches_go_with_it() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening =
        Evening::open(&club, json!({"game": "klaberjass", "planned_sessions": 2}), &["Anna"]);
    evening.post("/sessions", json!({})).problem(409, "too_few_entrants");
    evening.enter(&["Beat"]).expect(201);
    evening.draw(json!({}));
    evening.draw(json!({}));
    evening.post("/sessions", json!({})).problem(409, "all_sessions_drawn");
    assert_eq!(evening.read("/board")["session"]["number"], 1);
    assert_eq!(evening.read("/board?session=2")["session"]["number"], 2);

    let take_back = |number| evening.organiser.delete(&evening.at(&format!("/sessions/{number}")));
    take_back(1).problem(409, "session_not_last");
    take_back(2).expect(204);
    take_back(2).problem(404, "not_found");
    take_back(1).expect(204);
    assert_eq!(evening.read("")["status"], "open");
    assert_eq!(club.owner.get(&format!("/v1/matches?club={}", club.id)).json()["items"], json!([]));
}

#[test]
fn a_seating_that_cannot_be_played_is_refused_at_its_seat() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..7]);
    evening.set_present(7, false);
    let table = json!([[1, 2, 3, 4]]);
    for (request, pointer) in [
        (json!({"tables": []}), "/tables"),
        (json!({"tables": [[1, 2, 3]]}), "/tables/0"),
        (json!({"tables": [[1, 2, 3, 1]]}), "/tables/0/3"),
        (json!({"tables": [[1, 7, 3, 4]]}), "/tables/0/1"),
        (json!({"tables": [[1, 2, 99, 4]]}), "/tables/0/2"),
        (json!({"tables": table, "sitting_out": [5, 4]}), "/sitting_out/1"),
        (json!({"tables": table, "seed": 1}), "/seed"),
        (json!({"tables": table, "method": "lot"}), "/tables"),
        (json!({"method": "hand"}), "/tables"),
        (json!({"sitting_out": [5]}), "/sitting_out"),
        (json!({"seed": u32::MAX}), "/seed"),
    ] {
        evening.post("/sessions", request).refused_at(pointer);
    }
    let session = evening.draw(json!({"tables": table, "sitting_out": [6]}));
    assert_eq!(each(&session["sitting_out"], "number"), json!([6]));
}

#[test]
fn a_fixed_pair_sits_opposite_and_is_ranked_as_one() {
    let server = Server::start();
    let club = Club::found(&server);
    let request =
        json!({"preset": "klaverjas_drive", "format": "fixed_pairs", "day": "2026-03-14"});
    let evening = Evening::open(&club, request, &["Anna & Beat", "Chloé & Daan", "Elin & Fritz"]);
    let table = &evening.draw(json!({"tables": [[2, 1]]}))["tables"][0];
    let played = evening.hand_in(table, [1402, 1630]).expect(200);
    assert_eq!(each(&played["players"], "name"), json!(["Chloé", "Anna", "Daan", "Beat"]));
    assert_eq!(played["played_at"], "2026-03-14T22:59:00Z");
    assert_eq!(
        evening.ranking(),
        json!([[1, "Anna", 1630], [2, "Elin", 1500], [3, "Chloé", 1402]])
    );
}

#[test]
fn a_missing_sheet_does_not_hold_the_room_once_the_next_session_is_drawn() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..8]);
    let first = evening.draw(json!({}));
    evening.hand_in(&first["tables"][0], [1000, 884]).expect(200);
    evening.draw(json!({}));
    evening.draw(json!({}));
    assert_eq!(evening.read("/board")["session"]["number"], 2);
}

#[test]
fn an_entrant_keeps_a_table_and_pools_of_four_seat_tables_stay_apart() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::open(&club, json!({"preset": "handjass", "pools": 2}), &NAMES);
    let keep =
        |number| club.owner.patch(&evening.at(&format!("/entrants/{number}")), json!({"table": 1}));
    keep(2).expect(200);
    keep(3).refused_at("/table");
    for _ in 0..3 {
        let mut first = seats(&evening.draw(json!({})))[0].as_array().unwrap().clone();
        first.sort_by_key(Value::as_u64);
        assert_eq!(first, [2, 3, 6, 7]);
    }
    evening.post("/sessions", json!({"tables": [[1, 2, 3, 4]]})).refused_at("/tables/0");
}

#[test]
fn a_draw_while_every_table_is_still_playing_calls_nobody_away() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..8]);
    let rounds = format!("{}/rounds", match_of(&evening.draw(json!({}))["tables"][0]));
    evening.organiser.post(&rounds, json!({"trump": "H", "trick_points": [100, 57]})).expect(201);
    evening.draw(json!({}));
    assert_eq!(evening.read("")["current_session"], 1);
}

#[test]
fn an_organiser_calls_the_room_to_a_session_while_no_sheet_is_typed() {
    let server = Server::start();
    let club = Club::found(&server);
    let league = Evening::open(&club, json!({"game": "klaberjass", "league": true}), &NAMES[..4]);
    for evening in [Evening::swiss(&club, &NAMES[..8]), league] {
        let sessions = [(); 3].map(|()| evening.draw(json!({})));
        let call = |number: u32| {
            club.owner.patch(&evening.at(&format!("/sessions/{number}")), json!({"current": true}))
        };
        let offered = || {
            [1, 2, 3].map(|it| evening.read(&format!("/sessions/{it}"))["can_be_called"] == true)
        };
        let shown = || evening.read("/board")["session"]["number"].take();
        assert_eq!((shown(), offered()), (json!(1), [false, true, true]));
        for number in [3, 1, 2, 2] {
            call(number).expect(200);
            assert_eq!(shown(), number);
        }
        evening.hand_in(&sessions[0]["tables"][0], [1000, 884]).expect(200);
        assert_eq!((shown(), offered()), (json!(2), [true, false, true]));

        evening.hand_in(&sessions[1]["tables"][0], [1000, 884]).expect(200);
        assert_eq!(offered(), [false, false, true]);
        call(1).problem(409, "session_not_due");
        call(4).problem(404, "not_found");
    }
}
