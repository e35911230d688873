use super::*;

#[test]
fn the_loser_cannot_undo_a_referees_ruling() {
    let server = Server::start();
    let (chloe, friend) = (named(&server, "chloe"), unseeing(&server.guest()));
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let Quarrel { hans, ueli, table } = &quarrel;
    let (round, referee) = (quarrel.at("/rounds/1"), quarrel.at("/referee"));
    quarrel.appoint(&chloe).expect(200);
    assert_eq!(quarrel.accuse()["report"]["findings"][0]["seat"], 2);

    let other_card = json!({"evidence": renege("D9")});
    let heard = hans.post(&quarrel.at("/disputes/1/evidence"), other_card).expect(201);
    assert_eq!(each(&heard["accounts"], "author"), json!([ueli.account(), hans.account()]));
    assert_eq!(heard["accounts"][0]["report"]["findings"][0]["seat"], 2);

    for reply in [
        hans.put(&round, schieber(100)),
        hans.delete(&round),
        quarrel.rule(hans, 1, fine_for_ueli()),
        hans.delete(&referee),
        quarrel.appoint(&friend),
        hans.delete(&chloe.membership(table)),
        hans.delete(&ueli.membership(table)),
    ] {
        assert!(refused(reply).ends_with("Ask: chloe."));
    }

    let ruled = quarrel.rule(&chloe, 1, forfeit()).expect(201);
    assert_eq!(ruled["ruling"]["judge"], json!({"account": chloe.account(), "office": "referee"}));
    assert_eq!(ruled["written"]["score"], json!([97, 60]));
    refused(hans.put(&round, schieber(97)));
    refused(hans.delete(&ueli.membership(table)));

    // Neither he nor the next referee of his choosing gets at it through a second dispute.
    hans.delete(&referee).expect(200);
    refused(hans.put(&round, schieber(97)));
    hans.post(&quarrel.at("/rounds/1/disputes"), json!({"reason": "Again"})).expect(201);
    let old_score = json!({"decision": "correct", "round": schieber(97)});
    refused(quarrel.rule(hans, 2, old_score.clone()));
    refused(quarrel.rule(hans, 2, fine_for_ueli()));
    quarrel.appoint(&friend).expect(200);
    ueli.put(&referee, json!({"account": friend.account()})).expect(200);
    refused(quarrel.rule(&friend, 2, old_score));
    refused(friend.delete(&round));
    assert_eq!(quarrel.totals(), json!([0, 157]));
}

#[test]
fn a_phones_queue_is_held_to_the_same_and_a_lost_reply_is_no_refusal() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let round = quarrel.at("/rounds/1");
    quarrel.appoint(&named(&server, "chloe")).expect(200);
    quarrel.hans.put(&round, schieber(90)).expect(200);
    let opened = quarrel.accuse();
    quarrel.hans.put(&round, schieber(90)).expect(200);

    let (id, version) = (&opened["match"]["id"], &opened["match"]["version"]);
    let item = json!({"match": id, "action": "strike_round", "number": 1, "if_match": version});
    let sent = quarrel.hans.post("/v1/sync", json!({"items": [item]})).expect(200);
    let problem = &sent["results"][0]["problem"];
    assert_eq!(problem["status"], 403, "{sent}");
    assert!(problem["detail"].as_str().unwrap().ends_with("Ask: chloe."));
}

#[test]
fn an_earlier_round_is_no_way_to_end_the_match_before_a_ruled_one() {
    let server = Server::start();
    let rounds = json!({"options": {"target": 150}, "rounds": [schieber(80), schieber(40)]});
    let quarrel = Quarrel::new(server.guest(), server.guest(), rounds);
    let chloe = server.guest();
    quarrel.appoint(&chloe).expect(200);
    quarrel.ueli.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Renege"})).expect(201);
    quarrel.rule(&chloe, 1, forfeit()).expect(201);
    quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(155)).problem(409, "round_locked");
    quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(85)).expect(200);
}

