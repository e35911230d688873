//! Other sheets of the same kinds, and those that can be read in two ways.

use super::*;

const MATCH: &str = "2025-03-14 Ada & Ben 1010:874 Cleo & Dev";
const PAD: &str = "2025-03-14 Ada & Ben 270:358 Cleo & Dev";

#[test]
fn one_match_reads_alike_in_every_layout_and_language() {
    let server = Server::start();
    let club = Club::found(&server);
    for file in [
        "Dato;Spiller 1;Spiller 2;Motstander 1;Motstander 2;Poeng;Poeng mot\n14.3.2025;Ada;Ben;Cleo;Dev;1010;874",
        "Date;Gagnants;Perdants;Score\n14/03/2025;Ada et Ben;Cleo et Dev;1010 - 874",
        "Datum;Sieger;Verlierer;Punkte Sieger;Punkte Verlierer\n14.3.25;Ada & Ben;Cleo & Dev;1010;874",
        "Jass vom 14. März 2025\nWir;Sie;Punkte Wir;Punkte Sie\nAda/Ben;Cleo/Dev;1010;874",
        "Paar 1;Paar 2;Resultat\nSpieltag 14.03.2025\nAda/Ben;Cleo/Dev;1010:874\nAda/Dev;Cleo/Ben;-:-",
        "Datum;Paar A;Paar B;Total B;Total A;Punkte A;Weis A;Punkte B;Weis B\n14.3.25;Ada/Ben;Cleo/Dev;874;1010;860;150;874;",
        ";Wij;;;Zij;;\nDatum;Speler;Maat;Punten;Speler;Maat;Punten\n14-03-2025;Ada;Ben;1010;Cleo;Dev;874",
        "Datum;Team A;;;Team B;;\n;Name;Name;Punkte;Name;Name;Punkte\n14.3.25;Ada;Ben;1010;Cleo;Dev;874",
        "Datum;Teams;;Punkte;\n;1;2;1;2\n14.3.25;Ada/Ben;Cleo/Dev;1010;874",
        "Datum;Koppel;Tegenstanders;Punten\n14-03-2025;Ada/Ben;Cleo/Dev;1010\n14-03-2025;Cleo/Dev;Ada/Ben;874",
        "Datum;Tisch;Name;Punkte\n14.3.25;1;Ada;1010\n;;Cleo;874\n;;Dev;874\n;;Ben;1010",
        "Date;Match;Team;Player;Score\n2025-03-14;7;A;Ada;1010\n2025-03-14;7;B;Cleo;874\n2025-03-14;7;A;Ben;1010\n2025-03-14;7;B;Dev;874",
        "Date;Table;Paire;Points\n14.3.25;1;Ada et Ben;1010\n14.3.25;1;Cleo et Dev;874",
        "Datum;Name;Partner;Punkte\n14.3.25;Ada;Ben;1010\n14.3.25;Ben;Ada;1010\n14.3.25;Cleo;Dev;874\n14.3.25;Dev;Cleo;874",
        "Dato;Ada;Eve;Cleo;Ben;Dev;Fay\n14.3.25;1010;0;874;1010;874;-\nSum;1010;0;874;1010;874;0",
        "Datum;Ada & Ben;Cleo & Dev;Eve & Fay\n14.3.25;1010;874;",
    ] {
        assert_eq!(club.lines("game=schieber", file), [MATCH], "{file}");
    }
    for file in [
        "Jass 14.03.2025\nAda & Ben;Cleo & Dev\n87;70\n80;77\n91;66\n12;145\n270;358",
        "14.03.2025\nRonde;Ada/Ben;Cleo/Dev\n1;87;70\n2;167;147\n3;258;213\n4;270;358",
        "Date;Donne;Nous;Eux;Points nous;Points eux\n14.3.25;1;Ada/Ben;Cleo/Dev;157;\n;2;;;101;56\n;3;;;12;145\n;4;;;-;157",
        "Datum;Spiel;Team 1;Team 2;Punkte 1;Punkte 2;Total 1;Total 2\n14.3.25;1;Ada/Ben;Cleo/Dev;167;147;167;147\n14.3.25;2;Ada/Ben;Cleo/Dev;91;66;258;213\n14.3.25;3;Ada/Ben;Cleo/Dev;12;145;270;358",
    ] {
        assert_eq!(club.lines("game=schieber", file), [PAD], "{file}");
    }
}

