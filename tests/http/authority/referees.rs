//! Who chooses the referee, and what is left to the parties once one has ruled.

use super::*;

/// Chloé has ruled for Ueli.
fn ruled(server: &Server) -> (Quarrel, Client) {
    let quarrel = Quarrel::new(
        server.guest(),
        server.guest(),
        json!({"rounds": [schieber(97), schieber(80)]}),
    );
    let chloe = named(server, "chloe");
    quarrel.appoint(&chloe).expect(200);
    quarrel.accuse();
    quarrel.rule(&chloe, 1, forfeit()).expect(201);
    (quarrel, chloe)
}

fn name(quarrel: &Quarrel, scorer: &Client, referee: &Client) -> Response {
    scorer.put(&quarrel.at("/referee"), json!({"account": referee.account()}))
}

#[test]
fn the_loser_who_dismisses_the_referee_does_not_rule_in_her_place() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    let (Quarrel { hans, ueli, table }, totals) = (&quarrel, quarrel.totals());
    assert_eq!(hans.delete(&quarrel.at("/referee")).expect(200)["referee"], Value::Null);
    for member in [&chloe, ueli] {
        refused(hans.delete(&member.membership(table)));
    }
    hans.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Table talk"})).expect(201);
    assert!(refused(quarrel.rule(hans, 2, fine_for_ueli())).contains("nobody at the table"));
    assert_eq!(hans.get("/v1/disputes").expect(200)["items"], json!([]));
    name(&quarrel, hans, ueli).refused_at("/account");
    assert_eq!(quarrel.totals(), totals);

    let ledger = chloe.get(&quarrel.at("/events")).expect(200)["items"].take();
    let changes = ledger.as_array().unwrap().iter().filter(|one| one["type"] == "referee_changed");
    let changes: Value =
        changes.map(|one| json!([one["change"], one["referee"], one["by"]])).collect();
    let by_hans = |change| json!([change, chloe.account(), hans.account()]);
    assert_eq!(changes, json!([by_hans("appointed"), by_hans("dismissed")]));

    // The other side can call her back without asking him.
    assert_eq!(name(&quarrel, ueli, &chloe).expect(200)["referee"], chloe.account_id());
    quarrel.rule(&chloe, 2, json!({"decision": "uphold"})).expect(201);

    chloe.delete(&chloe.membership(table)).expect(204);
    let last = ueli.get(&quarrel.at("/events")).expect(200)["items"].take();
    let last = last.as_array().unwrap().last().unwrap();
    assert_eq!(json!([last["change"], last["by"]]), json!(["dismissed", chloe.account()]));
}

#[test]
fn the_next_referee_needs_the_consent_of_another_who_was_there() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    let Quarrel { hans, ueli, table } = &quarrel;
    let (daan, puppet) = (named(&server, "daan"), server.guest());
    let proposed = quarrel.appoint(&daan).expect(200);
    assert_eq!(
        [&proposed["referee"], &proposed["proposed_referee"]],
        [&chloe.account_id(), &daan.account_id()]
    );
    assert_eq!(name(&quarrel, hans, &daan).expect(200)["version"], proposed["version"]);
    let asked =
        |phone: &Client| phone.get(&quarrel.at("/rights")).expect(200)["consent_to"]["name"].take();
    assert_eq!([asked(hans), asked(ueli)], [Value::Null, json!("daan")]);

    // Neither a second account of his counts, nor the match in that account's hands.
    hans.let_in(table, &puppet);
    refused(name(&quarrel, &puppet, &daan));
    hans.put(&quarrel.at("/owner"), json!({"account": puppet.account()})).expect(200);
    for scorer in [&puppet, hans] {
        assert_eq!(name(&quarrel, scorer, &daan).expect(200)["referee"], chloe.account_id());
    }

    let agreed = name(&quarrel, ueli, &daan).expect(200);
    assert_eq!(
        [&agreed["referee"], &agreed["proposed_referee"]],
        [&daan.account_id(), &Value::Null]
    );
    assert_eq!(name(&quarrel, ueli, &daan).expect(200)["version"], agreed["version"]);
    refused(unseeing(&daan).put(&quarrel.at("/rounds/1"), schieber(97)));
}

#[test]
fn a_proposal_that_is_withdrawn_is_no_consent() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    let (Quarrel { hans, ueli, .. }, daan) = (&quarrel, server.guest());
    quarrel.appoint(&daan).expect(200);
    let proposal = |one: &Client| quarrel.at(&format!("/proposed-referee/{}", one.account()));
    refused(daan.delete(&proposal(&daan)));
    assert_eq!(hans.delete(&proposal(&chloe)).expect(200)["proposed_referee"], daan.account_id());
    let withdrawn = hans.delete(&proposal(&daan)).expect(200);
    assert_eq!(withdrawn["proposed_referee"], Value::Null);
    assert_eq!(hans.delete(&proposal(&daan)).expect(200), withdrawn);
    assert_eq!(name(&quarrel, ueli, &daan).expect(200)["referee"], chloe.account_id());
}

