//! Reads a CSV file or a workbook: each worksheet gets its reading (`page`), and its rows
//! (`rows`) become matches (`drafts`, `entries`) or evenings (`evenings`).

mod cells;
mod drafts;
mod entries;
mod evenings;
mod games;
mod moments;
pub mod page;
mod rows;
mod sides;

use rules::text;
use rules::text::Text;
use sheets::{ReadError, Workbook};

use super::Context;
use super::contents::{Contents, too_large};
use super::reading::{Layout, headings};
use super::remarks::{Place, Topic};
use crate::Result;
use drafts::Drafts;
use games::Games;
use page::Page;
pub use {cells::Cells, games::name_of as game_name, rows::Above};

/// What the rows of all worksheets add to.
struct Gathering<'a> {
    context: &'a Context,
    contents: &'a mut Contents,
    games: Games<'a>,
    drafts: Drafts,
}

pub fn read(file: &[u8], context: &Context, contents: &mut Contents) -> Result<()> {
    let Some(workbook) = open(file, context, contents)? else { return Ok(()) };
    let mut pages = Page::all(&workbook, context)?;
    leave_out_the_rest(&mut pages);
    contents.readings = pages.iter().map(Page::kept).collect();
    contents.shown = pages.iter().filter_map(|page| page.shown(context.shown_rows)).collect();
    let games = Games::new(context, &pages);
    let mut gathering = Gathering { context, contents, games, drafts: Drafts::default() };
    for page in &pages {
        if page.is_ready(gathering.contents) {
            gathering.rows(page)?;
        }
    }
    let Gathering { contents, drafts, .. } = gathering;
    drafts.finish(context, contents)?;
    if contents.matches.is_empty() && contents.evenings.is_empty() && contents.problems.count() == 0
    {
        contents.notes.add(Place::default().says(text!("import-no-rows")));
    }
    Ok(())
}

/// `None`, with a problem, where the file is no sheet.
pub fn open(file: &[u8], context: &Context, contents: &mut Contents) -> Result<Option<Workbook>> {
    let opened =
        sheets::open(file, context.limits, |text| headings::heading(text).is_some(), &context.stop);
    context.go_on()?;
    match opened {
        Ok(workbook) => {
            if let Some(encoding) = workbook.assumed_encoding {
                let text = text!("import-not-unicode", encoding = encoding);
                contents.notes.add(Place::default().says(text));
            }
            Ok(Some(workbook))
        }
        Err(error) => {
            contents.problems.add(Place::default().says(unreadable(error)?));
            Ok(None)
        }
    }
}

/// Beside a list of matches, a workbook has its standings, addresses and accounts.
fn leave_out_the_rest(pages: &mut [Page]) {
    let best = pages.iter().map(Page::promise).max().unwrap_or_default();
    for page in pages.iter_mut().filter(|page| !page.is_settled && page.promise() < best) {
        page.layout = Layout::None;
    }
}

impl Page<'_> {
    /// Says what its reading lacks or leaves out. True if its rows can be read.
    fn is_ready(&self, Contents { problems, notes, .. }: &mut Contents) -> bool {
        if self.layout == Layout::None {
            notes.add(self.place(None, None).says(text!("import-sheet-left-out")));
            return false;
        }
        let heading = |column| self.place(self.header.rows.last().copied(), column);
        let before = problems.count();
        for column in self.columns.repeated() {
            problems.add(heading(Some(column)).says(text!("import-column-twice")));
        }
        let missing = self.columns.missing(self.layout, self.winner_first);
        if !self.has_dates() && (missing.is_empty() || self.columns.named_sides() < 2) {
            problems.add(heading(None).says(text!("import-no-date-column")).asking(Topic::Date));
        }
        for text in missing {
            problems.add(heading(None).says(text));
        }
        for column in self.undated_evenings() {
            problems.add(heading(Some(column)).says(text!("import-ask-day")).asking(Topic::Date));
        }
        let is_ready = problems.count() == before;
        for (column, text) in self.doubts.iter().filter(|_| is_ready) {
            problems.add(heading(*column).says(text.clone()).asking(Topic::Reading));
        }
        for (column, could_score) in &self.unknown {
            let place = heading(Some(*column));
            notes.add(match could_score {
                true => place.says(text!("import-numbers-left-out")).asking(Topic::Column),
                false => place.says(text!("import-column-left-out")),
            });
        }
        self.remarks.iter().for_each(|text| notes.add(self.place(None, None).says(text.clone())));
        is_ready
    }
}

fn unreadable(error: ReadError) -> Result<Text> {
    Ok(match error {
        ReadError::Empty => text!("import-empty"),
        ReadError::OtherFormat(format) => text!("import-other-format", format = format),
        ReadError::Binary => text!("import-binary"),
        ReadError::OldOrLockedWorkbook => text!("import-locked-workbook"),
        ReadError::DamagedWorkbook => text!("import-damaged-workbook"),
        ReadError::BrokenEncoding { line } => text!("import-broken-encoding", line = line),
        ReadError::OpenQuote { row } => text!("import-open-quote", row = row),
        ReadError::TooLarge(most) => Err(too_large(text!("import-unpacked", most = most >> 20)))?,
        ReadError::TooManyCells(most) => Err(too_large(text!("import-cells", most = most)))?,
        ReadError::TooManySheets(most) => Err(too_large(text!("import-sheets", most = most)))?,
    })
}
