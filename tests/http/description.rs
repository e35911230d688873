use crate::support::*;

#[test]
fn openapi_yaml_is_current() {
    let served = Server::start().stranger().get("/openapi.yaml").text();
    let committed = std::fs::read_to_string(project_file("openapi.yaml")).unwrap();
    assert!(served == committed, "stale: run `cargo run -- openapi > openapi.yaml`");
}

#[test]
fn every_schema_that_is_referred_to_is_there() {
    let yaml = Server::start().stranger().get("/openapi.yaml").text();
    let names: Vec<_> = yaml
        .split("#/components/schemas/")
        .skip(1)
        .map(|rest| rest.split('\'').next().unwrap())
        .collect();
    assert!(names.contains(&"Round"));
    for name in names {
        assert!(yaml.contains(&format!("\n    {name}:\n")), "{name} is missing");
    }
}

#[test]
fn the_docs_page_needs_no_internet() {
    let server = Server::start();
    let page = server.stranger().get("/docs").text();
    assert!(page.contains("swagger-ui-bundle.js") && !page.contains("//"), "{page}");
    server.stranger().get("/docs/swagger-ui-bundle.js").expect(200);
    let setup = server.stranger().get("/docs/swagger-initializer.js").text();
    assert!(
        setup.contains("/openapi.yaml") && setup.contains(r#""validatorUrl": "none""#),
        "{setup}"
    );
}
