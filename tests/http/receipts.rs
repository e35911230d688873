//! What a key keeps, and what it gives again.

use crate::support::*;

#[test]
fn a_key_shows_the_match_as_its_write_left_it() {
    let server = Server::start();
    let (phone, keyed) = (server.guest(), |phone: &Client| phone.with("Idempotency-Key", "k"));
    let table = phone.open_match(endless_match());
    let id = table.rsplit('/').next().unwrap();
    let item = |number: u32| json!({"action": "record_round", "match": id, "body": with(round(80), json!({"number": number}))});
    let writes = [
        (format!("{table}/rounds"), round(90)),
        (format!("{table}/rounds/1/disputes"), json!({"reason": "Miscounted"})),
        ("/v1/sync".into(), json!({"items": [item(2), item(1), item(3)]})),
        (format!("{table}/bids"), json!({"seat": 1, "call": "pass"})),
    ];
    let send = |(path, body): &(String, Value)| {
        let reply = keyed(&phone).post(path, body.clone());
        (reply.status, reply.json())
    };
    let first = writes.each_ref().map(send);
    assert_eq!(first.each_ref().map(|reply| reply.0), [201, 201, 200, 201]);
    assert_eq!(each(&first[2].1["results"], "status"), json!([201, 409, 424]));

    phone.post_empty(&format!("{table}/abandon")).expect(200);
    assert_eq!(writes.each_ref().map(send), first);
}

#[test]
fn a_key_takes_the_same_room_however_long_the_match_and_names_nobody() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(with(endless_match(), json!({"rounds": vec![round(90); 200]})));
    let repeat = with(round(90), json!({"number": 1}));
    let item = json!({"action": "record_round", "match": table.rsplit('/').next(), "body": repeat});
    let reply = phone.with("Idempotency-Key", "k").post("/v1/sync", json!({"items": [item]}));
    assert!(reply.text().len() > 50_000 && reply.text().contains("Müller"));

    let kept = server.database.select("SELECT body FROM receipts");
    assert!(matches!(&kept[..], [one] if one.len() < 250 && !one.contains("Müller")), "{kept:?}");
}

#[test]
fn a_key_gives_a_club_s_things_again_under_the_names_of_today() {
    let server = Server::start();
    let club = Club::found(&server);
    let keyed = club.owner.with("Idempotency-Key", "k");
    let add = || keyed.post(&club.path("/players"), json!({"name": "Vreni"})).expect(201);
    let added = add();
    assert_eq!(add(), added);
    club.owner.patch(&club.player_path("Vreni", ""), json!({"name": "Verena"})).expect(200);
    assert_eq!(add(), with(added, json!({"name": "Verena"})));

    let cup = json!({"name": "Cup", "game": "klaberjass"});
    let cup = keyed.post(&club.path("/tournaments"), cup).expect(201);
    let path = |rest| format!("/v1/tournaments/{}/{rest}", cup["id"].as_str().unwrap());
    let entrants = ["Hans", "Ueli"].map(|name| json!({"players": [{"name": name}]}));
    for (path, body) in [
        (path("entrants"), json!({"entrants": entrants})),
        (path("sessions"), json!({})),
        (path("penalties"), json!({"entrant": 1, "points": 20, "reason": "Late"})),
        (club.path("/invitations"), json!({})),
    ] {
        let first = keyed.post(&path, body.clone()).expect(201);
        assert_eq!(keyed.post(&path, body).expect(201), first, "{path}");
    }
}

#[test]
fn a_phone_that_prefers_a_short_reply_gets_the_match_only_with_a_conflict() {
    let server = Server::start();
    let phone = server.guest().with("Prefer", "wait=5, return=minimal");
    let table = phone.open_match(endless_match());
    let posted = phone.post(&format!("{table}/rounds"), round(90));
    assert_eq!((posted.expect(201).get("match"), posted.header("etag")), (None, "\"2\""));

    let item = |number: u32| json!({"action": "record_round", "match": table.rsplit('/').next(), "body": with(round(80), json!({"number": number}))});
    let reply = phone.post("/v1/sync", json!({"items": [item(2), item(1)]})).expect(200);
    assert_eq!(
        (&reply["matches"], &reply["results"][0]),
        (&json!([]), &json!({"status": 201, "version": 3}))
    );
    assert_eq!(reply["results"][1]["problem"]["match"]["next_round"], 3);
}

#[test]
fn queues_of_disputes_from_two_phones_at_once_each_count_once() {
    let server = Server::start();
    let phones = [server.guest(), server.guest()];
    let table = phones[0].open_match(with(endless_match(), json!({"rounds": [round(90)]})));
    phones[0].let_in(&table, &phones[1]);
    at_once(2, |phone| {
        let item = |count| json!({"action": "open_dispute", "match": table.rsplit('/').next(), "number": 1, "body": {"reason": format!("{phone}: {count}")}});
        let queue = json!({"items": (0..20).map(item).collect::<Vec<_>>()});
        // A queue that the other phone has overtaken is refused whole, and sent again.
        eventually(|| match phones[phone].post("/v1/sync", queue.clone()) {
            overtaken if overtaken.status == 503 => false,
            reply => each(&reply.expect(200)["results"], "status") == json!(vec![201; 20]),
        });
    });
    let disputes = phones[0].get(&format!("{table}/disputes")).expect(200);
    assert_eq!(each(&disputes["items"], "id"), json!((1..=40).collect::<Vec<_>>()));
}

#[test]
fn a_queue_that_opens_a_match_and_disputes_it_often_is_taken_at_once() {
    let server = Server::start();
    let id = uuid::Uuid::new_v4();
    let new = with(endless_match(), json!({"rounds": [round(90)]}));
    let dispute = |count| json!({"action": "open_dispute", "match": id, "number": 1, "body": {"reason": format!("Objection {count}")}});
    let mut items = vec![json!({"action": "create_match", "match": id, "body": new})];
    items.extend((1..=5).map(dispute));
    let reply = server.guest().post("/v1/sync", json!({"items": items})).expect(200);
    assert_eq!(each(&reply["results"], "status"), json!(vec![201; 6]));
}
