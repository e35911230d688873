use sheets::{Cell, Limits};

use super::*;

#[test]
fn a_sheet_that_no_play_gives_is_refused_with_the_difference() {
    let server = Server::start();
    let club = Club::found(&server);
    let drive = Evening::open(&club, json!({"preset": "klaverjas_drive"}), &NAMES[..4]);
    let table = &drive.draw(json!({}))["tables"][0];
    let refusal = |totals| drive.hand_in(table, totals).problem(422, "sheet_does_not_add_up");
    assert_eq!(
        refusal([1300, 1200])["detail"],
        "1300 + 1200 is 2500, but the cards of all rounds hold 2592: 92 too few."
    );
    let odd = refusal([1600, 1335])["detail"].take();
    assert!(odd.as_str().unwrap().ends_with("steps of 10: 3 too many, or 7 too few."), "{odd}");
    refusal([i32::MIN.into(), -1]);
    drive.hand_in(table, [1600, 1332]).expect(200);
    let path = match_of(table);
    club.owner.post(&format!("{path}/rounds/1/disputes"), json!({"reason": "Misread"})).expect(201);
    let rule = |totals: [i32; 2]| {
        let ruling = json!({"decision": "correct", "totals": totals, "reason": "Added again"});
        club.owner.post(&format!("{path}/disputes/1/ruling"), ruling)
    };
    rule([3, 3]).problem(422, "sheet_does_not_add_up");
    rule([1332, 1600]).expect(201);

    let swiss = Evening::swiss(&club, &NAMES[..4]);
    let table = &swiss.draw(json!({}))["tables"][0];
    swiss.hand_in(table, [2000, -116]).refused_at("/totals/1");
    let (path, behind) = (match_of(table) + "/totals", json!({"totals": [1000, 884], "winner": 1}));
    swiss.organiser.with("If-Match", "*").put(&path, behind).refused_at("/winner");

    let to_target = json!({"preset": "swiss_schieber", "options": {"target": 1000}});
    let race = Evening::open(&club, to_target, &NAMES[..4]);
    race.hand_in(&race.draw(json!({}))["tables"][0], [1003, 640]).expect(200);
}

#[test]
fn wins_can_come_first_and_the_worst_session_can_be_dropped() {
    let server = Server::start();
    let evening = Evening::open(&Club::found(&server), json!({"game": "klaberjass"}), &NAMES[..2]);
    evening.play(&[(&[1, 2], [510, 490])]);
    evening.play(&[(&[1, 2], [505, 480])]);
    evening.play(&[(&[1, 2], [100, 520])]);
    assert_eq!(evening.ranking(), json!([[1, "Beat", 1490], [2, "Anna", 1115]]));

    let rank =
        |rules| evening.organiser.patch(&evening.path, json!({"ranking": rules})).expect(200);
    rank(json!({"by": "wins"}));
    assert_eq!(evening.ranking(), json!([[1, "Anna", 1115], [2, "Beat", 1490]]));
    rank(json!({"by": "points", "drop_worst": true}));
    assert_eq!(evening.ranking(), json!([[1, "Anna", 1015], [2, "Beat", 1010]]));

    let fine = json!({"entrant": 1, "points": 5, "reason": "Late"});
    let penalty = evening.post("/penalties", fine.clone()).expect(201);
    assert_eq!(each(&evening.read("/ranking")["items"], "tie_break"), json!([null, "wins"]));
    for (field, wrong) in [("entrant", json!(3)), ("points", json!(0)), ("reason", json!(" "))] {
        let request = with(fine.clone(), json!({field: wrong}));
        evening.post("/penalties", request).refused_at(&format!("/{field}"));
    }
    let path = evening.at(&format!("/penalties/{}", penalty["id"].as_str().unwrap()));
    evening.organiser.delete(&path).expect(204);
    assert_eq!(evening.ranking()[0], json!([1, "Anna", 1015]));
}

