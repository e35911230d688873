//! How a sheet is read, as data. The importer proposes a reading (`propose`), from the headings
//! (`header`, `headings`) and from what stands under them (`sample`); its user confirms or changes it.

mod by_cells;
mod by_headings;
mod columns;
mod field;
mod header;
pub mod headings;
mod layout;
mod propose;
mod sample;
mod scores;

use std::collections::BTreeMap;

use db::Day;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use columns::Columns;
pub use field::{Field, MOST_SIDES};
pub use header::{Header, MOST_COLUMNS};
pub use propose::{Proposal, propose};
pub use sample::{Content, content};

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
    /// stands for itself is a new player, however like another's it is.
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
    /// One of `ignore`, `date`, `time`, `table`, `round`, `side`, `game`, `winner`, `status`, `score`,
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
    pub date: Option<Day>,
    /// By the letter of a column of evenings, where its heading is no date.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dates: BTreeMap<String, Day>,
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
