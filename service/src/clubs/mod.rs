//! Clubs: members, players, history and standings.
//!
//! A finished match leaves one row (`projection`). Standings and ratings are folded from those rows
//! in playing order (`results`, `careers`), and kept in memory (`cache`). Only a closed season's are
//! stored (`stored_standings`).

mod access;
pub mod acts;
mod cache;
mod careers;
pub mod changes;
pub(crate) mod departure;
mod facts;
pub(crate) mod former_names;
pub mod history;
pub mod house_rules;
pub mod identity;
pub mod invitations;
pub mod links;
mod matches;
pub mod members;
mod period;
pub mod players;
mod projection;
pub mod record;
mod results;
pub mod seasons;
pub mod settings;
pub mod standings;
pub(crate) mod stored_standings;
mod zone;

pub use access::{ClubRight, open_club};
pub(crate) use cache::Reader;
pub use cache::ResultsCache;
pub(crate) use matches::{
    admit, admit_match, amend_match, must_confirm, setup, store_effect, store_match,
};
pub use period::{DayOrTime, Period};
pub(crate) use projection::{check_result, outcome};
pub use results::Results;
pub use zone::{Zone, zone};
