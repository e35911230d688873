//! A Swiss evening of 22, against a ranking kept on paper beside it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::*;

const DEAL: i64 = 157;
const SHEET: i64 = 12 * DEAL;

/// What the test has seen and entered. No score in it comes from the server.
#[derive(Default)]
struct Paper {
    /// By session and table: the names in playing order, and the first side's points.
    tables: BTreeMap<(usize, usize), (Vec<String>, i64)>,
    sat_out: Vec<String>,
    penalties: Vec<(String, i64)>,
}

impl Paper {
    /// Rank, name, points, wins and difference.
    fn ranking(&self, names: &[&str]) -> Vec<Value> {
        let measures = |name: &str| {
            let own = |(seated, first): &(Vec<String>, i64)| {
                let seat = seated.iter().position(|other| other == name)?;
                Some(if seat % 2 == 0 { *first } else { SHEET - first })
            };
            let played: Vec<_> = self.tables.values().filter_map(own).collect();
            let rests = self.sat_out.iter().filter(|other| *other == name).count() as i64;
            let fines = self.penalties.iter().filter(|fine| fine.0 == name).map(|fine| fine.1);
            let points = played.iter().sum::<i64>() + rests * SHEET / 2 - fines.sum::<i64>();
            let wins = played.iter().filter(|own| **own > SHEET / 2).count() as i64;
            let draws = played.iter().filter(|own| **own == SHEET / 2).count() as i64 + rests;
            let difference: i64 = played.iter().map(|own| 2 * own - SHEET).sum();
            ((points, 2 * wins + draws, difference, played.iter().max().copied()), wins)
        };
        let mut rows: Vec<_> = names.iter().map(|name| (name, measures(name))).collect();
        rows.sort_by_key(|(_, (order, _))| Reverse(*order));
        let row = |(name, (order, wins)): &(_, ((i64, i64, i64, _), i64))| {
            let rank = 1 + rows.iter().filter(|(_, (other, _))| other > order).count();
            json!([rank, name, order.0, wins, order.2])
        };
        rows.iter().map(row).collect()
    }
}

fn served_ranking(evening: &Evening) -> Vec<Value> {
    let row = |row: &Value| {
        json!([
            row["rank"],
            name_of(&row["entrant"]),
            row["points"],
            row["wins"],
            row["difference"]
        ])
    };
    items(&evening.read("/ranking")["items"]).map(row).collect()
}

/// The first side's points in a deal.
fn points_in(session: usize, table: usize, deal: usize) -> i64 {
    (30 + (session * 41 + table * 29 + deal * deal * 13 + session * table * deal * 7) % 97) as i64
}

fn deal(points: i64) -> Value {
    json!({"trump": "H", "trick_points": [points, DEAL - points]})
}

/// Each table plays on a phone that has scanned its code, but the last, which uses paper.
fn play(server: &Server, evening: &Evening, paper: &mut Paper, session: &Value) -> Vec<Client> {
    let number = session["number"].as_u64().unwrap() as usize;
    let names = |entrants| items(entrants).map(|one| name_of(one).to_owned()).collect::<Vec<_>>();
    paper.sat_out.extend(names(&session["sitting_out"]));
    let mut phones = Vec::new();
    for (index, table) in items(&session["tables"]).enumerate() {
        let deals = (1..=12).map(|deal| points_in(number, index, deal));
        let first: i64 = deals.clone().sum();
        paper.tables.insert((number, index), (names(&table["entrants"]), first));
        if index == 4 {
            let detail = evening.hand_in(table, [first + 10, SHEET - first]).refused_at("/totals");
            assert!(
                detail.ends_with("is 1894, but the cards of all rounds hold 1884: 10 too many.")
            );
            assert_eq!(evening.read("")["sessions"][number - 1]["tables_playing"], 1);
            evening.hand_in(table, [first, SHEET - first]).expect(200);
            continue;
        }
        let phone = server.guest();
        let joined = phone.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
        assert_eq!(each(&joined["players"], "name"), json!(names(&table["entrants"])));
        for points in deals {
            phone.post(&format!("{}/rounds", match_of(table)), deal(points)).expect(201);
        }
        phones.push(phone);
    }
    phones
}

