//! Text files: the encoding, the separator, the rows.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Budget, Document, HEADER_WITHIN, IsHeading, ReadError, Row, Table, trimmed};
use crate::Cell;
use crate::cell::original_text;

const SEPARATORS: [u8; 4] = *b";,\t|";
/// Follows the text, which holds no NUL. A field that swallows it was never closed.
const END_MARK: &str = "\n\0";

pub(super) fn read(
    file: &[u8],
    budget: &mut Budget,
    is_heading: IsHeading,
) -> Result<Document, ReadError> {
    let (text, encoding) = decode(file)?;
    if text.bytes().all(|byte| byte.is_ascii_whitespace() || SEPARATORS.contains(&byte)) {
        return Err(ReadError::Empty);
    }
    if trimmed(&text).starts_with('<') {
        return Err(ReadError::OtherFormat("HTML/XML"));
    }
    let (separator, text) = match declared_separator(&text) {
        Some(declared) => declared,
        None => (guess(&text, budget, is_heading)?, &*text),
    };
    let mut rows = Vec::new();
    parse(text, separator, budget, usize::MAX, &mut rows)?;
    Ok(Document {
        tables: Table::find(rows, is_heading).into_iter().collect(),
        assumed_windows_1252: encoding == WINDOWS_1252,
    })
}

fn decode(file: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding), ReadError> {
    let unmarked = match file {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if is_mostly_utf8(file) => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, encoding, broken) = unmarked.decode(file);
    if text.contains('\0') {
        return Err(ReadError::Binary);
    }
    if broken {
        let lines = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        return Err(ReadError::BrokenEncoding { line: u32::try_from(lines).unwrap_or(u32::MAX) });
    }
    Ok((text, encoding))
}

/// One stray byte in UTF-8 is an error to report, and no reason to garble every other name.
fn is_mostly_utf8(file: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in file.utf8_chunks() {
        good += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

/// Excel's `sep=;` line, which it does not count as a row.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(u8::is_ascii)?;
    let rest = rest.strip_prefix("\r\n").unwrap_or(&rest[1..]);
    key.eq_ignore_ascii_case("sep").then_some((separator, rest))
}

/// The separator that gives the best header.
fn guess(text: &str, budget: &Budget, is_heading: IsHeading) -> Result<u8, ReadError> {
    let mut best = (None, SEPARATORS[0]);
    for separator in SEPARATORS {
        let mut rows = Vec::new();
        match parse(text, separator, &mut budget.clone(), HEADER_WITHIN, &mut rows) {
            // A wrong separator may leave a quote open; the rows before it still tell.
            Ok(()) | Err(ReadError::OpenQuote { .. }) => {}
            Err(error) => return Err(error),
        }
        let rank = rows.iter().map(|row| row.rank(is_heading)).max();
        if rank > best.0 {
            best = (rank, separator);
        }
    }
    Ok(best.1)
}

fn parse(
    text: &str,
    separator: u8,
    budget: &mut Budget,
    most_rows: usize,
    rows: &mut Vec<Row>,
) -> Result<(), ReadError> {
    let mut reader = ::csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().chain(END_MARK.as_bytes()));
    let mut record = ::csv::StringRecord::new();
    let mut number = 0u32;
    while rows.len() < most_rows {
        let blank = blank_lines(text.as_bytes(), reader.position().byte() as usize);
        number = number.saturating_add(blank).saturating_add(1);
        if !reader.read_record(&mut record).map_err(|_| ReadError::Binary)? {
            break;
        }
        match record.as_slice() {
            "\0" => break,
            fields if fields.ends_with('\0') => return Err(ReadError::OpenQuote { row: number }),
            _ => {}
        }
        let mut cells = Vec::new();
        for (column, field) in (0..=u32::MAX).zip(&record) {
            let field = unwrapped(trimmed(field));
            if !field.is_empty() {
                let cell = Cell::from(original_text(field));
                budget.spend(&cell)?;
                cells.push((column, cell));
            }
        }
        if !cells.is_empty() {
            cells.shrink_to_fit();
            rows.push(Row { number, cells });
        }
    }
    Ok(())
}

/// `="007"` is how other programs keep text from being taken for a number.
fn unwrapped(field: &str) -> &str {
    field.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(field)
}

/// The parser passes over blank lines in silence, but a spreadsheet numbers them.
fn blank_lines(text: &[u8], from: usize) -> u32 {
    let breaks = (from..text.len()).take_while(|at| matches!(text[*at], b'\r' | b'\n'));
    let lines = breaks.filter(|at| !text[..=*at].ends_with(b"\r\n")).count();
    u32::try_from(lines).unwrap_or(u32::MAX)
}
