//! OpenDocument, read element by element. calamine lays repeated rows out in memory, gives no
//! merged cells, and refuses a text that also stands in `office:value`.

use std::collections::HashSet;

use calamine::{Data, Dimensions};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, Metered, attribute, scan};
use super::budget::check_sheets;
use super::grid::{Grid, typed};
use super::{Budget, ReadError, Sheet, Workbook, damaged};
use crate::Cell;

const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];
/// Deeper paragraphs belong to a comment or a drawing, and are not the cell's text.
const PARAGRAPH_DEPTH: usize = 1;

pub(super) fn read(
    _: Metered,
    archive: &mut Archive,
    budget: &mut Budget,
) -> Result<Workbook, ReadError> {
    if is_locked(archive)? {
        return Err(ReadError::OldOrLockedWorkbook);
    }
    let mut reader = Reader::default();
    scan(archive, "content.xml", |event| reader.take(event, budget))?;
    if reader.table.is_some() {
        return Err(ReadError::DamagedWorkbook);
    } else if reader.sheets.is_empty() {
        return Err(ReadError::OtherFormat("OpenDocument"));
    }
    Ok(Workbook { sheets: reader.sheets, assumed_encoding: None, from_1904: false })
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
struct Reader {
    sheets: Vec<Sheet>,
    /// The name of the last style that began.
    style: Option<String>,
    hiding_styles: HashSet<Option<String>>,
    table: Option<Table>,
    cell: Option<OpenCell>,
}

#[derive(Default)]
struct Table {
    name: String,
    hidden: bool,
    grid: Grid,
    merged: Vec<Dimensions>,
    /// Where the next cell goes.
    row: u32,
    column: u32,
    row_repeats: u32,
}

struct OpenCell {
    repeats: u32,
    /// The value from the cell's attributes. If there is one, `text` is only its formatted form.
    value: Option<Data>,
    text: String,
    /// Of the element inside the cell that is being read.
    depth: usize,
    in_paragraph: bool,
}

impl Reader {
    fn take(&mut self, event: Event, budget: &mut Budget) -> Result<(), ReadError> {
        match (event, &mut self.table, &mut self.cell) {
            (Event::End(_), Some(table), cell @ Some(OpenCell { depth: 0, .. })) => {
                cell.take().map_or(Ok(()), |cell| table.put(cell, budget))?;
            }
            (event, _, Some(cell)) => cell.take(event, budget)?,
            (Event::Start(element), None, _) => self.before_table(&element)?,
            (Event::Start(element), Some(table), cell) => *cell = table.begin(&element)?,
            (Event::End(end), Some(table), _) if end.name().as_ref() == "table:table-row" => {
                (table.row, table.column) = (table.row.saturating_add(table.row_repeats), 0);
            }
            (Event::End(end), table, _) if end.name().as_ref() == "table:table" => {
                let Table { name, hidden, grid, merged, .. } = table.take().unwrap_or_default();
                self.sheets.push(grid.into_sheet(name, hidden, merged, budget)?);
                check_sheets(self.sheets.len())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn before_table(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        let said = |name| attribute(element, name);
        match element.name().as_ref() {
            "style:style" => self.style = said("style:name")?,
            "style:table-properties" if said("table:display")?.as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.take());
            }
            "table:table" => {
                let hidden = self.hiding_styles.contains(&said("table:style-name")?);
                let name = said("table:name")?.unwrap_or_default();
                self.table = Some(Table { name, hidden, ..Table::default() });
            }
            _ => {}
        }
        Ok(())
    }
}

impl Table {
    /// Gives the cell, if that is what begins.
    fn begin(&mut self, element: &BytesStart) -> Result<Option<OpenCell>, ReadError> {
        if element.name().as_ref() == "table:table-row" {
            self.row_repeats = count(element, "table:number-rows-repeated")?;
        }
        if !CELLS.contains(&element.name().as_ref()) {
            return Ok(None);
        }
        let below = count(element, "table:number-rows-spanned")? - 1;
        let (start, end) = ((self.row, self.column), (self.row.saturating_add(below), self.column));
        self.merged.extend((below > 0).then_some(Dimensions { start, end }));
        let repeats = count(element, "table:number-columns-repeated")?;
        let (value, text) = (value(element)?, String::new());
        Ok(Some(OpenCell { repeats, value, text, depth: 0, in_paragraph: false }))
    }

    fn put(&mut self, open: OpenCell, budget: &mut Budget) -> Result<(), ReadError> {
        let columns = self.column..self.column.saturating_add(open.repeats);
        self.column = columns.end;
        let value = open.value.unwrap_or(Data::String(open.text));
        if typed(&value) == Cell::Empty {
            return budget.spend_empty(1);
        }
        for row in self.row..self.row.saturating_add(self.row_repeats) {
            budget.spend_empty(1)?;
            columns.clone().try_for_each(|column| self.grid.put((row, column), &value, budget))?;
        }
        Ok(())
    }
}

impl OpenCell {
    fn take(&mut self, event: Event, budget: &mut Budget) -> Result<(), ReadError> {
        match event {
            Event::Start(element) => {
                self.depth += 1;
                if self.depth == PARAGRAPH_DEPTH {
                    self.in_paragraph = element.name().as_ref() == "text:p";
                }
                match element.name().as_ref() {
                    _ if !self.in_paragraph => {}
                    "text:p" | "text:line-break" => self.text.push('\n'),
                    "text:tab" => self.text.push('\t'),
                    "text:s" => {
                        let spaces = count(&element, "text:c")?;
                        budget.spend_text(spaces.into())?;
                        self.text.extend((0..spaces).map(|_| ' '));
                    }
                    _ => {}
                }
            }
            Event::End(_) => self.depth -= 1,
            _ if !self.in_paragraph || self.depth < PARAGRAPH_DEPTH => {}
            Event::Text(text) => self.text.push_str(&text),
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(letter) => self.text.push(letter),
                None => self.text.push_str(resolve_xml_entity(&name).unwrap_or_default()),
            },
            _ => {}
        }
        Ok(())
    }
}

fn value(cell: &BytesStart) -> Result<Option<Data>, ReadError> {
    let said = |name| attribute(cell, name);
    let is = |name, kind| Ok::<_, ReadError>(said(name)?.as_deref() == Some(kind));
    if is("calcext:value-type", "error")? {
        return Ok(None);
    } else if is("office:value-type", "string")? {
        return Ok(said("office:string-value")?.map(Data::String));
    }
    Ok((said("office:value")?.and_then(|number| number.parse().ok()).map(Data::Float))
        .or(said("office:date-value")?.map(Data::DateTimeIso))
        .or(said("office:time-value")?.map(Data::DurationIso))
        .or(said("office:boolean-value")?.map(|truth| Data::Bool(truth == "true")))
        .or(said("office:string-value")?.map(Data::String)))
}

fn count(element: &BytesStart, name: &str) -> Result<u32, ReadError> {
    let count: u32 =
        attribute(element, name)?.map_or(Ok(1), |count| count.parse()).map_err(damaged)?;
    Ok(count.max(1))
}
