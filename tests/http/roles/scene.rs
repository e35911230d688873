//! A club with a phone for each role, and fresh things for a request to act on.

use std::collections::HashMap;

use super::Role::{self, *};
use crate::support::*;
use crate::tournaments::Evening;

pub struct Scene<'a> {
    server: &'a Server,
    club: Club,
    other_club: Club,
    phones: HashMap<Role, Client>,
    /// The paths of what `Former` and `Demoted` have imported.
    imports: [String; 2],
    /// The path of the match that was made last.
    table: String,
    /// The path of the tournament that was made last.
    evening: String,
    names: u32,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn last_part(path: &str) -> String {
    path.rsplit('/').next().unwrap().to_owned()
}

impl<'a> Scene<'a> {
    pub fn set(server: &'a Server) -> Self {
        let club = Club::found(server);
        let [(former, leaver, first), (demoted, member, second)] = ["C", "D"].map(|name| {
            let (phone, path) = club.admit(server, "secretary");
            let imported = club.import_match(&phone, name);
            (phone, path, imported)
        });
        club.owner.delete(&leaver).expect(204);
        club.owner.put(&member, json!({"role": "member"})).expect(200);
        let phones = HashMap::from([
            (Former, former),
            (Demoted, demoted),
            (SignedOut, server.stranger()),
            (Stranger, Club::found(server).owner),
            (Member, club.admit(server, "member").0),
            (Referee, club.admit(server, "referee").0),
            (Secretary, club.admit(server, "secretary").0),
            (Owner, club.owner.clone()),
            (Opener, club.admit(server, "member").0),
            (Guest, server.guest()),
            (Umpire, server.guest()),
        ]);
        let other_club = Club::found(server);
        Self {
            server,
            club,
            other_club,
            phones,
            imports: [first, second],
            table: String::new(),
            evening: String::new(),
            names: 0,
        }
    }

    /// It has just read the match, if there is one.
    pub fn phone(&self, role: Role) -> Client {
        match self.table.as_str() {
            "" => self.phones[&role].clone(),
            table => self.phones[&role].with("If-Match", self.club.owner.get(table).header("etag")),
        }
    }

    /// The path and body, with something new in place of each `<name>`.
    pub fn fill(&mut self, path: &str, body: &str) -> (String, String) {
        self.table.clear();
        let mut fill = |template: &str| -> String {
            let parts = template.split(['<', '>']).enumerate();
            parts
                .map(|(index, part)| if index % 2 == 0 { part.into() } else { self.make(part) })
                .collect()
        };
        (fill(path), fill(body))
    }

