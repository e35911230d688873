//! Storage on SQLite and PostgreSQL, one module for each thing stored. Knows no HTTP and no rules.

#[macro_use]
mod column;
#[macro_use]
mod engine;
mod day;
mod discarding;
mod error;
mod schema;

pub mod accounts;
pub mod append;
pub mod changes;
pub mod claims;
pub mod closed_tables;
pub mod closing;
pub mod club_access;
pub mod club_acts;
pub mod club_changes;
pub mod club_links;
pub mod clubs;
pub mod erasure;
pub mod events;
pub mod grants;
pub mod history;
pub mod imports;
pub mod invitations;
pub mod jobs;
pub mod join_codes;
pub mod ledgers;
pub mod matches;
pub mod merging;
pub mod personal;
pub mod players;
pub mod receipts;
pub mod recovery_codes;
pub mod referees;
pub mod restores;
pub mod results;
pub mod seasons;
pub mod sequels;
pub mod sessions;
pub mod settings;
pub mod storage;
pub mod takeover;
pub mod tournaments;
pub mod watch_links;

pub use accounts::AccountId;
pub use clubs::ClubId;
pub use column::{Json, Time};
pub use day::Day;
pub use discarding::discard_match;
pub use engine::sign_ins;
pub use engine::{Connection, Database, Location, Notice, back_up, copy, restore};
pub use error::{Error, Result};
pub use matches::MatchId;
pub use players::PlayerId;
