//! What a load balancer asks.

use serde::Serialize;
use utoipa::ToSchema;

use crate::http::{Reply, Result};

#[derive(Serialize, ToSchema)]
struct Health {
    /// The release that is serving.
    #[schema(example = "0.1.0")]
    version: &'static str,
}

/// Whether the server is up
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It serves.", body = Health)))]
pub async fn check_health() -> Result<Reply> {
    Reply::ok(&Health { version: env!("CARGO_PKG_VERSION") })
}
