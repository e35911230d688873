use db::{Database, Time};

use crate::support::*;

fn join(phone: &Client, invitation: &Value) -> Response {
    phone.post("/v1/clubs/join", json!({"code": invitation["code"]}))
}

#[test]
fn a_members_code_admits_everyone_until_it_is_revoked() {
    let server = Server::start();
    let club = Club::found(&server);
    let invitation = club.invite("member");
    let code = invitation["code"].as_str().unwrap();
    let as_copied = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
    assert_eq!(join(&server.guest(), &invitation).expect(200)["role"], "member");
    assert_eq!(join(&server.guest(), &json!({"code": as_copied})).expect(200)["id"], club.id);
    assert_eq!(join(&club.owner, &invitation).expect(200)["role"], "owner");
    assert_eq!(each(&club.list("/members"), "role"), json!(["owner", "member", "member"]));
    assert_eq!(each(&club.list("/invitations"), "code"), json!([null]));

    let rest = format!("/invitations/{}", invitation["id"].as_str().unwrap());
    let other = Club::found(&server);
    other.owner.delete(&other.path(&rest)).problem(404, "not_found");
    club.owner.delete(&club.path(&rest)).expect(204);
    join(&server.guest(), &invitation).problem(404, "not_found");
    assert!(!server.log().contains(code));
}

#[test]
fn a_code_for_an_office_admits_one_who_may_send_it_again() {
    let server = Server::start();
    let club = Club::found(&server);
    let invitation = club.invite("secretary");
    let phones = [(); 6].map(|()| server.guest());
    let statuses = at_once(6, |index| join(&phones[index], &invitation).status);
    assert_eq!(statuses.iter().filter(|status| **status == 200).count(), 1, "{statuses:?}");
    let secretary = &phones[statuses.iter().position(|status| *status == 200).unwrap()];
    assert_eq!(join(secretary, &invitation).expect(200)["role"], "secretary");
    assert_eq!(club.list("/invitations"), json!([]));

    let invite = |body| secretary.post(&club.path("/invitations"), body);
    invite(json!({"role": "owner"})).problem(403, "forbidden");
    invite(json!({"days": 0})).refused_at("/days");
    let (member, _) = club.admit(&server, "member");
    assert_eq!(join(&member, &club.invite("referee")).expect(200)["role"], "referee");
}

#[test]
fn an_expired_code_admits_nobody() {
    let server = Server::start();
    let club = Club::found(&server);
    let invitation = club.invite("member");
    let id = club.id.parse().unwrap();
    let database = Database::open(&server.database.location.parse().unwrap()).unwrap();
    let expire = database.write(move |connection| {
        let mut row = db::invitations::open(connection, id, Time::now())?.remove(0);
        db::invitations::revoke(connection, row.id)?;
        row.expires_at = Time::now();
        db::invitations::insert(connection, &row)
    });
    actix_web::rt::System::new().block_on(expire).unwrap();
    join(&server.guest(), &invitation).problem(404, "not_found");
    assert_eq!(club.list("/invitations"), json!([]));
}

#[test]
fn a_club_always_has_an_owner() {
    let server = Server::start();
    let club = Club::found(&server);
    let account = club.list("/members")[0]["account"].take();
    let founder = club.path(&format!("/members/{}", account.as_str().unwrap()));
    club.owner.put(&founder, json!({"role": "member"})).problem(409, "last_owner");
    club.owner.delete(&founder).problem(409, "last_owner");

    let (heir, heir_path) = club.admit(&server, "secretary");
    heir.delete(&founder).problem(403, "forbidden");
    club.owner.put(&heir_path, json!({"role": "owner"})).expect(200);
    let way_back = club.invite("owner");
    heir.put(&founder, json!({"role": "member"})).expect(200);
    join(&club.owner, &way_back).problem(404, "not_found");
    club.owner.delete(&founder).expect(204);
    heir.delete(&heir_path).problem(409, "last_owner");
}

#[test]
fn whoever_is_put_out_sees_nothing_of_the_club_any_more() {
    let server = Server::start();
    let club = Club::found(&server);
    let (member, path) = club.admit(&server, "member");
    member.post_empty(&club.player_path("Müller", "/claim")).expect(200);
    let private = member.open_match(new_match("klaberjass", 2));
    let in_club = member.open_match(club.table(&["Müller", "Bjørn"], json!({})));
    member.get(&in_club).expect(200);

    club.owner.delete(&path).expect(204);
    member.get(&club.path("/standings")).problem(404, "not_found");
    member.get(&in_club).problem(404, "not_found");
    let left = member.get("/v1/matches").expect(200);
    assert_eq!(each(&left["items"], "id"), json!([private.rsplit('/').next()]));
    assert_eq!(each(&club.list("/players"), "account"), json!([null, null]));
    club.owner.post(&format!("{in_club}/rounds"), round(90)).expect(201);
}

#[test]
fn the_clubs_referees_rule_on_its_disputes() {
    let server = Server::start();
    let club = Club::found(&server);
    let [member, scorer, referee] =
        ["member", "member", "referee"].map(|role| club.admit(&server, role).0);
    let table = scorer.open_match(club.table(&["A", "B"], json!({"rounds": [round(90)]})));
    scorer.post(&format!("{table}/rounds/1/disputes"), json!({"reason": "Miscounted"})).expect(201);

    let waiting = |phone: &Client| phone.get("/v1/disputes").expect(200)["items"].take();
    assert_eq!(waiting(&member), json!([]));
    assert_eq!(waiting(&referee)[0]["dispute"]["reason"], "Miscounted");
    let ruling = json!({"decision": "correct", "round": round(80), "reason": "Counted again"});
    let path = format!("{table}/disputes/1/ruling");
    member.post(&path, ruling.clone()).problem(403, "forbidden");
    Club::found(&server).owner.post(&path, ruling.clone()).problem(404, "not_found");
    assert_eq!(referee.post(&path, ruling).json()["match"]["totals"], json!([90, 72]));
}
