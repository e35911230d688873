use super::*;

#[test]
fn a_stranger_with_the_tables_code_leaves_the_final_ranking_as_it_is() {
    let server = Server::start();
    let club = Club::found(&server);
    claim(&club, &club.owner, "Vreni");
    let referee = club.admit(&server, "referee").0;
    let Played { evening, guest, on_paper, on_phone } = Played::new(&server, &club);
    let (ranking, is_final) = (evening.ranking(), || evening.read("/ranking")["final"].take());
    let sheet = format!("{on_paper}/totals");
    assert!(refused(guest.put(&sheet, json!({"totals": [900, 230]}))).contains("Vreni"));
    refused(guest.post_empty(&format!("{on_paper}/abandon")));
    assert_eq!(is_final(), false);

    for _ in 0..2 {
        assert_eq!(referee.post_empty(&evening.at("/close")).expect(200)["final"], true);
    }
    refused(guest.delete(&format!("{on_phone}/rounds/2")));
    refused(guest.put(&format!("{on_phone}/rounds/1"), round(120)));
    guest.post(&format!("{on_phone}/rounds"), with(round(100), json!({"number": 2}))).expect(200);
    let fine = json!({"entrant": 1, "points": 5, "reason": "Late"});
    evening.post("/penalties", fine).problem(409, "evening_closed");
    evening.organiser.delete(&evening.path).problem(409, "evening_closed");
    assert_eq!((evening.ranking(), is_final()), (ranking, json!(true)));

    guest
        .post(&format!("{on_phone}/rounds/2/disputes"), json!({"reason": "Miscounted"}))
        .expect(201);
    assert_eq!((is_final(), &evening.read("/board")["final"]), (json!(false), &json!(false)));
    let ruling = json!({"decision": "correct", "round": round(110), "reason": "Counted again"});
    refused(guest.post(&format!("{on_phone}/disputes/1/ruling"), ruling.clone()));
    let rule =
        |judge: &Client| judge.post(&format!("{on_phone}/disputes/1/ruling"), ruling.clone());
    rule(&referee).problem(409, "table_closed");
    rule(&referee.with("Change-Closed", true)).expect(201);
    let board = evening.read("/board");
    assert_eq!(board["final"], true);
    assert_eq!(each(&board["session"]["tables"], "changed"), json!([false, true]));
    // Beat, Chloé, Daan and Anna.
    assert_eq!(each(&board["ranking"], "changed"), json!([false, true, true, false]));

    let moved = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    moved.owner.send("POST", &moved.path("/import"), file).expect(200);
    let copy = format!("/v1/tournaments/{}", moved.list("/tournaments")[0]["id"].as_str().unwrap());
    assert_eq!(moved.owner.get(&copy).expect(200)["final"], true);

    referee.post_empty(&evening.at("/reopen")).expect(200);
    guest.delete(&format!("{on_phone}/rounds/1")).expect(200);
    evening.post("/close", json!({})).problem(409, "evening_not_finished");
}

