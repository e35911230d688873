//! Closing stores the table. It changes only by an officer's act that warns first and is listed.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;
use crate::tournaments::Evening;

/// A club whose season of 2020 has three matches and an evening.
struct Year {
    server: Server,
    club: Club,
    season: String,
    /// Anna's win over Beat.
    first: String,
    evening: Evening,
    /// Daan's win over Elin, at that evening.
    sheet: String,
}

impl Year {
    fn open() -> Self {
        let server = Server::start();
        let club = Club::found(&server);
        club.enter("2019-05-01T20:00:00Z", &["Beat", "Chloé"], &[510, 200]);
        let first = club.enter("2020-02-01T20:00:00Z", &["Anna", "Beat"], &[510, 300]);
        club.enter("2020-03-01T20:00:00Z", &["Anna", "Chloé"], &[520, 310]);
        club.enter("2020-04-01T20:00:00Z", &["Beat", "Chloé"], &[530, 320]);
        let terms = json!({"game": "klaberjass", "planned_sessions": 1, "day": "2020-06-06"});
        let evening = Evening::open(&club, terms, &["Daan", "Elin"]);
        let session = evening.draw(json!({"tables": [[1, 2]]}));
        evening.hand_in(&session["tables"][0], [540, 100]).expect(200);
        let sheet = format!("/v1/matches/{}", session["tables"][0]["match"].as_str().unwrap());
        let days = json!({"name": "2020", "from": "2020-01-01", "to": "2020-12-31"});
        let season = club.owner.post(&club.path("/seasons"), days).expect(201)["id"].take();
        Self { season: season.as_str().unwrap().into(), server, club, first, evening, sheet }
    }

    fn closed() -> Self {
        let year = Self::open();
        year.set("close");
        year
    }

    fn set(&self, verb: &str) {
        let path = self.club.path(&format!("/seasons/{}/{verb}", self.season));
        self.club.owner.post_empty(&path).expect(200);
    }

    fn tables(&self) -> Value {
        tables_of(&self.club, &self.season)
    }

    /// The owner, who has or has not read the warning.
    fn officer(&self, confirms: bool) -> Client {
        self.club.owner.with("If-Match", "*").with("Change-Closed", confirms)
    }

    fn acts(&self) -> Value {
        self.club.owner.get(&self.club.path("/changes")).expect(200)["acts"].take()
    }

    /// The act is refused and changes nothing; confirmed, it changes the tables. Gives its entry.
    #[track_caller]
    fn warns_first(&self, kind: &str, act: impl Fn(&Client) -> Response) -> Value {
        let history = || self.club.owner.get(&format!("/v1/matches?club={}", self.club.id)).json();
        let before = json!([self.tables(), self.acts(), history()]);
        let warning = act(&self.officer(false)).problem(409, "table_closed");
        assert!(warning["detail"].as_str().unwrap().contains("2020"), "{warning}");
        assert_eq!(json!([self.tables(), self.acts(), history()]), before);
        let done = act(&self.officer(true));
        assert!(done.status < 300, "{}", done.text());
        assert_ne!(self.tables(), before[0]);
        let listed = self.acts()[0].take();
        assert_eq!(
            json!([listed["kind"], listed["by"]["account"]]),
            json!([kind, self.club.owner.account()])
        );
        listed
    }
}

/// All that is shown of a season, without the ids, which differ in another club.
fn tables_of(club: &Club, season: &str) -> Value {
    let views = [
        "standings?",
        "standings?order=rating&",
        "standings?game=klaberjass&min_played=2&",
        "tournament-standings?",
    ];
    let rows = |view| {
        let mut rows = club.list(&format!("/{view}season={season}"));
        rows.as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|row| row["player"] = row["player"]["name"].take());
        rows
    };
    let file = club.owner.get(&club.path(&format!("/export?rows=standings&season={season}")));
    json!([views.map(rows), file.text()])
}

