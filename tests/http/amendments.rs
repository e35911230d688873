//! Putting a match's day and players right, voiding it, and removing what nobody needs.

use crate::support::*;

fn players(names: &[&str]) -> Value {
    json!({"players": names.iter().map(|name| json!({"name": name})).collect::<Value>()})
}

fn names(table: &Value) -> Value {
    each(&table["players"], "name")
}

fn wins(club: &Club, query: &str) -> Value {
    let rows = club.list(&format!("/standings?{query}"));
    rows.as_array().unwrap().iter().map(|row| json!([row["player"]["name"], row["won"]])).collect()
}

/// Anna has won it by its rounds.
fn played_out(club: &Club, phone: &Client) -> String {
    let more = json!({"options": {"target": 100}, "rounds": [round(100)]});
    phone.open_match(club.table(&["Anna", "Beat"], more))
}

#[test]
fn the_day_and_the_players_are_corrected_in_the_ledger_and_the_standings() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = played_out(&club, &club.owner);
    let march = "from=2025-03-01&to=2025-03-31";
    assert_eq!(
        [wins(&club, ""), wins(&club, march)],
        [json!([["Anna", 1], ["Beat", 0]]), json!([])]
    );

    let change = json!({"played_at": "2025-03-14T19:30:00Z", "reason": "From the old pad"});
    let change = with(change, players(&["Chloé", "Anna"]));
    let mended = club.owner.patch(&table, change.clone()).expect(200);
    assert_eq!((names(&mended), &mended["totals"]), (json!(["Chloé", "Anna"]), &json!([110, 52])));
    assert_eq!((&mended["version"], &mended["changed"]), (&json!(3), &json!(true)));
    assert_eq!(club.owner.patch(&table, change.clone()).expect(200)["version"], 3);
    club.owner.with("If-Match", "\"2\"").patch(&table, change).problem(412, "precondition_failed");
    for query in ["", march] {
        assert_eq!(wins(&club, query), json!([["Chloé", 1], ["Anna", 0]]));
    }
    let listed = club.owner.get(&format!("/v1/matches?club={}&{march}", club.id)).expect(200);
    assert_eq!(each(&listed["items"], "id"), json!([mended["id"]]));
    let entry = &club.list("/changes")[0]["entry"];
    assert_eq!([&entry["type"], &entry["reason"]], ["match_amended", "From the old pad"]);
    assert_eq!(entry["played_at"]["to"], "2025-03-14T19:30:00Z");
    assert_eq!(each(&entry["reseated"], "from"), json!([club.player("Anna"), club.player("Beat")]));

    club.owner.patch(&table, players(&["Anna"])).refused_at("/players");
    club.owner.patch(&table, players(&["Dora", "Dora"])).refused_at("/players/1");
    assert_eq!(each(&club.list("/players"), "name"), json!(["Anna", "Beat", "Chloé"]));
    let copy = Club::found(&server);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    copy.owner.send("POST", &copy.path("/import"), file).expect(200);
    assert_eq!(wins(&copy, march), wins(&club, march));
}

/// Anna has won it by its rounds, in no club.
fn at_the_kitchen_table(phone: &Client, more: Value) -> String {
    let table = json!({"game": "klaberjass", "options": {"target": 100}, "rounds": [round(100)]});
    phone.open_match(with(with(table, players(&["anna", "Beat"])), more))
}

#[test]
fn a_match_is_moved_into_a_club_and_counts_there() {
    let server = Server::start();
    let (club, other) = (Club::found(&server), Club::found(&server));
    let (member, _) = club.admit(&server, "member");
    played_out(&club, &club.owner);
    let table = at_the_kitchen_table(&member, json!({}));
    let into = |club: &Club| json!({"club": club.id});

    member.patch(&table, into(&other)).problem(404, "not_found");
    club.owner.patch(&table, into(&club)).problem(404, "not_found");
    member.patch(&table, with(into(&club), players(&["Dora", "dora"]))).refused_at("/players/1");
    assert_eq!(member.get(&table).expect(200)["club"], Value::Null);

    let moved = member.patch(&table, into(&club)).expect(200);
    assert_eq!((names(&moved), &moved["club"]), (json!(["Anna", "Beat"]), &json!(club.id)));
    assert_eq!(wins(&club, ""), json!([["Anna", 2], ["Beat", 0]]));
    assert_eq!(club.list("/changes")[0]["entry"]["into_club"], true);
    let again = club.owner.patch(&table, into(&club)).expect(200);
    assert_eq!(again["version"], moved["version"]);
    assert_eq!(member.patch(&table, into(&club)).expect(200)["version"], moved["version"]);
    club.owner.patch(&table, into(&other)).problem(409, "match_of_club");

    let file = club.owner.get(&club.path("/export?format=json")).body;
    other.owner.send("POST", &other.path("/import"), file).expect(200);
    assert_eq!(wins(&other, ""), wins(&club, ""));
}

