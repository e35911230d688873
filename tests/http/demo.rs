use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::*;

#[test]
fn the_demo_fills_a_club_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut demo = jasskeeper()
        .args(["demo", "--listen", "127.0.0.1:0"])
        .envs([("JASSKEEPER_DATABASE", folder.path().join("real.db"))])
        .env("TMPDIR", folder.path())
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut greeting = BufReader::new(demo.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut end_of_line = |mark| greeting.next().unwrap().rsplit(mark).next().unwrap().to_owned();
    let (url, password) = (end_of_line(' '), end_of_line('='));

    let visit = std::panic::catch_unwind(|| {
        let stranger = || Client::of(&url);
        let login = json!({"username": "demo", "password": password});
        let visitor = stranger().signed_in(&stranger().post("/v1/auth/login", login).expect(200));
        let list = |path: &str| visitor.get(path).expect(200)["items"].clone();
        let club = list("/v1/clubs")[0]["id"].take();
        let club = club.as_str().unwrap();
        let count = |path: &str| list(path).as_array().unwrap().len();
        assert!(count(&format!("/v1/matches?club={club}&status=finished&limit=500")) > 80);
        assert_eq!(count(&format!("/v1/clubs/{club}/standings")), 13);
        assert_eq!(count(&format!("/v1/clubs/{club}/tournaments")), 5);
        assert_eq!(count(&format!("/v1/clubs/{club}/members")), 4);
        assert_eq!(count(&format!("/v1/clubs/{club}/invitations")), 2);
        assert_eq!(count("/v1/matches?limit=10"), 10);
        assert_eq!(count("/v1/disputes"), 1);
    });

    let stop = format!("kill -TERM {}", demo.id());
    std::process::Command::new("sh").args(["-c", &stop]).status().unwrap();
    assert!(demo.wait().unwrap().success() && visit.is_ok());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
