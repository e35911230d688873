//! Over generated sheets of every layout: each score is in a match's totals or in an evening, or
//! its row is named as left out.

use std::collections::{BTreeMap, BTreeSet};

use jasskeeper_importer::{Fate, Found, Reading, Reason, read};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::with;

const PEOPLE: [&str; 6] = ["Ada", "Benno", "Cleo", "Devi", "Evert", "Fay"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Matches,
    Scores,
    NumberedDeals,
    Deals,
    Pad,
    Tellings,
    Tables,
    PlayerColumns,
    Evenings,
}
use Shape::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Is {
    Result,
    Sum,
    /// A heading, a remark, or names and numbers that are no result.
    Other,
}

struct Line {
    text: String,
    is: Is,
    /// What it gives each player.
    points: Vec<(&'static str, i32)>,
}

fn other(text: impl Into<String>) -> Line {
    Line { text: text.into(), is: Is::Other, points: Vec::new() }
}

/// The rows of one day's match, or of one player's evenings.
fn rows(shape: Shape, day: usize, rng: &mut ChaCha8Rng) -> Vec<Line> {
    let mut all = PEOPLE;
    all.shuffle(rng);
    let ([a, b, c, d, ..], date) = (all, format!("{}.3.2026", day + 1));
    let each = |[one, two]: [i32; 2]| vec![(a, one), (b, one), (c, two), (d, two)];
    let result = |text: String, points| Line { text, is: Is::Result, points };
    // Never level, which would leave open who played with whom.
    let [x, y, z, w] = [0, 1, 0, 1].map(|odd| 2 * rng.random_range(200..750) + odd);
    let sides = format!("{a} & {b};{c} & {d}");
    match shape {
        Matches => vec![result(format!("{date};{sides};{x};{y}"), each([x, y]))],
        Scores => vec![result(format!("{date};{sides};{x}:{y};{z}:{w}"), each([x + z, y + w]))],
        Tellings => {
            [(a, b, c, d, x, y), (c, d, a, b, y, x), (b, a, d, c, x, y), (d, c, b, a, y, x)]
                .map(|(a, b, c, d, x, y)| {
                    result(format!("{date};{a};{b};{c};{d};{x};{y}"), vec![(a, x)])
                })
                .into()
        }
        Tables => each([x, y])
            .into_iter()
            .map(|it| result(format!("{date};1;{};{}", it.0, it.1), vec![it]))
            .collect(),
        PlayerColumns => {
            let own = |who| {
                each([x, y])
                    .iter()
                    .find(|it| it.0 == who)
                    .map_or(String::new(), |it| it.1.to_string())
            };
            vec![result(format!("{date};{}", PEOPLE.map(own).join(";")), each([x, y]))]
        }
        Evenings => {
            vec![result(format!("{};{x};{y};{z}", PEOPLE[day]), vec![(PEOPLE[day], x + y + z)])]
        }
        NumberedDeals | Deals | Pad => {
            let mut lines = Vec::from_iter((shape == Pad).then(|| other(&*sides)));
            let before = |number: &str| match shape {
                Pad => String::new(),
                Deals => format!("{date};{sides};"),
                _ => format!("{date};{number};{sides};"),
            };
            let mut sum = [0, 0];
            for number in 1..rng.random_range(4..9) {
                // Swept and doubled deals are what gets taken for a sum.
                let taken = rng.random_range(1..162);
                let deal =
                    *[[taken, 162 - taken], [162 - taken, taken], [162, 0], [324, 0], [0, 162]]
                        .choose(rng)
                        .unwrap();
                sum = [sum[0] + deal[0], sum[1] + deal[1]];
                lines.push(result(
                    format!("{}{};{}", before(&number.to_string()), deal[0], deal[1]),
                    each(deal),
                ));
            }
            let sum = Line { is: Is::Sum, ..other(format!("{}{};{}", before(""), sum[0], sum[1])) };
            lines.extend(rng.random_bool(0.5).then_some(sum));
            lines
        }
    }
}

fn sheet(shape: Shape, rng: &mut ChaCha8Rng) -> Vec<Line> {
    let header = match shape {
        Matches | Deals => "Datum;Team 1;Team 2;Punkte 1;Punkte 2",
        Scores => "Datum;Team 1;Team 2;Passe 1;Passe 2",
        NumberedDeals => "Datum;Runde;Team 1;Team 2;Punkte 1;Punkte 2",
        Pad => "Jass 1.3.2026",
        Tellings => "Date;Name;Partner;Opponent 1;Opponent 2;Score;Opponent score",
        Tables => "Datum;Tisch;Name;Punkte",
        PlayerColumns => &format!("Datum;{}", PEOPLE.join(";")),
        Evenings => "Name;1.3.2026;8.3.2026;15.3.2026",
    };
    let mut lines = vec![other(header)];
    for day in 0..rng.random_range(3..=PEOPLE.len()) {
        lines.extend(rows(shape, day, rng));
        let between = ["Pause", header, "Kasse: Ada, 120, bezahlt"].choose(rng).copied();
        lines.extend(between.filter(|_| shape != Pad && rng.random_bool(0.3)).map(other));
    }
    // A row that has slipped above the headings.
    if matches!(shape, Matches | Scores) && rng.random_bool(0.3) {
        lines.splice(..0, rows(shape, 20, rng));
    }
    lines
}

/// Reads it as a user would who answers every question truthfully, and says no more than that.
fn imported(shape: Shape, lines: &[Line], leave_out: &BTreeSet<u32>) -> (Found, String) {
    let file = Vec::from_iter(lines.iter().map(|line| &*line.text)).join("\n");
    let given = json!({"game": "belote", "sheets": [{"leave_out": leave_out}]});
    let mut reading: Reading = serde_json::from_value(given).unwrap();
    for _ in 0..lines.len() {
        let found = with(&reading, |context| read(file.as_bytes(), context)).unwrap();
        let problems = json!(found.problems.list());
        if problems[0].is_null() {
            return (found, file);
        }
        let (said, row) = (&mut reading.sheets[0], problems[0]["row"].as_u64().unwrap_or(1) as u32);
        match (problems[0]["question"]["about"].as_str(), lines[row as usize - 1].is) {
            (Some("reading"), _)
                if matches!(shape, Deals | NumberedDeals | Pad) && said.layout.is_none() =>
            {
                said.layout = Some(jasskeeper_importer::Layout::Deals);
            }
            (Some("reading"), _) => reading = found.reading.unwrap(),
            (Some("row"), Is::Result) => drop(said.keep.insert(row)),
            (Some("row"), Is::Sum) => drop(said.sums.insert(row)),
            (Some("row"), Is::Other) => drop(said.leave_out.insert(row)),
            _ => panic!("{shape:?}: {problems}\n{file}"),
        }
    }
    panic!("{shape:?}: the questions never end\n{file}")
}

#[test]
fn every_score_is_counted_or_its_row_is_named() {
    let shapes =
        [Matches, Scores, NumberedDeals, Deals, Pad, Tellings, Tables, PlayerColumns, Evenings];
    for (seed, shape) in (0..180).zip(shapes.into_iter().cycle()) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let lines = sheet(shape, rng);
        let stands_alone = matches!(shape, Matches | Scores | PlayerColumns | Evenings);
        let may_go = (1..).zip(&lines).filter(|(_, line)| stands_alone && line.is == Is::Result);
        let leave_out =
            may_go.map(|(row, _)| row).skip(2).filter(|_| rng.random_bool(0.3)).collect();
        let (found, file) = imported(shape, &lines, &leave_out);
        let (mut written, mut counted) = (BTreeMap::new(), BTreeMap::new());
        assert_eq!(found.sheets[0].fates.len(), lines.len(), "seed {seed}\n{file}");
        for (line, fate) in lines.iter().zip(&found.sheets[0].fates) {
            let counts = matches!(fate.fate, Fate::Match | Fate::Evening);
            let is_asked = leave_out.contains(&fate.row);
            let context = format!("seed {seed}, row {} is {:?}\n{file}", fate.row, fate.fate);
            assert_eq!(counts, line.is == Is::Result && !is_asked, "{context}");
            assert!(!is_asked || fate.reason == Some(Reason::Asked), "{context}");
            for (who, points) in line.points.iter().filter(|_| counts) {
                *written.entry(who.to_string()).or_insert(0) += points;
                let sits_in =
                    |number: &usize| found.matches[number - 1].names.iter().any(|it| it == who);
                assert!(fate.matches.iter().all(sits_in), "{context}");
            }
        }
        let of_matches = found
            .matches
            .iter()
            .flat_map(|it| it.names.iter().zip(it.standing.totals.iter().copied().cycle()));
        let of_evenings = found.evenings.iter().flat_map(|it| &it.entrants);
        let of_evenings =
            of_evenings.map(|(names, points)| (&names[0], points.iter().flatten().sum()));
        for (who, points) in of_matches.chain(of_evenings) {
            *counted.entry(who.clone()).or_insert(0) += points;
        }
        assert_eq!(counted, written, "seed {seed}\n{file}");
    }
}
