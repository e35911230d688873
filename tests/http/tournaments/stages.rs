//! Entrants who come from an earlier stage.

use super::*;

/// Two pools of two, and the knock-out that the preset makes with them.
pub fn pools_then_knockout(club: &Club) -> (Evening, Evening) {
    let settings = json!({"preset": "pools_then_knockout", "game": "klaberjass", "pools": 2});
    let pools = Evening::open(club, settings, &NAMES[..4]);
    let id = pools.read("/stages")["items"][1]["id"].take();
    let path = format!("/v1/tournaments/{}", id.as_str().unwrap());
    (pools, Evening { path, organiser: club.owner.clone() })
}

fn entrants(stage: &Evening) -> Vec<String> {
    let mut names: Vec<_> =
        items(&stage.read("")["entrants"]).map(|it| name_of(it).to_owned()).collect();
    names.sort();
    names
}

#[test]
fn a_stage_follows_the_results_until_its_first_draw_and_asks_about_a_tie() {
    let server = Server::start();
    let club = Club::found(&server);
    let (pools, cup) = pools_then_knockout(&club);
    let winners = json!({"entrants_from": [{"tournament": pools.id(), "count": 1}]});
    club.owner.patch(&cup.path, winners.clone()).expect(200);
    cup.post("/sessions", json!({})).problem(409, "stage_not_ready");

    let session = pools.draw(json!({}));
    assert_eq!(seats(&session), json!([[1, 4], [2, 3]]));
    pools.hand_in(&session["tables"][0], [520, 400]).expect(200);
    pools.hand_in(&session["tables"][1], [510, 510]).expect(200);
    assert_eq!(cup.read("")["waits_for"]["level"], json!(["Beat", "Chloé"]));
    cup.post("/sessions", json!({})).problem(409, "level_at_the_cut");
    club.owner.patch(&pools.at("/entrants/3"), json!({"lot": 1})).expect(200);
    assert_eq!(entrants(&cup), ["Anna", "Chloé"]);

    cup.set_present(1, true);
    club.owner.delete(&cup.at("/entrants/1")).problem(409, "entrant_has_qualified");
    pools.hand_in(&session["tables"][0], [400, 520]).expect(200);
    club.owner.patch(&pools.at("/entrants/3"), json!({"status": "withdrawn"})).expect(200);
    assert_eq!(entrants(&cup), ["Beat", "Daan"]);

    let token = pools.post("/watch-links", json!({})).expect(201)["token"].take();
    let shown = || {
        server.stranger().post("/v1/live", json!({"token": token})).expect(200)["board"]["name"]
            .take()
    };
    assert_eq!(shown(), "Preisjassen");
    cup.draw(json!({}));
    assert_eq!(shown(), "Knock-out");
    pools.hand_in(&session["tables"][0], [520, 400]).expect(200);
    assert_eq!(entrants(&cup), ["Beat", "Daan"]);
    club.owner.patch(&cup.path, json!({"knockout": {}})).problem(409, "tournament_has_begun");

    let other = Evening::swiss(&club, &[]);
    server
        .stranger()
        .post("/v1/live", json!({"token": token, "stage": other.id()}))
        .problem(404, "not_found");
}

#[test]
fn a_consolation_leaves_out_a_runner_up_who_went_on() {
    let server = Server::start();
    let club = Club::found(&server);
    let (pools, cup) = pools_then_knockout(&club);
    pools.play(&[(&[1, 4], [520, 400]), (&[2, 3], [520, 100])]);
    let from = json!([{"tournament": pools.id(), "count": 1, "best_of_next": 1}]);
    club.owner.patch(&cup.path, json!({"entrants_from": from})).expect(200);
    let from = json!([{"tournament": pools.id(), "places": [2, 2]}]);
    let consolation =
        Evening::open(&club, json!({"entrants_from": from, "entrants_not_in": cup.id()}), &["Ida"]);
    assert_eq!(entrants(&cup), ["Anna", "Beat", "Daan"]);
    assert_eq!(entrants(&consolation), ["Chloé", "Ida"]);
}

