use std::io::{Read, Write};
use std::net::TcpStream;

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
        std::thread::sleep(std::time::Duration::from_millis(20));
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
