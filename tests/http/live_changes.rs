//! One connection for all that changes for an account.

use crate::support::*;

/// With so slow a heartbeat, only a notice can move a feed.
const NO_HEARTBEAT: &[&str] = &["--no-rate-limit", "--heartbeat", "3600"];
const CHANGES: &str = "/v1/changes";

#[track_caller]
fn next(feed: &mut Feed, name: &str) -> FeedEvent {
    feed.find(|event| event.name.as_deref() == Some(name)).expect("the feed has ended")
}

/// A feed that is past its three opening events.
fn following(phone: &Client) -> Feed {
    let mut feed = phone.follow(&format!("{CHANGES}?from_now=true"));
    assert_eq!(feed.event().data["matches"], json!([]));
    next(&mut feed, "draws");
    feed
}

fn path(of: &Value) -> String {
    format!("/v1/matches/{}", of["id"].as_str().unwrap())
}

#[test]
fn it_tells_of_the_accounts_matches_and_of_no_others() {
    let server = Server::start_with(NO_HEARTBEAT);
    let (phone, host) = (server.guest(), server.guest());
    phone.open_match(endless_match());
    let mut feed = following(&phone);

    host.open_match(endless_match());
    let own = phone.open_match(endless_match());
    assert_eq!(feed.event().data["matches"], json!([phone.get(&own).expect(200)]));
    let shared = host.open_match(endless_match());
    host.let_in(&shared, &phone);
    assert_eq!(path(&feed.event().data["matches"][0]), shared);
    host.post(&format!("{shared}/rounds"), round(92)).expect(201);
    assert_eq!(feed.event().data["matches"], json!([phone.get(&shared).expect(200)]));

    let id = phone.get(&shared).expect(200)["id"].take();
    host.delete(&phone.membership(&shared)).expect(204);
    let gone = feed.event().data;
    assert_eq!((&gone["matches"], &gone["removed"]), (&json!([]), &json!([id])));

    phone.post_empty("/v1/auth/logout").expect(204);
    assert!(feed.next().is_none());
}

#[test]
fn it_pages_like_the_list_and_resumes_from_an_id() {
    let server = Server::start_with(NO_HEARTBEAT);
    let phone = server.guest();
    let matches: Vec<_> = (0..3).map(|_| phone.open_match(endless_match())).collect();
    let mut feed = phone.follow(&format!("{CHANGES}?limit=2"));
    let first = feed.event();
    assert_eq!(first.data, phone.get(&format!("{CHANGES}?limit=2")).expect(200));
    assert_eq!(first.cursor.as_deref(), first.data["cursor"].as_str());
    let rest = next(&mut feed, "changes").data;
    assert_eq!((path(&rest["matches"][0]), &rest["more"]), (matches[2].clone(), &json!(false)));

    let resumed = phone.with("Last-Event-ID", first.cursor.unwrap()).follow(CHANGES).event();
    assert_eq!(resumed.data, rest);
    let streaming = phone.with("Accept", "text/event-stream");
    assert_eq!(streaming.with("Last-Event-ID", "nonsense").get(CHANGES).status, 422);
}

#[test]
fn feeds_that_open_while_others_write_end_with_every_match() {
    let server = Server::start_with(NO_HEARTBEAT);
    let phone = server.guest();
    let matches: Vec<_> = (0..4).map(|_| phone.open_match(endless_match())).collect();
    at_once(8, |index| {
        if let Some(own) = matches.get(index) {
            (0..10).for_each(|_| drop(phone.post(&format!("{own}/rounds"), round(90)).expect(201)));
            return;
        }
        let (mut feed, mut behind) = (phone.follow(CHANGES), matches.clone());
        while !behind.is_empty() {
            let page = next(&mut feed, "changes").data;
            for told in page["matches"].as_array().unwrap() {
                behind.retain(|one| *one != path(told) || told["version"] != 11);
            }
        }
    });
}

#[test]
fn a_clubs_referee_hears_of_a_dispute_and_of_its_end() {
    let server = Server::start_with(NO_HEARTBEAT);
    let club = Club::found(&server);
    let ((referee, _), (member, _)) =
        (club.admit(&server, "referee"), club.admit(&server, "member"));
    let table = member.open_match(club.table(&["Müller", "Bjørn"], json!({"rounds": [round(92)]})));
    let mut feed = following(&referee);

    let objection = json!({"reason": "Bjørn did not follow suit"});
    member.post(&format!("{table}/rounds/1/disputes"), objection).expect(201);
    let waiting = next(&mut feed, "disputes").data;
    assert_eq!(path(&waiting["items"][0]["match"]), table);
    assert_eq!(waiting, referee.get("/v1/disputes").expect(200));

    let ruling = json!({"decision": "uphold", "reason": "He had none"});
    referee.with("If-Match", "*").post(&format!("{table}/disputes/1/ruling"), ruling).expect(201);
    assert_eq!(next(&mut feed, "disputes").data["items"], json!([]));
}

#[test]
fn a_clubs_member_hears_of_a_draw() {
    let server = Server::start_with(NO_HEARTBEAT);
    let club = Club::found(&server);
    let (member, _) = club.admit(&server, "member");
    let evening = crate::tournaments::Evening::swiss(&club, &crate::tournaments::NAMES[..4]);
    let mut feed = following(&member);

    evening.draw(json!({}));
    let draws = next(&mut feed, "draws").data;
    let id = evening.read("")["id"].take();
    assert_eq!(draws["items"], json!([{"tournament": id, "name": "Preisjassen", "session": 1}]));
    assert_eq!(draws, member.get("/v1/draws").expect(200));
    assert_eq!(server.guest().get("/v1/draws").expect(200)["items"], json!([]));
}

#[test]
fn after_a_restore_it_says_so() {
    let mut server = Server::start_with(NO_HEARTBEAT);
    let (phone, tokens) = server.guest_with_tokens();
    let table = phone.open_match(endless_match());
    let cursor = phone.follow(CHANGES).event().cursor.unwrap();
    let backup = server.back_up();
    server.restore(&backup);

    let phone = server.stranger().signed_in(&tokens);
    let all = phone.follow(&format!("{CHANGES}?cursor={cursor}")).event().data;
    assert_eq!((&all["restored"], path(&all["matches"][0])), (&json!(true), table));
    let none = phone.follow(&format!("{CHANGES}?cursor={cursor}&from_now=true")).event().data;
    assert_eq!((&none["restored"], &none["matches"]), (&json!(true), &json!([])));
}

#[test]
fn it_has_a_heartbeat_and_ends_with_the_server() {
    let mut server = Server::start_with(&["--heartbeat", "1"]);
    let mut feed = following(&server.guest());
    assert!(feed.block().unwrap().data.is_null());
    server.terminate();
    assert!(feed.next().is_none());
    assert!(server.wait().success());
}
