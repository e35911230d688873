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
