//! Text files: the encoding, the separator, the rows.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Budget, IsHeading, ReadError, Row, Sheet, TextFormat, Workbook, trimmed};
use crate::Cell;
use crate::cell::original_text;

const SEPARATORS: [u8; 4] = *b";,\t|";
/// Rows that tell the separator, and cells of each.
const SAMPLE: usize = 50;
/// Follows the text, which holds no NUL. A field that swallows it was never closed.
const END_MARK: &str = "\n\0";
/// The detector expects what is usual in this country, as in all where Jass is played.
const COUNTRY: &[u8] = b"ch";

pub(super) fn read(
    file: &[u8],
    format: TextFormat,
    budget: &mut Budget,
    is_heading: IsHeading,
) -> Result<Workbook, ReadError> {
    let (text, encoding, broken) =
        format.encoding.unwrap_or_else(|| likely_encoding(file)).decode(file);
    if text.contains('\0') {
        return Err(ReadError::Binary);
    }
    if broken {
        let lines = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        return Err(ReadError::BrokenEncoding { line: u32::try_from(lines).unwrap_or(u32::MAX) });
    }
    if text.bytes().all(|byte| byte.is_ascii_whitespace() || SEPARATORS.contains(&byte)) {
        return Err(ReadError::Empty);
    }
    let (declared, text) =
        declared_separator(&text).map_or((None, &*text), |(it, rest)| (Some(it), rest));
    let separator =
        format.separator.or(declared).map_or_else(|| guess(text, budget, is_heading), Ok)?;
    let mut rows = Vec::new();
    parse(text, separator, budget, usize::MAX, &mut rows)?;
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    Ok(Workbook {
        sheets: vec![Sheet { name: None, hidden: false, rows }],
        assumed_encoding: (!is_unicode && format.encoding.is_none()).then(|| encoding.name()),
        from_1904: false,
    })
}

fn likely_encoding(file: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(Some(COUNTRY), Utf8Detection::Allow)
}

/// Excel's `sep=;` line, which it does not count as a row.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(u8::is_ascii)?;
    let rest = rest.strip_prefix("\r\n").unwrap_or(&rest[1..]);
    key.eq_ignore_ascii_case("sep").then_some((separator, rest))
}

/// The separator that sets the most headings and numbers apart, and among those the most cells.
fn guess(text: &str, budget: &Budget, is_heading: IsHeading) -> Result<u8, ReadError> {
    let mut best = ((0, 0), SEPARATORS[0]);
    for separator in SEPARATORS {
        let mut rows = Vec::new();
        match parse(text, separator, &mut budget.clone(), SAMPLE, &mut rows) {
            // A wrong separator may leave a quote open; the rows before it still tell.
            Ok(()) | Err(ReadError::OpenQuote { .. }) => {}
            Err(error) => return Err(error),
        }
        let texts = rows.iter().flat_map(|row| row.cells().take(SAMPLE));
        let texts: Vec<_> = texts.filter_map(|(_, cell)| cell.as_text()).collect();
        let is_number =
            |text: &str| text.chars().all(|it| it.is_ascii_digit() || ".,'-:/ ".contains(it));
        let clean = texts.iter().filter(|text| is_number(text) || is_heading(text));
        let rank = (clean.count(), texts.len());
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
        budget.go_on()?;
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
            rows.push(Row { number, cells, uncalculated: Vec::new() });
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
