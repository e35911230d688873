use crate::support::*;

#[test]
fn metrics_have_an_address_of_their_own_and_count_by_route() {
    let server = Server::start_with(&["--metrics-listen", "127.0.0.1:0"]);
    let phone = server.guest();
    phone.get("/metrics").expect(404);
    phone.get("/coffee").expect(404);
    for _ in 0..2 {
        phone.get(&format!("/v1/matches/{}", uuid::Uuid::new_v4())).expect(404);
    }

    let log = server.log();
    let line = log.lines().find(|line| line.contains(r#""metrics":"#)).unwrap();
    let url = serde_json::from_str::<Value>(line).unwrap()["metrics"].take();
    let metrics = Client::of(url.as_str().unwrap()).get("").text();
    for line in [
        r#"duration_seconds_count{method="GET",route="/v1/matches/{id}",status="404"} 2"#,
        r#"duration_seconds_count{method="POST",route="/v1/auth/guest",status="200"} 1"#,
        r#"jasskeeper_problems_total{code="not_found"} 4"#,
    ] {
        assert!(metrics.contains(line), "{line} is not in {metrics}");
    }
    assert!(!metrics.contains("coffee"), "{metrics}");
}
