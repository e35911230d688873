//! Several processes on one database behave as one.

use std::sync::Arc;

use crate::support::*;

fn start_together(count: usize) -> Vec<Server> {
    let database = Arc::new(TestDatabase::new());
    at_once(count, |_| Server::start_on(database.clone(), &["--no-rate-limit"]))
}

fn one_phone_on_each(servers: &[Server]) -> (Vec<Client>, Value) {
    let tokens = servers[0].stranger().post_empty("/v1/auth/guest").expect(200);
    (servers.iter().map(|server| server.stranger().signed_in(&tokens)).collect(), tokens)
}

#[test]
fn instances_that_start_together_migrate_once_and_share_their_key() {
    let servers = start_together(4);
    for phone in one_phone_on_each(&servers).0 {
        phone.get("/v1/account").expect(200);
    }
    // The first migration inserts this row.
    let dump = servers[0].database.dump();
    assert_eq!(dump.iter().filter(|row| row.starts_with("last_revision ")).count(), 1);
}

#[test]
fn retries_and_conflicts_are_the_same_on_every_instance() {
    let servers = start_together(2);
    let (phones, _) = one_phone_on_each(&servers);
    let table = phones[0].open_match(new_match("klaberjass", 2));
    let rounds = format!("{table}/rounds");
    let count = |status, send: &(dyn Fn(&Client, i32) -> Response + Sync)| {
        let responses = at_once(12, |index| send(&phones[index % 2], index as i32));
        responses.iter().filter(|response| response.status == status).count()
    };
    let numbered = |number, points| with(round(points), json!({"number": number}));

    assert_eq!(count(200, &|phone, _| phone.post(&rounds, numbered(1, 90))), 11);
    assert_eq!(count(409, &|phone, index| phone.post(&rounds, numbered(2, 80 + index))), 11);
    let keyed = |phone: &Client, _| phone.with("Idempotency-Key", "k").post(&rounds, round(90));
    assert_eq!(count(201, &keyed), 12);

    let seen = phones[0].get(&table).expect(200);
    assert_eq!(seen["next_round"], 4);
    assert_eq!(phones[1].get(&table).expect(200), seen);
    let correct = |phone: &Client, index: i32| {
        let phone = phone.with("If-Match", format!("\"{}\"", seen["version"]));
        phone.put(&format!("{rounds}/1"), round(100 + index))
    };
    assert_eq!(count(412, &correct), 11);
    assert_eq!(phones[0].get(&table).expect(200), phones[1].get(&table).expect(200));
}

#[test]
fn a_device_signed_out_on_one_instance_is_signed_out_on_all() {
    let servers = start_together(2);
    let (phones, tokens) = one_phone_on_each(&servers);
    phones[1].get("/v1/account").expect(200);
    phones[0].post_empty("/v1/auth/logout").expect(204);
    let refresh = json!({"refresh_token": tokens["refresh_token"]});
    phones[1].post("/v1/auth/refresh", refresh).problem(401, "invalid_refresh_token");
    eventually(|| phones[1].get("/v1/matches").status == 401);
}
