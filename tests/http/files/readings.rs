//! What the user says about a sheet, and what the club remembers of it.

use super::*;

const HEADER: &str = "Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2\n";

#[test]
fn a_reading_by_hand_is_remembered_for_the_next_such_sheet() {
    let server = Server::start();
    let club = Club::found(&server);
    let columns =
        json!({"A": "points_2", "B": "player_1", "C": "player_2", "D": "points_1", "E": "date"});
    let given = json!({"game": "klaberjass-classic", "sheets": [{"layout": "matches", "columns": columns}]});
    for header in ["", "Loro;Chi;Contro;Noi;Quando\n"] {
        let file = |title: &str, day: u8| format!("{title}{header}430;Ada;Ben;512;{day}.3.2025");
        club.import(&format!("dry_run=true&{}", reading(&given)), file("", 14)).expect(200);
        club.import("", file("", 14)).problem(422, "import_refused");
        club.import(&reading(&given), file("", 14)).expect(200);
        let next = file("Frühling\n\n", 21);
        assert_eq!(club.lines("", &next), ["2025-03-21 Ada 512:430 Ben"]);
        assert_eq!(
            club.import("dry_run=true", &next).json()["preview"][0]["game"],
            "klaberjass-classic"
        );
        Club::found(&server).import("", next).problem(422, "import_refused");
    }
}

#[test]
fn a_wrong_reading_is_refused_by_its_field() {
    let server = Server::start();
    let club = Club::found(&server);
    for (given, pointer) in [
        (json!({"sheets": [{"columns": {"A": "player_9"}}]}), "/reading/sheets/0/columns/A"),
        (json!({"sheets": [{"columns": {"1": "date"}}]}), "/reading/sheets"),
        (json!({"sheets": [{"layout": "rows"}]}), "/reading/sheets/0/layout"),
        (json!({"sheets": [{"sheet": "2019"}]}), "/reading/sheets/0/sheet"),
        (json!({"game": "skat"}), "/reading/game"),
        (json!({"locale": "xx"}), "/reading/locale"),
    ] {
        club.import(&reading(&given), HEADER).refused_at(pointer);
    }
    club.import("reading=%7B", HEADER).refused_at("/reading");
}

#[test]
fn a_near_miss_is_offered_and_a_new_spelling_doubles_nothing() {
    let server = Server::start();
    let club = Club::found(&server);
    let run = |query: &str, rows: &str| {
        club.import(&format!("game=klaberjass&{query}"), format!("{HEADER}{rows}")).expect(200)
    };
    run("", "4.3.2025;Müller;Beat;512;300");
    let both = "4.3.2025;Beat;Mueller;300;512\n5.3.2025;Mueller;Beat;400;501";
    let tried = run("dry_run=true", both);
    assert_eq!(counts(&tried), [1, 0, 1]);
    assert!(
        tried["notes"][0]["detail"].as_str().unwrap().contains("another spelling (Müller, Beat)")
    );
    let offer = json!({"about": "player", "name": "Mueller", "suggestion": ["Müller"]});
    assert_eq!(each(&tried["notes"], "question"), json!([null, offer]));
    assert_eq!(run("dry_run=true", "6.3.2025;Mueller;Beat;1;2")["notes"][0]["question"], offer);

    let another = run(
        &format!("dry_run=true&{}", reading(&json!({"names": {"Mueller": ["Mueller"]}}))),
        both,
    );
    assert_eq!((counts(&another), &another["notes"]), ([2, 0, 0], &json!([])));
    assert_eq!(counts(&run(&reading(&json!({"names": {"Mueller": ["Müller"]}})), both)), [1, 0, 1]);
    run("", "6.3.2025;Mueller;Beat;1;2");
    assert_eq!(each(&club.list("/players"), "name"), json!(["Beat", "Müller"]));

    let stranger = run("dry_run=true", "4.3.2025;Vreni;Beat;512;300");
    assert_eq!(counts(&stranger), [1, 0, 0]);
    assert!(stranger["notes"][0]["detail"].as_str().unwrap().contains("only one other name"));
}

#[test]
fn a_dry_run_shows_as_much_as_is_asked_for() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = format!("{HEADER}{}", "4.3.2025;Ada;Ben;512;300\n".repeat(75));
    let previewed =
        |query| club.import(query, &file).expect(200)["preview"].as_array().unwrap().len();
    assert_eq!([previewed("dry_run=true"), previewed("dry_run=true&preview=100")], [20, 75]);
    let sheet = club.import("dry_run=true&show_rows=2", &file).json()["sheets"][0].take();
    assert_eq!((each(&sheet["rows"], "row"), &sheet["all_rows"]), (json!([1, 2, 3]), &json!(76)));
    assert_eq!(sheet["rows"][1]["cells"]["D"], "512");
}

#[test]
fn a_tournaments_entrants_come_from_a_file() {
    let server = Server::start();
    let club = Club::found(&server);
    for (format, expected, files) in [
        (
            "drawn_partners",
            json!([["Reto Amrein"], ["Urs Bieri"]]),
            [
                "Reto Amrein\nUrs  Bieri",
                "Anmeldungen\nName\nReto Amrein\nUrs Bieri",
                "Nr;Name;Vorname;Ort\n1;Amrein;Reto;Bern\n2;Bieri;Urs;Thun",
                "Reto;Amrein\nUrs;Bieri",
            ],
        ),
        (
            "fixed_pairs",
            json!([["Ada", "Ben"], ["Cleo", "Dev"]]),
            [
                "Ada & Ben\nCleo / Dev",
                "Koppel;Betaald\nAda en Ben;ja\nCleo en Dev;nee",
                "Spieler 1;Spieler 2\nAda;Ben\nCleo;Dev",
                "Navn,Makker\nAda,Ben\nCleo,Dev",
            ],
        ),
    ] {
        let new = json!({"name": "Preisjassen", "game": "schieber", "format": format});
        let id = club.owner.post(&club.path("/tournaments"), new).expect(201)["id"].take();
        let path = format!("/v1/tournaments/{}/entrants", id.as_str().unwrap());
        for file in files {
            let list = club.owner.send("POST", &format!("{path}/read"), file).expect(200);
            let names = list["entrants"]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| each(&one["players"], "name"));
            assert_eq!(
                (Value::from_iter(names), &list["problems"]),
                (expected.clone(), &json!([])),
                "{file}"
            );
            assert!(club.owner.post(&path, json!({"entrants": list["entrants"]})).status < 300);
        }
        let broken = club.owner.send("POST", &format!("{path}/read"), "Name\n#N/A").expect(200);
        assert_eq!(each(&broken["problems"], "row"), json!([2]));
    }
}