#[test]
fn where_one_match_ends_and_the_next_begins() {
    let server = Server::start();
    let club = Club::found(&server);
    let header = "Datum;Runde;Team 1;Team 2;Punkte 1;Punkte 2\n";
    let rows = |rows: &[(u8, i32, i32)]| {
        let row = |(number, one, other): &(u8, i32, i32)| {
            format!("14.3.25;{number};A/B;C/D;{one};{other}\n")
        };
        let file = header.to_owned() + &rows.iter().map(row).collect::<String>();
        club.lines("game=schieber", file)
            .join(", ")
            .replace("2025-03-14 A & B ", "")
            .replace(" C & D", "")
    };
    assert_eq!(rows(&[(1, 87, 70), (2, 80, 77), (1, 91, 66), (2, 12, 145)]), "167:147, 103:211");
    // The rounds of a tournament are whole matches.
    assert_eq!(rows(&[(1, 1010, 874), (2, 903, 981)]), "1010:874, 903:981");

    let pads = "14.3.2025\nA & B;C & D\n87;70\n80;77\nTotal;\nA & C;B & D\n91;66\n12;145";
    assert_eq!(
        club.lines("game=schieber", pads),
        ["2025-03-14 A & B 167:147 C & D", "2025-03-14 A & C 103:211 B & D"]
    );
    let twice = "Date;Name;Opponent;Score;Opponent score\n".to_owned()
        + &"14.3.25;A;B;512;430\n14.3.25;B;A;430;512\n".repeat(2);
    assert_eq!(club.lines("game=klaberjass", &twice), ["2025-03-14 A 512:430 B"; 2]);
    let spelt_twice = "Date;Name;Opponent;Score;Opponent score\n14.3.25;Zoé;B;512;430\n14.3.25;B;Zoe\u{301};430;512";
    assert_eq!(club.lines("game=klaberjass", spelt_twice), ["2025-03-14 Zoé 512:430 B"]);
    let two_days = "Jass 14.3.2025\nExported 2.4.2025\nA & B;C & D\n87;70\n80;77";
    let asked = club.import("dry_run=true", two_days).expect(200);
    assert_eq!(asked["problems"][0]["question"]["about"], "date");
    let slip = twice + "15.3.25;A;B;512;430\n15.3.25;B;A;430;521";
    assert!(club.objects_to(slip).contains("Row 6 tells of this match with other points"));
}

#[test]
fn two_plausible_readings_are_a_question_that_the_reading_answers() {
    let server = Server::start();
    let club = Club::found(&server);
    let sides = "14.3.25;Ada/Ben;Cleo/Dev";
    for (file, asked, proposed) in [
        (
            format!(
                "Datum;Team 1;Team 2;Punkte 1;Punkte 2\n{sides};167;147\n{sides};103;211\n{sides};87;70\n{sides};80;77"
            ),
            "one deal",
            "437:505",
        ),
        (
            format!("Datum;Team 1;Team 2;Punkte 1;Weis 1;Punkte 2;Weis 2\n{sides};860;150;874;0"),
            "added to the points",
            "1010:874",
        ),
        (
            format!("Datum;Team 1;Team 2;Punkte 1;Punkte 2;Total 1;Total 2\n{sides};2;0;1010;874"),
            "a side's result",
            "1010:874",
        ),
        (
            format!(
                "Datum;Team 1;Team 2;Punkte 1;Punkte 2;Wertung 1;Wertung 2\n{sides};860;874;1010;874"
            ),
            "a side's result",
            "860:874",
        ),
        (format!("Quando;Noi;Voi;Punti noi;Punti voi\n{sides};1010;874"), "guessed", "1010:874"),
        ("14.3.25;Ada;Ben;Cleo;Dev;1010;874".into(), "guessed", "1010:874"),
    ] {
        let report = club.import("game=schieber&dry_run=true", &file).expect(200);
        assert_eq!(
            each(&each(&report["problems"], "question"), "about"),
            json!(["reading"]),
            "{file}"
        );
        assert!(club.objects_to(&file).contains(asked), "{file}");
        let expected = format!("2025-03-14 Ada & Ben {proposed} Cleo & Dev");
        assert_eq!(club.lines(&reading(&report["reading"]), &file), [expected], "{file}");
    }
}

