//! Named tables over tournaments.

use super::*;

fn played(club: &Club, game: &str, totals: [i64; 2]) -> Evening {
    let settings =
        json!({"game": game, "format": "singles", "planned_sessions": 1, "day": "2026-03-14"});
    let evening = Evening::open(club, settings, &NAMES[..2]);
    evening.play(&[(&[1, 2], totals)]);
    evening
}

#[test]
fn a_seasons_table_adds_the_points_of_one_game() {
    let server = Server::start();
    let club = Club::found(&server);
    for (game, totals) in
        [("klaberjass", [510, 400]), ("klaberjass", [520, 100]), ("bela", [90, 1001])]
    {
        played(&club, game, totals);
    }
    let table =
        |query| club.owner.get(&club.path(&format!("/tournament-standings?{query}"))).expect(200);
    assert_eq!(table("")["game"], "klaberjass");
    assert_eq!(each(&table("")["items"], "total"), json!([1030, 500]));
    assert_eq!(each(&table("game=bela")["items"], "total"), json!([1001, 90]));
    assert_eq!(each(&table("by=places")["items"], "total"), json!([5, 4]));
}

#[test]
fn a_series_is_weighed_published_exported_and_outlives_a_part() {
    let server = Server::start();
    let club = Club::found(&server);
    let [one, other] = [[511, 400], [100, 520]].map(|totals| played(&club, "klaberjass", totals));
    let unfinished = Evening::swiss(&club, &NAMES[..4]);
    let parts = json!([{"tournament": one.id(), "weight": 1.5}, {"tournament": other.id()}, {"tournament": unfinished.id()}]);
    let series = club.series(json!({"parts": parts}));
    let path = club.path(&format!("/series/{series}"));
    let table = club.owner.get(&format!("{path}/table")).expect(200);
    assert_eq!(each(&table["items"], "total"), json!([1120, 866.5]));
    assert_eq!(each(&table["parts"], "counts"), json!([true, true, false]));
    assert_eq!(
        table["rule"],
        "Ranked by points; Preisjassen counts 1.5 times; ties by best result."
    );
    let file = club.owner.get(&format!("{path}/table/export")).text();
    assert_eq!(file.lines().nth(2), Some("2,Anna,866.50,2,433.25,,766.50,100,"), "{file}");

    let token = club.owner.post_empty(&club.path("/watch-links")).expect(201)["token"].take();
    let live = |series: &str| {
        server.stranger().post("/v1/live", json!({"token": token, "series": series}))
    };
    assert_eq!(live(&series).expect(200)["series_table"], table);
    live(&Club::found(&server).series(json!({}))).problem(404, "not_found");

    club.owner.post_empty(&format!("{path}/close")).problem(409, "series_not_finished");
    club.owner.delete(&unfinished.path).expect(204);
    assert_eq!(items(&club.owner.get(&path).expect(200)["parts"]).count(), 2);
    assert_eq!(club.owner.get(&format!("{path}/table")).expect(200)["items"], table["items"]);
}

#[test]
fn a_closed_series_holds_those_within_it() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = played(&club, "klaberjass", [510, 400]);
    let period = club.series(json!({"parts": [{"tournament": evening.id()}]}));
    let season =
        club.path(&format!("/series/{}", club.series(json!({"parts": [{"series": period}]}))));
    let empty_it =
        || club.owner.put(&club.path(&format!("/series/{period}")), json!({"name": "Period"}));
    club.owner.post_empty(&format!("{season}/close")).expect(200);
    assert_eq!(club.owner.get(&format!("{season}/table")).expect(200)["final"], true);
    empty_it().problem(409, "series_closed");
    club.owner.delete(&season).problem(409, "series_closed");
    club.owner.post_empty(&format!("{season}/reopen")).expect(200);
    empty_it().expect(200);
}

#[test]
fn settings_that_cannot_be_added_up_are_refused_at_their_field() {
    let server = Server::start();
    let club = Club::found(&server);
    let id = played(&club, "klaberjass", [510, 400]).id();
    let foreign = played(&Club::found(&server), "klaberjass", [510, 400]).id();
    let inner = club.series(json!({}));
    let outer = club.series(json!({"parts": [{"series": inner}]}));
    for (settings, pointer) in [
        (json!({"parts": [{"series": outer}]}), "/parts"),
        (json!({"parts": [{}]}), "/parts/0"),
        (json!({"parts": [{"tournament": foreign}]}), "/parts/0/tournament"),
        (json!({"parts": [{"tournament": id}, {"tournament": id}]}), "/parts/1"),
        (json!({"parts": [{"tournament": id, "weight": 0}]}), "/parts/0/weight"),
        (json!({"parts": [{"tournament": id}], "pairs": true}), "/parts/0/tournament"),
        (json!({"points_by_rank": [3, -1]}), "/points_by_rank/1"),
        (json!({"missed_points": "least"}), "/missed_points"),
        (json!({"best": 0}), "/best"),
    ] {
        let settings = with(json!({"name": "Winter"}), settings);
        club.owner.put(&club.path(&format!("/series/{inner}")), settings).refused_at(pointer);
    }
    assert_eq!(
        club.owner.get(&club.path(&format!("/series/{inner}"))).expect(200)["parts"],
        json!([])
    );
}
