//! Fifteen clubs' regulations. Each test gives the product only settings and sheets, and works the
//! final ranking out from those sheets by itself.

mod belote;
mod klaverjas;
mod swiss;

use std::cell::Cell;
use std::collections::BTreeMap;

use super::*;

thread_local!(static DICE: Cell<u64> = const { Cell::new(1884) });

/// From 0 to `below`, and the same in every run.
fn roll(below: i64) -> i64 {
    DICE.set(DICE.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    (DICE.get() >> 33) as i64 % below
}

/// One entrant's line on a table's sheet.
struct Line {
    name: String,
    points: i64,
    against: i64,
    all_tricks: i64,
}

/// A tournament, and every sheet that has been handed in. A pair goes by its first name.
struct Night {
    evening: Evening,
    lines: Vec<Line>,
    /// Totals are multiples of it, so that a large one makes ties.
    step: i64,
}

impl Night {
    fn open(club: &Club, settings: Value, entrants: &[String]) -> Self {
        let entrants: Vec<_> = entrants.iter().map(String::as_str).collect();
        Self { evening: Evening::open(club, settings, &entrants), lines: Vec::new(), step: 1 }
    }

    fn draw(&self) -> Value {
        self.evening.draw(json!({"seed": roll(1000)}))
    }

    /// Hands in a sheet for every table, with totals by the dice.
    fn hand_in(&mut self, session: &Value) {
        let sum = session["sheet_total"].as_i64().unwrap_or(2792);
        for table in items(&session["tables"]).filter(|table| table["status"] == "playing") {
            let sides = items(&table["totals"]).count();
            let swing = |_| {
                (roll((sum / sides as i64).min(200) / self.step) + 1)
                    * self.step
                    * (2 * roll(2) - 1)
            };
            let swings: Vec<_> = (0..sides / 2).map(swing).collect();
            let totals = swings
                .iter()
                .flat_map(|swing| [sum / sides as i64 + swing, sum / sides as i64 - swing]);
            let (totals, all_tricks): (Vec<_>, Vec<_>) =
                totals.map(|total| (total, roll(1 + 4 / sides as i64))).unzip();
            let sheet = json!({"totals": totals, "all_tricks": all_tricks});
            let path = format!("{}/totals", match_of(table));
            self.evening.organiser.with("If-Match", "*").put(&path, sheet).expect(200);
            for (entrant, side) in items(&table["entrants"]).zip((0..sides).cycle()) {
                let (name, points) = (name_of(entrant).into(), totals[side]);
                self.lines.push(Line {
                    name,
                    points,
                    against: sum - points,
                    all_tricks: all_tricks[side],
                });
            }
        }
    }

    /// Draws and plays so many sessions.
    fn play(&mut self, sessions: usize) -> Vec<Value> {
        let play = |_| {
            let session = self.draw();
            self.hand_in(&session);
            session
        };
        (0..sessions).map(play).collect()
    }

    /// Plays a knock-out to its end. Of two names, the one that comes first in the alphabet wins.
    fn play_out(&self) -> Vec<Value> {
        let mut sessions = Vec::new();
        while self.evening.read("")["status"] != "finished" {
            let session = self.draw();
            let sum = session["sheet_total"].as_i64().unwrap_or(2000);
            for table in items(&session["tables"]) {
                let [one, other] = names_at(table);
                let totals = if one < other { [sum - 500, 500] } else { [500, sum - 500] };
                self.evening.hand_in(table, totals).expect(200);
            }
            sessions.push(session);
        }
        sessions
    }

    fn of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(move |line| line.name == name)
    }

    fn total(&self, name: &str) -> i64 {
        self.of(name).map(|line| line.points).sum()
    }

    fn best(&self, count: usize, name: &str) -> i64 {
        best(count, self.of(name).map(|line| line.points))
    }

    fn wins(&self, name: &str) -> i64 {
        self.of(name).filter(|line| line.points > line.against).count() as i64
    }

    fn mark(&self, number: usize, change: Value) {
        let path = self.evening.at(&format!("/entrants/{number}"));
        self.evening.organiser.patch(&path, change).expect(200);
    }

    /// The product's answer: a figure of the final ranking, by name.
    fn column(&self, field: &str) -> Figures {
        let ranking = self.evening.read("/ranking");
        assert_eq!(ranking["status"], "finished");
        let row = |row: &Value| Some((name_of(&row["entrant"]).into(), row[field].as_i64()?));
        items(&ranking["items"]).filter_map(row).collect()
    }

    fn entrants(&self) -> Vec<String> {
        items(&self.evening.read("")["entrants"]).map(|one| name_of(one).into()).collect()
    }
}

type Figures = BTreeMap<String, i64>;

/// `A01`, `A02`, …
fn singles(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("A{number:02}")).collect()
}

/// `A01 & B01`, …
fn pairs(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("A{number:02} & B{number:02}")).collect()
}

fn names_at(table: &Value) -> [String; 2] {
    [0, 1].map(|seat| name_of(&table["entrants"][seat]).into())
}

fn best(count: usize, scores: impl Iterator<Item = i64>) -> i64 {
    let mut scores: Vec<_> = scores.collect();
    scores.sort_unstable();
    scores.iter().rev().take(count).sum()
}

fn figures(names: &[String], figure: impl Fn(&str) -> i64) -> Figures {
    names.iter().map(|name| (name.clone(), figure(name))).collect()
}

/// One more than the number of those with a greater `merit`.
fn ranks<Merit: Ord>(names: &[String], merit: impl Fn(&str) -> Merit) -> Figures {
    figures(names, |name| {
        1 + names.iter().filter(|other| merit(other) > merit(name)).count() as i64
    })
}

fn best_first<Merit: Ord>(names: &[String], merit: impl Fn(&str) -> Merit) -> Vec<String> {
    let mut names = names.to_vec();
    names.sort_by_key(|name| std::cmp::Reverse(merit(name)));
    names
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

/// By pool, those who sat in it.
fn pools(session: &Value) -> Vec<Vec<String>> {
    let mut pools: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for table in items(&session["tables"]) {
        pools.entry(table["pool"].as_u64()).or_default().extend(names_at(table));
    }
    pools.into_values().collect()
}

/// The product's answer: a figure of a series' table, by the row's first name.
fn series_column(club: &Club, series: &str, field: &str) -> Figures {
    let row = |row: &Value| {
        let names =
            [&row["player"], &row["partner"]].into_iter().filter_map(|it| it["name"].as_str());
        (names.min().unwrap().into(), row[field].as_i64().unwrap())
    };
    items(&club.list(&format!("/series/{series}/table"))).map(row).collect()
}

/// The product's answer: the names in the list over all stages, with their ranks.
fn event_ranks(night: &Night) -> Figures {
    let row = |row: &Value| (name_of(row).into(), row["rank"].as_i64().unwrap());
    items(&night.evening.read("/stages")["ranking"]).map(row).collect()
}
