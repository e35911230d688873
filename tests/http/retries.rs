use crate::support::*;

fn statuses(responses: &[Response]) -> Vec<u16> {
    let mut statuses: Vec<_> = responses.iter().map(|response| response.status).collect();
    statuses.sort_unstable();
    statuses
}

#[test]
fn twenty_simultaneous_posts_of_one_round_count_once() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let post = |_| phone.post(&format!("{table}/rounds"), with(round(90), json!({"number": 1})));
    assert_eq!(statuses(&at_once(20, post)), [vec![200; 19], vec![201]].concat());
    assert_eq!(phone.get(&table).expect(200)["totals"], json!([100, 62]));
}

#[test]
fn of_twenty_different_rounds_under_one_number_one_wins() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let responses = at_once(20, |index| {
        phone.post(&format!("{table}/rounds"), with(round(80 + index as i32), json!({"number": 1})))
    });
    assert_eq!(statuses(&responses), [vec![201], vec![409; 19]].concat());
    let current = phone.get(&table).expect(200);
    for lost in responses.iter().filter(|response| response.status == 409) {
        assert_eq!(lost.problem(409, "round_conflict")["match"], current);
    }
    let ahead = phone.post(&format!("{table}/rounds"), with(round(90), json!({"number": 3})));
    assert_eq!(ahead.problem(409, "round_gap")["match"]["next_round"], 2);
}

#[test]
fn a_match_sent_again_is_compared_with_the_request_that_created_it() {
    let server = Server::start();
    let phone = server.guest();
    let request = with(new_match("klaberjass", 2), json!({"id": uuid::Uuid::new_v4()}));
    let table = phone.open_match(request.clone());
    phone.post(&format!("{table}/rounds"), round(90)).expect(201);
    assert_eq!(phone.post("/v1/matches", request.clone()).expect(200)["next_round"], 2);
    let other = phone.post("/v1/matches", with(request, json!({"first_dealer": 1})));
    assert_eq!(other.problem(409, "match_conflict")["match"]["first_dealer"], 0);
}

#[test]
fn an_idempotency_key_repeats_the_first_success() {
    let mut server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("klaberjass", 2));
    let (keyed, rounds) = (phone.with("Idempotency-Key", "evening-1"), format!("{table}/rounds"));

    keyed.post(&rounds, round(151)).expect(422);
    let responses = at_once(10, |_| keyed.post(&rounds, round(90)));
    assert_eq!(statuses(&responses), [201; 10]);
    server.restart();
    let reordered = r#"{"last_trick": 0, "trump": "H", "declarer": 0, "card_points": [90, null]}"#;
    assert_eq!(keyed.send("POST", &rounds, reordered).expect(201), responses[0].json());
    keyed.post(&rounds, round(91)).problem(422, "idempotency_key_reused");
    keyed.send("POST", &rounds, "{").problem(422, "idempotency_key_reused");
    assert_eq!(phone.get(&table).expect(200)["next_round"], 2);

    // The key is one account's, on one route.
    let first = keyed.open_match(new_match("klaberjass", 2));
    let second =
        server.guest().with("Idempotency-Key", "evening-1").open_match(new_match("klaberjass", 2));
    assert_ne!(first, second);
}
