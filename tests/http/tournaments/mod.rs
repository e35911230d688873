mod archive;
mod draws;
mod knockout;
mod league;
mod mishaps;
mod people;
mod regulations;
mod results;
mod season;
mod series;
mod settings;
mod sign_up;
mod stages;
mod whole_evening;

use crate::support::*;

/// A tournament, and its organiser's phone.
pub struct Evening {
    pub path: String,
    pub organiser: Client,
}

impl Evening {
    /// `entrants` are names, or two names with an ampersand between them.
    pub fn open(club: &Club, request: Value, entrants: &[&str]) -> Self {
        let request = with(json!({"name": "Preisjassen"}), request);
        let created = club.owner.post(&club.path("/tournaments"), request).expect(201);
        let path = format!("/v1/tournaments/{}", created["id"].as_str().unwrap());
        let evening = Self { path, organiser: club.owner.clone() };
        assert!(evening.enter(entrants).status < 300);
        evening
    }

    pub fn swiss(club: &Club, entrants: &[&str]) -> Self {
        Self::open(club, json!({"preset": "swiss_schieber"}), entrants)
    }

    pub fn id(&self) -> String {
        self.path.rsplit('/').next().unwrap().into()
    }

    pub fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    #[track_caller]
    pub fn read(&self, rest: &str) -> Value {
        self.organiser.get(&self.at(rest)).expect(200)
    }

    pub fn post(&self, rest: &str, body: Value) -> Response {
        self.organiser.post(&self.at(rest), body)
    }

    pub fn enter(&self, entrants: &[&str]) -> Response {
        let players = |names: &str| names.split(" & ").map(|name| json!({"name": name})).collect();
        let entrants =
            entrants.iter().map(|names| json!({"players": Value::Array(players(names))}));
        self.post("/entrants", json!({"entrants": Value::from_iter(entrants)}))
    }

    #[track_caller]
    pub fn set_present(&self, number: u64, present: bool) {
        let path = self.at(&format!("/entrants/{number}"));
        self.organiser.patch(&path, json!({"present": present})).expect(200);
    }

    #[track_caller]
    pub fn draw(&self, request: Value) -> Value {
        self.post("/sessions", request).expect(201)
    }

    pub fn hand_in(&self, table: &Value, totals: [i64; 2]) -> Response {
        let path = format!("{}/totals", match_of(table));
        self.organiser.with("If-Match", "*").put(&path, json!({"totals": totals}))
    }

    /// Seats a session by hand, and hands in every sheet.
    #[track_caller]
    pub fn play(&self, tables: &[(&[u32], [i64; 2])]) {
        let seats: Vec<_> = tables.iter().map(|(seats, _)| seats).collect();
        let session = self.draw(json!({"tables": seats}));
        for (index, (_, totals)) in tables.iter().enumerate() {
            self.hand_in(&session["tables"][index], *totals).expect(200);
        }
    }

    /// Rank, first player's name and points.
    pub fn ranking(&self) -> Value {
        let row = |row: &Value| json!([row["rank"], name_of(&row["entrant"]), row["points"]]);
        items(&self.read("/ranking")["items"]).map(row).collect()
    }
}

impl Club {
    /// Creates a series, and gives its id.
    #[track_caller]
    pub fn series(&self, settings: Value) -> String {
        let created =
            self.owner.post(&self.path("/series"), with(json!({"name": "Winter"}), settings));
        created.expect(201)["id"].as_str().unwrap().into()
    }
}

pub const NAMES: [&str; 9] =
    ["Anna", "Beat", "Chloé", "Daan", "Elin", "Fritz", "Greet", "Hans", "Ida"];

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn name_of(entrant: &Value) -> &str {
    entrant["players"][0]["name"].as_str().unwrap()
}

fn match_of(table: &Value) -> String {
    format!("/v1/matches/{}", table["match"].as_str().unwrap())
}

/// Start numbers, table by table.
fn seats(session: &Value) -> Value {
    items(&session["tables"]).map(|table| each(&table["entrants"], "number")).collect()
}