#[test]
fn a_members_old_result_waits_and_his_loss_stays() {
    let server = Server::start();
    let club = Club::found(&server);
    let member = unseeing(&club.admit(&server, "member").0);
    let played = || each(&club.list("/standings"), "played");
    let enter = |more| member.open_match(club.table(&["Hans", "Ueli"], more));
    let old = |more| enter(with(json!({"played_at": "2020-01-01T20:00:00Z"}), more));
    let loss = old(json!({"options": {"target": 200}, "rounds": [round(90), round(100)]}));
    refused(member.post_empty(&format!("{}/abandon", old(json!({"totals": [0, 510]})))));
    assert_eq!(played(), json!([2, 2]));

    club.owner.patch(&club.path(""), json!({"confirms_results": true})).expect(200);
    two_hours_pass(&server);
    refused(member.delete(&format!("{loss}/rounds/2")));
    let boast = old(json!({"totals": [9999, 0]}));
    let (by_rounds, today) = (old(json!({"options": {"rounds": 1}})), enter(json!({})));
    member.post(&format!("{by_rounds}/rounds"), round(90)).expect(201);
    member.put(&format!("{today}/totals"), json!({"totals": [9999, 0]})).expect(200);
    let waiting = || club.owner.get(&club.path("/changes")).expect(200)["unconfirmed"].take();
    assert_eq!((played(), waiting().as_array().unwrap().len()), (json!([2, 2]), 3));

    let confirm =
        |phone: &Client, seen| phone.with("If-Match", seen).post_empty(&format!("{boast}/confirm"));
    refused(confirm(&member, "*".to_owned()));
    let seen = club.owner.get(&boast).header("etag").to_owned();
    member.put(&format!("{boast}/totals"), json!({"totals": [510, 0]})).expect(200);
    confirm(&club.owner, seen).problem(412, "precondition_failed");
    assert_eq!(confirm(&club.owner, "*".to_owned()).expect(200)["awaits_confirmation"], false);
    refused(member.put(&format!("{boast}/totals"), json!({"totals": [9999, 0]})));
    club.owner.post_empty(&format!("{today}/abandon")).expect(200);
    assert_eq!((played(), waiting().as_array().unwrap().len()), (json!([3, 3]), 1));

    enter(json!({"options": {"rounds": 1}, "rounds": [round(90)]}));
    assert_eq!(played(), json!([4, 4]));
}

#[test]
fn an_abandoned_match_goes_on_where_it_stopped() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    quarrel.ueli.post_empty(&quarrel.at("/abandon")).expect(200);
    let resumed = quarrel.hans.post_empty(&quarrel.at("/resume")).expect(200);
    assert_eq!(quarrel.hans.post_empty(&quarrel.at("/resume")).expect(200), resumed);
    quarrel.hans.post(&quarrel.at("/rounds"), schieber(100)).expect(201);
    assert_eq!(quarrel.totals(), json!([197, 117]));
}

#[test]
fn a_closed_season_takes_only_disputes_from_players() {
    let server = Server::start();
    let club = Club::found(&server);
    let more = json!({"club": club.id, "played_at": "2020-06-01T20:00:00Z"});
    let quarrel = Quarrel::new(club.admit(&server, "member").0, server.guest(), more);
    let days = json!({"name": "2020", "from": "2020-01-01", "to": "2020-12-31"});
    let season = club.owner.post(&club.path("/seasons"), days.clone()).expect(201);
    let season = club.path(&format!("/seasons/{}", season["id"].as_str().unwrap()));
    assert_eq!(club.owner.post_empty(&format!("{season}/close")).expect(200)["final"], true);

    let Quarrel { hans, .. } = &quarrel;
    let enter = |at| hans.post("/v1/matches", club.table(&["A", "B"], json!({"played_at": at})));
    refused(enter("2020-12-31T22:59:00Z"));
    enter("2020-12-31T23:00:00Z").expect(201);
    refused(hans.put(&quarrel.at("/rounds/1"), schieber(100)));
    refused(hans.post(&quarrel.at("/rounds"), schieber(100)));
    club.owner.put(&season, days).problem(409, "season_closed");

    quarrel.accuse();
    assert_eq!(club.list("/seasons")[0]["final"], false);
    refused(quarrel.rule(hans, 1, fine_for_ueli()));
    let waiting =
        |phone: &Client| phone.get("/v1/disputes").expect(200)["items"].as_array().unwrap().len();
    assert_eq!((waiting(hans), waiting(&club.owner)), (0, 1));
    quarrel.rule(&club.owner, 1, forfeit()).expect(201);
    assert_eq!(club.list("/seasons")[0]["final"], true);

    club.owner.post_empty(&format!("{season}/reopen")).expect(200);
    hans.post(&quarrel.at("/rounds"), schieber(100)).expect(201);
}

