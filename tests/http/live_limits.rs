//! Readers that stall, and a server that stops.

#![cfg(unix)]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use socket2::{Domain, Socket, Type};

use crate::support::*;

/// More than the buffers between the server and a reader hold.
const ROUNDS: usize = 500;

/// A match with a long ledger, and a socket that has asked for all of it and reads none.
fn stalled_reader(server: &Server, phone: &Client) -> (String, TcpStream) {
    let table = phone.open_match(with(endless_match(), json!({"rounds": vec![round(90); ROUNDS]})));
    let ticket = phone.get(&format!("{table}/feed-ticket")).expect(200);
    let address: SocketAddr = server.url().replace("http://", "").parse().unwrap();
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&address.into()).unwrap();
    let mut socket = TcpStream::from(socket);
    let target =
        format!("{table}/events?last_event_id=0&ticket={}", ticket["ticket"].as_str().unwrap());
    write!(socket, "GET {target} HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\n\r\n")
        .unwrap();
    let mut status_line = [0; 12];
    socket.read_exact(&mut status_line).unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 200");
    (table, socket)
}

#[cfg(target_os = "linux")]
#[test]
fn a_stalled_reader_is_dropped_and_holds_up_nobody() {
    let server = Server::start_with(&["--stall-timeout", "2"]);
    let phone = server.guest();
    let (table, socket) = stalled_reader(&server, &phone);
    let last = ROUNDS as i64 + 1;
    let mut feed = phone.with("Last-Event-ID", last).follow(&format!("{table}/events"));
    phone.post(&format!("{table}/rounds"), round(90)).expect(201);
    assert_eq!(feed.event().id, Some(last + 1));

    // The reader finds out by a probe, since reading would end the stall.
    let second = std::time::Duration::from_secs(1);
    let probes = socket2::TcpKeepalive::new().with_time(second).with_interval(second);
    socket2::SockRef::from(&socket).set_tcp_keepalive(&probes).unwrap();
    let reset = |error: std::io::Error| error.kind() == std::io::ErrorKind::ConnectionReset;
    eventually(|| socket.take_error().unwrap().is_some_and(reset));
}

#[test]
fn sigterm_ends_the_feeds_and_waits_for_no_stalled_reader() {
    let mut server = Server::start();
    let phone = server.guest();
    let (table, _socket) = stalled_reader(&server, &phone);
    let mut feed = phone.with("Last-Event-ID", 0).follow(&format!("{table}/events"));
    feed.ids_until(ROUNDS as i64 + 1);

    server.terminate();
    assert!(feed.ids_to_the_end().is_empty());
    assert!(server.wait().success());
    assert!(server.log().contains("without waiting for the live feeds"));
}
