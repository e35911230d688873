//! A sheet of each kind that clubs keep. All are model-written, with invented names and numbers.

use super::workbooks::{ods, xls, xlsx};
use super::*;

const FIRST: &str = "2025-02-06 Kari & Ola 1130:754 Nils & Tove";
const SECOND: &str = "2025-02-13 Kari & Nils 866:1018 Ola & Tove";
const PAD: &str = "2025-02-06 Kari & Ola 251:220 Nils & Tove";
const HEADER: &str = "Dato;Lag 1;Lag 2;Poeng 1;Poeng 2";
const ROWS: [&str; 2] =
    ["2025-02-06;Kari & Ola;Nils & Tove;1130;754", "2025-02-13;Kari & Nils;Ola & Tove;866;1018"];

/// It gives these matches and so many notes, with no question: once, and by its reading elsewhere.
/// Returns the club's players.
#[track_caller]
fn imports_as(game: &str, file: impl AsRef<[u8]>, expected: &[&str], notes: usize) -> Value {
    let server = Server::start();
    let (club, other) = (Club::found(&server), Club::found(&server));
    let report = club.import(&format!("game={game}"), &file).expect(200);
    assert_eq!(club.results(), expected);
    assert_eq!(each(&report["notes"], "question"), json!(vec![Value::Null; notes]), "{report}");
    assert_eq!(counts(&club.import(&format!("game={game}"), &file).expect(200))[0], 0);
    other.import(&reading(&report["reading"]), &file).expect(200);
    assert_eq!(other.results(), expected);
    each(&club.list("/players"), "name")
}

#[test]
fn a_total_beside_its_parts_is_the_score() {
    let file = "Datum;Wij;Zij;Totaal wij;Totaal zij;Punten wij;Punten zij;Roem wij;Roem zij\n\
        16-02-2025;Femke/Joost;Sanne/Wim;1480;1652;1400;1192;80;460";
    imports_as("klaverjas", file, &["2025-02-16 Femke & Joost 1480:1652 Sanne & Wim"], 0);
}

#[test]
fn deals_are_one_match_in_a_list_and_on_a_pad() {
    let list = "Date,Deal,Team A,Team B,Score A,Score B\n\
        2025-02-06,1,Kari & Ola,Nils & Tove,101,56\n\
        2025-02-06,2,Kari & Ola,Nils & Tove,33,124\n\
        2025-02-06,3,Kari & Ola,Nils & Tove,117,40";
    imports_as("schieber", list, &[PAD], 0);
    let pad = "Jasskveld 6.2.2025\n;Kari og Ola;Nils og Tove\nRunde;Vi;De\n\
        1;101;56\n2;33;124\n3;117;40\nSum;251;220";
    imports_as("schieber", pad, &[PAD], 0);
}

#[test]
fn a_worksheet_that_repeats_the_others_adds_nothing() {
    let [first, second] = ROWS.map(|row| format!("{HEADER}\n{row}"));
    let all = format!("{first}\n{}", ROWS[1]);
    let file = xlsx(&[("Uke 6", &first), ("Uke 7", &second), ("Alle", &all)], &[]);
    imports_as("schieber", file, &[FIRST, SECOND], 2);
}

#[test]
fn a_match_that_each_player_tells_of_is_one() {
    let file = "Datum;Spieler;Partner;Gegner 1;Gegner 2;Punkte;Gegenpunkte\n\
        6.2.25;Kari;Ola;Nils;Tove;1130;754\n6.2.25;Tove;Nils;Ola;Kari;754;1130\n\
        6.2.25;Ola;Kari;Nils;Tove;1130;754\n6.2.25;Nils;Tove;Kari;Ola;754;1130";
    imports_as("belote", file, &[FIRST], 0);
}

#[test]
fn rows_at_nothing_and_fixtures_are_left_out_with_a_note() {
    let (played, sides) = (format!("{HEADER}\n{}", ROWS[0]), "Kari & Nils;Ola & Tove");
    imports_as("belote", format!("{played}\n2025-02-13;{sides};0;0"), &[FIRST], 1);
    let fixtures = format!("{played}\n2025-02-13;{sides};;\n2099-02-13;{sides};;");
    imports_as("schieber", fixtures, &[FIRST], 2);
}

#[test]
fn a_player_is_known_by_the_whole_name_whatever_its_spaces() {
    let players = |file: &str, second: &str| {
        let expected = ["2025-02-06 Kari Moe 507:388 Nils Aas", second];
        imports_as("klaberjass", file, &expected, 0)
    };
    let spaced = "Date,Player A,Player B,Score A,Score B\n\
        2025-02-06,Kari Moe,Nils Aas,507,388\n2025-02-13,Kari\u{a0}Moe,Nils   Aas,412,530";
    assert_eq!(
        players(spaced, "2025-02-13 Kari Moe 412:530 Nils Aas"),
        json!(["Kari Moe", "Nils Aas"])
    );
    let apart = "Date;Nom 1;Prénom 1;Points 1;Nom 2;Prénom 2;Points 2\n\
        6.2.2025;Moe;Kari;507;Aas;Nils;388\n13.2.2025;Moe;Ola;412;Aas;Nils;530";
    assert_eq!(
        players(apart, "2025-02-13 Ola Moe 412:530 Nils Aas"),
        json!(["Kari Moe", "Nils Aas", "Ola Moe"])
    );
}