#[test]
fn an_abandoned_table_keeps_its_points_and_has_no_winner() {
    let server = Server::start();
    let evening = Evening::open(&Club::found(&server), json!({"game": "klaberjass"}), &NAMES[..5]);
    let session = evening.draw(json!({"tables": [[1, 2], [3, 4]]}));
    let [begun, unplayed] = [0, 1].map(|table| match_of(&session["tables"][table]));
    evening.organiser.post(&format!("{begun}/rounds"), round(90)).expect(201);
    for table in [begun, unplayed] {
        evening.organiser.post_empty(&format!("{table}/abandon")).expect(200);
    }
    // Whoever sits out gets the average of those who played.
    assert_eq!(
        evening.ranking(),
        json!([
            [1, "Anna", 100],
            [2, "Elin", 81],
            [3, "Beat", 62],
            [4, "Chloé", 0],
            [4, "Daan", 0]
        ])
    );
    assert_eq!(each(&evening.read("/ranking")["items"], "wins"), json!([0, 0, 0, 0, 0]));
}

#[test]
fn a_voided_sheet_leaves_the_ranking_and_the_standings() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::open(&club, json!({"game": "klaberjass"}), &NAMES[..2]);
    let table = &evening.draw(json!({"tables": [[1, 2]]}))["tables"][0];
    let standings = || club.list("/standings");
    evening.hand_in(table, [510, 300]).expect(200);
    let counted = standings();

    evening.organiser.post_empty(&format!("{}/abandon", match_of(table))).expect(200);
    assert_eq!(evening.ranking(), json!([[1, "Anna", 0], [1, "Beat", 0]]));
    assert_eq!(standings(), json!([]));
    evening.hand_in(table, [510, 300]).expect(200);
    assert_eq!(standings(), counted);
}

#[test]
fn the_ranking_comes_as_csv_and_xlsx_with_names_as_text() {
    let server = Server::start();
    let request = json!({"game": "klaberjass", "day": "2026-03-14"});
    let evening = Evening::open(&Club::found(&server), request, &["Müller", "=1+1"]);
    evening.play(&[(&[1, 2], [510, 300])]);
    let download = |query| evening.organiser.get(&evening.at(&format!("/ranking/export?{query}")));

    let csv = download("format=csv");
    assert!(csv.header("content-disposition").contains("Preisjassen-2026-03-14.csv"));
    assert_eq!(
        Vec::from_iter(csv.text().lines()),
        [
            "\u{feff}Rank,Start number,Player,Points,Session 1,Penalties,Wins,Draws,Difference,Best session",
            "1,1,Müller,510,510,0,1,0,210,510",
            "2,2,'=1+1,300,300,0,0,0,-210,300",
        ]
    );
    assert!(download("locale=de-CH").text().contains("1;1;Müller;510"));
    download("locale=tlh").refused_at("/locale");

    let (file, limits) =
        (download("format=xlsx").body, Limits { unpacked_bytes: 1 << 20, cells: 999 });
    let book = sheets::open(&file, limits, Default::default(), |_| false, &false.into()).unwrap();
    let last = book.sheets[0].rows.last().unwrap();
    assert_eq!((last.get(2), last.get(8)), (&Cell::from("=1+1"), &Cell::from(-210)));
}

#[test]
fn a_table_takes_a_sheet_while_no_round_counts() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..4]);
    let table = &evening.draw(json!({}))["tables"][0];
    let takes_sheet = || evening.read("/sessions/1")["tables"][0]["takes_sheet"].take();
    assert_eq!(takes_sheet(), true);
    let rounds = format!("{}/rounds", match_of(table));
    evening.organiser.post(&rounds, json!({"trump": "H", "trick_points": [100, 57]})).expect(201);
    assert_eq!(takes_sheet(), false);
    evening.organiser.with("If-Match", "*").delete(&format!("{rounds}/1")).expect(200);
    assert_eq!(takes_sheet(), true);
    evening.hand_in(table, [1000, 884]).expect(200);
    assert_eq!(takes_sheet(), true);
}

#[test]
fn a_table_knows_its_place_and_leads_only_members_to_the_tournament() {
    let server = Server::start();
    let evening = Evening::swiss(&Club::found(&server), &NAMES[..8]);
    let (table, guest) = (&evening.draw(json!({}))["tables"][1], server.guest());
    guest.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
    let place = |phone: &Client| {
        phone.get(&format!("{}/rights", match_of(table))).expect(200)["place"].take()
    };
    let printed = json!({"tournament": null, "name": "Preisjassen", "session": 1, "table": 2});
    assert_eq!(place(&guest), printed);
    assert_eq!(place(&evening.organiser)["tournament"], evening.read("")["id"]);
}
