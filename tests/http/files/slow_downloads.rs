use std::io::Read;
use std::time::Duration;

use super::*;

/// A download of more than the sockets and the server buffer, whose reader has taken nothing yet.
fn paused_download(server: &Server) -> (Club, impl Read + use<>) {
    let club = Club::found(server);
    let names = ["A", "B", "C", "D"].map(|name| format!("{name}{}", "🂡".repeat(95)));
    let row = |points| format!("2025-03-04;{};{points};0\n", names.join(";"));
    let header = "Date;Player 1;Partner 1;Player 2;Partner 2;Points 1;Points 2\n".to_owned();
    club.import("", (1001..=1500).map(row).fold(header, |file, row| file + &row)).expect(200);
    let download = club.owner.begin("GET", &club.path("/export"), &[]).unwrap();
    (club, download.into_body().into_reader())
}

fn lines_in(mut download: impl Read) -> std::io::Result<usize> {
    let mut file = String::new();
    download.read_to_string(&mut file).map(|_| file.lines().count())
}

#[test]
fn a_paused_download_holds_no_snapshot() {
    let server = Server::start_with(&["--stall-timeout=600"]);
    let (club, download) = paused_download(&server);
    club.enter("2025-12-25T19:00:00Z", &["Anna", "Beat"], &[512, 3]);
    let database = &server.database;
    eventually(|| {
        if database.is_postgres() {
            let open = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()
                        AND backend_xmin IS NOT NULL AND pid <> pg_backend_pid()";
            return database.select(open).is_empty();
        }
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        std::fs::metadata(format!("{}-wal", database.location)).unwrap().len() == 0
    });
    assert_eq!(lines_in(download).unwrap(), 501);
}

#[cfg(unix)]
#[test]
#[ignore = "waits out the 30 s that actix would allow"]
fn sigterm_lets_a_slow_download_finish() {
    let mut server = Server::start();
    let (_, download) = paused_download(&server);
    server.terminate();
    std::thread::sleep(Duration::from_secs(33));
    assert_eq!(lines_in(download).unwrap(), 501);
    assert!(server.wait().success());
}

#[cfg(unix)]
#[test]
fn the_stop_timeout_or_a_second_signal_cuts_a_download_off() {
    for (flag, signals_again) in [("--stop-timeout=1", false), ("--stop-timeout=600", true)] {
        let mut server = Server::start_with(&[flag, "--stall-timeout=600"]);
        let (_, download) = paused_download(&server);
        server.terminate();
        if signals_again {
            eventually(|| {
                server.terminate();
                server.log().contains("without waiting for the requests")
            });
        }
        assert!(server.wait().success());
        assert!(lines_in(download).is_err(), "it looked whole");
        let log = std::fs::metadata(format!("{}-wal", server.database.location));
        assert_eq!(log.map_or(0, |log| log.len()), 0);
    }
}