#[test]
fn a_column_for_each_player_pairs_those_with_the_same_points() {
    let file =
        "Dato;Kari;Nils;Ola;Per;Tove\n6.2.2025;1130;754;1130;;754\n13.2.2025;866;866;1018;;1018";
    imports_as("schieber", file, &[FIRST, SECOND], 0);
}

#[test]
fn a_date_is_written_once_or_in_the_tab() {
    let file = format!("{HEADER}\n{}\n;A/B;C/D;900;984\n{}\n;A/C;B/D;940;944", ROWS[0], ROWS[1]);
    let others = ["2025-02-06 A & B 900:984 C & D", "2025-02-13 A & C 940:944 B & D"];
    imports_as("schieber", file, &[FIRST, others[0], SECOND, others[1]], 0);
    let [first, second] = ROWS.map(|row| format!("{}\n{}", &HEADER[5..], &row[11..]));
    let tabs = xlsx(&[("6.2.2025", &first), ("Kveld 13.02.25", &second)], &[]);
    imports_as("schieber", tabs, &[FIRST, SECOND], 0);
}

#[test]
fn sides_go_by_many_headings() {
    for file in [
        "Datum;Winnaar 1;Winnaar 2;Verliezer 1;Verliezer 2;Uitslag\n6.2.25;Kari;Ola;Nils;Tove;1130-754",
        "Date,T1Player1,T1Player2,T2Player1,T2Player2,We,They\n6.2.25,Kari,Ola,Nils,Tove,1130,754",
        "Datum;Paar;Gegner;Punkte;Punkte Gegner\n6.2.25;Kari und Ola;Nils und Tove;1130;754",
    ] {
        imports_as("schieber", file, &[FIRST], 0);
    }
    let rows = "Date;Équipe A;;;Équipe B\n;Joueur 1;Joueur 2;Points;Joueur 1;Joueur 2;Points\n\
        2025-02-06;Kari;Ola;1130;Nils;Tove;754\n2025-02-13;Kari;Nils;866;Ola;Tove;1018";
    let merged = xlsx(&[("Parties", rows)], &[(0, 0, 1, 0), (0, 1, 0, 3), (0, 4, 0, 6)]);
    imports_as("schieber", merged, &[FIRST, SECOND], 0);
}

#[test]
fn opendocument_and_old_excel_read_like_the_rest() {
    let rows = format!("{HEADER}\n{}", ROWS.join("\n"));
    for file in [ods(&rows), xls(&rows)] {
        imports_as("schieber", file, &[FIRST, SECOND], 0);
    }
}

fn season(club: &Club) -> Value {
    let table = club.owner.get(&club.path("/tournament-standings")).expect(200);
    let row = |row: &Value| json!([row["player"]["name"], row["total"]]);
    json!([
        each(&table["tournaments"], "day"),
        Value::from_iter(table["items"].as_array().unwrap().iter().map(row))
    ])
}

#[test]
fn a_column_for_each_evening_feeds_the_seasons_table() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = "Stand 2024/25\n\nNr;Naam;20-09-2024;18-10-2024;15-11-2024;Totaal;Gem.\n\
        1;Femke;4980;5210;5044;15234;5078\n2;Joost;5102;4388;4870;14360;4786,7\n\
        3;Wim;;5322;4790;10112;5056";
    let import = || club.import("game=klaverjas", file).expect(200);
    let report = import();
    assert_eq!((&report["evenings"], &report["notes"]), (&json!(3), &json!([])));
    let totals = json!([["Femke", 15234], ["Joost", 14360], ["Wim", 10112]]);
    let expected = json!([["2024-09-20", "2024-10-18", "2024-11-15"], totals]);
    assert_eq!(season(&club), expected);
    assert_eq!(import()["skipped_evenings"], 3);
    assert_eq!(season(&club), expected);

    let moved = Club::found(&server);
    moved.import("", club.export("format=json").body).expect(200);
    assert_eq!(season(&moved), expected);
    for club in [club, moved] {
        club.take_back(1).expect(204);
        assert_eq!((season(&club), club.list("/players")), (json!([[], []]), json!([])));
    }
}

