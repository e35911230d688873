//! A result that was decided stays decided, and every change is seen.

mod closing;
mod departures;
mod evidence;
mod moves;
mod property;
mod referees;
mod rulings;

use crate::support::*;
use crate::tournaments::Evening;

/// Seat 2 discards on a lead of spades, and plays one in the next trick.
fn renege(proof: &str) -> Value {
    json!({"tricks": [{"cards": ["SA", "C6", "S7", "S8"]}, {"cards": ["SK", proof, null, "S6"]}]})
}

/// Hans, in seat 2, has opened a Schieber with one round. Ueli keeps score on a second phone.
struct Quarrel {
    hans: Client,
    ueli: Client,
    table: String,
}

impl Quarrel {
    fn new(hans: Client, ueli: Client, more: Value) -> Self {
        let players = ["Vreni", "Ueli", "Hans", "Daan"].map(|name| json!({"name": name}));
        let request = json!({"game": "schieber", "players": players, "rounds": [schieber(97)]});
        let table = hans.open_match(with(request, more));
        hans.let_in(&table, &ueli);
        Self { hans: unseeing(&hans), ueli: unseeing(&ueli), table }
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.table)
    }

    fn appoint(&self, referee: &Client) -> Response {
        self.hans.appoint(&self.table, referee)
    }

    #[track_caller]
    fn accuse(&self) -> Value {
        let objection = json!({"reason": "Hans did not follow", "evidence": renege("S9")});
        self.ueli.post(&self.at("/rounds/1/disputes"), objection).expect(201)
    }

    fn rule(&self, judge: &Client, dispute: u32, ruling: Value) -> Response {
        let ruling = with(ruling, json!({"reason": "So I find"}));
        judge.post(&self.at(&format!("/disputes/{dispute}/ruling")), ruling)
    }

    fn totals(&self) -> Value {
        self.hans.get(&self.table).expect(200)["totals"].take()
    }
}

fn schieber(points: i32) -> Value {
    json!({"declarer": 1, "trump": "H", "trick_points": [points, 157 - points]})
}

fn forfeit() -> Value {
    json!({"decision": "forfeit", "seat": 2})
}

fn fine_for_ueli() -> Value {
    json!({"decision": "penalty", "seat": 1, "points": 50})
}

/// A phone that overwrites whatever is there.
fn unseeing(phone: &Client) -> Client {
    phone.with("If-Match", "*")
}

fn two_hours_pass(server: &Server) {
    server.database.execute("UPDATE events SET at = at - 7200000000");
}

fn named(server: &Server, username: &str) -> Client {
    let login = json!({"username": username, "password": "nell and buur"});
    server.stranger().signed_in(&server.stranger().post("/v1/auth/register", login).expect(200))
}

/// The sentence of a 403.
#[track_caller]
fn refused(reply: Response) -> String {
    reply.problem(403, "forbidden")["detail"].as_str().unwrap().to_owned()
}

fn claim(club: &Club, phone: &Client, name: &str) {
    let who = json!({"account": phone.account()});
    club.owner.post(&club.player_path(name, "/claim"), who).expect(200);
}

/// A finished evening of one session: Anna and Beat on paper, and Chloé and Daan on a guest's phone.
struct Played {
    evening: Evening,
    /// Has scanned the codes of both tables.
    guest: Client,
    on_paper: String,
    on_phone: String,
}

impl Played {
    fn new(server: &Server, club: &Club) -> Self {
        let terms =
            json!({"game": "klaberjass", "options": {"target": 200}, "planned_sessions": 1});
        let evening = Evening::open(club, terms, &["Anna", "Beat", "Chloé", "Daan"]);
        let session = evening.draw(json!({"tables": [[1, 2], [3, 4]]}));
        let guest = unseeing(&server.guest());
        let [on_paper, on_phone] = [0, 1].map(|table| {
            let code = json!({"code": session["tables"][table]["join_code"]});
            let joined = guest.post("/v1/join", code).expect(200);
            format!("/v1/matches/{}", joined["id"].as_str().unwrap())
        });
        evening.hand_in(&session["tables"][0], [40, 230]).expect(200);
        for points in [90, 100] {
            guest.post(&format!("{on_phone}/rounds"), round(points)).expect(201);
        }
        Self { evening, guest, on_paper, on_phone }
    }
}