#[test]
fn a_kitchen_table_rules_for_itself() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    quarrel.accuse();
    refused(quarrel.ueli.put(&quarrel.at("/rounds/1"), schieber(60)));
    quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(90)).expect(200);
    let ruled = quarrel.rule(&quarrel.hans, 1, forfeit()).expect(201);
    assert_eq!(ruled["ruling"]["judge"]["at_table"], true);
    quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(97)).expect(200);
    assert_eq!(quarrel.hans.get(&quarrel.table).expect(200)["changed"], true);
}

#[test]
fn the_clubs_referee_reviews_a_ruling_from_the_table() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let [hans, ueli, elin] =
        ["referee", "member", "referee"].map(|role| club.admit(&server, role).0);
    claim(&club, &hans, "Hans");
    claim(&club, &elin, "Elin");
    let quarrel = Quarrel::new(hans, ueli, json!({"club": club.id}));
    let review = |phone: &Client| {
        phone.post(&quarrel.at("/disputes/1/review"), json!({"reason": "His own case"}))
    };
    quarrel.accuse();
    review(&elin).problem(409, "dispute_open");
    let ruled = quarrel.rule(&quarrel.hans, 1, fine_for_ueli()).expect(201);
    assert_eq!(ruled["ruling"]["judge"]["at_table"], true);
    assert_eq!(quarrel.totals(), json!([97, 10]));

    assert!(refused(review(&quarrel.hans)).contains("Elin"));
    let reopened = review(&elin).expect(200);
    assert_eq!(review(&elin).expect(200), reopened);
    assert_eq!((&reopened["status"], quarrel.totals()), (&json!("open"), json!([97, 60])));
    assert_eq!(each(&reopened["set_aside"], "decision"), json!(["penalty"]));
    refused(quarrel.rule(&quarrel.hans, 1, fine_for_ueli()));
    quarrel.rule(&elin, 1, forfeit()).expect(201);
    server.restart();
    refused(quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(97)));

    let (mut seen, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = quarrel.ueli.get(&club.path(&format!("/changes?limit=4{cursor}"))).expect(200);
        let said = |one: &Value| format!("{} {}", one["by"]["name"], one["entry"]["type"]);
        seen.extend(page["items"].as_array().unwrap().iter().map(|one| said(one).replace('"', "")));
        let Some(next) = page["next_cursor"].as_str() else { break };
        cursor = format!("&cursor={next}");
    }
    let newest_first = [
        "Elin round_corrected",
        "Elin dispute_ruled",
        "Elin penalty_given",
        "Elin ruling_set_aside",
        "Hans penalty_given",
        "Hans dispute_ruled",
    ];
    assert_eq!(seen, newest_first);
    let moved = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    assert_eq!(moved.owner.send("POST", &moved.path("/import"), file).expect(200)["matches"], 1);
}

#[test]
fn a_club_owner_who_is_a_party_is_rid_of_neither_the_other_nor_the_referee() {
    let server = Server::start();
    let club = Club::found(&server);
    let (ueli, member) = club.admit(&server, "secretary");
    claim(&club, &club.owner, "Hans");
    let quarrel = Quarrel::new(club.owner.clone(), ueli, json!({"club": club.id}));
    quarrel.accuse();
    for member in [&member, &club.admit(&server, "referee").1] {
        refused(club.owner.delete(member));
        refused(club.owner.put(member, json!({"role": "member"})));
    }
    quarrel.rule(&club.owner, 1, forfeit()).expect(201);
    club.owner.delete(&member).expect(204);
}

