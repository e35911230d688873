//! What an import has to say about a file, and where in it.

use std::collections::HashSet;

use rules::text::{Localize, Text, Wording};
use rules::{Fault, Refusal, text};
use serde::Serialize;
use sheets::Cell;
use utoipa::ToSchema;

use crate::Result;

/// Of problems, and of notes.
const MOST_LISTED: usize = 1000;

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
    /// The column's, as a reading names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<String>,
    /// In a JSON file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
}

impl Place {
    pub fn in_json(pointer: String) -> Self {
        Self { pointer: Some(pointer), ..Self::default() }
    }

    pub fn says(self, detail: Text) -> Remark {
        Remark { place: self, detail, ambiguous: None, question: None }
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
    /// Something for the user to answer. In a note, the import goes on without an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Question>,
}

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ImportQuestion)]
struct Question {
    about: Topic,
    /// Of the team or the player, as the file writes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The likely answer: a player's name, or a game's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Vec<String>>,
}

/// `reading` and `column` are answered by a sheet's `layout` and `columns`, `date` by its `date` or
/// `dates`, `team` and `player` by `names`, and `game` by `game`. `totals` asks for a second look.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportTopic)]
pub enum Topic {
    Reading,
    Column,
    Date,
    Team,
    Player,
    Game,
    Totals,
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

impl Localize for Remark {
    fn localize(&mut self, wording: Wording) {
        self.detail.localize(wording);
    }
}

impl Remark {
    pub fn asking(self, about: Topic) -> Self {
        Self { question: Some(Question { about, name: None, suggestion: None }), ..self }
    }

    pub fn suggesting(self, answer: Vec<String>) -> Self {
        let question = self.question.map(|asked| Question { suggestion: Some(answer), ..asked });
        Self { question, ..self }
    }

    /// With its place in the sentence, for a problem document.
    fn fault(&self) -> Fault {
        let (Place { sheet, row, column, pointer, .. }, mut text) =
            (&self.place, self.detail.clone());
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
    asked_about: HashSet<String>,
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

    /// Once for each name.
    pub fn ask_about(&mut self, name: String, remark: Remark) {
        if self.asked_about.insert(super::names::key(&name)) {
            let question = remark.question.map(|asked| Question { name: Some(name), ..asked });
            self.add(Remark { question, ..remark });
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

/// As much of a cell as a message repeats.
pub fn quoted(cell: &Cell) -> String {
    let text = cell.as_text().map_or_else(|| cell.to_string().into(), std::borrow::Cow::Borrowed);
    text.char_indices()
        .nth(60)
        .map_or_else(|| text.to_string(), |(end, _)| format!("{}…", &text[..end]))
}

/// `512 : 430`
pub fn dashed(totals: &[i32]) -> String {
    totals.iter().map(i32::to_string).collect::<Vec<_>>().join(" : ")
}
