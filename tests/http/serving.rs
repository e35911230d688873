use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::*;

#[test]
fn the_log_has_the_request_id_and_no_secret() {
    let mut server = Server::start();
    let login = json!({"username": "anna", "password": "nell and buur"});
    let tokens = server.stranger().post("/v1/auth/register", login).expect(200);
    let id =
        server.stranger().signed_in(&tokens).get("/v1/matches").header("x-request-id").to_owned();
    server.terminate();
    server.wait();

    let log = server.log();
    let mut lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let line = lines.find(|line| line["request_id"] == id).unwrap();
    assert_eq!((&line["path"], &line["status"]), (&json!("/v1/matches"), &json!(200)));
    for secret in [&tokens["access_token"], &tokens["refresh_token"], &json!("nell and buur")] {
        assert!(!log.contains(secret.as_str().unwrap()));
    }
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_request_in_flight() {
    let mut server = Server::start();
    let address = server.url().replace("http://", "");
    let body = json!({"username": "anna", "password": "nell and buur"}).to_string();
    let mut socket = TcpStream::connect(&address).unwrap();
    let head = "POST /v1/auth/register HTTP/1.1\r\nHost: x\r\nExpect: 100-continue";
    write!(socket, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    socket.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.terminate();
    while !server.log().contains("graceful") {
        std::thread::sleep(Duration::from_millis(20));
    }
    socket.write_all(body.as_bytes()).unwrap();
    let mut status_line = [0; 12];
    socket.read_exact(&mut status_line).unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 200");
    drop(socket);
    assert!(server.wait().success());
}

#[test]
fn a_short_secret_is_refused() {
    let database = TestDatabase::new();
    let mut serve = jasskeeper();
    serve.args(["--listen", "127.0.0.1:0", "--database", &database.location]);
    let output = serve.env("JASSKEEPER_JWT_SECRET", "secret").output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("at least 32 bytes"));
}

/// What the server says before it closes the connection.
fn last_words(server: &Server, send: impl FnOnce(&mut TcpStream)) -> String {
    let mut socket = TcpStream::connect(server.url().replace("http://", "")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    send(&mut socket);
    let mut said = Vec::new();
    if let Err(error) = socket.read_to_end(&mut said) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset, "it stayed open");
    }
    String::from_utf8(said).unwrap()
}

#[test]
fn a_half_sent_body_does_not_keep_its_connection() {
    let server = Server::start_with(&["--body-timeout", "1"]);
    let halves = ["Content-Length: 100\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n9\r\n{"];
    let answers = [("POST /v1/score", 408), ("POST /v1/matches", 401), ("GET /healthz", 200)];
    at_once(6, |index| {
        let (half, (request, status)) = (halves[index % 2], answers[index / 2]);
        let send =
            |socket: &mut TcpStream| write!(socket, "{request} HTTP/1.1\r\nHost: x\r\n{half}");
        let said = last_words(&server, |socket| send(socket).unwrap());
        assert!(said.starts_with(&format!("HTTP/1.1 {status}")), "{said}");
        assert_eq!(said.contains("upload_too_slow"), status == 408, "{said}");
    });
}

#[test]
fn a_body_that_trickles_gains_no_time() {
    let server = Server::start_with(&["--body-timeout", "1"]);
    let mut socket = TcpStream::connect(server.url().replace("http://", "")).unwrap();
    write!(socket, "POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n").unwrap();
    eventually(|| socket.write_all(b" ").is_err());
    assert!(server.log().contains("upload_too_slow"));
}

#[test]
fn head_is_get_without_the_body() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter("2026-03-14T19:30:00Z", &["Anna", "Beat"], &[510, 320]);
    let export = club.path("/export?format=csv");
    for path in ["/healthz", "/readyz", "/", "/openapi.yaml", &table, &export, "/v1/nothing"] {
        let [head, get] = ["HEAD", "GET"].map(|method| club.owner.send(method, path, ""));
        assert_eq!(head.status, get.status, "{path}");
        for name in ["content-type", "etag"] {
            assert_eq!(head.header(name), get.header(name), "{path}");
        }
    }
    let feed = club.owner.with("Accept", "text/event-stream");
    feed.send("HEAD", &format!("{table}/events"), "").expect(200);
    club.owner.send("HEAD", "/v1/sync", "").expect(405);
    server.stranger().send("HEAD", &table, "").expect(401);

    let request = b"HEAD /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
    let said = last_words(&server, |socket| socket.write_all(request).unwrap());
    let length = server.stranger().get("/healthz").body.len();
    assert!(
        said.contains(&format!("content-length: {length}")) && said.ends_with("\r\n\r\n"),
        "{said}"
    );
}