#[test]
fn a_club_admits_a_moved_match_as_it_does_a_new_one() {
    let server = Server::start();
    let club = Club::found(&server);
    let (member, _) = club.admit(&server, "member");
    club.owner.patch(&club.path(""), json!({"confirms_results": true})).expect(200);
    let season = json!({"name": "2024", "from": "2024-01-01", "to": "2024-12-31"});
    let season = club.owner.post(&club.path("/seasons"), season).expect(201);
    let close = club.path(&format!("/seasons/{}/close", season["id"].as_str().unwrap()));
    club.owner.post_empty(&close).expect(200);
    let into = json!({"club": club.id});

    let closed = at_the_kitchen_table(&member, json!({"played_at": "2024-06-01T19:00:00Z"}));
    member.patch(&closed, into.clone()).problem(403, "forbidden");
    let own = at_the_kitchen_table(&club.owner, json!({"played_at": "2024-06-01T19:00:00Z"}));
    club.owner.patch(&own, into.clone()).problem(409, "table_closed");
    assert_eq!(club.owner.get(&own).expect(200)["club"], Value::Null);
    let old = at_the_kitchen_table(&member, json!({"played_at": "2025-06-01T19:00:00Z"}));
    assert_eq!(member.patch(&old, into.clone()).expect(200)["awaits_confirmation"], true);
    assert_eq!(wins(&club, ""), json!([]));
    member.patch(&at_the_kitchen_table(&member, json!({})), into).expect(200);
    assert_eq!(wins(&club, ""), json!([["anna", 1], ["Beat", 0]]));
}

#[test]
fn a_loser_neither_mends_nor_voids_nor_deletes_the_loss_away() {
    let server = Server::start();
    let club = Club::found(&server);
    let (member, _) = club.admit(&server, "member");
    let counted = played_out(&club, &member);
    member.patch(&counted, players(&["Beat", "Anna"])).problem(403, "forbidden");
    member.patch(&counted, json!({"played_at": "2020-01-01T12:00:00Z"})).problem(403, "forbidden");
    member.post_empty(&format!("{counted}/abandon")).problem(403, "forbidden");

    let (owner, player, referee) = (server.guest(), server.guest(), server.guest());
    let more = json!({"options": {"target": 100}, "rounds": [round(100)]});
    let table = owner.open_match(with(new_match("klaberjass", 2), more));
    owner.let_in(&table, &player);
    player.post_empty(&format!("{table}/abandon")).problem(403, "forbidden");
    player.patch(&table, players(&["X", "Y"])).problem(403, "forbidden");
    player.delete(&table).problem(403, "forbidden");
    owner.appoint(&table, &referee).expect(200);
    player.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Renege"})).expect(201);
    let ruling = json!({"decision": "forfeit", "seat": 0, "reason": "Proved"});
    referee.post(&format!("{table}/disputes/1/ruling"), ruling).expect(201);
    owner.post_empty(&format!("{table}/abandon")).problem(403, "forbidden");
    owner.patch(&table, players(&["X", "Y"])).problem(403, "forbidden");
    owner.delete(&table).problem(403, "forbidden");
}

#[test]
fn a_match_is_not_moved_into_the_future() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(endless_match());
    phone.patch(&table, json!({"played_at": "2998-03-14T19:30:00Z"})).refused_at("/played_at");
    phone.patch(&table, json!({"played_at": "2020-03-14T19:30:00Z"})).expect(200);
}

#[test]
fn a_finished_match_is_voided_and_restored_but_not_by_a_late_queue() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = played_out(&club, &club.owner);
    let late = json!({"items": [{"action": "abandon_match", "match": table.rsplit('/').next()}]});
    let queued = club.owner.post("/v1/sync", late).expect(200);
    assert!(queued.to_string().contains("match_finished"), "{queued}");

    let stale = club.owner.with("If-Match", 1);
    stale.post_empty(&format!("{table}/abandon")).problem(412, "precondition_failed");

    let voided = club.owner.post_empty(&format!("{table}/abandon")).expect(200);
    assert_eq!([&voided["status"], &voided["totals"]], [&json!("abandoned"), &json!([0, 0])]);
    assert_eq!(club.owner.get(&table).expect(200)["rounds"][0]["counted"], false);
    assert_eq!(wins(&club, ""), json!([]));
    assert_eq!(club.owner.post_empty(&format!("{table}/resume")).expect(200)["winner"], 0);
    assert_eq!(wins(&club, ""), json!([["Anna", 1], ["Beat", 0]]));
}

