//! CSV and XLSX as people and spreadsheets really save them.
//!
//! [`Writer`] streams a table that opens by double click. [`read`] finds the tables in a file, and
//! [`Notation`] reads the dates and numbers in their cells.

mod cell;
mod locale;
mod notation;
mod read;
mod write;

pub use cell::Cell;
pub use locale::Locale;
pub use notation::{Moment, Notation, ValueError};
pub use read::{Document, Limits, ReadError, Row, Table, column_name, read};
pub use write::{Format, Writer};
