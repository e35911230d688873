use super::*;

#[test]
fn a_season_counts_each_players_best_finished_evenings() {
    let server = Server::start();
    let club = Club::found(&server);
    let open = |day: &str, names: &[&str]| {
        Evening::open(
            &club,
            json!({"game": "klaberjass", "day": day, "planned_sessions": 1}),
            names,
        )
    };
    open("2025-09-30", &["Anna", "Beat"]).play(&[(&[1, 2], [900, 10])]);
    open("2025-10-01", &["Anna", "Beat"]).play(&[(&[1, 2], [500, 400])]);
    open("2025-11-01", &["Chloé", "Beat"]).play(&[(&[1, 2], [450, 520])]);
    let last = open("2026-03-31", &["Anna", "Beat", "Daan"]);
    last.set_present(3, false);
    last.play(&[(&[1, 2], [510, 200])]);
    open("2026-01-01", &["Anna", "Chloé"]).draw(json!({}));
    let winter = json!({"name": "Winter", "from": "2025-10-01", "to": "2026-03-31"});
    let winter = club.owner.post(&club.path("/seasons"), winter).expect(201)["id"].take();

    let ask = |query: &str| club.owner.get(&club.path(&format!("/tournament-standings?{query}")));
    let in_winter = |more| ask(&format!("season={}&{more}", winter.as_str().unwrap())).expect(200);
    let rows = |table: Value| -> Value {
        items(&table["items"]).map(|row| json!([row["player"]["name"], row["total"]])).collect()
    };
    assert_eq!(rows(in_winter("")), json!([["Beat", 1120], ["Anna", 1010], ["Chloé", 450]]));
    assert_eq!(rows(in_winter("by=places")), json!([["Anna", 4], ["Beat", 4], ["Chloé", 1]]));
    let best = in_winter("best=2");
    assert_eq!(
        each(&best["tournaments"], "day"),
        json!(["2025-10-01", "2025-11-01", "2026-03-31"])
    );
    assert_eq!(each(&best["items"][1]["scores"], "counted"), json!([true, true, false]));
    assert_eq!(rows(best), json!([["Anna", 1010], ["Beat", 920], ["Chloé", 450]]));
    assert_eq!(rows(ask("to=2025-09-30").expect(200)), json!([["Anna", 900], ["Beat", 10]]));
    assert_eq!(rows(in_winter("game=belote")), json!([]));
    ask("best=0").refused_at("/best");

    let page = club.owner.get(&club.path("/tournaments?limit=3")).expect(200);
    let rest = club.list(&format!("/tournaments?cursor={}", page["next_cursor"].as_str().unwrap()));
    assert_eq!(each(&rest, "day"), json!(["2025-10-01", "2025-09-30"]));
}
