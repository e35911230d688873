use crate::support::*;

#[test]
fn history_is_filtered_by_player_game_status_and_the_clubs_own_days() {
    let server = Server::start();
    let club = Club::found(&server);
    // Summer time begins on 29 March, so that day has 23 hours.
    club.enter("2026-03-28T22:59:59Z", &["A", "B"], &[1, 0]);
    club.enter("2026-03-28T23:00:00Z", &["A", "C"], &[2, 0]);
    club.enter("2026-03-29T21:59:59Z", &["A", "B", "C", "D"], &[3, 0]);
    club.enter("2026-03-29T22:00:00Z", &["B", "C"], &[4, 0]);
    club.owner.open_match(club.table(&["A", "D"], json!({"played_at": "2026-04-01T00:00:00Z"})));
    let day = json!({"name": "Sunday", "from": "2026-03-29", "to": "2026-03-29"});
    let season = club.owner.post(&club.path("/seasons"), day).expect(201)["id"].take();
    let season = format!("season={}", season.as_str().unwrap());

    let ask = |query: &str| club.owner.get(&format!("/v1/matches?club={}&{query}", club.id));
    let found = |query: &str| -> Value {
        let page = ask(query).expect(200);
        page["items"].as_array().unwrap().iter().map(|item| item["totals"][0].clone()).collect()
    };
    assert_eq!(found("from=2026-03-29&to=2026-03-29"), json!([3, 2]));
    assert_eq!(found(&season), json!([3, 2]));
    assert_eq!(found("to=2026-03-29T21:59:59Z"), json!([2, 1]));
    assert_eq!(found(&format!("player={}", club.player("B"))), json!([4, 3, 1]));
    assert_eq!(
        found(&format!("player={}&from=2026-03-29&game=klaberjass", club.player("A"))),
        json!([0, 2])
    );
    assert_eq!(found("status=playing"), json!([0]));
    ask("from=2026-03-30&to=2026-03-29").refused_at("/to");
    ask("from=29.03.2026").refused_at("/from");
    ask(&format!("{season}&to=2026-03-29")).refused_at("/season");
    club.owner.get(&format!("/v1/matches?{season}")).refused_at("/season");

    let other = Club::found(&server);
    for whose in [format!("club={}&", other.id), String::new()] {
        let spying = other.owner.get(&format!("/v1/matches?{whose}player={}", club.player("A")));
        assert_eq!(spying.expect(200)["items"], json!([]));
    }
}

#[test]
fn a_day_without_a_midnight_begins_when_the_clocks_have_jumped() {
    let server = Server::start();
    let club = Club::found(&server);
    club.owner.patch(&club.path(""), json!({"time_zone": "America/Sao_Paulo"})).expect(200);
    club.enter("2018-11-03T23:59:00-03:00", &["A", "B"], &[1, 0]);
    club.enter("2018-11-04T01:00:00-02:00", &["A", "B"], &[2, 0]);
    assert_eq!(club.list("/standings?from=2018-11-04")[0]["points_for"], 2);
}

#[test]
fn pages_neither_skip_nor_repeat_while_others_write() {
    let server = Server::start();
    let club = Club::found(&server);
    let enter =
        |day: usize| club.enter(&format!("2026-01-{day:02}T20:00:00Z"), &["A", "B"], &[1, 0]);
    let mut entered: Vec<_> = (0..12).map(|index| enter(10 + index / 4)).collect();
    entered.reverse();
    for filter in [String::new(), format!("&player={}", club.player("A"))] {
        let (mut seen, mut cursor) = (Vec::new(), String::new());
        loop {
            let path = format!("/v1/matches?club={}&limit=5{filter}{cursor}", club.id);
            let page = club.owner.get(&path).expect(200);
            let ids = page["items"].as_array().unwrap().iter().map(|item| item["id"].as_str());
            seen.extend(ids.map(|id| format!("/v1/matches/{}", id.unwrap())));
            let Some(next) = page["next_cursor"].as_str() else { break };
            cursor = format!("&cursor={next}");
            for day in [1, 11, 20] {
                enter(day);
            }
        }
        seen.retain(|table| entered.contains(table));
        assert_eq!(seen, entered);
    }
}