#[test]
fn evenings_read_in_every_shape_and_missing_days_are_asked_for() {
    let server = Server::start();
    let club = Club::found(&server);
    let evenings = |given: Value, file: &str| {
        let report = club
            .import(&format!("game=schieber&dry_run=true&{}", reading(&given)), file)
            .expect(200);
        assert_eq!(report["problems"], json!([]), "{file}");
        let evening = |one: &Value| json!([one["day"], each(&one["entrants"], "points")]);
        Value::from_iter(report["evening_preview"].as_array().unwrap().iter().map(evening))
    };
    let expected = json!([["2025-09-19", [900, 800]], ["2025-10-17", [700]]]);
    let listed = json!({"sheets": [{"layout": "evenings"}]});
    let undated = "Name;1. Abend;2. Abend;3. Abend\nAda;900;700;\nBen;800;0;";
    let dates = json!({"sheets": [{"dates": {"B": "2025-09-19", "C": "2025-10-17"}}]});
    for (given, file) in [
        (
            json!({}),
            "Prénom;Nom;19/09/2025;17/10/2025;21/11/2025\nAda;A;900;700;\nBen;B;800;-;\nTotal;;1700;700;",
        ),
        (
            json!({}),
            ";19.9.2025;;17.10.2025;\nName;Passe 1;Passe 2;Passe 1;Passe 2\nAda;400;500;300;400\nBen;400;400;;",
        ),
        (
            json!({}),
            "Datum;Koppel;Ronde 1;Ronde 2\n19-09-2025;A/B;400;500\n;C/D;400;400\n17-10-2025;A/C;300;400",
        ),
        (listed.clone(), "Datum;Name;Punkte\n19.9.25;Ada;900\n19.9.25;Ben;800\n17.10.25;Ada;700"),
        (listed, "Datum;Ada;Ben\n19.9.25;900;800\n17.10.25;700;"),
        (dates, undated),
    ] {
        assert_eq!(evenings(given, file), expected, "{file}");
    }
    let problems = club.import("dry_run=true", undated).json()["problems"].take();
    assert_eq!(each(&problems, "letter"), json!(["B", "C"]));
    assert!(club.objects_to("Name;19.9.2025\nAda;900\nada;800").contains("twice"));
}

#[test]
fn a_pads_sums_and_a_deals_second_telling_are_not_counted() {
    let server = Server::start();
    let club = Club::found(&server);
    let pad = |rows: &str| format!("Jass 14.3.2025\nAda & Ben;Cleo & Dev\n87;70\n80;77\n{rows}");
    let row = |time: &str, rest: &str| format!("14.3.2025 {time};{rest}\n");
    let header = "Datum;Runde;Team 1;Team 2;Punkte 1;Punkte 2\n".to_owned();
    let deals = [(1, 87, 70), (2, 80, 77), (3, 91, 66), (4, 12, 145)];
    let timed =
        deals.map(|(n, a, b)| row(&format!("20:{n}0"), &format!("{n};Ada/Ben;Cleo/Dev;{a};{b}")));
    let mirrored = deals.map(|(n, a, b)| {
        row("", &format!("{n};Ada/Ben;Cleo/Dev;{a};{b}"))
            + &row("", &format!("{n};Cleo/Dev;Ada/Ben;{b};{a}"))
    });
    for file in [
        pad("167;147\n91;66\n258;213\n12;145\n270;358"),
        pad("167;147\n91;66\n12;145\n270;358"),
        header.clone() + &timed.concat(),
        header + &mirrored.concat(),
    ] {
        assert_eq!(club.lines("game=schieber", &file), [PAD], "{file}");
    }
    for slip in ["280;358", "170;358"] {
        let file = pad(&format!("91;66\n12;145\n{slip}"));
        let report = club.import("dry_run=true&game=schieber", &file).expect(200);
        assert_eq!(report["notes"][0]["question"]["about"], "totals");
        assert_eq!(club.lines("game=schieber", &file), [PAD], "{file}");
    }
    let doubled = pad("170;144\n91;66\n12;145");
    assert_eq!(club.lines("game=schieber", doubled), ["2025-03-14 Ada & Ben 440:502 Cleo & Dev"]);
}

