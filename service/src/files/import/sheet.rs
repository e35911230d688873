//! Reads CSV and XLSX: our tables of matches and of rounds, and a secretary's own.

use std::collections::HashMap;

use db::MatchId;
use rules::ledger::{Setup, Status};
use rules::text;
use rules::text::Text;
use sheets::{Cell, Limits, Notation, ReadError, Row, Table};

use super::Context;
use super::columns::{self, Columns, Field};
use super::contents::{Contents, MOST_MATCHES, Meeting, Person, too_large, too_many_matches};
use super::games::Games;
use super::play::{Played, Standing, WrittenRound};
use super::report::{Place, quoted};
use super::row::{Cells, Sheet};
use crate::Result;
use crate::clubs::zone;

const LIMITS: Limits = Limits { unpacked_bytes: 128 << 20, cells: 2_500_000 };

/// A match whose rows may still be coming.
struct Draft {
    place: Place,
    meeting: Meeting,
    setup: Setup,
    /// After the highest round so far.
    standing: Standing,
    /// In the order of their numbers.
    rounds: Vec<WrittenRound>,
}

struct Reading<'a> {
    context: &'a Context,
    contents: &'a mut Contents,
    games: Games<'a>,
    drafts: Vec<Draft>,
    by_id: HashMap<MatchId, usize>,
}

pub fn read(file: &[u8], context: &Context, contents: &mut Contents) -> Result<()> {
    let document = match sheets::read(file, LIMITS, |text| columns::field(text).is_some()) {
        Ok(document) => document,
        Err(error) => return unreadable(error).map(|text| contents.problems.add(whole(text))),
    };
    if document.assumed_windows_1252 {
        contents.notes.add(whole(text!("import-windows-1252")));
    }
    let sheets: Vec<_> = (document.tables.iter())
        .map(|table| (sheet(table, document.tables.len() > 1, context), table))
        .collect();
    let is_ours =
        |(sheet, table): &(Sheet, &Table)| !table.hidden && sheet.columns.missing().is_empty();
    let none_is_ours = !sheets.iter().any(is_ours);
    let games = Games::new(context);
    let mut reading = Reading { context, contents, games, drafts: vec![], by_id: HashMap::new() };
    for pair @ (sheet, table) in &sheets {
        let (Contents { problems, notes, .. }, header) =
            (&mut *reading.contents, sheet.place(sheet.header, None));
        let remarks = if none_is_ours { problems } else { notes };
        if is_ours(pair) {
            reading.table(sheet, &table.rows)?;
        } else if none_is_ours && !table.hidden {
            sheet
                .columns
                .missing()
                .into_iter()
                .for_each(|text| remarks.add(header.clone().says(text)));
        } else {
            remarks.add(Place { row: None, ..header }.says(text!("import-sheet-left-out")));
        }
    }
    reading.finish()
}

fn whole(text: Text) -> super::report::Remark {
    Place::default().says(text)
}

fn unreadable(error: ReadError) -> Result<Text> {
    Ok(match error {
        ReadError::Empty => text!("import-empty"),
        ReadError::OtherFormat(format) => text!("import-other-format", format = format),
        ReadError::Binary => text!("import-binary"),
        ReadError::OldOrLockedWorkbook => text!("import-old-workbook"),
        ReadError::DamagedWorkbook => text!("import-damaged-workbook"),
        ReadError::BrokenEncoding { line } => text!("import-broken-encoding", line = line),
        ReadError::OpenQuote { row } => text!("import-open-quote", row = row),
        ReadError::TooLarge(most) => Err(too_large(text!("import-unpacked", most = most >> 20)))?,
        ReadError::TooManyCells(most) => Err(too_large(text!("import-cells", most = most)))?,
        ReadError::TooManySheets(most) => Err(too_large(text!("import-sheets", most = most)))?,
    })
}

fn sheet<'a>(table: &'a Table, is_one_of_several: bool, context: &Context) -> Sheet<'a> {
    let columns = Columns::of(&table.header);
    let cells = |field| {
        let column = columns.get(field).into_iter();
        column.flat_map(|column| table.rows.iter().map(move |row| row.get(column)))
    };
    let points = (1..=4).map(columns.totals()).flat_map(cells);
    let notation = Notation::new(context.locale, cells(Field::Date), points);
    let name = table.sheet.as_deref().filter(|_| is_one_of_several);
    Sheet { name, header: &table.header, is_text: table.sheet.is_none(), columns, notation }
}

