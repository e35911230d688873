use super::rows;
use crate::support::*;

#[test]
fn a_club_is_founded_listed_and_changed() {
    let server = Server::start();
    let club = Club::found(&server);
    club.owner.post("/v1/clubs", json!({"name": " Kaartclub "})).expect(201);
    let listed = club.owner.get("/v1/clubs").expect(200);
    assert_eq!(
        rows(&listed["items"], &["name", "time_zone", "role"]),
        json!([["Jassclub Rössli", "Europe/Zurich", "owner"], ["Kaartclub", "UTC", "owner"]])
    );
    assert_eq!(server.guest().get("/v1/clubs").expect(200)["items"], json!([]));

    let change = |body| club.owner.patch(&club.path(""), body);
    change(json!({"name": "Bären", "time_zone": "Zürich"})).refused_at("/time_zone");
    change(json!({"name": " "})).refused_at("/name");
    change(json!({"zone": "UTC"})).refused_at("/zone");
    let changed = change(json!({"time_zone": "Europe/Oslo"})).expect(200);
    assert_eq!(changed, with(listed["items"][0].clone(), json!({"time_zone": "Europe/Oslo"})));
    assert_eq!(club.owner.get(&club.path("")).expect(200), changed);
}

#[test]
fn new_matches_take_the_house_rules_and_old_ones_keep_theirs() {
    let server = Server::start();
    let club = Club::found(&server);
    let set = |rules| club.owner.patch(&club.path(""), json!({"house_rules": rules}));
    set(json!({"skat": {}})).refused_at("/house_rules/skat");
    set(json!({"klaberjass": {"targt": 1}})).refused_at("/house_rules/klaberjass/targt");
    set(json!({"klaberjass": {"target": -5}})).refused_at("/house_rules/klaberjass/target");

    let open =
        |options| club.owner.open_match(club.table(&["A", "B"], json!({"options": options})));
    let target = |table: &str| club.owner.get(table).expect(200)["options"]["target"].clone();
    let before = open(json!({}));
    set(json!({"klaberjass": {"target": 750}})).expect(200);
    assert_eq!(target(&before), 500);
    assert_eq!(target(&open(json!({}))), 750);
    assert_eq!(target(&open(json!({"target": 300}))), 300);
    // A fixed number of rounds excludes a target.
    assert_eq!(target(&open(json!({"rounds": 8}))), Value::Null);
    set(json!({"klaberjass": {"rounds": 8}})).expect(200);
    assert_eq!(target(&open(json!({"target": 700}))), 700);
    assert_eq!(target(&club.owner.open_match(new_match("klaberjass", 2))), 500);
}

#[test]
fn seasons_are_added_changed_and_deleted() {
    let server = Server::start();
    let club = Club::found(&server);
    let season = |name, from, to| json!({"name": name, "from": from, "to": to});
    let add = |body| club.owner.post(&club.path("/seasons"), body);
    add(season("Winter", "2026-03-31", "2025-10-01")).refused_at("/to");
    add(season("Winter", "1.10.2025", "2026-03-31")).refused_at("/from");
    add(season("Winter", "2025-10-01", "+262142-12-31")).refused_at("/to");
    let winter = add(season("Winter", "2025-10-01", "2026-03-31")).expect(201);
    add(season("Winter", "2026-10-01", "2027-03-31")).problem(409, "name_taken");
    add(season("Cup", "2026-01-06", "2026-01-06")).expect(201);

    let rest = format!("/seasons/{}", winter["id"].as_str().unwrap());
    club.owner.put(&club.path(&rest), season("Winter", "2025-09-01", "2026-03-31")).expect(200);
    assert_eq!(
        rows(&club.list("/seasons"), &["name", "from"]),
        json!([["Cup", "2026-01-06"], ["Winter", "2025-09-01"]])
    );
    let other = Club::found(&server);
    other.owner.delete(&other.path(&rest)).problem(404, "not_found");
    club.owner.delete(&club.path(&rest)).expect(204);
    assert_eq!(each(&club.list("/seasons"), "name"), json!(["Cup"]));
}
