//! Prometheus metrics, on an address of their own.

use std::net::TcpListener;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::http::StatusCode;
use actix_web::web::{self, Data};
use actix_web::{HttpRequest, HttpResponse, HttpServer};
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::{Registry, Unit};

const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

/// No label repeats what a caller sent, so that nobody can make their number grow.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    method: &'static str,
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Histogram>,
    problems: Family<[(&'static str, String); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(0.001, 3.0, 9));
        let (requests, problems) = (Family::new_with_constructor(histogram), Family::default());
        let release = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        let mut registry = Registry::with_prefix("jasskeeper");
        registry.register("build", "The release that is serving", release);
        registry.register("problems", "Refused and failed requests, by code", problems.clone());
        let help = "Time until the reply began";
        registry.register_with_unit("request_duration", help, Unit::Seconds, requests.clone());
        Self { registry, requests, problems }
    }
}

impl Metrics {
    pub fn record(
        &self,
        request: &HttpRequest,
        status: StatusCode,
        problem: Option<&str>,
        took: Duration,
    ) {
        let labels = RequestLabels {
            method: METHODS.into_iter().find(|known| request.method() == *known).unwrap_or("other"),
            route: request.match_pattern().unwrap_or_else(|| "other".into()),
            status: status.as_u16(),
        };
        self.requests.get_or_create(&labels).observe(took.as_secs_f64());
        if let Some(code) = problem {
            self.problems.get_or_create(&[("code", code.to_owned())]).inc();
        }
    }
}

pub fn serve(metrics: Data<Metrics>, listener: TcpListener) -> std::io::Result<Server> {
    tracing::info!(metrics = format!("http://{}/metrics", listener.local_addr()?));
    let app = move || {
        let reading = web::resource("/metrics").get(show).head(show);
        actix_web::App::new().app_data(metrics.clone()).service(reading)
    };
    Ok(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run())
}

async fn show(metrics: Data<Metrics>) -> actix_web::Result<HttpResponse> {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
        .map_err(actix_web::error::ErrorInternalServerError)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(format).body(text))
}
