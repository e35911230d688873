//! The `jasskeeper` program: routes, the live feed and the command line, over `service`.

mod app;
mod cli;
mod demo;
mod http;
mod live;
mod metrics;
mod openapi;
mod routes;
mod web;

pub use cli::{likeliest_first, run};

/// What `tests/fuzz` feeds.
#[cfg(feature = "fuzz")]
pub mod parsers {
    pub use service::files::import::read_import;
    pub use service::input::{Cursor, PageSize};

    pub use crate::http::{FromBody, Query};
}
