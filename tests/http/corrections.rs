use crate::support::*;

/// The phone, having just read the match.
pub fn up_to_date(phone: &Client, table: &str) -> Client {
    phone.with("If-Match", phone.get(table).header("etag"))
}

fn standing(state: &Value) -> Value {
    json!([state["totals"], state["winner"], state["status"]])
}

fn to_250(phone: &Client, rounds: &[i32]) -> String {
    let rounds: Value = rounds.iter().copied().map(round).collect();
    let more = json!({"options": {"target": 250}, "rounds": rounds});
    phone.open_match(with(new_match("klaberjass", 2), more))
}

#[test]
fn a_finished_match_ends_earlier_or_opens_again_and_stays_so_after_a_restart() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = to_250(&phone, &[90, 90, 80]);
    let first = format!("{table}/rounds/1");

    let corrected = up_to_date(&phone, &table).put(&first, round(140));
    assert_eq!(corrected.header("etag"), "\"5\"");
    assert_eq!(standing(&corrected.expect(200)["match"]), json!([[250, 74], 0, "finished"]));
    assert_eq!(each(&phone.get(&table).json()["rounds"], "counted"), json!([true, true, false]));

    let struck = up_to_date(&phone, &table).delete(&first).expect(200);
    assert_eq!((&struck["round"]["struck"], &struck["round"]["number"]), (&json!(true), &json!(1)));
    assert_eq!(standing(&struck["match"]), json!([[190, 134], null, "playing"]));
    assert_eq!(
        each(&phone.get("/v1/matches?status=playing").json()["items"], "totals"),
        json!([[190, 134]])
    );

    let before = phone.get(&table).expect(200);
    server.restart();
    assert_eq!(phone.get(&table).expect(200), before);
    phone.post(&format!("{table}/rounds"), with(round(90), json!({"number": 1}))).expect(200);
    let last = phone.post(&format!("{table}/rounds"), round(90)).expect(201);
    assert_eq!(standing(&last["match"]), json!([[290, 196], 0, "finished"]));
}

#[test]
fn of_corrections_made_from_one_version_all_but_the_first_get_412_and_the_match() {
    let server = Server::start();
    let phone = server.guest();
    let table = to_250(&phone, &[90]);
    let (seen, first) = (up_to_date(&phone, &table), format!("{table}/rounds/1"));
    let responses = at_once(8, |index| seen.put(&first, round(100 + index as i32)));
    let current = phone.get(&table).expect(200);
    let (won, lost): (Vec<_>, Vec<_>) = responses.iter().partition(|reply| reply.status == 200);
    assert_eq!((won.len(), &current["version"]), (1, &json!(3)));
    for reply in lost.into_iter().chain([&seen.delete(&first)]) {
        assert_eq!(reply.problem(412, "precondition_failed")["match"], current);
    }
}

#[test]
fn a_change_needs_if_match_a_round_and_a_place_in_the_match() {
    let server = Server::start();
    let phone = server.guest();
    let table = to_250(&phone, &[90]);
    let (seen, first) = (up_to_date(&phone, &table), format!("{table}/rounds/1"));
    for (method, body) in [("PUT", round(100).to_string()), ("DELETE", String::new())] {
        phone.send(method, &first, &body).problem(428, "precondition_required");
        server.guest().send(method, &first, &body).problem(404, "not_found");
        for number in ["0", "2", "-1", "x"] {
            seen.send(method, &format!("{table}/rounds/{number}"), &body).problem(404, "not_found");
        }
    }
    let put = |more| seen.put(&first, with(round(100), more));
    put(json!({"reason": "recounted", "last_trik": 1})).refused_at("/last_trik");
    put(json!({"reason": 7})).refused_at("/reason");
    put(json!({"card_points": [100, 60]})).refused_at("/card_points");
    assert_eq!(phone.get(&table).header("etag"), "\"2\"");
    for (tag, points) in [("2", 100), ("W/\"3\"", 110), ("\"1\", \"4\"", 120), ("*", 130)] {
        phone.with("If-Match", tag).put(&first, round(points)).expect(200);
    }
}

#[test]
fn a_correction_whose_reply_was_lost_is_repeated_by_its_key() {
    let server = Server::start();
    let phone = server.guest();
    let table = to_250(&phone, &[90]);
    let keyed = up_to_date(&phone, &table).with("Idempotency-Key", "recount");
    let put = || keyed.put(&format!("{table}/rounds/1"), round(100)).expect(200);
    assert_eq!(put(), put());
}

#[test]
fn the_ledger_keeps_the_old_value_who_changed_it_when_and_why() {
    let server = Server::start();
    let phone = server.guest();
    let table = to_250(&phone, &[90]);
    let (first, state) = (format!("{table}/rounds/1"), phone.get(&table).expect(200));
    let edited = with(state["rounds"][0]["entered"].clone(), json!({"bela": 1, "reason": "Bela"}));
    up_to_date(&phone, &table).put(&first, edited).expect(200);
    up_to_date(&phone, &table).send("DELETE", &first, r#"{"reason": "Misdeal"}"#).expect(200);

    let events = phone.get(&format!("{table}/events")).expect(200)["items"].clone();
    let told = |event: &Value| json!([event["type"], event["previous"]["score"], event["reason"]]);
    assert_eq!(told(&events[2]), json!(["round_corrected", [100, 62], "Bela"]));
    assert_eq!(told(&events[3]), json!(["round_struck", [100, 82], "Misdeal"]));
    assert_eq!(events[2]["by"], state["owner"]);
    assert!(events[2]["at"].is_string() && events[2]["previous"]["lines"][0]["text"].is_string());
}

#[test]
fn a_match_of_totals_alone_is_corrected_by_entering_them_again() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("schieber", 4));
    let put = |phone: &Client, table: &str, totals: Value| {
        phone.put(&format!("{table}/totals"), json!({"totals": totals}))
    };
    put(&phone, &table, json!([1010, 870])).problem(428, "precondition_required");
    put(&up_to_date(&phone, &table), &table, json!([1010, 870])).expect(200);
    put(&up_to_date(&phone, &table), &table, json!([870])).refused_at("/totals");
    let swapped = put(&up_to_date(&phone, &table), &table, json!([870, 1010])).expect(200);
    assert_eq!(standing(&swapped), json!([[870, 1010], 1, "finished"]));

    let played = to_250(&phone, &[90]);
    put(&up_to_date(&phone, &played), &played, json!([1, 2])).problem(409, "match_has_rounds");
}
