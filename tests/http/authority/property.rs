//! Over every write to a match: `/rights` says what then happens, and people without authority
//! change no ruling, old result, closed table or name.

use std::collections::BTreeSet;

use super::moves::{Attempt, Meddlers, sight};
use super::*;

const SEEDS: u64 = 3;
const ACTIONS: usize = 70;

/// Refusals that are a matter of right, although nobody has it.
const NOBODY_MAY: [&str; 4] =
    ["table_is_a_walkover", "match_of_club", "owner_stays", "match_disputed"];

/// A Schieber of two rounds, in which a referee has ruled on the second.
fn refereed(server: &Server, hans: Client, club: Option<&Club>, seed: u64) -> (Quarrel, Client) {
    let more = json!({"club": club.map(|club| &club.id), "options": {"target": 400},
        "rounds": [schieber(97), schieber(80)]});
    let (quarrel, referee) = (Quarrel::new(hans, server.guest(), more), server.guest());
    quarrel.appoint(&referee).expect(200);
    quarrel.ueli.post(&quarrel.at("/rounds/2/disputes"), json!({"reason": "Renege"})).expect(201);
    let ruling = [forfeit(), fine_for_ueli(), json!({"decision": "strike"})];
    quarrel.rule(&referee, 1, ruling[seed as usize % 3].clone()).expect(201);
    (quarrel, referee)
}

/// A member's finished match, by its rounds or by its totals.
fn finished(server: &Server, club: &Club, seed: u64) -> Quarrel {
    let by_rounds = json!({"club": club.id, "options": {"target": 150}, "rounds": [schieber(97), schieber(80)]});
    let by_totals = json!({"club": club.id, "rounds": [], "totals": [1000, 900]});
    let more = if seed % 3 == 2 { by_totals } else { by_rounds };
    Quarrel::new(club.admit(server, "member").0, server.guest(), more)
}

#[test]
fn rights_say_what_then_happens() {
    let server = Server::start();
    let club = Club::found(&server);
    let [member, umpire, secretary] =
        ["member", "referee", "secretary"].map(|role| club.admit(&server, role).0);
    // They are asked before they change a closed table, which is no matter of right.
    let [umpire, secretary] = [umpire, secretary].map(|phone| phone.with("Change-Closed", true));
    let (mut kept, mut refused) = (BTreeSet::new(), BTreeSet::new());
    let mut run = |seed, table: &str, people: &[&Client]| {
        let mut meddlers = Meddlers::new(seed, people);
        for action in 0..ACTIONS {
            let Attempt { phone, before, made, status, problem } = meddlers.meddle(table);
            let story = format!("seed {seed}, action {action}, {}: {status} {problem}", made.route);
            let is_refused =
                status == 403 || NOBODY_MAY.iter().any(|code| problem["code"] == *code);
            if made.is_promised {
                assert!(!is_refused, "promised, and refused. {story}");
                kept.extend((status < 300).then_some(made.route));
            } else {
                assert!(
                    status >= 400 || sight(&phone, table) == before,
                    "not promised, and done. {story}"
                );
                refused.extend(is_refused.then_some(made.route));
            }
        }
    };
    for seed in 0..SEEDS {
        let (Quarrel { hans, ueli, table }, referee) =
            refereed(&server, server.guest(), None, seed);
        run(seed, &table, &[&hans, &hans, &ueli, &referee]);
        let (Quarrel { hans, ueli, table }, referee) =
            refereed(&server, member.clone(), Some(&club), seed);
        run(10 + seed, &table, &[&hans, &ueli, &referee, &umpire, &secretary]);

        let Quarrel { hans, ueli, table } = Quarrel::new(member.clone(), server.guest(), json!({}));
        run(40 + seed, &table, &[&hans, &hans, &ueli]);

        let Quarrel { hans, ueli, table } = finished(&server, &club, seed);
        if seed > 0 {
            two_hours_pass(&server);
        }
        run(20 + seed, &table, &[&hans, &hans, &ueli, &member, &umpire]);

        let Played { evening, guest, on_paper, on_phone } = Played::new(&server, &club);
        if seed > 0 {
            evening.post("/close", json!({})).expect(200);
        }
        run(
            30 + seed,
            [&on_phone, &on_paper][seed as usize % 2],
            &[&guest, &guest, &member, &umpire, &secretary],
        );
    }
    // It proves something only if most kinds of write both got through and were refused.
    assert!(kept.len() >= 20 && refused.len() >= 20, "{kept:?} {refused:?}");
}