    fn make(&mut self, prop: &str) -> String {
        self.names += 1;
        let (server, club, name) = (self.server, &self.club, format!("name{}", self.names));
        match prop {
            "name" => name,
            "game" => "klaberjass".into(),
            "number" => "1".into(),
            "round" => round(90).to_string(),
            "other-round" => round(100).to_string(),
            "refresh-token" => {
                text(&server.stranger().post_empty("/v1/auth/guest").json()["refresh_token"])
            }
            "device" => text(&server.guest().get("/v1/account/devices").json()["items"][0]["id"]),

            "match" => self.open(club.table(&["A", "B"], json!({"rounds": [round(90)]}))),
            "empty-match" => {
                self.open(club.table(&["A", "B"], json!({"game": "klaberjass-classic"})))
            }
            "finished-match" => self.open(club.table(&["A", "B"], json!({"totals": [510, 300]}))),
            "disputed-match" => {
                let id = self.make("match");
                self.make("dispute");
                id
            }
            "import-of-former" | "import-of-demoted" => {
                self.table = self.imports[usize::from(prop == "import-of-demoted")].clone();
                let totals = json!({"totals": [500 + self.names, 0]});
                club.owner
                    .with("If-Match", "*")
                    .put(&format!("{}/totals", self.table), totals)
                    .expect(200);
                last_part(&self.table)
            }
            "closed-table" => {
                let terms =
                    json!({"game": "klaberjass", "options": {"rounds": 1}, "planned_sessions": 1});
                let evening = Evening::open(club, terms, &["A", "B"]);
                let table = &evening.draw(json!({}))["tables"][0];
                self.table = format!("/v1/matches/{}", text(&table["match"]));
                let guest = &self.phones[&Guest];
                guest.post("/v1/join", json!({"code": table["join_code"]})).expect(200);
                guest.post(&format!("{}/rounds", self.table), round(90)).expect(201);
                evening.post("/close", json!({})).expect(200);
                last_part(&self.table)
            }
            "ruled" => {
                let id = self.make("dispute");
                let ruling = json!({"decision": "forfeit", "seat": 0, "reason": "Proved"});
                self.phones[&Umpire]
                    .post(&format!("{}/disputes/{id}/ruling", self.table), ruling)
                    .expect(201);
                id
            }
            "step" => {
                self.add("/bids", json!({"seat": 1, "call": "pass", "upcard": "H7"}));
                "1".into()
            }
            "dispute" => {
                self.add("/rounds/1/disputes", json!({"reason": "Renege"}))["id"].to_string()
            }
            "watch-link" => text(&self.add("/watch-links", json!({}))["id"]),
            "watch-token" => {
                self.make("match");
                text(&self.add("/watch-links", json!({}))["token"])
            }
            "join-code" => {
                self.make("match");
                let code = self.club.owner.post_empty(&format!("{}/join-code", self.table));
                text(&code.expect(200)["code"])
            }
            "visitor" => {
                let visitor = server.guest();
                club.owner.let_in(&self.table, &visitor);
                visitor.account()
            }

            "club" => club.id.clone(),
            "club-link" => {
                text(&club.owner.post_empty(&club.path("/watch-links")).expect(201)["id"])
            }
            "live-token" => {
                let other = &self.other_club;
                text(&other.owner.post_empty(&other.path("/watch-links")).expect(201)["token"])
            }
            "tournament-link" => text(
                &club.owner.post_empty(&format!("{}/watch-links", self.evening)).expect(201)["id"],
            ),
            "member" => last_part(&club.admit(server, "member").1),
            "invitation" => text(&club.invite("member")["id"]),
            "code-of-another-club" => text(&self.other_club.invite("member")["code"]),
            "player" => club.player(&name),
            "import" => {
                let sheet = format!("Date;Name;Name;Points;Points\n4.3.2024;A;B;{};0", self.names);
                club.owner.send("POST", &club.path("/import"), sheet).expect(200)["import"]
                    .to_string()
            }
            "season" => {
                let season = json!({"name": name, "from": "2025-01-01", "to": "2025-12-31"});
                text(&club.owner.post(&club.path("/seasons"), season).expect(201)["id"])
            }

            "tournament" => {
                self.evening = Evening::open(club, json!({"game": "klaberjass"}), &["A", "B"]).path;
                last_part(&self.evening)
            }
            "series" => club.series(json!({})),
            "session" => {
                let drawn = club.owner.post_empty(&format!("{}/sessions", self.evening));
                drawn.expect(201)["number"].to_string()
            }
            "sign-up-token" => {
                self.make("tournament");
                self.sign_up_token()
            }
            "entry" => {
                let key = uuid::Uuid::new_v4();
                let entry = json!({"token": self.sign_up_token(), "key": key, "names": [name]});
                text(&server.stranger().post("/v1/sign-up", entry).expect(200)["entries"][0]["id"])
            }
            "penalty" => {
                let fine = json!({"entrant": 1, "points": 50, "reason": "Late"});
                text(
                    &club.owner.post(&format!("{}/penalties", self.evening), fine).expect(201)["id"],
                )
            }
            _ => panic!("there is no prop {prop}"),
        }
    }

    fn sign_up_token(&self) -> String {
        let link = self.club.owner.put(&format!("{}/sign-up", self.evening), json!({"places": 8}));
        link.expect(200)["token"].as_str().unwrap().into()
    }

    fn open(&mut self, request: Value) -> String {
        let opener = &self.phones[&Opener];
        self.table = opener.open_match(request);
        opener.let_in(&self.table, &self.phones[&Guest]);
        opener.appoint(&self.table, &self.phones[&Umpire]).expect(200);
        opener.delete(&format!("{}/join-code", self.table)).expect(204);
        last_part(&self.table)
    }

    /// Posts to the match as its opener.
    fn add(&self, rest: &str, body: Value) -> Value {
        self.phones[&Opener].post(&format!("{}{rest}", self.table), body).expect(201)
    }
}
