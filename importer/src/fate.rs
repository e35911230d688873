//! What became of each row.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

/// One worksheet, or a CSV file.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ImportShownSheet)]
pub struct SheetAccount {
    /// Absent in a CSV file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// One for each row that is not empty.
    pub fates: Vec<RowFate>,
    /// With `show_rows`: the headings and so many rows, and up to 50 more that are left out or open.
    pub rows: Vec<ShownRow>,
    /// How many it has that are not empty.
    pub all_rows: usize,
}

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ImportShownRow)]
pub struct ShownRow {
    pub row: u32,
    /// By the column's letter, each cut to 60 characters.
    pub cells: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ImportRowFate)]
pub struct RowFate {
    pub row: u32,
    pub fate: Fate,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// Those that it is a part of. The file's matches are numbered from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub matches: Vec<usize>,
    /// The club has all of it already.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
}

/// A `heading` is also a title, or a date for the rows below. `open` waits for a problem to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportFate)]
pub enum Fate {
    Match,
    Evening,
    Heading,
    Sum,
    LeftOut,
    Open,
}

/// Why a row is left out. `asked`: by `leave_out`. `sheet`: with its worksheet. `text`: it is only
/// a remark. `unplayed`: no points. `zero`: 0:0. `repeat`: an earlier worksheet has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ImportReason)]
pub enum Reason {
    Asked,
    Sheet,
    Text,
    NoNames,
    Unplayed,
    Zero,
    Bye,
    Repeat,
}
