//! Every kind of long work, killed at several points. It counts whole or not at all at each of
//! them, and the next start finishes it.

use crate::support::*;
use crate::tournaments::Evening;

const MATCHES: usize = 230;

/// Triggers that let jobs store so many portions, and never end. So the kill finds a job exactly
/// there, however fast the machine is.
struct Brake<'a>(&'a mut Server);

impl<'a> Brake<'a> {
    fn on(server: &'a mut Server, portions: u32) -> Self {
        let database = &server.database;
        database.execute(&format!("CREATE TABLE brake AS SELECT {portions} AS portions"));
        database.execute(if database.is_postgres() {
            "CREATE FUNCTION brake() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                 UPDATE brake SET portions = portions - 1 WHERE portions > 0;
                 IF TG_OP = 'DELETE' OR NOT FOUND THEN RAISE 'braked'; END IF;
                 RETURN NEW;
             END $$;
             CREATE TRIGGER brake BEFORE UPDATE OR DELETE ON jobs FOR EACH ROW EXECUTE FUNCTION brake()"
        } else {
            "CREATE TRIGGER brake_ends BEFORE DELETE ON jobs BEGIN SELECT RAISE(ABORT, 'braked'); END;
             CREATE TRIGGER brake_portions BEFORE UPDATE ON jobs BEGIN
                 SELECT RAISE(ABORT, 'braked') FROM brake WHERE portions = 0;
                 UPDATE brake SET portions = portions - 1;
             END"
        });
        Self(server)
    }

    /// Kills the server where the job stands, after each of two more portions, and lets it finish.
    fn kill_at_several_points(self, is_whole: impl Fn()) {
        let Self(server) = self;
        let stops = |server: &Server| server.log().matches("a job must wait").count();
        for _ in 0..2 {
            is_whole();
            let said = command(&["check", "--database", &server.database.location]).unwrap();
            assert!(said.contains("a server will finish this job"), "{said}");
            let before = stops(server);
            server.database.execute("UPDATE brake SET portions = 1");
            server.restart();
            eventually(|| stops(server) > before);
        }
        is_whole();
        server.database.execute(match server.database.is_postgres() {
            true => "DROP FUNCTION brake CASCADE; DROP TABLE brake",
            false => "DROP TRIGGER brake_ends; DROP TRIGGER brake_portions; DROP TABLE brake",
        });
        server.restart();
        eventually(|| count(server, "jobs") == 0);
        is_whole();
        command(&["check", "--database", &server.database.location]).unwrap();
    }
}

fn count(server: &Server, rows: &str) -> usize {
    let count = server.database.select(&format!("SELECT '' || count(*) FROM {rows}"));
    count[0].parse().unwrap()
}

/// Ada beats Ben, many times.
pub fn import(club: &Club, matches: usize) -> Response {
    let rows = (0..matches).map(|row| format!("2025-03-04,Ada,Ben,{},300\n", 500 + row));
    let sheet = "Date,Player 1,Player 2,Total 1,Total 2\n".to_owned() + &String::from_iter(rows);
    club.owner.send("POST", &club.path("/import?game=klaberjass"), sheet)
}

fn club_with_a_past(server: &Server) -> Club {
    let club = Club::found(server);
    import(&club, MATCHES).expect(200);
    club
}

#[track_caller]
pub fn assert_no_match_counts(club: &Club) {
    let listed = club.owner.get(&format!("/v1/matches?club={}", club.id)).expect(200);
    assert_eq!([&listed["items"], &club.list("/standings")], [&json!([]); 2]);
    let export = club.owner.get(&club.path("/export?format=json"));
    assert_eq!(export.expect(200)["matches"], json!([]));
}

#[test]
fn an_import_counts_for_nothing_until_it_is_whole() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let brake = Brake::on(&mut server, 2);
    import(&club, MATCHES).expect(500);
    assert!(count(brake.0, "matches") > 0);
    brake.kill_at_several_points(|| assert_no_match_counts(&club));
    assert_eq!([count(&server, "matches"), count(&server, "players")], [0, 0]);
    import(&club, 30).expect(200);
    assert_eq!(each(&club.list("/standings"), "played"), json!([30, 30]));
}

#[test]
fn an_import_that_is_taken_back_ceases_to_count_at_once() {
    let mut server = Server::start();
    let club = club_with_a_past(&server);
    assert_eq!(each(&club.list("/standings"), "played"), json!([MATCHES, MATCHES]));
    let brake = Brake::on(&mut server, 0);
    club.owner.delete(&club.path("/imports/1")).expect(204);
    brake.kill_at_several_points(|| assert_no_match_counts(&club));
    assert_eq!([count(&server, "matches"), count(&server, "players")], [0, 0]);
}

#[test]
fn a_deleted_club_is_gone_at_once() {
    let mut server = Server::start();
    let club = club_with_a_past(&server);
    let brake = Brake::on(&mut server, 0);
    club.owner.delete(&club.path("?name=Jassclub%20R%C3%B6ssli")).expect(204);
    brake.kill_at_several_points(|| {
        club.owner.get(&club.path("")).expect(404);
        assert_eq!(club.owner.get("/v1/clubs").expect(200)["items"], json!([]));
    });
    assert_eq!(server.database.traces_of(&club.id), [""; 0]);
}