/// Lets these people loose on the tables, and `holds` must stay what it was.
#[track_caller]
fn assert_unmoved(seed: u64, people: &[&Client], tables: &[&str], holds: impl Fn() -> Value) {
    let (before, mut meddlers, mut statuses) =
        (holds(), Meddlers::new(seed, people), BTreeSet::new());
    for (action, table) in tables.iter().cycle().take(ACTIONS * tables.len()).enumerate() {
        let Attempt { made, status, .. } = meddlers.meddle(table);
        statuses.insert(status);
        assert_eq!(holds(), before, "seed {seed}, action {action}: {}", made.route);
    }
    assert!(statuses.contains(&403) && statuses.first() < Some(&300), "{statuses:?}");
}

#[test]
fn a_ruling_and_the_names_in_it_are_what_they_were() {
    let server = Server::start();
    let club = Club::found(&server);
    for seed in 0..=SEEDS {
        let [hans, secretary] = ["member", "secretary"].map(|role| club.admit(&server, role).0);
        let in_club = (seed % 2 == 1).then_some(&club);
        let (Quarrel { hans, ueli, table }, referee) = refereed(&server, hans, in_club, seed);
        let friend = server.guest();
        hans.let_in(&table, &friend);
        // The same players in a match that is Hans's alone.
        let ids = each(&hans.get(&table).expect(200)["players"], "id");
        let players: Vec<_> = ids.as_array().unwrap().iter().map(|id| json!({"id": id})).collect();
        let own = hans.open_match(
            json!({"game": "schieber", "players": players, "club": in_club.map(|club| &club.id)}),
        );
        let parties = [hans.account_id(), ueli.account_id()];

        assert_unmoved(seed, &[&hans, &hans, &ueli, &friend, &secretary], &[&table, &own], || {
            let now = referee.get(&table).expect(200);
            let round = ["entered", "score", "struck", "counted", "penalties"]
                .map(|field| &now["rounds"][1][field]);
            let mut disputes = now["disputes"].as_array().unwrap().iter();
            let party_has_ruled =
                disputes.any(|one| parties.contains(&one["ruling"]["judge"]["account"]));
            json!([round, now["disputes"][0], now["players"], party_has_ruled])
        });
    }
}

#[test]
fn an_old_result_is_what_it_was() {
    let server = Server::start();
    let club = Club::found(&server);
    for seed in 0..SEEDS {
        let (quarrel, friend) = (finished(&server, &club, seed), server.guest());
        quarrel.appoint(&friend).expect(200);
        two_hours_pass(&server);
        let Quarrel { hans, ueli, table } = &quarrel;
        hans.post(&quarrel.at("/rounds/1/disputes"), json!({"reason": "Recount"})).expect(201);
        assert_unmoved(seed, &[hans, hans, ueli, &friend], &[table], || {
            let now = club.owner.get(table).expect(200);
            json!(
                ["status", "totals", "winner", "players", "played_at", "changed"]
                    .map(|field| &now[field])
            )
        });
    }
}

#[test]
fn a_closed_ranking_is_what_it_was() {
    let server = Server::start();
    let club = Club::found(&server);
    let player = club.admit(&server, "member").0;
    claim(&club, &player, "Daan");
    for seed in 0..SEEDS {
        let (demoted, member) = club.admit(&server, "secretary");
        let Played { evening, guest, on_paper, on_phone } =
            Played::new(&server, &Club { id: club.id.clone(), owner: demoted.clone() });
        evening.post("/close", json!({})).expect(200);
        club.owner.put(&member, json!({"role": "member"})).expect(200);
        guest
            .post(&format!("{on_phone}/rounds/1/disputes"), json!({"reason": "Recount"}))
            .expect(201);
        let people = [&guest, &player, &demoted].map(|phone| phone.with("Change-Closed", true));
        for phone in &people {
            assert!([403, 404].contains(&phone.post_empty(&evening.at("/reopen")).status));
        }
        assert_unmoved(seed, &people.each_ref(), &[&on_paper, &on_phone], || {
            json!([evening.read("/ranking")["items"], club.list("/standings")])
        });
    }
}
