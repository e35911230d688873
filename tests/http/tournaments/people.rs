use super::*;

#[test]
fn nobody_enters_twice_and_a_refused_list_enters_nobody() {
    let server = Server::start();
    let club = Club::found(&server);
    let request = json!({"game": "belote", "format": "fixed_pairs"});
    let evening = Evening::open(&club, request, &["Anna & Beat", "Chloé & Daan"]);
    evening.enter(&["BEAT & Anna"]).expect(200);
    evening.enter(&["Elin & Fritz", "Greet & Anna"]).refused_at("/entrants/1/players/1");
    evening.enter(&["Elin & elin"]).refused_at("/entrants/0/players/1");
    evening.enter(&["Elin & Fritz", "Elin & Fritz"]).refused_at("/entrants/1/players/0");
    evening.enter(&["Elin"]).refused_at("/entrants/0/players");
    assert_eq!(each(&club.list("/players"), "name"), json!(NAMES[..4]));

    evening.draw(json!({}));
    evening.enter(&["Elin & Fritz"]).expect(201);
    club.owner.delete(&evening.at("/entrants/1")).problem(409, "entrant_took_part");
    club.owner.delete(&evening.at("/entrants/3")).expect(204);
    club.owner.delete(&evening.at("/entrants/3")).problem(404, "not_found");
}

#[test]
fn the_largest_field_is_seated_and_one_more_is_refused() {
    let server = Server::start();
    let names: Vec<_> = (1..=500).map(|number| format!("Jasser {number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let evening = Evening::swiss(&Club::found(&server), &names);
    evening.enter(&["One more"]).problem(409, "too_many_entrants");
    assert_eq!(items(&evening.draw(json!({}))["tables"]).count(), 125);
}

#[test]
fn a_merge_joins_the_evenings_of_one_person_and_never_two_entrants() {
    let server = Server::start();
    let club = Club::found(&server);
    let open =
        |names| Evening::open(&club, json!({"game": "klaberjass", "planned_sessions": 1}), names);
    let [first, second] = [open(&["Mueller", "Anna", "Beat"]), open(&["Müller", "Anna"])];
    first.play(&[(&[1, 2], [500, 300])]);
    second.play(&[(&[1, 2], [510, 100])]);
    let merge = |one, other| {
        club.owner.post(&club.player_path(one, "/merge"), json!({"into": club.player(other)}))
    };
    merge("Beat", "Anna").problem(409, "players_entered_together");
    merge("Mueller", "Müller").expect(200);

    assert_eq!(first.ranking()[0], json!([1, "Müller", 500]));
    first.enter(&["Mueller"]).expect(200);
    assert_eq!(each(&club.list("/tournament-standings"), "total"), json!([1010, 400, 400]));
}

#[test]
fn a_deleted_account_leaves_the_ranking_without_its_name_and_words() {
    let server = Server::start();
    let club = Club::found(&server);
    let (secretary, _) = club.admit(&server, "secretary");
    secretary.post_empty(&club.player_path("Zoë", "/claim")).expect(200);
    let mut evening = Evening::open(&club, json!({"game": "klaberjass"}), &["Zoë", "Beat"]);
    let owner = club.owner.with("Idempotency-Key", "kept");
    let table = owner.post(&evening.at("/sessions"), json!({"tables": [[1, 2]]})).expect(201);
    evening.organiser = secretary.clone();
    evening.hand_in(&table["tables"][0], [500, 300]).expect(200);
    evening.play(&[(&[1, 2], [510, 100])]);
    let fine = json!({"entrant": 2, "points": 50, "reason": "Rude to Zoë"});
    evening.post("/penalties", fine).expect(201);
    let download = secretary.get("/v1/account/export").expect(200);
    assert_eq!(each(&download["penalties"], "reason"), json!(["Rude to Zoë"]));

    secretary.post_empty("/v1/auth/delete-account").expect(204);
    evening.organiser = club.owner.clone();
    assert_eq!(each(&evening.read("/ranking")["items"], "points"), json!([1010, 350]));
    assert!(!server.database.dump().concat().contains("Zoë"));

    // With its last member the club goes, and its tournaments with it.
    club.owner.post_empty("/v1/auth/delete-account").expect(204);
    assert!(!server.database.dump().concat().contains("Preisjassen"));
}
