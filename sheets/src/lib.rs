//! CSV and workbooks as people and spreadsheets really save them.
//!
//! [`Writer`] streams a table that opens by double click. [`open`] gives a file's cells, and
//! [`Notation`] reads the dates and numbers in them.

mod cell;
mod locale;
mod notation;
mod read;
mod write;

pub use cell::Cell;
pub use encoding_rs::Encoding;
pub use locale::Locale;
pub use notation::{Moment, Notation, ValueError};
pub use read::{
    Limits, ReadError, Row, Sheet, TextFormat, Workbook, column_name, column_number, open,
};
pub use write::{Format, Writer};
