//! Reads the cells of one row. A cell that cannot be read leaves a problem, and the rest go on.

use db::MatchId;
use rules::ledger::Status;
use rules::text;
use rules::text::Text;
use serde::de::DeserializeOwned;
use sheets::{Cell, Row, ValueError};

use super::page::Page;
use super::rows::Above;
use crate::files::import::Context;
use crate::files::import::play::WrittenRound;
use crate::files::import::reading::{Field, MOST_SIDES};
use crate::files::import::remarks::{Ambiguity, Place, Remarks, quoted};
use crate::files::words::{self, folded};

/// Of a cell that holds a round or house rules: what Excel allows.
const LONGEST_JSON: usize = 32_767;

pub struct Cells<'a> {
    pub context: &'a Context,
    pub page: &'a Page<'a>,
    pub row: &'a Row,
    pub above: &'a Above,
    pub problems: &'a mut Remarks,
    pub notes: &'a mut Remarks,
}

/// A dash, or the `-:-` of a match that is still to come.
pub fn is_blank(cell: &Cell) -> bool {
    let is_dash = |text: &str| text.chars().all(|letter| "-–—−:/. xX".contains(letter));
    cell.is_empty() || cell.as_text().is_some_and(is_dash)
}

impl<'a> Cells<'a> {
    /// The row's own cell, or what it takes over from above.
    pub fn get(&self, field: Field) -> &'a Cell {
        match self.page.columns.get(field).map(|column| self.row.get(column)) {
            None | Some(Cell::Empty) => self.above.get(field),
            Some(own) => own,
        }
    }

    pub fn text(&self, field: Field) -> Option<String> {
        Some(self.get(field)).filter(|cell| !cell.is_empty()).map(Cell::to_string)
    }

    pub fn place(&self, field: Option<Field>) -> Place {
        self.page.place(Some(self.row), field.and_then(|field| self.page.columns.get(field)))
    }

    pub fn wrong<T>(&mut self, field: impl Into<Option<Field>>, text: Text) -> Option<T> {
        self.problems.add(self.place(field.into()).says(text));
        None
    }

    /// A problem whose message repeats the cell.
    pub fn unreadable<T>(&mut self, field: Field, message: &'static str) -> Option<T> {
        self.unreadable_at(self.page.columns.get(field), self.get(field), message)
    }

    fn unreadable_at<T>(
        &mut self,
        column: Option<u32>,
        cell: &Cell,
        message: &'static str,
    ) -> Option<T> {
        let text = self.fault(column, cell).unwrap_or_else(|| match cell {
            Cell::Empty => text!("import-cell-empty"),
            cell => text!(message, value = quoted(cell)),
        });
        self.problems.add(self.page.place(Some(self.row), column).says(text));
        None
    }

    /// What the spreadsheet itself could not work out.
    pub fn fault(&self, column: Option<u32>, cell: &Cell) -> Option<Text> {
        if column.is_some_and(|column| self.row.is_uncalculated(column)) {
            return Some(text!("import-uncalculated"));
        }
        cell.is_error().then(|| text!("import-cell-error", value = quoted(cell)))
    }

    pub fn ambiguous<T>(
        &mut self,
        column: Option<u32>,
        cell: &Cell,
        ambiguity: Ambiguity,
    ) -> Option<T> {
        let text = match ambiguity {
            Ambiguity::Date => text!("import-ambiguous-date", value = quoted(cell)),
            Ambiguity::Number => text!("import-ambiguous-number", value = quoted(cell)),
            Ambiguity::Partners => text!("import-ambiguous-partners"),
        };
        self.problems.ask_once(ambiguity, self.page.place(Some(self.row), column).says(text));
        None
    }

    pub fn value<T>(
        &mut self,
        column: Option<u32>,
        cell: &Cell,
        read: Result<T, ValueError>,
    ) -> Option<T> {
        let message = match read {
            Ok(value) => return Some(value),
            Err(ValueError::NotADate) => "import-not-a-date",
            Err(ValueError::NotATime) => "import-not-a-time",
            Err(ValueError::AmbiguousDate) => return self.ambiguous(column, cell, Ambiguity::Date),
            Err(ValueError::NotANumber) => "import-not-a-number",
            Err(ValueError::NotWhole) => "import-not-whole",
            Err(ValueError::AmbiguousNumber) => {
                return self.ambiguous(column, cell, Ambiguity::Number);
            }
        };
        self.unreadable_at(column, cell, message)
    }

    /// `part` is the column's cell, or a piece of it.
    pub fn number_in(&mut self, column: Option<u32>, part: &Cell) -> Option<i32> {
        let (number, limit) = (self.page.notation.integer(part), rules::ledger::limits::TOTAL);
        let number = i32::try_from(self.value(column, part, number)?).ok();
        number.filter(|number| (-limit..=limit).contains(number)).or_else(|| {
            let place = self.page.place(Some(self.row), column);
            self.problems.add(place.says(text!("ledger-totals-range", limit = limit)));
            None
        })
    }

    pub fn number(&mut self, field: Field) -> Option<i32> {
        self.number_in(self.page.columns.get(field), self.get(field))
    }

    /// An unquoted `1,000` would otherwise be read as 1 and 0.
    pub fn fit_the_header(&mut self) -> bool {
        let Page { header, columns, notation, .. } = self.page;
        let Some(width) = header.over.keys().next_back().filter(|_| self.page.is_text()) else {
            return true;
        };
        let is_stray = |(column, cell): &(u32, &Cell)| {
            let is_read = columns.at(*column).is_some_and(|field| field != Field::Ignore);
            column > width && !is_read && notation.integer(cell).is_ok()
        };
        let Some((column, cell)) = self.row.cells().find(is_stray) else { return true };
        self.unreadable_at::<()>(Some(column), cell, "import-row-too-long").is_some()
    }

    pub fn id(&mut self) -> Option<Option<MatchId>> {
        match self.get(Field::Id).as_text().unwrap_or_default().parse() {
            Ok(id) => Some(Some(id)),
            Err(_) if self.page.columns.are_rounds() => {
                self.unreadable(Field::Id, "import-not-an-id")
            }
            // Empty, or a secretary's own running number.
            Err(_) => Some(None),
        }
    }

    /// Its names and totals are the club's own, whatever they look like.
    pub fn is_exported(&self) -> bool {
        self.get(Field::Id).as_text().is_some_and(|id| id.parse::<MatchId>().is_ok())
    }

    pub fn known_status(&self) -> Option<Status> {
        let word = folded(self.get(Field::Status).as_text()?);
        words::STATUSES.iter().find(|(_, known)| known.is(&word)).map(|(status, _)| *status)
    }

    pub fn status(&mut self) -> Option<Status> {
        if self.get(Field::Status).is_empty() {
            return Some(Status::Finished);
        }
        self.known_status().or_else(|| self.unreadable(Field::Status, "import-not-a-status"))
    }

    /// Of our own table of rounds.
    pub fn round(&mut self) -> Option<Option<WrittenRound>> {
        if !self.page.columns.are_rounds() || self.get(Field::Round).is_empty() {
            return Some(None);
        }
        let (number, entered) = (self.number(Field::Round), self.json(Field::Entered));
        let filled =
            (1..=MOST_SIDES).map(Field::Points).take_while(|field| !self.get(*field).is_empty());
        let points: Option<_> =
            filled.collect::<Vec<_>>().into_iter().map(|field| self.number(field)).collect();
        Some(Some(WrittenRound { number: number?, entered: entered?, points: points? }))
    }

    pub fn json<T: DeserializeOwned>(&mut self, field: Field) -> Option<Option<T>> {
        let Some(json) = self.text(field) else { return Some(None) };
        let parsed = (json.len() <= LONGEST_JSON).then(|| serde_json::from_str(&json).ok());
        parsed.flatten().map(Some).or_else(|| self.unreadable(field, "import-not-ours"))
    }
}