#[test]
fn a_clubs_result_is_the_tables_for_an_hour() {
    let server = Server::start();
    let club = Club::found(&server);
    let member = unseeing(&club.admit(&server, "member").0);
    let more = json!({"options": {"target": 200}, "rounds": [round(90), round(100)]});
    let loss = member.open_match(club.table(&["Hans", "Ueli"], more));
    let sheet = member.open_match(club.table(&["Hans", "Ueli"], json!({"totals": [300, 510]})));
    let (last, totals) = (format!("{loss}/rounds/2"), format!("{sheet}/totals"));
    let minutes_pass = |minutes: u64| {
        server.database.execute(&format!("UPDATE events SET at = at - {}", minutes * 60_000_000));
    };
    minutes_pass(55);
    member.delete(&last).expect(200);
    member.put(&last, round(100)).expect(200);
    member.put(&totals, json!({"totals": [310, 510]})).expect(200);

    // Those corrections have not made the results younger.
    minutes_pass(10);
    assert!(refused(member.put(&last, round(110))).contains("After an hour"));
    refused(member.delete(&last));
    refused(member.put(&totals, json!({"totals": [510, 310]})));
    member.post(&format!("{last}/disputes"), json!({"reason": "Miscounted"})).expect(201);
    let (ruling, strike) =
        (format!("{loss}/disputes/1/ruling"), json!({"decision": "strike", "reason": "So"}));
    refused(member.post(&ruling, strike.clone()));
    refused(member.appoint(&loss, &server.guest()));
    assert_eq!(each(&club.list("/standings"), "played"), json!([2, 2]));

    // The club lets the deal be played again, and no more.
    club.owner.post(&ruling, strike).expect(201);
    refused(member.put(&format!("{loss}/rounds/1"), round(150)));
    member.post(&format!("{loss}/rounds"), round(100)).expect(201);
}

#[test]
fn a_table_that_gave_up_has_an_hour_to_think_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::open(&club, json!({"game": "klaberjass"}), &["Anna", "Beat"]);
    let (table, guest) = (evening.draw(json!({}))["tables"][0].take(), unseeing(&server.guest()));
    guest.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
    let at = |rest| format!("/v1/matches/{}/{rest}", table["match"].as_str().unwrap());
    guest.post(&at("rounds"), round(90)).expect(201);
    two_hours_pass(&server);
    for deed in ["abandon", "resume", "abandon"] {
        guest.post_empty(&at(deed)).expect(200);
    }
    two_hours_pass(&server);
    refused(guest.put(&at("rounds/1"), round(150)));
    refused(guest.post_empty(&at("resume")));
}

#[test]
fn who_joins_a_closed_table_only_looks_until_it_is_reopened() {
    let server = Server::start();
    let club = Club::found(&server);
    let (Played { evening, on_phone, .. }, newcomer) =
        (Played::new(&server, &club), server.guest());
    let dispute =
        || newcomer.post(&format!("{on_phone}/rounds/1/disputes"), json!({"reason": "Boo"}));
    evening.post("/close", json!({})).expect(200);
    club.owner.let_in(&on_phone, &newcomer);
    newcomer.get(&on_phone).expect(200);
    refused(dispute());
    evening.post("/reopen", json!({})).expect(200);
    club.owner.let_in(&on_phone, &newcomer);
    dispute().expect(201);
}

#[test]
fn resuming_brings_a_voided_sheet_back() {
    let server = Server::start();
    let club = Club::found(&server);
    let Played { evening, on_paper, .. } = Played::new(&server, &club);
    let ranking = evening.ranking();
    club.owner.post_empty(&format!("{on_paper}/abandon")).expect(200);
    let resumed = club.owner.post_empty(&format!("{on_paper}/resume")).expect(200);
    assert_eq!([&resumed["status"], &resumed["totals"]], [&json!("finished"), &json!([40, 230])]);
    assert_eq!(evening.ranking(), ranking);
}

#[test]
fn a_penalty_is_marked_and_nobody_is_moved_to_a_second_table() {
    let server = Server::start();
    let club = Club::found(&server);
    let Played { evening, on_paper, .. } = Played::new(&server, &club);
    evening.post("/penalties", json!({"entrant": 1, "points": 5, "reason": "Late"})).expect(201);
    let marks = each(&evening.read("/board")["ranking"], "changed");
    assert_eq!(marks, json!([false, false, false, true]));
    let players = json!({"players": [{"name": "Anna"}, {"name": "Daan"}]});
    unseeing(&club.owner).patch(&on_paper, players).problem(409, "player_plays_already");
}
