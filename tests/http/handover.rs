//! A match's owner hands it over.

use crate::support::*;

fn hand_over(owner: &Client, table: &str, heir: &Client) -> Response {
    owner.put(&format!("{table}/owner"), json!({"account": heir.account_id()}))
}

#[test]
fn the_new_owner_manages_the_match_and_the_old_one_scores_or_leaves() {
    let server = Server::start();
    let [anna, beat, chloe] = [(); 3].map(|()| server.guest());
    let table = anna.open_match(endless_match());
    hand_over(&anna, &table, &beat).refused_at("/account");
    anna.let_in(&table, &beat);
    anna.let_in(&table, &chloe);
    hand_over(&beat, &table, &beat).expect(403);
    let cursor = beat.get("/v1/changes").expect(200)["cursor"].take();

    // The first reply is lost.
    hand_over(&anna, &table, &beat).expect(200);
    assert_eq!(hand_over(&anna, &table, &beat).expect(200)["owner"], beat.account_id());
    let changes = beat.get(&format!("/v1/changes?cursor={}", cursor.as_str().unwrap()));
    assert_eq!(each(&changes.expect(200)["matches"], "owner"), json!([beat.account_id()]));
    hand_over(&anna, &table, &chloe).expect(403);
    anna.post_empty(&format!("{table}/join-code")).expect(403);
    beat.post_empty(&format!("{table}/join-code")).expect(200);
    anna.post(&format!("{table}/rounds"), round(90)).expect(201);
    anna.delete(&anna.membership(&table)).expect(204);
}

#[test]
fn a_match_goes_to_no_referee_and_to_nobody_during_a_dispute() {
    let server = Server::start();
    let [anna, beat, referee] = [(); 3].map(|()| server.guest());
    let table = anna.open_match(with(endless_match(), json!({"rounds": [round(90)]})));
    anna.let_in(&table, &beat);
    anna.appoint(&table, &referee).expect(200);
    hand_over(&anna, &table, &referee).refused_at("/account");
    beat.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Renege"})).expect(201);
    hand_over(&anna, &table, &beat).problem(409, "match_disputed");
}
