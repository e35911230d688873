//! Around every request: an id, a log line, and a problem document for any error.

use std::time::Instant;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::language::Reader;
use super::problem::Problem;
use crate::metrics::Metrics;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn envelope(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let mut response = next.call(request).await?.map_into_boxed_body();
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
    // Secrets travel in bodies, headers and queries, so none of those is logged.
    let (method, path) = (response.request().method().as_str(), response.request().path());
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
    Ok(response)
}
