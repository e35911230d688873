//! OpenDocument. calamine lays every sheet out whole, repeats and gaps included, so the cost of
//! that is added up first.

use calamine::{Ods, OdsError, Reader};
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, Metered, attribute, scan};
use super::budget::check_sheets;
use super::grid::{Grid, worksheets};
use super::{Budget, ReadError, Workbook, damaged};

const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

pub(super) fn read(
    file: Metered,
    archive: &mut Archive,
    budget: &mut Budget,
) -> Result<Workbook, ReadError> {
    let mut tally = Tally::default();
    let mut trial = budget.clone();
    if is_locked(archive)? {
        return Err(ReadError::OldOrLockedWorkbook);
    }
    scan(archive, "content.xml", |event| tally.add(event, &mut trial))?;
    let mut workbook = Ods::new(file).map_err(|error| match error {
        OdsError::InvalidMime(_) => ReadError::OtherFormat("OpenDocument"),
        other => damaged(other),
    })?;
    let mut sheets = Vec::new();
    for sheet in worksheets(workbook.sheets_metadata())? {
        let grid = Grid::of(&workbook.worksheet_range(&sheet.name).map_err(damaged)?, budget)?;
        sheets.push(grid.into_sheet(sheet, Vec::new(), budget)?);
    }
    Ok(Workbook { sheets, assumed_encoding: None, from_1904: false })
}

fn is_locked(archive: &mut Archive) -> Result<bool, ReadError> {
    let mut locked = false;
    scan(archive, "META-INF/manifest.xml", |event| {
        locked |=
            matches!(event, Event::Start(it) if it.name().as_ref() == "manifest:encryption-data");
        Ok(())
    })?;
    Ok(locked)
}

#[derive(Default)]
struct Tally {
    sheets: usize,
    open_tables: usize,
    /// Up to the end of the current row, and of the current cell.
    rows: u64,
    columns: u64,
    /// How often the current row stands, and the current cell in all.
    row_repeats: u64,
    repeats: u64,
    /// Of the sheet, up to its last value.
    width: u64,
    area: u64,
}

impl Tally {
    fn add(&mut self, event: Event, budget: &mut Budget) -> Result<(), ReadError> {
        let element = match event {
            Event::Start(element) => element,
            Event::Text(text) => return self.write(text.len() as u64, budget),
            Event::GeneralRef(_) => return self.write(4, budget),
            Event::End(end) if CELLS.contains(&end.name().as_ref()) => {
                self.repeats = 0;
                return Ok(());
            }
            Event::End(end) if end.name().as_ref() == "table:table" => {
                *self = Self { sheets: self.sheets, ..Self::default() };
                return Ok(());
            }
            _ => return Ok(()),
        };
        match element.name().as_ref() {
            // A table inside a cell would hide that cell's repeats.
            "table:table" | "table:table-row" if self.repeats > 0 => Err(damaged(())),
            name if CELLS.contains(&name) && self.repeats > 0 => Err(damaged(())),
            "table:table" => {
                self.open_tables += 1;
                self.sheets += 1;
                if self.open_tables > 1 { Err(damaged(())) } else { check_sheets(self.sheets) }
            }
            "table:table-row" => {
                self.row_repeats = count(&element, "table:number-rows-repeated")?;
                (self.rows, self.columns) = (self.rows.saturating_add(self.row_repeats), 0);
                Ok(())
            }
            name if CELLS.contains(&name) => self.cell(&element, budget),
            "text:s" => self.write(count(&element, "text:c")?, budget),
            _ => self.write(1, budget),
        }
    }

    fn cell(&mut self, element: &BytesStart, budget: &mut Budget) -> Result<(), ReadError> {
        let repeats = count(element, "table:number-columns-repeated")?;
        self.columns = self.columns.saturating_add(repeats);
        self.repeats = repeats.saturating_mul(self.row_repeats.max(1));
        let mut is_filled = false;
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let name = attribute.key.as_ref();
            if name.starts_with("office:")
                || name.ends_with("value-type")
                || name == "table:formula"
            {
                is_filled = true;
                self.write(attribute.value.len() as u64, budget)?;
            }
        }
        if !is_filled {
            return Ok(());
        }
        self.width = self.width.max(self.columns);
        let area = self.width.saturating_mul(self.rows);
        budget.spend_cells(area.saturating_sub(std::mem::replace(&mut self.area, area)))
    }

    fn write(&self, bytes: u64, budget: &mut Budget) -> Result<(), ReadError> {
        budget.spend_text(bytes.saturating_mul(self.repeats))
    }
}

fn count(element: &BytesStart, name: &str) -> Result<u64, ReadError> {
    let count: u64 =
        attribute(element, name)?.map_or(Ok(1), |count| count.parse()).map_err(damaged)?;
    Ok(count.max(1))
}
