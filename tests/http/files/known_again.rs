//! A sheet comes again, whatever has happened to its matches and its names meanwhile.

use super::*;

const HEADER: &str = "Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2\n";

fn run(club: &Club, query: &str, rows: &str) -> Value {
    club.import(&format!("game=klaberjass&{query}"), format!("{HEADER}{rows}")).expect(200)
}

fn questions(report: &Value) -> Vec<Value> {
    let all = ["problems", "notes"].iter().flat_map(|list| report[list].as_array().unwrap());
    all.filter_map(|remark| remark.get("question").cloned()).collect()
}

#[test]
fn a_row_is_known_after_any_mending_of_its_match_its_names_and_its_club() {
    let server = Server::start();
    for time in ["", " 23:30"] {
        let club = Club::found(&server);
        let rows = |name: &str, is_swapped: bool| {
            let row = |day: i32| match is_swapped {
                false => format!("{day}.3.2025{time};{name};Beat;51{day};300\n"),
                true => format!("{day}.3.2025{time};Beat;{name};300;51{day}\n"),
            };
            (1..=5).map(row).collect::<String>()
        };
        run(&club, "", &rows("Hansi", false));
        let paths = club
            .matches()
            .into_iter()
            .map(|it| format!("/v1/matches/{}", it["id"].as_str().unwrap()));
        let (paths, seen) = (Vec::from_iter(paths), club.owner.with("If-Match", "\"2\""));
        seen.put(&format!("{}/totals", paths[0]), json!({"totals": [151, 300]})).expect(200);
        club.owner.post_empty(&format!("{}/abandon", paths[1])).expect(200);
        seen.patch(&paths[2], json!({"played_at": "2025-02-01T19:00:00Z"})).expect(200);
        seen.patch(&paths[3], json!({"players": [{"name": "Hansi"}, {"name": "Urs"}]})).expect(200);
        let into = json!({"into": club.player("Johann")});
        club.owner.post(&club.player_path("Hansi", "/merge"), into).expect(200);
        for zone in ["Europe/Zurich", "Pacific/Auckland", "America/Los_Angeles"] {
            club.owner.patch(&club.path(""), json!({"time_zone": zone})).expect(200);
            for (name, is_swapped) in
                [("Hansi", false), ("Hansi", true), ("Johann", false), ("Johann", true)]
            {
                let report = run(&club, "", &rows(name, is_swapped));
                assert_eq!(counts(&report), [0, 0, 5], "{time} {zone} {name} {is_swapped}");
                assert_eq!(report["sheets"][0]["fates"][1]["known"], true);
            }
        }
        assert_eq!(counts(&run(&club, "", &rows("Johann", true).repeat(2))), [5, 0, 5]);
    }
}

#[test]
fn a_new_row_under_a_former_name_is_asked_about() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2025-03-01T19:00:00Z", &["Vreni", "Beat"], &[512, 300]);
    club.owner.patch(&club.player_path("Vreni", ""), json!({"name": "Frau Huber"})).expect(200);
    let rows = "1.3.2025;Vreni;Beat;512;300\n8.3.2025;Vreni;Beat;400;501";
    let tried = run(&club, "dry_run=true", rows);
    let asked = json!({"about": "player", "name": "Vreni", "suggestion": ["Frau Huber"]});
    assert_eq!((counts(&tried), questions(&tried)), ([1, 0, 1], vec![asked]));
    run(&club, &reading(&json!({"names": {"Vreni": ["Frau Huber"]}})), rows);
    assert_eq!(each(&club.list("/players"), "name"), json!(["Beat", "Frau Huber"]));
}

#[test]
fn what_was_said_for_an_import_goes_with_it() {
    let server = Server::start();
    let club = Club::found(&server);
    club.player("Meier");
    club.player("Reto");
    let names = |names: Value| reading(&json!({"names": names}));
    let (row, later) = ("4.3.2025;Maier;Beat;512;300", "5.3.2025;Maier;Chef;400;501");
    run(
        &club,
        &format!("file_name=M%C3%A4rz.csv&{}", names(json!({"Chef": ["Reto"]}))),
        "3.3.2025;Chef;Beat;1;2",
    );
    run(&club, &names(json!({"Maier": ["Meier"]})), row);
    let remembered = run(&club, "dry_run=true", later);
    assert_eq!(remembered["reading"]["names"], json!({"Chef": ["Reto"], "Maier": ["Meier"]}));
    let set_aside = run(&club, &format!("dry_run=true&{}", names(json!({"Maier": []}))), later);
    assert_eq!((questions(&remembered).len(), questions(&set_aside).len()), (0, 1));

    club.take_back(2).expect(204);
    let again = run(&club, "dry_run=true", later);
    assert_eq!(again["reading"]["names"], json!({"Chef": ["Reto"]}));
    assert_eq!(questions(&again)[0]["name"], "Maier");

    let owner = club.player_path("Reto", "/claim");
    club.owner.post_empty(&owner).expect(200);
    let first =
        ["file_name", "games", "author"].map(|field| club.list("/imports")[1][field].take());
    assert_eq!(json!(first), json!(["März.csv", ["klaberjass"], "Reto"]));
}

#[test]
fn the_reading_of_an_import_that_was_taken_back_is_asked_about() {
    let server = Server::start();
    let club = Club::found(&server);
    let columns =
        json!({"A": "date", "B": "player_1", "C": "player_2", "D": "points_2", "E": "points_1"});
    let row = "4.3.2025;Anna;Beat;512;300";
    run(&club, &reading(&json!({"sheets": [{"columns": columns}]})), row);
    club.take_back(1).expect(204);
    assert_eq!(questions(&run(&club, "dry_run=true", row)), [json!({"about": "reading"})]);
}
