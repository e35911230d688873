use super::rows;
use crate::corrections::up_to_date;
use crate::support::*;

const TALLY: [&str; 7] =
    ["player", "played", "won", "drawn", "lost", "points_for", "points_against"];

#[test]
fn standings_add_up_the_finished_matches_of_a_period() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2025-12-31T22:00:00Z", &["A", "B"], &[510, -40]);
    club.enter("2025-12-31T23:00:00Z", &["A", "B", "C", "D"], &[900, 1000]);
    club.enter("2026-02-01T20:00:00Z", &["C", "A"], &[500, 500]);
    let unfinished = club.table(&["A", "E"], json!({"rounds": [round(90)]}));
    club.owner.open_match(unfinished.clone());
    club.owner.post_empty(&format!("{}/abandon", club.owner.open_match(unfinished))).expect(200);

    assert_eq!(
        rows(&club.list("/standings"), &TALLY),
        json!([
            ["D", 1, 1, 0, 0, 1000, 900],
            ["A", 3, 1, 1, 1, 1910, 1460],
            ["B", 2, 1, 0, 1, 960, 1410],
            ["C", 2, 0, 1, 1, 1400, 1500]
        ])
    );
    let ranks = |query: &str| rows(&club.list(&format!("/standings?{query}")), &["rank", "player"]);
    assert_eq!(ranks("order=points"), json!([[1, "A"], [2, "C"], [3, "D"], [4, "B"]]));
    assert_eq!(ranks("from=2026-01-01"), json!([[1, "B"], [1, "D"], [3, "A"], [3, "C"]]));
    assert_eq!(ranks("to=2025-12-31"), json!([[1, "A"], [2, "B"]]));
    assert_eq!(ranks("game=klaberjass&order=rating"), json!([[1, "A"], [2, "C"], [3, "B"]]));
    assert_eq!(ranks("from=2027-01-01"), json!([]));
    club.owner.get(&club.path("/standings?game=skat")).refused_at("/game");
}

#[test]
fn a_correction_takes_a_match_out_of_the_standings_and_puts_it_back() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.owner.open_match(club.table(&["A", "B"], json!({"options": {"target": 200}})));
    let points = || each(&club.list("/standings"), "points_for");
    let write = |points| club.owner.post(&format!("{table}/rounds"), round(points)).expect(201);
    write(90);
    assert_eq!(points(), json!([]));
    write(100);
    assert_eq!(points(), json!([210, 114]));
    up_to_date(&club.owner, &table).delete(&format!("{table}/rounds/1")).expect(200);
    assert_eq!(points(), json!([]));
    write(120);
    assert_eq!(points(), json!([240, 84]));
}

#[test]
fn a_players_record_counts_contracts_and_melds_of_the_rounds_that_count() {
    let server = Server::start();
    let club = Club::found(&server);
    let declared = |seat: u8, trump: &str, points: [i32; 2]| json!({"declarer": seat, "trump": trump, "card_points": points, "last_trick": 0});
    let run = json!({"melds": [{"seat": 0, "cards": ["SQ", "SK", "SA"]}], "bela": 0});
    let opening = with(declared(0, "H", [70, 40]), run);
    let more = json!({"game": "klaberjass-classic", "options": {"rounds": 5}, "rounds": [opening, opening]});
    let table = club.owner.open_match(club.table(&["A", "B"], more));
    up_to_date(&club.owner, &table).delete(&format!("{table}/rounds/2")).expect(200);
    for round in [
        declared(0, "H", [20, 80]),
        declared(1, "S", [30, 80]),
        declared(0, "C", [70, 40]),
        declared(0, "C", [80, 30]),
    ] {
        club.owner.post(&format!("{table}/rounds"), round).expect(201);
    }

    let record = club.owner.get(&club.player_path("A", "/record")).expect(200);
    let contracts = rows(&record["contracts"], &["trump", "declared", "made"]);
    assert_eq!(contracts, json!([["C", 2, 2], ["H", 2, 1]]));
    assert_eq!(record["melds"], json!({"runs": 1, "fours": 0, "belas": 1}));
    assert_eq!(record["rounds"], 5);
}

#[test]
fn a_players_record_has_partners_opponents_and_the_rating_over_time() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2026-01-01T20:00:00Z", &["A", "B"], &[510, 300]);
    club.enter("2026-01-02T20:00:00Z", &["A", "C", "B", "D"], &[800, 1000]);
    club.enter("2026-01-03T20:00:00Z", &["B", "A", "C", "D"], &[700, 1000]);
    let three = json!({"game": "klaberjass-classic", "played_at": "2026-01-04T20:00:00Z", "totals": [400, 300, 520]});
    club.owner.open_match(club.table(&["A", "B", "C"], three));

    let record = club.owner.get(&club.player_path("A", "/record")).expect(200);
    assert_eq!(rows(&json!([record]), &TALLY), json!([["A", 4, 2, 0, 2, 2710, 2820]]));
    assert_eq!(
        rows(&record["partners"], &TALLY),
        json!([["D", 1, 1, 0, 0, 1000, 700], ["B", 1, 0, 0, 1, 800, 1000]])
    );
    assert_eq!(
        rows(&record["opponents"], &TALLY),
        json!([
            ["B", 3, 3, 0, 0, 1910, 1300],
            ["C", 3, 1, 0, 2, 2200, 2220],
            ["D", 1, 0, 0, 1, 800, 1000]
        ])
    );
    let ratings = each(&record["ratings"], "rating");
    assert_eq!((&ratings[0], &ratings[3]), (&json!(27.64), &record["rating"]));

    let later = club.player_path("A", "/record?from=2026-01-02&game=schieber");
    let later = club.owner.get(&later).expect(200);
    assert_eq!(each(&later["opponents"], "played"), json!([2, 1, 1]));
    assert_eq!(later["ratings"].as_array().unwrap().len(), 2);
}
