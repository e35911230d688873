//! Each file in `pairs/` has its results beside it in a `.txt` file. There, a line `> READING`
//! reads the file, `>> READING` lays that over the reading that came back, and `> pairs` reads it as
//! entrants. What follows is what must come of it. All are model-written, with invented names.

use std::fs;
use std::path::Path;

use jasskeeper_importer::remarks::Remarks;
use jasskeeper_importer::words::side_name;
use jasskeeper_importer::{Error, Found, MESSAGES, entrants, read};
use rules::text::{Catalog, Language, Localize};
use serde_json::{Value, json};

use crate::with;

static CATALOG: Catalog = Catalog::new(&[&rules::text::MESSAGES, &MESSAGES]);

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

fn words<'a>(values: impl IntoIterator<Item = &'a Value>) -> String {
    Vec::from_iter(values.into_iter().filter(|it| !it.is_null()).map(word)).join(" ")
}

fn remarks(problems: &Remarks, notes: &Remarks) -> Vec<String> {
    let lines = |kind: &str, all: &Remarks| -> Vec<_> {
        let all = json!(all.list().localized(CATALOG.wording(Language::English)));
        let line = |it: &Value| {
            let place = words([&it["sheet"], &it["letter"], &it["row"], &it["question"]["about"]]);
            format!("{kind} [{place}] {}", word(&it["detail"]))
        };
        all.as_array().unwrap().iter().map(line).collect()
    };
    [lines("problem", problems), lines("note", notes)].concat()
}

fn results(found: &Found) -> Vec<String> {
    let mut lines = Vec::new();
    for one in &found.matches {
        let (totals, winner) = (&one.standing.totals, one.standing.winner);
        let side = |side: usize| {
            let mark = if winner == Some(side as u8) { "*" } else { "" };
            format!("{} {}{mark}", side_name(&one.names, side, totals.len()), totals[side])
        };
        let sides = Vec::from_iter((0..totals.len()).map(side)).join(" : ");
        lines.push(format!("match {} {sides}", one.moment.date));
    }
    for one in &found.evenings {
        let entrant =
            |(names, points): &(Vec<String>, _)| format!("{} {}", names.join(" & "), json!(points));
        let entrants = Vec::from_iter(one.entrants.iter().map(entrant)).join(", ");
        lines.push(format!("evening {} {entrants}", one.day));
    }
    for sheet in json!(found.sheets).as_array().unwrap() {
        let fate =
            |it: &Value| words([it.get("matches").or(it.get("reason")).unwrap_or(&it["fate"])]);
        let runs = sheet["fates"].as_array().unwrap().chunk_by(|one, next| fate(one) == fate(next));
        let run = |run: &[Value]| match run {
            [first, .., last] => format!("{}-{} {}", first["row"], last["row"], fate(first)),
            _ => format!("{} {}", run[0]["row"], fate(&run[0])),
        };
        lines.push(format!("rows {}", Vec::from_iter(runs.map(run)).join(", ")));
    }
    [lines, remarks(&found.problems, &found.notes)].concat()
}

fn lay_over(under: &mut Value, over: Value) {
    match over {
        Value::Object(fields) => {
            fields.into_iter().for_each(|(name, it)| lay_over(&mut under[name], it))
        }
        Value::Array(items) if items.iter().all(Value::is_object) => {
            items.into_iter().enumerate().for_each(|(index, it)| lay_over(&mut under[index], it));
        }
        other => *under = other,
    }
}

fn outcome(file: &[u8], expected: &str) -> String {
    let (mut lines, mut reading) = (Vec::new(), json!({}));
    for command in expected.lines().filter(|line| line.starts_with('>')) {
        lines.push(command.to_owned());
        match command.split_once(' ').unwrap() {
            (">", "pairs") => {
                let list = with(&Default::default(), |it| entrants::read(file, it, true)).unwrap();
                lines.extend(
                    list.all.iter().map(|(_, names)| format!("entrant {}", names.join(" & "))),
                );
                lines.extend(remarks(&list.problems, &list.notes));
                continue;
            }
            (">", given) => reading = serde_json::from_str(given).unwrap(),
            (_, given) => lay_over(&mut reading, serde_json::from_str(given).unwrap()),
        }
        match with(&serde_json::from_value(reading.clone()).unwrap(), |it| read(file, it)) {
            Ok(found) => {
                lines.extend(results(&found));
                reading = json!(found.reading);
            }
            Err(Error::TooLarge(text) | Error::Reading(_, text)) => {
                lines.push(format!("refused: {}", CATALOG.wording(Language::English).say(&text)));
            }
            Err(Error::Stopped) => panic!("nobody has hung up"),
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn each_file_gives_what_stands_beside_it() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pairs")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().unwrap() != "txt").collect();
    let differing = files.iter().filter_map(|path| {
        let expected = fs::read_to_string(path.with_extension("txt")).unwrap();
        let found = outcome(&fs::read(path).unwrap(), &expected);
        (found != expected).then(|| format!("== {} gives\n{found}", path.display()))
    });
    let differing: String = differing.collect();
    assert!(files.len() > 20 && differing.is_empty(), "\n{differing}");
}
