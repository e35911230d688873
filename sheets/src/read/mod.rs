//! Finds the tables in a file, whatever its name or declared type.

mod csv;
mod xlsx;

use std::cmp::Reverse;

use crate::Cell;

/// A header is looked for in this many rows that are not empty.
const HEADER_WITHIN: usize = 50;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The size of a workbook once unpacked, and of all the text in a file's cells.
    pub unpacked_bytes: u64,
    /// Cells that are not empty.
    pub cells: u64,
}

impl Limits {
    /// Room for a workbook with about as much in it as a CSV file of this size.
    pub fn for_bytes(bytes: u64) -> Self {
        Self { unpacked_bytes: bytes.saturating_mul(4), cells: bytes / 8 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is {0}, not CSV or XLSX")]
    OtherFormat(&'static str),
    #[error("the file is neither text nor a workbook")]
    Binary,
    #[error("the workbook is in the old .xls format or has a password")]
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
    #[error("the workbook has more than {0} sheets")]
    TooManySheets(usize),
}

#[derive(Debug)]
pub struct Document {
    /// One for a CSV file, and one for each worksheet with anything on it.
    pub tables: Vec<Table>,
    /// The text was not Unicode and was taken for Windows-1252.
    pub assumed_windows_1252: bool,
}

#[derive(Debug)]
pub struct Table {
    /// The worksheet's name.
    pub sheet: Option<String>,
    pub hidden: bool,
    /// The first row with the most known headings. What stands above it is left out.
    pub header: Row,
    /// The rows below the header, without the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: u32,
    /// By column, without the empty ones: a value in a far corner costs no more than any other.
    cells: Vec<(u32, Cell)>,
}

impl Row {
    /// Columns count from 0.
    pub fn get(&self, column: u32) -> &Cell {
        self.find(column).map_or(&Cell::Empty, |index| &self.cells[index].1)
    }

    /// The cells that are not empty, with their columns.
    pub fn cells(&self) -> impl Iterator<Item = (u32, &Cell)> {
        self.cells.iter().map(|(column, cell)| (*column, cell))
    }

    fn find(&self, column: u32) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&column, |(column, _)| *column)
    }

    /// How much this looks like a header: known headings first, then width.
    fn rank(&self, is_heading: IsHeading) -> (usize, usize) {
        let texts = self.cells.iter().filter_map(|(_, cell)| cell.as_text());
        (texts.filter(|text| is_heading(text)).count(), self.cells.len())
    }
}

/// `A` for column 0, `AA` for column 26.
pub fn column_name(column: u32) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

type IsHeading<'a> = &'a dyn Fn(&str) -> bool;

/// Reads CSV or XLSX. `is_heading` tells the header from a title, and so the separator too.
pub fn read(
    file: &[u8],
    limits: Limits,
    is_heading: impl Fn(&str) -> bool,
) -> Result<Document, ReadError> {
    let mut budget = Budget { limits, cells: 0, text_bytes: 0 };
    let document = match file {
        [b'P', b'K', 3 | 5, 4 | 6, ..] => xlsx::read(file, &mut budget, &is_heading)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(ReadError::OldOrLockedWorkbook),
        [b'%', b'P', b'D', b'F', ..] => return Err(ReadError::OtherFormat("PDF")),
        [0x1F, 0x8B, ..] => return Err(ReadError::OtherFormat("gzip")),
        [0x89, b'P', b'N', b'G', ..] => return Err(ReadError::OtherFormat("PNG")),
        [0xFF, 0xD8, 0xFF, ..] => return Err(ReadError::OtherFormat("JPEG")),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Err(ReadError::OtherFormat("RTF")),
        _ => csv::read(file, &mut budget, &is_heading)?,
    };
    if document.tables.is_empty() { Err(ReadError::Empty) } else { Ok(document) }
}

impl Table {
    fn find(mut rows: Vec<Row>, is_heading: IsHeading) -> Option<Self> {
        let ranks = rows.iter().take(HEADER_WITHIN).map(|row| row.rank(is_heading));
        let (header, _) = ranks.enumerate().min_by_key(|(_, rank)| Reverse(*rank))?;
        let header = rows.drain(..=header).next_back()?;
        Some(Self { sheet: None, hidden: false, header, rows })
    }
}

#[derive(Clone)]
struct Budget {
    limits: Limits,
    cells: u64,
    text_bytes: u64,
}

impl Budget {
    /// Text counts each time it is used, since a workbook stores a repeated string only once.
    fn spend(&mut self, cell: &Cell) -> Result<(), ReadError> {
        self.cells += 1;
        self.text_bytes += cell.as_text().map_or(0, str::len) as u64;
        if self.cells > self.limits.cells {
            Err(ReadError::TooManyCells(self.limits.cells))
        } else if self.text_bytes > self.limits.unpacked_bytes {
            Err(ReadError::TooLarge(self.limits.unpacked_bytes))
        } else {
            Ok(())
        }
    }
}

/// Without the spaces and invisible marks that copying and pasting leave around a value.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}