#[test]
fn the_referee_outlasts_the_owners_account() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    quarrel.ueli.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Again"})).expect(201);
    quarrel.hans.post_empty("/v1/auth/delete-account").expect(204);
    assert_eq!(chloe.get(&quarrel.table).expect(200)["owner"], quarrel.ueli.account_id());
    quarrel.rule(&chloe, 2, forfeit()).expect(201);
}

#[test]
fn no_party_ends_a_disputed_deal_with_a_sheet() {
    let server = Server::start();
    let (quarrel, chloe) =
        (Quarrel::new(server.guest(), server.guest(), json!({})), server.guest());
    quarrel.appoint(&chloe).expect(200);
    quarrel.ueli.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Renege"})).expect(201);
    let sheet = json!({"totals": [1000, 0], "replaces_rounds": true});
    refused(quarrel.hans.put(&quarrel.at("/totals"), sheet.clone()));
    quarrel.rule(&chloe, 1, json!({"decision": "uphold"})).expect(201);
    quarrel.hans.put(&quarrel.at("/totals"), sheet).expect(200);
}

#[test]
fn a_referee_who_is_put_out_still_reads_her_rulings_and_writes_nothing() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    quarrel.hans.delete(&chloe.membership(&quarrel.table)).expect(204);
    assert_eq!(chloe.get(&quarrel.at("/disputes/1")).expect(200)["ruling"]["decision"], "forfeit");
    refused(chloe.post(&quarrel.at("/rounds"), schieber(100)));
    chloe.delete(&chloe.membership(&quarrel.table)).expect(204);
    chloe.get(&quarrel.table).expect(404);
}

#[test]
fn no_party_abandons_a_disputed_match_unless_there_is_only_one_phone() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    quarrel.accuse();
    for party in [&quarrel.hans, &quarrel.ueli] {
        refused(party.post_empty(&quarrel.at("/abandon")));
    }
    refused(quarrel.hans.delete(&quarrel.table));
    quarrel.ueli.delete(&quarrel.ueli.membership(&quarrel.table)).expect(204);
    quarrel.hans.post_empty(&quarrel.at("/abandon")).expect(200);
}

#[test]
fn a_stranger_cannot_be_appointed_and_learns_nothing_of_it() {
    let server = Server::start();
    let (pest, chloe) = (server.guest(), named(&server, "chloe"));
    let table = pest.open_match(with(endless_match(), json!({"rounds": [round(90)]})));
    pest.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Buy now"})).expect(201);
    let appoint = |who| pest.put(&format!("{table}/referee"), who);
    let unknown = appoint(json!({"username": "nobody"})).refused_at("/username");
    assert_eq!(appoint(json!({"username": "chloe"})).refused_at("/username"), unknown);
    appoint(json!({"account": chloe.account()})).refused_at("/account");
    for list in ["/v1/matches", "/v1/disputes"] {
        assert_eq!(chloe.get(list).expect(200)["items"], json!([]));
    }
}

#[test]
fn a_member_of_the_club_needs_no_code_and_stays_to_read_only_after_a_ruling() {
    let server = Server::start();
    let club = Club::found(&server);
    let [hans, elin] = [(); 2].map(|()| club.admit(&server, "member").0);
    let quarrel = Quarrel::new(hans, server.guest(), json!({"club": club.id}));
    let roles = || each(&quarrel.hans.get(&quarrel.at("/access")).expect(200)["members"], "role");
    name(&quarrel, &quarrel.hans, &elin).expect(200);
    quarrel.hans.delete(&quarrel.at("/referee")).expect(200);
    assert_eq!(roles(), json!(["owner", "player"]));

    name(&quarrel, &quarrel.hans, &elin).expect(200);
    quarrel.accuse();
    quarrel.rule(&elin, 1, forfeit()).expect(201);
    quarrel.hans.delete(&quarrel.at("/referee")).expect(200);
    assert_eq!(roles(), json!(["owner", "player", "onlooker"]));
    assert_eq!(club.list("/changes")[0]["entry"]["change"], "dismissed");

    let (moved, file) =
        (Club::found(&server), club.owner.get(&club.path("/export?format=json")).body);
    assert_eq!(moved.owner.send("POST", &moved.path("/import"), file).expect(200)["matches"], 1);
}

#[test]
fn a_name_is_not_corrected_into_a_ruled_match_by_way_of_another() {
    let server = Server::start();
    let (quarrel, chloe) = ruled(&server);
    let seated = || chloe.get(&quarrel.table).expect(200)["players"].take();
    let before = seated();
    let mut players: Vec<_> =
        before.as_array().unwrap().iter().map(|one| json!({"id": one["id"]})).collect();
    let own = quarrel.hans.open_match(json!({"game": "schieber", "players": players}));
    players[1]["name"] = json!("Cheat");
    assert_eq!(
        quarrel.hans.patch(&own, json!({"players": players})).expect(200)["players"][1]["name"],
        "Cheat"
    );
    assert_eq!(seated(), before);
}