fn moves(table: &Value) -> Value {
    let moved = |one: &Value| json!([one["players"][0]["name"], one["from"], one["to"]]);
    table["moves"].as_array().unwrap().iter().map(moved).collect()
}

#[test]
fn a_members_match_dated_before_a_closed_season_leaves_its_ratings_for_good() {
    let year = Year::open();
    let (club, shown) = (&year.club, year.tables());
    let record = || {
        club.owner
            .get(&club.player_path("Beat", &format!("/record?season={}", year.season)))
            .expect(200)
    };
    let beats = record();
    year.set("close");
    assert_eq!((year.tables(), record()), (shown.clone(), beats.clone()));

    let member = club.admit(&year.server, "member").0;
    for day in 1..=5 {
        let old = json!({"played_at": format!("2019-12-0{day}T20:00:00Z"), "totals": [0, 510]});
        member.open_match(club.table(&["Anna", "Beat"], old));
    }
    assert_eq!((year.tables(), record()), (shown.clone(), beats));
    let live = club.list("/standings?from=2020-01-01&to=2020-12-31&order=rating");
    assert_ne!(each(&live, "rating"), each(&shown[0][1], "rating"));

    // Nor does it slip in with an officer's later correction.
    for totals in [[510, 301], [510, 300]] {
        year.officer(true)
            .put(&format!("{}/totals", year.first), json!({"totals": totals}))
            .expect(200);
    }
    assert_eq!(year.tables(), shown);
    year.set("reopen");
    assert_eq!(each(&year.tables()[0][1], "rating"), each(&live, "rating"));
    assert_eq!(
        each(&year.acts(), "kind"),
        json!(["reopened", "correction", "correction", "closed"])
    );
}

#[test]
fn every_change_to_a_result_warns_first_and_is_listed() {
    let year = Year::closed();
    let (club, first) = (&year.club, &year.first);
    let listed = year.warns_first("correction", |officer| {
        officer.put(&format!("{first}/totals"), json!({"totals": [300, 510]}))
    });
    assert_eq!(listed["match"], first["/v1/matches/".len()..]);
    assert_eq!(moves(&listed["tables"][0]), json!([["Beat", 3, 1], ["Anna", 1, 3]]));

    year.warns_first("correction", |officer| officer.post_empty(&format!("{first}/abandon")));
    year.warns_first("correction", |officer| officer.post_empty(&format!("{first}/resume")));
    let players = json!({"players": [{"name": "Fritz"}, {"name": "Beat"}]});
    year.warns_first("correction", |officer| officer.patch(first, players.clone()));
    for day in ["2021-02-01", "2020-02-02"] {
        let moved = json!({"played_at": format!("{day}T20:00:00Z")});
        year.warns_first("correction", |officer| officer.patch(first, moved.clone()));
    }
    let late = json!({"played_at": "2020-12-31T22:59:00Z", "options": {"rounds": 1}, "rounds": [round(90)]});
    let listed = year.warns_first("correction", |officer| {
        officer.post("/v1/matches", club.table(&["Greet", "Hans"], late.clone()))
    });

    let table = format!("/v1/matches/{}", listed["match"].as_str().unwrap());
    club.owner
        .post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Miscounted"}))
        .expect(201);
    let ruling = json!({"decision": "correct", "round": round(100), "reason": "Counted again"});
    year.warns_first("correction", |officer| {
        officer.post(&format!("{table}/disputes/1/ruling"), ruling.clone())
    });

    let item = json!({"action": "correct_round", "match": listed["match"], "number": 1, "if_match": club.owner.get(&table).json()["version"], "body": round(110)});
    let queued = |confirms| {
        year.officer(confirms).post("/v1/sync", json!({"items": [item]})).expect(200)["results"][0]
            ["status"]
            .take()
    };
    assert_eq!([queued(false), queued(true)], [409, 200]);

    // The confirmation is no key for a member, and an open period needs none.
    let member = club.admit(&year.server, "member").0.with("Change-Closed", true);
    member.post("/v1/matches", club.table(&["Greet", "Hans"], late)).problem(403, "forbidden");
    club.enter("2020-12-31T23:00:00Z", &["Greet", "Hans"], &[510, 0]);
    club.owner
        .with("Change-Closed", "yes")
        .post_empty(&format!("{first}/abandon"))
        .refused_at("/Change-Closed");
}