#[test]
fn a_column_for_each_passe_is_one_finished_evening() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = "Herbstjass 8.11.2025\nPlatz;Name;Passe 1;Passe 2;Passe 3;Passe 4;Summe\n\
        1;Kari;1130;866;1002;955;3953\n2;Tove;754;1018;1002;929;3703\n3;Nils;754;866;882;929;3431";
    club.import("game=schieber", file).expect(200);
    let totals = json!([["Kari", 3953], ["Tove", 3703], ["Nils", 3431]]);
    assert_eq!(season(&club), json!([["2025-11-08"], totals]));
    let evening = &club.list("/tournaments")[0];
    assert_eq!(evening["name"], "Herbstjass 8.11.2025");
    let path = format!("/v1/tournaments/{}", evening["id"].as_str().unwrap());
    let ranking = club.owner.get(&format!("{path}/ranking")).expect(200);
    let best = &ranking["items"][0];
    assert_eq!(
        (&ranking["status"], &best["wins"], &best["draws"]),
        (&json!("finished"), &json!(0), &json!(0))
    );
    assert_eq!(each(&best["sessions"], "points"), json!([1130, 866, 1002, 955]));
    assert_eq!(each(&best["sessions"], "outcome"), json!([null, null, null, null]));
    assert_eq!(club.owner.delete(&format!("{path}/sessions/4")).status, 409);
    assert_eq!(club.owner.delete(&format!("{path}/entrants/1")).status, 409);
}

#[test]
fn a_sheet_under_the_wrong_game_is_taken_back_and_imported_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = format!("{HEADER}\n6.2.25;A/B;C/D;1480;1652\n13.2.25;A/C;B/D;1590;1442");
    let guessed = club.import("", &file).expect(200);
    assert_eq!(guessed["notes"][0]["question"]["about"], "game");
    let skipped = club.import("game=klaverjas", &file).expect(200);
    assert!(skipped["notes"][0]["detail"].as_str().unwrap().contains("take that import back"));
    club.take_back(guessed["import"].as_u64().unwrap()).expect(204);
    club.import("game=klaverjas", &file).expect(200);
    assert_eq!(each(&json!(club.matches()), "game"), json!(["klaverjas", "klaverjas"]));
}

#[test]
fn a_winner_without_points_counts_for_wins_and_ratings_only() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = "Date;Player 1;Player 2;Winner\n6.2.25;Kari;Nils;Nils\n6.2.25;Kari;Nils;2";
    assert_eq!(counts(&club.import("game=klaberjass", file).expect(200)), [2, 0, 0]);
    let longer = format!("{file}\n6.2.25;Nils;Kari;Kari");
    assert_eq!(counts(&club.import("game=klaberjass", &longer).expect(200)), [1, 0, 2]);
    let by_hand = club.owner.open_match(club.table(&["Kari", "Nils"], json!({"winner": 0})));
    let corrected = json!({"winner": 1});
    club.owner.with("If-Match", "\"2\"").put(&format!("{by_hand}/totals"), corrected).expect(200);
    club.owner
        .post("/v1/matches", club.table(&["A", "B"], json!({"winner": 2})))
        .refused_at("/winner");
    club.enter("2025-02-07T19:00:00Z", &["Kari", "Nils"], &[300, 510]);

    let standings = club.list("/standings");
    let best = ["played", "won", "lost", "points_for"].map(|field| &standings[0][field]);
    assert_eq!(json!([standings[0]["player"]["name"], best]), json!(["Nils", [5, 4, 1, 510]]));
    assert!(standings[0]["rating"].as_f64() > standings[1]["rating"].as_f64());
    assert!(club.export("").text().contains("Kari,,Nils,,,,,,Nils,finished"));
    for query in ["rows=matches", "rows=rounds&format=xlsx", "format=json"] {
        let moved = Club::found(&server);
        moved.import("", club.export(query).body).expect(200);
        assert_eq!(moved.record(), club.record(), "{query}");
    }
    command(&["check", "--database", &server.database.location]).unwrap();
}

#[test]
fn a_teams_players_are_asked_for_once_and_remembered() {
    let server = Server::start();
    let club = Club::found(&server);
    let file =
        format!("{HEADER}\n6.2.25;Bauern;Eicheln;1130;754\n6.2.25;Stöck und Stich;Bauern;866;1018");
    for query in ["game=schieber&", ""] {
        let problems =
            club.import(&format!("{query}dry_run=true"), &file).json()["problems"].take();
        let teams = json!(["Bauern", "Eicheln", "Stöck und Stich"]);
        assert_eq!(each(&each(&problems, "question"), "name"), teams);
        assert_eq!(problems[1]["detail"], "Who plays in the team “Eicheln”?");
    }
    let names = json!({"Bauern": ["Reto", "Silvia"], "Eicheln": ["Urs", "Vera"], "Stöck und Stich": ["Walti", "Zita"]});
    club.import(&reading(&json!({"game": "schieber", "names": names})), &file).expect(200);
    let expected = [
        "2025-02-06 Reto & Silvia 1130:754 Urs & Vera",
        "2025-02-06 Walti & Zita 866:1018 Reto & Silvia",
    ];
    assert_eq!(club.results(), expected);
    let next = "Datum;Team 1;Team 2;Punkte 1;Punkte 2\n22.11.2025;Eicheln;Bauern;900;984";
    assert_eq!(club.lines("game=schieber", next), ["2025-11-22 Urs & Vera 900:984 Reto & Silvia"]);
}
