use super::rows;
use crate::support::*;

const NIGHT: &str = "2026-03-13T23:30:00Z";

fn names_at(club: &Club, table: &str) -> Value {
    each(&club.owner.get(table).expect(200)["players"], "name")
}

#[test]
fn a_player_is_renamed_everywhere_and_archived_with_the_record_kept() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter(NIGHT, &["Mueller", "Bjørn"], &[510, 300]);
    let path = club.player_path("MUELLER", "");
    assert_eq!(names_at(&club, &table), json!(["Mueller", "Bjørn"]));

    club.owner.patch(&path, json!({"name": "BJØRN"})).problem(409, "name_taken");
    club.owner.patch(&path, json!({"name": "Müller", "archived": true})).expect(200);
    assert_eq!(names_at(&club, &table), json!(["Müller", "Bjørn"]));
    assert_eq!(each(&club.list("/players"), "name"), json!(["Bjørn"]));
    assert_eq!(each(&club.list("/players?archived=true"), "archived"), json!([false, true]));
    assert_eq!(rows(&club.list("/standings"), &["player"]), json!([["Müller"], ["Bjørn"]]));

    let other = Club::found(&server);
    let stolen = other.path(&format!("/players/{}", club.player("Bjørn")));
    other.owner.patch(&stolen, json!({"name": "Mine"})).problem(404, "not_found");
    other.owner.get(&format!("{stolen}/record")).problem(404, "not_found");
}

#[test]
fn a_claim_opens_later_matches_and_no_earlier_one() {
    let server = Server::start();
    let club = Club::found(&server);
    let open = || club.owner.open_match(club.table(&["Müller", "Bjørn"], json!({})));
    let earlier = open();
    let [(member, _), (rival, rival_path)] = ["member"; 2].map(|role| club.admit(&server, role));
    let claim = club.player_path("Müller", "/claim");
    let claimed = member.post_empty(&claim).expect(200);
    assert_eq!(member.post_empty(&claim).expect(200), claimed);
    assert_eq!(member.get(&club.path("")).expect(200)["player"], claimed["id"]);
    rival.post_empty(&claim).problem(409, "player_claimed");
    rival.delete(&claim).problem(403, "forbidden");
    member.post_empty(&club.player_path("Bjørn", "/claim")).problem(409, "already_a_player");

    member.post(&format!("{earlier}/rounds"), round(90)).problem(403, "forbidden");
    member.post(&format!("{}/rounds", open()), round(90)).expect(201);
    let rename = || member.patch(&club.player_path("Müller", ""), json!({"name": "müller"}));
    rename().problem(403, "forbidden");
    club.owner.post(&claim, json!({"account": member.account()})).expect(200);
    rename().expect(200);

    club.owner.delete(&claim).expect(200);
    let for_rival = json!({"account": rival_path.rsplit('/').next()});
    member.post(&claim, for_rival.clone()).problem(403, "forbidden");
    club.owner.post(&claim, json!({"account": club.id})).refused_at("/account");
    club.owner.post(&claim, for_rival).expect(200);
    assert_eq!(rows(&club.list("/members"), &["player"]), json!([[null], [null], ["müller"]]));
}

#[test]
fn after_a_merge_the_old_name_and_id_lead_to_the_player_that_stays() {
    let server = Server::start();
    let club = Club::found(&server);
    let table = club.enter(NIGHT, &["Mueller", "Bjørn"], &[510, 300]);
    club.enter(NIGHT, &["Bjørn", "Müller"], &[510, 300]);
    let old_id = club.player("Mueller");
    let (member, _) = club.admit(&server, "member");
    member.post_empty(&club.player_path("Mueller", "/claim")).expect(200);

    let (merge, into) = (club.player_path("Mueller", "/merge"), club.player("Müller"));
    let merged = club.owner.post(&merge, json!({"into": into})).expect(200);
    assert_eq!(club.owner.post(&merge, json!({"into": into})).expect(200), merged);
    assert_eq!(member.get(&club.path("")).expect(200)["player"], into);
    assert_eq!(names_at(&club, &table), json!(["Müller", "Bjørn"]));
    assert_eq!(each(&club.list("/players?archived=true"), "name"), json!(["Bjørn", "Müller"]));
    let history = club.owner.get(&format!("/v1/matches?club={}&player={old_id}", club.id));
    assert_eq!(history.expect(200)["items"].as_array().unwrap().len(), 2);

    let last = json!({"into": club.player("Hans")});
    club.owner.post(&club.player_path("Müller", "/merge"), last).expect(200);
    let by_old_id = json!({"players": [{"id": old_id}, {"name": "Bjørn"}]});
    let offline = club.owner.open_match(club.table(&[], by_old_id));
    assert_eq!(names_at(&club, &offline), json!(["Hans", "Bjørn"]));
    club.owner
        .post("/v1/matches", club.table(&["Hans", "Mueller"], json!({})))
        .refused_at("/players/1");
    club.owner.patch(&club.player_path("Hans", ""), json!({"name": "Müller"})).expect(200);
    assert_eq!(names_at(&club, &offline), json!(["Müller", "Bjørn"]));
}

#[test]
fn two_people_are_not_merged() {
    let server = Server::start();
    let club = Club::found(&server);
    club.enter(NIGHT, &["Anna", "Beat"], &[510, 300]);
    let merge = |into| club.owner.post(&club.player_path("Anna", "/merge"), json!({"into": into}));
    let refusal = merge(club.player("Beat")).problem(409, "players_sat_together");
    assert!(refusal["detail"].as_str().unwrap().contains("2026-03-14"), "{refusal}");
    merge(club.player("Anna")).refused_at("/into");
    merge(Club::found(&server).player("Anna")).refused_at("/into");
    for name in ["Anna", "Anni"] {
        club.admit(&server, "member").0.post_empty(&club.player_path(name, "/claim")).expect(200);
    }
    merge(club.player("Anni")).problem(409, "players_both_claimed");
}
