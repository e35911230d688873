//! Which other sites' pages may call the API.

use actix_cors::Cors;
use actix_web::middleware::Condition;

const ANY: &str = "*";
const PREFLIGHT_IS_GOOD_FOR_SECONDS: usize = 7200;

/// With no origin, the API answers browsers only on its own pages.
pub fn cors(origins: &[String]) -> Condition<Cors> {
    let allowed = origins.to_vec();
    let cors = Cors::default()
        .allowed_origin_fn(move |origin, _| allowed.iter().any(|one| one == ANY || origin == one))
        .allow_any_method()
        .allow_any_header()
        .expose_headers(["etag", "retry-after", "content-disposition", "x-request-id"])
        .max_age(PREFLIGHT_IS_GOOD_FOR_SECONDS);
    Condition::new(!origins.is_empty(), cors)
}

/// Reads a `--cors-origin`, and writes it as a browser would. An app's web view has a scheme of its
/// own, such as `capacitor://localhost`.
pub fn parse_origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    if text == ANY {
        return Ok(ANY.into());
    }
    let is_origin = |url: &url::Url| {
        url.host_str().is_some_and(|host| !host.contains('*'))
            && url[url::Position::BeforeUsername..url::Position::BeforeHost].is_empty()
            && matches!(&url[url::Position::BeforePath..], "" | "/")
    };
    let url = url::Url::parse(text).ok().filter(is_origin);
    url.map(|url| url[..url::Position::BeforePath].to_owned())
        .ok_or("expected an origin such as https://app.example, with no path, or *")
}
