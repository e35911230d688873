use crate::support::*;

fn log_in(server: &Server, password: &str) -> Response {
    server.stranger().post("/v1/auth/login", json!({"username": "Anna", "password": password}))
}

#[test]
fn a_new_password_signs_the_other_devices_out() {
    let server = Server::start();
    let phone = server.stranger().signed_in(&server.register("Anna"));
    let tablet = server.log_in("Anna");
    let change = |phone: &Client, current, new| {
        phone.post("/v1/auth/password", json!({"current_password": current, "new_password": new}))
    };
    change(&phone, "a wrong guess", "stöck wys stich").problem(403, "wrong_password");
    change(&phone, PASSWORD, "short").refused_at("/new_password");
    change(&server.guest(), PASSWORD, "stöck wys stich").problem(409, "not_registered");
    tablet.get("/v1/account").expect(200);

    for _resent in 0..2 {
        change(&phone, PASSWORD, "stöck wys stich").expect(204);
    }
    tablet.get("/v1/account").problem(401, "invalid_token");
    assert_eq!(phone.get("/v1/account").expect(200)["username"], "Anna");
    log_in(&server, PASSWORD).expect(401);
    log_in(&server, "stöck wys stich").expect(200);
}

#[test]
fn devices_are_listed_and_signed_out() {
    let server = Server::start();
    let phone = server.stranger().signed_in(&server.register("Anna"));
    let [tablet, laptop] = ["Tablet", "Laptop"].map(|name| {
        let device = server.stranger().with("User-Agent", name);
        let login = json!({"username": "Anna", "password": PASSWORD});
        device.signed_in(&device.post("/v1/auth/login", login).expect(200))
    });
    let devices = &laptop.get("/v1/account/devices").expect(200)["items"];
    assert_eq!(each(devices, "current"), json!([true, false, false]));
    assert_eq!(devices[1]["name"], "Tablet");

    let path = format!("/v1/account/devices/{}", devices[1]["id"].as_str().unwrap());
    server.guest().delete(&path).problem(404, "not_found");
    tablet.get("/v1/account").expect(200);
    laptop.delete(&path).expect(204);
    tablet.get("/v1/account").expect(401);
    phone.get("/v1/account").expect(200);
    laptop.delete("/v1/account/devices").expect(204);
    phone.get("/v1/account").expect(401);
    laptop.post_empty("/v1/auth/logout").expect(204);
    laptop.get("/v1/account").expect(401);
}

#[test]
fn an_operator_closes_the_door_adds_a_user_and_resets_a_password() {
    let server = Server::start_with(&["--no-registration", "--no-guests"]);
    let login = json!({"username": "Anna", "password": PASSWORD});
    server.stranger().post("/v1/auth/register", login).problem(403, "registration_closed");
    server.stranger().post_empty("/v1/auth/guest").problem(403, "guests_refused");

    let operate = |verb, name| command(&[verb, name, "--database", &server.database.location]);
    let first = operate("add-user", "Anna").unwrap();
    let tokens = log_in(&server, first.trim()).expect(200);
    assert!(operate("add-user", "ANNA").unwrap_err().contains("taken"));
    assert!(operate("reset-password", "Beat").unwrap_err().contains("no user Beat"));

    let second = operate("reset-password", "anna").unwrap();
    server.stranger().signed_in(&tokens).get("/v1/account").expect(401);
    log_in(&server, first.trim()).expect(401);
    log_in(&server, second.trim()).expect(200);
}
