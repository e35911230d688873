//! What a load balancer asks.

use actix_web::web::Data;
use serde::Serialize;
use service::Service;
use utoipa::ToSchema;

use crate::http::{Reply, Result};

#[derive(Serialize, ToSchema)]
struct Health {
    /// The release that is serving.
    #[schema(example = "0.1.0")]
    version: &'static str,
    /// That of every match. It rises when the server is restored from a backup.
    version_base: i64,
}

/// Whether the server is up
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It serves.", body = Health)))]
pub async fn check_health(service: Data<Service>) -> Result<Reply> {
    Reply::ok(Health { version: env!("CARGO_PKG_VERSION"), version_base: service.version_base })
}

/// Whether the server can store a round
#[utoipa::path(
    get, path = "/readyz",
    responses(
        (status = 200, description = "The database has just committed a write.", body = Health),
        (status = 503, description = "The database is full, locked or out of reach."),
    ),
)]
pub async fn check_readiness(service: Data<Service>) -> Result<Reply> {
    service.readiness.check(&service.store.database).await?;
    check_health(service).await
}
