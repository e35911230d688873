mod club_sheets;
mod exports;
mod imports;
mod known_again;
mod layouts;
mod readings;
mod round_trips;
mod slow_downloads;
mod taking_back;
mod whole_club;
mod workbooks;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rules::{Game, Options};

use crate::support::*;

const FOUR: [&str; 4] = ["Müller", "=1+1", "Bjørn; \"der Bär\"", "007"];

impl Club {
    #[track_caller]
    fn export(&self, query: &str) -> Response {
        let response = self.owner.get(&self.path(&format!("/export?{query}")));
        response.expect(200);
        response
    }

    fn import(&self, query: &str, file: impl AsRef<[u8]>) -> Response {
        self.owner.send("POST", &self.path(&format!("/import?{query}")), file)
    }

    fn take_back(&self, number: u64) -> Response {
        self.owner.delete(&self.path(&format!("/imports/{number}")))
    }

    /// The matches that a file would add, each as a [`line`].
    #[track_caller]
    fn lines(&self, query: &str, file: impl AsRef<[u8]>) -> Vec<String> {
        let report = self.import(&format!("dry_run=true&{query}"), &file).expect(200);
        assert_eq!(report["problems"], json!([]), "{}", String::from_utf8_lossy(file.as_ref()));
        report["preview"].as_array().unwrap().iter().map(|one| line(one, &one["players"])).collect()
    }

    /// The club's matches, each as a [`line`].
    fn results(&self) -> Vec<String> {
        self.matches().iter().map(|one| line(one, &each(&one["players"], "name"))).collect()
    }

    /// Oldest first, and each whole.
    fn matches(&self) -> Vec<Value> {
        let list = self.owner.get(&format!("/v1/matches?club={}&limit=100", self.id)).expect(200);
        let whole = |item: &Value| {
            self.owner.get(&format!("/v1/matches/{}", item["id"].as_str().unwrap())).expect(200)
        };
        list["items"].as_array().unwrap().iter().rev().map(whole).collect()
    }

    /// What every format keeps of the matches, and the standings that follow.
    fn record(&self) -> Value {
        let summary = |one: Value| {
            let (second, names) =
                (&one["played_at"].as_str().unwrap()[..19], each(&one["players"], "name"));
            let kept = ["game", "options", "status", "totals", "winner"].map(|field| &one[field]);
            json!([second, names, kept])
        };
        let matches: Vec<_> = self.matches().into_iter().map(summary).collect();
        json!([matches, self.export("rows=standings").text()])
    }
}

/// `2025-03-14 Reto & Silvia 270:358 Urs & Vera`
fn line(of_two_sides: &Value, names: &Value) -> String {
    let names = names.as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let side = |side| names.clone().skip(side).step_by(2).collect::<Vec<_>>().join(" & ");
    let (day, totals) =
        (&of_two_sides["played_at"].as_str().unwrap()[..10], &of_two_sides["totals"]);
    format!("{day} {} {}:{} {}", side(0), totals[0], totals[1], side(1))
}

/// As a query.
fn reading(reading: &Value) -> String {
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query.append_pair("reading", &reading.to_string()).finish()
}

fn counts(report: &Value) -> [u64; 3] {
    ["matches", "rounds", "skipped"].map(|count| report[count].as_u64().unwrap())
}

/// Every game, and every way for a match to stand.
fn busy_club(server: &Server) -> Club {
    let (club, mut rng) = (Club::found(server), StdRng::seed_from_u64(7));
    let (phone, two) = (&club.owner, &FOUR[..2]);
    let games = ["jass", "schieber", "klaverjas", "belote"].map(|game| (game, 4));
    for (game, seats) in [("klaberjass", 2), ("klaberjass-classic", 3)].into_iter().chain(games) {
        let rules = Game::new(game, Some(seats), &Options::default()).unwrap();
        let more = json!({"game": game, "options": {"rounds": 2}, "first_dealer": 1});
        let table = phone.open_match(club.table(&FOUR[..seats.into()], more));
        for dealer in [1, 0] {
            let deal = rules::simulate::deal(&rules, dealer, &mut rng);
            phone.post(&format!("{table}/rounds"), json!(deal)).expect(201);
        }
    }
    // Midnight in Zürich, and the second half past two on the night that the clocks go back.
    club.enter("2025-03-03T23:00:00Z", &FOUR, &[2512, -40]);
    club.enter("2025-10-26T01:30:00Z", two, &[500, 500]);
    let went_out = club.enter("2025-11-01T19:00:00Z", &FOUR, &[1000, 1010]);
    let first = json!({"totals": [1000, 1010], "winner": 0});
    phone.with("If-Match", "\"2\"").put(&format!("{went_out}/totals"), first).expect(200);

    let begun = || phone.open_match(club.table(two, json!({"rounds": [round(90), round(100)]})));
    phone.open_match(club.table(two, json!({})));
    phone.post_empty(&format!("{}/abandon", begun())).expect(200);
    phone.with("If-Match", "\"3\"").delete(&format!("{}/rounds/1", begun())).expect(200);
    let disputed = begun();
    phone.post(&format!("{disputed}/rounds/1/disputes"), json!({"reason": "Peeked"})).expect(201);
    let penalty = json!({"decision": "penalty", "seat": 1, "points": 50, "reason": "He did"});
    phone.post(&format!("{disputed}/disputes/1/ruling"), penalty).expect(201);
    club
}
