use super::*;

/// Without what belongs to one server or one moment.
fn portable(mut archive: Value) -> Value {
    archive["exported_at"].take();
    let matches = archive["matches"].as_array_mut().unwrap().iter_mut();
    for entry in matches.flat_map(|one| one["ledger"].as_array_mut().unwrap()) {
        entry["by"].take();
    }
    unmarked(&archive)
}

/// An import marks the authors that a file names, so that they are no account of this server.
fn unmarked(value: &Value) -> Value {
    serde_json::from_str(&value.to_string().replace("imported:", "")).unwrap()
}

/// A round played card by card, with a step taken back, and the next one begun.
fn play_step_by_step(club: &Club) {
    let rules = Game::new("schieber", None, &Options::default()).unwrap();
    let mut rng = StdRng::seed_from_u64(4);
    let mut deals = std::iter::repeat_with(|| rules::simulate::deal(&rules, 0, &mut rng));
    let deal = deals.find(|deal| !deal.melds().is_empty()).unwrap();
    let table = club.owner.open_match(club.table(&FOUR, json!({})));
    let take = |route, step| drop(club.owner.post(&format!("{table}/{route}"), step).expect(201));
    take("bids", json!(deal.bids()[0]));
    club.owner.delete(&format!("{table}/current/steps/1")).expect(200);
    deal.bids().iter().for_each(|bid| take("bids", json!(bid)));
    deal.melds().iter().for_each(|meld| take("melds", json!(meld)));
    let cards = deal.tricks().iter().flatten().flat_map(|trick| &trick.cards);
    cards.for_each(|card| take("plays", json!({"card": card})));
    take("rounds", json!({"bela": deal.bela}));
    take("bids", json!({"seat": 2, "call": "shove"}));
    let evidence = json!({"reason": "Two Weis", "evidence": {"hands": deal.hands}});
    take("rounds/1/disputes", evidence);
}

#[test]
fn the_json_gives_the_same_club_on_another_server() {
    let (server, other_server) = (Server::start(), Server::start());
    let club = busy_club(&server);
    play_step_by_step(&club);
    let settings = json!({"name": "Löwen", "time_zone": "Europe/Oslo", "house_rules": {"jass": {"target": 900}}});
    club.owner.patch(&club.path(""), settings).expect(200);
    let season = json!({"name": "Winter", "from": "2025-10-01", "to": "2026-03-31"});
    let season = club.owner.post(&club.path("/seasons"), season).expect(201);
    let close = club.path(&format!("/seasons/{}/close", season["id"].as_str().unwrap()));
    club.owner.post_empty(&close).expect(200);
    club.owner.patch(&club.path(""), json!({"confirms_results": true})).expect(200);
    club.owner.patch(&club.player_path("Never played", ""), json!({"archived": true})).expect(200);

    let (file, moved) = (club.export("format=json"), Club::found(&other_server));
    assert_eq!(counts(&moved.import("", &file.body).expect(200)), [14, 19, 0]);
    assert_eq!(counts(&moved.import("", &file.body).expect(200)), [0, 0, 14]);
    assert_eq!(portable(moved.export("format=json").json()), portable(file.json()));
    assert_eq!(moved.list("/players"), club.list("/players"));
    assert_eq!(each(&moved.list("/seasons"), "name"), json!(["Winter"]));
    assert_eq!(moved.list("/seasons")[0]["final"], true);
    assert_eq!(moved.owner.get(&moved.path("")).json()["confirms_results"], true);
    for (there, here) in moved.matches().into_iter().zip(club.matches()) {
        let local = json!({"club": null, "owner": null, "created_at": null});
        assert_ne!(there["disputes"][0]["author"], here["owner"]);
        assert_eq!(with(unmarked(&there), local.clone()), with(here, local));
    }

    let beside = Club::found(&server);
    beside.enter("2020-01-01T12:00:00Z", &["Anna", "Beat"], &[1, 2]);
    assert_eq!(counts(&beside.import("", &file.body).expect(200)), [14, 19, 0]);
    assert_eq!(beside.owner.get(&beside.path("")).json()["name"], "Jassclub Rössli");
    assert_eq!(portable(club.export("format=json").json()), portable(file.json()));
}

#[test]
fn a_forged_file_is_refused_or_decided_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.owner.open_match(club.table(&FOUR[..2], json!({"rounds": [round(90)]})));
    club.owner.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Why"})).expect(201);
    let honest = club.export("format=json").json();
    let forged = |pointer: &str, value: Value| {
        let mut file = honest.clone();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    let penalty =
        json!({"type": "penalty_given", "dispute": 1, "number": 1, "side": 0, "points": 5});
    let empty = Club::found(&server);
    for (place, within, value) in [
        ("/format_version", "", json!(2)),
        ("/club/time_zone", "", json!("Mars/Olympus")),
        ("/players/0/name", "", json!("a\0b")),
        ("/matches/0/totals", "", json!([9999, 0])),
        ("/matches/0/players", "/0", honest["matches"][0]["id"].clone()),
        ("/matches/0/players", "", json!([])),
        ("/matches/0/ledger", "", json!([])),
        ("/matches/0/ledger/0/event", "/seats", json!(0)),
        ("/matches/0/ledger/1/event", "/number", json!(u32::MAX)),
        ("/matches/0/ledger/1/event", "/round/score", json!([i32::MAX, 0])),
        ("/matches/0/ledger/1/event", "/round/entered/declarer", json!(200)),
        ("/matches/0/ledger/2/event", "/reason", json!("a\0b")),
        ("/matches/0/ledger/2/event", "", penalty),
    ] {
        empty.import("", forged(&format!("{place}{within}"), value)).refused_at(place);
    }
    assert_eq!((empty.matches(), empty.list("/players")), (vec![], json!([])));

    let accusing = forged("/matches/0/ledger/2/event/report/verdict", json!("fault"));
    empty.import("", accusing).expect(200);
    let imported = &empty.matches()[0];
    assert_eq!(imported["disputes"][0]["report"]["verdict"], "undecided");
    assert_eq!(
        empty.export("format=json").json()["matches"][0]["ledger"][2]["by"],
        imported["owner"]
    );
}

#[test]
fn an_archive_keeps_a_score_that_todays_rules_would_not_give() {
    let server = Server::start();
    let (club, later) = (Club::found(&server), Club::found(&server));
    club.owner.open_match(club.table(&FOUR[..2], json!({"rounds": [round(90), round(100)]})));
    let mut file = club.export("format=json").json();
    // As a release would have written it whose last trick was worth 5 more.
    for pointer in
        ["/totals/0", "/ledger/1/event/round/score/0", "/ledger/1/event/round/lines/0/points"]
    {
        let points = file["matches"][0].pointer_mut(pointer).unwrap();
        *points = json!(points.as_i64().unwrap() + 5);
    }
    let notes = later.import("", file.to_string()).expect(200)["notes"].take();
    assert_eq!(each(&notes, "pointer"), json!(["/matches/0/ledger/1/event"]));
    assert!(
        notes[0]["detail"]
            .as_str()
            .unwrap()
            .contains("holds, 105 : 62. Today's rules would give 100 : 62")
    );
    assert_eq!(later.matches()[0]["totals"], file["matches"][0]["totals"]);
    command(&["check", "--database", &server.database.location]).unwrap();
}
