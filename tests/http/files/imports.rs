use super::*;

const OLD_SHEET: &str = include_str!("old-sheet.csv");
const HEADER: &str = "Date;Player 1;Player 2;Points 1;Points 2\n";

impl Club {
    /// The matches that a file would add, a line each.
    #[track_caller]
    fn reads(&self, query: &str, file: impl AsRef<[u8]>) -> Vec<String> {
        let report = self.import(&format!("dry_run=true&{query}"), file).expect(200);
        assert_eq!(report["problems"], json!([]));
        let line = |one: &Value| {
            let day = &one["played_at"].as_str().unwrap()[..10];
            format!("{day} {} {}", one["players"], one["totals"]).replace('"', "")
        };
        report["preview"].as_array().unwrap().iter().map(line).collect()
    }

    /// The sentence of a file's first problem.
    #[track_caller]
    pub(super) fn objects_to(&self, file: impl AsRef<[u8]>) -> String {
        let report = self.import("dry_run=true", &file).expect(200);
        self.import("", &file).problem(422, "import_refused");
        report["problems"][0]["detail"].as_str().unwrap().to_owned()
    }
}

#[test]
fn a_dry_run_tells_what_the_real_run_then_does_once() {
    let server = Server::start();
    let club = Club::found(&server);
    club.player("müller");
    let tried = club.import("dry_run=true", OLD_SHEET).expect(200);
    assert_eq!(counts(&tried), [3, 0, 0]);
    assert_eq!(tried["new_players"], json!(["Bjørn", "Chloé", "Daan"]));
    assert_eq!((club.matches(), each(&club.list("/players"), "name")), (vec![], json!(["müller"])));

    let reports = at_once(3, |_| club.import("", OLD_SHEET).expect(200));
    assert_eq!(reports.iter().filter(|report| **report == tried).count(), 1);
    let matches = json!(club.matches());
    assert_eq!(each(&matches, "totals"), json!([[2512, 1980], [1000, 2503], [512, -40]]));
    assert_eq!(each(&matches, "winner"), json!([0, 1, 0]));
    let (member, _) = club.admit(&server, "member");
    member.send("POST", &club.path("/import"), OLD_SHEET).problem(403, "forbidden");
}

#[test]
fn a_match_is_known_again_in_a_longer_sheet_after_a_new_name_or_when_typed_in() {
    let server = Server::start();
    let club = Club::found(&server);
    let alike = "4.3.2025;Anna;Beat;512;300\n";
    let added = |rows: String| counts(&club.import("", format!("{HEADER}{rows}")).expect(200));
    assert_eq!(added(alike.repeat(2)), [2, 0, 0]);
    assert_eq!(added(alike.repeat(3)), [1, 0, 2]);
    club.enter("2025-03-05T19:00:00Z", &["Beat", "Anna"], &[7, 600]);
    assert_eq!(added("5.3.2025;Anna;Beat;600;7\n".repeat(2)), [1, 0, 1]);
    club.owner.patch(&club.player_path("Anna", ""), json!({"name": "Anna K."})).expect(200);
    assert_eq!(added(alike.repeat(3)), [0, 0, 3]);
    assert_eq!(each(&club.list("/players"), "name"), json!(["Anna K.", "Beat"]));
}

