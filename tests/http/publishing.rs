//! Standings and boards for people without an account, and rankings as files.

use crate::support::*;
use crate::tournaments::Evening;

fn link(phone: &Client, path: &str) -> Value {
    phone.post_empty(&format!("{path}/watch-links")).expect(201)
}

fn look(server: &Server, link: &Value, more: Value) -> Response {
    server.stranger().post("/v1/live", with(json!({"token": link["token"]}), more))
}

#[test]
fn a_link_shows_a_tournament_and_nothing_more_until_it_is_revoked() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::open(&club, json!({"game": "klaberjass"}), &["Anna", "Beat"]);
    let link = link(&club.owner, &evening.path);
    let table = evening.draw(json!({}))["tables"][0].take();
    evening.hand_in(&table, [510, 320]).expect(200);

    let seen = look(&server, &link, json!({"tournaments": true})).expect(200);
    assert_eq!(
        seen,
        json!({"club": "Jassclub Rössli", "seasons": [], "board": evening.read("/board")})
    );
    assert_eq!(each(&seen["board"]["ranking"], "points"), json!([510, 320]));
    assert!(!seen.to_string().contains(table["join_code"].as_str().unwrap()));
    server.stranger().post("/v1/watch", json!({"token": link["token"]})).problem(404, "not_found");

    assert_eq!(
        (evening.read("/watch-links")["items"].take(), club.list("/watch-links")),
        (json!([link]), json!([]))
    );
    club.owner
        .delete(&evening.at(&format!("/watch-links/{}", link["id"].as_str().unwrap())))
        .expect(204);
    look(&server, &link, json!({})).problem(404, "not_found");
}

#[test]
fn standings_by_average_are_published_and_exported() {
    let server = Server::start();
    let club = Club::found(&server);
    for (names, totals) in [
        (["Anna", "Beat"], [500, 400]),
        (["Anna", "Beat"], [301, 500]),
        (["=Ida", "Anna"], [700, 100]),
    ] {
        club.enter("2026-03-14T19:30:00Z", &names, &totals);
    }
    let (secretary, membership) = club.admit(&server, "secretary");
    let link = link(&secretary, &club.path(""));
    let averages = |min_played: u32| {
        let asked = json!({"order": "average", "min_played": min_played});
        let rows = look(&server, &link, asked).expect(200)["standings"].take();
        assert_eq!(rows, club.list(&format!("/standings?order=average&min_played={min_played}")));
        (each(&each(&rows, "player"), "name"), each(&rows, "average"))
    };
    assert_eq!(averages(0), (json!(["=Ida", "Beat", "Anna"]), json!([700.0, 450.0, 300.33])));
    assert_eq!(averages(2).0, json!(["Beat", "Anna", "=Ida"]));

    let export = |query: &str| club.owner.get(&club.path(&format!("/standings/export?{query}")));
    let file = export("locale=de&order=average&min_played=2").text();
    let rows: Vec<_> = file.lines().collect();
    assert!(rows[0].ends_with(";Schnitt;Bemerkung") && rows[2].starts_with("2;Anna;3;"), "{file}");
    assert!(rows[2].ends_with(";300,33;") && !rows[3].contains(";=Ida"), "{file}");
    export("ordre=average").refused_at("/ordre");

    club.owner.put(&membership, json!({"role": "member"})).expect(200);
    look(&server, &link, json!({})).problem(404, "not_found");
}

#[test]
fn an_invitation_names_its_club_and_joins_nothing() {
    let server = Server::start();
    let (club, phone) = (Club::found(&server), server.guest());
    let preview = |code: &Value| phone.post("/v1/invitations/preview", json!({"code": code}));
    let seen = preview(&club.invite("referee")["code"]).expect(200);
    assert_eq!(seen, json!({"name": "Jassclub Rössli", "role": "referee"}));
    assert_eq!(phone.get("/v1/clubs").expect(200)["items"], json!([]));
    preview(&json!("7K3M-Q9XW-B2DF")).problem(404, "not_found");
}
