//! The `jasskeeper` program: routes, accounts, the live feed, files and the command line.

mod account;
mod app;
mod auth;
mod cli;
mod clubs;
mod demo;
mod disputes;
mod files;
mod games;
mod health;
mod housekeeping;
mod http;
mod limits;
mod live;
mod matches;
mod metrics;
mod openapi;
mod routes;
mod sharing;
mod sync;
mod tournaments;
mod web;

pub use cli::run;

/// What `tests/fuzz` feeds.
#[cfg(feature = "fuzz")]
pub mod parsers {
    pub use crate::files::import::read_import;
    pub use crate::http::{Cursor, FromBody, PageSize, Query};
}
