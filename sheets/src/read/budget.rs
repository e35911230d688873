//! What reading one file may cost.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Limits, ReadError};
use crate::Cell;

const MOST_SHEETS: usize = 200;
/// An empty cell takes time but no memory, and formatting leaves many.
const EMPTY_FOR_EACH_FILLED: u64 = 4;

#[derive(Clone)]
pub(super) struct Budget<'a> {
    pub limits: Limits,
    pub stop: &'a AtomicBool,
    cells: u64,
    empty_cells: u64,
    text_bytes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, stop, cells: 0, empty_cells: 0, text_bytes: 0 }
    }

    pub fn go_on(&self) -> Result<(), ReadError> {
        if self.stop.load(Ordering::Relaxed) { Err(ReadError::Empty) } else { Ok(()) }
    }

    pub fn spend(&mut self, cell: &Cell) -> Result<(), ReadError> {
        self.spend_cells(1)?;
        self.spend_text(cell.as_text().map_or(0, str::len) as u64)
    }

    pub fn spend_cells(&mut self, count: u64) -> Result<(), ReadError> {
        let most = self.limits.cells;
        add(&mut self.cells, count, most).ok_or(ReadError::TooManyCells(most))?;
        self.go_on()
    }

    pub fn spend_empty(&mut self, count: u64) -> Result<(), ReadError> {
        let most = self.limits.cells.saturating_mul(EMPTY_FOR_EACH_FILLED);
        add(&mut self.empty_cells, count, most)
            .ok_or(ReadError::TooManyCells(self.limits.cells))?;
        self.go_on()
    }

    /// Text counts each time it is used, since a workbook stores a repeated string only once.
    pub fn spend_text(&mut self, bytes: u64) -> Result<(), ReadError> {
        let most = self.limits.unpacked_bytes;
        add(&mut self.text_bytes, bytes, most).ok_or(ReadError::TooLarge(most))
    }
}

pub(super) fn check_sheets(count: usize) -> Result<(), ReadError> {
    if count > MOST_SHEETS { Err(ReadError::TooManySheets(MOST_SHEETS)) } else { Ok(()) }
}

fn add(spent: &mut u64, more: u64, most: u64) -> Option<()> {
    *spent = spent.saturating_add(more);
    (*spent <= most).then_some(())
}
