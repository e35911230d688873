//! The whole club as JSON. A field may be added within a version; any other change raises it.

use db::{AccountId, Day, MatchId, PlayerId, Time};
use rules::ledger::Event;
use serde::{Deserialize, Serialize};

use crate::closing::archive::ArchivedTables;
use crate::clubs::house_rules::HouseRules;
use crate::input::Name;

pub const FORMAT: &str = "jasskeeper-club";
pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct ArchivedClub {
    pub name: Name,
    pub time_zone: String,
    pub house_rules: HouseRules,
    #[serde(default)]
    pub confirms_results: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ArchivedPlayer {
    pub id: PlayerId,
    pub name: Name,
    pub archived: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ArchivedSeason {
    pub name: Name,
    pub from: Day,
    pub to: Day,
    pub closed_at: Option<Time>,
    /// Of a closed one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables: Option<ArchivedTables>,
}

#[derive(Serialize, Deserialize)]
pub struct ArchivedMatch {
    pub id: MatchId,
    pub game: String,
    pub played_at: Time,
    /// By seat.
    pub players: Vec<PlayerId>,
    /// With `totals` and `winner`, what the ledger must come to.
    pub status: String,
    pub totals: Vec<i32>,
    /// None while the result waits to be confirmed.
    pub winner: Option<i32>,
    pub ledger: Vec<ArchivedEntry>,
}

#[derive(Serialize, Deserialize)]
pub struct ArchivedEntry {
    pub at: Time,
    /// Never read: a file must not put words into the mouth of an account.
    #[serde(skip_deserializing)]
    pub by: Option<AccountId>,
    pub event: Event,
}
