//! Finds the cells in a file, whatever its name or declared type.

mod archive;
mod budget;
mod csv;
mod grid;
mod ods;
mod xls;
mod xlsx;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;

use encoding_rs::Encoding;

use crate::Cell;
use budget::Budget;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The size of a workbook once unpacked, and of all the text in a file's cells.
    pub unpacked_bytes: u64,
    /// Cells that are not empty.
    pub cells: u64,
}

/// What the user knows of a text file. Whatever is `None` is guessed.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextFormat {
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is {0}, not CSV or a workbook")]
    OtherFormat(&'static str),
    #[error("the file is neither text nor a workbook")]
    Binary,
    #[error("the workbook has a password, or is in a format too old to read")]
    OldOrLockedWorkbook,
    #[error("the workbook is damaged or incomplete")]
    DamagedWorkbook,
    #[error("line {line} is not in the encoding of the rest")]
    BrokenEncoding { line: u32 },
    #[error("a quotation mark in row {row} is never closed")]
    OpenQuote { row: u32 },
    #[error("the file unpacks to more than {0} bytes")]
    TooLarge(u64),
    #[error("the file has more than {0} cells")]
    TooManyCells(u64),
    #[error("the workbook repeats its cells far more often than it has content")]
    Repeats,
    #[error("the workbook has more than {0} sheets")]
    TooManySheets(usize),
}

/// A file's cells, before anything is made of them. A CSV file is one sheet without a name.
#[derive(Debug)]
pub struct Workbook {
    /// Those with anything on them.
    pub sheets: Vec<Sheet>,
    /// What text that is not Unicode was taken for, such as `windows-1252`.
    pub assumed_encoding: Option<&'static str>,
    /// Its days are numbered from 1904, not from 1900.
    pub from_1904: bool,
}

#[derive(Debug)]
pub struct Sheet {
    pub name: Option<String>,
    pub hidden: bool,
    /// Without the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: u32,
    /// By column, without the empty ones: a value in a far corner costs no more than any other.
    cells: Vec<(u32, Cell)>,
    /// Columns, in order.
    uncalculated: Vec<u32>,
}

impl Row {
    /// Columns count from 0.
    pub fn get(&self, column: u32) -> &Cell {
        self.find(column).map_or(&Cell::Empty, |index| &self.cells[index].1)
    }

    /// The cells that are not empty, with their columns.
    pub fn cells(&self) -> impl Iterator<Item = (u32, &Cell)> + Clone {
        self.cells.iter().map(|(column, cell)| (*column, cell))
    }

    /// The cell is a formula whose value the file does not hold, and shows as its text.
    pub fn is_uncalculated(&self, column: u32) -> bool {
        self.uncalculated.binary_search(&column).is_ok()
    }

    fn find(&self, column: u32) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&column, |(column, _)| *column)
    }
}

/// `A` for column 0, `AA` for column 26.
pub fn column_name(column: u32) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Undoes [`column_name`].
pub fn column_number(name: &str) -> Option<u32> {
    let number = name.bytes().try_fold(0_u32, |number, letter| {
        let digit = letter.is_ascii_uppercase().then(|| letter - b'A' + 1)?;
        number.checked_mul(26)?.checked_add(digit.into())
    });
    number?.checked_sub(1)
}

type IsHeading<'a> = &'a dyn Fn(&str) -> bool;

/// Opens CSV, XLSX, ODS or XLS. `is_heading` helps to tell a CSV file's separator. Once `stop` is
/// set, it soon gives up with an error that means nothing.
pub fn open(
    file: &[u8],
    limits: Limits,
    format: TextFormat,
    is_heading: impl Fn(&str) -> bool,
    stop: &AtomicBool,
) -> Result<Workbook, ReadError> {
    let budget = &mut Budget::new(limits, stop);
    let other = |name| Err(ReadError::OtherFormat(name));
    let opening = || match infer::get(file).map(|kind| kind.extension()) {
        Some("xlsx" | "ods" | "zip") => archive::read(file, budget),
        // To `infer`, every compound file is the first of these.
        Some("doc" | "msi" | "xls") => xls::read(file, budget),
        Some("docx" | "odt") => other("Word"),
        Some("html" | "xml") => other("HTML/XML"),
        Some("pdf") => other("PDF"),
        Some("rtf") => other("RTF"),
        Some("gz") => other("gzip"),
        Some("png") => other("PNG"),
        Some("jpg") => other("JPEG"),
        // Other marks are so short that a title can begin with one.
        _ => csv::read(file, format, budget, &is_heading),
    };
    // The parsers are not ours, and their input is anyone's.
    let mut workbook = catch_unwind(AssertUnwindSafe(opening)).map_err(damaged)??;
    workbook.sheets.retain(|sheet| !sheet.rows.is_empty());
    if workbook.sheets.is_empty() { Err(ReadError::Empty) } else { Ok(workbook) }
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::DamagedWorkbook
}

/// Without the spaces and invisible marks that copying and pasting leave around a value.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}