#[test]
fn an_import_a_take_back_and_a_merge_warn_first_and_are_listed() {
    let year = Year::closed();
    let (club, shown) = (&year.club, year.tables());
    let import = |officer: &Client, year: u32| {
        let rows = (1..=28).map(|day| format!("{year}-07-{day:02},Zora,Anna,510,{day}\n"));
        let sheet = format!("Date,Player 1,Player 2,Total 1,Total 2\n{}", String::from_iter(rows));
        officer.send("POST", &club.path("/import?game=klaberjass"), sheet)
    };
    import(&club.owner, 2018).expect(200);
    assert_eq!(year.tables(), shown);

    let listed = year.warns_first("import", |officer| import(officer, 2020));
    assert_eq!(moves(&listed["tables"][0])[0], json!(["Zora", null, 1]));
    let number = club.list("/imports")[0]["number"].take();
    year.warns_first("take_back", |officer| {
        officer.delete(&club.path(&format!("/imports/{number}")))
    });
    assert_eq!(year.tables(), shown);

    let (merge, into) = (club.player_path("Daan", "/merge"), json!({"into": club.player("Anna")}));
    let listed = year.warns_first("merge", |officer| officer.post(&merge, into.clone()));
    assert_eq!(
        moves(&listed["tables"][0]),
        json!([["Beat", 3, 2], ["Elin", 4, 3], ["Chloé", 5, 4]])
    );
    let tables = year.tables();
    assert_eq!(
        json!([tables[0][0][0]["player"], tables[0][0][0]["won"], tables[0][3][0]["player"]]),
        json!(["Anna", 3, "Anna"])
    );
    club.owner.post(&merge, into).expect(200);
    club.owner
        .post(&club.player_path("Zora", "/merge"), json!({"into": club.player("Elin")}))
        .expect(200);
    assert_eq!(year.tables(), tables);
}

#[test]
fn a_ranking_is_held_by_its_evening_and_by_its_season_until_both_are_open() {
    let year = Year::closed();
    let evening = &year.evening;
    let fine =
        || evening.post("/penalties", json!({"entrant": 1, "points": 500, "reason": "Late"}));
    fine().problem(409, "evening_closed");
    evening.post("/close", json!({})).expect(200);
    let listed = year.warns_first("correction", |officer| {
        officer.put(&format!("{}/totals", year.sheet), json!({"totals": [100, 540]}))
    });
    assert_eq!(each(&listed["tables"], "kind"), json!(["tournament", "season"]));
    assert_eq!(moves(&listed["tables"][0]), json!([["Elin", 2, 1], ["Daan", 1, 2]]));

    // What is shown is what was stored, whatever the matches say.
    let (ranking, tables) = (evening.ranking(), year.tables());
    assert_eq!(ranking, json!([[1, "Elin", 540], [2, "Daan", 100]]));
    let id = &year.sheet["/v1/matches/".len()..];
    year.server
        .database
        .execute(&format!("UPDATE matches SET totals = '[1,541]' WHERE id = '{id}'"));
    assert_eq!((evening.ranking(), year.tables()), (ranking.clone(), tables));
    evening.post("/reopen", json!({})).expect(200);
    assert_eq!(evening.ranking(), ranking);
    year.set("reopen");
    assert_eq!(evening.ranking()[0], json!([1, "Elin", 541]));
    fine().expect(201);
}

