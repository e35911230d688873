//! How a sheet is read, as data. The importer proposes a reading, and its user confirms or changes it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rules::text;
use serde::{Deserialize, Serialize};
use sheets::{Encoding, TextFormat, column_number};
use utoipa::ToSchema;

use crate::columns::Columns;
use crate::propose::{Header, MOST_COLUMNS};
use crate::remarks::quoted;
use crate::{Error, Field};

/// How a file is read. A dry run returns it whole. In a request, whatever is left out is proposed,
/// and whatever is given counts as confirmed.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = ImportReading)]
pub struct Reading {
    pub sheets: Vec<SheetReading>,
    /// As the parameter, which comes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// As the parameter, which comes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    /// As the parameter, which comes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partners: Option<Partners>,
    /// Whom a name in the file stands for: the two players of a team, or one player. A name that
    /// stands for itself is a new player, however like another's it is. An empty list sets aside
    /// what the club remembers of the name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(example = json!({"Mueller": ["Müller"], "Die Trumpfbuben": ["Reto", "Silvia"]}))]
    pub names: BTreeMap<String, Vec<String>>,
}

/// It also serves other worksheets with the same headings that have no reading of their own.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = ImportSheetReading)]
pub struct SheetReading {
    /// The worksheet's name. Without it, the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// Up to three row numbers, or none. What stands above them is the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header_rows: Option<Vec<u32>>,
    /// By the column's letter. One that is not listed is left out.
    /// One of `ignore`, `date`, `time`, `table`, `round`, `side`, `game`, `winner`, `won`, `status`, `score`,
    /// `own_points`, `session_points`, `evening_points`, `time_zone`, `house_rules`, `match_id` and
    /// `entered`; or with a side from 1 to 4, as in `player_2`: `player`, `partner`, `first_name`,
    /// `partner_first_name`, `team`, `points`, `extra`, `total` and `running_total`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, String>>, example = json!({"A": "date", "B": "team_1", "C": "team_2", "D": "score"}))]
    pub columns: Option<BTreeMap<String, Field>>,
    /// Side 1 won every match, as under the headings "Winner" and "Loser".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner_first: Option<bool>,
    /// Of rows that have none, and none above them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// By the letter of a column of evenings, where its heading is no date.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dates: BTreeMap<String, NaiveDate>,
    /// Row numbers, from 1.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub leave_out: BTreeSet<u32>,
    /// Rows that count, whatever they look like.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub keep: BTreeSet<u32>,
    /// Rows that add others up. Where deals have no numbers, such a row ends their match.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub sums: BTreeSet<u32>,
    /// Of a CSV file: a WHATWG label, such as `utf-8`, `windows-1252` or `macintosh`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    /// Of a CSV file: one ASCII sign.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<String>,
}

impl SheetReading {
    /// It says neither what a row is nor what the columns hold.
    pub(crate) fn is_open(&self) -> bool {
        self.layout.is_none() && self.columns.is_none()
    }

    pub(crate) fn shaped_like(self, other: &Self) -> Self {
        let Self { layout, header_rows, columns, winner_first, .. } = other.clone();
        let (header_rows, winner_first) =
            (self.header_rows.or(header_rows), self.winner_first.or(winner_first));
        Self { layout, header_rows, columns, winner_first, ..self }
    }

    /// Without what holds for one sheet only. Headings that were `found` will be found again, under
    /// a longer title too.
    pub(crate) fn portable(&self, found: &Header) -> Self {
        let mut shape = Self::default().shaped_like(self);
        shape
            .header_rows
            .take_if(|given| given.iter().eq(found.rows.iter().map(|row| &row.number)));
        shape
    }

    pub(crate) fn numbered_columns(&self) -> Result<Columns, Error> {
        let mut columns = Columns::default();
        for (count, (letter, field)) in self.columns.iter().flatten().enumerate() {
            let column = column_number(letter).filter(|_| count < 3 * MOST_COLUMNS);
            let text = || text!("import-no-such-column", value = quoted(&letter.as_str().into()));
            columns.set(column.ok_or_else(|| Error::Reading("/sheets".into(), text()))?, *field);
        }
        Ok(columns)
    }

    pub(crate) fn text_format(&self) -> Result<TextFormat, Error> {
        let wrong = |field, text| Error::Reading(format!("/sheets/0/{field}"), text);
        let encoding = self.encoding.as_ref().map(|label| {
            let known = Encoding::for_label_no_replacement(label.as_bytes());
            known.ok_or_else(|| wrong("encoding", text!("import-no-such-encoding")))
        });
        let separator = self.separator.as_ref().map(|sign| match sign.as_bytes() {
            [sign] if !b"\"\r\n\0".contains(sign) => Ok(*sign),
            _ => Err(wrong("separator", text!("import-no-such-separator"))),
        });
        Ok(TextFormat { encoding: encoding.transpose()?, separator: separator.transpose()? })
    }
}

/// What a club's user has said in earlier imports.
pub trait Memory {
    /// `key` is the same for sheets with the same headings.
    fn sheet(&self, key: &str) -> Option<Kept>;
    fn players(&self, written: &str) -> Option<Vec<String>>;
}

/// How a sheet was read.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    pub reading: SheetReading,
    pub game: Option<String>,
    pub locale: Option<String>,
    pub partners: Option<Partners>,
    /// Its import was taken back, perhaps because the reading was wrong. So the user must confirm
    /// it again.
    #[serde(skip)]
    pub was_taken_back: bool,
}

/// What a row is. `matches`: a match. `deals`: a deal of a match. `entries`: one player's or pair's
/// part in a match. `player_columns`: a match, with each player's points in their own column.
/// `evenings`: points without opponents, which become finished tournaments. `none`: left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportLayout)]
pub enum Layout {
    Matches,
    Deals,
    Entries,
    PlayerColumns,
    Evenings,
    None,
}

/// Who plays with player 1, where a sheet numbers four players.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Partners {
    Adjacent,
    Opposite,
}
