//! From calamine's cells to ours.

use std::collections::{BTreeMap, BTreeSet};

use calamine::{Data, DataType, Dimensions, Range, SheetType};
use chrono::{NaiveDateTime, NaiveTime};

use super::budget::check_sheets;
use super::{Budget, ReadError, Row, Sheet, trimmed};
use crate::Cell;

/// Row and column, from 0.
type Position = (u32, u32);

#[derive(Default)]
pub(super) struct Grid {
    cells: BTreeMap<Position, Cell>,
    uncalculated: BTreeSet<Position>,
}

pub(super) fn worksheets(all: &[calamine::Sheet]) -> Result<Vec<calamine::Sheet>, ReadError> {
    check_sheets(all.len())?;
    Ok(all.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).cloned().collect())
}

impl Grid {
    pub fn of(range: &Range<Data>, budget: &mut Budget) -> Result<Self, ReadError> {
        let (mut grid, (top, left)) = (Self::default(), range.start().unwrap_or_default());
        for (row, column, value) in range.used_cells() {
            grid.put((top + row as u32, left + column as u32), value, budget)?;
        }
        Ok(grid)
    }

    pub fn put(
        &mut self,
        at: Position,
        value: &Data,
        budget: &mut Budget,
    ) -> Result<(), ReadError> {
        // Before it is trimmed: spaces take time too.
        budget.spend_text(value.get_string().map_or(0, str::len) as u64)?;
        match typed(value) {
            Cell::Empty => budget.spend_empty(1),
            cell => {
                self.cells.insert(at, cell);
                budget.spend_cells(1)
            }
        }
    }

    pub fn mark_uncalculated(&mut self, at: Position) {
        self.uncalculated.insert(at);
    }

    pub fn into_sheet(
        mut self,
        name: String,
        hidden: bool,
        merged: Vec<Dimensions>,
        budget: &mut Budget,
    ) -> Result<Sheet, ReadError> {
        merged.into_iter().try_for_each(|merged| self.fill_down(merged, budget))?;
        let mut rows = Vec::<Row>::new();
        for (at @ (row, column), cell) in self.cells {
            let number = row.saturating_add(1);
            if rows.last().is_none_or(|last| last.number != number) {
                rows.push(Row { number, cells: Vec::new(), uncalculated: Vec::new() });
            }
            if let Some(row) = rows.last_mut() {
                row.cells.push((column, cell));
                row.uncalculated.extend(self.uncalculated.contains(&at).then_some(column));
            }
        }
        Ok(Sheet { name: Some(name), hidden, rows })
    }

    /// A date merged down over an evening's rows belongs to each of them.
    fn fill_down(&mut self, merged: Dimensions, budget: &mut Budget) -> Result<(), ReadError> {
        let Some(value) = self.cells.get(&merged.start).cloned() else { return Ok(()) };
        let (mut row, column) = merged.start;
        while let Some(&(next, _)) = self.cells.range((row, u32::MAX)..).map(|(at, _)| at).next()
            && (row < next && next <= merged.end.0)
        {
            row = next;
            budget.spend(&value)?;
            self.cells.entry((row, column)).or_insert_with(|| value.clone());
        }
        Ok(())
    }
}

pub(super) fn typed(value: &Data) -> Cell {
    let text = |text: &str| Some(trimmed(text)).filter(|text| !text.is_empty()).into();
    let moment = |time: NaiveDateTime| match time.time() == NaiveTime::MIN {
        true => Cell::Date(time.date()),
        false => Cell::DateTime(time),
    };
    match value {
        Data::Empty => Cell::Empty,
        Data::Int(number) => Cell::Integer(*number),
        Data::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            Cell::Integer(*number as i64)
        }
        Data::Float(number) => Cell::Decimal(*number),
        Data::String(string) => text(string),
        Data::Bool(truth) => text(if *truth { "TRUE" } else { "FALSE" }),
        Data::Error(error) => text(&error.to_string()),
        Data::DateTime(serial) => serial.as_datetime().map_or(serial.as_f64().into(), moment),
        Data::DateTimeIso(iso) => {
            let day = || iso.parse().map_or_else(|_| text(iso), Cell::Date);
            iso.parse().map_or_else(|_| day(), moment)
        }
        // How OpenDocument keeps a time of day.
        Data::DurationIso(iso) => {
            value.as_time().map_or_else(|| text(iso), |time| time.to_string().into())
        }
    }
}
