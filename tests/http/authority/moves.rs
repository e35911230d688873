//! Every write to a match, well formed, with what `/rights` says of it.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

pub struct Move {
    /// The method and the path below the match, as `openapi.yaml` has them.
    pub route: &'static str,
    body: Value,
    /// What stands for the route's parameters.
    at: Value,
    pub is_promised: bool,
}

/// The actions of a queue, by their routes.
const QUEUED: [(&str, &str); 11] = [
    ("POST /rounds", "record_round"),
    ("POST /bids", "record_bid"),
    ("POST /melds", "record_meld"),
    ("POST /plays", "record_play"),
    ("DELETE /current/steps/{step}", "undo_steps"),
    ("PUT /rounds/{number}", "correct_round"),
    ("DELETE /rounds/{number}", "strike_round"),
    ("PUT /totals", "enter_totals"),
    ("POST /rounds/{number}/disputes", "open_dispute"),
    ("POST /abandon", "abandon_match"),
    ("POST /resume", "resume_match"),
];

/// One move of each kind for someone with these `rights`, in the match as they see it `now`.
/// `club` is theirs, if they have one.
pub fn moves(
    rng: &mut StdRng,
    now: &Value,
    rights: &Value,
    other: &str,
    club: &Value,
) -> Vec<Move> {
    let count = |list: &str| now[list].as_array().map_or(0, Vec::len);
    let number = rng.random_range(1..=count("rounds").max(1));
    let dispute = rng.random_range(1..=count("disputes").max(1));
    let at =
        json!({"number": number, "dispute": dispute, "step": 1, "account": other, "link": other});
    let (points, seat) = (rng.random_range(80..150), rng.random_range(0..2));
    let deal = if now["game"] == "schieber" { schieber(points) } else { round(points) };
    let reason = format!("Reason {}", rng.random::<u16>());
    let why = |body| with(body, json!({"reason": reason}));

    let has = |right: &str| rights[right] == true;
    let lists =
        |list: &str, item: &Value| rights[list].as_array().is_some_and(|all| all.contains(item));
    let alters = has("score") && !lists("locked_rounds", &at["number"]);
    let upholds = lists("rule_on", &at["dispute"]);
    let rules = upholds && !lists("locked_rounds", &now["disputes"][dispute - 1]["round"]);
    let is_abandoned = now["status"] == "abandoned";
    let leaves = rights["account"] == other && now["owner"] != other;

    let mut players: Vec<_> = (now["players"].as_array().into_iter().flatten())
        .map(|player| json!({"id": player["id"]}))
        .collect();
    let mut renamed = players.clone();
    renamed.iter_mut().take(1).for_each(|player| player["name"] = json!(reason));
    players.reverse();
    let totals =
        json!({"totals": [rng.random_range(0..900), 230], "replaces_rounds": rng.random_bool(0.3)});
    let day = format!("2025-03-{}T19:30:00Z", rng.random_range(10..29));
    let (none, evidence) = (json!({}), json!({"evidence": deal}));
    const RULING: &str = "POST /disputes/{dispute}/ruling";
    [
        ("POST /rounds", deal.clone(), has("score")),
        ("POST /bids", json!({"seat": 1, "call": "pass"}), has("score")),
        (
            "POST /melds",
            json!({"seat": 1, "cards": ["SQ", "SK", "SA"], "trump": "H"}),
            has("score"),
        ),
        (
            "POST /plays",
            json!({"seat": 1, "card": "SA", "declarer": 1, "trump": "H"}),
            has("score"),
        ),
        ("DELETE /current/steps/{step}", none.clone(), has("score")),
        ("PUT /rounds/{number}", deal.clone(), alters),
        ("DELETE /rounds/{number}", none.clone(), alters),
        ("PUT /totals", totals, has("totals")),
        ("POST /abandon", none.clone(), has("abandon") && !is_abandoned),
        ("POST /resume", none.clone(), has("abandon") && is_abandoned),
        ("POST /confirm", none.clone(), has("confirm")),
        ("PATCH ", json!({"players": players}), has("mend")),
        ("PATCH ", json!({"players": renamed}), has("mend")),
        (
            "PATCH ",
            json!({"played_at": day}),
            has("redate") || (has("mend") && now["played_at"] == day),
        ),
        ("PATCH ", json!({"club": club}), has("mend")),
        ("DELETE ", none.clone(), has("delete")),
        ("POST /rounds/{number}/disputes", why(json!({})), has("dispute")),
        ("POST /rounds/{number}/evidence-preview", evidence.clone(), has("dispute")),
        ("POST /disputes/{dispute}/evidence", evidence.clone(), has("dispute")),
        ("PUT /disputes/{dispute}/evidence", evidence, has("dispute")),
        ("DELETE /disputes/{dispute}/evidence", none.clone(), has("dispute")),
        (RULING, why(json!({"decision": "uphold"})), upholds),
        (RULING, why(json!({"decision": "strike"})), rules),
        (RULING, why(json!({"decision": "correct", "round": deal})), rules),
        (RULING, why(json!({"decision": "forfeit", "seat": seat})), rules),
        (RULING, why(with(fine_for_ueli(), json!({"seat": seat}))), rules),
        ("POST /disputes/{dispute}/review", why(json!({})), lists("review", &at["dispute"])),
        ("PUT /referee", json!({"account": other}), has("appoint")),
        ("DELETE /referee", none.clone(), has("dismiss")),
        ("DELETE /proposed-referee/{account}", none.clone(), has("appoint")),
        ("PUT /owner", json!({"account": other}), has("hand_over")),
        ("DELETE /members/{account}", none.clone(), leaves || lists("put_out", &at["account"])),
        ("POST /join-code", none.clone(), has("manage")),
        ("DELETE /join-code", none.clone(), has("manage")),
        ("POST /watch-links", none.clone(), has("manage")),
        ("DELETE /watch-links/{link}", none, has("manage")),
    ]
    .map(|(route, body, is_promised)| Move { route, body, at: at.clone(), is_promised })
    .into()
}

