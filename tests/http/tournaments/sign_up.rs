//! Signing up by a link, without an account.

use uuid::Uuid;

use super::Evening;
use crate::support::*;

/// Someone with the link.
struct Caller {
    phone: Client,
    secrets: Value,
}

impl Caller {
    fn new(server: &Server, link: &Value) -> Self {
        let secrets = json!({"token": link["token"], "key": Uuid::new_v4()});
        Self { phone: server.stranger(), secrets }
    }

    fn send(&self, rest: &str, more: Value) -> Response {
        self.phone.post(&format!("/v1/sign-up{rest}"), with(self.secrets.clone(), more))
    }

    fn sign_up(&self, names: &[&str]) -> Response {
        self.send("", json!({"names": names}))
    }

    fn entry(&self) -> Value {
        self.send("/look", json!({})).expect(200)["entries"][0].clone()
    }

    fn withdraw(&self) -> Response {
        self.send("/withdraw", json!({"entry": self.entry()["id"]}))
    }
}

fn offer(evening: &Evening, terms: Value) -> Value {
    evening.organiser.put(&evening.at("/sign-up"), terms).expect(200)
}

fn signed_up<const N: usize>(server: &Server, link: &Value, all: [&[&str]; N]) -> [Caller; N] {
    all.map(|names| {
        let caller = Caller::new(server, link);
        caller.sign_up(names).expect(200);
        caller
    })
}

fn accept(evening: &Evening, callers: &[&Caller]) -> Response {
    let entries = Value::from_iter(callers.iter().map(|caller| caller.entry()["id"].clone()));
    evening.post("/sign-up/accept", json!({"entries": entries}))
}

#[test]
fn places_go_in_order_and_the_waiting_list_moves_up() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening =
        Evening::open(&club, json!({"game": "schieber", "format": "fixed_pairs"}), &["A & B"]);
    let link = offer(&evening, json!({"places": 6}));
    let [pair, single, late_pair, late_single] =
        signed_up(&server, &link, [&["C", "D"], &["E"], &["F", "G"], &["H"]]);
    let statuses = || each(&evening.read("/sign-up")["entries"], "status");
    // One place is left, and H does not pass the pair.
    assert_eq!(statuses(), json!(["placed", "placed", "waiting", "waiting"]));
    assert_eq!(late_single.entry()["waiting_number"], 2);
    assert_eq!([&single, &pair].map(|one| one.entry()["wants_partner"].clone()), [true, false]);

    // A lost reply and a double tap count once; the same name from elsewhere is a question.
    assert_eq!(
        each(&pair.sign_up(&["C", "D"]).expect(200)["entries"], "names"),
        json!([["C", "D"]])
    );
    let stranger = Caller::new(&server, &link);
    for name in ["c", "A"] {
        assert_eq!(stranger.sign_up(&[name]).expect(422)["errors"][0]["pointer"], "/names/0");
    }
    let seen = stranger.send("/withdraw", json!({"entry": single.entry()["id"]})).expect(200);
    assert_eq!((&seen["entries"], &seen["waiting"]), (&json!([]), &json!(2)));

    single.withdraw().expect(200);
    assert_eq!(statuses(), json!(["placed", "placed", "waiting"]));
    assert_eq!(late_pair.entry()["status"], "placed");
    // Until it is accepted, no stranger's text is a player of the club.
    let players = club.owner.get(&club.path("/players")).expect(200);
    assert_eq!(each(&players["items"], "name"), json!(["A", "B"]));
}