#[test]
fn sources_that_cannot_be_are_refused_at_their_field() {
    let server = Server::start();
    let club = Club::found(&server);
    let (pools, cup) = pools_then_knockout(&club);
    let foreign = Evening::open(&Club::found(&server), json!({"game": "klaberjass"}), &[]);
    let of_pairs = Evening::open(&club, json!({"preset": "knockout"}), &[]);
    for (stage, source, pointer) in [
        (&pools, json!({"tournament": cup.id()}), ""),
        (&cup, json!({"tournament": cup.id()}), "/0/tournament"),
        (&cup, json!({"tournament": foreign.id()}), "/0/tournament"),
        (&cup, json!({"tournament": of_pairs.id()}), "/0/tournament"),
        (&cup, json!({"tournament": pools.id(), "places": [2, 1]}), "/0"),
        (&cup, json!({"tournament": pools.id(), "count": 1, "percent": 5}), "/0"),
    ] {
        let refusal = club.owner.patch(&stage.path, json!({"entrants_from": [source]}));
        refusal.refused_at(&format!("/entrants_from{pointer}"));
    }
    club.owner.delete(&pools.path).expect(204);
    assert_eq!(each(&cup.read("/stages")["items"], "name"), json!(["Knock-out"]));
}

#[test]
fn the_overall_list_follows_how_people_went_on_and_has_the_disqualified_last() {
    let server = Server::start();
    let club = Club::found(&server);
    let terms = json!({"game": "klaberjass", "pools": 2, "planned_sessions": 1, "league": false});
    let pools = Evening::open(&club, terms, &NAMES[..8]);
    // Anna's pool is 1, 4, 5 and 8, and all of it has more points than the other's winner.
    pools.play(&[
        (&[1, 4], [900, 800]),
        (&[5, 8], [850, 750]),
        (&[2, 3], [600, 200]),
        (&[6, 7], [550, 100]),
    ]);
    let stage = |places: [u32; 2]| {
        let from = json!([{"tournament": pools.id(), "places": places, "overall": true}]);
        let stage = Evening::open(&club, json!({"entrants_from": from, "knockout": {}}), &[]);
        stage.play(&[(&[1, 2], [400, 520])]);
        stage
    };
    club.owner.patch(&pools.at("/entrants/1"), json!({"status": "withdrawn"})).expect(200);
    let (_, last) = (stage([3, 4]), stage([1, 2]));
    let list = || {
        Vec::from_iter(items(&pools.read("/stages")["ranking"]).map(|it| name_of(it).to_owned()))
    };
    assert_eq!(list(), ["Daan", "Elin", "Beat", "Hans", "Anna", "Fritz", "Chloé", "Greet"]);

    club.owner.patch(&last.at("/entrants/2"), json!({"status": "disqualified"})).expect(200);
    assert_eq!(list()[7], "Daan");
    let series = club.series(json!({"parts": [{"tournament": pools.id(), "all_stages": true}]}));
    let table = club.list(&format!("/series/{series}/table"));
    assert!(items(&table).count() == 7 && !table.to_string().contains("Daan"));
}

#[test]
fn the_best_runner_up_is_not_the_one_whose_pool_played_more() {
    let server = Server::start();
    let club = Club::found(&server);
    let pools = Evening::open(&club, json!({"game": "klaberjass", "pools": 2}), &NAMES[..7]);
    // The lower start number wins. Daan has 1190 of two matches, and Chloé 1650 of three.
    for _ in 0..3 {
        for table in items(&pools.draw(json!({}))["tables"]) {
            let [one, other] = [0, 1].map(|at| table["entrants"][at]["number"].as_u64().unwrap());
            let [won, lost] = if [1, 4, 5].contains(&one) { [700, 490] } else { [600, 450] };
            pools.hand_in(table, if one < other { [won, lost] } else { [lost, won] }).expect(200);
        }
    }
    // 700, 595 and 490 a match, against 600, 550, 500 and 450.
    let ranking = pools.read("/ranking");
    assert_eq!(each(&ranking["items"], "overall_rank"), json!([1, 3, 6, 2, 4, 5, 7]));
    let from = json!([{"tournament": pools.id(), "count": 1, "best_of_next": 1}]);
    let last = Evening::open(&club, json!({"entrants_from": from}), &[]);
    assert_eq!(entrants(&last), ["Anna", "Beat", "Daan"]);
}