#[test]
fn what_stands_between_the_rows_credits_nobody_wrongly() {
    let server = Server::start();
    let club = Club::found(&server);
    let header = "Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2\n";
    let first = format!("{header}27.12.2024;Al;Bo;510;400\n");
    let days = format!("{first}Jassabend 3.1.\n;Al;Bo;520;300\nFreitag, 21. März\n;Al;Bo;530;200");
    assert_eq!(
        club.lines("game=klaberjass", days),
        ["2024-12-27 Al 510:400 Bo", "2025-01-03 Al 520:300 Bo", "2025-03-21 Al 530:200 Bo"]
    );
    let again = format!("{first}DATE;Player 1;Player 2;Points 1;Points 2\n3.1.2025;Al;Bo;520;300");
    assert_eq!(club.lines("game=klaberjass", again).len(), 2);
    for file in [
        "Datum;Al;Bo\n14.3.2025;510;400\n\nDatum;Cy;Di\n21.3.2025;520;300".to_owned(),
        format!("{first}Datum;Spieler 1;Spieler 2;Punkte 2;Punkte 1\n3.1.2025;Al;Bo;520;300"),
    ] {
        assert!(club.objects_to(&file).starts_with("These headings differ"), "{file}");
    }
    for name in ["?", "-", "0", "\"\"\"\""] {
        let detail = club.objects_to(format!("{first}3.1.2025;Al;{name};520;300"));
        assert!(detail.contains("nobody’s name"), "{name}: {detail}");
    }
}

#[test]
fn an_evening_is_not_doubled_under_another_game() {
    let server = Server::start();
    let club = Club::found(&server);
    let file = "Naam;19-09-2025\nAnouk;5100\nBram;4800";
    club.import("game=schieber", file).expect(200);
    let again = club.import("game=klaverjas", file).expect(200);
    assert!(again["notes"].to_string().contains("take that import back"), "{again}");
    assert_eq!(club.list("/tournaments").as_array().unwrap().len(), 1);
    club.import("game=klaverjas", file.replace("5100", "5000")).expect(200);
    assert_eq!(club.list("/tournaments").as_array().unwrap().len(), 2);
}

#[test]
fn what_is_odd_or_left_out_is_said() {
    let server = Server::start();
    let club = Club::found(&server);
    let note = |game: &str, file: &str| {
        let notes =
            club.import(&format!("dry_run=true&game={game}"), file).expect(200)["notes"].take();
        format!("{} {}", notes[0]["question"]["about"], notes[0]["detail"])
    };
    let header = "Datum;Team 1;Team 2;Punkte 1;Punkte 2";
    for (game, file, said) in [
        (
            "schieber",
            format!("{header};Kasse\n14.3.25;A/B;C/D;1010;874;120"),
            "\"column\" \"This column looks like scores",
        ),
        (
            "klaverjas",
            format!("{header}\n14.3.25;A/B;C/D;1010;874"),
            "\"totals\" \"The game's rules cannot give",
        ),
        (
            "schieber",
            "14.3.2025\nRunde;A/B;C/D\n1;87;70\n2;80;77\nTotal;177;147".into(),
            "\"totals\" \"The sheet's sum is 177 : 147",
        ),
        (
            "schieber",
            "Name;19.9.2025;17.10.2025;Total\nAda;900;700;900".into(),
            "\"totals\" \"The sheet's sum is 900",
        ),
    ] {
        let note = note(game, &file);
        assert!(note.starts_with(said), "{note}");
    }
    for row in
        ["14.3.25;#N/A;Ben;512;430", "14.3.25;Ada;Ben;#WERT!;#WERT!", "#BEZUG!;Ada;Ben;512;430"]
    {
        let detail = club.objects_to(format!("Datum;Spieler 1;Spieler 2;Punkte 1;Punkte 2\n{row}"));
        assert!(detail.starts_with("The spreadsheet shows the error #"), "{detail}");
    }
}

