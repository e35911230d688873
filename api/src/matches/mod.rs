//! Matches: who may, what the rules decide, what is appended, and how it is shown.

mod access;
mod cache;
pub mod corrections;
pub mod create;
pub mod events;
pub mod ledger;
mod precondition;
pub mod read;
pub mod rights;
pub mod rounds;
mod seating;
pub mod steps;
mod view;

pub use access::{Right, may_watch, no_such_match, open_match, watch_match};
pub use cache::{LoadedMatch, MatchCache};
pub use precondition::IfMatch;
pub use seating::PlayerChoice;
pub use view::MatchView;
