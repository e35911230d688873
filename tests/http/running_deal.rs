//! Mishaps that are disputed while the cards are still on the table.

use crate::support::*;

/// With its report's one finding.
fn dispute(phone: &Client, table: &str, evidence: Value) -> (String, Value) {
    let body = json!({"reason": "Seen by all", "evidence": evidence});
    let mut opened = phone.post(&format!("{table}/rounds/1/disputes"), body).expect(201);
    (format!("{table}/disputes/{}/ruling", opened["id"]), opened["report"]["findings"][0].take())
}

#[test]
fn a_card_out_of_turn_is_taken_back_and_the_round_stays_the_tables() {
    let server = Server::start();
    let (owner, player) = (server.guest(), server.guest());
    let table = owner.open_match(new_match("klaberjass", 2));
    owner.let_in(&table, &player);
    let mishap = json!({"irregularities": [{"kind": "out_of_turn", "seat": 0, "card": "SA"}]});
    let (ruling, finding) = dispute(&player, &table, mishap);
    assert_eq!([&finding["code"], &finding["remedy"]], ["out_of_turn", "take_back"]);
    player
        .post(&format!("{table}/rounds/2/disputes"), json!({"reason": "?"}))
        .problem(404, "not_found");

    let fine = json!({"decision": "penalty", "seat": 0, "points": 10, "reason": "Again"});
    owner.post(&ruling, fine).problem(409, "round_not_written");
    for status in [201, 200] {
        owner.post(&ruling, json!({"decision": "uphold", "reason": "Take it back"})).expect(status);
    }
    player.post(&format!("{table}/rounds"), round(90)).expect(201);
    player.with("If-Match", "*").put(&format!("{table}/rounds/1"), round(100)).expect(200);
}

#[test]
fn a_misdeal_is_dealt_again_by_the_same_dealer() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass-classic", 2));
    phone
        .post(&format!("{table}/bids"), json!({"seat": 1, "call": "pass", "upcard": "H7"}))
        .expect(201);
    let ten = ["S7", "S8", "S9", "S10", "SJ", "SQ", "SK", "SA", "C7", "C8"];
    let (ruling, finding) = dispute(&phone, &table, json!({"hands": [ten, null]}));
    assert_eq!([&finding["code"], &finding["remedy"]], ["misdeal", "redeal"]);
    let after =
        phone.post(&ruling, json!({"decision": "strike", "reason": "Ten cards"})).expect(201);
    let state = ["next_round", "next_dealer", "current"].map(|field| after["match"][field].clone());
    assert_eq!(state, [json!(1), json!(0), Value::Null]);
}

#[test]
fn a_forfeit_writes_the_round_and_holds() {
    let server = Server::start();
    let club = Club::found(&server);
    let (player, _) = club.admit(&server, "member");
    let (referee, _) = club.admit(&server, "referee");
    let table =
        player.open_match(club.table(&["A", "B"], json!({"options": {"stray_card": "forfeit"}})));
    let shown = json!([{"kind": "exposed_card", "seat": 0}]);
    let (ruling, finding) =
        dispute(&player, &table, json!({"declarer": 0, "trump": "H", "irregularities": shown}));
    assert_eq!(finding["remedy"], "forfeit");
    for status in [201, 200] {
        let given = json!({"decision": "forfeit", "seat": 0, "reason": "House rule"});
        assert_eq!(referee.post(&ruling, given).expect(status)["match"]["totals"], json!([0, 162]));
    }
    player.with("If-Match", "*").delete(&format!("{table}/rounds/1")).problem(403, "forbidden");
    let copy = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    assert_eq!(copy.owner.send("POST", &copy.path("/import"), file).expect(200)["rounds"], 1);
}