impl Move {
    /// Sends it by its route or, now and then, in a queue. Gives the status, and any problem.
    pub fn make(&self, rng: &mut StdRng, phone: &Client, table: &str, now: &Value) -> (u16, Value) {
        let (method, path) = self.route.split_once(' ').unwrap();
        let parameters = self.at.as_object().unwrap().iter();
        let used: Vec<_> =
            parameters.filter(|(name, _)| path.contains(&format!("{{{name}}}"))).collect();
        let action = QUEUED.iter().find(|(route, _)| *route == self.route);
        let (status, problem) = match action
            .filter(|_| now["id"].is_string() && rng.random_bool(0.3))
        {
            Some((_, action)) => {
                let mut item = json!({"action": action, "match": now["id"], "body": self.body});
                used.into_iter().for_each(|(name, value)| item[name] = value.clone());
                if ["correct_round", "strike_round", "enter_totals", "abandon_match"]
                    .contains(action)
                {
                    item["if_match"] = now["version"].clone();
                }
                let mut reply = phone.post("/v1/sync", json!({"items": [item]})).expect(200);
                let result = &mut reply["results"][0];
                (result["status"].as_u64().unwrap() as u16, result["problem"].take())
            }
            None => {
                let path = used.into_iter().fold(path.to_owned(), |path, (name, value)| {
                    path.replace(&format!("{{{name}}}"), value.to_string().trim_matches('"'))
                });
                let reply =
                    unseeing(phone).send(method, &format!("{table}{path}"), self.body.to_string());
                (reply.status, reply.json())
            }
        };
        assert!(status < 500, "{}: {problem}", self.route);
        (status, problem)
    }
}

/// People who try whatever comes to their minds.
pub struct Meddlers {
    rng: StdRng,
    /// The kinds of move that are still to come before any comes again.
    kinds: Vec<usize>,
    /// Each with their account and their club.
    people: Vec<(Client, String, Value)>,
}

pub struct Attempt {
    pub phone: Client,
    /// The match and its members as that phone saw them before.
    pub before: Value,
    pub made: Move,
    pub status: u16,
    pub problem: Value,
}

pub fn sight(phone: &Client, table: &str) -> Value {
    json!([phone.get(table).json(), phone.get(&format!("{table}/access")).json()["members"]])
}

impl Meddlers {
    pub fn new(seed: u64, people: &[&Client]) -> Self {
        let club = |phone: &Client| phone.get("/v1/clubs").expect(200)["items"][0]["id"].clone();
        let people =
            people.iter().map(|phone| ((*phone).clone(), phone.account(), club(phone))).collect();
        Self { rng: StdRng::seed_from_u64(seed), kinds: Vec::new(), people }
    }

    pub fn meddle(&mut self, table: &str) -> Attempt {
        let Self { rng, kinds, people } = self;
        let [(phone, _, club), (_, other, _)] = [(); 2].map(|()| people.choose(rng).unwrap());
        let (before, rights) = (sight(phone, table), phone.get(&format!("{table}/rights")).json());
        let mut all = moves(rng, &before[0], &rights, other, club);
        if kinds.is_empty() {
            kinds.extend(0..all.len());
        }
        let made = all.swap_remove(kinds.swap_remove(rng.random_range(0..kinds.len())));
        let (status, problem) = made.make(rng, phone, table, &before[0]);
        Attempt { phone: phone.clone(), before, made, status, problem }
    }
}

/// So a new command is in both properties, or this fails.
#[test]
fn the_moves_are_every_write_to_a_match() {
    let description = Server::start().stranger().get("/openapi.yaml").text();
    let description: Value = yaml_serde::from_str(&description).unwrap();
    let mut served = BTreeSet::new();
    for (path, methods) in description["paths"].as_object().unwrap() {
        let Some(below) = path.strip_prefix("/v1/matches/{id}") else { continue };
        let writes = methods.as_object().unwrap().keys().filter(|method| *method != "get");
        served.extend(writes.map(|method| format!("{} {below}", method.to_uppercase())));
    }
    let all = moves(&mut StdRng::seed_from_u64(0), &Value::Null, &Value::Null, "", &Value::Null);
    assert_eq!(BTreeSet::from_iter(all.iter().map(|one| one.route.to_owned())), served);

    let mut queued = Vec::from(QUEUED.map(|(_, action)| action));
    queued.insert(0, "create_match");
    assert_eq!(description["components"]["schemas"]["QueueAction"]["enum"], json!(queued));
}
