use super::*;

#[test]
fn every_table_in_every_format_and_locale_comes_back_as_the_same_record() {
    let server = Server::start();
    let club = busy_club(&server);
    let record = club.record();
    let locales = ["en", "en-GB", "en-US", "de", "de-CH", "nl", "fr", "nb"];
    for (format, locale) in locales.iter().flat_map(|locale| [("csv", locale), ("xlsx", locale)]) {
        // Not the struck round, nor the two of the match with a penalty.
        for (rows, rounds) in [("matches", 0), ("rounds", 15)] {
            let query = format!("format={format}&rows={rows}&locale={locale}");
            let (file, empty) = (club.export(&query).body, Club::found(&server));
            let elsewhere = json!({"time_zone": "America/New_York"});
            empty.owner.patch(&empty.path(""), elsewhere).expect(200);
            assert_eq!(counts(&empty.import("", &file).expect(200)), [13, rounds, 0], "{query}");
            assert_eq!(empty.record(), record, "{query}");
            assert_eq!(counts(&empty.import("", &file).expect(200)), [0, 0, 13], "{query}");
        }
    }
}

#[test]
fn a_copy_of_a_club_adds_nothing_to_the_original() {
    let server = Server::start();
    let (club, copy) = (busy_club(&server), Club::found(&server));
    copy.import("", club.export("").body).expect(200);
    for query in ["format=csv", "format=xlsx&rows=rounds", "format=json"] {
        for source in [&club, &copy] {
            assert_eq!(counts(&club.import("", source.export(query).body).expect(200)), [0, 0, 13]);
        }
    }
}

#[test]
fn rounds_may_be_sorted_and_an_edited_one_is_never_passed_over_in_silence() {
    let server = Server::start();
    let club = Club::found(&server);
    club.owner
        .open_match(club.table(&["Anna", "Beat"], json!({"rounds": [round(90), round(100)]})));
    let file = club.export("rows=rounds").text();
    let [header, first, second] = file.lines().collect::<Vec<_>>()[..] else { panic!("{file}") };
    let tried =
        |lines: &[&str]| Club::found(&server).import("dry_run=true", lines.join("\n")).json();

    let sorted = tried(&[header, second, first]);
    assert_eq!((counts(&sorted), &sorted["notes"]), ([1, 2, 0], &json!([])));
    assert_eq!(sorted["preview"][0]["totals"], json!([210, 114]));
    let edited = tried(&[header, &first.replacen(",100,62,", ",90,72,", 1), second]);
    assert_eq!((counts(&edited), &edited["notes"][0]["row"]), ([1, 0, 0], &json!(2)));
    let doubled = tried(&[header, first, second, second]);
    assert_eq!(each(&doubled["problems"], "column"), json!(["Match ID"]));
}

#[test]
fn a_voided_match_stays_void_in_every_format_and_when_its_sheet_is_imported_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let sheet = "Date,Player 1,Player 2,Points 1,Points 2\n2025-03-04,Anna,Beat,510,300";
    club.import("", sheet).expect(200);
    let id = club.matches()[0]["id"].take();
    club.owner.post_empty(&format!("/v1/matches/{}/abandon", id.as_str().unwrap())).expect(200);
    assert_eq!(counts(&club.import("", sheet).expect(200)), [0, 0, 1]);
    assert_eq!(club.list("/standings"), json!([]));
    for query in ["format=csv", "format=xlsx&rows=rounds", "format=json"] {
        let copy = Club::found(&server);
        copy.import("", club.export(query).body).expect(200);
        assert_eq!(copy.record(), club.record(), "{query}");
    }
}

#[test]
fn an_unfinished_match_goes_on_from_its_imported_totals() {
    let server = Server::start();
    let club = Club::found(&server);
    let sheet =
        "Date,Player 1,Player 2,Points 1,Points 2,Status\n2025-03-04,Anna,Beat,450,9,playing";
    club.import("", sheet).expect(200);
    let rounds = format!("/v1/matches/{}/rounds", club.matches()[0]["id"].as_str().unwrap());
    let after = club.owner.post(&rounds, round(90)).expect(201)["match"].take();
    assert_eq!((&after["totals"], &after["winner"]), (&json!([550, 71]), &json!(0)));
    let copy = Club::found(&server);
    copy.import("", club.export("format=json").body).expect(200);
    assert_eq!(copy.record(), club.record());
}

#[test]
fn a_name_that_a_sheet_would_take_for_something_else_comes_back_from_every_seat() {
    let server = Server::start();
    let club = Club::found(&server);
    for name in ["X", "-", "-:-", "?", "0", "N/A", "#N/A", "Bye", "Total", "Date", "A & B"] {
        for seat in 0..4 {
            let mut names = ["Anna", "Beat", "Cleo", "Daan"];
            names[seat] = name;
            let more = json!({"game": "schieber", "totals": [2510, 2000]});
            club.owner.open_match(club.table(&names, more));
        }
    }
    let sorted = |mut lines: Vec<String>| {
        lines.sort();
        lines
    };
    for query in ["format=csv&rows=matches", "format=xlsx&rows=rounds"] {
        let copy = Club::found(&server);
        copy.import("", club.export(query).body).expect(200);
        assert_eq!(sorted(copy.results()), sorted(club.results()), "{query}");
    }
}
