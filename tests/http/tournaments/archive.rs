use super::*;

/// A club with a drive of one session, and its JSON.
fn exported(server: &Server) -> (Club, Evening, Value) {
    let club = Club::found(server);
    let request = json!({"preset": "klaverjas_drive", "planned_sessions": 1, "day": "2026-03-14"});
    let evening = Evening::open(&club, request, &NAMES);
    evening.play(&[(&[1, 2, 3, 4], [1630, 1402]), (&[9, 6, 7, 8], [1200, 1692])]);
    evening.post("/penalties", json!({"entrant": 1, "points": 50, "reason": "Late"})).expect(201);
    let file = club.owner.get(&club.path("/export?format=json")).expect(200);
    (club, evening, file)
}

#[test]
fn a_tournament_moves_with_its_club_and_arrives_once() {
    let server = Server::start();
    let (club, evening, file) = exported(&server);
    let other_server = Server::start();
    for target in [&club, &Club::found(&server), &Club::found(&other_server)] {
        for _ in 0..2 {
            target.owner.post(&target.path("/import"), file.clone()).expect(200);
        }
        let arrived = target.list("/tournaments");
        assert_eq!(each(&arrived, "name"), json!(["Preisjassen"]));
        let path = format!("/v1/tournaments/{}", arrived[0]["id"].as_str().unwrap());
        let copy = Evening { path, organiser: target.owner.clone() };
        assert_eq!(copy.ranking(), evening.ranking());
        assert_eq!(seats(&copy.read("/sessions/1")), seats(&evening.read("/sessions/1")));
        assert_eq!(copy.read("")["penalties"][0]["reason"], "Late");
    }
    let later = club.owner.get(&club.path("/export?format=json&from=2026-03-15")).expect(200);
    assert_eq!(later["tournaments"], json!([]));
}

#[test]
fn a_tournament_that_contradicts_its_file_is_a_problem_of_the_dry_run() {
    let server = Server::start();
    let (_, _, file) = exported(&server);
    let target = Club::found(&server);
    let first = &file["tournaments"][0];
    for (place, wrong, blamed) in [
        ("/terms/format", json!("singles"), "/terms/format"),
        ("/entrants/1/number", json!(1), "/entrants/1"),
        ("/entrants/1/players", first["entrants"][0]["players"].clone(), "/entrants/1"),
        ("/entrants/4/players/0", json!(target.id), "/entrants/4"),
        ("/sessions/0/tables/0", json!([2, 1, 3, 4]), "/sessions/0/matches/0"),
        ("/sessions/0/matches", json!([]), "/sessions/0/matches/0"),
        ("/sessions/0/sitting_out/0", json!(1), "/sessions/0/sitting_out/0"),
        ("/penalties/0/entrant", json!(77), "/penalties/0/entrant"),
        ("/penalties/0/reason", json!("\u{0}"), "/penalties/0/reason"),
    ] {
        let mut edited = file.clone();
        *edited["tournaments"][0].pointer_mut(place).unwrap() = wrong;
        let report = target.owner.post(&target.path("/import?dry_run=true"), edited).expect(200);
        let problems = each(&report["problems"], "pointer");
        assert_eq!(problems, json!([format!("/tournaments/0{blamed}")]), "{report}");
    }

    // Here two of the entrants are known to be one person.
    let into = json!({"into": target.player("Anna")});
    target.owner.post(&target.player_path("Elin", "/merge"), into).expect(200);
    target.owner.post(&target.path("/import"), file).refused_at("/tournaments");
    assert_eq!(target.list("/tournaments"), json!([]));
}

