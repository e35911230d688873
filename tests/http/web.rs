//! How the web app is served. What it does is tested in `tests/browser`.

use std::io::Read;

use crate::support::*;

fn unpacked(gzipped: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(gzipped).read_to_end(&mut plain).unwrap();
    plain
}

#[test]
fn the_page_comes_with_a_strict_policy() {
    let server = Server::start();
    let page = server.stranger().get("/");
    assert_eq!((page.status, page.header("content-type")), (200, "text/html"));
    let policy = page.header("content-security-policy");
    // WebAssembly may be compiled; text never becomes a script.
    let rest = policy.strip_prefix("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';");
    assert!(rest.is_some_and(|rest| !rest.contains("unsafe")), "{policy}");
}

#[test]
fn only_the_embedded_table_may_be_framed() {
    let server = Server::start();
    let framers = |path| {
        let page = server.stranger().get(path);
        assert_eq!(page.status, 200, "{path}");
        let policy = page.header("content-security-policy");
        policy
            .split_once("frame-ancestors ")
            .map(|(_, rest)| rest.split(';').next().unwrap().to_owned())
    };
    assert_eq!(framers("/embed/any-token").as_deref(), Some("*"));
    for path in ["/", "/app/embed.html", "/docs/"] {
        assert_eq!(framers(path).as_deref(), Some("'none'"), "{path}");
    }
}

#[test]
fn a_file_is_compressed_on_request_and_not_sent_twice() {
    let server = Server::start();
    let (phone, path) = (server.stranger(), "/app/locales/en/app.json");
    let source = std::fs::read(project_file("web/locales/en/app.json")).unwrap();
    let plain = phone.with("Accept-Encoding", "gzip;q=0").get(path);
    assert_eq!(plain.body, source);

    let packed = phone.with("Accept-Encoding", "br, gzip").get(path);
    assert_eq!(packed.header("content-encoding"), "gzip");
    assert_eq!(unpacked(&packed.body), source);

    let holder = phone.with("If-None-Match", plain.header("etag"));
    assert_eq!(holder.get(path).status, 304);
    assert_eq!(holder.get("/app/src/routes.js").status, 200);
}

#[test]
fn the_games_descriptions_are_compressed_on_request() {
    let server = Server::start();
    for path in ["/v1/games", "/v1/games/jass"] {
        let packed = server.stranger().with("Accept-Encoding", "gzip").get(path);
        assert_eq!(packed.header("content-encoding"), "gzip");
        assert_eq!(unpacked(&packed.body), server.stranger().get(path).body);
    }
}

#[test]
fn only_the_apps_own_files_are_served() {
    let server = Server::start();
    for path in ["/app/missing.js", "/app/tsconfig.json", "/app/../Cargo.toml", "/app/"] {
        server.stranger().get(path).problem(404, "not_found");
    }
    server.stranger().post_empty("/").problem(405, "method_not_allowed");
}

#[test]
fn a_script_comes_without_its_comments_and_keeps_its_line_numbers() {
    let source = std::fs::read_to_string(project_file("web/src/shell/dom.js")).unwrap();
    let served = Server::start().stranger().get("/app/src/shell/dom.js").text();
    assert!(source.contains("@typedef") && !served.contains("@typedef"));
    let line_of = |script: &str| script.lines().position(|line| line == "let ids = 0;").unwrap();
    assert_eq!(line_of(&served), line_of(&source));
}

#[test]
fn the_client_is_served_from_its_own_folder() {
    let server = Server::start();
    assert!(server.stranger().get("/client/src/outbox.js").text().contains("class Outbox"));
    assert!(server.stranger().get("/worker.js").text().contains("/client/src/outbox.js"));
    server.stranger().get("/client/package.json").problem(404, "not_found");
}

#[test]
fn the_brief_list_of_games_leaves_out_only_the_long_lists() {
    let server = Server::start();
    let mut games = server.stranger().get("/v1/games").expect(200);
    for game in games["items"].as_array_mut().unwrap() {
        for list in ["card_values", "fields", "melds", "options", "presets", "rules"] {
            game[list] = json!([]);
        }
    }
    assert_eq!(server.stranger().get("/v1/games?brief=true").expect(200), games);
}
