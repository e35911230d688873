//! What an import has to say about a file, and where in it.

use std::collections::HashSet;

use rules::text::{Localize, Text, Wording};
use rules::{Fault, text};
use serde::Serialize;
use sheets::Cell;
use utoipa::ToSchema;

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
    pub place: Place,
    pub detail: Text,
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
/// `dates`, `sheet` by its `layout`, and `row` by its `leave_out`, `keep` or `sums`. `team` and `player`
/// are answered by `names`, and `game` by `game`. `totals` asks for a second look.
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
    Row,
    Sheet,
}

/// `date` and `number` are settled by `locale`, and `partners` by `partners`.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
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

    /// The name that its question is about.
    pub fn about(mut self, name: &str) -> Self {
        self.question.iter_mut().for_each(|asked| asked.name = Some(name.into()));
        self
    }

    pub fn suggesting(mut self, answer: &str) -> Self {
        self.question.iter_mut().for_each(|asked| asked.suggestion = Some(vec![answer.into()]));
        self
    }

    pub fn settled_by(self, ambiguity: Ambiguity) -> Self {
        Self { ambiguous: Some(ambiguity), ..self }
    }

    /// The same for those that one answer settles.
    fn subject(&self) -> Option<String> {
        let asked = self
            .question
            .as_ref()
            .and_then(|it| it.name.as_ref().or_else(|| it.suggestion.as_ref()?.first()));
        asked.map(|name| crate::names::key(name)).or(self.ambiguous.map(|it| format!(" {it:?}")))
    }

    /// With its place in the sentence, for a problem document.
    pub fn fault(&self) -> Fault {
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
    asked: HashSet<String>,
}

impl Remarks {
    /// What one answer settles is listed once.
    pub fn add(&mut self, remark: Remark) {
        if remark.subject().is_none_or(|subject| self.asked.insert(subject)) {
            if self.listed.len() < MOST_LISTED {
                self.listed.push(remark)
            } else {
                self.unlisted += 1
            }
        }
    }

    pub fn count(&self) -> usize {
        self.listed.len() + self.unlisted
    }

    pub fn list(&self) -> Vec<Remark> {
        let rest = Place::default().says(text!("import-more", count = self.unlisted));
        self.listed.iter().cloned().chain((self.unlisted > 0).then_some(rest)).collect()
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
pub fn dashed(totals: &[impl ToString]) -> String {
    totals.iter().map(ToString::to_string).collect::<Vec<_>>().join(" : ")
}
