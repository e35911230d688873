use crate::support::*;

const ALLOWED: &str = "access-control-allow-origin";

fn preflight(server: &Server, origin: &str) -> Response {
    (server.stranger().with("Origin", origin).with("Access-Control-Request-Method", "PUT"))
        .with("Access-Control-Request-Headers", "authorization, if-match")
        .send("OPTIONS", "/v1/matches", "")
}

#[test]
fn no_other_origin_is_allowed_unless_configured() {
    let server = Server::start();
    assert_eq!(preflight(&server, "https://app.example").header(ALLOWED), "");
    let games = server.stranger().with("Origin", "https://app.example").get("/v1/games");
    assert_eq!((games.status, games.header(ALLOWED)), (200, ""));
}

#[test]
fn a_configured_origin_may_call_the_api_and_read_its_errors() {
    let server =
        Server::start_with(&["--cors-origin", "https://App.example:443/,capacitor://localhost"]);
    for origin in ["https://app.example", "capacitor://localhost"] {
        let answer = preflight(&server, origin);
        assert_eq!((answer.status, answer.header(ALLOWED)), (200, origin));
        assert!(answer.header("access-control-allow-headers").contains("if-match"));
        let refusal = server.stranger().with("Origin", origin).get("/v1/matches");
        refusal.problem(401, "unauthorized");
        assert_eq!(refusal.header(ALLOWED), origin);
        assert!(refusal.header("access-control-expose-headers").contains("retry-after"));
    }
    let other = preflight(&server, "https://app.example.org");
    other.problem(400, "bad_request");
    assert_eq!(other.header(ALLOWED), "");
    // The scorepad's own writes carry an `Origin` too.
    server.stranger().with("Origin", server.url()).post_empty("/v1/auth/guest").expect(200);

    let open = Server::start_with(&["--cors-origin", "*"]);
    assert_eq!(preflight(&open, "https://any.example").header(ALLOWED), "https://any.example");
}

#[test]
fn what_is_no_origin_is_refused_at_the_start() {
    for wrong in ["app.example", "https://app.example/pad", "https://*.example", "localhost:80"] {
        let output =
            jasskeeper().args(["serve", "--cors-origin", wrong, "--help"]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("expected an origin"), "{wrong}");
    }
}
