//! Excel's workbooks until 2003. calamine copies a shared string or formula into every cell that
//! uses it, so the cost of that is added up first, from the records of [MS-XLS].

use std::collections::HashSet;
use std::io::{Cursor, Read};

use calamine::{Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::budget::check_sheets;
use super::grid::{Grid, worksheets};
use super::{Budget, ReadError, Workbook, damaged};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CONTINUE: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const STRINGS: u16 = 0x00FC;
const STRING_CELL: u16 = 0x00FD;
const ARRAY_FORMULA: u16 = 0x0221;
const SHARED_FORMULA: u16 = 0x04BC;
const BEGIN: u16 = 0x0809;
/// A formula's text is longer than its code, by the names that it refers to.
const TEXT_FOR_A_BYTE_OF_CODE: u64 = 16;

pub(super) fn read(file: &[u8], budget: &mut Budget) -> Result<Workbook, ReadError> {
    budget.follow_content(file.len() as u64);
    check(&records(file)?, &mut budget.clone())?;
    let mut options = XlsOptions::default();
    options.max_cells = usize::try_from(budget.limits.cells).unwrap_or(usize::MAX);
    let mut workbook =
        Xls::new_with_options(Cursor::new(file), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => ReadError::TooManyCells(budget.limits.cells),
            other => damaged(other),
        })?;
    let mut sheets = Vec::new();
    for sheet in worksheets(workbook.sheets_metadata())? {
        let grid = Grid::of(&workbook.worksheet_range(&sheet.name).map_err(damaged)?, budget)?;
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        sheets.push(grid.into_sheet(
            sheet.name,
            sheet.visible != SheetVisible::Visible,
            merged,
            budget,
        )?);
    }
    Ok(Workbook { sheets, assumed_encoding: None, from_1904: workbook.has_1904_epoch() })
}

fn records(file: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    if container.is_stream("EncryptedPackage") {
        return Err(ReadError::OldOrLockedWorkbook);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name));
    let stream = container.open_stream(name.ok_or(ReadError::OtherFormat("Word"))?);
    let mut records = Vec::new();
    stream
        .map_err(damaged)?
        .take(file.len() as u64 + 1)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    if records.len() > file.len() { Err(ReadError::DamagedWorkbook) } else { Ok(records) }
}

fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let bytes = bytes.get(at..at + length)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte)))
}

/// Each with its place and its kind.
fn each(records: &[u8], mut at: usize) -> impl Iterator<Item = (usize, u16, &[u8])> {
    std::iter::from_fn(move || {
        let (place, kind, length) = (at, number(records, at, 2)?, number(records, at + 2, 2)?);
        at += 4 + length;
        Some((place, kind as u16, records.get(place + 4..at)?))
    })
}

fn check(records: &[u8], budget: &mut Budget) -> Result<(), ReadError> {
    let (mut sheets, mut beginnings, mut lengths) = (Vec::new(), HashSet::new(), Vec::new());
    let (mut depth, mut in_globals, mut formulas, mut longest_shared) = (0_usize, true, 0_u64, 0);
    for (place, kind, data) in each(records, 0) {
        match kind {
            PASSWORD if in_globals => return Err(ReadError::OldOrLockedWorkbook),
            SHEET if in_globals => sheets.push(number(data, 0, 4)),
            STRINGS if in_globals => {
                let more = each(records, place).skip(1).take_while(|record| record.1 == CONTINUE);
                lengths = string_lengths(data, more.map(|record| record.2));
            }
            BEGIN => {
                beginnings.extend((depth == 0 && !in_globals).then_some(Some(place)));
                depth += 1;
            }
            END => (depth, in_globals) = (depth.saturating_sub(1), false),
            STRING_CELL => {
                let length = number(data, 6, 4).and_then(|index| lengths.get(index));
                budget.spend_text(u64::from(length.copied().unwrap_or(u16::MAX)))?;
                budget.spend_cells(1)?;
            }
            FORMULA => formulas += 1,
            SHARED_FORMULA | ARRAY_FORMULA => {
                longest_shared = longest_shared.max(data.len() as u64)
            }
            _ => {}
        }
        check_sheets(sheets.len())?;
    }
    if formulas * longest_shared * TEXT_FOR_A_BYTE_OF_CODE > budget.limits.unpacked_bytes {
        return Err(ReadError::TooLarge(budget.limits.unpacked_bytes));
    }
    // Otherwise records would be read that were counted once, or not at all.
    let are_apart = sheets.iter().all(|place| beginnings.remove(place));
    if are_apart { Ok(()) } else { Err(ReadError::DamagedWorkbook) }
}

/// In characters, as far as the table is whole. A string may run on into the next record.
fn string_lengths<'a>(first: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<u16> {
    let mut rest = first.get(8..).unwrap_or_default();
    let next = || {
        if rest.is_empty() {
            rest = more.next()?;
        }
        let (length, mut flags) = (number(rest, 0, 2)?, *rest.get(2)?);
        let (runs, extra) = (usize::from(flags & 8) / 4, usize::from(flags & 4));
        let mut trailing = 4 * number(rest, 3, runs)? + number(rest, 3 + runs, extra)?;
        rest = &rest[3 + runs + extra..];
        let mut left = length;
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = left.min(rest.len() / width);
            (left, rest) = (left - here, &rest[here * width..]);
            if left == 0 {
                break;
            }
            (flags, rest) = more.next()?.split_first().map(|(flags, rest)| (*flags, rest))?;
        }
        while trailing > rest.len() {
            (trailing, rest) = (trailing - rest.len(), more.next()?);
        }
        rest = &rest[trailing..];
        Some(length as u16)
    };
    std::iter::from_fn(next).collect()
}
