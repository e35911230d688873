//! `openapi.yaml`, generated from the route table, and the page that shows it.

mod conventions;
mod docs_page;
mod portable;
mod union;

pub use docs_page::serve_docs;
use utoipa::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};

use crate::http::ProblemDocument;
use crate::routes;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "jasskeeper",
        description = include_str!("introduction.md"),
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    components(schemas(ProblemDocument)),
)]
struct Frame;

pub fn yaml() -> Result<String, yaml_serde::Error> {
    let mut document = yaml_serde::to_value(document())?;
    let schemas = document.get_mut("components").and_then(|all| all.get_mut("schemas"));
    if let Some(yaml_serde::Value::Mapping(schemas)) = schemas {
        portable::restate(schemas);
    }
    yaml_serde::to_string(&document)
}

fn document() -> utoipa::openapi::OpenApi {
    let mut document = Frame::openapi();
    document.info.contact = None;
    let mut schemas = Vec::new();
    for route in routes::table() {
        schemas.extend((route.alone)().components.unwrap_or_default().schemas);
        let operation = conventions::operation(&route);
        document.paths.add_path_operation(route.path, route.methods, operation);
    }
    let components = document.components.get_or_insert_default();
    components.schemas.extend(schemas);
    let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).bearer_format("JWT");
    components.add_security_scheme(conventions::BEARER, SecurityScheme::Http(bearer.build()));
    document
}