#[test]
fn a_deleted_account_is_gone_at_once() {
    let mut server = Server::start();
    let club = club_with_a_past(&server);
    let account = club.owner.account();
    let brake = Brake::on(&mut server, 0);
    club.owner.post("/v1/auth/delete-account", json!({})).expect(204);
    brake.kill_at_several_points(|| drop(club.owner.get("/v1/account").expect(401)));
    assert_eq!(server.database.traces_of(&account), [""; 0]);
    assert_eq!(count(&server, "matches"), 0);
}

#[test]
fn a_guest_who_signs_in_brings_everything_along() {
    let mut server = Server::start();
    server.register("Anna");
    let (guest, tokens) = server.guest_with_tokens();
    (0..30).for_each(|_| drop(guest.open_match(endless_match())));
    let stranger = server.stranger();
    let brake = Brake::on(&mut server, 0);
    let login = json!({
        "username": "Anna", "password": PASSWORD, "guest_refresh_token": tokens["refresh_token"]
    });
    let anna = stranger.signed_in(&stranger.post("/v1/auth/login", login).expect(200));
    let matches =
        |phone: &Client| phone.get("/v1/matches").json()["items"].as_array().map(Vec::len);
    brake.kill_at_several_points(|| {
        assert_eq!(matches(&anna).unwrap() + matches(&guest).unwrap_or(0), 30);
    });
    assert_eq!((matches(&anna), count(&server, "accounts")), (Some(30), 1));
}

#[test]
fn a_merge_counts_at_once() {
    let mut server = Server::start();
    let club = club_with_a_past(&server);
    club.enter("2025-03-01T19:00:00Z", &["Adelheid", "Ben"], &[510, 200]);
    club.list("/standings");
    let (ada, record) = (club.player("Ada"), club.player_path("Adelheid", "/record"));
    let into = json!({"into": club.player("Adelheid")});
    let brake = Brake::on(&mut server, 0);
    club.owner.post(&club.path(&format!("/players/{ada}/merge")), into).expect(200);
    brake.kill_at_several_points(|| {
        assert_eq!(each(&club.list("/standings"), "played"), json!([MATCHES + 1, MATCHES + 1]));
        assert_eq!(club.owner.get(&record).expect(200)["opponents"][0]["played"], MATCHES + 1);
    });
    assert_eq!(count(&server, &format!("match_seats WHERE player_id = '{ada}'")), 0);
}

#[test]
fn a_new_name_reaches_every_match_of_its_player() {
    let mut server = Server::start();
    let club = club_with_a_past(&server);
    let changes =
        |query: &str| club.owner.get(&format!("/v1/changes?limit=500{query}")).expect(200);
    let (before, ada) = (changes(""), club.player_path("Ada", ""));
    let brake = Brake::on(&mut server, 0);
    club.owner.patch(&ada, json!({"name": "Adelheid"})).expect(200);
    brake.kill_at_several_points(|| {
        assert_eq!(each(&club.list("/players"), "name"), json!(["Adelheid", "Ben"]));
    });
    let (mut cursor, mut changed) = (before["cursor"].clone(), 0);
    while let page = changes(&format!("&cursor={}", cursor.as_str().unwrap()))
        && let more @ 1.. = page["matches"].as_array().unwrap().len()
    {
        (cursor, changed) = (page["cursor"].clone(), changed + more);
    }
    assert_eq!(changed, MATCHES);
}

#[test]
fn a_secretary_who_is_put_out_loses_the_latest_matches_at_once_and_then_all() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let (secretary, membership) = club.admit(&server, "secretary");
    import(&Club { id: club.id.clone(), owner: secretary.clone() }, MATCHES).expect(200);
    let running = secretary.open_match(club.table(&["Ada", "Ben"], json!({})));
    let brake = Brake::on(&mut server, 0);
    club.owner.delete(&membership).expect(204);
    brake.kill_at_several_points(|| {
        secretary.get(&club.path("")).expect(404);
        secretary.get(&running).expect(404);
    });
    assert_eq!(secretary.get("/v1/matches").expect(200)["items"], json!([]));
}

fn drawn_evening(club: &Club) -> Evening {
    let names = Vec::from_iter((0..80).map(|number| format!("Player {number}")));
    let request = json!({"game": "klaberjass", "day": "2026-03-07"});
    let evening = Evening::open(club, request, &Vec::from_iter(names.iter().map(String::as_str)));
    evening.draw(json!({}));
    evening
}

#[test]
fn the_tables_follow_a_tournaments_day() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let evening = drawn_evening(&club);
    let brake = Brake::on(&mut server, 0);
    club.owner.patch(&evening.path, json!({"day": "2026-03-14"})).expect(200);
    brake.kill_at_several_points(|| assert_eq!(evening.read("")["day"], "2026-03-14"));
    let that_day = format!("/v1/matches?club={}&from=2026-03-14&to=2026-03-14", club.id);
    assert_eq!(club.owner.get(&that_day).expect(200)["items"].as_array().unwrap().len(), 40);
}

#[test]
fn the_unused_tables_go_with_their_tournament() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let evening = drawn_evening(&club);
    let brake = Brake::on(&mut server, 0);
    club.owner.delete(&evening.path).expect(204);
    brake.kill_at_several_points(|| drop(club.owner.get(&evening.path).expect(404)));
    assert_eq!(count(&server, "matches"), 0);
}