#[test]
fn four_who_play_for_themselves_read_in_every_layout() {
    let server = Server::start();
    let club = Club::found(&server);
    let numbered = |word: &str| [1, 2, 3, 4].map(|side| format!("{word} {side}")).join(";");
    let (players, points) = (numbered("Spieler"), numbered("Punkte"));
    let four = "Ada;Ben;Cleo;Dev";
    let expected = json!([[["Ada", "Ben", "Cleo", "Dev"]], [[23, 9, 41, 23]], [1], []]);
    let result = |club: &Club, query: &str, file: &[u8]| {
        let report = club.import(query, file).expect(200);
        let [players, totals, winner] =
            ["players", "totals", "winner"].map(|field| each(&report["preview"], field));
        json!([players, totals, winner, report["problems"]])
    };
    let matches = format!("Datum;{players};{points}\n14.3.25;{four};23;9;41;23");
    for file in [
        &matches,
        &format!("Datum;{players};{}\n14.3.25;{four};23;9;41;23", numbered("Differenz")),
        &format!("Datum;Runde;{players};{points}\n14.3.25;1;{four};20;0;11;4\n;2;;;;;3;9;30;19"),
        &format!("14.3.2025\nRunde;{four}\n1;20;0;11;4\n2;3;2;12;17\n3;0;7;18;2\nTotal;23;9;41;23"),
        "Datum;Ada;Ben;Eve;Cleo;Dev\n14.3.25;23;9;;41;23",
        "Datum;Tisch;Name;Differenz\n14.3.25;1;Ada;23\n;;Ben;9\n;;Cleo;41\n;;Dev;23",
        "14.3.2025\n;Ada;;Ben;;Cleo;;Dev;\nRunde;Punkte;Diff;Punkte;Diff;Punkte;Diff;Punkte;Diff\n\
         1;60;20;0;0;51;11;46;4\n2;33;3;29;9;70;30;25;19",
    ] {
        let found = result(&club, "game=differenzler&dry_run=true", file.as_bytes());
        assert_eq!(found, expected, "{file}");
    }
    assert!(club.objects_to(&matches).contains("If each played for themselves"));
    club.import("game=differenzler", &matches).expect(200);
    for query in ["rows=matches", "rows=rounds&format=xlsx&locale=nl", "format=json"] {
        assert_eq!(result(&Club::found(&server), "", &club.export(query).body), expected);
    }
}

#[test]
fn a_rows_own_sides_say_whether_a_free_slate_had_pairs() {
    let server = Server::start();
    let club = Club::found(&server);
    let pairs = "Datum;Team 1;Team 2;Punkte 1;Punkte 2\n14.3.25;Ada/Ben;Cleo/Dev;1010;874";
    assert_eq!(club.lines("game=free", pairs), [MATCH]);
    for game in ["free", "handjass"] {
        let alone = "Datum;Ada;Ben;Cleo;Dev\n14.3.25;510;474;440;460";
        let report = club.import(&format!("dry_run=true&game={game}"), alone).expect(200);
        let totals = each(&report["preview"], "totals");
        assert_eq!((totals, &report["problems"]), (json!([[510, 474, 440, 460]]), &json!([])));
    }
}
