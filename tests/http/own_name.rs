//! An account erases and changes only its own name.

use crate::support::*;

const DELETE: &str = "/v1/auth/delete-account";
const NAMES: [&str; 4] = ["Müller", "Bjørn", "Chloé", "Daan"];

/// Those of the players who still have their names.
fn named(players: &Value) -> Vec<String> {
    let names = players.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap());
    names.filter(|name| !name.starts_with("Anonymous ")).map(Into::into).collect()
}

fn named_at(phone: &Client, table: &str) -> Vec<String> {
    named(&phone.get(table).expect(200)["players"])
}

#[test]
fn a_member_who_claims_each_player_in_turn_erases_and_renames_nobody() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter("2026-03-13T20:00:00Z", &NAMES, &[1000, 800]);
    let (member, place) = club.admit(&server, "member");
    let code = json!({"code": club.invite("member")["code"]});
    for name in NAMES {
        let claimed = member.post_empty(&club.player_path(name, "/claim")).expect(200);
        assert_eq!(claimed["claim_confirmed"], false);
        for change in [json!({"name": "Loser"}), json!({"archived": true})] {
            member.patch(&club.player_path(name, ""), change).problem(403, "forbidden");
        }
        member.delete(&place).expect(204);
        member.post("/v1/clubs/join", code.clone()).expect(200);
    }
    member.post_empty(&club.player_path("Daan", "/claim")).expect(200);
    member.post(DELETE, json!({"played_as": NAMES})).expect(204);
    assert_eq!(named_at(&club.owner, &table), NAMES);
    assert_eq!(each(&club.list("/players"), "account"), json!([null, null, null, null]));
}

#[test]
fn a_confirmation_follows_its_person_and_ends_with_the_claim() {
    let server = Server::start();
    let club = Club::found(&server);
    let (guest, tokens) = server.guest_with_tokens();
    guest.post("/v1/clubs/join", json!({"code": club.invite("member")["code"]})).expect(200);
    let confirm = |name| {
        let who = json!({"account": guest.account()});
        club.owner.post(&club.player_path(name, "/claim"), who).expect(200)
    };
    confirm("Mistaken");
    club.owner.delete(&club.player_path("Mistaken", "/claim")).expect(200);
    guest.post_empty(&club.player_path("Zoe", "/claim")).expect(200);
    assert_eq!(confirm("Zoe")["claim_confirmed"], true);
    let into = json!({"into": club.player("Zoë")});
    club.owner.post(&club.player_path("Zoe", "/merge"), into).expect(200);

    server.register("z");
    let login = json!({"username": "z", "password": PASSWORD, "guest_refresh_token": tokens["refresh_token"]});
    let user =
        server.stranger().signed_in(&server.stranger().post("/v1/auth/login", login).expect(200));
    assert_eq!(each(&club.list("/players"), "claim_confirmed"), json!([false, true]));
    user.patch(&club.player_path("Zoë", ""), json!({"name": "Zoë Z."})).expect(200);
    user.post(DELETE, json!({"password": PASSWORD})).expect(204);
    assert_eq!(named(&club.list("/players?archived=true")), ["Mistaken"]);
}

#[test]
fn a_guest_who_was_put_out_and_a_referee_erase_nobody() {
    let server = Server::start();
    let [owner, guest, referee] = [(); 3].map(|()| server.guest());
    let table = owner.open_match(new_match("schieber", 4));
    owner.let_in(&table, &guest);
    let deal = json!({"declarer": 1, "trump": "H", "trick_points": [97, 60]});
    guest.post(&format!("{table}/rounds"), deal).expect(201);
    owner.delete(&guest.membership(&table)).expect(204);
    owner.let_in(&table, &referee);
    server.database.execute(&format!(
        "UPDATE match_grants SET role = 'referee', referees_only = TRUE WHERE account_id = '{}'",
        referee.account()
    ));
    for phone in [guest, referee] {
        phone.post(DELETE, json!({"played_as": NAMES})).expect(204);
    }
    assert_eq!(named_at(&owner, &table), NAMES);
}

#[test]
fn a_guest_who_was_put_out_has_no_way_back_to_a_name() {
    let server = Server::start();
    let [owner, guest, friend] = [(); 3].map(|()| server.guest());
    let table = owner.open_match(new_match("schieber", 4));
    owner.let_in(&table, &guest);
    guest.delete(&guest.membership(&table)).expect(204);
    owner.let_in(&table, &guest);
    let ids = each(&guest.get(&table).expect(200)["players"], "id");
    let players: Vec<_> = ids.as_array().unwrap().iter().map(|id| json!({"id": id})).collect();
    guest.let_in(&guest.open_match(json!({"game": "schieber", "players": players})), &friend);
    owner.delete(&guest.membership(&table)).expect(204);
    for phone in [guest, friend] {
        phone.post(DELETE, json!({"played_as": NAMES})).expect(204);
    }
    assert_eq!(named_at(&owner, &table), NAMES);
}

