use crate::support::*;

/// With so slow a heartbeat, only a notice can move a feed.
const NO_HEARTBEAT: &[&str] = &["--no-rate-limit", "--heartbeat", "3600"];

struct Table {
    server: Server,
    owner: Client,
    path: String,
    events: String,
}

impl Table {
    fn new(flags: &[&str]) -> Self {
        let server = Server::start_with(flags);
        let owner = server.guest();
        let path = owner.open_match(endless_match());
        Self { events: format!("{path}/events"), server, owner, path }
    }

    fn play(&self, rounds: usize) {
        for _ in 0..rounds {
            self.owner.post(&format!("{}/rounds", self.path), round(90)).expect(201);
        }
    }

    fn with_ticket(&self, reply: &Value) -> String {
        format!("{}?ticket={}", self.events, reply["ticket"].as_str().unwrap())
    }
}

#[test]
fn the_feed_opens_with_the_match_and_goes_on_with_its_ledger() {
    let table = Table::new(NO_HEARTBEAT);
    table.play(1);
    let mut feed = table.owner.follow(&table.events);
    let opening = feed.event();
    assert_eq!((opening.name.as_deref(), opening.id), (Some("match"), Some(2)));
    assert_eq!(opening.data, table.owner.get(&table.path).expect(200));

    let reply = table.owner.post(&format!("{}/rounds", table.path), round(100)).expect(201);
    let event = feed.event();
    assert_eq!((event.name, event.id), (None, Some(3)));
    let entry = table.owner.get(&table.events).expect(200)["items"][2].clone();
    assert_eq!(event.data, with(entry, json!({"match": reply["match"]})));

    let referee = table.server.guest();
    table.owner.let_in(&table.path, &referee);
    let again = feed.event();
    assert_eq!((again.name.as_deref(), again.id), (Some("match"), None));
}

#[test]
fn feeds_that_open_while_others_write_get_every_event_once() {
    let table = Table::new(NO_HEARTBEAT);
    let heard = at_once(12, |index| {
        if index < 6 {
            table.play(15);
            return None;
        }
        table.play(index - 6);
        let resuming = table.owner.with("Last-Event-ID", 1);
        let phone = if index % 2 == 0 { &table.owner } else { &resuming };
        Some(phone.follow(&table.events).ids_until(1 + 6 * 15 + 15))
    });
    for ids in heard.into_iter().flatten() {
        assert_eq!(ids, Vec::from_iter(ids[0]..=106));
    }
}

#[test]
fn a_feed_resumes_after_the_last_event_id() {
    let mut table = Table::new(NO_HEARTBEAT);
    table.play(80);
    table.server.restart();
    let after = |id: &str| table.owner.with("Last-Event-ID", id).follow(&table.events);
    assert_eq!(after("0").ids_until(81), Vec::from_iter(1..=81));
    assert_eq!(after("79").ids_until(81), [80, 81]);

    // A browser that reconnects sends the header, and its first query again.
    let by_query = format!("{}?last_event_id=78", table.events);
    assert_eq!(table.owner.follow(&by_query).ids_until(81), [79, 80, 81]);
    assert_eq!(table.owner.with("Last-Event-ID", 80).follow(&by_query).ids_until(81), [81]);

    for unknown in ["82", "-1", "soon", "99999999999999999999"] {
        let opening = after(unknown).event();
        assert_eq!((opening.name.as_deref(), opening.id), (Some("match"), Some(81)));
    }
    let mut current = after("81");
    table.play(1);
    assert_eq!(current.event().id, Some(82));
}

#[test]
fn a_quiet_feed_has_a_heartbeat() {
    let table = Table::new(&["--heartbeat", "1"]);
    let mut feed = table.owner.follow(&table.events);
    feed.event();
    assert!(feed.block().unwrap().data.is_null());
}