#[test]
fn outside_a_club_a_name_is_corrected_and_a_match_deleted() {
    let server = Server::start();
    let (owner, other) = (server.guest(), server.guest());
    let table =
        owner.open_match(with(json!({"game": "klaberjass"}), players(&["Mülelr", "Bjørn"])));
    owner.let_in(&table, &other);
    let ids = each(&owner.get(&table).expect(200)["players"], "id");
    let spelt = |name: &str| json!({"players": [{"id": ids[0], "name": name}, {"id": ids[1]}]});
    let mended = owner.patch(&table, spelt("Müller")).expect(200);
    assert_eq!(
        (names(&mended), each(&mended["players"], "id")),
        (json!(["Müller", "Bjørn"]), ids.clone())
    );

    let borrowed = json!({"game": "klaberjass", "players": [{"id": ids[0]}, {"id": ids[1]}]});
    let own = other.open_match(borrowed);
    assert_eq!(names(&other.patch(&own, spelt("Cheat")).expect(200)), json!(["Cheat", "Bjørn"]));
    assert_eq!(names(&owner.get(&table).expect(200)), json!(["Müller", "Bjørn"]));

    owner.delete(&table).expect(204);
    other.get(&table).problem(404, "not_found");
    assert_eq!(names(&other.get(&own).expect(200)), json!(["Cheat", "Bjørn"]));
}

#[test]
fn an_unused_player_and_a_whole_club_are_removed() {
    let server = Server::start();
    let club = Club::found(&server);
    let (member, _) = club.admit(&server, "member");
    let table = played_out(&club, &member);
    for _ in 0..60 {
        club.enter("2026-03-14T19:30:00Z", &["Anna", "Beat"], &[510, 320]);
    }
    club.owner.delete(&club.player_path("Typo", "")).expect(204);
    club.owner.delete(&club.player_path("Anna", "")).problem(409, "player_has_played");
    let namesake = json!({"name": "anna", "namesake": true});
    club.owner.post(&club.path("/players"), namesake).expect(201);
    assert_eq!(each(&club.list("/players"), "name"), json!(["Anna", "anna (2)", "Beat"]));

    club.owner.delete(&club.path("?name=Jassclub")).refused_at("/name");
    club.owner.delete(&club.path("?name=Jassclub%20R%C3%B6ssli")).expect(204);
    for phone in [&club.owner, &member] {
        phone.get(&table).problem(404, "not_found");
        for list in ["/v1/clubs", "/v1/matches"] {
            assert_eq!(phone.get(list).expect(200)["items"], json!([]));
        }
    }
}

#[test]
fn two_secretaries_keep_each_others_house_rules() {
    let server = Server::start();
    let club = Club::found(&server);
    let save = |game: &str, target: i32| {
        let rules = json!({"options": {"target": target}});
        club.owner.put(&club.path(&format!("/house-rules/{game}")), rules)
    };
    save("belote", 501).expect(200);
    let both = json!({"belote": {"target": 501}, "klaberjass": {"target": 200}});
    assert_eq!(save("klaberjass", 200).expect(200)["house_rules"], both);
    save("klaberjass", -1).refused_at("/options/target");
    save("skat", 200).problem(404, "not_found");
}

#[test]
fn a_copy_of_a_club_on_the_same_server_has_the_same_ratings() {
    let server = Server::start();
    let club = Club::found(&server);
    let field = ["Anna", "Beat", "Chloé", "Daan", "Elin"];
    let row = |at: usize| {
        format!("14.3.2025;{};{};{};300\n", field[at % 5], field[(at + 1 + at / 5) % 5], 500 + at)
    };
    let sheet = "Date;Player 1;Player 2;Total 1;Total 2\n".to_owned()
        + &(0..20).map(row).collect::<String>();
    club.owner.send("POST", &club.path("/import?game=klaberjass"), sheet).expect(200);
    let file = club.owner.get(&club.path("/export?format=json")).body;
    let ratings = |club: &Club| each(&club.list("/standings?order=rating"), "rating");
    for _ in 0..3 {
        let copy = Club::found(&server);
        for added in [20, 0] {
            let report = copy.owner.send("POST", &copy.path("/import"), &file).expect(200);
            assert_eq!(report["matches"], added);
        }
        assert_eq!(ratings(&copy), ratings(&club));
    }
}