impl Reading<'_> {
    fn table(&mut self, sheet: &Sheet, rows: &[Row]) -> Result<()> {
        let heading = |column: &u32| sheet.place(sheet.header, Some(*column));
        for place in sheet.columns.unknown.iter().map(heading) {
            self.contents.notes.add(place.says(text!("import-column-left-out")));
        }
        for place in sheet.columns.repeated.iter().map(heading) {
            self.contents.problems.add(place.says(text!("import-column-twice")));
        }
        for row in rows {
            let mut cells = Cells { sheet, row, problems: &mut self.contents.problems };
            if cells.is_aside() {
                let first = row.cells().next().map_or(&Cell::Empty, |(_, cell)| cell);
                let text = text!("import-row-left-out", value = quoted(first));
                self.contents.notes.add(sheet.place(row, None).says(text));
            } else if cells.fit_the_header() {
                self.row(sheet, row);
            }
            Contents::check_people(self.contents.people.len())?;
            if self.drafts.len() > MOST_MATCHES {
                return Err(too_many_matches());
            }
        }
        Ok(())
    }

    fn row(&mut self, sheet: &Sheet, row: &Row) -> Option<()> {
        let Contents { problems, notes, .. } = &mut *self.contents;
        let cells = &mut Cells { sheet, row, problems };
        let played_at = cells.played_at(zone(&self.context.club));
        let (sides, id, status) = (cells.sides(self.context.partners), cells.id(), cells.status());
        let round = cells.round();
        if let Some(remark) = played_at.and_then(|(at, _)| cells.lies_ahead(at)) {
            // An export can hold the tables of a tournament that was drawn ahead of its day.
            match id.flatten() {
                None => cells.problems.add(remark),
                Some(id) if !self.by_id.contains_key(&id) => notes.add(remark),
                Some(_) => {}
            }
        }
        let sides = sides?;
        let setup = self.games.setup(cells, sides.names.len(), notes);
        let winner = cells.winner(&sides.names, sides.totals.len())?;
        let ((played_at, untimed), id, status) = (played_at?, id?, status?);
        let (setup, round) = (setup?, round?);
        if winner.is_some() && status != Status::Finished {
            return cells.wrong(Field::Winner, text!("import-winner-unfinished"));
        }
        let best = sides.totals.iter().max();
        if id.is_none() && winner.is_some_and(|side| sides.totals.get(usize::from(side)) < best) {
            notes.add(cells.place(Field::Winner).says(text!("import-winner-behind")));
        }

        let id_place = cells.place(Field::Id);
        let person = |name| self.contents.person(Person { name, id: None, archived: false });
        let seats = sides.names.into_iter().map(person).collect();
        let draft = Draft {
            place: sheet.place(row, None),
            meeting: Meeting { id, played_at, untimed, seats },
            setup,
            standing: Standing { totals: sides.totals, status, winner },
            rounds: round.into_iter().collect(),
        };
        let next = self.drafts.len();
        let index = id.map_or(next, |id| *self.by_id.entry(id).or_insert(next));
        match self.drafts.get_mut(index) {
            None => self.drafts.push(draft),
            Some(first) => {
                if first.continue_with(draft).is_none() {
                    let text = text!("import-id-twice", row = first.place.row.unwrap_or_default());
                    self.contents.problems.add(id_place.says(text));
                }
            }
        }
        Some(())
    }

    fn finish(self) -> Result<()> {
        let Self { contents, drafts, .. } = self;
        if drafts.is_empty() && contents.problems.count() == 0 {
            contents.notes.add(whole(text!("import-no-rows")));
        }
        let mut earlier_at = HashMap::new();
        for Draft { place, mut meeting, setup, standing, rounds } in drafts {
            // Playing order decides ratings: rows of one moment keep theirs, a microsecond apart.
            let earlier = earlier_at.entry(meeting.played_at).and_modify(|count| *count += 1);
            meeting.played_at =
                meeting.played_at + chrono::TimeDelta::microseconds(*earlier.or_insert(0));

            let has_rounds = !rounds.is_empty();
            let replayed =
                has_rounds.then(|| Played::by_rounds(setup.clone(), rounds, &standing)).flatten();
            if has_rounds && replayed.is_none() {
                contents.notes.add(place.clone().says(text!("import-rounds-left-out")));
            }
            match replayed.map_or_else(|| Played::by_totals(setup, &standing), Ok) {
                Ok(played) => contents.add(place, meeting, played)?,
                Err(problem) => contents.problems.add(place.says(problem.into_fault().text)),
            }
        }
        Ok(())
    }
}

impl Draft {
    /// Fails unless `row` is a further round of this match.
    fn continue_with(&mut self, mut row: Self) -> Option<()> {
        let fits = (&self.meeting, &self.setup) == (&row.meeting, &row.setup)
            && (1..rules::ledger::limits::ROUNDS).contains(&self.rounds.len());
        let round = row.rounds.pop().filter(|_| fits)?;
        let index = self.rounds.binary_search_by_key(&round.number, |known| known.number).err()?;
        if index == self.rounds.len() {
            self.standing = row.standing;
        }
        self.rounds.insert(index, round);
        Some(())
    }
}
