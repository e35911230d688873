//! What an import tells its user.

use db::{Day, Time};
use importer::remarks::Remark;
use importer::{Reading, SheetAccount};
use rules::text::{Localize, Wording};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Result;
use crate::store::{Repeatable, Transaction};

#[derive(Default, Serialize, ToSchema)]
pub struct ImportReport {
    /// The number under which it can be taken back, if it adds anything.
    pub import: i32,
    /// How many are new to the club.
    pub matches: usize,
    /// The rounds of those matches.
    pub rounds: usize,
    /// Matches that the club has already.
    pub skipped: usize,
    /// Lists of points that are new to the club.
    pub evenings: usize,
    /// Those that it has already.
    pub skipped_evenings: usize,
    /// Names that the club does not know yet. A misspelt one shows here.
    pub new_players: Vec<String>,
    /// The first new matches: 20, or as many as `preview` asks for.
    pub preview: Vec<ImportedMatch>,
    /// The first new evenings, likewise.
    pub evening_preview: Vec<ImportedEvening>,
    /// While there is one, nothing is imported.
    pub problems: Vec<Remark>,
    /// What was assumed or left out.
    pub notes: Vec<Remark>,
    /// How the file was read, unless it is JSON. Send it back to confirm it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Reading>,
    /// What became of each row of each worksheet, in the order of the reading's.
    pub sheets: Vec<SheetAccount>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ImportCounts {
    import: i32,
    evenings: usize,
    skipped_evenings: usize,
    matches: usize,
    rounds: usize,
    skipped: usize,
}

/// The lists name people, so only the counts come again.
impl Repeatable for ImportReport {
    type Receipt = ImportCounts;

    fn receipt(&self) -> ImportCounts {
        let Self { import, evenings, skipped_evenings, matches, rounds, skipped, .. } = *self;
        ImportCounts { import, evenings, skipped_evenings, matches, rounds, skipped }
    }

    fn recall(_: &mut Transaction, counts: ImportCounts) -> Result<Self> {
        let ImportCounts { import, evenings, skipped_evenings, matches, rounds, skipped } = counts;
        Ok(Self { import, evenings, skipped_evenings, matches, rounds, skipped, ..Self::default() })
    }
}

#[derive(Serialize, ToSchema)]
pub struct ImportedMatch {
    /// In the file, from 1, as its rows' fates name it.
    pub number: usize,
    pub played_at: Time,
    pub game: &'static str,
    /// By seat.
    pub players: Vec<String>,
    /// By side. All 0 where only the winner is known.
    pub totals: Vec<i32>,
    pub winner: Option<u8>,
}

/// Points without opponents, which become a finished tournament.
#[derive(Serialize, ToSchema)]
pub struct ImportedEvening {
    pub name: String,
    pub day: Day,
    pub game: String,
    pub entrants: Vec<ImportedEntrant>,
}

#[derive(Serialize, ToSchema)]
pub struct ImportedEntrant {
    pub players: Vec<String>,
    /// `null` for one that was missed.
    pub sessions: Vec<Option<i32>>,
    pub points: i64,
}

impl Localize for ImportReport {
    fn localize(&mut self, wording: Wording) {
        let remarks = self.problems.iter_mut().chain(&mut self.notes);
        remarks.for_each(|remark| remark.localize(wording));
    }
}
