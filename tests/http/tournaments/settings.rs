use super::*;

#[test]
fn the_clubs_house_rules_fill_in_what_a_preset_leaves_open() {
    let server = Server::start();
    let club = Club::found(&server);
    let schieber = json!({"multipliers": {"S": 2}, "forfeit_bonus": 100, "target": 2500});
    let rules = json!({"schieber": schieber, "klaverjas": {"style": "amsterdam"}});
    club.owner.patch(&club.path(""), json!({"house_rules": rules})).expect(200);
    let presets = server.stranger().get("/v1/tournament-presets").expect(200);
    for preset in items(&presets["items"]) {
        let shown = Evening::open(&club, json!({"preset": preset["id"]}), &[]).read("");
        assert_eq!(shown["ranking"], preset["terms"]["ranking"]);
    }

    let swiss = Evening::swiss(&club, &[]).read("");
    assert_eq!((&swiss["sheet_total"], &swiss["planned_sessions"]), (&json!(1884), &json!(4)));
    let request = json!({"preset": "klaverjas_drive", "ranking": {"drop_worst": true}});
    let drive = Evening::open(&club, request, &[]);
    let shown = drive.read("");
    assert_eq!(
        (&shown["options"]["style"], &shown["options"]["rounds"]),
        (&json!("amsterdam"), &json!(16))
    );
    assert_eq!(shown["ranking"]["sit_out_points"], 1500);
    let averaged = club.owner.patch(&drive.path, json!({"ranking": {"sit_out_points": null}}));
    assert_eq!(averaged.expect(200)["ranking"]["sit_out_points"], Value::Null);
}

#[test]
fn terms_that_cannot_be_played_are_refused_at_their_field() {
    let server = Server::start();
    let club = Club::found(&server);
    for (more, pointer) in [
        (json!({"name": " "}), "/name"),
        (json!({"game": "poker"}), "/game"),
        (json!({"game": null}), "/game"),
        (json!({"preset": "swiss_schieber"}), "/game"),
        (json!({"format": "singles"}), "/format"),
        (json!({"options": {"rounds": 0}}), "/options/rounds"),
        (json!({"planned_sessions": 0}), "/planned_sessions"),
        (json!({"planned_sessions": 25}), "/planned_sessions"),
        (json!({"ranking": {"tie_breaks": ["wins", "wins"]}}), "/ranking/tie_breaks/1"),
        (json!({"ranking": {"sit_out_points": -1}}), "/ranking/sit_out_points"),
        (json!({"ranking": {"missed_points": "least"}}), "/ranking/missed_points"),
        (json!({"ranking": {"best": 25}}), "/ranking/best"),
        (json!({"pools": 101}), "/pools"),
        (json!({"pools": 2, "knockout": {}}), "/knockout"),
        (json!({"knockout": {}, "format": "drawn_partners"}), "/format"),
        (json!({"draw": "hand"}), "/draw"),
        (json!({"meeting": {"games": 2, "first_to": 2}}), "/meeting"),
        (json!({"session_lengths": [1000, 0]}), "/session_lengths/1"),
        (json!({"ranking": {"drop_wrost": true}}), "/ranking/drop_wrost"),
    ] {
        let request = with(json!({"name": "Cup", "game": "schieber"}), more);
        club.owner.post(&club.path("/tournaments"), request).refused_at(pointer);
    }
    assert_eq!(club.list("/tournaments"), json!([]));
}

#[test]
fn an_evening_ends_early_and_leaves_its_played_matches_when_deleted() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    let plan = |sessions| club.owner.patch(&evening.path, json!({"planned_sessions": sessions}));
    evening.play(&[(&[1, 2, 3, 4], [1000, 884])]);
    assert_eq!(plan(1).expect(200)["status"], "finished");
    assert_eq!(plan(2).expect(200)["status"], "playing");
    evening.draw(json!({}));
    plan(1).refused_at("/planned_sessions");

    club.owner.delete(&evening.path).expect(204);
    club.owner.get(&evening.path).problem(404, "not_found");
    let left = club.owner.get(&format!("/v1/matches?club={}", club.id)).expect(200);
    assert_eq!(each(&left["items"], "totals"), json!([[1000, 884]]));
}

#[test]
fn join_codes_reach_only_organisers_and_never_the_board() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::swiss(&club, &NAMES[..4]);
    let code = evening.draw(json!({}))["tables"][0]["join_code"].take();
    let [member, secretary] = ["member", "secretary"].map(|role| club.admit(&server, role).0);
    let sees_code = |phone: &Client, rest| {
        phone.get(&evening.at(rest)).expect(200).to_string().contains(code.as_str().unwrap())
    };
    assert!(sees_code(&secretary, "/sessions/1"));
    assert!(!sees_code(&secretary, "/board"));
    assert!(!sees_code(&member, "/sessions/1"));

    let table = evening.read("/sessions/1")["tables"][0].take();
    let asked = club.owner.post(&format!("{}/join-code", match_of(&table)), json!({})).expect(200);
    assert_eq!((&table["join_code"], &table["join_url"]), (&asked["code"], &asked["url"]));
}

#[test]
fn sitting_out_a_shorter_session_is_not_worth_a_whole_one() {
    let server = Server::start();
    let club = Club::found(&server);
    for shorter in [json!({"options": {"rounds": 8}}), json!({"session_lengths": [8]})] {
        let request = with(json!({"preset": "swiss_schieber"}), shorter);
        let evening = Evening::open(&club, request, &NAMES[..5]);
        evening.play(&[(&[1, 2, 3, 4], [700, 556])]);
        assert_eq!(evening.ranking()[2], json!([3, "Elin", 628]));
    }
}

#[test]
fn a_presets_points_for_sitting_out_hold_for_its_length_and_an_organisers_for_any() {
    let server = Server::start();
    let club = Club::found(&server);
    let drive = Evening::open(&club, json!({"preset": "klaverjas_drive"}), &NAMES[..5]);
    club.owner.patch(&drive.path, json!({"session_lengths": [16, 8]})).expect(200);
    drive.play(&[(&[1, 2, 3, 4], [1630, 1402])]);
    drive.play(&[(&[1, 2, 3, 4], [800, 696])]);
    let short = drive.draw(json!({"tables": [[1, 2, 3, 4]], "length": 4}));
    drive.hand_in(&short["tables"][0], [400, 348]).expect(200);
    let sat_out = || {
        let ranking = drive.read("/ranking");
        let row = items(&ranking["items"]).find(|row| row["entrant"]["number"] == 5).unwrap();
        let says_so = ranking["rule"].as_str().unwrap().contains("another length");
        (each(&row["sessions"], "points"), says_so)
    };
    assert_eq!(sat_out(), (json!([1500, 748, 374]), true));
    club.owner.patch(&drive.path, json!({"ranking": {"sit_out_points": 1500}})).expect(200);
    assert_eq!(sat_out(), (json!([1500, 1500, 1500]), false));
}
