//! What an import tells its user.

use db::Time;
use rules::text::{Localize, Text, Wording};
use rules::{Fault, Refusal, text};
use serde::{Deserialize, Serialize};
use sheets::Cell;
use utoipa::ToSchema;

use crate::Result;
use crate::store::{Repeatable, Transaction};

/// Of problems, and of notes.
const MOST_LISTED: usize = 1000;

#[derive(Default, Serialize, ToSchema)]
pub struct ImportReport {
    /// How many are new to the club.
    pub matches: usize,
    /// The rounds of those matches.
    pub rounds: usize,
    /// Matches that the club has already.
    pub skipped: usize,
    /// Names that the club does not know yet. A misspelt one shows here.
    pub new_players: Vec<String>,
    /// The first 20 new matches.
    pub preview: Vec<ImportedMatch>,
    /// While there is one, nothing is imported.
    pub problems: Vec<Remark>,
    /// What was assumed or left out.
    pub notes: Vec<Remark>,
}

#[derive(Serialize, Deserialize)]
pub struct ImportCounts {
    matches: usize,
    rounds: usize,
    skipped: usize,
}

/// The lists name people, so only the counts come again.
impl Repeatable for ImportReport {
    type Receipt = ImportCounts;

    fn receipt(&self) -> ImportCounts {
        ImportCounts { matches: self.matches, rounds: self.rounds, skipped: self.skipped }
    }

    fn recall(
        _: &mut Transaction,
        ImportCounts { matches, rounds, skipped }: ImportCounts,
    ) -> Result<Self> {
        Ok(Self { matches, rounds, skipped, ..Self::default() })
    }
}

#[derive(Serialize, ToSchema)]
pub struct ImportedMatch {
    pub played_at: Time,
    pub game: &'static str,
    /// By seat.
    pub players: Vec<String>,
    /// By side.
    pub totals: Vec<i32>,
    pub winner: Option<u8>,
}

/// Where in a file something stands. All is absent for the file as a whole.
#[derive(Clone, Default, Serialize, ToSchema)]
#[schema(as = ImportPlace)]
pub struct Place {
    /// The worksheet, in a workbook with several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// As a spreadsheet shows it, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u32>,
    /// Its heading, or else its letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// In a JSON file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
}

impl Place {
    pub fn in_json(pointer: String) -> Self {
        Self { pointer: Some(pointer), ..Self::default() }
    }

    pub fn says(self, detail: Text) -> Remark {
        Remark { place: self, detail, ambiguous: None }
    }
}

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ImportRemark)]
pub struct Remark {
    #[serde(flatten)]
    place: Place,
    detail: Text,
    /// A parameter settles this for the whole file, so only its first place is listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    ambiguous: Option<Ambiguity>,
}

/// `date` and `number` are settled by `locale`, and `partners` by `partners`.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportAmbiguity)]
pub enum Ambiguity {
    Date,
    Number,
    Partners,
}

impl Remark {
    /// With its place in the sentence, for a problem document.
    fn fault(&self) -> Fault {
        let (Place { sheet, row, column, pointer }, mut text) = (&self.place, self.detail.clone());
        let mut path = String::new();
        if let Some(row) = *row {
            path = format!("/rows/{row}");
            text = match column.as_deref() {
                Some(column) => {
                    path += &format!("/{}", column.replace('~', "~0").replace('/', "~1"));
                    text!("import-in-cell", row = row, column = column, problem = text)
                }
                None => text!("import-in-row", row = row, problem = text),
            };
        }
        if let Some(place) = sheet.as_deref().or(pointer.as_deref()) {
            text = text!("import-in-part", place = place, problem = text);
        }
        Fault { pointer: pointer.clone().unwrap_or(path), text }
    }
}

/// A list that a file cannot make endless.
#[derive(Default)]
pub struct Remarks {
    listed: Vec<Remark>,
    unlisted: usize,
    asked: Vec<Ambiguity>,
}

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        if self.listed.len() < MOST_LISTED { self.listed.push(remark) } else { self.unlisted += 1 }
    }

    pub fn ask_once(&mut self, ambiguity: Ambiguity, remark: Remark) {
        if !self.asked.contains(&ambiguity) {
            self.asked.push(ambiguity);
            self.add(Remark { ambiguous: Some(ambiguity), ..remark });
        }
    }

    pub fn count(&self) -> usize {
        self.listed.len() + self.unlisted
    }

    pub fn list(&self) -> Vec<Remark> {
        let rest = Place::default().says(text!("import-more", count = self.unlisted));
        self.listed.iter().cloned().chain((self.unlisted > 0).then_some(rest)).collect()
    }

    pub fn refuse_any(&self) -> Result<()> {
        let faults: Vec<_> = self.list().iter().map(Remark::fault).collect();
        if faults.is_empty() {
            return Ok(());
        }
        Err(Refusal { code: "import_refused", faults, findings: Vec::new() }.into())
    }
}

impl Localize for ImportReport {
    fn localize(&mut self, wording: Wording) {
        let remarks = self.problems.iter_mut().chain(&mut self.notes);
        remarks.for_each(|remark| remark.detail.localize(wording));
    }
}

/// As much of a cell as a message repeats.
pub fn quoted(cell: &Cell) -> String {
    let text = cell.to_string();
    text.char_indices().nth(60).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}
