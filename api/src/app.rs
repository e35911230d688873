//! What all requests share.

use std::time::Duration;

use actix_web::web::{Data, ServiceConfig};
use service::Service;

use crate::http::Proxies;
use crate::live::Hub;
use crate::metrics::Metrics;

#[derive(Clone)]
pub struct App {
    pub service: Data<Service>,
    pub feeds: Data<Hub>,
    pub proxies: Data<Proxies>,
    /// Kept only where they are served.
    pub metrics: Option<Data<Metrics>>,
}

impl App {
    pub fn new(
        service: Service,
        heartbeat: Duration,
        proxies: Proxies,
        keeps_metrics: bool,
    ) -> Self {
        Self {
            feeds: Hub::listening_to(&service.store, heartbeat).into(),
            service: Data::new(service),
            proxies: Data::new(proxies),
            metrics: keeps_metrics.then(Data::default),
        }
    }

    /// Lets each handler ask for the part that it needs.
    pub fn share(&self, config: &mut ServiceConfig) {
        let Self { service, feeds, proxies, metrics } = self.clone();
        config.app_data(service).app_data(feeds).app_data(proxies);
        if let Some(metrics) = metrics {
            config.app_data(metrics);
        }
    }
}
