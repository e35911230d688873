//! After any actions of people without authority, a ruled round and a closed ranking are what they were.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SEEDS: u64 = 6;
const ACTIONS: usize = 150;

/// Any write to a match, well formed, by any of these people. Gives its status.
fn meddle(rng: &mut StdRng, people: &[Client], table: &str, deal: fn(i32) -> Value) -> u16 {
    let (phone, other) = (people.choose(rng).unwrap(), people.choose(rng).unwrap());
    let (number, dispute) = (rng.random_range(1..=3), rng.random_range(1..=3));
    let (deal, seat) = (deal(rng.random_range(80..150)), rng.random_range(0..2));
    let reason = format!("Reason {}", rng.random::<u8>());
    let ruling = |ruling| with(ruling, json!({"reason": reason}));
    let (round, case) = (format!("/rounds/{number}"), format!("/disputes/{dispute}"));
    let writes = [
        ("POST", "/rounds".into(), deal.clone()),
        ("PUT", round.clone(), deal.clone()),
        ("DELETE", round.clone(), json!({})),
        ("PUT", "/totals".into(), json!({"totals": [rng.random_range(0..900), 230]})),
        ("POST", "/abandon".into(), json!({})),
        ("POST", "/resume".into(), json!({})),
        ("POST", "/confirm".into(), json!({})),
        ("POST", format!("{round}/disputes"), json!({"reason": reason})),
        ("PUT", format!("{case}/evidence"), json!({"evidence": deal})),
        ("DELETE", format!("{case}/evidence"), json!({})),
        ("POST", format!("{case}/ruling"), ruling(json!({"decision": "uphold"}))),
        ("POST", format!("{case}/ruling"), ruling(json!({"decision": "strike"}))),
        ("POST", format!("{case}/ruling"), ruling(json!({"decision": "correct", "round": deal}))),
        ("POST", format!("{case}/ruling"), ruling(json!({"decision": "forfeit", "seat": seat}))),
        ("POST", format!("{case}/ruling"), ruling(with(fine_for_ueli(), json!({"seat": seat})))),
        ("POST", format!("{case}/review"), json!({"reason": reason})),
        ("PUT", "/referee".into(), json!({"account": other.account()})),
        ("DELETE", "/referee".into(), json!({})),
        ("DELETE", format!("/members/{}", other.account()), json!({})),
    ];
    let (method, path, body) = writes.choose(rng).unwrap();
    let reply = unseeing(phone).send(method, &format!("{table}{path}"), body.to_string());
    assert!(reply.status < 500, "{method} {path}: {}", reply.text());
    reply.status
}

/// A run proves something only if writes both got through and were refused.
fn assert_mixed(statuses: &[u16]) {
    for status in [200, 201, 403] {
        assert!(statuses.contains(&status), "no {status}");
    }
}

#[test]
fn a_ruled_round_is_what_it_was() {
    let (server, mut statuses) = (Server::start(), Vec::new());
    let club = Club::found(&server);
    for seed in 0..SEEDS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let more = json!({"club": (seed % 2 == 1).then_some(&club.id), "options": {"target": 400},
            "rounds": [schieber(97), schieber(80)]});
        let quarrel = Quarrel::new(club.admit(&server, "member").0, server.guest(), more);
        let referee = server.guest();
        quarrel.appoint(&referee).expect(200);
        quarrel
            .ueli
            .post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Renege"}))
            .expect(201);
        let ruling = [forfeit(), fine_for_ueli(), json!({"decision": "strike"})];
        quarrel.rule(&referee, 1, ruling[seed as usize % 3].clone()).expect(201);
        let ruled = || {
            let now = quarrel.hans.get(&quarrel.table).expect(200);
            let kept = ["entered", "score", "struck", "counted", "penalties"];
            json!([kept.map(|field| &now["rounds"][1][field]), now["disputes"][0]])
        };
        let before = ruled();
        let (hans, ueli) = (quarrel.hans.clone(), quarrel.ueli.clone());
        let people = [hans.clone(), hans, ueli, server.guest(), club.admit(&server, "secretary").0];
        for action in 0..ACTIONS {
            statuses.push(meddle(rng, &people, &quarrel.table, schieber));
            assert_eq!(ruled(), before, "seed {seed}, action {action}");
        }
    }
    assert_mixed(&statuses);
}

#[test]
fn a_closed_ranking_is_what_it_was() {
    let (server, mut statuses) = (Server::start(), Vec::new());
    let club = Club::found(&server);
    let player = club.admit(&server, "member").0;
    claim(&club, &player, "Daan");
    for seed in 0..SEEDS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let (demoted, member) = club.admit(&server, "secretary");
        let Played { evening, guest, on_paper, on_phone } =
            Played::new(&server, &Club { id: club.id.clone(), owner: demoted.clone() });
        evening.post("/close", json!({})).expect(200);
        club.owner.put(&member, json!({"role": "member"})).expect(200);
        let ranking = || json!([evening.read("/ranking")["items"], club.list("/standings")]);
        let (before, people) = (ranking(), [guest, player.clone(), demoted]);
        for action in 0..ACTIONS {
            let table = [&on_paper, &on_phone][rng.random_range(0..2)];
            statuses.push(meddle(rng, &people, table, round));
            if action % 25 == 0 {
                let reply = people.choose(rng).unwrap().post_empty(&evening.at("/reopen"));
                assert!([403, 404].contains(&reply.status));
            }
            assert_eq!(ranking(), before, "seed {seed}, action {action}");
        }
    }
    assert_mixed(&statuses);
}
