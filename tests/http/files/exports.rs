use std::io::Read;

use super::*;

#[test]
fn a_csv_file_opens_in_the_excel_of_its_locale() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter("2025-12-24T23:30:00Z", &FOUR, &[2512, -40]);
    let german = club.export("locale=de");
    assert_eq!(
        german.text(),
        format!(
            "\u{feff}Datum;Spiel;Spieler 1;Partner 1;Spieler 2;Partner 2;Spieler 3;Punkte 1;Punkte 2;\
             Punkte 3;Sieger;Status;Hausregeln;Zeitzone;Partie-ID\r\n\
             2025-12-25 00:30:00;schieber;Müller;\"Bjørn; \"\"der Bär\"\"\";'=1+1;007;;2512;-40;;\
             \"Müller & Bjørn; \"\"der Bär\"\"\";beendet;;UTC+01:00;{}\r\n",
            table.trim_start_matches("/v1/matches/")
        )
    );
    assert_eq!(german.header("content-type"), "text/csv; charset=utf-8");
    assert_eq!(
        german.header("content-disposition"),
        "attachment; filename=\"Jassclub-Rossli-Partien.csv\"; \
         filename*=UTF-8''Jassclub%2DR%C3%B6ssli%2DPartien.csv"
    );
    let rating = format!("{:.2}", club.list("/standings")[0]["rating"].as_f64().unwrap());
    for (locale, separator, mark) in [("en", ",", "."), ("de-CH", ";", "."), ("nb", ";", ",")] {
        let row = ["1", "Müller", "1", "1", "0", "0", "2512", "-40", &rating.replace('.', mark)];
        let standings = club.export(&format!("rows=standings&locale={locale}")).text();
        assert!(standings.contains(&row.join(separator)), "{standings}");
    }
}

#[test]
fn an_export_is_filtered_by_the_clubs_days_and_by_game() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2025-12-24T22:59:00Z", &FOUR, &[1, 0]);
    club.enter("2025-12-24T23:00:00Z", &FOUR[..2], &[2, 0]);
    let totals = |query: &str| {
        let archive = club.export(&format!("format=json&{query}")).json();
        let rows = club.export(query).text().lines().count() - 1;
        assert_eq!(archive["matches"].as_array().unwrap().len(), rows);
        each(&archive["matches"], "totals")
    };
    assert_eq!(totals("to=2025-12-24"), json!([[1, 0]]));
    assert_eq!(totals("from=2025-12-25&to=2025-12-25"), json!([[2, 0]]));
    assert_eq!(totals("game=schieber"), json!([[1, 0]]));
    assert_eq!(totals("from=2026-01-01"), json!([]));
    for (field, value) in [("format", "pdf"), ("locale", "xx"), ("game", "skat"), ("from", "3.4.")]
    {
        let wrong = club.owner.get(&club.path(&format!("/export?{field}={value}")));
        wrong.refused_at(&format!("/{field}"));
    }
    server.guest().get(&club.path("/export")).problem(404, "not_found");
}

#[test]
fn an_export_shows_one_moment_and_a_reader_who_pauses_blocks_no_writer() {
    let server = Server::start();
    let club = Club::found(&server);
    // More than the sockets and the server buffer, and all at one time, across many pages.
    let names = FOUR.map(|name| format!("{}{}", name.replace([';', '"'], ""), "🂡".repeat(80)));
    let row = |points| format!("2025-03-04;{};{points};0\n", names.join(";"));
    let header = "Date;Player 1;Partner 1;Player 2;Partner 2;Points 1;Points 2\n".to_owned();
    club.import("", (1001..=1500).map(row).fold(header, |file, row| file + &row)).expect(200);
    let before = club.export("").text();
    assert_eq!(before.lines().count(), 501);

    let paused = club.owner.begin("GET", &club.path("/export"), &[]).unwrap();
    club.enter("2025-12-25T19:00:00Z", &["Anna", "Beat"], &[512, 3]);
    let mut file = String::new();
    paused.into_body().into_reader().read_to_string(&mut file).unwrap();
    assert!(file == before, "the export has {} lines", file.lines().count());

    // Readers who leave give their turns back.
    (0..20).for_each(|_| drop(club.owner.begin("GET", &club.path("/export"), &[]).unwrap()));
    assert_eq!(club.export("").text().lines().count(), 502);

    let spoil = "UPDATE events SET body = 'spoilt' WHERE match_id IN \
        (SELECT id FROM matches WHERE game = 'klaberjass')";
    server.database.execute(spoil);
    assert!(club.owner.try_send("GET", &club.path("/export"), "").is_err(), "it looked whole");
    club.owner.get(&club.path("/export?format=xlsx")).problem(500, "internal_error");
}

#[test]
fn a_files_name_tells_its_season_or_days_and_its_game() {
    let server = Server::start();
    let club = Club::found(&server);
    let season = json!({"name": "Winter 25/26", "from": "2025-10-01", "to": "2026-03-31"});
    let season = club.owner.post(&club.path("/seasons"), season).expect(201)["id"].take();
    for (query, name) in [
        (format!("season={}", season.as_str().unwrap()), "Matches-Winter-25-26.csv"),
        (
            "from=2025-10-01&to=2026-03-31&game=jass".into(),
            "Matches-jass-2025-10-01-2026-03-31.csv",
        ),
        ("format=json&from=2025-10-01".into(), "Rossli-2025-10-01.json"),
    ] {
        let named = club.export(&query).header("content-disposition").to_owned();
        assert!(named.contains(name), "{named}");
    }
}

#[test]
fn one_match_is_exported_by_itself_in_a_club_or_outside() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter("2025-03-04T19:00:00Z", &["Anna", "Beat"], &[152, 300]);
    let rounds = json!({"rounds": [round(90), round(100)]});
    for table in
        [club.table(&["Anna", "Beat"], rounds.clone()), with(new_match("klaberjass", 2), rounds)]
    {
        let path = format!("{}/export?locale=de", club.owner.open_match(table));
        let file = club.owner.get(&path);
        assert_eq!(counts(&Club::found(&server).import("", file.body).expect(200)), [1, 2, 0]);
        server.guest().get(&path).problem(404, "not_found");
    }
}
