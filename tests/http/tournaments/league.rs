//! A round robin over the winter.

use super::*;

#[test]
fn a_league_has_its_own_days_and_is_ranked_by_average() {
    let server = Server::start();
    let club = Club::found(&server);
    let terms = json!({"game": "klaberjass", "league": true, "day": "2025-11-07"});
    let league = Evening::open(&club, terms, &NAMES[..3]);
    assert_eq!(league.read("")["planned_sessions"], 3);
    let days = ["2025-11-07", "2025-12-05", "2026-01-09"];
    let tables = days.map(|day| league.draw(json!({"day": day}))["tables"][0].take());
    league.enter(&["Daan"]).problem(409, "league_has_begun");
    assert_eq!(league.read("/board")["session"]["day"], days[0]);

    // Each scores the same against anyone: 200, 400 and 600.
    let play = |table: &Value| {
        let points = |seat: usize| 200 * table["entrants"][seat]["number"].as_i64().unwrap();
        league.hand_in(table, [points(0), points(1)]).expect(200);
    };
    tables[..2].iter().for_each(play);
    let ranking = league.read("/ranking")["items"].take();
    assert_eq!(each(&ranking, "average"), json!([600.0, 400.0, 200.0]));
    assert_eq!(each(&ranking, "played"), json!([2, 1, 1]));
    club.owner.patch(&league.at("/sessions/3"), json!({"day": "2026-02-06"})).expect(200);
    play(&tables[2]);
    assert_eq!(
        each(&club.list("/standings?from=2026-02-06&to=2026-02-06"), "played"),
        json!([1, 1])
    );

    let once = json!({"game": "klaberjass", "planned_sessions": 1, "day": "2026-03-06"});
    Evening::open(&club, once, &["Daan", "Anna"]).play(&[(&[1, 2], [700, 200])]);
    let order = |query: &str| {
        each(&each(&club.list(&format!("/tournament-standings?{query}")), "player"), "name")
    };
    assert_eq!(order(""), json!(["Chloé", "Beat", "Daan", "Anna"]));
    assert_eq!(order("order=average"), json!(["Daan", "Chloé", "Beat", "Anna"]));
    assert_eq!(order("order=average&min_played=2"), json!(["Chloé", "Beat", "Anna", "Daan"]));
    let file = club.owner.get(&club.path("/tournament-standings/export?order=average")).text();
    assert_eq!(file.lines().nth(4), Some("4,Anna,600,3,200.00,,400,200"), "{file}");
}

fn of_four(club: &Club, days: [&str; 3]) -> (Evening, [Value; 3]) {
    let terms = json!({"game": "klaberjass", "league": true, "ranking": {"by": "points"}});
    let league = Evening::open(club, terms, &NAMES[..4]);
    let sessions = days.map(|day| league.draw(json!({"day": day})));
    (league, sessions)
}

#[test]
fn a_match_that_is_put_off_or_played_early_does_not_hold_the_room() {
    let server = Server::start();
    let club = Club::found(&server);
    let (league, sessions) = of_four(&club, ["2900-01-10", "2900-02-10", "2900-03-10"]);
    let current = || league.read("")["current_session"].take();
    let play = |session: usize, table: usize| {
        league.hand_in(&sessions[session]["tables"][table], [520, 400]).expect(200)
    };
    let day_of = |table: usize| {
        let played_at =
            club.owner.get(&match_of(&sessions[0]["tables"][table])).expect(200)["played_at"]
                .take();
        played_at.as_str().unwrap()[..7].to_owned()
    };
    play(2, 0);
    play(0, 0);
    assert_eq!(current(), 1);
    club.owner.patch(&league.at("/sessions/1"), json!({"day": "2900-02-05"})).expect(200);
    assert_eq!([day_of(0), day_of(1)], ["2900-01", "2900-02"]);

    let put_off = |table| {
        club.owner
            .patch(&league.at(&format!("/sessions/1/tables/{table}")), json!({"day": "2900-04-10"}))
    };
    put_off(1).problem(409, "table_has_result");
    assert_eq!(put_off(2).expect(200)["tables"][1]["day"], "2900-04-10");
    club.owner.patch(&league.at("/sessions/1"), json!({"day": "2900-01-10"})).expect(200);
    assert_eq!((current(), day_of(1)), (json!(2), "2900-04".into()));
    for (session, table) in [(1, 0), (1, 1), (2, 1)] {
        play(session, table);
    }
    assert_eq!(current(), 1, "nothing else is left");

    let (league, sessions) = of_four(&club, ["2025-01-10", "2900-02-10", "2900-03-10"]);
    league.hand_in(&sessions[0]["tables"][0], [520, 400]).expect(200);
    assert_eq!(league.read("/board")["session"]["number"], 2, "its day has passed");
}

#[test]
fn a_leavers_results_are_annulled_in_one_step() {
    let server = Server::start();
    let club = Club::found(&server);
    let (league, sessions) = of_four(&club, ["2025-01-10"; 3]);
    assert_eq!(seats(&sessions[0]), json!([[1, 4], [3, 2]]));
    for table in items(&sessions[0]["tables"]) {
        league.hand_in(table, [520, 400]).expect(200);
    }
    club.owner.patch(&league.at("/entrants/4"), json!({"annulled": true})).expect(200);
    assert_eq!(
        league.ranking(),
        json!([[1, "Chloé", 520], [2, "Beat", 400], [3, "Anna", 0], [4, "Daan", 0]])
    );
    assert_eq!(each(&league.read("")["sessions"], "tables_playing"), json!([0, 1, 1]));

    club.owner.patch(&league.at("/entrants/4"), json!({"annulled": false})).expect(200);
    assert_eq!(each(&league.read("/ranking")["items"], "entrant")[3]["status"], "withdrawn");
    assert_eq!(league.ranking()[1], json!([1, "Chloé", 520]));
}
