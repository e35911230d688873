use super::*;

fn code_of(phone: &Client, table: &str) -> Value {
    json!({"code": phone.post_empty(&format!("{table}/join-code")).expect(200)["code"]})
}

fn link_to(phone: &Client, table: &str) -> Value {
    json!({"token": phone.post_empty(&format!("{table}/watch-links")).expect(201)["token"]})
}

#[test]
fn a_member_who_is_put_out_comes_back_by_no_code_and_no_link() {
    let server = Server::start();
    let club = Club::found(&server);
    let (hans, member) = club.admit(&server, "member");
    let request = club.table(&["Hans", "Ueli"], json!({"rounds": [round(90)]}));
    let (own, other) = (hans.open_match(request.clone()), club.owner.open_match(request));
    let codes = [code_of(&hans, &own), code_of(&club.owner, &other)];
    let (his_link, other_link) = (link_to(&hans, &own), link_to(&club.owner, &other));

    club.owner.delete(&member).expect(204);
    for code in codes {
        hans.post("/v1/join", code).problem(404, "join_code_unknown");
    }
    unseeing(&hans).delete(&format!("{own}/rounds/1")).problem(404, "not_found");
    server.stranger().post("/v1/watch", his_link).problem(404, "not_found");
    server.stranger().post("/v1/watch", other_link).expect(200);
    server.guest().post("/v1/join", code_of(&club.owner, &other)).expect(200);
}

#[test]
fn leaving_spoils_no_code_of_another_table() {
    let server = Server::start();
    let club = Club::found(&server);
    let (hans, member) = club.admit(&server, "member");
    let request = club.table(&["A", "B"], json!({}));
    let (own, other) = (hans.open_match(request.clone()), club.owner.open_match(request));
    let (his_code, other_code) = (code_of(&hans, &own), code_of(&club.owner, &other));
    hans.delete(&member).expect(204);
    hans.post("/v1/join", his_code).problem(404, "join_code_unknown");
    server.guest().post("/v1/join", other_code).expect(200);
}

#[test]
fn imported_matches_belong_to_the_role() {
    let server = Server::start();
    let club = Club::found(&server);
    let [(hans, _), (secretary, member), (successor, _)] =
        ["member", "secretary", "secretary"].map(|role| club.admit(&server, role));
    claim(&club, &hans, "Hans");
    let old = club.import_match(&secretary, "Hans");
    let rewrite =
        |phone: &Client| unseeing(phone).put(&format!("{old}/totals"), json!({"totals": [600, 0]}));
    refused(rewrite(&hans));
    refused(hans.post_empty(&format!("{old}/abandon")));

    let own = secretary.open_match(club.table(&["A", "B"], json!({})));
    let (code, link) = (code_of(&secretary, &old), link_to(&secretary, &old));
    club.owner.put(&member, json!({"role": "member"})).expect(200);
    refused(rewrite(&secretary));
    refused(secretary.post_empty(&format!("{old}/join-code")));
    secretary.post("/v1/join", code).problem(404, "join_code_unknown");
    server.stranger().post("/v1/watch", link).problem(404, "not_found");
    secretary.post(&format!("{own}/rounds"), round(90)).expect(201);
    rewrite(&successor).expect(200);
}