#[test]
fn a_closed_series_holds_its_tournaments() {
    let year = Year::open();
    let (club, id) = (&year.club, &year.evening.path["/v1/tournaments/".len()..]);
    let cup = json!({"name": "Cup 2020", "parts": [{"tournament": id}]});
    let cup = club.owner.post(&club.path("/series"), cup).expect(201)["id"].take();
    let cup = club.path(&format!("/series/{}", cup.as_str().unwrap()));
    club.owner.post_empty(&format!("{cup}/close")).expect(200);
    let fine =
        || year.evening.post("/penalties", json!({"entrant": 1, "points": 5, "reason": "Late"}));
    fine().problem(409, "evening_closed");
    let listed = year.warns_first("correction", |officer| {
        officer.put(&format!("{}/totals", year.sheet), json!({"totals": [100, 540]}))
    });
    assert_eq!(each(&listed["tables"], "kind"), json!(["series"]));
    assert_eq!(
        club.owner.get(&format!("{cup}/table")).expect(200)["items"][0]["player"]["name"],
        "Elin"
    );
    club.owner.post_empty(&format!("{cup}/reopen")).expect(200);
    fine().expect(201);
}

#[test]
fn a_newcomer_with_a_printed_code_only_looks() {
    let server = Server::start();
    let club = Club::found(&server);
    let terms = json!({"game": "klaberjass", "options": {"rounds": 1}, "planned_sessions": 1});
    let evening = Evening::open(&club, terms, &["Anna", "Beat"]);
    let table = evening.draw(json!({}))["tables"][0].take();
    let path = format!("/v1/matches/{}", table["match"].as_str().unwrap());
    club.owner.post(&format!("{path}/rounds"), round(90)).expect(201);
    evening.post("/close", json!({})).expect(200);

    let newcomer = server.guest();
    let dispute = || {
        newcomer.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
        newcomer.get(&path).expect(200);
        newcomer.post(&format!("{path}/rounds/1/disputes"), json!({"reason": "For fun"}))
    };
    dispute().problem(403, "forbidden");
    assert_eq!(evening.read("/board")["final"], true);
    evening.post("/reopen", json!({})).expect(200);
    dispute().expect(201);
}

#[test]
fn a_stored_table_holds_no_name() {
    let year = Year::closed();
    let club = &year.club;
    let member = club.admit(&year.server, "member").0;
    club.owner
        .post(&club.player_path("Daan", "/claim"), json!({"account": member.account()}))
        .expect(200);
    year.officer(true)
        .put(&format!("{}/totals", year.sheet), json!({"totals": [100, 540]}))
        .expect(200);
    club.owner.patch(&club.player_path("Elin", ""), json!({"name": "Eline"})).expect(200);
    assert_eq!(year.evening.ranking()[0][1], "Eline");
    member.post_empty("/v1/auth/delete-account").expect(204);
    assert_eq!(year.server.database.traces_of("Daan"), [""; 0]);
    assert!(year.tables()[0][3][1]["player"].as_str().unwrap().starts_with("Anonymous"));
}

#[test]
fn the_clubs_json_carries_its_closed_tables() {
    let year = Year::closed();
    let (club, shown) = (&year.club, year.tables());
    let export = || club.owner.get(&club.path("/export?format=json")).expect(200);
    let import = |file: &Value| {
        let moved = Club::found(&year.server);
        (moved.owner.post(&moved.path("/import"), file.clone()), moved)
    };
    let imported = |file: &Value| {
        let (reply, moved) = import(file);
        reply.expect(200);
        tables_of(&moved, moved.list("/seasons")[0]["id"].as_str().unwrap())
    };
    // As the last release wrote it.
    let mut earlier = export();
    earlier["seasons"][0].as_object_mut().unwrap().remove("tables").unwrap();
    earlier["tournaments"][0].as_object_mut().unwrap().remove("stored_ranking").unwrap();
    assert_eq!(imported(&earlier), shown);

    club.enter("2019-12-01T20:00:00Z", &["Anna", "Chloé"], &[0, 510]);
    let mut file = export();
    assert_eq!(imported(&file), shown);
    file["tournaments"][0]["stored_ranking"][0]["points"] = json!(777);
    assert_eq!(imported(&file)[0][3][0]["total"], 777);

    for (pointer, value) in [
        ("/seasons/0/tables/standings/all_games/0/won", json!(u32::MAX)),
        ("/seasons/0/tables/standings/all_games/0/before/rating", json!(1e300)),
        ("/tournaments/0/stored_ranking/0/points", json!(i64::MAX)),
        ("/tournaments/0/stored_ranking/0/rank", json!(0)),
        ("/tournaments/0/stored_ranking/0/entrant", json!(9)),
        ("/tournaments/0/stored_ranking/0/sessions", json!([])),
    ] {
        let mut forged = file.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let (reply, _) = import(&forged);
        assert!(
            reply.status == 422 && reply.text().contains("cannot have come from play"),
            "{pointer}: {}",
            reply.text()
        );
    }
}