#[test]
fn two_singles_become_a_pair_and_one_can_still_withdraw() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening =
        Evening::open(&club, json!({"game": "schieber", "format": "fixed_pairs"}), &["A & B"]);
    let link = offer(&evening, json!({"places": 8}));
    let [one, other, pair] = signed_up(&server, &link, [&["E"], &["F"], &["C", "D"]]);
    let entrants = || evening.read("")["entrants"].as_array().unwrap().len();
    assert_eq!(accept(&evening, &[&pair, &one]).expect(422)["detail"], "E needs a partner.");
    for _ in 0..2 {
        accept(&evening, &[&pair, &one, &other]).expect(200);
        assert_eq!(entrants(), 3);
    }
    assert_eq!(
        (&other.entry()["names"], &other.entry()["status"]),
        (&json!(["F"]), &json!("accepted"))
    );

    let paying = evening.at(&format!("/sign-up/entries/{}", one.entry()["id"].as_str().unwrap()));
    evening.organiser.patch(&paying, json!({"paid": true})).expect(200);
    one.withdraw().expect(200);
    let list = evening.read("/sign-up");
    assert_eq!(each(&list["entries"], "status"), json!(["withdrawn", "placed", "accepted"]));
    assert_eq!(each(&list["entries"], "names"), json!([["E"], ["F"], ["C", "D"]]));
    assert_eq!((entrants(), &other.entry()["wants_partner"]), (2, &json!(true)));

    evening.draw(json!({}));
    assert_eq!(pair.withdraw().expect(409)["code"], "sign_up_drawn");
    assert_eq!(one.sign_up(&["E"]).expect(409)["code"], "sign_up_closed");
}

#[test]
fn a_link_closes_on_its_day_can_be_ended_and_is_limited() {
    let server = Server::start_on(TestDatabase::new().into(), &[]);
    let evening = Evening::swiss(&Club::found(&server), &["A"]);
    let link = offer(&evening, json!({"places": 8, "closes_on": "2020-01-01"}));
    let caller = Caller::new(&server, &link);
    assert_eq!(caller.sign_up(&["B"]).expect(409)["code"], "sign_up_closed");
    assert_eq!(
        offer(&evening, json!({"places": 8, "closes_on": "2999-01-01"}))["token"],
        link["token"]
    );
    caller.sign_up(&["B", "C"]).expect(422);
    caller.sign_up(&["B"]).expect(200);

    evening.organiser.delete(&evening.at("/sign-up")).expect(204);
    caller.send("/look", json!({})).expect(404);
    let next = offer(&evening, json!({"places": 8}));
    assert_ne!(next["token"], link["token"]);
    assert_eq!(each(&next["entries"], "names"), json!([["B"]]));

    let flood = Caller::new(&server, &next);
    assert!((0..150).any(|count| flood.sign_up(&[&format!("Flood {count}")]).status == 429));
}

#[test]
fn the_list_moves_with_the_club_in_an_organisers_file_and_without_its_secrets() {
    let server = Server::start();
    let club = Club::found(&server);
    let evening = Evening::open(&club, json!({"game": "schieber", "format": "fixed_pairs"}), &[]);
    let link = offer(&evening, json!({"places": 2}));
    let [one, other, _] = signed_up(&server, &link, [&["E"], &["F"], &["Waits", "Too"]]);
    accept(&evening, &[&one, &other]).expect(200);
    let entry = format!("/sign-up/entries/{}", other.entry()["id"].as_str().unwrap());
    club.owner.patch(&evening.at(&entry), json!({"paid": true})).expect(200);

    let export = club.path("/export?format=json");
    assert!(!club.admit(&server, "member").0.get(&export).text().contains("Waits"));
    let mut file = club.owner.get(&export).expect(200);
    assert!(!file.to_string().contains(link["token"].as_str().unwrap()));
    let target = Club::found(&server);
    target.owner.post(&target.path("/import"), file.clone()).expect(200);
    let id = target.list("/tournaments")[0]["id"].take();
    let moved = target.owner.get(&format!("/v1/tournaments/{}/sign-up", id.as_str().unwrap()));
    let (moved, list) = (moved.expect(200), evening.read("/sign-up"));
    for field in ["names", "status", "paid"] {
        assert_eq!(each(&moved["entries"], field), each(&list["entries"], field));
    }

    file["tournaments"][0]["sign_up"]["entries"][0]["entrant"] = json!(7);
    let report = target.owner.post(&target.path("/import?dry_run=true"), file).expect(200);
    assert_eq!(each(&report["problems"], "pointer"), json!(["/tournaments/0/sign_up/entries/0"]));
}
