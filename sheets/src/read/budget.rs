//! What reading one file may cost.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Limits, ReadError};
use crate::Cell;

const MOST_SHEETS: usize = 200;
/// An empty cell takes time but no memory, and formatting leaves many.
const EMPTY_FOR_EACH_FILLED: u64 = 4;
/// A workbook can say "a million times" in a few bytes. So its cells may take only this much
/// memory: so much in any case, and so much more for each byte that it holds unpacked.
const FREE_MEMORY: u64 = 4 << 20;
const MEMORY_FOR_A_BYTE: u64 = 16;
const MEMORY_OF_A_CELL: u64 = 64;

#[derive(Clone)]
pub(super) struct Budget<'a> {
    pub limits: Limits,
    pub stop: &'a AtomicBool,
    cells: u64,
    empty_cells: u64,
    text_bytes: u64,
    memory_left: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, stop, cells: 0, empty_cells: 0, text_bytes: 0, memory_left: u64::MAX }
    }

    /// For a format that can repeat, once its real size is known.
    pub fn follow_content(&mut self, bytes: u64) {
        self.memory_left = FREE_MEMORY.saturating_add(bytes.saturating_mul(MEMORY_FOR_A_BYTE));
    }

    fn hold(&mut self, bytes: u64) -> Result<(), ReadError> {
        self.memory_left = self.memory_left.checked_sub(bytes).ok_or(ReadError::Repeats)?;
        self.go_on()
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
        self.hold(count * MEMORY_OF_A_CELL)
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
        add(&mut self.text_bytes, bytes, most).ok_or(ReadError::TooLarge(most))?;
        self.hold(bytes)
    }
}

pub(super) fn check_sheets(count: usize) -> Result<(), ReadError> {
    if count > MOST_SHEETS { Err(ReadError::TooManySheets(MOST_SHEETS)) } else { Ok(()) }
}

fn add(spent: &mut u64, more: u64, most: u64) -> Option<()> {
    *spent = spent.saturating_add(more);
    (*spent <= most).then_some(())
}
