use service::words::CATALOG;

use crate::support::*;

#[test]
fn every_language_has_every_message() {
    assert_eq!(CATALOG.defects(), Vec::<String>::new());
}

#[test]
fn every_message_that_the_source_names_exists() {
    let mut folders =
        Vec::from(["api/src", "importer/src", "rules/src", "service/src"].map(project_file));
    let mut ids = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let source = std::fs::read_to_string(path).unwrap();
            let calls = source.split("text!(").skip(1);
            let id = |call: &str| {
                Some(call.trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
            };
            ids.extend(calls.filter_map(id));
        }
    }
    assert!(ids.len() > 300, "{}", ids.len());
    ids.retain(|id| !CATALOG.has(id));
    assert_eq!(ids, Vec::<String>::new());
}

#[test]
fn a_refusal_comes_in_the_language_that_is_asked_for() {
    let server = Server::start();
    let detail = |language| {
        let reader = server.stranger().with("Accept-Language", language);
        reader.get("/v1/matches").expect(401)["detail"].to_string()
    };
    let sentences = std::collections::BTreeSet::from(["en", "de-CH", "nb", "nl", "fr"].map(detail));
    assert_eq!(sentences.len(), 5, "{sentences:?}");
    assert_eq!(detail("it, fr;q=0.5"), detail("fr"));
}

#[test]
fn a_wrong_value_is_explained_without_english() {
    let server = Server::start();
    let reader = server.guest().with("Accept-Language", "de");
    let trick = |card| json!([{"cards": [card]}]);
    for (field, value, pointer, sentence) in [
        (
            "trump",
            json!("zz"),
            "",
            r#"eine Spielart (C, S, H, D, obenabe oder undenufe) sein, nicht "zz"."#,
        ),
        ("tricks", trick(json!("X1")), "/0/cards/0", r#"HJ oder S10) sein, nicht "X1"."#),
        ("tricks", trick(json!(7)), "/0/cards/0", "HJ oder S10) sein, nicht 7."),
        ("tricks", json!({}), "", "muss eine Liste sein."),
        (
            "bids",
            json!([{"seat": 0, "call": "fold"}]),
            "/0/call",
            "double, redouble) sein, nicht fold.",
        ),
        ("bids", json!([true]), "/0", "muss ein Objekt sein, nicht true."),
        ("melds", json!([{"seat": 0, "suit": "x"}]), "/0/suit", r#"H oder D) sein, nicht "x"."#),
        ("melds", json!([{"seat": 0, "top": "x"}]), "/0/top", r#"K oder A) sein, nicht "x"."#),
        ("dealer", json!(-1), "", "eine ganze Zahl von 0 bis 255 sein, nicht -1."),
        ("roem", json!([1.5]), "/0", "eine ganze Zahl üblicher Größe sein, nicht 1.5."),
    ] {
        let request = json!({"game": "belote", "round": {field: value}});
        let detail =
            reader.post("/v1/score", request).refused_at(&format!("/round/{field}{pointer}"));
        assert!(detail.ends_with(sentence), "{detail}");
    }
    for (name, value, sentence) in [
        ("limit", "0", "limit muss eine ganze Zahl ab 1 sein."),
        ("limit", "x", "limit muss eine ganze Zahl ab 1 sein."),
        ("cursor", "x", "cursor muss ein Cursor aus dieser Liste sein."),
        ("club", "x", "club muss eine Kennung (eine UUID) sein."),
        ("from", "x", "from muss ein Datum wie 2026-03-14 sein."),
    ] {
        let refused = reader.get(&format!("/v1/matches?{name}={value}"));
        assert_eq!(refused.refused_at(&format!("/{name}")), sentence);
    }
}

#[test]
fn sentences_name_the_players_where_the_server_knows_them() {
    let server = Server::start();
    let phone = server.guest();
    let table = phone.open_match(new_match("jass", 4));
    let early = json!({"seat": 2, "call": "pass"});
    let said = |language, path: &str, body: &Value| {
        phone.with("Accept-Language", language).post(path, body.clone()).expect(422)["detail"]
            .clone()
    };
    let bids = format!("{table}/bids");
    assert_eq!(said("en", &bids, &early), "Chloé called, but it was Bjørn's turn.");
    assert_eq!(said("fr", &bids, &early), "Chloé a parlé, mais c’était le tour de Bjørn.");

    let loose = json!({"game": "jass", "round": {"bids": [early]}});
    assert_eq!(said("en", "/v1/score", &loose), "Seat 2 called, but it was seat 1's turn.");
    let named = with(loose, json!({"players": ["Ann", "seat 3", "Cy", "Di"]}));
    assert_eq!(said("en", "/v1/score", &named), "Cy called, but it was seat 3's turn.");
    phone.post("/v1/referee", with(named, json!({"players": ["Ann"]}))).refused_at("/players");

    let counted = json!({"trump": "H", "declarer": 1, "trick_points": [2, 155], "last_trick": 0});
    let sheet = format!("{}/rounds", phone.open_match(new_match("schieber", 4)));
    let sentence = "Side “Müller & Chloé” took the last trick, so it has at least 5, not 2.";
    assert_eq!(said("en", &sheet, &counted), sentence);
}
