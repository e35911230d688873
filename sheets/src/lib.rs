//! CSV and workbooks as people and spreadsheets really save them.
//!
//! [`Writer`] streams a table that opens by double click. [`open`] gives a file's cells, [`read`]
//! also picks a header for each sheet, and [`Notation`] reads the dates and numbers in cells.

mod cell;
mod locale;
mod notation;
mod read;
mod write;

pub use cell::Cell;
pub use locale::Locale;
pub use notation::{Moment, Notation, ValueError};
pub use read::{
    Document, Limits, ReadError, Row, Sheet, Table, Workbook, column_name, column_number, open,
    read,
};
pub use write::{Format, Writer};
