//! When a knock-out does not run as planned.

use super::*;

fn cup(club: &Club, knockout: Value, entrants: usize) -> Evening {
    Evening::open(club, json!({"game": "klaberjass", "knockout": knockout}), &NAMES[..entrants])
}

fn places(cup: &Evening) -> Value {
    let row = |row: &Value| json!([row["rank"], row["entrant"]["number"]]);
    items(&cup.read("/ranking")["items"]).map(row).collect()
}

#[test]
fn seated_by_hand_the_losing_finalist_is_second() {
    let server = Server::start();
    let cup = cup(&Club::found(&server), json!({}), 4);
    cup.play(&[(&[1, 2], [501, 500]), (&[3, 4], [900, 890])]);
    cup.post("/sessions", json!({"tables": [[1, 4]]})).refused_at("/tables/0");
    cup.post("/sessions", json!({"method": "lot"})).refused_at("/method");
    cup.play(&[(&[3, 1], [600, 10])]);
    assert_eq!(places(&cup), json!([[1, 3], [2, 1], [3, 2], [3, 4]]));
    cup.post("/sessions", json!({})).problem(409, "all_sessions_drawn");
}

#[test]
fn a_level_meeting_waits_for_a_deciding_game_or_for_word_of_who_goes_through() {
    let server = Server::start();
    let cup = cup(&Club::found(&server), json!({}), 4);
    let through =
        |number| cup.organiser.patch(&cup.at("/sessions/1/tables/1"), json!({"through": number}));
    let first = cup.draw(json!({}));
    through(4).problem(409, "meeting_not_level");
    for table in items(&first["tables"]) {
        cup.hand_in(table, [510, 510]).expect(200);
    }
    assert_eq!(each(&cup.read("/sessions/1")["tables"], "undecided"), json!([true, true]));
    cup.post("/sessions", json!({})).problem(409, "tables_playing");

    through(2).refused_at("/through");
    through(1).expect(200);
    through(4).expect(200);
    let after = cup.post("/sessions/1/tables/2/games", json!({})).expect(201);
    cup.post("/sessions/1/tables/2/games", json!({})).problem(409, "no_game_due");
    cup.hand_in(&after["tables"][2], [400, 520]).expect(200);
    assert_eq!(seats(&cup.draw(json!({}))), json!([[4, 3]]));
}

#[test]
fn a_correction_counts_until_the_next_round_is_drawn_or_drawn_again() {
    let server = Server::start();
    let cup = cup(&Club::found(&server), json!({}), 3);
    let semi = cup.draw(json!({}))["tables"][0].take();
    cup.enter(&["Daan"]).problem(409, "knockout_has_begun");
    cup.hand_in(&semi, [520, 400]).expect(200);
    assert_eq!(seats(&cup.draw(json!({}))), json!([[1, 2]]));
    cup.hand_in(&semi, [400, 520]).expect(200);
    assert_eq!(places(&cup), json!([[1, 1], [1, 2], [3, 3]]));
    let second_life = json!({"second_life": true});
    cup.organiser.patch(&cup.at("/entrants/3"), second_life).problem(409, "round_is_drawn");
    assert_eq!(
        seats(&cup.organiser.put(&cup.at("/sessions/2"), json!({})).expect(200)),
        json!([[1, 3]])
    );
    assert_eq!(places(&cup), json!([[1, 1], [1, 3], [3, 2]]));
}

#[test]
fn whoever_withdraws_gives_a_walkover_and_the_bracket_shows_it() {
    let server = Server::start();
    let cup = cup(&Club::found(&server), json!({"places": "third"}), 4);
    let first = cup.draw(json!({}));
    cup.organiser.patch(&cup.at("/entrants/1"), json!({"status": "withdrawn"})).expect(200);
    let bracket = cup.read("/board")["bracket"].take();
    assert_eq!(each(&bracket[0]["bouts"][0]["sides"], "through"), json!([false, true]));
    assert_eq!(each(&bracket[1]["bouts"][0]["sides"], "entrant"), json!([4, null]));

    cup.hand_in(&first["tables"][1], [520, 400]).expect(200);
    let last = cup.draw(json!({}));
    assert_eq!(seats(&last), json!([[4, 2]]));
    cup.hand_in(&last["tables"][0], [400, 520]).expect(200);
    assert_eq!(places(&cup), json!([[1, 2], [2, 4], [3, 3], [4, 1]]));
    assert_eq!(cup.post("/close", json!({})).expect(200)["final"], true);
    assert_eq!(places(&cup), json!([[1, 2], [2, 4], [3, 3], [4, 1]]));
}

#[test]
fn a_bracket_says_where_a_lot_pairs_each_round() {
    let server = Server::start();
    let club = Club::found(&server);
    for (draw, by_lot) in [("seeded", false), ("lot", false), ("lot_each_round", true)] {
        let cup = cup(&club, json!({"draw": draw}), 4);
        cup.draw(json!({}));
        for view in ["/ranking", "/board"] {
            assert_eq!(each(&cup.read(view)["bracket"], "by_lot"), json!([by_lot, by_lot]));
        }
    }
}