#[test]
fn a_ticket_opens_one_matchs_events_and_nothing_else() {
    let table = Table::new(NO_HEARTBEAT);
    let browser = table.server.stranger();
    let ticket = table.owner.get(&format!("{}/feed-ticket", table.path)).expect(200);
    let mut feed = browser.follow(&table.with_ticket(&ticket));
    table.play(1);
    assert_eq!(feed.ids_until(2), [1, 2]);

    let ticket = ticket["ticket"].as_str().unwrap();
    let other = table.owner.open_match(endless_match());
    browser.get(&format!("{other}/events?ticket={ticket}")).problem(401, "invalid_ticket");
    let as_token = browser.signed_in(&json!({"access_token": ticket}));
    as_token.get(&table.path).problem(401, "invalid_token");
    let tokens = browser.post_empty("/v1/auth/guest").expect(200);
    let token_as_ticket = table.with_ticket(&json!({"ticket": tokens["access_token"]}));
    browser.get(&token_as_ticket).problem(401, "invalid_ticket");
    assert!(!table.server.log().contains(ticket));

    browser.with("Accept", "text/event-stream").get(&table.events).problem(401, "unauthorized");
    let outsider = table.server.guest().with("Accept", "text/event-stream");
    outsider.get(&table.events).problem(404, "not_found");
    outsider.get(&format!("{}/feed-ticket", table.path)).problem(404, "not_found");
}

#[test]
fn a_feed_ends_when_its_member_is_put_out_or_its_link_revoked() {
    let table = Table::new(NO_HEARTBEAT);
    let (member, browser) = (table.server.guest(), table.server.stranger());
    table.owner.let_in(&table.path, &member);
    let links = format!("{}/watch-links", table.path);
    let link = table.owner.post_empty(&links).expect(201);
    let watched = browser.post("/v1/watch", json!({"token": link["token"]})).expect(200);
    let by_link = table.with_ticket(&watched);
    let mut feeds =
        [member.follow(&table.events), browser.follow(&by_link), table.owner.follow(&table.events)];
    table.play(1);
    assert_eq!(feeds.each_mut().map(|feed| feed.ids_until(2)), [[1, 2]; 3]);
    let [of_member, mut of_link, mut of_owner] = feeds;

    table.owner.delete(&member.membership(&table.path)).expect(204);
    table.play(1);
    assert!(of_member.ids_to_the_end().is_empty());
    assert_eq!(of_link.ids_until(3), [3]);

    table.owner.delete(&format!("{links}/{}", link["id"].as_str().unwrap())).expect(204);
    assert!(of_link.ids_to_the_end().is_empty());
    browser.with("Accept", "text/event-stream").get(&by_link).problem(404, "not_found");
    table.play(1);
    assert_eq!(of_owner.ids_until(4), [3, 4]);
}

#[test]
fn a_feed_ends_when_its_device_is_signed_out_or_leaves_the_club() {
    let server = Server::start_with(NO_HEARTBEAT);
    let (owner, member) = (server.guest(), server.guest());
    let club = owner.post("/v1/clubs", json!({"name": "Stich"})).expect(201)["id"].clone();
    let club_path = format!("/v1/clubs/{}", club.as_str().unwrap());
    let invitation = owner.post_empty(&format!("{club_path}/invitations")).expect(201);
    member.post("/v1/clubs/join", json!({"code": invitation["code"]})).expect(200);
    let table = owner.open_match(with(endless_match(), json!({"club": club})));
    let [of_owner, of_member] =
        [&owner, &member].map(|phone| phone.follow(&format!("{table}/events")));

    let account = member.get("/v1/account").expect(200)["id"].clone();
    owner.delete(&format!("{club_path}/members/{}", account.as_str().unwrap())).expect(204);
    assert_eq!(of_member.ids_to_the_end(), [1]);
    owner.post_empty("/v1/auth/logout").expect(204);
    assert_eq!(of_owner.ids_to_the_end(), [1]);
}

#[test]
fn a_feed_hears_another_instance_and_catches_up_after_a_lost_connection() {
    let table = Table::new(NO_HEARTBEAT);
    let database = table.server.database.clone();
    // On a SQLite file another process is heard only at the heartbeat.
    let flags = if database.is_postgres() { NO_HEARTBEAT } else { &["--heartbeat", "1"] };
    let other = Server::start_on(database.clone(), flags);
    let member = table.server.guest();
    table.owner.let_in(&table.path, &member);
    let ticket = member.get(&format!("{}/feed-ticket", table.path)).expect(200);
    let mut feed = other.stranger().follow(&table.with_ticket(&ticket));
    table.play(3);
    assert_eq!(feed.ids_until(4), [1, 2, 3, 4]);

    database.cut_connections();
    table.play(2);
    assert_eq!(feed.ids_until(6), [5, 6]);

    let membership = member.membership(&table.path);
    database.cut_connections();
    table.owner.delete(&membership).expect(204);
    table.play(1);
    assert!(feed.ids_to_the_end().is_empty());
}
