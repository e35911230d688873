//! How queries reach a database: connections, writers, readers and migrations.

#[macro_use]
mod macros;
mod backup;
mod batch;
mod connection;
mod database;
mod location;
mod migrate;
mod notice;
mod postgres;
pub(crate) mod prepared;
mod readers;
mod revision;
pub mod sign_ins;
mod sqlite;
mod tables;
mod writer;

pub use backup::{back_up, copy, restore};
pub(crate) use batch::About;
pub use batch::Scope;
pub(crate) use connection::Backend;
pub use connection::Connection;
use connection::Purpose;
pub use database::Database;
pub use location::Location;
pub use notice::Notice;