#[test]
fn what_the_last_release_closed_is_stored_at_the_first_start() {
    let mut year = Year::closed();
    year.evening.post("/close", json!({})).expect(200);
    let terms = json!({"game": "differenzler", "planned_sessions": 1});
    let lowest = Evening::open(&year.club, terms, &["A", "Fined", "C", "D", "Away"]);
    lowest.set_present(5, false);
    let table = lowest.draw(json!({"tables": [[1, 2, 3, 4]]}))["tables"][0]["match"].take();
    let sheet = format!("/v1/matches/{}/totals", table.as_str().unwrap());
    year.officer(false).put(&sheet, json!({"totals": [10, 20, 30, 40]})).expect(200);
    lowest.post("/penalties", json!({"entrant": 2, "points": 200, "reason": "Late"})).expect(201);
    lowest.post("/close", json!({})).expect(200);
    assert_eq!(lowest.ranking()[4][1], "Away");
    let shown = year.tables();
    let tables = ["closing_parts", "stored_rankings", "closings"];
    year.server.database.execute(&tables.map(|table| format!("DELETE FROM {table};")).concat());
    year.server.restart();
    // That release ranked a no-show by the points alone.
    assert_eq!(lowest.ranking()[4][1], "Fined");
    year.club.enter("2019-12-01T20:00:00Z", &["Anna", "Chloé"], &[0, 510]);
    assert_eq!(year.tables(), shown);
    year.set("reopen");
    year.evening
        .hand_in(&year.evening.read("/sessions/1")["tables"][0], [1, 540])
        .problem(409, "table_closed");
}

#[test]
fn after_any_confirmed_changes_a_season_shows_what_closing_it_anew_would() {
    let year = Year::closed();
    let (club, officer) = (&year.club, year.officer(true));
    let (mut dice, mut names) = (StdRng::seed_from_u64(23), ["Anna", "Beat", "Chloé", "Fritz"]);
    let mut tables = vec![year.first.clone()];
    for _ in 0..25 {
        names.shuffle(&mut dice);
        let table = tables[dice.random_range(0..tables.len())].clone();
        let day = format!(
            "{}-0{}-15T20:00:00Z",
            dice.random_range(2020..=2021),
            dice.random_range(1..=9)
        );
        let totals = [dice.random_range(0..500), 510];
        let reply = match dice.random_range(0..5) {
            0 => officer.patch(&table, json!({"played_at": day})),
            1 => {
                officer.patch(&table, json!({"players": [{"name": names[0]}, {"name": names[1]}]}))
            }
            2 => officer.put(&format!("{table}/totals"), json!({"totals": totals})),
            _ => {
                let seats = if dice.random() { 2 } else { 4 };
                tables.push(officer.open_match(
                    club.table(&names[..seats], json!({"played_at": day, "totals": totals})),
                ));
                tables.truncate(tables.len() - seats / 4);
                officer.get(&table)
            }
        };
        reply.expect(200);
        let stored = year.tables();
        year.set("reopen");
        assert_eq!(year.tables(), stored);
        year.set("close");
    }
}