#[test]
fn a_sheet_reads_alike_however_it_was_saved() {
    let server = Server::start();
    let club = Club::found(&server);
    let expected = [
        "2025-03-04 [Müller,Bjørn,Chloé,Daan] [2512,1980]",
        "2025-03-04 [Müller,Chloé,Daan,Bjørn] [1000,2503]",
        "2025-12-25 [Bjørn,Müller] [512,-40]",
    ];
    let (header, rows) = OLD_SHEET.split_once('\n').unwrap();
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n";
    let semicolons = OLD_SHEET.replace(',', ";");
    let texts = [
        OLD_SHEET.replace(',', "\t").replace('\n', "\r\n\r\n"),
        OLD_SHEET.lines().map(reversed).collect(),
        format!("Jassclub Rössli\n,,\n{}\n{rows}Total,,,,,4024,4443\n", header.to_uppercase()),
        format!("{header}\n{}", rows.replace("\n2025-12", &format!("\n{header}\nWinter\n2025-12"))),
        format!("datum,speler 1,maat 1,speler 2,maat 2,punten wij,punten zij\n{rows}"),
        format!("Date,Team A Player 1,Team A Player 2,Player B1,Player B2,ScoreA,score_b\n{rows}"),
        semicolons.replace("2025-03-04", "4.3.2025").replace("1000", "1'000").replace("-40", "−40"),
        semicolons.replace("2025-03-04", "04/03/2025").replace("2025-12-25", "25/12/2025"),
        "Tag;Team 1;Team 2;Resultat\n4. März 2025;Müller & Chloé;Bjørn/Daan;2512:1980\n\
         4.3.25;Müller und Daan;Chloé + Bjørn;1'000 - 2503\n25.12.2025;Bjørn;Müller;512:-40"
            .into(),
    ];
    let utf_16 = format!("\u{feff}{OLD_SHEET}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = OLD_SHEET.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    for file in texts.map(String::into_bytes).into_iter().chain([utf_16, windows_1252]) {
        assert_eq!(club.reads("", &file), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn what_is_ambiguous_is_asked_and_not_guessed() {
    let server = Server::start();
    let club = Club::found(&server);
    let sheet = format!("{HEADER}03/04/2026;Anna;Beat;512;300");
    assert!(club.objects_to(&sheet).contains("“03/04/2026” is ambiguous"));
    assert_eq!(club.reads("locale=en-GB", &sheet), ["2026-04-03 [Anna,Beat] [512,300]"]);
    assert_eq!(club.reads("locale=en-US", &sheet), ["2026-03-04 [Anna,Beat] [512,300]"]);

    let sheet = format!("{HEADER}4.3.2025;Anna;Beat;1.000;2.000");
    assert!(club.objects_to(&sheet).contains("“1.000” is ambiguous"));
    assert_eq!(club.reads("locale=de", &sheet), ["2025-03-04 [Anna,Beat] [1000,2000]"]);

    let pairs = format!("{HEADER}4.3.2025;A & B;C/D;9;7\n4.3.2025;Müller, A.;C/D;9;7");
    assert_eq!(
        club.reads("", pairs),
        ["2025-03-04 [A,C,B,D] [9,7]", "2025-03-04 [Müller, A.,C/D] [9,7]"]
    );

    let four = "Datum;Spieler 1;Spieler 2;Spieler 3;Spieler 4;Punkte 1;Punkte 2";
    let sheet = format!("{four}\n4.3.2025;A;B;C;D;9;7");
    assert!(club.objects_to(&sheet).contains("who of the four"));
    assert_eq!(club.reads("partners=adjacent", &sheet), ["2025-03-04 [A,C,B,D] [9,7]"]);
    assert_eq!(club.reads("partners=opposite", &sheet), ["2025-03-04 [A,B,C,D] [9,7]"]);
    let sheet = format!("{four};Punkte 3;Punkte 4\n4.3.2025;A;B;C;D;9;9;7;7");
    assert_eq!(club.reads("", &sheet), ["2025-03-04 [A,C,B,D] [9,7]"]);
}

#[test]
fn every_problem_is_listed_by_row_and_column_and_nothing_is_added() {
    let server = Server::start();
    let club = Club::found(&server);
    let rows = "4.3.2025;Anna;Beat;512;300\n\n31.2.2025;Anna;;viele;3,5\n4.3.2025;Anna;anna;1;2\n\
        4.3.2025;Anna;Beat;1;000;7\n;Anna;Beat;99999999999;2";
    let sheet = format!("Winter\n{HEADER}{rows}");
    let problems = club.import("dry_run=true", &sheet).expect(200)["problems"].take();
    assert_eq!(each(&problems, "row"), json!([5, 5, 5, 5, 6, 7, 8]));
    assert_eq!(
        each(&problems, "column"),
        json!(["Date", "Player 2", "Points 1", "Points 2", null, "F", "Points 1"])
    );
    let refusal = club.import("", &sheet);
    assert!(refusal.refused_at("/rows/5/Date").starts_with("Row 5, column “Date”: “31.2.2025”"));
    assert_eq!(refusal.json()["errors"].as_array().unwrap().len(), 7);
    assert_eq!((club.matches(), club.list("/players")), (vec![], json!([])));

    let into = json!({"into": club.player("Anna")});
    club.owner.post(&club.player_path("Anni", "/merge"), into).expect(200);
    assert!(club.objects_to(format!("{HEADER}4.3.2025;Anna;Anni;1;2")).contains("Anna"));
}

#[test]
fn a_file_that_is_no_sheet_of_matches_is_refused_by_cause() {
    let server = Server::start();
    let club = Club::found(&server);
    let workbook = club.export("format=xlsx").body;
    for (file, cause) in [
        (&b""[..], "empty"),
        (b"%PDF-1.7", "PDF"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "damaged"),
        (&workbook[..workbook.len() / 2], "damaged"),
        (&club.export("rows=standings").body, "No column has the dates"),
        (b"Date;Date;Name;Name;Points;Points", "means the same"),
        (b"{\"matches\": [", "not valid JSON"),
        (b"[1, 2]", "not the export of a club"),
    ] {
        let detail = club.objects_to(file);
        assert!(detail.contains(cause), "{detail}");
    }
    let endless = format!("{HEADER}{}", "4.3.2025;A;B;1;2\n".repeat(20_001));
    let refusal = club.import("dry_run=true", endless).problem(413, "file_too_large");
    assert!(refusal["detail"].as_str().unwrap().contains("20000 matches"));
}

#[test]
fn what_a_parameter_settles_is_asked_once() {
    let server = Server::start();
    let club = Club::found(&server);
    let header = "Datum;Spieler 1;Spieler 2;Spieler 3;Spieler 4;Punkte 1;Punkte 2\n";
    let asked = |row: &str| {
        let report = club.import("dry_run=true", format!("{header}{}", row.repeat(40))).json();
        json!([each(&report["problems"], "ambiguous"), each(&report["problems"], "row")])
    };
    assert_eq!(asked("03/04/2025;A;B;C;D;9;7\n"), json!([["date", "partners"], [2, 2]]));
    assert_eq!(asked("4.3.2025;A;B;C;D;1.000;2.000\n"), json!([["number"], [2]]));
}

#[test]
fn a_row_that_may_correct_a_stored_match_gets_a_note() {
    let server = Server::start();
    let club = Club::found(&server);
    let (wrong, right) = ("4.3.2025;Anna;Beat;152;300\n", "4.3.2025;Beat;Anna;300;512\n");
    club.enter("2025-03-04T19:00:00Z", &["Anna", "Beat"], &[152, 300]);
    let notes = |rows: &[&str]| {
        let sheet = format!("{HEADER}{}", rows.concat());
        club.import("dry_run=true&game=klaberjass", sheet).expect(200)["notes"].take()
    };
    let noted = notes(&["5.3.2025;Anna;Beat;1;2\n", "4.3.2025;Anna;Daan;1;2\n", right]);
    assert_eq!(each(&noted, "row"), json!([4]));
    assert!(noted[0]["detail"].as_str().unwrap().contains("ended 300 : 152"));
    // A sheet that has both rows tells of two matches.
    assert_eq!(notes(&[right, wrong]), json!([]));
}

#[test]
fn a_voided_match_is_not_imported_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let import = || counts(&club.import("", format!("{HEADER}4.3.2025;A;B;152;300")).expect(200));
    assert_eq!(import(), [1, 0, 0]);
    let id = club.matches()[0]["id"].take();
    club.owner.post_empty(&format!("/v1/matches/{}/abandon", id.as_str().unwrap())).expect(200);
    assert_eq!(import(), [0, 0, 1]);
}

#[test]
fn a_date_in_the_future_is_a_problem_unless_it_was_exported() {
    let server = Server::start();
    let club = Club::found(&server);
    let sheet = format!("{HEADER}3.4.2962;Anna;Beat;512;300");
    assert_eq!(
        club.import("", sheet).refused_at("/rows/2/Date"),
        "Row 2, column “Date”: “3.4.2962” lies in the future. Check the year."
    );
    let tomorrow = chrono::Utc::now().date_naive().succ_opt().unwrap();
    assert_eq!(club.reads("", format!("{HEADER}{tomorrow};Anna;Beat;512;300")).len(), 1);

    let ahead = json!({"played_at": "2962-04-03T19:00:00Z", "rounds": [round(90), round(100)]});
    club.owner.open_match(club.table(&["Anna", "Beat"], ahead));
    let report = Club::found(&server).import("", club.export("rows=rounds").body).expect(200);
    assert_eq!(counts(&report), [1, 2, 0]);
    assert_eq!(each(&report["notes"], "column"), json!(["Date"]));
}

#[test]
fn the_manuals_sheet_is_read_with_the_manuals_command() {
    let server = Server::start();
    let manual = include_str!("../../../docs/files.md");
    let between = |from, to| manual.split_once(from).unwrap().1.split_once(to).unwrap().0;
    let (query, sheet) = (between("/import?", "&dry_run"), between("own sheet\n\n```\n", "```"));
    assert_eq!(Club::found(&server).reads(query, sheet).len(), 2);
}
