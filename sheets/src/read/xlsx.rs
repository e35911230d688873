//! Workbooks, read cell by cell so that the size a worksheet claims costs nothing.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use chrono::NaiveTime;
use zip::ZipArchive;

use super::{Budget, Document, IsHeading, ReadError, Row, Table, trimmed};
use crate::Cell;

/// Each costs a pass over its XML, and several may point at the same.
const MOST_SHEETS: usize = 200;

type Cells = BTreeMap<(u32, u32), Cell>;

pub(super) fn read(
    file: &[u8],
    budget: &mut Budget,
    is_heading: IsHeading,
) -> Result<Document, ReadError> {
    check_archive(file, budget.limits.unpacked_bytes)?;
    // The parser is not ours, and its input is anyone's.
    let tables = catch_unwind(AssertUnwindSafe(|| tables(file, budget, is_heading)));
    Ok(Document { tables: tables.map_err(damaged)??, assumed_windows_1252: false })
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::DamagedWorkbook
}

/// Unpacks everything into the void first: the sizes an archive declares may be lies.
fn check_archive(file: &[u8], limit: u64) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    let others = [
        ("content.xml", "OpenDocument"),
        ("xl/workbook.bin", "XLSB"),
        ("word/document.xml", "Word"),
        ("Index/Document.iwa", "Numbers"),
    ];
    if let Some((_, format)) = others.into_iter().find(|(part, _)| has(part)) {
        return Err(ReadError::OtherFormat(format));
    }
    if !has("[Content_Types].xml") {
        return Err(ReadError::OtherFormat("ZIP"));
    }
    let mut left = limit;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > left {
            return Err(ReadError::TooLarge(limit));
        }
        let size = io::copy(&mut part.take(left.saturating_add(1)), &mut io::sink());
        left = left.checked_sub(size.map_err(damaged)?).ok_or(ReadError::TooLarge(limit))?;
    }
    Ok(())
}

fn tables(
    file: &[u8],
    budget: &mut Budget,
    is_heading: IsHeading,
) -> Result<Vec<Table>, ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    if sheets.len() > MOST_SHEETS {
        return Err(ReadError::TooManySheets(MOST_SHEETS));
    }
    let mut tables = Vec::new();
    for sheet in sheets.into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let mut cells = Cells::new();
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(found) = reader.next_cell().map_err(damaged)? {
            let cell = typed(found.get_value());
            if !cell.is_empty() {
                budget.spend(&cell)?;
                cells.insert(found.get_position(), cell);
            }
        }
        drop(reader);
        for merged in workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)? {
            fill_down(&mut cells, merged, budget)?;
        }
        tables.extend(Table::find(rows(cells), is_heading).map(|table| Table {
            sheet: Some(sheet.name),
            hidden: sheet.visible != SheetVisible::Visible,
            ..table
        }));
    }
    Ok(tables)
}

/// A date merged down over an evening's rows belongs to each of them.
fn fill_down(cells: &mut Cells, merged: Dimensions, budget: &mut Budget) -> Result<(), ReadError> {
    let Some(value) = cells.get(&merged.start).cloned() else { return Ok(()) };
    let (top, column) = merged.start;
    for row in (top..=merged.end.0).skip(1) {
        budget.spend(&value)?;
        if cells.range((row, 0)..=(row, u32::MAX)).next().is_some() {
            cells.entry((row, column)).or_insert_with(|| value.clone());
        }
    }
    Ok(())
}

fn rows(cells: Cells) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    for ((row, column), cell) in cells {
        let number = row.saturating_add(1);
        match rows.last_mut() {
            Some(last) if last.number == number => last.cells.push((column, cell)),
            _ => rows.push(Row { number, cells: vec![(column, cell)] }),
        }
    }
    rows
}

fn typed(value: &DataRef) -> Cell {
    let text = |text: &str| Some(trimmed(text)).filter(|text| !text.is_empty()).into();
    match value {
        DataRef::Empty => Cell::Empty,
        DataRef::Int(number) => Cell::Integer(*number),
        DataRef::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            Cell::Integer(*number as i64)
        }
        DataRef::Float(number) => Cell::Decimal(*number),
        DataRef::SharedString(string) => text(string),
        DataRef::String(string) | DataRef::DateTimeIso(string) | DataRef::DurationIso(string) => {
            text(string)
        }
        DataRef::Bool(truth) => text(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::Error(error) => text(&error.to_string()),
        DataRef::DateTime(serial) => match serial.as_datetime() {
            Some(time) if time.time() == NaiveTime::MIN => Cell::Date(time.date()),
            Some(time) => Cell::DateTime(time),
            None => Cell::Decimal(serial.as_f64()),
        },
    }
}
