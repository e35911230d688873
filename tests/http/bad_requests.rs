use std::io::{Read, Write};

use crate::support::*;

#[test]
fn a_wrong_field_is_named_and_nothing_is_stored() {
    let server = Server::start();
    let phone = server.guest();
    let create = |more| phone.post("/v1/matches", with(new_match("klaberjass", 2), more));
    let named = |name: &str| json!({"players": [{"name": "Anna"}, {"name": name}]});

    let misspelt = with(round(90), json!({"last_trik": 1}));
    assert!(
        create(json!({"rounds": [misspelt]}))
            .refused_at("/rounds/0/last_trik")
            .contains("last_trick")
    );
    let miscount = with(round(90), json!({"card_points": [100, 60]}));
    let detail =
        create(json!({"rounds": [round(90), miscount]})).refused_at("/rounds/1/card_points");
    assert!(detail.contains("160") && detail.contains("152"), "{detail}");
    assert!(
        create(json!({"first_dealer": "north"}))
            .refused_at("/first_dealer")
            .contains("whole number")
    );
    create(json!({"first_dealer": 2})).refused_at("/first_dealer");
    create(json!({"game": "skat"})).refused_at("/game");
    create(json!({"id": "7"})).refused_at("/id");
    create(json!({"played_at": "yesterday"})).refused_at("/played_at");
    create(json!({"options": {"target": 0}})).refused_at("/options/target");
    create(json!({"players": [{"name": "Anna"}]})).refused_at("/players");
    create(json!({"players": [{"name": "Anna"}, {}]})).refused_at("/players/1");
    for name in ["  ", "a\0b", "a\nb", &"x".repeat(101)] {
        create(named(name)).refused_at("/players/1/name");
    }
    phone.post("/v1/matches", json!({"game": "jass"})).refused_at("/players");
    phone.post("/v1/matches", json!(["jass"])).refused_at("");
    for (query, pointer) in [
        ("limit=0", "/limit"),
        ("cursor=x", "/cursor"),
        ("gaem=jass", "/gaem"),
        ("game=%00", "/game"),
    ] {
        phone.get(&format!("/v1/matches?{query}")).refused_at(pointer);
    }
    assert_eq!(phone.get("/v1/matches").expect(200)["items"], json!([]));
}

#[test]
fn broken_json_is_400() {
    let server = Server::start();
    let deep = format!(r#"{{"game": "jass", "options": {{"target": {}}}}}"#, "[".repeat(100_000));
    for body in
        [&b""[..], b"{", br#"{"game": 1, "#, b"{\"game\": \"\xff\"}", b"{} x", deep.as_bytes()]
    {
        server.stranger().send("POST", "/v1/score", body).problem(400, "broken_json");
    }
    let with_mark = format!("\u{feff}{}", json!({"game": "klaberjass", "round": round(90)}));
    server.stranger().send("POST", "/v1/score", with_mark).expect(200);
}

#[test]
fn a_huge_body_is_refused_before_it_is_sent() {
    let server = Server::start();
    let mut socket =
        std::net::TcpStream::connect(server.url().trim_start_matches("http://")).unwrap();
    socket
        .write_all(b"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: 1048577\r\n\r\n")
        .unwrap();
    let mut status_line = [0; 12];
    socket.read_exact(&mut status_line).unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 413");
}

#[test]
fn unknown_routes_and_methods_get_problem_documents() {
    let server = Server::start();
    let phone = server.guest();
    for path in ["/v1/nothing", "/v1/games/skat", "/v1/matches/7", "/docs/nothing"] {
        phone.get(path).problem(404, "not_found");
    }
    let response = phone.get("/v1/score");
    response.problem(405, "method_not_allowed");
    assert_eq!(response.header("allow"), "POST");
}
