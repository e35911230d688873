//! `/docs/` and the description that it shows. Both come from the binary, and need no internet.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header::CONTENT_SECURITY_POLICY;
use actix_web::middleware::DefaultHeaders;
use actix_web::web::{self, ServiceConfig};
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::http::Result;

/// Made when first asked for, so that a server that nobody asks stays small.
static YAML: LazyLock<Result<String, String>> =
    LazyLock::new(|| super::yaml().map_err(|error| error.to_string()));

pub fn serve_docs(config: &mut ServiceConfig) {
    let page = Config::new(["/openapi.yaml"]).validator_url("none").use_base_layout();
    let unframed = DefaultHeaders::new().add((CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"));
    config
        .route("/openapi.yaml", web::get().to(description))
        .service(web::redirect("/docs", "/docs/"))
        .service(
            web::scope("/docs").wrap(unframed).service(SwaggerUi::new("/{file:.*}").config(page)),
        );
}

async fn description() -> Result<HttpResponse> {
    let yaml = YAML.as_ref().map_err(service::Error::internal)?;
    Ok(HttpResponse::Ok().content_type("application/yaml").body(yaml.as_str()))
}
