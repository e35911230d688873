//! What jasskeeper does, and who may. It knows no HTTP and no command line.
//!
//! Each module uses only those that stand above it here; `tests/layers.rs` sees to that. Where a
//! match needs its club or its tournament, `commands` makes the call.

pub mod words;

pub mod secrets;

mod loaded;

mod error;

pub mod input;

pub mod slow_work;

pub mod limits;

pub mod ledger;

pub mod store;

pub mod games;

pub mod accounts;

pub mod matches;

pub mod clubs;

pub mod tournaments;

pub mod closing;

pub mod commands;

pub mod files;

pub mod upkeep;

mod service;

pub use error::{Error, Kind, Reason, Result};
pub use loaded::{LoadedMatch, MatchView, SeatedPlayer};
pub use service::{Service, Settings};
