//! Taking an account back ends every older way in, and a restore opens none again.

use crate::support::*;

const NEW_PASSWORD: &str = "stöck wys stich";

type TakeBack = fn(&Client);

/// All that someone can take from an unlocked phone, and keep for later.
struct Loot {
    slip: Value,
    tokens: Value,
    cookies: [String; 2],
}

impl Loot {
    fn from(server: &Server, phone: &Client) -> Self {
        let slip = phone.post_empty("/v1/auth/recovery-code").expect(200);
        let tokens = server.stranger().post("/v1/auth/recover", slip.clone()).expect(200);
        Self { cookies: [phone, &server.stranger().signed_in(&tokens)].map(cookie), slip, tokens }
    }

    #[track_caller]
    fn assert_worthless(&self, server: &Server) {
        let thief = server.stranger();
        thief.signed_in(&self.tokens).get("/v1/account").expect(401);
        let refresh = json!({"refresh_token": self.tokens["refresh_token"]});
        thief.post("/v1/auth/refresh", refresh).expect(401);
        for more in [json!({}), json!({"password": "the thief's own"})] {
            thief.post("/v1/auth/recover", with(self.slip.clone(), more)).expect(401);
        }
        for cookie in &self.cookies {
            thief.with("Cookie", cookie).post_empty("/v1/auth/cookie").expect(401);
        }
    }
}

fn cookie(phone: &Client) -> String {
    phone.send("PUT", "/v1/auth/cookie", "").header("set-cookie").split(';').next().unwrap().into()
}

fn log_in(server: &Server, username: &str, password: &str) -> Response {
    server.stranger().post("/v1/auth/login", json!({"username": username, "password": password}))
}

fn change_password(phone: &Client) {
    let change = json!({"current_password": PASSWORD, "new_password": NEW_PASSWORD});
    phone.post("/v1/auth/password", change).expect(204);
}

fn sign_others_out(phone: &Client) {
    phone.delete("/v1/account/devices").expect(204);
}

#[test]
fn every_way_of_taking_an_account_back_ends_all_older_ways_in() {
    let server = Server::start();
    let user = |name| server.stranger().signed_in(&server.register(name));
    let register = |phone: &Client| {
        phone
            .post("/v1/auth/register", json!({"username": "Anna", "password": PASSWORD}))
            .expect(200);
    };
    let ways: [(Client, TakeBack); 4] = [
        (server.guest(), register),
        (server.guest(), sign_others_out),
        (user("Beat"), sign_others_out),
        (user("Chloé"), change_password),
    ];
    for (phone, take_back) in ways {
        let loot = Loot::from(&server, &phone);
        take_back(&phone);
        loot.assert_worthless(&server);
        assert_eq!(phone.get("/v1/account").expect(200)["has_recovery_code"], false);
    }

    // The thief has seen the very code with which its owner sets a new password.
    let loot = Loot::from(&server, &user("Daan"));
    let request = with(loot.slip.clone(), json!({"password": NEW_PASSWORD}));
    server.stranger().post("/v1/auth/recover", request.clone()).expect(200);
    loot.assert_worthless(&server);
    server.stranger().post("/v1/auth/recover", request).expect(200);
    log_in(&server, "Daan", NEW_PASSWORD).expect(200);
}

#[test]
fn a_guest_sets_the_cookie_again_after_signing_the_others_out() {
    let server = Server::start();
    let phone = server.guest();
    sign_others_out(&phone);
    server.stranger().with("Cookie", cookie(&phone)).post_empty("/v1/auth/cookie").expect(200);
}

#[test]
fn a_restore_keeps_the_sign_ins_of_the_database_that_lies_beside_it() {
    let mut server = Server::start();
    let [anna, gone] =
        ["Anna", "Beat"].map(|name| server.stranger().signed_in(&server.register(name)));
    let (guest, (moving, moving_tokens)) = (server.guest(), server.guest_with_tokens());
    let taken_along = moving.open_match(endless_match());
    let loot = [&anna, &guest, &gone].map(|phone| Loot::from(&server, phone));
    let backup = server.back_up();

    change_password(&anna);
    sign_others_out(&guest);
    gone.post("/v1/auth/delete-account", json!({"password": PASSWORD})).expect(204);
    let namesake = server.register("beat");
    let login = json!({"username": "Anna", "password": NEW_PASSWORD, "guest_refresh_token": moving_tokens["refresh_token"]});
    server.stranger().post("/v1/auth/login", login).expect(200);
    let lost = anna.open_match(endless_match());

    let restored = TestDatabase::new();
    let mut restore = vec!["restore", "--database", &restored.location, &backup.location];
    let set_aside = restored.folder().join("set-aside.db").to_str().unwrap().to_owned();
    if restored.is_postgres() {
        restore.extend(["--sign-ins-from", &server.database.location]);
    } else {
        server.terminate();
        server.wait();
        std::fs::rename(&server.database.location, &set_aside).unwrap();
        // Another server's database is newer still.
        let other = Server::start().back_up();
        std::fs::copy(&other.location, restored.folder().join("other.db")).unwrap();
    }
    let said = command(&restore).unwrap();
    assert!(said.contains("deleted since the backup: 1."), "{said}");
    server.restart_on(restored);

    loot.iter().for_each(|loot| loot.assert_worthless(&server));
    log_in(&server, "Anna", PASSWORD).expect(401);
    log_in(&server, "Anna", NEW_PASSWORD).expect(200);
    assert_eq!(log_in(&server, "Beat", PASSWORD).expect(200)["account_id"], namesake["account_id"]);
    guest.get("/v1/account").expect(200);
    anna.get(&taken_along).expect(200);
    anna.get(&lost).expect(404);
}

#[test]
fn a_restore_says_when_it_brings_old_sign_ins_back_and_does_so_on_request() {
    let mut server = Server::start();
    let anna = server.stranger().signed_in(&server.register("Anna"));
    let backup = server.back_up();
    change_password(&anna);
    let restore = |into: &TestDatabase, flags: &[&str]| {
        command(&[&["restore", "--database", &into.location, &backup.location], flags].concat())
    };
    assert!(restore(&TestDatabase::new(), &[]).unwrap().contains("found no newer database"));
    let restored = TestDatabase::new();
    assert!(restore(&restored, &["--sign-ins-from", "none.db"]).unwrap_err().contains("none.db"));

    std::fs::copy(&server.back_up().location, backup.folder().join("later.db")).unwrap();
    assert!(restore(&TestDatabase::new(), &[]).unwrap().contains("later.db"));
    restore(&restored, &["--old-sign-ins"]).unwrap();
    server.restart_on(restored);
    log_in(&server, "Anna", PASSWORD).expect(200);
}
