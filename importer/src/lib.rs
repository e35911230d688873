//! From a sheet's cells and a [`Reading`] to matches, with each row's [`Fate`].
//!
//! Each worksheet gets its reading (`tab`), from the user or by a guess that is then asked about
//! (`propose`). Each row is sorted and its cells are read (`rows`). The rows that hold results are
//! put together into matches and evenings (`gather`).

mod columns;
pub mod entrants;
mod fate;
mod field;
pub mod games;
mod gather;
pub mod names;
mod propose;
mod reading;
pub mod remarks;
mod rows;
mod session;
mod tab;
pub mod words;

use std::sync::atomic::AtomicBool;

use chrono::NaiveDateTime;
use include_dir::{Dir, include_dir};
use rules::text::Text;
use sheets::Limits;

pub use fate::{Fate, Reason, RowFate, SheetAccount};
pub use field::Field;
pub use gather::{Evening, Match, Standing, WrittenRound};
pub use reading::{Kept, Layout, Memory, Partners, Reading, SheetReading};
use remarks::Remarks;
use session::Session;

/// The importer's message files, a folder for each language.
pub static MESSAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// What a file is read with.
pub struct Context<'a> {
    /// Its `game` and `locale` have been checked.
    pub reading: &'a Reading,
    pub memory: &'a dyn Memory,
    /// Those that the club has house rules for.
    pub usual_games: Vec<&'a str>,
    pub now: NaiveDateTime,
    pub limits: Limits,
    /// How many rows of each worksheet to give back as they stand, and from which row on.
    pub shown: (usize, u32),
    /// Set once nobody waits for the answer any more.
    pub stop: &'a AtomicBool,
}

/// What a file holds. Whatever is wrong in it is among its `problems`.
#[derive(Default)]
pub struct Found {
    pub matches: Vec<Match>,
    pub evenings: Vec<Evening>,
    pub sheets: Vec<SheetAccount>,
    /// Whole, with the names that were read by the club's memory. `None` if the file is no sheet.
    pub reading: Option<Reading>,
    /// Readings for the club to remember, each under its key for [`Memory::sheet`].
    pub lessons: Vec<(String, Kept)>,
    pub problems: Remarks,
    pub notes: Remarks,
}

#[derive(Debug)]
pub enum Error {
    /// With a JSON pointer into the reading.
    Reading(String, Text),
    TooLarge(Text),
    Stopped,
}

/// Reads CSV, XLSX, ODS or XLS.
pub fn read(file: &[u8], context: &Context) -> Result<Found, Error> {
    let (session, mut found) = (Session::new(context), Found::default());
    if let Some(workbook) = session.open(file)? {
        let tabs = tab::all(&workbook, &session)?;
        found = gather::all(&tabs, &session)?;
        found.lessons = tabs.iter().filter_map(|tab| tab.lesson(context.reading)).collect();
        let mut reading = context.reading.clone();
        reading.sheets = tabs.iter().map(|tab| tab.reading.clone()).collect();
        reading.partners = tabs.iter().find_map(|tab| tab.partners);
        reading.names.extend(session.remembered.take());
        found.reading = Some(reading);
    }
    Ok(Found { problems: session.problems.take(), notes: session.notes.take(), ..found })
}
