use crate::support::*;

fn registered(server: &Server, username: &str) -> Client {
    let login = json!({"username": username, "password": "nell and buur"});
    server.stranger().signed_in(&server.stranger().post("/v1/auth/register", login).expect(200))
}

fn one_round(phone: &Client, more: Value) -> String {
    phone.open_match(with(with(new_match("klaberjass", 2), json!({"rounds": [round(90)]})), more))
}

/// Opens a dispute on round 1, and gives its path.
fn object(phone: &Client, table: &str, reason: &str) -> String {
    let opened = phone.post(&format!("{table}/rounds/1/disputes"), json!({"reason": reason}));
    format!("{table}/disputes/{}", opened.expect(201)["id"])
}

fn uphold(phone: &Client, dispute: &str) -> Response {
    phone.post(&format!("{dispute}/ruling"), json!({"decision": "uphold", "reason": "No proof"}))
}

fn waiting(phone: &Client) -> Value {
    each(&each(&phone.get("/v1/disputes").expect(200)["items"], "dispute"), "reason")
}

#[test]
fn a_dispute_carries_its_report_and_marks_the_match_until_the_ruling() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = one_round(&phone, json!({}));
    let disputes = format!("{table}/rounds/1/disputes");
    phone.post(&disputes, json!({})).refused_at("/reason");
    phone
        .post(&disputes, json!({"reason": "x", "evidence": {"trick": []}}))
        .refused_at("/evidence/trick");
    phone
        .post(&format!("{table}/rounds/3/disputes"), json!({"reason": "x"}))
        .problem(404, "not_found");
    server.guest().post(&disputes, json!({"reason": "x"})).problem(404, "not_found");

    let opened = phone.post(&disputes, json!({"reason": "Miscounted"})).expect(201);
    assert_eq!(
        (&opened["status"], &opened["report"]["verdict"]),
        (&json!("open"), &json!("undecided"))
    );
    assert_eq!(phone.post(&disputes, json!({"reason": "Miscounted"})).expect(200), opened);
    assert_eq!(phone.get("/v1/matches").expect(200)["items"][0]["disputed"], true);

    let dispute = format!("{table}/disputes/1");
    let recount = json!({"evidence": {"card_points": [80, 72]}, "reason": "Counted again"});
    let added = phone.post(&format!("{dispute}/evidence"), recount).expect(201);
    assert_eq!(each(&added["report"]["findings"], "code"), json!(["wrong_count", "wrong_score"]));
    assert_eq!(
        (&added["report"]["score"], &added["match"]["totals"]),
        (&json!([90, 72]), &json!([100, 62]))
    );
    server.restart();
    assert_eq!(phone.get(&dispute).expect(200), added);

    let ruling = json!({"decision": "correct", "round": round(80)});
    phone.post(&format!("{dispute}/ruling"), ruling.clone()).refused_at("/reason");
    let ruling = with(ruling, json!({"reason": "The recount stands"}));
    let ruled = phone.post(&format!("{dispute}/ruling"), ruling).expect(201);
    assert_eq!(
        (&ruled["match"]["totals"], &ruled["match"]["disputed"]),
        (&json!([90, 72]), &json!(false))
    );
    uphold(&phone, &dispute).problem(409, "dispute_ruled");
    let listed = phone.get(&format!("{table}/disputes")).expect(200);
    let judge = json!({"account": ruled["match"]["owner"], "office": "host", "at_table": true});
    assert_eq!(
        listed["items"][0]["ruling"],
        json!({"decision": "correct", "reason": "The recount stands", "judge": judge})
    );
    phone.get(&format!("{table}/disputes/2")).problem(404, "not_found");
}

#[test]
fn every_kind_of_ruling_reaches_the_totals_and_a_replayed_round_counts_once() {
    let server = Server::start();
    let phone = server.guest();
    for (ruling, totals, dealer) in [
        (json!({"decision": "uphold"}), [210, 114], 1),
        (json!({"decision": "strike"}), [110, 52], 0),
        (json!({"decision": "forfeit", "seat": 0}), [110, 214], 1),
        (json!({"decision": "penalty", "seat": 1, "points": 50}), [210, 64], 1),
    ] {
        let table = one_round(&phone, json!({}));
        let path = format!("{}/ruling", object(&phone, &table, "Renege"));
        let sent =
            at_once(4, |_| phone.post(&path, with(ruling.clone(), json!({"reason": "So"}))).status);
        assert_eq!(sent.iter().sum::<u16>(), 201 + 3 * 200);
        let next = phone.post(&format!("{table}/rounds"), round(100)).expect(201);
        assert_eq!(
            (&next["match"]["totals"], &next["round"]["dealer"]),
            (&json!(totals), &json!(dealer))
        );
    }
}

#[test]
fn the_owner_appoints_one_referee_who_rules_until_dismissed() {
    let server = Server::start();
    let (owner, chloe, daan) =
        (registered(&server, "anna"), registered(&server, "chloe"), registered(&server, "daan"));
    let table = one_round(&owner, json!({}));
    let (dispute, referee) = (object(&owner, &table, "Renege"), format!("{table}/referee"));
    let appoint = |phone: &Client, who: Value| phone.put(&referee, who);
    uphold(&chloe, &dispute).problem(404, "not_found");
    appoint(&chloe, json!({"username": "chloe"})).problem(404, "not_found");
    for name in ["nobody", "anna", "a\0"] {
        appoint(&owner, json!({"username": name})).refused_at("/username");
    }
    appoint(&owner, json!({"seat": 9})).refused_at("/seat");
    appoint(&owner, json!({})).refused_at("");

    owner.let_in(&table, &chloe);
    let chloes_id = appoint(&owner, json!({"username": "Chloe"})).expect(200)["referee"].clone();
    assert_eq!((waiting(&chloe), waiting(&daan)), (json!(["Renege"]), json!([])));
    appoint(&chloe, json!({"username": "daan"})).problem(403, "forbidden");
    assert_eq!(waiting(&owner), json!([]));
    uphold(&daan, &dispute).problem(404, "not_found");
    uphold(&chloe, &dispute).expect(201);
    assert_eq!(waiting(&chloe), json!([]));
    owner.let_in(&table, &daan);
    assert_ne!(appoint(&owner, json!({"username": "daan"})).expect(200)["referee"], chloes_id);
    assert_eq!(chloe.get(&format!("{table}/rights")).expect(200)["rule"], false);
    assert_eq!(owner.delete(&referee).expect(200)["referee"], Value::Null);
}

#[test]
fn the_list_of_open_disputes_comes_a_page_at_a_time() {
    let server = Server::start();
    let phone = server.guest();
    for (day, reasons) in [(2, &["d"][..]), (1, &["a", "b", "c"]), (3, &[]), (4, &["e", "f"])] {
        let table = one_round(&phone, json!({"played_at": format!("2026-03-0{day}T20:00:00Z")}));
        uphold(&phone, &object(&phone, &table, "settled")).expect(201);
        reasons.iter().for_each(|reason| drop(object(&phone, &table, reason)));
    }
    for limit in 1..=3 {
        let (mut seen, mut cursor) = (String::new(), String::new());
        loop {
            let page = phone.get(&format!("/v1/disputes?limit={limit}{cursor}")).expect(200);
            let items = page["items"].as_array().unwrap();
            seen.extend(items.iter().map(|item| item["dispute"]["reason"].as_str().unwrap()));
            let Some(next) = page["next_cursor"].as_str() else { break };
            cursor = format!("&cursor={next}");
        }
        assert_eq!(seen, "abcdef");
    }
}
