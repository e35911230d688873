//! How queries reach a database: connections, the one writer, readers and migrations.

#[macro_use]
mod connection;
mod backup;
mod database;
mod location;
mod migrate;
mod notice;
pub(crate) mod postgres;
pub(crate) mod prepared;
mod readers;
mod sqlite;
mod tables;
mod writer;

pub use backup::{back_up, restore};
pub(crate) use connection::Backend;
pub use connection::Connection;
use connection::Purpose;
pub use database::Database;
pub use location::Location;
pub use notice::Notice;