#[test]
fn changes_lists_penalties_names_who_was_replaced_and_pages_through_all() {
    let year = Year::open();
    let (club, evening) = (&year.club, &year.evening);
    let fine = |entrant| {
        evening.post("/penalties", json!({"entrant": entrant, "points": 50, "reason": "Late"}))
    };
    let withdrawn = fine(1).expect(201)["id"].take();
    year.officer(false)
        .patch(&year.first, json!({"players": [{"name": "Fritz"}, {"name": "Beat"}]}))
        .expect(200);
    fine(2).expect(201);
    club.owner
        .delete(&evening.at(&format!("/penalties/{}", withdrawn.as_str().unwrap())))
        .expect(204);

    let (mut seen, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = club.owner.get(&club.path(&format!("/changes?limit=1{cursor}"))).expect(200);
        let act = |act: &Value| {
            json!([act["kind"], act["players"][0]["name"], act["points"], act["reason"]])
        };
        seen.extend(page["acts"].as_array().unwrap().iter().map(act));
        seen.extend(
            page["items"].as_array().unwrap().iter().map(|item| each(&item["reseated"], "name")),
        );
        let Some(next) = page["next_cursor"].as_str() else { break };
        cursor = format!("&cursor={next}");
    }
    let expected = json!([
        ["penalty_withdrawn", "Daan", 50, null],
        ["penalty", "Elin", 50, "Late"],
        ["Anna", "Fritz"]
    ]);
    assert_eq!(json!(seen), expected);
}

#[test]
fn an_unconfirmed_result_is_no_win_in_a_list_a_file_or_the_files_import() {
    let server = Server::start();
    let club = Club::found(&server);
    club.owner.patch(&club.path(""), json!({"confirms_results": true})).expect(200);
    let member = club.admit(&server, "member").0;
    let boast = member.open_match(club.table(&["Hans", "Ueli"], json!({"totals": [9999, 0]})));
    let listed = |club: &Club| {
        let row =
            club.owner.get(&format!("/v1/matches?club={}", club.id)).expect(200)["items"][0].take();
        json!([row["awaits_confirmation"], row["winner"], row["totals"]])
    };
    assert_eq!(listed(&club), json!([true, null, [9999, 0]]));
    let export = |format: &str| club.owner.get(&club.path(&format!("/export?format={format}")));
    assert!(export("csv").text().contains(",,unconfirmed,"), "{}", export("csv").text());
    assert_eq!(export("json").json()["matches"][0]["winner"], Value::Null);
    for format in ["csv", "xlsx&locale=de", "csv&rows=rounds", "json"] {
        let moved = Club::found(&server);
        moved.owner.send("POST", &moved.path("/import"), export(format).body).expect(200);
        assert_eq!(
            (listed(&moved), moved.list("/standings")),
            (listed(&club), json!([])),
            "{format}"
        );
    }
    club.owner.with("If-Match", "*").post_empty(&format!("{boast}/confirm")).expect(200);
    assert_eq!(listed(&club), json!([false, 0, [9999, 0]]));
    assert!(export("csv").text().contains(",Hans,finished,"));
}

#[test]
fn the_files_of_the_standings_keep_the_mark_for_too_few_matches() {
    let year = Year::open();
    let file = |query: &str| {
        year.club.owner.get(&year.club.path(&format!("/standings/export{query}"))).text()
    };
    let marked = file("?min_played=2");
    let marks = marked.lines().skip(1).map(|line| line.ends_with("Below the minimum"));
    assert_eq!(Vec::from_iter(marks), [false, false, false, true, true], "{marked}");
    assert!(!file("").contains("Remark"));

    let excel = year.club.owner.get(&year.club.path("/standings/export?min_played=2&format=xlsx"));
    let limits = sheets::Limits { unpacked_bytes: 1 << 20, cells: 999 };
    let book = sheets::open(&excel.body, limits, Default::default(), |_| false, &false.into());
    let (book, last) = (book.unwrap(), marked.lines().next().unwrap().matches(',').count());
    let mark = sheets::Cell::from("Below the minimum");
    let marks = book.sheets[0].rows.iter().skip(1).map(|row| *row.get(last as _) == mark);
    assert_eq!(Vec::from_iter(marks), [false, false, false, true, true]);
}