#[test]
fn an_evening_of_22_ends_in_the_ranking_kept_on_paper() {
    let mut server = Server::start();
    let club = Club::found(&server);
    let (referee, _) = club.admit(&server, "referee");
    let names: Vec<_> = (1..=22).map(|number| format!("Jasser {number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let evening = Evening::swiss(&club, &names[..21]);
    let mut paper = Paper::default();

    let first = evening.draw(json!({"number": 1, "seed": 7}));
    let first_phones = play(&server, &evening, &mut paper, &first);
    assert_eq!(served_ranking(&evening), paper.ranking(&names[..21]));

    // One arrives late, and a table disputes its third deal.
    evening.enter(&names[21..]).expect(201);
    let second = evening.draw(json!({"number": 2, "seed": 7}));
    let phones = play(&server, &evening, &mut paper, &second);
    let disputed = match_of(&second["tables"][1]);
    phones[1]
        .post(&format!("{disputed}/rounds/3/disputes"), json!({"reason": "Miscounted"}))
        .expect(201);
    let board = evening.read("/board");
    assert_eq!(
        each(&board["session"]["tables"], "disputed"),
        json!([false, true, false, false, false])
    );
    let ruling = json!({"decision": "correct", "round": deal(150), "reason": "Recounted"});
    referee.post(&format!("{disputed}/disputes/1/ruling"), ruling).expect(201);
    paper.tables.get_mut(&(2, 1)).unwrap().1 += 150 - points_in(2, 1, 3);
    assert_eq!(served_ranking(&evening), paper.ranking(&names));

    // After the third draw, a table of the first session finds two numbers swapped.
    let third = evening.draw(json!({"number": 3, "seed": 7}));
    let before = served_ranking(&evening);
    let swapped = DEAL - points_in(1, 0, 1);
    let round = format!("{}/rounds/1", match_of(&first["tables"][0]));
    first_phones[0].with("If-Match", 13).put(&round, deal(swapped)).expect(200);
    paper.tables.get_mut(&(1, 0)).unwrap().1 += swapped - points_in(1, 0, 1);
    assert_ne!(served_ranking(&evening), before);
    assert_eq!(evening.read("/sessions/3"), third);
    play(&server, &evening, &mut paper, &third);
    assert_eq!(served_ranking(&evening), paper.ranking(&names));

    // One is fined, one goes home, and the rest sit by standing.
    evening
        .post("/penalties", json!({"entrant": 5, "points": 80, "reason": "Signals"}))
        .expect(201);
    paper.penalties.push(("Jasser 5".into(), 80));
    evening.set_present(9, false);
    let last = evening.draw(json!({"number": 4, "method": "standing", "seed": 7}));
    assert!(!last.to_string().contains("Jasser 9"));
    assert_eq!(evening.read("")["status"], "playing");
    play(&server, &evening, &mut paper, &last);

    server.restart();
    assert_eq!(evening.read("")["status"], "finished");
    let ranking = paper.ranking(&names);
    assert_eq!(served_ranking(&evening), ranking);
    let file = evening.organiser.get(&evening.at("/ranking/export")).text();
    let cells = |line: &str| [0, 2, 3].map(|i| line.split(',').nth(i).unwrap().to_owned());
    let on_paper = |row: &Value| [0, 1, 2].map(|i| row[i].to_string().replace('"', ""));
    assert!(file.lines().skip(1).map(cells).eq(ranking.iter().map(on_paper)), "{file}");

    let pairs = paper.tables.values().flat_map(|(seated, _)| {
        [0, 1].map(|side| BTreeSet::from([&seated[side], &seated[side + 2]]))
    });
    assert_eq!(pairs.collect::<BTreeSet<_>>().len(), 4 * 5 * 2, "a partner came twice");
    assert_eq!(paper.sat_out.iter().collect::<BTreeSet<_>>().len(), 1 + 2 + 2 + 1);
}