#[test]
fn stages_and_series_move_with_their_club_and_go_with_the_import() {
    let server = Server::start();
    let club = Club::found(&server);
    let (pools, cup) = stages::pools_then_knockout(&club);
    pools.play(&[(&[1, 4], [520, 400]), (&[2, 3], [530, 100])]);
    club.owner
        .patch(&cup.path, json!({"meeting": {"games": 2}, "session_lengths": [300]}))
        .expect(200);
    let semis = cup.draw(json!({}));
    for (game, totals) in items(&semis["tables"]).zip([[310, 5], [5, 310], [310, 5], [320, 5]]) {
        let sheet = json!({"totals": totals, "all_tricks": [1, 0]});
        club.owner
            .with("If-Match", "*")
            .put(&format!("{}/totals", match_of(game)), sheet)
            .expect(200);
    }
    club.owner.patch(&cup.at("/sessions/1/tables/1"), json!({"through": 3})).expect(200);
    club.owner.patch(&cup.path, json!({"ranking": {"all_tricks": true}})).expect(200);
    club.owner.patch(&cup.at("/entrants/4"), json!({"status": "disqualified"})).expect(200);
    let period = club.series(json!({"parts": [{"tournament": pools.id(), "weight": 2}]}));
    let season = club.series(json!({"parts": [{"series": period}], "points_by_rank": [9, 5]}));
    club.owner.post_empty(&club.path(&format!("/series/{season}/close"))).expect(200);
    let file = club.owner.get(&club.path("/export?format=json")).expect(200);

    let shown = |club: &Club| {
        let named = |name| {
            items(&club.list("/tournaments")).find(|it| it["name"] == name).unwrap()["id"].clone()
        };
        let read = |name, rest| {
            club.owner.get(&format!("/v1/tournaments/{}{rest}", named(name).as_str().unwrap()))
        };
        let closed =
            items(&club.list("/series")).find(|it| !it["closed_at"].is_null()).unwrap()["id"]
                .clone();
        let pools = format!("/v1/tournaments/{}", named("Preisjassen").as_str().unwrap());
        assert_eq!(club.owner.patch(&pools, json!({"name": "Held"})).status, 409);
        [
            read("Knock-out", "/ranking").expect(200)["bracket"].to_string(),
            read("Knock-out", "/sessions/1").expect(200)["options"].to_string(),
            read("Knock-out", "/ranking/export").text(),
            read("Preisjassen", "/stages/export").text(),
            club.owner
                .get(&club.path(&format!("/series/{}/table/export", closed.as_str().unwrap())))
                .text(),
        ]
    };
    let other_server = Server::start();
    for target in [Club::found(&server), Club::found(&other_server)] {
        let import =
            target.owner.post(&target.path("/import"), file.clone()).expect(200)["import"].take();
        target.owner.post(&target.path("/import"), file.clone()).expect(200);
        assert_eq!(shown(&target), shown(&club));
        assert_eq!(items(&target.list("/series")).count(), 2);
        let taken_back = target
            .owner
            .with("Change-Closed", true)
            .delete(&target.path(&format!("/imports/{import}")));
        assert!(taken_back.status < 300, "{}", taken_back.text());
        assert_eq!(target.list("/series"), json!([]));
    }
}

#[test]
fn a_copy_on_the_same_server_has_its_stages_in_the_same_order() {
    let server = Server::start();
    let (club, target) = (Club::found(&server), Club::found(&server));
    let first = Evening::open(&club, json!({"game": "klaberjass"}), &[]);
    for name in NAMES {
        let stage = json!({"name": name, "entrants_from": [{"tournament": first.id()}]});
        Evening::open(&club, stage, &[]);
    }
    let file = club.owner.get(&club.path("/export?format=json")).expect(200);
    target.owner.post(&target.path("/import"), file).expect(200);
    let copies = target.list("/tournaments");
    assert_eq!(each(&copies, "name"), each(&club.list("/tournaments"), "name"));
    let stages = format!("/v1/tournaments/{}/stages", copies[0]["id"].as_str().unwrap());
    assert_eq!(
        each(&target.owner.get(&stages).expect(200)["items"], "name"),
        each(&first.read("/stages")["items"], "name")
    );
}