#[test]
fn a_clubs_referee_stays_a_party_under_another_name_and_after_leaving() {
    let server = Server::start();
    let club = Club::found(&server);
    let [ueli, hans] = ["member", "referee"].map(|role| club.admit(&server, role).0);
    let (table, chloe) =
        (ueli.open_match(club.table(&["Ueli", "Hans"], json!({}))), server.guest());
    ueli.let_in(&table, &hans);
    ueli.appoint(&table, &chloe).expect(200);
    let at = |rest| format!("{table}{rest}");
    ueli.post(&at("/rounds/1/disputes"), json!({"reason": "Misdeal"})).expect(201);
    let ruling = json!({"decision": "strike", "reason": "So I find"});
    chloe.post(&at("/disputes/1/ruling"), ruling).expect(201);
    let review = || hans.post(&at("/disputes/1/review"), json!({"reason": "Unfair"}));
    hans.post_empty(&club.player_path("Somebody", "/claim")).expect(200);
    refused(review());
    hans.delete(&hans.membership(&table)).expect(204);
    refused(review());
}

#[test]
fn a_change_bears_a_players_name_only_once_the_claim_is_confirmed() {
    let server = Server::start();
    let club = Club::found(&server);
    let more = json!({"club": club.id});
    let quarrel = Quarrel::new(club.admit(&server, "member").0, server.guest(), more);
    quarrel.hans.put(&quarrel.at("/rounds/1"), schieber(150)).expect(200);
    quarrel.hans.post_empty(&club.player_path("Vreni", "/claim")).expect(200);
    assert_ne!(club.list("/changes")[0]["by"]["name"], "Vreni");
    claim(&club, &quarrel.hans, "Vreni");
    assert_eq!(club.list("/changes")[0]["by"]["name"], "Vreni");
}

#[test]
fn a_ruling_changes_a_paper_sheet_only_for_one_who_may_change_it() {
    let server = Server::start();
    let club = Club::found(&server);
    let more = json!({"club": club.id, "rounds": []});
    let quarrel = Quarrel::new(club.admit(&server, "member").0, server.guest(), more);
    let (Quarrel { hans, ueli, .. }, chloe) = (&quarrel, server.guest());
    let enter = || ueli.put(&quarrel.at("/totals"), json!({"totals": [900, 1001]}));
    let correct = |judge, dispute, totals: [i32; 2]| {
        quarrel.rule(judge, dispute, json!({"decision": "correct", "totals": totals}))
    };
    let object = || hans.post(&quarrel.at("/rounds/1/disputes"), json!({"reason": "Swapped"}));
    ueli.put(&quarrel.at("/totals"), json!({"totals": [900, 1000]})).expect(200);
    object().expect(201);
    assert!(refused(enter()).starts_with("The paper sheet"));
    for party in [hans, ueli] {
        refused(correct(party, 1, [1000, 900]));
    }
    quarrel.appoint(&chloe).expect(200);
    correct(&chloe, 1, [910, 1000]).expect(201);

    two_hours_pass(&server);
    object().expect(201);
    refused(correct(&chloe, 2, [920, 1000]));
    correct(&club.owner, 2, [930, 1000]).expect(201);
    assert_eq!(quarrel.totals(), json!([930, 1000]));
}

#[test]
fn a_replay_gives_no_old_round_back_to_the_table() {
    let server = Server::start();
    let club = Club::found(&server);
    let secretary = unseeing(&club.admit(&server, "secretary").0);
    let more =
        json!({"club": club.id, "options": {"target": 200}, "rounds": vec![schieber(60); 3]});
    let quarrel = Quarrel::new(club.admit(&server, "member").0, server.guest(), more);
    let hans = &quarrel.hans;
    two_hours_pass(&server);
    secretary.delete(&quarrel.at("/rounds/3")).expect(200);
    hans.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Recount"})).expect(201);
    let turn = || quarrel.rule(hans, 1, json!({"decision": "correct", "round": schieber(150)}));
    refused(turn());
    hans.post(&quarrel.at("/rounds"), schieber(60)).expect(201);
    refused(turn());
    refused(hans.put(&quarrel.at("/rounds/1"), schieber(150)));
    hans.put(&quarrel.at("/rounds/4"), schieber(61)).expect(200);
}
