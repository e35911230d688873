//! The games that are not won by the highest total at a target, in matches, clubs and tournaments.

use crate::support::*;
use crate::tournaments::{Evening, NAMES};

const FOUR: [&str; 4] = ["A", "B", "C", "D"];

fn differenzler(club: &Club, names: [&str; 4], totals: [i32; 4]) -> String {
    club.owner.open_match(club.table(&names, json!({"game": "differenzler", "totals": totals})))
}

/// Each player's name and this field, best first.
fn column(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|row| json!([row["player"]["name"], row[field]])).collect()
}

#[test]
fn a_match_shows_its_places_board_and_strokes() {
    let server = Server::start();
    let club = Club::found(&server);
    let shown = |request| club.owner.post("/v1/matches", club.table(&FOUR, request)).expect(201);
    let swept = json!({"declarer": 1, "trump": "H", "all_tricks": 1});
    let coiffeur = shown(json!({"game": "coiffeur", "rounds": [swept]}));
    assert_eq!(
        coiffeur["board"][1],
        json!({"row": 2, "cells": [null, {"round": 1, "points": 514}]})
    );
    assert_eq!((&coiffeur["places"], &coiffeur["strokes"]), (&json!([2, 1]), &Value::Null));
    let schieber = shown(json!({"options": {"strokes": true}, "rounds": [swept]}));
    assert_eq!((&schieber["strokes"], &schieber["board"]), (&json!([0, 1]), &Value::Null));
    assert_eq!(schieber["rounds"][0]["strokes"][0]["text"], "All tricks");
}

#[test]
fn the_lowest_totals_lead_the_standings_and_ratings_of_differenzler() {
    let server = Server::start();
    let club = Club::found(&server);
    differenzler(&club, FOUR, [120, 60, 150, 90]);
    let ratings = club.list("/standings?order=rating");
    assert_eq!(column(&ratings, "won"), json!([["B", 1], ["D", 0], ["A", 0], ["C", 0]]));
    // Over all games, a bad evening at Differenzler must not look like points won.
    assert_eq!(each(&ratings, "points_for"), json!([0, 0, 0, 0]));

    differenzler(&club, ["A", "B", "C", "E"], [40, 70, 100, 200]);
    let by_points = club.list("/standings?game=differenzler&order=points");
    assert_eq!(
        column(&by_points, "points_for"),
        json!([["B", 130], ["A", 160], ["D", 90], ["C", 250], ["E", 200]])
    );
    let record = club.owner.get(&club.player_path("D", "/record")).expect(200);
    assert_eq!(column(&record["opponents"], "won"), json!([["A", 1], ["C", 1], ["B", 0]]));
}

#[test]
fn a_record_has_every_contract_and_a_row_is_made_by_the_better_count() {
    let server = Server::start();
    let club = Club::found(&server);
    let round = |declarer| json!({"declarer": declarer, "trump": "slalom_obenabe", "trick_points": [57, 100]});
    let options = json!({"rows": [{"contract": "slalom", "factor": 7}]});
    club.owner.open_match(club.table(
        &FOUR,
        json!({"game": "coiffeur", "options": options, "rounds": [round(0), round(1)]}),
    ));
    for (name, made) in [("A", 0), ("B", 1)] {
        let record = club.owner.get(&club.player_path(name, "/record")).expect(200);
        assert_eq!(
            record["contracts"],
            json!([{"trump": "slalom_obenabe", "declared": 1, "made": made}])
        );
    }
}

#[test]
fn differenzler_is_a_tournament_of_tables_of_four_singles() {
    let server = Server::start();
    let club = Club::found(&server);
    for (game, format) in [("differenzler", "drawn_partners"), ("schieber", "four_singles")] {
        let request = json!({"name": "Wrong", "game": game, "format": format});
        club.owner.post(&club.path("/tournaments"), request).refused_at("/format");
    }
    let evening =
        Evening::open(&club, json!({"game": "differenzler", "planned_sessions": 2}), &NAMES[..5]);
    assert_eq!(evening.read("")["format"], "four_singles");
    for (seats, totals) in [([1, 2, 3, 4], [120, 60, 130, 90]), ([5, 1, 2, 4], [50, 50, 80, 140])] {
        let table = evening.draw(json!({"tables": [seats]}))["tables"][0].take();
        let path = format!("/v1/matches/{}/totals", table["match"].as_str().unwrap());
        club.owner.with("If-Match", "*").put(&path, json!({"totals": totals})).expect(200);
    }
    evening
        .post("/penalties", json!({"entrant": 2, "points": 20, "reason": "Signals"}))
        .expect(201);
    // Elin and Chloé sat out, for the averages 100 and 80.
    let ranking = json!([
        [1, "Elin", 150],
        [2, "Beat", 160],
        [3, "Anna", 170],
        [4, "Chloé", 210],
        [5, "Daan", 230]
    ]);
    assert_eq!(evening.ranking(), ranking);
    let anna = &evening.read("/ranking")["items"][2];
    assert_eq!(each(&anna["sessions"], "outcome"), json!(["loss", "draw"]));
    let season = json!([["Elin", 80], ["Beat", 70], ["Anna", 60], ["Chloé", 20], ["Daan", 0]]);
    assert_eq!(column(&club.list("/tournament-standings"), "total"), season);
}
