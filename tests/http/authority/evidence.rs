use super::*;

/// The dispute's verdict, and that of each account where they differ.
fn verdicts(dispute: &Value) -> Value {
    json!([dispute["report"]["verdict"], each(&each(&dispute["accounts"], "report"), "verdict")])
}

#[test]
fn accounts_that_differ_are_judged_apart_and_only_their_authors_change_them() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let (Quarrel { hans, ueli, .. }, path) = (&quarrel, quarrel.at("/disputes/1/evidence"));
    quarrel.accuse();
    assert_eq!(verdicts(&hans.delete(&path).expect(200)), json!(["fault", [null]]));

    let denied = hans.put(&path, json!({"evidence": renege("D9")})).expect(200);
    assert_eq!(verdicts(&denied), json!(["undecided", ["fault", "undecided"]]));
    assert_eq!(denied["report"]["needed"][0]["code"], "accounts_differ");

    // Another spade is another story, and the same renege.
    let slipped = hans.put(&path, json!({"evidence": renege("S10")})).expect(200);
    assert_eq!(verdicts(&slipped), json!(["fault", ["fault", "fault"]]));
    assert_eq!(each(&slipped["report"]["findings"], "card"), json!(["C6"]));

    assert_eq!(verdicts(&hans.delete(&path).expect(200)), json!(["fault", [null]]));
    assert_eq!(verdicts(&ueli.delete(&path).expect(200)), json!(["undecided", []]));
    quarrel.rule(hans, 1, json!({"decision": "uphold"})).expect(201);
    ueli.put(&path, json!({"evidence": renege("S9")})).problem(409, "dispute_ruled");
}

#[test]
fn accounts_that_fit_prove_together_what_neither_does() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let tricks = renege("S9")["tricks"].take();
    let first = json!({"reason": "Odd", "evidence": {"tricks": [tricks[0]]}});
    quarrel.ueli.post(&quarrel.at("/rounds/1/disputes"), first).expect(201);
    let second = json!({"evidence": {"tricks": [null, tricks[1]]}});
    let both = quarrel.hans.post(&quarrel.at("/disputes/1/evidence"), second).expect(201);
    assert_eq!(verdicts(&both), json!(["fault", [null, null]]));
}

#[test]
fn a_card_taken_back_or_a_trick_moved_is_saved_as_it_was_previewed() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let (ueli, preview) = (&quarrel.ueli, quarrel.at("/rounds/1/evidence-preview"));
    let tried = ueli.post(&preview, json!({"evidence": renege("S9")})).expect(200);
    assert_eq!(ueli.get(&quarrel.table).expect(200)["disputed"], false);
    assert_eq!(quarrel.accuse()["report"], tried["report"]);

    let lead = json!({"leader": 1, "cards": ["SA", "C6", "S7", "S8"]});
    for tricks in [json!([lead, {"cards": ["SK"]}]), json!([null, null, lead])] {
        let evidence = json!({"evidence": {"tricks": tricks}});
        let tried = ueli.post(&preview, with(evidence.clone(), json!({"dispute": 1}))).expect(200);
        let saved = ueli.put(&quarrel.at("/disputes/1/evidence"), evidence).expect(200);
        assert_eq!(saved["report"], tried["report"]);
        assert_eq!(verdicts(&saved), json!(["undecided", [null]]));
    }
    let elsewhere = quarrel.at("/rounds/3/evidence-preview");
    ueli.post(&elsewhere, json!({"evidence": {}, "dispute": 1})).refused_at("/dispute");
    ueli.post(&elsewhere, json!({"evidence": {}})).problem(404, "not_found");
}

#[test]
fn a_guest_who_signs_in_is_still_the_author_of_the_guests_account() {
    let server = Server::start();
    let (guest, tokens) = server.guest_with_tokens();
    let quarrel = Quarrel::new(server.guest(), guest, json!({}));
    quarrel.accuse();
    server.register("ueli");
    let token = &tokens["refresh_token"];
    let login = json!({"username": "ueli", "password": PASSWORD, "guest_refresh_token": token});
    let ueli = server.stranger().post("/v1/auth/login", login).expect(200);
    let ueli = unseeing(&server.stranger().signed_in(&ueli));
    let withdrawn = ueli.delete(&quarrel.at("/disputes/1/evidence")).expect(200);
    assert_eq!(verdicts(&withdrawn), json!(["undecided", []]));
}

#[test]
fn a_no_takes_back_the_same_persons_yes() {
    let server = Server::start();
    let quarrel = Quarrel::new(server.guest(), server.guest(), json!({}));
    let told = json!([{"leader": 1, "cards": ["SA", "C6"]}, {"seat": 2, "card": "S9", "after": 0}]);
    let objection = json!({"reason": "Renege", "evidence": {"recalled": told}});
    let opened = quarrel.ueli.post(&quarrel.at("/rounds/1/disputes"), objection).expect(201);
    assert_eq!(opened["report"]["verdict"], "fault");
    let no = json!({"evidence": {"out_of_order": ["SA", "C6", "S7", "S8"]}});
    let heard = quarrel.ueli.post(&quarrel.at("/disputes/1/evidence"), no).expect(201);
    assert_eq!(heard["report"]["verdict"], "undecided");
}
