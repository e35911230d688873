//! Around every request: an id, a log line, a problem document for any error, and `HEAD`.

use std::time::Instant;

use actix_web::body::{self, BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::body::HeldBody;
use super::language::Reader;
use super::problem::Problem;
use super::unsent::in_pieces;
use crate::metrics::Metrics;
use crate::web::EMBED;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn envelope(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    // Routes answer `HEAD` as they do `GET`, and the connection leaves the body out.
    let method = request.method().clone();
    if method == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
    let held = HeldBody::of(&mut request);
    let mut response = next.call(request).await?.map_into_boxed_body();
    held.into_iter().for_each(HeldBody::outlast_the_reply);
    // It would still run a stream to its end, and a live feed has none.
    if method == Method::HEAD && response.response().body().size() == BodySize::Stream {
        response = response.map_body(|_, _| BoxBody::new(body::None::new()));
    }
    let request_id = format!("{:016x}", rand::random::<u64>());
    let status = response.status();

    let unexplained;
    let problem = match response.response().error().and_then(|error| error.as_error()) {
        None if status.as_u16() >= 400 => {
            unexplained = Problem::of_status(status);
            Some(&unexplained)
        }
        problem => problem,
    };
    // Secrets travel in bodies, headers, queries and the path of a frame, so none of those is logged.
    let (method, path) = (method.as_str(), response.request().path());
    let path = if path.starts_with(EMBED) { EMBED } else { path };
    let code = problem.map(|problem| &*problem.error.reason().code);
    let micros = started.elapsed().as_micros() as u64;
    if let Some(metrics) = response.request().app_data::<Data<Metrics>>() {
        metrics.record(response.request(), status, code, started.elapsed());
    }
    let status = status.as_u16();
    match problem.and_then(|problem| problem.error.cause()) {
        None => tracing::info!(request_id, method, path, status, code, micros),
        Some(cause) => tracing::error!(request_id, method, path, status, code, micros, cause),
    }

    if let Some(problem) = problem {
        let document = serde_json::to_vec(&problem.document(Reader::of(response.request())))?;
        response = response.map_body(|head, _| {
            head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
            BoxBody::new(document)
        });
    }
    response.headers_mut().insert(REQUEST_ID, HeaderValue::try_from(request_id)?);
    let is_embedded = !response.request().path().starts_with("/v1/");
    Ok(response.map_body(|_, body| in_pieces(body, is_embedded)))
}
