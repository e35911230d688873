//! How queries reach a database: connections, writers, readers and migrations.

#[macro_use]
mod macros;
mod backup;
mod connection;
mod database;
mod location;
mod migrate;
mod notice;
pub(crate) mod postgres;
pub(crate) mod prepared;
mod readers;
pub(crate) mod revision;
pub mod sign_ins;
mod sqlite;
mod tables;
mod writer;

pub use backup::{back_up, copy, restore};
pub use connection::Connection;
use connection::Purpose;
pub(crate) use connection::{Backend, absent};
pub use database::Database;
pub use location::Location;
pub use notice::Notice;