#[test]
fn one_of_the_table_erases_one_player_however_many_matches_they_share() {
    let server = Server::start();
    let (owner, guest) = (server.guest(), server.guest());
    let first = owner.open_match(new_match("schieber", 4));
    let ids = each(&owner.get(&first).expect(200)["players"], "id");
    // Each pair of the four has met, and every name is the first at some table.
    for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let players = json!([{"id": ids[one]}, {"id": ids[other]}]);
        owner.let_in(&owner.open_match(json!({"game": "klaberjass", "players": players})), &guest);
    }
    guest.post(DELETE, json!({"played_as": NAMES})).expect(204);
    assert_eq!(named_at(&owner, &first).len(), 3);
}

#[test]
fn a_deleted_username_leaves_the_files_of_a_running_server() {
    let server = Server::start_on(TestDatabase::sqlite().into(), &[]);
    let user = server.stranger().signed_in(&server.register("Quirinius"));
    let players = json!([{"name": "Quirinius"}, {"name": "Beat"}]);
    let table = user.open_match(json!({"game": "klaberjass", "players": players}));
    user.let_in(&table, &server.guest());
    let is_in_a_file = || {
        let bytes =
            |ending| std::fs::read(format!("{}{ending}", server.database.location)).unwrap();
        ["", "-wal"].map(bytes).iter().any(|file| file.windows(8).any(|part| part == b"uirinius"))
    };
    assert!(is_in_a_file());
    user.post(DELETE, json!({"password": PASSWORD})).expect(204);
    assert!(!is_in_a_file());
}

#[test]
fn a_write_that_its_accounts_deletion_overtakes_gets_401() {
    use std::io::{BufRead, BufReader, Write};
    type PathFor = fn(&Client) -> String;

    let server = Server::start();
    let own_match = |phone: &Client| phone.open_match(endless_match()) + "/rounds";
    let writes: [(PathFor, Value); 4] = [
        (|_| "/v1/matches".into(), endless_match()),
        (|_| "/v1/clubs".into(), json!({"name": "Rössli"})),
        (|_| "/v1/auth/register".into(), json!({"username": "late", "password": PASSWORD})),
        (own_match, round(90)),
    ];
    for (path, body) in writes {
        let ((phone, tokens), body) = (server.guest_with_tokens(), body.to_string());
        let (path, token) = (path(&phone), tokens["access_token"].as_str().unwrap());
        let mut line = std::net::TcpStream::connect(&server.url()["http://".len()..]).unwrap();
        let head =
            format!("Host: x\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", body.len());
        write!(line, "POST {path} HTTP/1.1\r\n{head}\r\nIdempotency-Key: k\r\n\r\n").unwrap();
        // The token is checked on the head, and the body arrives when the account is gone.
        phone.get("/v1/account").expect(200);
        phone.post_empty(DELETE).expect(204);
        line.write_all(body.as_bytes()).unwrap();
        let status = BufReader::new(line).lines().next().unwrap().unwrap();
        assert_eq!(status, "HTTP/1.1 401 Unauthorized", "{path}");
    }
}

#[test]
fn a_name_that_nobody_can_see_is_refused_everywhere() {
    let server = Server::start();
    let club = Club::found(&server);
    let (owner, player) = (&club.owner, club.player_path("Anna", ""));
    for name in ["\u{200b}", "\u{2060} \u{feff}", "\u{3164}", "\u{2800}", "\u{fe0f}", "\u{e0041}"] {
        let named = |more| with(json!({"name": name}), more);
        owner.post("/v1/clubs", named(json!({}))).refused_at("/name");
        owner.post(&club.path("/players"), named(json!({}))).refused_at("/name");
        owner.patch(&player, named(json!({}))).refused_at("/name");
        let days = json!({"from": "2026-01-01", "to": "2026-12-31"});
        owner.post(&club.path("/seasons"), named(days)).refused_at("/name");
        owner
            .post("/v1/matches", club.table(&["Anna", name], json!({})))
            .refused_at("/players/1/name");
        let login = json!({"username": name, "password": PASSWORD});
        server.stranger().post("/v1/auth/register", login).refused_at("/username");
    }
    for name in ["علی\u{200c}رضا", "👩\u{200d}🦰", "?"] {
        assert_eq!(owner.patch(&player, json!({"name": name})).expect(200)["name"], name);
    }
}

#[test]
fn such_a_name_from_an_earlier_release_still_signs_in_and_moves_with_its_club() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2026-03-13T20:00:00Z", &["Anna", "Unseen"], &[510, 300]);
    server.register("unseen");
    server.database.execute(
        "UPDATE players SET name = '\u{200b}', name_key = '\u{200b}' WHERE name = 'Unseen';
         UPDATE accounts SET username = '\u{200b}', username_key = '\u{200b}' WHERE username <> '';
         UPDATE clubs SET name = '\u{2060}'",
    );
    server.log_in("\u{200b}");
    for format in ["json", "csv", "xlsx", "csv&rows=rounds"] {
        let file = club.owner.get(&club.path(&format!("/export?format={format}"))).body;
        let moved = Club::found(&server);
        assert_eq!(
            moved.owner.send("POST", &moved.path("/import"), file).expect(200)["matches"],
            1
        );
        assert_eq!(named(&moved.list("/players")), ["Anna", "U+200B"], "{format}");
    }
}
